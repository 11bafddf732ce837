/* A lower bound on the moves to a goal: what they would be with no walls or holes.
 *
 * One move, either way, changes it by at most 1. So A* never has to reopen a cell. */
#ifndef SOLVE_ESTIMATE_H
#define SOLVE_ESTIMATE_H

#include "grid/grid.h"

struct estimate {
    const struct grid *grid;
    maze_position goal;
    int32_t stride_x, stride_y; /* in a weave: the most cells that one move covers, through a tunnel */
};

bool estimate_init(struct estimate *estimate, const struct grid *grid, cell_t goal);
int32_t estimate_moves(const struct estimate *estimate, cell_t from);

#endif
