/* Places that a caller names. */
#ifndef GRID_PLACE_H
#define GRID_PLACE_H

#include "grid/grid.h"

/* The cell that a parameter names; NO_CELL, failing on the parameter, for a hole or a place off the grid. */
cell_t cell_from_parameter(const struct grid *grid, const char *param, maze_position at);

#endif
