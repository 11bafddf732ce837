/* No two walls of a ring are alike, so they cannot be stamped whole. But a line with round ends is the track
 * of a dot. cairo draws the dot once for each place within a pixel, and copies of it are laid along
 * the line. */
#ifndef DRAW_NIB_H
#define DRAW_NIB_H

#include "draw/canvas.h"

struct nib {
    double width;
    int size;      /* the rows of one dot */
    uint8_t *dots; /* NULL: not cut yet */
};

/* The nibs of one picture: for its walls and its solution. */
struct nibs {
    struct nib all[2];
};

/* Draws an edge on a mask, in the canvas's present style. False if no nib suits that. */
bool nibs_draw(struct nibs *nibs, struct canvas *canvas, const struct edge *edge);
void nibs_release(struct nibs *nibs, maze_context *context);

#endif
