/* The ground that the walls stand on, thickness and all, as closed loops. The outline style draws it, a
 * cutter follows it, and a solid is raised from it. */
#ifndef DRAW_FOOTPRINT_H
#define DRAW_FOOTPRINT_H

#include "draw/frame.h"
#include "geometry/overlay.h"

struct footprint {
    struct loops loops;
    struct overlay lattice; /* an empty overlay, on the lattice that the loops lie on */
    double tolerance;       /* by which a chord may stray from its arc, in pixels */
};

/* Of what the frame's style paints as walls and solid holes. */
bool footprint_find(struct footprint *footprint, const struct view *view, const struct frame *frame);

static inline void footprint_release(struct footprint *footprint, maze_context *context) {
    loops_release(&footprint->loops, context);
}

/* Adds an edge to an overlay, as chords if it is an arc. */
void overlay_add_edge(struct overlay *overlay, unsigned sheet, struct edge edge, double tolerance);

#endif
