/* Choosing the start and the finish. */
#ifndef CHANGE_ENDS_H
#define CHANGE_ENDS_H

#include "grid/maze.h"

/* Gives a maze the ends that it lacks: the nearest of its goals, else the corners of its largest region.
 * Readers call it last. It fails on a maze with no cell. */
bool ends_complete(maze_t *maze);

#endif
