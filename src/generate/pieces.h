/* Joining the pieces of a maze that has rooms or a symmetry, with as few loops as can be. */
#ifndef GENERATE_PIECES_H
#define GENERATE_PIECES_H

#include "generate/carver.h"
#include "grid/sets.h"
#include "grid/symmetry.h"

/* The sets of cells that passages join. The caller releases it. */
set_link *pieces_of_grid(const struct grid *grid);

/* Opens the walls if that joins some pieces, and makes no more than `most_loops` loops. */
bool pieces_join_at(struct grid *grid, struct trace *trace, set_link *pieces, const struct orbit *walls,
                    unsigned most_loops);

/* Makes one piece of each region. Fails if a sealed room is in the way. */
bool pieces_join(struct carver *carver, set_link *pieces);

/* A byte for each position, set in the part of the grid whose images make the rest. It leaves out the cells
 * that lie on a mirror or at the middle of a turn. The caller releases it. */
uint8_t *symmetry_choose_part(struct carver *carver);

#endif
