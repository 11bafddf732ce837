/* A* over states, each a key just picked up and the set then held. A step is a shortest way to one more key,
 * or to the finish.
 *
 * The problem holds the travelling salesman's, so the states can be exponentially many. The context's
 * deadline and budget then end the search; it never settles for a longer way. */
#include "solve/key_order.h"

#include "base/random.h"
#include "solve/key_bound.h"
#include "solve/key_zones.h"

#include <string.h>

#define NO_STATE UINT32_MAX

struct state {
    uint64_t moves;
    uint32_t node, previous;
    bool expanded; /* since `moves` last fell */
    keyring held[];
};

struct states {
    struct key_graph *graph;
    struct key_bound bound;
    uint32_t *zones;
    char *all;
    size_t count, capacity, ring_size;
    uint32_t *table; /* open addressing; its size is a power of 2 */
    size_t table_size;
    struct heap open;
};

static struct state *state_at(const struct states *states, size_t index) {
    return (void *)(states->all + index * (sizeof(struct state) + states->ring_size));
}

/* The slot that holds a state like this one, or else the empty one where it belongs. */
static uint32_t *slot_of(const struct states *states, const struct state *state) {
    uint64_t hash = random_mix(state->node);
    for (size_t i = 0; i < states->ring_size / sizeof(keyring); i++) hash = random_mix(hash ^ state->held[i]);
    for (;; hash++) {
        uint32_t *slot = &states->table[hash & (states->table_size - 1)];
        if (*slot == NO_STATE) return slot;
        const struct state *other = state_at(states, *slot);
        if (other->node == state->node && memcmp(other->held, state->held, states->ring_size) == 0)
            return slot;
    }
}

/* Makes room for one more state, and keeps the table at most half full. */
static bool make_room(struct states *states) {
    maze_context *context = states->graph->grid.context;
    if (states->count == NO_STATE) return context_out_of_memory(context);
    char *all = context_grow(context, states->all, states->count, &states->capacity,
                             sizeof(struct state) + states->ring_size);
    if (!all) return false;
    states->all = all;
    if (2 * states->count < states->table_size) return true;
    context_release(context, states->table);
    states->table_size = MAX(2 * states->table_size, 64);
    states->table = context_alloc(context, states->table_size, sizeof *states->table);
    if (!states->table) return false;
    memset(states->table, 0xFF, states->table_size * sizeof *states->table);
    for (uint32_t i = 0; i < states->count; i++) {
        *slot_of(states, state_at(states, i)) = i;
        if (!context_work(context, states->ring_size)) return false;
    }
    return true;
}

/* Records an arrival, unless its state has been reached as quickly. Of equal totals, the one nearest its end
 * goes first, so that an exact bound leads straight to the finish. */
static bool offer(struct states *states, const struct state *arrival, const keyring *held, uint64_t left) {
    maze_context *context = states->graph->grid.context;
    if (!make_room(states) || !context_work(context, states->ring_size)) return false;
    struct state *state = state_at(states, states->count);
    *state = *arrival;
    memcpy(state->held, held, states->ring_size);
    uint32_t key = states->graph->nodes[state->node].key;
    if (key != NO_LOCK) keyring_add(state->held, key);

    uint32_t *slot = slot_of(states, state);
    if (*slot == NO_STATE)
        *slot = (uint32_t)states->count++;
    else if (arrival->moves < state_at(states, *slot)->moves)
        *state_at(states, *slot) = *arrival;
    else
        return true;
    struct heap_entry entry = {arrival->moves + left, (uint32_t)MIN(left, UINT32_MAX), *slot};
    return heap_push(context, &states->open, entry);
}

/* `held` is scratch for the state's keys, since an offer may move the states. */
static bool expand(struct states *states, uint32_t index, keyring *held) {
    struct key_graph *graph = states->graph;
    struct state *state = state_at(states, index);
    uint64_t moves = state->moves;
    state->expanded = true;
    memcpy(held, state->held, states->ring_size);
    if (!key_graph_spread(graph, state->node, held, graph->finish)) return false;
    key_bound_prepare(&states->bound, held);
    uint32_t to_finish = graph->nodes[graph->finish].moves;
    uint32_t last_zone = key_zones_limit(graph, states->zones, states->bound.stops + 1,
                                         states->bound.stop_count - 1, state->node, held);
    for (uint32_t i = 0; i < graph->touched_count; i++) {
        uint32_t to = graph->touched[i];
        const struct key_node *node = &graph->nodes[to];
        if (states->zones[to] > last_zone) continue;
        if (to != graph->finish && (!keyring_lacks(held, node->key) || node->moves >= to_finish)) continue;
        struct state arrival = {.moves = moves + node->moves, .node = to, .previous = index};
        if (!offer(states, &arrival, held, key_bound_from(&states->bound, to))) return false;
    }
    return !context_failed(graph->grid.context);
}

static bool list_nodes(const struct states *states, uint32_t last, struct key_order *order) {
    for (uint32_t i = last; i != NO_STATE; i = state_at(states, i)->previous) order->count++;
    order->nodes = context_alloc(states->graph->grid.context, order->count, sizeof *order->nodes);
    for (size_t place = order->count; order->nodes && place-- > 0; last = state_at(states, last)->previous)
        order->nodes[place] = state_at(states, last)->node;
    return order->nodes;
}

/* The context's own advice is about the maze's size, which is not the trouble here. */
static bool explain_limit(maze_context *context) {
    maze_status status = context->error.status;
    if (status != MAZE_TIMED_OUT && status != MAZE_OVER_LIMIT) return false;
    maze_context_clear_error(context);
    return context_fail(context, status, "locks",
                        "These keys can be fetched in too many orders to find the best within the %s limit. "
                        "solver=tremaux finds a longer way, and locks=false ignores the doors.",
                        status == MAZE_TIMED_OUT ? "time" : "memory");
}

bool key_order_find(struct key_graph *graph, struct key_flood *flood, uint32_t from, const keyring *held,
                    struct key_order *order) {
    maze_context *context = graph->grid.context;
    struct states states = {.graph = graph, .ring_size = graph->locks->ring_words * sizeof *held};
    *order = (struct key_order){0};
    if (!key_flood_all(flood, from, held, NO_LOCK)) return false;
    if (!key_flood_has_finished(flood)) return true;
    states.zones = key_zones_find(graph, from);
    if (!states.zones || !key_bound_init(&states.bound, graph, flood, from, held) ||
        !offer(&states, &(struct state){.node = from, .previous = NO_STATE}, held, 0))
        return false;
    while (states.open.count > 0 && order->count == 0) {
        uint32_t next = heap_pop(&states.open).item;
        const struct state *state = state_at(&states, next);
        if (state->expanded) continue;
        if (!(state->node == graph->finish ? list_nodes(&states, next, order)
                                           : expand(&states, next, flood->held)))
            return explain_limit(context);
    }
    key_bound_release(&states.bound);
    context_release(context, states.zones);
    context_release(context, states.all);
    context_release(context, states.table);
    context_release(context, states.open.entries);
    return true;
}
