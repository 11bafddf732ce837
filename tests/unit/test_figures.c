/* Mazes that make a figure: connect, aspect, route and unicursal. */
#include "base/random.h"
#include "generate/algorithm.h"
#include "grid/maze.h"
#include "support/ask.h"
#include "support/model.h"

#include <stdlib.h>
#include <string.h>

#define MADE(...) made(context_format(context, __VA_ARGS__))

static const maze_t *made(const char *query) {
    const maze_t *maze = maze_make(options_of(query));
    ck_assert_msg(maze, "%s: %s", query, context->error.detail);
    assert_perfect(maze, query);
    return maze;
}

static uint32_t cells_of(const maze_t *maze) {
    return maze->grid.count - maze->grid.holes;
}

START_TEST(connect_adds_the_fewest_cells) {
    static const struct {
        const char *query;
        uint32_t cells;
    } cases[] = {
        {"mask=..xxx../..xx.../..xxx..", 13 + 2}, {"mask=x.x/.x./x.x", 4 + 1},      {"mask=.xx.xxx.", 8},
        {"mask=.xxxx.x&wrap=x", 2 + 1},           {"mask=.x./.x.&levels=3", 3 * 5}, {"mask=.../.x./...", 8},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const maze_t *maze = MADE("%s&connect&seed=1", cases[i].query);
        ck_assert_msg(cells_of(maze) == cases[i].cells, "%s has %u cells", cases[i].query, cells_of(maze));
        ck_assert_int_eq(model_census(model_of(maze)).regions, 1);
    }
}
END_TEST

START_TEST(a_connected_name_is_one_puzzle_on_every_shape) {
    for (size_t i = 0; shape_at(i); i++) {
        const struct shape *shape = shape_at(i);
        if (!entry_takes(shape, "h") && !shape->is_round) continue;
        const maze_t *maze = maze_make(
            options_of(context_format(context, "text=AL&invert&connect&seed=1&shape=%s", shape->name)));
        ck_assert_msg(maze && !maze->warning_count, "%s: %s", shape->name, context->error.detail);
        maze_position start = maze_start(maze), finish = maze_finish(maze);
        ck_assert_int_lt(layout_center(maze->grid.layout, start.x, start.y).x, 0);
        ck_assert_int_gt(layout_center(maze->grid.layout, finish.x, finish.y).x, 0);
    }
}
END_TEST

/* Of the box round the cells' centres, as drawn. */
static double width_over_height(const maze_t *maze) {
    struct placement placement = {maze->grid.layout, .cell = 1, .is_exact = true};
    struct point low = {INFINITY, INFINITY}, high = {0, 0};
    for (cell_t cell = 0; cell < maze->grid.count; cell++) {
        if (grid_is_hole(&maze->grid, cell)) continue;
        maze_position at = grid_position(&maze->grid, cell);
        struct outline outline;
        placement_outline(&placement, at.x, at.y, &outline);
        low = (struct point){MIN(low.x, outline.center.x), MIN(low.y, outline.center.y)};
        high = (struct point){MAX(high.x, outline.center.x), MAX(high.y, outline.center.y)};
    }
    return (high.x - low.x) / (high.y - low.y);
}

START_TEST(aspect_keeps_proportions) {
    static const char *const grids[] = {
        "w=90&h=90",           "shape=hex&w=90",           "shape=triangle&w=150",
        "shape=triangle&h=60", "shape=upsilon&w=90&h=200", "shape=polar&rings=50"};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        const maze_t *maze = MADE("mask=xxxxxx/x....x/x....x/xxxxxx&aspect&seed=1&%s", grids[i]);
        ck_assert_double_eq_tol(width_over_height(maze), 2, 0.1);
    }
    ck_assert_uint_eq(MADE("mask=.../.x./...&aspect&w=9&h=3")->grid.holes, 1);
    ck_assert_uint_eq(cells_of(MADE("mask=.../.x./...&aspect&invert&w=9&h=3")), 1);
}
END_TEST

