#include "solve/key_flood.h"

#include <string.h>

bool key_flood_init(struct key_flood *flood, const struct key_graph *graph) {
    maze_context *context = graph->grid.context;
    *flood = (struct key_flood){
        .graph = graph,
        .held = context_alloc(context, graph->locks->ring_words, sizeof *flood->held),
        .state = context_alloc(context, graph->node_count, sizeof *flood->state),
        .stack = context_alloc(context, graph->node_count, sizeof *flood->stack),
        .keys = context_alloc(context, graph->node_count, sizeof *flood->keys),
    };
    return flood->held && flood->state && flood->stack && flood->keys;
}

void key_flood_release(struct key_flood *flood) {
    maze_context *context = flood->graph->grid.context;
    context_release(context, flood->held);
    context_release(context, flood->state);
    context_release(context, flood->stack);
    context_release(context, flood->keys);
}

static void reach(struct key_flood *flood, uint32_t node) {
    flood->state[node] = NODE_REACHED;
    flood->stack[flood->stack_count++] = node;
    if (keyring_lacks(flood->held, flood->graph->nodes[node].key)) flood->keys[flood->key_count++] = node;
}

static bool spread(struct key_flood *flood) {
    const struct key_graph *graph = flood->graph;
    while (flood->stack_count > 0) {
        const struct key_node *node = &graph->nodes[flood->stack[--flood->stack_count]];
        for (size_t i = node->first_edge; i < node->end_edge; i++) {
            uint32_t to = graph->edges[i].to;
            if (flood->state[to] != NODE_DRY) continue;
            if (keyring_lacks(flood->held, graph->nodes[to].door))
                flood->state[to] = NODE_SHUT;
            else
                reach(flood, to);
        }
        if (!context_work(graph->grid.context, 1 + node->end_edge - node->first_edge)) return false;
    }
    return true;
}

bool key_flood_begin(struct key_flood *flood, uint32_t from, const keyring *held) {
    memcpy(flood->held, held, flood->graph->locks->ring_words * sizeof *held);
    memset(flood->state, NODE_DRY, flood->graph->node_count);
    flood->stack_count = flood->key_count = 0;
    reach(flood, from);
    return context_work(flood->graph->grid.context, flood->graph->node_count / 16) && spread(flood);
}

bool key_flood_unlock(struct key_flood *flood, uint32_t lock) {
    if (keyring_has(flood->held, lock)) return true;
    keyring_add(flood->held, lock);
    const struct lock *parts = &flood->graph->locks->all[lock];
    for (uint32_t i = 0; i < parts->door_count; i++) {
        uint32_t door = key_graph_node(flood->graph, parts->doors[i]);
        if (door != NO_NODE && flood->state[door] == NODE_SHUT) reach(flood, door);
    }
    return context_work(flood->graph->grid.context, parts->door_count) && spread(flood);
}

bool key_flood_all(struct key_flood *flood, uint32_t from, const keyring *held, uint32_t withheld) {
    if (!key_flood_begin(flood, from, held)) return false;
    for (uint32_t i = 0; i < flood->key_count; i++) {
        uint32_t lock = flood->graph->nodes[flood->keys[i]].key;
        if (lock != withheld && !key_flood_unlock(flood, lock)) return false;
    }
    return true;
}
