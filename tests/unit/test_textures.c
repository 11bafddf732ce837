/* What makes each algorithm the algorithm of its name, on the grids that its quickest code does not serve. */
#include "grid/maze.h"
#include "support/model.h"
#include "support/suite.h"

static const char *const grids[] = {
    "shape=hex&w=16",      "shape=triangle&w=24&h=14", "shape=upsilon&w=16",
    "shape=polar&rings=9", "w=20&mask=circle",         "w=16&wrap=both",
};

static const maze_t *traced(const char *algo, const char *grid, int seed) {
    return maze_of(context_format(context, "algo=%s&%s&seed=%d&trace", algo, grid, seed));
}

static double dead_end_share(const char *algo, const char *grid) {
    double dead_ends = 0, cells = 0;
    for (int seed = 0; seed < 40; seed++) {
        const maze_analysis *analysis = maze_analyze(traced(algo, grid, seed));
        dead_ends += maze_analysis_dead_ends(analysis);
        cells += maze_analysis_cells(analysis);
    }
    return dead_ends / cells;
}

/* Each pair draws from one distribution of trees, on any graph. */
START_TEST(algorithms_that_are_alike_in_theory_have_one_texture) {
    static const char *const pairs[][2] = {{"wilson", "aldous-broder"},
                                           {"kruskal", "prim"},
                                           {"prim", "growing-tree&pick=cheapest"},
                                           {"backtracker", "growing-tree&pick=newest"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        ck_assert_double_eq_tol(dead_end_share(pairs[i][0], grids[_i]),
                                dead_end_share(pairs[i][1], grids[_i]), 0.015);
}
END_TEST

START_TEST(long_walks_leave_few_dead_ends) {
    double uniform = dead_end_share("wilson", grids[_i]);
    ck_assert_double_lt(dead_end_share("backtracker", grids[_i]), 0.6 * uniform);
    ck_assert_double_lt(dead_end_share("hunt-and-kill", grids[_i]), 0.6 * uniform);
    ck_assert_double_gt(dead_end_share("kruskal", grids[_i]), 0.95 * uniform);
}
END_TEST

/* How many steps open a wall with no visited cell on either side. */
static int fresh_starts(const maze_t *maze) {
    bool *visited = context_zalloc(context, maze->grid.count, sizeof *visited);
    int starts = 0;
    for (size_t i = 0; i < maze->trace->count; i++) {
        const cell_t *step = maze->trace->steps[i];
        starts += !visited[step[0]] && !visited[step[1]];
        visited[step[0]] = visited[step[1]] = true;
    }
    return starts;
}

/* The share of the steps, from the first, that never go back to an earlier row. */
static double share_swept(const maze_t *maze) {
    const struct trace *trace = maze->trace;
    size_t step = 1;
    while (step < trace->count && grid_position(&maze->grid, trace->steps[step][0]).y >=
                                      grid_position(&maze->grid, trace->steps[step - 1][0]).y)
        step++;
    return (double)step / (double)trace->count;
}

START_TEST(traces_show_each_order_of_work) {
    static const char *const growers[] = {"backtracker", "hunt-and-kill", "prim", "growing-tree",
                                          "aldous-broder"};
    static const char *const sweepers[] = {"binary-tree", "sidewinder", "eller"};
    const char *grid = _i < (int)COUNT_OF(grids) ? grids[_i] : "w=12";
    for (size_t i = 0; i < COUNT_OF(growers); i++)
        ck_assert_int_eq(fresh_starts(traced(growers[i], grid, 5)), 1);
    ck_assert_int_gt(fresh_starts(traced("kruskal", grid, 5)), 20);
    ck_assert_int_gt(fresh_starts(traced("wilson", grid, 5)), 5);
    /* What the sweep leaves apart is joined at the end. */
    for (size_t i = 0; i < COUNT_OF(sweepers); i++)
        ck_assert_double_gt(share_swept(traced(sweepers[i], grid, 5)), 0.9);
    ck_assert_double_lt(share_swept(traced("kruskal", grid, 5)), 0.1);
    ck_assert(traced("division", grid, 5)->trace->from_open);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, algorithms_that_are_alike_in_theory_have_one_texture, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, long_walks_leave_few_dead_ends, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, traces_show_each_order_of_work, 0, COUNT_OF(grids) + 1);
}
