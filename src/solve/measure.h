/* The two measures that choose among seeded mazes, and so never change. */
#ifndef SOLVE_MEASURE_H
#define SOLVE_MEASURE_H

#include "grid/maze.h"
#include "grid/search.h"

/* A larger maze with loops or arrows gets only a lower bound on its longest path. */
enum { MOST_CELLS_SEARCHED_IN_FULL = 2500 };

/* The longest of the shortest paths. `exact` is false where it is only a lower bound. */
bool longest_path(const struct grid *grid, struct path *path, bool *exact);
/* 0 where there is no way from the start to the finish. */
bool difficulty_score(const maze_t *maze, uint64_t *score);

#endif
