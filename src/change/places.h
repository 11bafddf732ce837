/* Ways to choose the ends, other than by their positions. The last three fill in those that a maze lacks. */
#ifndef CHANGE_PLACES_H
#define CHANGE_PLACES_H

#include "base/random.h"
#include "grid/maze.h"
#include "option/values.h"

/* The position on level z, a hole or not, whose centre is nearest to the point. */
cell_t position_nearest(const struct grid *grid, struct int_point point, uint32_t z);
/* The cell of the largest region that a name such as `top` stands for, on the lowest level that the region
 * has or on the highest. NO_CELL on failure. */
cell_t cell_named(const struct grid *grid, enum place_name name, bool is_highest);

/* In two rooms that are far apart. With one room, the other end is as far from it as can be. */
bool ends_in_rooms(maze_t *maze);
/* The two cells on the outer edge that are farthest apart. */
bool ends_on_rim(maze_t *maze);
/* Two different cells with a way between them. */
bool ends_at_random(maze_t *maze, struct random random);

#endif
