/* Mazes on cells of the caller's own. */
#ifndef MAZE_POLYGONS_H
#define MAZE_POLYGONS_H

#include <maze/options.h>

typedef struct maze_polygons maze_polygons;

/* Checks and copies `count` polygons. Polygon i has `sides[i]` corners, from 3 to 9, and `xy` holds x and y
 * of every corner of each in turn. y runs down the page, and the corners may go round either way. Two that
 * share a whole side are neighbours. NULL if one crosses itself or overlaps another; the error names it. */
MAZE_API maze_polygons *maze_polygons_new(maze_context *context, const double *xy, const unsigned *sides,
                                          size_t count);
/* Gives their memory back before the context is freed. Takes NULL. */
MAZE_API void maze_polygons_free(maze_context *context, const maze_polygons *polygons);
/* Makes them the cells of the set's mazes, whose shape is then "custom". They must last as long as the set,
 * though not as long as the mazes. NULL takes them out. */
MAZE_API void maze_options_set_polygons(maze_options *options, const maze_polygons *polygons);

#endif
