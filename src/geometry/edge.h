/* Lines and arcs, in pixels, with y running down the picture. */
#ifndef GEOMETRY_EDGE_H
#define GEOMETRY_EDGE_H

#include "base/common.h"

#include <math.h>

struct point {
    double x, y;
};

struct edge {
    struct point from, to;
    struct point hub; /* the centre of an arc */
    double sweep;     /* in radians, clockwise on the page; 0 for a line */
};

static inline struct point point_minus(struct point a, struct point b) {
    return (struct point){a.x - b.x, a.y - b.y};
}

static inline struct point point_step(struct point from, struct point way, double times) {
    return (struct point){from.x + way.x * times, from.y + way.y * times};
}

/* A quarter turn clockwise. */
static inline struct point point_right(struct point way) {
    return (struct point){-way.y, way.x};
}

static inline double point_dot(struct point a, struct point b) {
    return a.x * b.x + a.y * b.y;
}

/* Positive where b lies clockwise of a. */
static inline double point_cross(struct point a, struct point b) {
    return a.x * b.y - a.y * b.x;
}

static inline double point_length(struct point way) {
    return sqrt(point_dot(way, way));
}

static inline struct point point_unit(struct point way) {
    return point_step((struct point){0, 0}, way, 1 / point_length(way));
}

/* The same place, but for rounding. */
static inline bool point_touches(struct point a, struct point b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) < 1e-3;
}

static inline struct edge edge_line(struct point from, struct point to) {
    return (struct edge){.from = from, .to = to};
}

static inline struct edge edge_reversed(struct edge edge) {
    return (struct edge){edge.to, edge.from, edge.hub, -edge.sweep};
}

/* The distance between its ends. */
static inline double edge_span(const struct edge *edge) {
    return point_length(point_minus(edge->to, edge->from));
}

/* Whether going east from the point crosses a straight edge. From inside a loop, an odd number
 * are crossed. */
static inline bool line_lies_east(const struct edge *line, struct point at) {
    struct point way = point_minus(line->to, line->from), off = point_minus(at, line->from);
    return (line->from.y > at.y) != (line->to.y > at.y) && off.x < way.x * off.y / way.y;
}

/* From the nearest point of a straight edge. */
double line_distance(const struct edge *line, struct point at);

struct point point_turned(struct point point, struct point hub, double angle);
/* The shorter way round the hub. */
struct edge edge_arc(struct point from, struct point to, struct point hub);
/* From one point to another by a line or an arc, as `model` goes. */
struct edge edge_like(const struct edge *model, struct point from, struct point to);

/* How many equal chords follow the edge to within `tolerance`. */
unsigned edge_chords(const struct edge *edge, double tolerance);
/* Where chord number `index` of those ends, counting from 1. */
struct point edge_chord_end(const struct edge *edge, unsigned index, unsigned chords);
struct point edge_middle(const struct edge *edge);
/* The way that it sets out, one pixel long. */
struct point edge_heading(const struct edge *edge);
/* For a side of a cell: the way out through its middle, one pixel long. */
static inline struct point edge_outward(const struct edge *side) {
    return point_right(point_unit(point_minus(side->from, side->to)));
}

/* The point `along` from its beginning, or from its end, and `depth` to its right.
 *
 *     from +--along--+-----------> to
 *                    | depth
 *                    *                 */
struct point edge_near_from(const struct edge *edge, double along, double depth);
struct point edge_near_to(const struct edge *edge, double along, double depth);

#endif
