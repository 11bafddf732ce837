/* Pictures of a maze, all drawn through cairo. */
#ifndef DRAW_DRAW_H
#define DRAW_DRAW_H

#include "base/cost.h"
#include "base/sink.h"
#include "draw/view.h"

enum {
    PICTURE_SHOWS = MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES | MAZE_SHOW_DEAD_ENDS | MAZE_SHOW_ENDS |
                    MAZE_SHOW_ITEMS | MAZE_SHOW_ROOT | MAZE_SHOW_ARROWS | MAZE_SHOW_ROUTE,
};

/* Checks the drawing options, and that a maze of this size would fit the pixel limit, allocating nothing.
 * The writers check again, so this is only for failing early. The size must have passed grid_measure.
 * Adds the time to draw one picture to the cost. */
bool picture_check(maze_context *context, const struct grid_size *size, const maze_options *options,
                   struct cost *cost);

/* Gives the maze a warning for each of the options' texts that has a character with no font, and for passages
 * that its walls would close. */
bool picture_warn(maze_t *maze, const maze_options *options);

bool picture_write_png(struct sink *sink, const struct view *view);
bool picture_write_svg(struct sink *sink, const struct view *view);

/* The plain tileset's tiles, as a Tiled map numbers them. */
enum { TILESET_WALL = 1, TILESET_FLOOR = 2 };

#endif
