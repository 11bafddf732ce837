/* Opening only those walls that join two sets, so that no loop can form. */
#ifndef GENERATE_JOINING_H
#define GENERATE_JOINING_H

#include "generate/step.h"
#include "grid/sets.h"

/* False, with nothing done, if the two cells are connected already. */
static inline bool join_if_apart(struct carver *carver, set_link *sets, cell_t cell, unsigned port) {
    if (!sets_join(sets, cell, grid_neighbour(carver->grid, cell, port))) return false;
    carver_link(carver, cell, port);
    return true;
}

/* Tries every wall, in random order. */
bool join_all(struct carver *carver, set_link *sets);
/* The same, and quicker where few walls are left that part two sets. */
bool join_the_rest(struct carver *carver, set_link *sets);

#endif
