/* The cube, the Möbius band and the Klein bottle, against the model's own idea of them. */
#include "generate/algorithm.h"
#include "option/options.h"
#include "solve/estimate.h"
#include "solve/solver.h"

#include "support/documents.h"
#include "support/model.h"

#include <string.h>

static const char *const surfaces[] = {"shape=cube&w=1",      "shape=cube&w=4",      "shape=cube&w=5",
                                       "wrap=mobius&w=3&h=1", "wrap=mobius&w=9&h=6", "wrap=mobius&w=4&h=11",
                                       "wrap=klein&w=3&h=3",  "wrap=klein&w=8&h=7"};

static maze_t *on_surface(int surface, const char *more) {
    return maze_of(context_format(context, "%s&%s", surfaces[surface], more));
}

/* Every wall is open. */
static const struct model *open_surface(int surface) {
    maze_t *maze = on_surface(surface, "seed=1");
    memcpy(maze->grid.open, maze->grid.ports, maze->grid.count * sizeof *maze->grid.open);
    return model_of(maze);
}

START_TEST(every_algorithm_makes_a_tree) {
    for (size_t i = 0; algorithm_at(i); i++) {
        const char *query =
            context_format(context, "algo=%s&seed=1&levels=%zu", algorithm_at(i)->name, 1 + i % 2);
        assert_perfect(on_surface(_i, query), query);
    }
}
END_TEST

/* Joining only what is left apart would never need a seam. */
START_TEST(the_algorithms_that_work_by_rows_use_the_seams) {
    const char *surface = _i ? "shape=cube&w=12" : "wrap=mobius&w=12&h=40";
    for (size_t i = 0; algorithm_at(i); i++) {
        const struct grid *grid =
            &maze_of(context_format(context, "%s&algo=%s&seed=1", surface, algorithm_at(i)->name))->grid;
        unsigned ends = 0;
        for (cell_t cell = 0; cell < grid->count; cell++)
            ends += port_total(grid->open[cell] & grid_seams(grid, cell));
        ck_assert_msg(!algorithm_at(i)->rows || ends >= 20, "%s: %u", algorithm_at(i)->name, ends);
    }
}
END_TEST

START_TEST(the_ends_are_as_far_apart_as_can_be) {
    const struct model *model = open_surface(_i);
    const int *distances = model_distances(model, model->start, MODEL_NONE);
    for (int cell = 0; cell < model->count; cell++)
        ck_assert_int_le(distances[cell], distances[model->finish]);
    ck_assert_ptr_null(maze_warning_get(on_surface(_i, "seed=1"), 0));
}
END_TEST

START_TEST(the_estimate_never_errs_high_and_changes_by_one) {
    const struct model *model = open_surface(_i);
    const struct grid *grid = &on_surface(_i, "seed=1")->grid;
    for (int goal = 0; goal < model->count; goal++) {
        struct estimate estimate;
        ASSERT_OK(estimate_init(&estimate, grid, goal));
        const int *distances = model_distances(model, goal, MODEL_NONE);
        bool right = true;
        for (int cell = 0; cell < model->count; cell++) {
            int moves = estimate_moves(&estimate, cell);
            right &= moves <= distances[cell] && 2 * moves >= distances[cell];
            for (int i = 0; i < model->cells[cell].exit_count; i++)
                right &= moves - estimate_moves(&estimate, model->cells[cell].exits[i]) <= 1;
        }
        ck_assert_msg(right, "%s toward cell %d", surfaces[_i], goal);
    }
}
END_TEST

static const maze_solution *solved(const maze_t *maze, const char *how) {
    const maze_solution *solution = maze_solve_with(maze, options_of(how));
    ASSERT_OK(solution);
    return solution;
}

START_TEST(the_solvers_find_the_way) {
    for (int seed = 0; seed < 10; seed++) {
        const char *query =
            context_format(context, "seed=%d%s", seed, strstr(surfaces[_i], "wrap") ? "&weave=0.5" : "");
        const maze_t *tree = on_surface(_i, query),
                     *loops = on_surface(_i, context_format(context, "%s&braid=1", query));
        const struct model *model = model_of(tree);
        size_t cells = 1 + model_distances(model, model->start, MODEL_NONE)[model->finish];
        for (size_t i = 0; solver_at(i); i++)
            ck_assert_uint_eq(
                solved(tree, context_format(context, "seed=1&solver=%s", solver_at(i)->name))->path.count,
                cells);
        ck_assert_uint_eq(solved(loops, "solver=astar")->path.count, solved(loops, "solver=bfs")->path.count);
    }
}
END_TEST

/* Going east with the left hand on the north wall, it comes in at the west with that wall to the south. */
START_TEST(a_hand_stays_on_its_wall_over_the_twist) {
    maze_t *maze = maze_of("wrap=mobius&w=3&h=3&seed=1&start=2,1&finish=0,2");
    grid_close_all(&maze->grid);
    ASSERT_OK(maze_wall_set(maze, (maze_position){2, 1, 0}, "east", true));
    ASSERT_OK(maze_wall_set(maze, (maze_position){0, 1, 0}, "north", true));
    ASSERT_OK(maze_wall_set(maze, (maze_position){0, 1, 0}, "south", true));
    ck_assert_uint_eq(solved(maze, "solver=wall-follower&hand=left")->walk.count, 3);
    ck_assert_uint_eq(solved(maze, "solver=wall-follower&hand=right")->walk.count, 5);
}
END_TEST

