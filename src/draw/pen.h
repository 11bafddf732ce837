/* Strokes edges on a canvas: as copies of a stamp or with a nib where it can, and else merged into chains. */
#ifndef DRAW_PEN_H
#define DRAW_PEN_H

#include "draw/nib.h"
#include "draw/stamps.h"
#include "geometry/merger.h"

struct pen {
    struct merger merger; /* it points back to the pen, which must not move */
    struct canvas *canvas;
    struct stamps *stamps; /* NULL: none; else the pen frees them */
    bool has_nibs;         /* for masks on which few edges are alike */
    struct nibs nibs;
};

/* `edges` is roughly how many there will be. */
bool pen_init(struct pen *pen, maze_context *context, size_t edges);
void pen_release(struct pen *pen, maze_context *context);

static inline void pen_add(struct pen *pen, struct edge edge) {
    merger_add(&pen->merger, edge);
}

static inline void pen_stroke(struct pen *pen) {
    merger_empty(&pen->merger);
}

#endif
