/* Breadth-first search, under the solvers, the ends and the distances. */
#ifndef GRID_SEARCH_H
#define GRID_SEARCH_H

#include "grid/grid.h"

/* Which ports a search may go through. */
enum search_rule {
    SEARCH_EXITS,     /* passages, obeying the arrows */
    SEARCH_ENTRANCES, /* passages, against the arrows */
    SEARCH_PASSAGES,  /* passages, either way */
    SEARCH_TOUCHING,  /* walls too, so that it covers a region */
};

enum { SEARCH_UNREACHED = 0, SEARCH_ORIGIN = 0xFF };

struct search {
    const struct grid *grid;
    cell_t *order;     /* the cells reached, each run's nearest first */
    uint8_t *way_back; /* per cell: SEARCH_UNREACHED, SEARCH_ORIGIN, or 1 + the port toward the origin */
    uint32_t reached;
};

/* Five bytes a cell. */
bool search_init(struct search *search, const struct grid *grid);
/* Forgets all runs, in time that depends on what they reached. */
void search_reset(struct search *search);
void search_release(struct search *search);
/* Spreads from an unreached origin, until it reaches `goal` or, with NO_CELL, as far as it can. Further runs
 * add to the first, and do not enter what it reached. */
bool search_run(struct search *search, enum search_rule rule, cell_t origin, cell_t goal);

/* For a search that its caller steers by going through `order`: this forgets all but a new origin, and
 * search_offer adds what lies through some of a reached cell's ports. */
void search_restart(struct search *search, cell_t origin);
void search_offer(struct search *search, cell_t cell, port_set ports);

static inline bool search_has_reached(const struct search *search, cell_t cell) {
    return search->way_back[cell] != SEARCH_UNREACHED;
}

/* The cell that a reached one was entered from. Not for an origin, nor after SEARCH_TOUCHING. */
static inline cell_t search_parent(const struct search *search, cell_t cell) {
    return grid_move(search->grid, cell, search->way_back[cell] - 1u);
}

/* Keeps runs out of a cell, though one may begin there. search_reset does not undo it. */
static inline void search_bar(struct search *search, cell_t cell) {
    search->way_back[cell] = SEARCH_ORIGIN;
}

/* Moves from its run's origin to a reached cell. */
uint32_t search_depth(const struct search *search, cell_t cell);

struct path {
    cell_t *cells; /* a block of the context, or NULL if `count` is 0 */
    size_t count;  /* one more than the moves; 0 for no way */
};

/* From the run's origin to `cell`; empty if it was not reached. */
bool search_path(const struct search *search, cell_t cell, struct path *path);
/* Obeys the arrows. An empty path is no failure. */
bool grid_shortest_path(const struct grid *grid, cell_t from, cell_t to, struct path *path);

#define UNREACHABLE UINT32_MAX
/* Moves from the origin to each position, obeying the arrows. The caller releases it. */
uint32_t *grid_distances(const struct grid *grid, cell_t origin);

#endif
