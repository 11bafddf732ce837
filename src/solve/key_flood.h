/* All that a player can reach, growing as doors open, in time linear in the graph.
 *
 * It supposes that they can always go back. Where they cannot it reaches too much, so what it misses is
 * certainly out of reach. */
#ifndef SOLVE_KEY_FLOOD_H
#define SOLVE_KEY_FLOOD_H

#include "solve/key_graph.h"

enum node_state { NODE_DRY, NODE_SHUT /* a door that the flood has come up to */, NODE_REACHED };

struct key_flood {
    const struct key_graph *graph;
    keyring *held;
    uint8_t *state; /* per node */
    uint32_t *stack, stack_count;
    uint32_t *keys, key_count; /* the nodes reached whose key was not held then, in order */
};

bool key_flood_init(struct key_flood *flood, const struct key_graph *graph);
void key_flood_release(struct key_flood *flood);
/* Starts afresh, and spreads up to the doors whose keys are not held. It picks up no key. */
bool key_flood_begin(struct key_flood *flood, uint32_t from, const keyring *held);
/* Opens a lock's doors, and spreads on. */
bool key_flood_unlock(struct key_flood *flood, uint32_t lock);
/* Starts afresh, and uses every key that it finds but those of one lock, which may be NO_LOCK. */
bool key_flood_all(struct key_flood *flood, uint32_t from, const keyring *held, uint32_t withheld);

static inline bool key_flood_has_finished(const struct key_flood *flood) {
    return flood->graph->finish != NO_NODE && flood->state[flood->graph->finish] == NODE_REACHED;
}

#endif
