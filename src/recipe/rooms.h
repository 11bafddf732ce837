/* What the stages that make rooms share. */
#ifndef RECIPE_ROOMS_H
#define RECIPE_ROOMS_H

#include "grid/areas.h"
#include "grid/search.h"
#include "grid/stage.h"

/* Makes an area of the cells and opens every wall within it. */
bool room_add(struct build *build, struct area like, const cell_t *cells, uint32_t count);

/* Part of a level, by the centres of its cells: a rectangle, or the circle within a square. */
struct patch_of_floor {
    struct int_point middle, reach;
    bool is_round;
};

/* Leaves in the search the cells of the patch that can be reached from `origin` without leaving it. False if
 * it takes in a hole. */
bool room_flood(struct search *search, cell_t origin, const struct patch_of_floor *patch);

#endif
