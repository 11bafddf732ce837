/* Opening and closing one wall, for a program that edits a maze by hand. */
#include "base/keyword.h"
#include "change/ends.h"

/* A keyword_source whose set is a grid. */
static const char *direction_name(const void *grid, size_t port) {
    return port < ((const struct grid *)grid)->port_count ? grid_port_name(grid, (unsigned)port) : NULL;
}

bool maze_wall_set(maze_t *maze, maze_position at, const char *direction, bool open) {
    struct grid *grid = &maze->grid;
    cell_t cell = cell_from_parameter(grid, "at", position_with_level(at));
    if (cell == NO_CELL) return false;
    unsigned port = 0;
    while (port < grid->port_count && !keyword_equals(direction, grid_port_name(grid, port))) port++;
    if (port == grid->port_count)
        return keyword_refuse(grid->context, "direction", direction, direction_name, grid);
    if (!(grid_usable_ports(grid, cell) & PORT_BIT(port)))
        return context_refuse(grid->context, "direction", "No passage can lead %s from %d,%d.",
                              grid_port_name(grid, port), at.x, at.y);

    if (open)
        grid_link(grid, cell, port);
    else
        grid_unlink(grid, cell, port);
    maze_forget_picture(maze);
    maze_forget_trace(maze);
    maze->revision++;
    return true;
}
