/* The zones of a level: the parts between the bottlenecks that every way to the finish passes through.
 *
 * A trip back into an earlier zone could as well have been made before leaving it, provided that no door
 * there was still shut. So a zone's keys can be fetched first, and the orders that mix zones need
 * no trying. */
#ifndef SOLVE_KEY_ZONES_H
#define SOLVE_KEY_ZONES_H

#include "solve/key_graph.h"

#define ANY_ZONE UINT32_MAX

/* The zone of each node, from 0 at `from`. A bottleneck is in the zone that it ends. With one-way passages
 * there is only one zone. The caller releases it. */
uint32_t *key_zones_find(struct key_graph *graph, uint32_t from);

/* The last zone that a player at `node` need enter next, given the nodes of the keys that are needed; or
 * ANY_ZONE. */
uint32_t key_zones_limit(const struct key_graph *graph, const uint32_t *zones, const uint32_t *needed,
                         uint32_t needed_count, uint32_t node, const keyring *held);

#endif
