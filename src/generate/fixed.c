/* Growing a tree round passages that are there already, such as a room's.
 *
 * The algorithms take a cell with no passage for an unvisited one, so none of them could enter a room. They
 * therefore carve a copy of the grid in which the fixed cells are holes, and the pieces are joined
 * afterwards. */
#include "generate/joining.h"

/* Brings a trace from its starting point, every wall open or every wall closed, to the fixed cells' state. */
static void trace_fixed_walls(const struct carver *carver) {
    const struct grid *grid = carver->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port, grid->ports[cell] & grid_stencil(grid, cell)->later) {
            cell_t other = grid_neighbour(grid, cell, port);
            bool is_open = grid->open[cell] & PORT_BIT(port);
            if ((grid_exits(grid, cell) || grid_exits(grid, other)) &&
                is_open != carver->algorithm->adds_walls)
                trace_step(carver->trace, cell, other);
        }
    }
}

static bool carve_free_cells(struct carver *carver) {
    struct grid *grid = carver->grid, free_cells;
    struct regions regions;
    if (!grid_copy(&free_cells, grid)) return false;
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (grid_exits(grid, cell)) grid_remove_cell(&free_cells, cell);
    if (!regions_find(&regions, &free_cells)) return false;

    struct carver inner = *carver;
    inner.grid = &free_cells;
    inner.regions = &regions;
    if (regions.count && !carve(&inner)) return false;
    carver->random = inner.random;

    for (cell_t cell = 0; cell < grid->count; cell++)
        if (!grid_is_hole(&free_cells, cell)) grid->open[cell] |= free_cells.open[cell];
    grid->woven |= free_cells.woven;
    context_release(grid->context, regions.list);
    grid_release(&free_cells);
    return true;
}

bool carve_round_fixed(struct carver *carver) {
    struct grid *grid = carver->grid;
    if (carver->trace) {
        carver->trace->from_open = carver->algorithm->adds_walls;
        trace_fixed_walls(carver);
    }
    set_link *sets = carve_free_cells(carver) ? sets_new(grid) : NULL;
    if (!sets) return false;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_exits(grid, cell)) sets_join(sets, cell, grid_move(grid, cell, port));
    bool joined = context_work(grid->context, grid->count) && join_the_rest(carver, sets);
    context_release(grid->context, sets);
    return joined;
}
