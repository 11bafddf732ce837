/* A lower bound on the moves to a goal: what they would be with no walls or holes.
 *
 * One move, either way, changes it by at most 1. So A* never has to reopen a cell. */
#ifndef SOLVE_ESTIMATE_H
#define SOLVE_ESTIMATE_H

#include "grid/grid.h"

struct estimate {
    const struct grid *grid;
    maze_position goal;
    /* On one level that has no edges. */
    int32_t (*across_level)(const struct estimate *estimate, maze_position from);
    int32_t stride_x, stride_y; /* square: the most cells that one move covers, through a tunnel */
    uint16_t *shorter_ring;     /* polar: for each ring, the outermost that has fewer cells */
};

bool estimate_init(struct estimate *estimate, const struct grid *grid, cell_t goal);
int32_t estimate_moves(const struct estimate *estimate, cell_t from);
void estimate_release(struct estimate *estimate);

#endif
