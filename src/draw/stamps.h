/* A tiling has only a few different walls, and cairo takes long over each line. So on a mask
 * cairo draws each kind of line once, and every other of its kind is a copy. */
#ifndef DRAW_STAMPS_H
#define DRAW_STAMPS_H

#include "draw/canvas.h"

struct stamps;

struct stamps *stamps_new(maze_context *context);
/* Takes NULL. */
void stamps_release(struct stamps *stamps, maze_context *context);

/* A stamp, and the place on a canvas's A8 surface where it draws one line. */
struct imprint {
    const struct stamp *stamp;
    uint8_t *pixels;
    int stride, height; /* of the surface */
    int left, top;
};

/* For a line in the canvas's present style. False if it is not one to stamp. */
bool stamp_find(struct stamps *stamps, struct canvas *canvas, const struct edge *line,
                struct imprint *imprint);
/* Draws the line so many pixels from where it was. Afterward, tell cairo that the surface is dirty. */
void stamp_press(const struct imprint *imprint, int right, int down);
/* Both steps, with cairo told. */
bool stamp_line(struct stamps *stamps, struct canvas *canvas, const struct edge *line);

#endif
