/* Regions: the groups of cells that touch, walls aside. Each gets a tree of its own. */
#ifndef GRID_REGIONS_H
#define GRID_REGIONS_H

#include "grid/grid.h"

struct region {
    cell_t first, last; /* in reading order */
    cell_t inner;       /* the first from the middle of the grid on, or else the last */
    uint32_t size;
};

struct regions {
    struct region *list; /* in the order of their first cells; the caller releases it */
    uint32_t count;
    uint32_t largest; /* the first of equals */
};

bool regions_find(struct regions *regions, const struct grid *grid);

#endif
