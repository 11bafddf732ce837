/* A player's moves, replayed under the rules that bind a solver. */
#ifndef SOLVE_REPLAY_H
#define SOLVE_REPLAY_H

#include "grid/maze.h"

#include <maze/options.h>

struct maze_replay {
    const maze_t *maze;
    size_t steps; /* the legal moves made, which is also the index of an illegal one */
    cell_t at;
    uint32_t *held; /* the keys' ids, in rising order */
    size_t held_count;
    uint32_t treasures;
    int64_t par;     /* -1 for no way */
    char reason[64]; /* why the next move is illegal; empty if none is */
};

#endif
