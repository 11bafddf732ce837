#include "grid/place.h"

#include <stdio.h>

cell_t cell_from_parameter(const struct grid *grid, const char *param, maze_position at) {
    cell_t cell = grid_cell(grid, at);
    if (cell != NO_CELL && !grid_is_hole(grid, cell)) return cell;
    char place[40], levels[40] = "";
    snprintf(place, sizeof place, at.z || grid->levels > 1 ? "%d,%d,%d" : "%d,%d", at.x, at.y, at.z);
    if (at.z || grid->levels > 1) snprintf(levels, sizeof levels, ", z from 0 to %u", grid->levels - 1);
    if (cell != NO_CELL)
        context_refuse(grid->context, param, "%s %s is on a hole. Choose a cell of the maze.", param, place);
    else
        context_refuse(grid->context, param, "%s %s is off the grid: x runs from 0 to %u, y from 0 to %u%s.",
                       param, place, grid_row_length(grid, MIN((uint32_t)at.y, grid->height - 1)) - 1,
                       grid->height - 1, levels);
    return NO_CELL;
}
