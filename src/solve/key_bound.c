/* In a tree the tour is known exactly: a round trip takes each passage that it needs twice, and ending at the
 * finish saves the way back from there. Elsewhere a minimum spanning tree of the stops is no longer than it.
 */
#include "solve/key_bound.h"

#include <string.h>

static uint32_t *between(const struct key_bound *bound, uint32_t from, uint32_t to) {
    return &bound->between[(size_t)from * bound->stop_count + to];
}

/* A key is needed if it is its lock's only one, and the finish is out of reach without it. */
static bool find_stops(struct key_bound *bound, struct key_flood *flood, uint32_t from, const keyring *held) {
    const struct key_graph *graph = bound->graph;
    bound->stops[bound->stop_count++] = graph->finish;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        uint32_t lock = graph->nodes[node].key;
        if (!keyring_lacks(held, lock) || graph->locks->all[lock].key_count > 1) continue;
        if (!key_flood_all(flood, from, held, lock)) return false;
        if (!key_flood_has_finished(flood)) bound->stops[bound->stop_count++] = node;
    }
    return true;
}

static bool measure(struct key_bound *bound, struct key_graph *graph, const keyring *held) {
    for (uint32_t node = 0; node < graph->node_count; node++) {
        if (!keyring_lacks(held, graph->nodes[node].key)) continue;
        if (!key_graph_spread(graph, node, NULL, graph->finish)) return false;
        bound->to_finish[node] = graph->nodes[graph->finish].moves;
    }
    for (uint32_t a = 0; a < bound->stop_count; a++) {
        if (!key_graph_spread(graph, bound->stops[a], NULL, NO_NODE)) return false;
        for (uint32_t b = 0; b < bound->stop_count; b++) {
            *between(bound, a, b) = graph->nodes[bound->stops[b]].moves;
            if (b < a)
                *between(bound, a, b) = *between(bound, b, a) =
                    MIN(*between(bound, a, b), *between(bound, b, a));
        }
    }
    return true;
}

/* Puts each stop where it adds least. In a tree that is a shortest round trip, and still is with any of the
 * stops left out. */
static bool order_stops(struct key_bound *bound) {
    uint32_t *order = bound->order;
    order[0] = 0;
    for (uint32_t stop = 1; stop < bound->stop_count; stop++) {
        int64_t least = INT64_MAX;
        uint32_t place = stop;
        for (uint32_t i = 1; i <= stop; i++) {
            uint32_t a = order[i - 1], b = order[i % stop];
            int64_t added =
                (int64_t)*between(bound, stop, a) + *between(bound, stop, b) - *between(bound, a, b);
            if (added >= least) continue;
            least = added;
            place = i;
        }
        memmove(order + place + 1, order + place, (stop - place) * sizeof *order);
        order[place] = stop;
        if (!context_work(bound->graph->grid.context, stop)) return false;
    }
    return true;
}

bool key_bound_init(struct key_bound *bound, struct key_graph *graph, struct key_flood *flood, uint32_t from,
                    const keyring *held) {
    maze_context *context = graph->grid.context;
    *bound = (struct key_bound){
        .graph = graph,
        .to_finish = context_zalloc(context, graph->node_count, sizeof *bound->to_finish),
        .stops = context_alloc(context, graph->node_count + 1, sizeof *bound->stops),
    };
    if (!bound->to_finish || !bound->stops || !find_stops(bound, flood, from, held)) return false;
    size_t count = bound->stop_count;
    bound->between = context_alloc(context, count, count * sizeof *bound->between);
    bound->order = context_alloc(context, count, sizeof *bound->order);
    bound->left = context_alloc(context, count, sizeof *bound->left);
    bound->nearest = context_alloc(context, count, sizeof *bound->nearest);
    return bound->between && bound->order && bound->left && bound->nearest && measure(bound, graph, held) &&
           order_stops(bound);
}

void key_bound_release(struct key_bound *bound) {
    const void *blocks[] = {bound->to_finish, bound->stops, bound->between,
                            bound->order,     bound->left,  bound->nearest};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) context_release(bound->graph->grid.context, blocks[i]);
}

static uint64_t round_trip(const struct key_bound *bound, uint32_t count) {
    uint64_t moves = 0;
    uint32_t last = 0;
    for (uint32_t i = 0; i < count; last = bound->left[i++]) moves += *between(bound, last, bound->left[i]);
    return moves + *between(bound, last, 0);
}

/* Prim's algorithm, from the finish. */
static uint64_t spanning_tree(struct key_bound *bound, uint32_t count) {
    uint32_t *left = bound->left, *nearest = bound->nearest;
    uint64_t moves = 0;
    memset(nearest, 0xFF, count * sizeof *nearest);
    for (uint32_t joined = 0; count > 0 && context_work(bound->graph->grid.context, count);) {
        uint32_t best = 0;
        for (uint32_t i = 0; i < count; i++) {
            nearest[i] = MIN(nearest[i], *between(bound, joined, left[i]));
            if (nearest[i] < nearest[best]) best = i;
        }
        moves += nearest[best];
        joined = left[best];
        left[best] = left[--count];
        nearest[best] = nearest[count];
    }
    return moves;
}

uint64_t key_bound_tour(struct key_bound *bound, const keyring *held) {
    uint32_t count = 0;
    for (uint32_t i = 1; i < bound->stop_count; i++)
        if (!keyring_has(held, bound->graph->nodes[bound->stops[bound->order[i]]].key))
            bound->left[count++] = bound->order[i];
    context_work(bound->graph->grid.context, bound->stop_count);
    return key_graph_is_tree(bound->graph) ? round_trip(bound, count) : spanning_tree(bound, count);
}

uint64_t key_bound_from(const struct key_bound *bound, uint64_t tour, uint32_t node) {
    if (node == bound->graph->finish) return 0;
    uint64_t direct = bound->to_finish[node];
    if (key_graph_is_tree(bound->graph)) tour -= MIN(tour, direct);
    return MAX(tour, direct);
}
