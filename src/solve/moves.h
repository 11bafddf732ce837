/* Reading a player's moves: names of directions, or runs of the letters NESW, parted by commas or blanks. */
#ifndef SOLVE_MOVES_H
#define SOLVE_MOVES_H

#include "grid/grid.h"

struct moves {
    uint8_t *ports; /* the caller releases them */
    size_t count;
};

/* Fails on a move that is no direction of the grid's shape. Up and down are directions of every shape. */
bool moves_read(const struct grid *grid, const char *text, struct moves *moves);

#endif
