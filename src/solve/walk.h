/* A walker on a grid: its moves, the limit on them, and the solution that they add up to.
 *
 * To a walker a shut door is a wall, until it has stepped on the key. */
#ifndef SOLVE_WALK_H
#define SOLVE_WALK_H

#include "solve/solver.h"

/* What a walk has had to do with one lock. */
struct lock_record {
    cell_t door_seen; /* the last of its doors that it found shut, or NO_CELL */
    size_t key_step;  /* when it picked up the key */
    bool used;
};

struct walk {
    const struct grid *grid;
    maze_solution *solution; /* its `walk` grows with each move */
    size_t capacity, max_steps;
    cell_t at, finish;
    struct walker walker;
    uint8_t clockwise[PORT_LIMIT];
    struct chalk *chalk;  /* per cell */
    struct search recall; /* made at its first use */
    struct locks *locks;
    struct lock_record *records; /* per lock */
    uint32_t new_key;            /* the lock whose key the last move picked up, or NO_LOCK */
};

/* `walk` must stay where it is until walk_end. */
bool walk_begin(struct walk *walk, const maze_t *maze, const maze_options *options, struct locks *locks,
                maze_solution *solution);
/* False at the finish, after a failure, and once the solution says why the walker stopped. */
bool walk_goes_on(struct walk *walk);
/* Goes through one of the present cell's exits. A failure is left in the context. */
void walk_move(struct walk *walk, unsigned port);
/* Finds the shortest way over tried exits to a cell with an untried one. Where there is none the walker has
 * seen all that it ever can, and this stops it and gives an empty path. The caller releases the path. */
struct path walk_way_to_untried(struct walk *walk);
/* The shortest way over cells that it has been in to one that it has seen; empty if it knows none. */
struct path walk_way_to(struct walk *walk, cell_t goal);
/* Walks along such a way as far as it may, and releases it. */
void walk_follow(struct walk *walk, struct path way);
/* Completes the solution, whose path is the walk less the loops that fetched no key that it used. */
bool walk_end(struct walk *walk);

#endif
