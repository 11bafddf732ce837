/* The outline of one cell: its centre, and its sides as lines and arcs. */
#ifndef GEOMETRY_OUTLINE_H
#define GEOMETRY_OUTLINE_H

#include "geometry/edge.h"

enum { MOST_SIDES = 9 };

struct side {
    struct edge edge;
    unsigned port;
};

/* The sides run clockwise, so the inside is on their right. */
struct outline {
    struct point center;
    double radius;  /* of the circle about the centre that fits inside */
    bool curved;    /* passages bend with it, round the hub of its first side */
    bool has_parts; /* a passage cannot go straight from the centre to every side: see polygon.h */
    unsigned count;
    struct side sides[MOST_SIDES];
};

/* A corner, as an offset from the centre, and the side that runs clockwise from it. */
struct corner {
    double x, y;
    unsigned port;
};

void outline_polygon(struct outline *outline, struct point center, double radius,
                     const struct corner *corners, unsigned count);
/* Its ports are 0 to 3, clockwise from the top. */
void outline_box(struct outline *outline, struct point center, double half_width, double half_height);
/* NULL for a port that is no side of this cell. */
const struct side *outline_side(const struct outline *outline, unsigned port);
/* The place among `sides` of a port that is one. */
static inline unsigned outline_index(const struct outline *outline, unsigned port) {
    return (unsigned)(outline_side(outline, port) - outline->sides);
}
/* A passage runs from the centre along this edge, and then straight to the middle of the side. The edge has
 * no length unless the cell is curved. */
struct edge outline_spine(const struct outline *outline, const struct side *side);

#endif
