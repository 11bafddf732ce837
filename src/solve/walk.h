/* A walker on a grid: its moves, the limit on them, and the solution that they add up to. */
#ifndef SOLVE_WALK_H
#define SOLVE_WALK_H

#include "solve/solver.h"

struct walk {
    const struct grid *grid;
    maze_solution *solution; /* its `walk` grows with each move */
    size_t capacity, max_steps;
    cell_t at, finish;
    struct walker walker;
    uint8_t clockwise[PORT_LIMIT];
    struct chalk *chalk;  /* per cell */
    struct search recall; /* made at its first use */
};

/* `walk` must stay where it is until walk_end. */
bool walk_begin(struct walk *walk, const maze_t *maze, const maze_solve_options *options,
                maze_solution *solution);
/* False at the finish, after a failure, and once the solution says why the walker stopped. */
bool walk_goes_on(struct walk *walk);
/* Goes through one of the present cell's exits. A failure is left in the context. */
void walk_move(struct walk *walk, unsigned port);
/* Finds the shortest way over tried exits to a cell with an untried one. Where there is none the walker has
 * seen all that it ever can, and this stops it and gives an empty path. The caller releases the path. */
struct path walk_way_to_untried(struct walk *walk);
/* Completes the solution, whose path is the walk with its loops erased. */
bool walk_end(struct walk *walk);

#endif
