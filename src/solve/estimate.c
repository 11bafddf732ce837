#include "solve/estimate.h"

#include <stdlib.h>

/* On one level that has no rim. */
static int32_t across_level(const struct estimate *estimate, maze_position from) {
    const struct grid *grid = estimate->grid;
    if (grid->woven)
        return (abs(from.x - estimate->goal.x) + estimate->stride_x - 1) / estimate->stride_x +
               (abs(from.y - estimate->goal.y) + estimate->stride_y - 1) / estimate->stride_y;
    return grid->shape->least_moves ? grid->shape->least_moves(grid->layout, from, estimate->goal) : 0;
}

static bool measure_tunnels(struct estimate *estimate) {
    const struct grid *grid = estimate->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port, grid_exits(grid, cell) & ~(unsigned)grid_stairs(grid)) {
            int32_t stride = 1, *longest = port & 1 ? &estimate->stride_x : &estimate->stride_y;
            for (cell_t over = grid_neighbour(grid, cell, port); grid->open[over] & tunnel_flag(port);
                 stride++)
                over = grid_neighbour(grid, over, port);
            *longest = MAX(*longest, stride);
        }
        if (!context_work(grid->context, 1)) return false;
    }
    return true;
}

bool estimate_init(struct estimate *estimate, const struct grid *grid, cell_t goal) {
    *estimate = (struct estimate){grid, grid_position(grid, goal), 1, 1};
    return !grid->woven || measure_tunnels(estimate);
}

/* Where the grid wraps, the cell has a copy across the seam, on the goal's other side. */
int32_t estimate_moves(const struct estimate *estimate, cell_t from) {
    const struct grid *grid = estimate->grid;
    maze_position at = grid_position(grid, from), goal = estimate->goal;
    int32_t best = across_level(estimate, at);
    for (unsigned edges = wrap_edges(grid->wrap), seams = edges; seams; seams = (seams - 1) & edges) {
        int32_t moves = across_level(estimate, layout_unwrap(grid->layout, at, goal, seams));
        best = MIN(best, moves);
    }
    return best + abs(at.z - goal.z);
}
