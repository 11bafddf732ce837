/* Gathers edges in any order and strokes them as long runs: edges in line become one, and runs that meet end
 * to end are drawn without lifting the pen. */
#ifndef DRAW_PEN_H
#define DRAW_PEN_H

#include "draw/stamps.h"

/* Run r has the ends 2r and 2r + 1. */
struct pen {
    struct canvas *canvas;
    struct stamps *stamps; /* NULL: none; else the pen frees them */
    struct edge *runs;
    uint32_t count, capacity;
    uint32_t *recent; /* an end that was lately seen near each place: a hint, checked before it is believed */
    uint32_t *partner; /* the end that each end is joined to */
};

/* `edges` is roughly how many there will be. A pen holds only so many runs, and strokes them when full. */
bool pen_init(struct pen *pen, maze_context *context, size_t edges);
void pen_release(struct pen *pen, maze_context *context);

void pen_add(struct pen *pen, struct edge edge);
/* For an edge that is known to continue no other. */
void pen_add_run(struct pen *pen, struct edge run);
void pen_stroke(struct pen *pen);

#endif
