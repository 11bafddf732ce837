/* A grid's walls in random order: each gets a weight, and they are listed from the lightest up. */
#ifndef GENERATE_WALL_ORDER_H
#define GENERATE_WALL_ORDER_H

#include "generate/carver.h"
#include "grid/sets.h"

struct wall_list {
    wall_t *walls; /* a block of the context; NULL on failure */
    size_t count;
};

/* It may leave out a wall whose two sides would be joined already by its turn. */
struct wall_list order_all_walls(const struct carver *carver);
/* Only the walls that part two sets. */
struct wall_list order_walls_between(const struct carver *carver, set_link *sets);

#endif
