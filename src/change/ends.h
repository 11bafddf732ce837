/* Choosing the start and the finish. */
#ifndef CHANGE_ENDS_H
#define CHANGE_ENDS_H

#include "grid/maze.h"
#include "grid/place.h"
#include "grid/regions.h"

/* Gives a maze the ends that it lacks: the nearest of its goals, else the corners of its largest region,
 * which on a surface are its first cell and the one farthest from that. Readers call it last. It fails on a
 * maze with no cell. */
bool ends_complete(maze_t *maze);
/* The same, where the regions are known already. */
bool ends_at_corners(maze_t *maze, const struct regions *regions);

#endif
