/* The edge of a cell's floor in each style, worked out from its outline alone. */
#ifndef DRAW_CONTOUR_H
#define DRAW_CONTOUR_H

#include "draw/frame.h"

struct stretch {
    struct edge edge;
    unsigned side; /* its place in the outline */
    bool is_mouth; /* a way out, and so no wall */
};

/* A closed loop, clockwise. */
struct contour {
    unsigned count;
    struct stretch stretches[5 * MOST_SIDES];
};

/* `open` are the sides with a passage or a gap; `tunnels` those where a tunnel dives beneath the cell. */
void contour_of(const struct frame *frame, const struct outline *outline, port_set open, port_set tunnels,
                struct contour *contour);

/* The part of a tunnel that shows, from the side to where it is lost under the bridge. The corners run from
 * the side's beginning inward, across, and out to its end. */
void contour_of_tunnel(const struct frame *frame, const struct side *side, struct point corners[4]);

#endif
