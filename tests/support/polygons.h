/* Random simple polygons on a small lattice, where they often touch in awkward ways. */
#ifndef SUPPORT_POLYGONS_H
#define SUPPORT_POLYGONS_H

#include "base/random.h"
#include "geometry/outline.h"
#include "geometry/vertex.h"

struct polygon {
    unsigned count;
    struct vertex corners[MOST_SIDES]; /* clockwise */
};

/* Of up to so many corners, from 0 to `size` each way. */
struct polygon random_polygon(struct random *random, unsigned most_corners, uint32_t size);
/* For a point that is on no side. */
bool polygon_holds(const struct polygon *polygon, struct point at);

static inline struct edge polygon_side(const struct polygon *polygon, unsigned side) {
    struct vertex from = polygon->corners[side], to = polygon->corners[(side + 1) % polygon->count];
    return edge_line((struct point){from.x, from.y}, (struct point){to.x, to.y});
}

#endif
