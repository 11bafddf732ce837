#include "solve/key_graph.h"

#include <string.h>

/* In `node_at`: a cell that will be a node once an edge leads to it. */
#define UNNUMBERED (NO_NODE - 1)

/* Many keys round one tangle of passages need an edge for each pair, unless its junctions are nodes too.
 * That pays while the junctions are few, as they always are in a tree. */
enum { MOST_JUNCTIONS_PER_NODE = 4 };

struct filling {
    struct key_graph *graph;
    const maze_t *maze;
    uint32_t *doors_left; /* per lock */
    uint32_t *spent;      /* a stack of the locks whose last door has gone, and whose keys may now follow */
    uint32_t spent_count;
};

static bool must_stay(const struct filling *filling, cell_t cell) {
    uint32_t key = locks_key_at(filling->graph->locks, cell);
    return cell == filling->maze->start || cell == filling->maze->finish ||
           (key != NO_LOCK && filling->doors_left[key] > 0);
}

static bool fill_from(struct filling *filling, cell_t cell) {
    struct grid *grid = &filling->graph->grid;
    while (context_work(grid->context, 1)) {
        if (!grid_is_dead_end(grid, cell) || must_stay(filling, cell)) return true;
        uint32_t door = locks_door_at(filling->graph->locks, cell);
        if (door != NO_LOCK && --filling->doors_left[door] == 0)
            filling->spent[filling->spent_count++] = door;
        cell = grid_unlink(grid, cell, port_first(grid_passages(grid, cell)));
    }
    return false;
}

static bool fill_dead_ends(struct filling *filling) {
    const struct locks *locks = filling->graph->locks;
    for (uint32_t i = 0; i < locks->count; i++) filling->doors_left[i] = locks->all[i].door_count;
    for (cell_t cell = 0; cell < filling->graph->grid.count; cell++)
        if (!fill_from(filling, cell)) return false;
    while (filling->spent_count > 0) {
        const struct lock *lock = &locks->all[filling->spent[--filling->spent_count]];
        for (uint32_t i = 0; i < lock->key_count; i++)
            if (!fill_from(filling, lock->keys[i])) return false;
    }
    return true;
}

static bool is_junction(const struct grid *grid, cell_t cell) {
    return port_total(grid_passages(grid, cell)) >= 3;
}

static bool choose_nodes(const struct filling *filling) {
    struct key_graph *graph = filling->graph;
    const struct grid *grid = &graph->grid;
    uint64_t nodes = 0, junctions = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        bool is_node = must_stay(filling, cell) || locks_door_at(graph->locks, cell) != NO_LOCK;
        graph->node_at[cell] = is_node ? UNNUMBERED : NO_NODE;
        nodes += is_node;
        junctions += is_junction(grid, cell);
        if (!context_work(grid->context, 1)) return false;
    }
    for (cell_t cell = 0; junctions <= MOST_JUNCTIONS_PER_NODE * nodes && cell < grid->count; cell++) {
        if (is_junction(grid, cell)) graph->node_at[cell] = UNNUMBERED;
        if (!context_work(grid->context, 1)) return false;
    }
    return true;
}

static bool add_node(const struct filling *filling, cell_t cell) {
    struct key_graph *graph = filling->graph;
    struct key_node *nodes = context_grow(graph->grid.context, graph->nodes, graph->node_count,
                                          &graph->node_capacity, sizeof *nodes);
    if (!nodes) return false;
    graph->nodes = nodes;
    graph->node_at[cell] = (uint32_t)graph->node_count;
    nodes[graph->node_count++] = (struct key_node){
        .cell = cell,
        .door = locks_door_at(graph->locks, cell),
        .key = must_stay(filling, cell) ? locks_key_at(graph->locks, cell) : NO_LOCK,
        .moves = UNREACHABLE,
    };
    return true;
}

/* A breadth-first search that goes no further than the next nodes, and ends at `goal`. */
static bool explore(struct key_graph *graph, cell_t origin, cell_t goal) {
    struct search *search = &graph->search;
    search_restart(search, origin);
    for (uint32_t next = 0; next < search->reached && search->order[next] != goal; next++) {
        cell_t cell = search->order[next];
        if (next == 0 || graph->node_at[cell] == NO_NODE)
            search_offer(search, cell, grid_exits(&graph->grid, cell));
        if (!context_work(graph->grid.context, 1)) return false;
    }
    return true;
}

