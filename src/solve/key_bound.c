/* In a tree the tour is known exactly: a round trip takes each passage that it needs twice, and ending at the
 * finish saves the way back from there.
 *
 * Elsewhere this is Held and Karp's bound. A tour is a spanning tree of its stops, so a minimum one is no
 * longer. A toll at each stop, paid by every edge there, adds the same to every tour but changes which tree
 * is least. Raising the tolls where the tree forks, and lowering them at its tips, makes it more like
 * a tour. */
#include "solve/key_bound.h"

#include <string.h>

/* Tolls are in parts of a move. Any tolls give a true bound, so each state only touches up the last one's. */
enum { PARTS = 64, FIRST_ROUNDS = 200, LATER_ROUNDS = 3 };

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
    bound->links = context_alloc(context, count, sizeof *bound->links);
    bound->tolls = context_zalloc(context, count, sizeof *bound->tolls);
    return bound->between && bound->order && bound->left && bound->links && bound->tolls &&
           measure(bound, graph, held) && order_stops(bound);
}

void key_bound_release(struct key_bound *bound) {
    const void *blocks[] = {bound->to_finish, bound->stops, bound->between, bound->order,
                            bound->left,      bound->links, bound->tolls};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) context_release(bound->graph->grid.context, blocks[i]);
}

static uint64_t round_trip(const struct key_bound *bound, uint32_t count) {
    uint64_t moves = 0;
    uint32_t last = 0;
    for (uint32_t i = 0; i < count; last = bound->left[i++]) moves += *between(bound, last, bound->left[i]);
    return moves + *between(bound, last, 0);
}

/* Prim's algorithm, from the finish, with the tolls. Counts each stop's edges. */
static int64_t spanning_tree(struct key_bound *bound, uint32_t count) {
    uint32_t *left = bound->left;
    struct key_link *links = bound->links;
    int64_t parts = 0;
    links[0].edges = 0;
    for (uint32_t i = 0; i < count; i++) links[left[i]] = (struct key_link){.parts = INT64_MAX};
    for (uint32_t joined = 0; count > 0 && context_work(bound->graph->grid.context, count);) {
        uint32_t best = 0;
        for (uint32_t i = 0; i < count; i++) {
            int64_t offered = (int64_t)*between(bound, joined, left[i]) * PARTS + bound->tolls[joined] +
                              bound->tolls[left[i]];
            if (offered < links[left[i]].parts) links[left[i]] = (struct key_link){offered, joined, 1};
            if (links[left[i]].parts < links[left[best]].parts) best = i;
        }
        joined = left[best];
        parts += links[joined].parts;
        links[links[joined].to].edges++;
        left[best] = left[--count];
        left[count] = joined;
    }
    return parts;
}

/* Moves the tolls toward two edges at every key, and one at the finish. The player adds one to the stop that
 * is cheapest to reach, as the last spread found. */
static void adjust_tolls(struct key_bound *bound, uint32_t count, int64_t step) {
    uint32_t first = 0;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t stop = bound->left[i];
        int64_t parts = (int64_t)bound->graph->nodes[bound->stops[stop]].moves * PARTS + bound->tolls[stop];
        if (parts < least) first = stop;
        least = MIN(least, parts);
        bound->tolls[stop] += step * (bound->links[stop].edges - 2);
    }
    bound->tolls[first] += step;
    bound->tolls[0] += step * (bound->links[0].edges - 1);
}

/* The least tree less the tolls that a tour pays, but for its first stop's. */
static int64_t tolled_tour(struct key_bound *bound, uint32_t count) {
    int64_t parts = spanning_tree(bound, count);
    uint32_t rounds = bound->has_tolls ? LATER_ROUNDS : MIN(FIRST_ROUNDS, 10 * count);
    int64_t step = bound->has_tolls ? PARTS / 4 : parts / (count + 1) / 4;
    for (; rounds > 0; rounds--, step -= step / 32) {
        adjust_tolls(bound, count, step);
        parts = spanning_tree(bound, count);
    }
    bound->has_tolls = true;
    for (uint32_t i = 0; i < count; i++) parts -= 2 * bound->tolls[bound->left[i]];
    return parts - bound->tolls[0];
}

void key_bound_prepare(struct key_bound *bound, const keyring *held) {
    uint32_t count = 0;
    for (uint32_t i = 1; i < bound->stop_count; i++)
        if (!keyring_has(held, bound->graph->nodes[bound->stops[bound->order[i]]].key))
            bound->left[count++] = bound->order[i];
    context_work(bound->graph->grid.context, bound->stop_count);
    bound->left_count = count;
    bound->tour =
        key_graph_is_tree(bound->graph) ? (int64_t)round_trip(bound, count) : tolled_tour(bound, count);
}

/* From a key that is no stop, the tour may begin at any. */
static int64_t first_toll(const struct key_bound *bound, uint32_t node) {
    int64_t least = bound->tolls[0];
    for (const uint32_t *stop = bound->left; stop < bound->left + bound->left_count; stop++) {
        if (bound->stops[*stop] == node) return bound->tolls[*stop];
        least = MIN(least, bound->tolls[*stop]);
    }
    return least;
}

uint64_t key_bound_from(const struct key_bound *bound, uint32_t node) {
    if (node == bound->graph->finish) return 0;
    int64_t direct = bound->to_finish[node];
    int64_t tour = key_graph_is_tree(bound->graph)
                       ? bound->tour - direct
                       : (bound->tour + first_toll(bound, node) + PARTS - 1) / PARTS;
    return (uint64_t)MAX(tour, direct);
}
