/* Which walls of a finished maze may be opened: none that would lead round a door, into a sealed room or onto
 * a crossing, and with a symmetry none whose images would. */
#ifndef CHANGE_OPENING_H
#define CHANGE_OPENING_H

#include "grid/areas.h"
#include "grid/sets.h"
#include "grid/stage.h"
#include "grid/symmetry.h"

struct opener {
    maze_t *maze;
    enum symmetry symmetry;
    set_link *zones; /* the parts that the doors cut the maze into; NULL if it has no doors */
};

bool opener_init(struct opener *opener, const struct build *build);
/* False if the context has failed. */
bool opener_finish(struct opener *opener);

static inline bool opener_in_one_zone(const struct opener *opener, cell_t a, cell_t b) {
    return !opener->zones || sets_find(opener->zones, a) == sets_find(opener->zones, b);
}

static inline bool opener_allows(const struct opener *opener, cell_t cell, unsigned port) {
    const struct grid *grid = &opener->maze->grid;
    cell_t other = grid_neighbour(grid, cell, port);
    if ((grid->open[cell] | grid->open[other]) & CELL_CROSSING || wall_is_sealed(opener->maze, cell, other))
        return false;
    if (!opener->zones) return true;
    struct orbit walls = wall_orbit(grid, opener->symmetry, cell, port);
    for (unsigned i = 0; i < walls.size; i++)
        if (!opener_in_one_zone(opener, walls.cells[i], grid_neighbour(grid, walls.cells[i], walls.ports[i])))
            return false;
    return true;
}

/* Opens a closed wall and its images. */
static inline void opener_open(const struct opener *opener, cell_t cell, unsigned port) {
    struct grid *grid = &opener->maze->grid;
    struct orbit walls = wall_orbit(grid, opener->symmetry, cell, port);
    for (unsigned i = 0; i < walls.size; i++)
        trace_step(opener->maze->trace, walls.cells[i], grid_link(grid, walls.cells[i], walls.ports[i]));
}

#endif
