/* The two measures that choose among seeded mazes, and so never change. */
#ifndef SOLVE_MEASURE_H
#define SOLVE_MEASURE_H

#include "grid/maze.h"
#include "grid/search.h"
#include "solve/locks.h"

/* A larger maze with loops or arrows gets only a lower bound on its longest path. */
enum { MOST_CELLS_SEARCHED_IN_FULL = 2500 };

/* The longest of the shortest paths. `exact` is false where it is only a lower bound. */
bool longest_path(const struct grid *grid, struct path *path, bool *exact);
/* With every door open. 0 where there is no way from the start to the finish. */
bool difficulty_score(const maze_t *maze, uint64_t *score);
/* With its doors shut, as the level is played. */
bool difficulty_of_level(const maze_t *maze, uint64_t *score);
/* The same for a given route. No wrong turn leads through a door that is still shut at its end. */
bool difficulty_of_route(const struct grid *grid, struct path route, const struct locks *locks,
                         uint64_t *score);

#endif
