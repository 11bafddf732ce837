/* `bias` and `straight`, measured on the page. */
#include "grid/maze.h"
#include "option/options.h"

#include "support/model.h"
#include "support/suite.h"

#include <string.h>

static const char *const algorithms[] = {"backtracker", "hunt-and-kill", "growing-tree", "kruskal",
                                         "growing-tree&pick=cheapest"};
enum { WALKERS = 3 };

/* From the cell's centre to the middle of a side, one long. On a round grid x runs round the ring. */
static struct point way_out(const struct grid *grid, cell_t cell, unsigned port) {
    struct outline outline;
    maze_position at = grid_position(grid, cell), to = grid_position(grid, grid_neighbour(grid, cell, port));
    if (grid->shape->is_round) return (struct point){at.y != to.y ? 0 : port == 1 ? 1 : -1, to.y - at.y};
    placement_outline(&(struct placement){grid->layout, .cell = 1}, at.x, at.y, &outline);
    return point_unit(point_minus(edge_middle(&outline_side(&outline, port)->edge), outline.center));
}

struct texture_measures {
    double sideways; /* the mean squared cosine of a passage with the level */
    double bend;     /* the mean turn, in radians, of two moves that are one apart along a corridor */
};

/* The one other way out of a cell in a corridor, or -1. */
static int way_on(const struct grid *grid, cell_t cell, unsigned came_by) {
    unsigned others = grid_exits(grid, cell) & ~PORT_BIT(came_by);
    return port_total(others) == 1 ? (int)port_first(others) : -1;
}

static struct texture_measures measure(const char *algorithm, const char *grid_query, const char *more) {
    const char *query = context_format(context, "seed=1&algo=%s&%s&%s", algorithm, grid_query, more);
    const struct grid *grid = &maze_of(query)->grid;
    double level = 0, moves = 0, bend = 0, bends = 0;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_exits(grid, cell)) {
            struct point way = way_out(grid, cell, port);
            level += way.x * way.x;
            moves++;
            cell_t at = cell;
            int next = (int)port;
            for (int step = 0; step < 2 && next >= 0; step++) {
                unsigned back = grid_back(grid, at, next);
                at = grid_neighbour(grid, at, next);
                next = way_on(grid, at, back);
            }
            if (next < 0) continue;
            bend += acos(fmax(-1, fmin(1, point_dot(way, way_out(grid, at, next)))));
            bends++;
        }
    return (struct texture_measures){level / moves, bend / bends};
}

static const char *grid_of_shape(const struct shape *shape) {
    if (!entry_takes(shape, "w") && !shape->is_round) return NULL;
    return context_format(context, "shape=%s&%s", shape->name,
                          shape->is_round    ? "rings=24"
                          : shape->net.faces ? "w=18"
                                             : "w=44");
}

START_TEST(bias_turns_the_passages_on_every_shape) {
    for (size_t i = 0; shape_at(i); i++) {
        const char *grid = grid_of_shape(shape_at(i));
        if (!grid) continue;
        double low = measure(algorithms[_i], grid, "bias=0.1").sideways,
               plain = measure(algorithms[_i], grid, "").sideways,
               high = measure(algorithms[_i], grid, "bias=0.9").sideways;
        ck_assert_msg(low < plain - 0.01 && high > plain + 0.01, "%s on %s: %.2f, %.2f, %.2f", algorithms[_i],
                      grid, low, plain, high);
    }
    ck_assert_double_gt(measure(algorithms[_i], "w=40", "bias=0.9").sideways, 0.65);
    ck_assert_double_lt(measure(algorithms[_i], "w=40", "bias=0.1").sideways, 0.35);
}
END_TEST

START_TEST(straight_takes_the_bends_out_on_every_shape) {
    for (size_t i = 0; shape_at(i); i++) {
        const char *grid = grid_of_shape(shape_at(i));
        if (!grid) continue;
        double plain = measure(algorithms[_i], grid, "").bend,
               straight = measure(algorithms[_i], grid, "straight=0.9").bend;
        ck_assert_msg(straight < 0.95 * plain, "%s on %s: %.2f, then %.2f", algorithms[_i], grid, plain,
                      straight);
    }
}
END_TEST

/* With nothing in its way, a walk goes right round before it turns: over a seam, a twist or a
 * cube's edges. */
START_TEST(a_straight_run_holds_its_course_over_seams) {
    static const struct {
        const char *grid;
        int moves;
    } rounds[] = {
        {"shape=cube&w=5", 19}, {"wrap=both&w=9", 8}, {"wrap=klein&w=8", 7}, {"shape=hex&wrap=both&w=8", 7}};
    for (int seed = 0; seed < 20; seed++) {
        const maze_t *maze =
            maze_of(context_format(context, "%s&straight=1&trace&seed=%d", rounds[_i].grid, seed));
        const struct grid *grid = &maze->grid;
        for (int i = 1; i < rounds[_i].moves; i++) {
            const cell_t *before = maze->trace->steps[i - 1], *after = maze->trace->steps[i];
            struct point back = way_out(grid, after[0], grid_port_toward(grid, after[0], before[0])),
                         on = way_out(grid, after[0], grid_port_toward(grid, after[0], after[1]));
            ck_assert_double_lt(point_dot(back, on), -0.99);
        }
    }
}
END_TEST

static bool make_the_same(const char *a, const char *b) {
    return model_same(model_of(maze_of(a)), model_of(maze_of(b)));
}

START_TEST(neutral_values_change_nothing) {
    const char *plain = context_format(context, "seed=1&w=12&algo=%s", algorithms[_i]);
    ck_assert(make_the_same(
        plain, context_format(context, "%s&bias=0.5%s", plain, _i < WALKERS ? "&straight=0" : "")));
}
END_TEST

/* The tree of the first pass is the whole of `to-root`, and lies within the two passes. */
START_TEST(a_bias_for_the_second_pass_leaves_the_first_alone) {
    const char *plain = context_format(context, "seed=1&w=12&algo=%s", algorithms[_i]);
    const maze_t *first = maze_of(context_format(context, "%s&root=0,0&directed=to-root", plain)),
                 *both = maze_of(
                     context_format(context, "%s&root=0,0&directed=two-pass&algo2=eller&bias=0.9", plain));
    ck_assert(model_within(model_of(first), model_of(both)));
}
END_TEST

START_TEST(other_algorithms_refuse_them) {
    ck_assert_ptr_null(maze_make(options_of("algo=kruskal&straight=0.5")));
    assert_error(MAZE_BAD_PARAMETER, "straight", "backtracker, hunt-and-kill, growing-tree");
    ck_assert_ptr_null(maze_make(options_of("algo=wilson&bias=0.9")));
    assert_error(MAZE_BAD_PARAMETER, "bias", "cannot use");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, bias_turns_the_passages_on_every_shape, 0, COUNT_OF(algorithms));
    tcase_add_loop_test(tests, straight_takes_the_bends_out_on_every_shape, 0, WALKERS);
    tcase_add_loop_test(tests, a_straight_run_holds_its_course_over_seams, 0, 4);
    tcase_add_loop_test(tests, neutral_values_change_nothing, 0, COUNT_OF(algorithms));
    tcase_add_loop_test(tests, a_bias_for_the_second_pass_leaves_the_first_alone, 0, COUNT_OF(algorithms));
    tcase_add_test(tests, other_algorithms_refuse_them);
}