static const char *text_of(const maze_t *maze, const char *fmt) {
    struct sink sink = sink_in_memory(context);
    ASSERT_OK(format_write(&sink, maze, options_of(context_format(context, "fmt=%s", fmt)), NULL));
    sink_char(&sink, '\0');
    return sink.data;
}

START_TEST(documents_are_of_version_2_and_read_back_whole) {
    static const char *const formats[] = {"json", "json&cells=bits", "forest", "rooms"};
    const char *more = strstr(surfaces[_i], "wrap") ? "weave=1&braid=0.5&treasures=1" : "oneway=0.5";
    const maze_t *maze = on_surface(_i, context_format(context, "seed=3&levels=2&%s", more));
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *text = text_of(maze, formats[i]);
        ck_assert_ptr_eq(strstr(text, "{\"version\":2,"), text);
        assert_same_document(maze, read_document(text), formats[i]);
    }
}
END_TEST

/* The map's two rims are the same wall, so each is the other upside down. */
START_TEST(a_twisted_tile_map_joins_up) {
    static const char *const formats[] = {"tiles", "tmj", "tmx"};
    const maze_t *maze =
        maze_of(context_format(context, "wrap=%s&w=7&h=6&seed=2&braid=1", _i % 2 ? "klein" : "mobius"));
    const struct grid *tiles = &read_document(text_of(maze, formats[_i / 2]))->grid;
    ck_assert_int_eq(tiles->wrap, maze->grid.wrap);
    unsigned floors = 0;
    for (uint32_t y = 0; y < tiles->height; y++) {
        ck_assert_int_eq(grid_is_hole(tiles, y * tiles->width),
                         grid_is_hole(tiles, (tiles->height - y) * tiles->width - 1));
        floors += !grid_is_hole(tiles, y * tiles->width);
    }
    ck_assert_uint_gt(floors, 0);
}
END_TEST

START_TEST(a_mask_goes_on_each_face_or_on_the_whole_net) {
    const maze_t *pips = maze_of("shape=cube&seed=1&mask=.../.x./...");
    ck_assert_uint_eq(pips->grid.count, 54);
    ck_assert_uint_eq(pips->grid.holes, 6);
    ck_assert(!maze_cell_exists(pips, (maze_position){10, 4, 0}));
    const maze_t *net = maze_of("shape=cube&w=1&seed=1&mask=..../x.../....");
    ck_assert_uint_eq(net->grid.holes, 1);
    assert_perfect(net, "a box with no front");
    ck_assert_int_eq(model_census(model_of(maze_of("shape=cube&w=9&seed=1&mask=circle"))).parts, 1);
    ck_assert_uint_eq(maze_of("shape=cube&text=HI&seed=1")->grid.holes % 6, 0);
}
END_TEST

START_TEST(what_cannot_be_is_refused) {
    static const char *const cases[][3] = {{"shape=hex&wrap=klein", "wrap", "needs square cells"},
                                           {"wrap=mobius&w=2", "wrap", "width must be 3"},
                                           {"wrap=klein&h=2", "wrap", "height must be 3"},
                                           {"shape=cube&wrap=x", "wrap", "cannot use"},
                                           {"shape=cube&weave=1", "weave", "cannot use"},
                                           {"shape=cube&h=3", "h", "cannot use"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_ptr_null(maze_make(options_of(cases[i][0])));
        assert_error(MAZE_BAD_PARAMETER, cases[i][1], cases[i][2]);
    }
    const char *short_net = "{\"shape\":\"cube\",\"grid\":[[[]],[[],[],[],[]],[[]],[[]]]}";
    ck_assert_ptr_null(maze_read(context, short_net, strlen(short_net), NULL));
    ck_assert_ptr_nonnull(strstr(maze_context_error(context)->detail, "4 faces across and 3 down"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_algorithm_makes_a_tree, 0, COUNT_OF(surfaces));
    tcase_add_loop_test(tests, the_algorithms_that_work_by_rows_use_the_seams, 0, 2);
    tcase_add_loop_test(tests, the_ends_are_as_far_apart_as_can_be, 0, COUNT_OF(surfaces));
    tcase_add_loop_test(tests, the_estimate_never_errs_high_and_changes_by_one, 0, COUNT_OF(surfaces));
    tcase_add_loop_test(tests, the_solvers_find_the_way, 0, COUNT_OF(surfaces));
    tcase_add_test(tests, a_hand_stays_on_its_wall_over_the_twist);
    tcase_add_loop_test(tests, documents_are_of_version_2_and_read_back_whole, 0, COUNT_OF(surfaces));
    tcase_add_loop_test(tests, a_twisted_tile_map_joins_up, 0, 6);
    tcase_add_test(tests, a_mask_goes_on_each_face_or_on_the_whole_net);
    tcase_add_test(tests, what_cannot_be_is_refused);
}
