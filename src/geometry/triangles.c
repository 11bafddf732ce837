/* Tiles an area of an overlay with triangles, in one sweep.
 *
 * Between two borders that the sweep line meets lies a strip. Behind the line, what is not yet tiled of it is
 * bounded by a chain of vertices, from the strip's north border to its south one:
 *
 *     a------------:     Each new vertex joins one end of the chain, and cuts off all the corners that it can
 *      \           :     see from there. One that lies within the strip parts the chain in two at its newest
 *       b          :     vertex. Where two strips become one, their chains are joined.
 *        \__c------:
 */
#include "geometry/sweep.h"

enum { NORTH, SOUTH };

struct node {
    struct vertex at;
    uint32_t next[2]; /* toward each end of the chain */
};

struct chain {
    uint32_t end[2], newest;
};

struct tiler {
    struct node *nodes;
    uint32_t node_count;
    triangle_fn *take;
    void *user;
};

static uint32_t new_node(struct tiler *tiler, struct vertex at) {
    tiler->nodes[tiler->node_count] = (struct node){.at = at};
    return tiler->node_count++;
}

static void join(struct tiler *tiler, uint32_t inner, uint32_t outer, unsigned side) {
    tiler->nodes[inner].next[side] = outer;
    tiler->nodes[outer].next[!side] = inner;
}

static void extend(struct tiler *tiler, struct chain *chain, unsigned side, struct vertex at) {
    uint32_t last = chain->end[side];
    for (; last != chain->end[!side]; last = tiler->nodes[last].next[!side]) {
        struct vertex near = tiler->nodes[last].at, far = tiler->nodes[tiler->nodes[last].next[!side]].at;
        struct vertex north = side == NORTH ? near : far, south = side == NORTH ? far : near;
        if (vertex_turn(south, north, at) <= 0) break;
        tiler->take(tiler->user, south, north, at);
    }
    chain->newest = chain->end[side] = new_node(tiler, at);
    join(tiler, last, chain->newest, side);
}

/* Leaves the north part in `chain`, and returns the south part. */
static struct chain split(struct tiler *tiler, struct chain *chain) {
    uint32_t newest = chain->newest, copy = new_node(tiler, tiler->nodes[newest].at);
    bool is_last = newest == chain->end[SOUTH];
    struct chain south = {{copy, is_last ? copy : chain->end[SOUTH]}, copy};
    if (!is_last) join(tiler, copy, tiler->nodes[newest].next[SOUTH], SOUTH);
    chain->end[SOUTH] = newest;
    return south;
}

/* Both chains have just been extended to the same vertex. */
static void merge(struct tiler *tiler, struct chain *north, struct chain south) {
    join(tiler, north->end[SOUTH], tiler->nodes[south.end[NORTH]].next[SOUTH], SOUTH);
    north->end[SOUTH] = south.end[SOUTH];
}

/* `chains` has the strip to the south of each border. Every other strip is within the area. */
static void pass_vertex(struct tiler *tiler, const struct sweep *sweep, struct chain *chains) {
    const uint32_t *ending = sweep->met + sweep->place;
    struct chain *north = sweep->place % 2 ? &chains[ending[-1]] : NULL, south = {{0, 0}, 0};
    bool has_south = (sweep->place + sweep->ending) % 2;
    if (has_south) south = north && !sweep->ending ? split(tiler, north) : chains[ending[sweep->ending - 1]];
    if (north) extend(tiler, north, SOUTH, sweep->at);
    if (has_south) extend(tiler, &south, NORTH, sweep->at);
    for (size_t i = sweep->place % 2; i + 1 < sweep->ending; i += 2)
        extend(tiler, &chains[ending[i]], SOUTH, sweep->at);
    for (size_t i = sweep->place % 2; i + 1 < sweep->beginning; i += 2) {
        uint32_t tip = new_node(tiler, sweep->at);
        chains[sweep->first + i] = (struct chain){{tip, tip}, tip};
    }
    if (has_south && sweep->beginning)
        chains[sweep->first + sweep->beginning - 1] = south;
    else if (has_south && north)
        merge(tiler, north, south);
}

bool overlay_triangles(const struct overlay *overlay, unsigned lowest, unsigned highest, triangle_fn *take,
                       void *user) {
    maze_context *context = overlay->context;
    struct border *borders = context_alloc(context, overlay->count, sizeof *borders);
    if (!borders) return false;
    size_t count = 0;
    for (size_t i = 0; i < overlay->count; i++) {
        struct border border = overlay->borders[i];
        if ((border.left >= lowest && border.left <= highest) !=
            (border.right >= lowest && border.right <= highest))
            borders[count++] = border;
    }
    /* A vertex makes at most three nodes for every two borders that it has. */
    struct tiler tiler = {context_alloc(context, 3 * count, sizeof *tiler.nodes), 0, take, user};
    struct chain *chains = context_alloc(context, count, sizeof *chains);
    struct sweep sweep;
    if (!tiler.nodes || !chains || !sweep_init(&sweep, context, borders, count)) return false;
    while (sweep_next(&sweep)) pass_vertex(&tiler, &sweep, chains);
    context_release(context, chains);
    context_release(context, tiler.nodes);
    context_release(context, borders);
    return sweep_finish(&sweep);
}
