/* The edge of a cell's floor in each style, worked out from its outline alone. */
#ifndef DRAW_CONTOUR_H
#define DRAW_CONTOUR_H

#include "draw/frame.h"

struct stretch {
    struct edge edge;
    unsigned side; /* of a mouth: its place in the outline */
    bool is_mouth; /* a way out, and so no wall */
};

/* A bore has the most: a mouth for each side, and three walls for each side of each triangle in the cell. */
enum { MOST_STRETCHES = MOST_SIDES + 3 * 3 * (MOST_SIDES - 2) };

/* A closed loop, clockwise. */
struct contour {
    unsigned count;
    struct stretch stretches[MOST_STRETCHES];
};

static inline void contour_add(struct contour *contour, struct edge edge, unsigned side, bool is_mouth) {
    if (!point_touches(edge.from, edge.to))
        contour->stretches[contour->count++] = (struct stretch){edge, side, is_mouth};
}

static inline void contour_add_wall(struct contour *contour, struct edge edge) {
    contour_add(contour, edge, 0, false);
}

static inline void contour_add_mouth(struct contour *contour, struct edge edge, unsigned side) {
    contour_add(contour, edge, side, true);
}

/* `open` are the sides with a passage or a gap; `tunnels` those where a tunnel dives beneath the cell. */
void contour_of(const struct frame *frame, const struct outline *outline, port_set open, port_set tunnels,
                struct contour *contour);

/* Takes away what stands at these corners of the outline, each numbered as the side that it begins. The sides
 * on both hands must be open, and their mouths then meet there. */
void contour_clear_corners(struct contour *contour, const struct outline *outline, unsigned corners);

/* contour_of for a bore, and for `inset` where a shape has no chambers. It adds to the contour. */
void contour_of_shafts(const struct frame *frame, const struct outline *outline, port_set open,
                       struct contour *contour);
/* Half a shaft's width where it has this much room on either side. In a tight place it shrinks in proportion,
 * so that some wall is always left. */
double shaft_half_width(const struct frame *frame, double room);

/* The part of a tunnel that shows, from the side to where it is lost under the bridge. The corners run from
 * the side's beginning inward, across, and out to its end. */
void contour_of_tunnel(const struct frame *frame, const struct side *side, struct point corners[4]);

#endif
