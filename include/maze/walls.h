/* The walls of a maze as polylines, for a program that draws or builds them itself. */
#ifndef MAZE_WALLS_H
#define MAZE_WALLS_H

#include <maze/cells.h>

typedef struct maze_walls maze_walls;

/* Each wall of one level once, merged into long polylines, in the maze's context. They do not follow later
 * changes to the maze. x runs to the east and y to the south from the level's top left corner, and the unit
 * is what `cell` measures in a picture, such as the side of a square. An arc becomes short segments that
 * stray from it by at most 1/200 of a unit. The rim is closed at the start and the finish, unless the maze
 * itself has a gap there. A bridge has walls where its tunnel passes beneath. */
MAZE_API maze_walls *maze_walls_new(const maze_t *maze, int32_t level);
/* The size of the level, holes included. */
MAZE_API double maze_walls_width(const maze_walls *walls);
MAZE_API double maze_walls_height(const maze_walls *walls);
/* Polyline number `index` as x, y, x, y…, which last until maze_walls_free; NULL past the last. `points` gets
 * the number of pairs, 2 or more. A closed one ends where it began. */
MAZE_API const double *maze_walls_polyline(const maze_walls *walls, size_t index, size_t *points);
/* Gives the memory back before the context is freed. Takes NULL. */
MAZE_API void maze_walls_free(maze_walls *walls);

#endif
