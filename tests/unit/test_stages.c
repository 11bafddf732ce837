/* What a stage may do that no option shows by itself: fix passages before the tree, and hand on a
 * new maze. */
#include "generate/algorithm.h"
#include "recipe/recipe.h"

#include "support/model.h"
#include "support/suite.h"

#include <signal.h>

extern const struct stage stage_layout, stage_holes, stage_tree, stage_ends;

static maze_t *make_with(const char *query, const struct stage *const *stages) {
    struct plan plan;
    ASSERT_OK(plan_making(&plan, options_of(query), FOR_MAKING));
    plan.stages = stages;
    maze_t *maze = plan_make(&plan, "1");
    ASSERT_OK(maze);
    return maze;
}

static struct {
    cell_t cell;
    unsigned port;
} fixed[32];
static size_t fixed_count;

/* Stubs that leave from every seventh cell and touch no other, so that they close no loop. */
static bool fix_passages(struct build *build) {
    struct grid *grid = &build->maze->grid;
    fixed_count = 0;
    for (cell_t cell = 0; cell < grid->count && fixed_count < COUNT_OF(fixed); cell += 7) {
        if (!grid->ports[cell] || grid->open[cell]) continue;
        fixed[fixed_count].cell = cell;
        fixed[fixed_count].port = port_first(grid->ports[cell]);
        grid_link(grid, cell, fixed[fixed_count++].port);
    }
    return build->has_fixed_passages = true;
}

static const struct stage stage_fix = {.tasks = FOR_MAKING, .run = fix_passages};

START_TEST(every_algorithm_grows_a_tree_round_fixed_passages) {
    static const char *const grids[] = {
        "w=9",          "shape=hex&w=8&wrap=both",         "shape=polar&rings=5",
        "w=6&levels=2", "shape=triangle&w=16&mask=circle", "w=8&difficulty=hard",
        "w=2&h=1"};
    const struct stage *const stages[] = {&stage_layout, &stage_holes, &stage_fix, &stage_tree, NULL};
    for (size_t a = 0; algorithm_at(a); a++) {
        const char *weave = _i == 0 && entry_takes(algorithm_at(a), "weave") ? "&weave=1" : "";
        const char *query =
            context_format(context, "algo=%s&%s&trace%s", algorithm_at(a)->name, grids[_i], weave);
        const maze_t *maze = make_with(query, stages);
        assert_perfect(maze, query);
        assert_trace_replays(maze, query);
        ck_assert_uint_gt(fixed_count, 0);
        for (size_t i = 0; i < fixed_count; i++)
            ck_assert_msg(maze->grid.open[fixed[i].cell] & PORT_BIT(fixed[i].port), "%s lost a passage",
                          query);
    }
}
END_TEST

static bool become_corridor(struct build *build) {
    maze_t *corridor = maze_new(context, &(struct grid_size){&shape_square, 7, 1, 1, MAZE_WRAP_NONE});
    for (cell_t cell = 0; cell < 6; cell++) grid_link(&corridor->grid, cell, PORT_EAST);
    corridor->start = corridor->finish = 3;
    build_replace_maze(build, corridor);
    return true;
}

START_TEST(later_stages_work_on_the_maze_that_one_hands_on) {
    const struct stage reshape = {.tasks = FOR_MAKING, .run = become_corridor};
    const struct stage *const stages[] = {&stage_layout, &stage_holes, &stage_tree,
                                          &reshape,      &stage_ends,  NULL};
    const maze_t *maze = make_with("mask=.x.&ends=longest", stages);
    ck_assert_int_eq(maze_solution_length(maze_solve(maze, NULL)), 6);
    ck_assert_str_eq(maze_seed(maze), "1");
    ck_assert_ptr_nonnull(strstr(maze_warning_get(maze, 0), "2 separate regions"));
}
END_TEST

static bool open_half_a_wall(struct build *build) {
    build->maze->grid.open[0] |= PORT_BIT(PORT_EAST);
    return freopen("/dev/null", "w", stderr); /* the assertion's message is expected */
}

START_TEST(a_stage_that_breaks_the_grid_is_caught) {
    const struct stage broken = {.tasks = FOR_MAKING, .run = open_half_a_wall};
    make_with("w=3", (const struct stage *const[]){&stage_layout, &broken, NULL});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_algorithm_grows_a_tree_round_fixed_passages, 0, 7);
    tcase_add_test(tests, later_stages_work_on_the_maze_that_one_hands_on);
    tcase_add_test_raise_signal(tests, a_stage_that_breaks_the_grid_is_caught, SIGABRT);
}
