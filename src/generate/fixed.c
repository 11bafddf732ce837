/* Growing a tree round passages that are there already, such as a room's, or in one part of a symmetric grid.
 *
 * The algorithms take a cell with no passage for an unvisited one, so none of them could enter a room. They
 * therefore carve a copy of the grid in which only the free cells are left, and the pieces are joined
 * afterwards. */
#include "generate/joining.h"
#include "generate/pieces.h"
#include "grid/areas.h"

/* Brings a trace from its starting point, every wall open or every wall closed, to the present state of the
 * walls that the algorithm will not see. */
static void trace_other_walls(const struct carver *carver, const struct grid *free_cells) {
    const struct grid *grid = carver->grid;
    carver->trace->from_open = carver->algorithm->adds_walls;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid->ports[cell] & ~free_cells->ports[cell] & grid_stencil(grid, cell)->later)
            if (!(grid->open[cell] & PORT_BIT(port)) == carver->algorithm->adds_walls)
                trace_step(carver->trace, cell, grid_neighbour(grid, cell, port));
}

static bool find_free_cells(struct carver *carver, struct grid *free_cells) {
    const struct grid *grid = carver->grid;
    uint8_t *part = carver->options->symmetry ? symmetry_choose_part(carver) : NULL;
    if (context_failed(grid->context) || !grid_copy(free_cells, grid)) return false;
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (grid_exits(grid, cell) || area_at(carver->maze, cell) || (part && !part[cell]))
            grid_remove_cell(free_cells, cell);
    context_release(grid->context, part);
    return true;
}

/* A crossing's flag is the same in every image, and must be there before its tunnel is linked. */
static void copy_to_images(struct carver *carver, const struct grid *free_cells) {
    struct grid *grid = carver->grid;
    enum symmetry symmetry = carver->options->symmetry;
    for (cell_t cell = 0; grid->woven && cell < grid->count; cell++) {
        struct orbit images = cell_orbit(grid, symmetry, cell);
        for (unsigned i = 1; i < images.size; i++)
            grid->open[images.cells[i]] |= free_cells->open[cell] & CELL_CROSSING;
    }
    for (cell_t cell = 0; cell < grid->count && context_work(grid->context, 1); cell++)
        FOR_EACH_PORT (port, grid_exits(free_cells, cell)) {
            if (grid_move(grid, cell, port) < cell) continue;
            struct orbit walls = wall_orbit(grid, symmetry, cell, port);
            for (unsigned i = 1; i < walls.size; i++) carver_link(carver, walls.cells[i], walls.ports[i]);
        }
}

static bool carve_free_cells(struct carver *carver) {
    struct grid *grid = carver->grid, free_cells;
    struct regions regions;
    if (!find_free_cells(carver, &free_cells) || !regions_find(&regions, &free_cells)) return false;
    if (carver->trace) trace_other_walls(carver, &free_cells);

    struct carver inner = *carver;
    inner.grid = &free_cells;
    inner.regions = &regions;
    if (regions.count && !carve(&inner)) return false;
    carver->random = inner.random;

    for (cell_t cell = 0; cell < grid->count; cell++)
        grid->open[cell] |= free_cells.open[cell] & (port_set)~CELL_HOLE;
    grid->woven |= free_cells.woven;
    if (carver->options->symmetry) copy_to_images(carver, &free_cells);
    context_release(grid->context, regions.list);
    grid_release(&free_cells);
    return true;
}

bool carve_round_fixed(struct carver *carver) {
    set_link *pieces = carve_free_cells(carver) ? pieces_of_grid(carver->grid) : NULL;
    bool is_plain = !carver->maze->areas && !carver->options->symmetry;
    bool joined = pieces && (is_plain ? join_the_rest : pieces_join)(carver, pieces);
    context_release(carver->grid->context, pieces);
    return joined;
}
