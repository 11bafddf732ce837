/* Making passages cross. Crossings are never side by side, so each reads clearly in a picture. */
#ifndef GENERATE_WEAVE_H
#define GENERATE_WEAVE_H

#include "generate/step.h"
#include "grid/sets.h"

/* For an algorithm that walks: with the chance `weave`, digs from the cell under a straight corridor to an
 * unvisited cell. Gives that cell, or NO_CELL if it did not dig. */
cell_t weave_dig(struct carver *carver, cell_t cell);

/* For Kruskal, on a closed grid: builds the listed crossings, then scatters more. */
bool weave_place_crossings(struct carver *carver, set_link *sets);

/* Remakes a carved grid so that it has the crossings of `model`, keeping what it can of its own passages. */
bool weave_copy_crossings(struct carver *carver, const struct grid *model);

#endif
