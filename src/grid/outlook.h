/* What is known of a maze before it is made or changed, for working out costs. */
#ifndef GRID_OUTLOOK_H
#define GRID_OUTLOOK_H

#include "base/cost.h"
#include "grid/grid.h"

struct outlook {
    struct grid_size size;
    double cells;       /* holes included */
    double least_cells; /* that are certain not to be holes */
    double least_exits; /* from all cells together; a two-way passage is two */
    bool is_whole;      /* certain to be one region with no holes */
    bool is_tree;       /* certain to have no loops and no one-way passages */
};

/* Of a perfect maze on a grid that grid_measure has passed. */
struct outlook outlook_of_size(const struct grid_size *size, uint32_t cells, bool masked);
struct outlook outlook_of_grid(const struct grid *grid);

uint32_t outlook_longest_side(const struct outlook *outlook);
/* The digits in a cell's coordinates, beyond one each: a little under their mean. */
double outlook_extra_digits(const struct outlook *outlook);
/* The memory of the grid itself. */
void grid_cost(const struct outlook *outlook, struct cost *cost);

#endif