static bool add_edges(const struct filling *filling, uint32_t from) {
    struct key_graph *graph = filling->graph;
    maze_context *context = graph->grid.context;
    if (!explore(graph, graph->nodes[from].cell, NO_CELL)) return false;
    graph->nodes[from].first_edge = graph->edge_count;
    for (uint32_t i = 1; i < graph->search.reached; i++) {
        cell_t cell = graph->search.order[i];
        if (graph->node_at[cell] == NO_NODE) continue;
        if (graph->node_at[cell] == UNNUMBERED && !add_node(filling, cell)) return false;
        struct key_edge edge = {graph->node_at[cell], search_depth(&graph->search, cell)};
        struct key_edge *edges =
            context_grow(context, graph->edges, graph->edge_count, &graph->edge_capacity, sizeof edge);
        if (!edges || !context_work(context, edge.moves)) return false;
        graph->edges = edges;
        edges[graph->edge_count++] = edge;
    }
    graph->nodes[from].end_edge = graph->edge_count;
    return true;
}

bool key_graph_init(struct key_graph *graph, const maze_t *maze, const struct locks *locks) {
    maze_context *context = maze_context_of(maze);
    *graph = (struct key_graph){.locks = locks, .grid = maze->grid};
    struct grid *grid = &graph->grid;
    struct filling filling = {
        .graph = graph,
        .maze = maze,
        .doors_left = context_alloc(context, locks->count, sizeof *filling.doors_left),
        .spent = context_alloc(context, locks->count, sizeof *filling.spent),
    };
    grid->open = context_alloc(context, grid->count, sizeof *grid->open);
    graph->node_at = context_alloc(context, grid->count, sizeof *graph->node_at);
    if (!filling.doors_left || !filling.spent || !grid->open || !graph->node_at) return false;
    memcpy(grid->open, maze->grid.open, grid->count * sizeof *grid->open);
    if (!fill_dead_ends(&filling) || !choose_nodes(&filling) || !search_init(&graph->search, grid) ||
        !add_node(&filling, maze->start))
        return false;
    for (uint32_t node = 0; node < graph->node_count; node++)
        if (!add_edges(&filling, node)) return false;
    context_release(context, filling.doors_left);
    context_release(context, filling.spent);
    graph->finish = key_graph_node(graph, maze->finish);
    graph->touched = context_alloc(context, graph->node_count, sizeof *graph->touched);
    return graph->touched;
}

void key_graph_release(struct key_graph *graph) {
    maze_context *context = graph->grid.context;
    search_release(&graph->search);
    context_release(context, graph->grid.open);
    context_release(context, graph->node_at);
    context_release(context, graph->nodes);
    context_release(context, graph->edges);
    context_release(context, graph->touched);
    context_release(context, graph->heap.entries);
}

static bool relax(struct key_graph *graph, uint32_t to, uint64_t moves, uint32_t previous) {
    struct key_node *node = &graph->nodes[to];
    if (moves >= node->moves) return true;
    if (node->moves == UNREACHABLE) graph->touched[graph->touched_count++] = to;
    node->moves = (uint32_t)moves;
    node->previous = previous;
    return heap_push(graph->grid.context, &graph->heap, (struct heap_entry){moves, to, to});
}

bool key_graph_spread(struct key_graph *graph, uint32_t from, const keyring *held, uint32_t goal) {
    while (graph->touched_count > 0) graph->nodes[graph->touched[--graph->touched_count]].moves = UNREACHABLE;
    graph->heap.count = 0;
    if (!relax(graph, from, 0, NO_NODE)) return false;
    while (graph->heap.count > 0) {
        struct heap_entry next = heap_pop(&graph->heap);
        const struct key_node *node = &graph->nodes[next.item];
        if (next.item == goal) break;
        if (next.cost > node->moves || (held && keyring_lacks(held, node->key))) continue;
        for (size_t i = node->first_edge; i < node->end_edge; i++) {
            struct key_edge edge = graph->edges[i];
            if (held && keyring_lacks(held, graph->nodes[edge.to].door)) continue;
            if (!relax(graph, edge.to, next.cost + edge.moves, next.item)) return false;
        }
        if (!context_work(graph->grid.context, 8 + node->end_edge - node->first_edge)) return false;
    }
    return true;
}

bool key_graph_trace(struct key_graph *graph, uint32_t to, struct path *path, size_t *capacity) {
    const struct key_node *node = &graph->nodes[to];
    size_t end = path->count + node->moves;
    cell_t *cells = end > *capacity
                        ? context_grow(graph->grid.context, path->cells, end, capacity, sizeof *cells)
                        : path->cells;
    if (!cells) return false;
    *path = (struct path){cells, end};
    for (; node->previous != NO_NODE; node = &graph->nodes[node->previous]) {
        cell_t origin = graph->nodes[node->previous].cell;
        if (!explore(graph, origin, node->cell)) return false;
        for (cell_t cell = node->cell; cell != origin; cell = search_parent(&graph->search, cell))
            cells[--end] = cell;
    }
    return true;
}
