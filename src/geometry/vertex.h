/* Points with whole-number coordinates, on which every test is exact. y runs down. */
#ifndef GEOMETRY_VERTEX_H
#define GEOMETRY_VERTEX_H

#include "geometry/edge.h"

/* Those that are compared must lie within 2^30 of one another each way, so that products fit 64 bits. */
struct vertex {
    int32_t x, y;
};

static inline bool vertex_equals(struct vertex a, struct vertex b) {
    return a.x == b.x && a.y == b.y;
}

/* By x, and then by y. */
static inline int vertex_order(struct vertex a, struct vertex b) {
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static inline struct point vertex_way(struct vertex from, struct vertex to) {
    return (struct point){to.x - from.x, to.y - from.y};
}

/* Twice the area of the triangle: positive where c lies to the right of the way from a to b. */
static inline int64_t vertex_turn(struct vertex a, struct vertex b, struct vertex c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

/* Whether c and d lie strictly on opposite sides of the line through a and b. */
static inline bool line_parts(struct vertex a, struct vertex b, struct vertex c, struct vertex d) {
    int64_t one = vertex_turn(a, b, c), other = vertex_turn(a, b, d);
    return (one < 0 && other > 0) || (one > 0 && other < 0);
}

/* At one point that is the end of neither. */
static inline bool segments_cross(struct vertex a, struct vertex b, struct vertex c, struct vertex d) {
    return line_parts(a, b, c, d) && line_parts(c, d, a, b);
}

/* The upright rectangle round some vertices, its edges included. */
struct bounds {
    struct vertex least, most;
};

static inline struct bounds bounds_with(struct bounds bounds, struct vertex at) {
    return (struct bounds){{MIN(bounds.least.x, at.x), MIN(bounds.least.y, at.y)},
                           {MAX(bounds.most.x, at.x), MAX(bounds.most.y, at.y)}};
}

#endif
