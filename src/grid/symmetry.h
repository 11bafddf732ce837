/* Mirrors and half turns. The images of a cell or a wall under a symmetry are its orbit. A stage keeps a maze
 * symmetric by deciding once for each orbit, at its first member, and doing the same to all of it. With no
 * symmetry every orbit has one member, so the same code serves both. */
#ifndef GRID_SYMMETRY_H
#define GRID_SYMMETRY_H

#include "grid/grid.h"
#include "option/values.h"

enum { LARGEST_ORBIT = 4 };

/* No member is repeated, and the one that was asked about comes first. */
struct orbit {
    unsigned size;
    cell_t cells[LARGEST_ORBIT];
    unsigned ports[LARGEST_ORBIT]; /* in an orbit of walls */
};

/* The size of an orbit that lies on no mirror and not at the middle. */
static inline unsigned full_orbit_size(enum symmetry symmetry) {
    return symmetry == SYMMETRY_NONE ? 1 : symmetry == SYMMETRY_BOTH ? 4 : 2;
}

/* Whether the shape has the symmetry at this size, holes aside. The rest need it to. */
bool symmetry_fits_layout(const struct grid *grid, enum symmetry symmetry);

void orbit_add_cells(struct orbit *orbit, const struct grid *grid, enum symmetry symmetry);
void orbit_add_walls(struct orbit *orbit, const struct grid *grid, enum symmetry symmetry);

static inline struct orbit cell_orbit(const struct grid *grid, enum symmetry symmetry, cell_t cell) {
    struct orbit orbit = {1, {cell}, {0}};
    if (UNLIKELY(symmetry)) orbit_add_cells(&orbit, grid, symmetry);
    return orbit;
}

static inline struct orbit wall_orbit(const struct grid *grid, enum symmetry symmetry, cell_t cell,
                                      unsigned port) {
    struct orbit orbit = {1, {cell}, {port}};
    if (UNLIKELY(symmetry)) orbit_add_walls(&orbit, grid, symmetry);
    return orbit;
}

/* The member that comes first in reading order. */
static inline cell_t first_of_orbit(const struct grid *grid, enum symmetry symmetry, cell_t cell) {
    struct orbit orbit = cell_orbit(grid, symmetry, cell);
    for (unsigned i = 1; i < orbit.size; i++) cell = MIN(cell, orbit.cells[i]);
    return cell;
}

#endif
