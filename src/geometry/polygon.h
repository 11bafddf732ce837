/* The outline of a polygon whose centre no formula gives, and its parts.
 *
 * A passage runs straight from a cell's centre to the middle of a side. Where a corner would be in the way,
 * or the side would be met at a glancing angle, diagonals cut the cell into parts with centres of their own:
 *
 *     +-|-+   +---+
 *     | * |   | * |
 *     | | +---+ | |      The passage goes from centre to centre,
 *     | |/     \| |      through the middles of the cuts.
 *     | /---*---\ |
 *     +-----------+ */
#ifndef GEOMETRY_POLYGON_H
#define GEOMETRY_POLYGON_H

#include "geometry/outline.h"

/* The corners go clockwise, and the side that leaves corner i is port i. The polygon may be concave. */
void outline_any_polygon(struct outline *outline, const struct point *corners, unsigned count);

/* Beside a cell's ports, a bit that stands for its centre. */
enum { CENTER_BIT = 1 << 16 };

struct part {
    struct outline outline; /* a side keeps its port, and a cut takes one that the part does not use */
    /* For each side, the cell's ports that are reached through it, as bits. Every bit that is no side of
     * the cell, such as a stair's, goes with CENTER_BIT. */
    unsigned beyond[MOST_SIDES];
};

/* The first is the roomiest, and its centre is the cell's. */
struct parts {
    unsigned count;
    struct part list[MOST_SIDES - 2];
};

/* Any outline will do. Most are one part. */
void outline_parts(const struct outline *outline, struct parts *parts);
/* The part across a side, where `*side` is then the same cut. NULL if it is a side of the cell. */
const struct part *part_across(const struct parts *parts, const struct part *part, unsigned *side);

/* Whether passages that join all of these ports, or the centre, pass through the side. */
static inline bool part_is_crossed(const struct part *part, unsigned side, unsigned ports) {
    return ports & part->beyond[side] && ports & ~part->beyond[side];
}

/* The sine of the angle at which the way from the centre meets a straight side. Negative if from behind. */
double outline_approach(const struct outline *outline, unsigned side);

#endif
