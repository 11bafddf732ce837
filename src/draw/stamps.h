/* A tiling has only a few different walls, and smoothing a line is cairo's dearest work. So on a smooth mask
 * cairo draws each kind of line once, and every other of its kind is a copy. */
#ifndef DRAW_STAMPS_H
#define DRAW_STAMPS_H

#include "draw/canvas.h"

struct stamps;

struct stamps *stamps_new(maze_context *context);
/* Takes NULL. */
void stamps_release(struct stamps *stamps, maze_context *context);

/* Draws a line of the canvas's width, with round ends, on its A8 surface. False if it is not one to stamp. */
bool stamp_line(struct stamps *stamps, struct canvas *canvas, const struct edge *line);

#endif
