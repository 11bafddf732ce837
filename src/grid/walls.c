#include "grid/walls.h"

/* A wall between two cells that touch on the page belongs to the later one. But at the mouth of a tunnel
 * only the bridge has a wall, so it keeps that one. */
static port_set own_walls(const struct walls *walls, cell_t cell) {
    const struct grid *grid = walls->grid;
    const struct stencil *stencil = grid_stencil(grid, cell);
    port_set closed = stencil->sides & (port_set)~walls_open_ports(walls, cell);
    port_set shared = grid->ports[cell] & stencil->later & (port_set)~stencil->seams;
    FOR_EACH_PORT (port, grid->open[cell] & CELL_CROSSING ? closed & shared : 0)
        if (walls_open_ports(walls, grid_neighbour(grid, cell, port)) & PORT_BIT(stencil->back[port]))
            shared &= (port_set)~PORT_BIT(port);
    return closed & (port_set)~shared;
}

void walls_trace_cell(const struct walls *walls, const struct placement *placement, uint32_t x, uint32_t y,
                      cell_t cell, struct merger *merger) {
    port_set own = own_walls(walls, cell);
    if (!own) return;
    struct outline outline;
    placement_outline(placement, x, y, &outline);
    for (unsigned i = 0; i < outline.count; i++)
        if (own & PORT_BIT(outline.sides[i].port)) merger_add(merger, outline.sides[i].edge);
}

bool walls_trace(const struct walls *walls, const struct placement *placement, uint32_t z, struct band band,
                 struct merger *merger) {
    const struct grid *grid = walls->grid;
    for (uint32_t y = 0; y < grid->height; y++) {
        struct span spans[MOST_SPANS];
        cell_t row = grid_row_start(grid, y, z);
        for (unsigned i = 0, count = placement_spans(placement, y, band, spans); i < count; i++)
            for (uint32_t x = spans[i].from; x < spans[i].to; x++) {
                if (!grid_is_hole(grid, row + x)) walls_trace_cell(walls, placement, x, y, row + x, merger);
                if (!context_work(grid->context, 1)) return false;
            }
    }
    return true;
}
