/* The best order in which to fetch the keys, where there is a choice. */
#ifndef SOLVE_KEY_ORDER_H
#define SOLVE_KEY_ORDER_H

#include "solve/key_flood.h"

struct key_order {
    uint32_t *nodes; /* `from`, the keys in turn, and the finish; the caller releases it */
    size_t count;    /* 0 for no way */
};

/* For a player who is at `from` with `held`. The flood is scratch. */
bool key_order_find(struct key_graph *graph, struct key_flood *flood, uint32_t from, const keyring *held,
                    struct key_order *order);

#endif
