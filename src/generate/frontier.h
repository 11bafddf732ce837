/* The walls round a growing maze, lightest first.
 *
 * A wall gets its random weight when it first touches the maze and keeps it, which is the same as weighing
 * them all beforehand. Weights are bytes, so the queue is a stack for each weight, made of linked pages. */
#ifndef GENERATE_FRONTIER_H
#define GENERATE_FRONTIER_H

#include "generate/step.h"

enum { FRONTIER_WEIGHTS = 256, FRONTIER_PAGE = 16 };

struct frontier {
    maze_context *context;
    uint32_t *slots; /* a page's first slot links to the page below; the rest are walls */
    size_t used, capacity;
    uint32_t spare;                         /* the first free page, or 0 */
    uint32_t tops[FRONTIER_WEIGHTS];        /* the slot after each stack's top wall; 0 if it is empty */
    uint64_t filled[FRONTIER_WEIGHTS / 64]; /* which stacks are not empty */
};

/* Needs no more than its context set, and the rest zero. */
bool frontier_add_page(struct frontier *frontier, unsigned weight);

static inline bool frontier_add_wall(struct frontier *frontier, wall_t wall, unsigned weight) {
    if (frontier->tops[weight] % FRONTIER_PAGE == 0 && !frontier_add_page(frontier, weight)) return false;
    frontier->slots[frontier->tops[weight]++] = wall;
    return true;
}

/* Adds the cell's walls toward these ports. */
static inline bool frontier_add(struct frontier *frontier, struct random *random, cell_t cell,
                                unsigned ports) {
    FOR_EACH_PORT (port, ports)
        if (!frontier_add_wall(frontier, wall_at(cell, port), random_next(random) % FRONTIER_WEIGHTS))
            return false;
    return true;
}

/* Takes the lightest wall that still has an unvisited cell behind it. False if there is none. */
bool frontier_take(struct frontier *frontier, const struct grid *grid, wall_t *wall);

#endif
