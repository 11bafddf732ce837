/* Dijkstra's search over the middles of a polygon's diagonals. Diagonals cut any polygon into triangles, and
 * in a triangle the middles of the sides are in sight of one another, so there is always a way. */
#include "geometry/detour.h"

#include "geometry/polygon.h"

struct stop {
    struct point at;
    double room, cost;
    unsigned before;
    bool is_settled;
};

static bool parts(const struct edge *line, const struct edge *ends) {
    struct point way = point_minus(line->to, line->from);
    return point_cross(way, point_minus(ends->from, line->from)) *
               point_cross(way, point_minus(ends->to, line->from)) <
           0;
}

/* Its length over the room that it leaves, so that ways keep off the walls; infinite through one. Only the
 * last leg has a `door`, the side that it ends on. */
static double leg_cost(const struct outline *outline, const struct stop *from, const struct stop *to,
                       const struct side *door) {
    struct edge leg = edge_line(from->at, to->at);
    if (point_touches(leg.from, leg.to)) return 0;
    if (door && point_dot(point_minus(leg.to, leg.from), edge_outward(&door->edge)) <= 0) return INFINITY;
    double room = MIN(from->room, to->room);
    for (const struct side *side = outline->sides; side < outline->sides + outline->count; side++) {
        if (side != door && parts(&leg, &side->edge) && parts(&side->edge, &leg)) return INFINITY;
        room = MIN(room, line_distance(&leg, side->edge.from));
    }
    return room > 0 ? point_length(point_minus(leg.to, leg.from)) / room : INFINITY;
}

/* The centre first, and the middle of the side last. */
static unsigned list_stops(const struct outline *outline, const struct side *side, struct stop *stops) {
    unsigned count = 0;
    stops[count++] = (struct stop){.at = outline->center, .room = outline->radius};
    for (unsigned a = 2; a < outline->count; a++)
        for (unsigned b = a + 1 == outline->count; b + 1 < a; b++) {
            struct edge diagonal = edge_line(outline->sides[a].edge.from, outline->sides[b].edge.from);
            struct point at = edge_middle(&diagonal);
            double room = outline_room_at(outline, at);
            if (room > 1e-6) stops[count++] = (struct stop){.at = at, .room = room, .cost = INFINITY};
        }
    stops[count++] = (struct stop){.at = edge_middle(&side->edge), .room = INFINITY, .cost = INFINITY};
    return count;
}

void detour_to_side(const struct outline *outline, const struct side *side, struct detour *detour) {
    struct stop stops[COUNT_OF(detour->points)];
    unsigned last = list_stops(outline, side, stops) - 1;
    for (unsigned here = 0, next; here != last; here = next) {
        stops[here].is_settled = true;
        next = last;
        for (unsigned i = last; i > 0; i--) {
            if (stops[i].is_settled) continue;
            double cost =
                stops[here].cost + leg_cost(outline, &stops[here], &stops[i], i == last ? side : NULL);
            if (cost < stops[i].cost - 1e-9) {
                stops[i].cost = cost;
                stops[i].before = here;
            }
            if (stops[i].cost < stops[next].cost) next = i;
        }
    }
    detour->count = 1;
    for (unsigned i = last; i; i = stops[i].before) detour->count++;
    for (unsigned i = last, place = detour->count; place-- > 0; i = stops[i].before)
        detour->points[place] = stops[i].at;
}
