#include "geometry/edge.h"

double line_distance(const struct edge *line, struct point at) {
    struct point way = point_minus(line->to, line->from), off = point_minus(at, line->from);
    double along = MIN(MAX(point_dot(off, way) / point_dot(way, way), 0), 1);
    return point_length(point_step(off, way, -along));
}

struct point point_turned(struct point point, struct point hub, double angle) {
    struct point arm = point_minus(point, hub);
    return point_step(point_step(hub, arm, cos(angle)), point_right(arm), sin(angle));
}

struct edge edge_arc(struct point from, struct point to, struct point hub) {
    struct point a = point_minus(from, hub), b = point_minus(to, hub);
    return (struct edge){from, to, hub, atan2(point_cross(a, b), point_dot(a, b))};
}

struct edge edge_like(const struct edge *model, struct point from, struct point to) {
    return model->sweep == 0 ? edge_line(from, to) : edge_arc(from, to, model->hub);
}

unsigned edge_chords(const struct edge *edge, double tolerance) {
    if (edge->sweep == 0) return 1;
    double radius = point_length(point_minus(edge->from, edge->hub));
    return (unsigned)ceil(fabs(edge->sweep) / (2 * acos(fmax(1 - tolerance / radius, 0))));
}

struct point edge_chord_end(const struct edge *edge, unsigned index, unsigned chords) {
    return index == chords ? edge->to : point_turned(edge->from, edge->hub, edge->sweep * index / chords);
}

struct point edge_middle(const struct edge *edge) {
    if (edge->sweep != 0) return point_turned(edge->from, edge->hub, edge->sweep / 2);
    return point_step(edge->from, point_minus(edge->to, edge->from), 0.5);
}

struct point edge_heading(const struct edge *edge) {
    if (edge->sweep == 0) return point_unit(point_minus(edge->to, edge->from));
    return point_unit(point_right(edge->sweep > 0 ? point_minus(edge->from, edge->hub)
                                                  : point_minus(edge->hub, edge->from)));
}

/* On an arc `along` is measured square to the radius, so that the points at all depths lie on one line. */
struct point edge_near_from(const struct edge *edge, double along, double depth) {
    struct point heading = edge_heading(edge);
    if (edge->sweep != 0) {
        double radius = copysign(point_length(point_minus(edge->from, edge->hub)), edge->sweep);
        double inner = radius - depth;
        depth = radius - copysign(sqrt(fmax(inner * inner - along * along, 0)), radius);
    }
    return point_step(point_step(edge->from, heading, along), point_right(heading), depth);
}

struct point edge_near_to(const struct edge *edge, double along, double depth) {
    struct edge reversed = edge_reversed(*edge);
    return edge_near_from(&reversed, along, -depth);
}
