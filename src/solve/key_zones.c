#include "solve/key_zones.h"

struct survey {
    const struct key_graph *graph;
    uint32_t *zones;  /* ANY_ZONE until a node is reached */
    uint32_t *places; /* per node: how far along the route it is, or 0 if it is off it */
    uint32_t *stack;
    uint32_t furthest; /* the last place that anything reached so far touches */
};

/* Gives the zone to all that can be reached from a node without crossing the route. */
static void flood_sides(struct survey *survey, uint32_t origin, uint32_t zone) {
    const struct key_graph *graph = survey->graph;
    survey->stack[0] = origin;
    for (uint32_t count = 1; count > 0;) {
        const struct key_node *node = &graph->nodes[survey->stack[--count]];
        for (size_t i = node->first_edge; i < node->end_edge; i++) {
            uint32_t to = graph->edges[i].to;
            survey->furthest = MAX(survey->furthest, survey->places[to]);
            if (survey->places[to] || survey->zones[to] != ANY_ZONE) continue;
            survey->zones[to] = zone;
            survey->stack[count++] = to;
        }
    }
}

/* Goes along a shortest route. A node on it is a bottleneck if nothing before it touches one beyond it. */
uint32_t *key_zones_find(struct key_graph *graph, uint32_t from) {
    maze_context *context = graph->grid.context;
    uint32_t *zones = context_zalloc(context, graph->node_count, sizeof *zones);
    if (graph->grid.directed) return zones;
    struct survey survey = {graph, zones, context_zalloc(context, graph->node_count, sizeof *survey.places),
                            context_alloc(context, graph->node_count, sizeof *survey.stack), 0};
    /* A search from the finish leaves each node's `previous` pointing toward it. */
    if (context_failed(context) || !key_graph_spread(graph, graph->finish, NULL, from)) return NULL;
    for (uint32_t node = 0; node < graph->node_count; node++) zones[node] = ANY_ZONE;
    for (uint32_t node = from, place = 1; node != NO_NODE; node = graph->nodes[node].previous)
        survey.places[node] = place++;
    for (uint32_t node = from, zone = 0; node != NO_NODE; node = graph->nodes[node].previous) {
        zones[node] = zone;
        zone += survey.furthest <= survey.places[node];
        flood_sides(&survey, node, zone);
    }
    context_release(context, survey.places);
    context_release(context, survey.stack);
    return zones;
}

uint32_t key_zones_limit(const struct key_graph *graph, const uint32_t *zones, const uint32_t *needed,
                         uint32_t needed_count, uint32_t node, const keyring *held) {
    uint32_t limit = ANY_ZONE;
    for (uint32_t i = 0; i < needed_count; i++)
        if (keyring_lacks(held, graph->nodes[needed[i]].key)) limit = MIN(limit, zones[needed[i]]);
    for (uint32_t other = 0; other < graph->node_count; other++)
        if (zones[other] <= limit && keyring_lacks(held, graph->nodes[other].door)) return ANY_ZONE;
    context_work(graph->grid.context, graph->node_count);
    return zones[node] <= limit ? limit : ANY_ZONE;
}
