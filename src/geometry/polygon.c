#include "geometry/polygon.h"

#include <assert.h>

/* The room round a point, as its distance from the nearest side's line. Where that is positive, a straight
 * way leads from the point to every side. */
static double room_in_sight(const struct outline *outline, struct point at) {
    double room = INFINITY;
    for (const struct side *side = outline->sides; side < outline->sides + outline->count; side++) {
        struct point way = point_minus(side->edge.to, side->edge.from);
        double distance = point_cross(way, point_minus(at, side->edge.from)) / point_length(way);
        room = MIN(room, distance);
    }
    return room;
}

bool outline_is_in_sight(const struct outline *outline) {
    return room_in_sight(outline, outline->center) > 0;
}

double line_distance(const struct edge *line, struct point at) {
    struct point way = point_minus(line->to, line->from), off = point_minus(at, line->from);
    double along = MIN(MAX(point_dot(off, way) / point_dot(way, way), 0), 1);
    return point_length(point_step(off, way, -along));
}

double outline_room_at(const struct outline *outline, struct point at) {
    double room = INFINITY;
    bool is_inside = false;
    for (const struct side *side = outline->sides; side < outline->sides + outline->count; side++) {
        struct point way = point_minus(side->edge.to, side->edge.from),
                     off = point_minus(at, side->edge.from);
        room = MIN(room, line_distance(&side->edge, at));
        if ((side->edge.from.y > at.y) != (side->edge.to.y > at.y) && off.x < way.x * off.y / way.y)
            is_inside = !is_inside;
    }
    return is_inside ? room : -room;
}

/* Tries the middle of every three corners, one of which lies inside any polygon. */
static void seek_center(struct outline *outline, const struct point *corners,
                        double (*room_at)(const struct outline *, struct point)) {
    for (unsigned a = 0; a < outline->count; a++)
        for (unsigned b = 0; b < a; b++)
            for (unsigned c = 0; c < b; c++) {
                struct point at = {(corners[a].x + corners[b].x + corners[c].x) / 3,
                                   (corners[a].y + corners[b].y + corners[c].y) / 3};
                double room = room_at(outline, at);
                if (room <= outline->radius + 1e-9) continue;
                outline->center = at;
                outline->radius = room;
            }
}

void outline_any_polygon(struct outline *outline, const struct point *corners, unsigned count) {
    assert(count >= 3 && count <= MOST_SIDES);
    outline->count = count;
    outline->curved = false;
    struct point moment = {0, 0};
    double area = 0;
    for (unsigned i = 0; i < count; i++) {
        struct point next = corners[i + 1 < count ? i + 1 : 0];
        outline->sides[i] = (struct side){edge_line(corners[i], next), i};
        struct point from = point_minus(corners[i], corners[0]), to = point_minus(next, corners[0]);
        moment = point_step(moment, point_step(from, to, 1), point_cross(from, to));
        area += point_cross(from, to);
    }
    /* The centre of gravity serves unless the polygon is so concave that it lies near a side, or beyond. */
    outline->center = area > 0 ? point_step(corners[0], moment, 1 / (3 * area)) : corners[0];
    outline->radius = room_in_sight(outline, outline->center);
    if (outline->radius < sqrt(fabs(area)) / 8) seek_center(outline, corners, room_in_sight);
    if (outline->radius > 1e-6) return;
    outline->radius = 0;
    seek_center(outline, corners, outline_room_at);
}
