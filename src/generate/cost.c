/* What carving a tree costs. Times are in nanoseconds. */
#include "generate/cost.h"

enum {
    PER_CELL_IN_ROWS = 25,
    PER_CELL = 100,
    PER_CELL_IN_BLOBS = 800,
    PER_CELL_WALKED = 400,
    PER_MASKED_CELL_WALKED = 2000,
    PER_SQUARED_SIDE = 10,
};

/* A walk of n steps spans about √n cells, and six times that on about one seed in a hundred million. A step
 * takes two cycles, so this long at 5 GHz. */
static const double MOST_DEVIATIONS = 6, QUICKEST_STEP = 0.4;

static void walk_cost(const char *param, const struct outlook *outlook, struct cost *cost) {
    double side = outlook_longest_side(outlook);
    cost->expected_ns += outlook->cells * (outlook->is_whole ? PER_CELL_WALKED : PER_MASKED_CELL_WALKED) +
                         side * side * PER_SQUARED_SIDE;
    if (!outlook->is_whole) return;
    double root_of_steps = (outlook->size.wrap ? side / 2 : side) / MOST_DEVIATIONS;
    need_add(&cost->ns, root_of_steps * root_of_steps * QUICKEST_STEP,
             (struct blame){param, "A random walk takes time in the square of the longest side. Ask for a "
                                   "shorter side, or for another algorithm, such as eller or backtracker."});
}

void algorithm_cost(const struct algorithm *algorithm, const char *param, const struct outlook *outlook,
                    struct cost *cost) {
    const struct grid_size *size = &outlook->size;
    bool plain = size->shape->is_square && size->levels == 1 && !size->wrap && outlook->is_whole;
    if (algorithm->walks_at_random)
        walk_cost(param, outlook, cost);
    else if (plain && (algorithm->rows || algorithm->adds_walls))
        cost->expected_ns += outlook->cells * PER_CELL_IN_ROWS;
    else
        cost->expected_ns += outlook->cells * (algorithm->adds_walls ? PER_CELL_IN_BLOBS : PER_CELL);
}