/* A picture of blocks by chance, and so full of narrow places. */
START_TEST(the_solution_passes_through_all_of_any_picture_and_little_else) {
    struct random dice = random_fork(random_stream("pictures", STREAM_TREE), _i);
    uint32_t width = 1 + random_below(&dice, 12), height = 1 + random_below(&dice, 12);
    char rows[13 * 12 + 1] = "";
    for (uint32_t i = 0; i + 1 < (width + 1) * height; i++)
        rows[i] = i % (width + 1) == width ? '/' : i == 0 || random_below(&dice, 5) < 3 ? '.' : 'x';
    const char *algo = algorithm_at(_i % 10)->name;
    const struct grid *picture = &MADE("mask=%s&connect", rows)->grid;
    const maze_t *maze = MADE("route=%s&connect&trace&algo=%s&seed=%d", rows, algo, _i);
    assert_trace_replays(maze, rows);
    ck_assert(maze->grid.width == 2 * width && maze->grid.height == 2 * height && !maze->grid.holes);
    const struct model *model = model_of(maze);
    const int *from = model_distances(model, model->start, MODEL_NONE),
              *to = model_distances(model, model->finish, MODEL_NONE);
    uint32_t others = 0;
    for (int cell = 0; cell < model->count; cell++) {
        maze_position at = model->cells[cell].at;
        bool is_on_path = from[cell] + to[cell] == from[model->finish];
        if (grid_is_hole(picture, at.y / 2 * width + at.x / 2))
            others += is_on_path;
        else
            ck_assert_msg(is_on_path, "%s misses %d,%d", rows, at.x, at.y);
    }
    ck_assert_uint_le(others, 2 * (width + height));
}
END_TEST

START_TEST(no_unbroken_wall_gives_the_picture_away) {
    const struct grid *grid = &MADE("route=xxx/x.x/xxx&w=90&seed=1")->grid;
    unsigned doorways = 0;
    for (uint32_t along = 30; along < 60; along++)
        doorways += !!(grid->open[30 * 90 + along] & PORT_BIT(PORT_NORTH)) +
                    !!(grid->open[along * 90 + 30] & PORT_BIT(PORT_WEST));
    ck_assert_uint_ge(doorways, 10);
}
END_TEST

START_TEST(a_labyrinth_is_one_path) {
    static const char *const grids[] = {"w=2", "w=12&h=8", "w=6&wrap=both", "mask=heart&w=30",
                                        "text=AB&invert&connect"};
    for (size_t a = 0; algorithm_at(a); a++)
        for (size_t i = 0; i < COUNT_OF(grids); i++) {
            const maze_t *maze = MADE("unicursal&trace&seed=1&algo=%s&%s", algorithm_at(a)->name, grids[i]);
            const struct model *model = model_of(maze);
            ck_assert_int_eq(model_distances(model, model->start, MODEL_NONE)[model->finish],
                             cells_of(maze) - 1);
            assert_trace_replays(maze, grids[i]);
        }
}
END_TEST

START_TEST(what_cannot_be_is_refused_with_the_reason) {
    static const char *const cases[][3] = {
        {"connect", "connect", "needs"},
        {"route=.x.", "route", "2 separate parts"},
        {"route=hart", "route", "heart"},
        {"route=text", "route", "needs text"},
        {"route=text&text=HI&w=10", "text", "w=2"},
        {"route=heart&shape=hex", "route", "shape=square"},
        {"route=heart&braid=1", "route", "braid"},
        {"route=heart&levels=2", "route", "levels"},
        {"route=heart&w=1", "w", "2 or more"},
        {"unicursal&w=7", "w", "6 or 8"},
        {"unicursal&mask=.x.", "unicursal", "connect"},
        {"unicursal&wrap=mobius", "unicursal", "twists"},
        {"unicursal&start=0,0", "unicursal", "start"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_problem(ASK(context_format(context, "/maze?%s", cases[i][0])), 400, cases[i][1], cases[i][2]);
}
END_TEST

START_TEST(a_posted_route_is_the_route_of_a_query) {
    ck_assert_str_eq(member_of(ASK("/maze?in=route&seed=1", .body = "x..\r\n..x\r\n"), "cells"),
                     member_of(ASK("/maze?route=x../..x&seed=1"), "cells"));
}
END_TEST

START_TEST(a_large_posted_picture_warns_unless_it_is_scaled) {
    char *rows = context_zalloc(context, 251 * 250 + 1, 1);
    for (int i = 0; i < 251 * 250; i++) rows[i] = i % 251 == 250 ? '\n' : '.';
    ck_assert_ptr_nonnull(strstr(member_of(ASK("/maze?cells=bits", .body = rows), "warnings"), "250 by 250"));
    ck_assert_ptr_null(strstr(member_of(ASK("/maze?w=40", .body = rows), "warnings"), "250"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, connect_adds_the_fewest_cells);
    tcase_add_test(tests, a_connected_name_is_one_puzzle_on_every_shape);
    tcase_add_test(tests, aspect_keeps_proportions);
    tcase_add_loop_test(tests, the_solution_passes_through_all_of_any_picture_and_little_else, 0, 150);
    tcase_add_test(tests, no_unbroken_wall_gives_the_picture_away);
    tcase_add_test(tests, a_labyrinth_is_one_path);
    tcase_add_test(tests, what_cannot_be_is_refused_with_the_reason);
    tcase_add_test(tests, a_posted_route_is_the_route_of_a_query);
    tcase_add_test(tests, a_large_posted_picture_warns_unless_it_is_scaled);
}
