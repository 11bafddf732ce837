/* The walls of a maze as lines and arcs, for any layout. */
#ifndef GRID_WALLS_H
#define GRID_WALLS_H

#include "geometry/merger.h"
#include "grid/grid.h"

/* A gap in the outer wall that is shown, but is no part of the grid. */
struct opening {
    cell_t cell; /* NO_CELL: none */
    unsigned side;
};

struct walls {
    const struct grid *grid;
    struct opening entrance, exit;
};

/* The ports with no wall: passages, whichever way they run, and gaps. */
static inline port_set walls_open_ports(const struct walls *walls, cell_t cell) {
    port_set open = walls->grid->open[cell] & CELL_SIDES;
    if (UNLIKELY(cell == walls->entrance.cell)) open |= PORT_BIT(walls->entrance.side);
    if (UNLIKELY(cell == walls->exit.cell)) open |= PORT_BIT(walls->exit.side);
    return open | (walls->grid->directed ? grid_entrances(walls->grid, cell) : 0);
}

/* Gives the merger each wall of level z once, or at least those that reach into the band. A wall across a
 * seam lies at both rims, and a bridge has walls where its tunnel passes beneath. The caller empties the
 * merger, so that several levels can share it. */
bool walls_trace(const struct walls *walls, const struct placement *placement, uint32_t z, struct band band,
                 struct merger *merger);
/* One cell's share of that. It must be no hole. */
void walls_trace_cell(const struct walls *walls, const struct placement *placement, uint32_t x, uint32_t y,
                      cell_t cell, struct merger *merger);

#endif
