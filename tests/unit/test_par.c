/* Rerouting a level to a par. */
#include "generate/algorithm.h"
#include "shape/shape.h"
#include "support/ask.h"
#include "support/model.h"

static maze_t *level_of(const char *recipe, const char *par) {
    return maze_of(context_format(context, "seed=1&%s&par=%s", recipe, par));
}

static int place_of(const maze_t *maze, const struct model *model, maze_item_type type, uint32_t id) {
    maze_item item;
    for (size_t i = 0; maze_item_get(maze, i, &item); i++)
        if (item.type == type && item.id == id) return model_index(model, item.at);
    return MODEL_NONE;
}

/* By the model alone. Each door must bar the finish and the next key, and leave its own key in reach. */
static int par_of(const maze_t *maze) {
    const struct model *model = model_of(maze);
    int moves = 0, at = model->start, door;
    for (uint32_t id = 0; (door = place_of(maze, model, MAZE_ITEM_DOOR, id)) != MODEL_NONE; id++) {
        int key = place_of(maze, model, MAZE_ITEM_KEY, id),
            next = place_of(maze, model, MAZE_ITEM_KEY, id + 1);
        const int *distances = model_distances(model, at, door);
        ck_assert(distances[key] != MODEL_NONE && distances[model->finish] == MODEL_NONE);
        ck_assert(next == MODEL_NONE || distances[next] == MODEL_NONE);
        moves += distances[key];
        at = key;
    }
    return moves + model_distances(model, at, MODEL_NONE)[model->finish];
}

static int algorithm_count(void) {
    int count = 0;
    while (algorithm_at(count)) count++;
    return count;
}

START_TEST(every_algorithm_and_shape_meets_a_low_par_and_a_high_one_and_stays_perfect) {
    for (size_t s = 0; shape_at(s); s++) {
        const struct shape *shape = shape_at(s);
        const char *recipe =
            context_format(context, "algo=%s&shape=%s&%s", algorithm_at(_i)->name, shape->name,
                           shape->is_round           ? "rings=7"
                           : entry_takes(shape, "h") ? "w=12"
                                                     : "w=5");
        for (int least = 26; least < 80; least += 44) {
            const maze_t *maze = level_of(recipe, context_format(context, "%d..%d", least, least + 1));
            int par = par_of(maze);
            ck_assert_msg(par == least || par == least + 1, "%s has par %d, not %d", recipe, par, least);
            assert_perfect(maze, recipe);
        }
    }
}
END_TEST

static const struct {
    const char *recipe;
    int par;
    bool is_perfect;
} levels[] = {
    {"w=20", 38, true},
    {"w=20&algo=binary-tree", 300, true},
    {"w=20&keys=3", 60, true},
    {"w=20&keys=3&treasures=4&algo=prim", 300, true},
    {"w=20&keys=2&braid=1", 150, false},
    {"w=20&braid=1", 120, false},
    {"w=20&algo=kruskal&weave=0.5", 40, true},
    {"w=20&algo=kruskal&weave=0.5&keys=1", 141, true},
    {"w=8&levels=3", 100, true},
    {"w=12&wrap=both", 2, true},
    {"w=12&wrap=mobius&ends=longest", 33, true},
    {"w=24&mask=heart&start=5,5", 121, true},
    {"w=15&braid=0.5&oneway=0.5", 80, false},
    {"w=15&cull=1,1", 80, true},
    {"w=10&difficulty=80", 50, true},
    {"w=10&difficulty=easy", 50, true},
    {"w=3", 8, true},
};

START_TEST(a_par_holds_with_the_other_options) {
    const maze_t *maze = level_of(levels[_i].recipe, context_format(context, "%d", levels[_i].par));
    ck_assert_int_eq(par_of(maze), levels[_i].par);
    ck_assert_int_eq(model_census(model_of(maze)).parts, 1);
    if (levels[_i].is_perfect) assert_perfect(maze, levels[_i].recipe);
}
END_TEST

START_TEST(a_fair_par_costs_a_braid_none_of_its_loops) {
    ck_assert_int_eq(model_census(model_of(level_of("w=20&braid=1", "70"))).loops,
                     model_census(model_of(maze_of("seed=1&w=20&braid=1"))).loops);
}
END_TEST

START_TEST(a_maze_that_fits_is_left_alone) {
    ck_assert(model_same(model_of(level_of("w=9", "1..99")), model_of(maze_of("seed=1&w=9"))));
}
END_TEST

START_TEST(the_trace_includes_the_rerouting) {
    assert_trace_replays(level_of("w=12&trace", "22"), "digging");
    assert_trace_replays(level_of("w=12&trace&keys=2&braid=0.5", "130"), "swapping");
}
END_TEST

static const char *const refusals[][2] = {
    {"w=20&par=10", "nearest reached is 38 moves"},
    {"w=2&par=500", "nearest reached is 2 moves"},
    {"w=1&par=1", "nearest reached is 0 moves"},
    {"w=1&h=9&par=3..5", "nearest reached is 8 moves"},
    {"w=20&par=101", "give a range"},
    {"par=0", "from 1 up"},
    {"par=9..3", "not \"9..3\""},
    {"par=9..", "not \"9..\""},
    {"par=99999999999", "whole number"},
    {"par=50&directed=to-root", "cannot go with directed"},
    {"par=50&oneway=0.5&solvable=false", "solvable=false"},
    {"mask=.x.&start=0,0&finish=2,0&par=2", "there is none"},
};

START_TEST(a_par_that_cannot_be_met_is_refused) {
    assert_problem(ASK(context_format(context, "/maze?seed=1&%s", refusals[_i][0])), 400, "par",
                   refusals[_i][1]);
}
END_TEST

START_TEST(the_nearest_that_a_refusal_names_can_be_had) {
    const char *nearest = strstr(ASK("/maze?seed=1&w=15&par=5000")->body, "reached is ");
    int par = (int)strtol(nearest + strlen("reached is "), NULL, 10);
    ck_assert_int_gt(par, 15 * 15 * 2 / 3);
    ck_assert_int_eq(par_of(level_of("w=15", context_format(context, "%d", par))), par);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_algorithm_and_shape_meets_a_low_par_and_a_high_one_and_stays_perfect, 0,
                        algorithm_count());
    tcase_add_loop_test(tests, a_par_holds_with_the_other_options, 0, COUNT_OF(levels));
    tcase_add_test(tests, a_fair_par_costs_a_braid_none_of_its_loops);
    tcase_add_test(tests, a_maze_that_fits_is_left_alone);
    tcase_add_test(tests, the_trace_includes_the_rerouting);
    tcase_add_loop_test(tests, a_par_that_cannot_be_met_is_refused, 0, COUNT_OF(refusals));
    tcase_add_test(tests, the_nearest_that_a_refusal_names_can_be_had);
}
