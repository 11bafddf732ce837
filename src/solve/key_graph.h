/* A level reduced to the cells that matter to its locks.
 *
 * The nodes are the ends, the doors and the keys. An edge is a shortest way between two of them that passes
 * no third. Dead ends are filled in first, which also drops each door that guards nothing, and its keys. */
#ifndef SOLVE_KEY_GRAPH_H
#define SOLVE_KEY_GRAPH_H

#include "grid/search.h"
#include "solve/heap.h"
#include "solve/locks.h"

#define NO_NODE UINT32_MAX
enum { START_NODE = 0 };

struct key_node {
    cell_t cell;
    uint32_t door, key;          /* a lock, or NO_LOCK */
    size_t first_edge, end_edge; /* its edges are from the one up to the other */
    uint32_t moves, previous; /* by the last key_graph_spread; moves is UNREACHABLE if it did not get here */
};

struct key_edge {
    uint32_t to, moves;
};

struct key_graph {
    const struct locks *locks;
    struct grid grid;  /* the maze's, with its own copy of the passages */
    uint32_t *node_at; /* per cell: NO_NODE, or see key_graph_node */
    struct search search;

    struct key_node *nodes; /* only those that the start leads to, doors aside */
    struct key_edge *edges;
    size_t node_count, node_capacity, edge_count, edge_capacity;
    uint32_t finish; /* NO_NODE if there is no way even with the doors open */

    uint32_t *touched; /* the nodes that the last spread gave a number of moves */
    uint32_t touched_count;
    struct heap heap;
};

/* `graph` must stay where it is. */
bool key_graph_init(struct key_graph *graph, const maze_t *maze, const struct locks *locks);
void key_graph_release(struct key_graph *graph);

/* NO_NODE for a cell that is none. */
static inline uint32_t key_graph_node(const struct key_graph *graph, cell_t cell) {
    return graph->node_at[cell] < graph->node_count ? graph->node_at[cell] : NO_NODE;
}

static inline bool key_graph_is_tree(const struct key_graph *graph) {
    return !graph->grid.directed && graph->edge_count == 2 * (graph->node_count - 1);
}

/* Dijkstra's algorithm, until it settles `goal`, which may be NO_NODE. It enters no door whose key is not
 * `held`, and goes no further than a new key. With NULL for `held` it takes no notice of either. */
bool key_graph_spread(struct key_graph *graph, uint32_t from, const keyring *held, uint32_t goal);
/* Appends the cells of the last spread's way to a node, all but the first. */
bool key_graph_trace(struct key_graph *graph, uint32_t to, struct path *path, size_t *capacity);

#endif
