/* The invariants of a grid and of a maze, as assertions. They take a pass over the grid, so only
 * tests ask. */
#include "grid/maze.h"

#include <assert.h>

static void validate_cell(const struct grid *grid, cell_t cell) {
    const struct stencil *stencil = grid_stencil(grid, cell);
    port_set open = grid->open[cell], ports = grid->ports[cell];
    assert(!(ports & ~stencil->ports));
    assert(!(open & CELL_SIDES & ~(stencil->sides | ports)));
    assert(!(open & CELL_CROSSING) || (grid->woven && (open & CELL_CROSSING) != CELL_CROSSING));

    FOR_EACH_PORT (port, stencil->ports) {
        cell_t neighbour = grid_neighbour(grid, cell, port);
        assert(neighbour < grid->count);
        assert(grid_neighbour(grid, neighbour, grid_back(grid, cell, port)) == cell);
        assert(grid_is_hole(grid, neighbour) == !(ports & PORT_BIT(port)));
    }
    FOR_EACH_PORT (port, grid_exits(grid, cell)) {
        cell_t other = grid_move(grid, cell, port);
        assert(!grid_is_hole(grid, other) && grid_usable_ports(grid, cell) & PORT_BIT(port));
        assert(grid->directed || grid->open[other] & PORT_BIT(grid_back(grid, cell, port)));
    }
}

void grid_validate(const struct grid *grid) {
    uint32_t holes = 0;
    assert(grid->count == grid->level_size * grid->levels);
    for (cell_t cell = 0; cell < grid->count; cell++) {
        assert(grid->stencil_of[cell] < grid->stencil_count);
        holes += grid_is_hole(grid, cell);
        if (grid_is_hole(grid, cell))
            assert(grid->open[cell] == CELL_HOLE && !grid->ports[cell]);
        else
            validate_cell(grid, cell);
    }
    assert(holes == grid->holes);
}

static bool is_cell(const struct grid *grid, cell_t cell) {
    return cell < grid->count && !grid_is_hole(grid, cell);
}

void maze_validate(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    grid_validate(grid);
    assert(maze->start == NO_CELL || is_cell(grid, maze->start));
    assert(maze->finish == NO_CELL || is_cell(grid, maze->finish));
    assert(maze->root == NO_CELL || is_cell(grid, maze->root));
    for (size_t i = 0; i < maze->item_count; i++) assert(is_cell(grid, maze->items[i].cell));
    for (size_t i = 0; i < maze->goal_count; i++) assert(is_cell(grid, maze->goals[i]));
}
