#include "geometry/polygon.h"

#include <assert.h>

/* The sine of 33 degrees. A thin Penrose rhomb, at 36, stays whole. */
static const double LEAST_APPROACH = 0.545;

/* Negative to its left, which is outside a cell. */
static double distance_right_of(const struct edge *line, struct point at) {
    struct point way = point_minus(line->to, line->from);
    return point_cross(way, point_minus(at, line->from)) / point_length(way);
}

double outline_approach(const struct outline *outline, unsigned side) {
    const struct edge *edge = &outline->sides[side].edge;
    return distance_right_of(edge, outline->center) /
           point_length(point_minus(edge_middle(edge), outline->center));
}

static struct point centroid(const struct outline *outline) {
    struct point first = outline->sides[0].edge.from, moment = {0, 0};
    double area = 0;
    for (const struct side *side = outline->sides; side < outline->sides + outline->count; side++) {
        struct point from = point_minus(side->edge.from, first), to = point_minus(side->edge.to, first);
        moment = point_step(moment, point_step(from, to, 1), point_cross(from, to));
        area += point_cross(from, to);
    }
    return area > 0 ? point_step(first, moment, 1 / (3 * area)) : first;
}

/* Completes an outline from its sides. The radius reaches the nearest side's line, so every side is in full
 * view from anywhere within it. */
static void measure(struct outline *outline) {
    outline->center = centroid(outline);
    outline->radius = INFINITY;
    outline->curved = outline->has_parts = false;
    for (const struct side *side = outline->sides; side < outline->sides + outline->count; side++) {
        double distance = distance_right_of(&side->edge, outline->center);
        outline->radius = MIN(outline->radius, MAX(distance, 0));
        outline->has_parts |=
            distance < LEAST_APPROACH * point_length(point_minus(edge_middle(&side->edge), outline->center));
    }
}

static bool straddles(const struct edge *ends, const struct edge *line) {
    struct point way = point_minus(line->to, line->from);
    return (point_cross(way, point_minus(ends->from, line->from)) > 0) !=
           (point_cross(way, point_minus(ends->to, line->from)) > 0);
}

/* The room round the diagonal from corner a to corner b, for its length. It is greatest straight across a
 * neck, and 0 for a diagonal that leaves the polygon. */
static double merit_of_cut(const struct outline *outline, unsigned a, unsigned b) {
    struct edge cut = edge_line(outline->sides[a].edge.from, outline->sides[b].edge.from);
    struct point middle = edge_middle(&cut);
    double room = INFINITY;
    bool is_inside = false;
    for (unsigned i = 0; i < outline->count; i++) {
        const struct edge *side = &outline->sides[i].edge;
        unsigned next = (i + 1) % outline->count;
        if (i != a && i != b) {
            if (next != a && next != b && straddles(side, &cut) && straddles(&cut, side)) return 0;
            room = MIN(room, line_distance(&cut, side->from));
        }
        room = MIN(room, line_distance(side, middle));
        is_inside ^= line_lies_east(side, middle);
    }
    return is_inside ? room / edge_span(&cut) : 0;
}

/* The sides from corner `from` round to corner `to`, closed by a cut. */
static void take_half(const struct outline *whole, unsigned from, unsigned to, struct outline *half) {
    half->count = 0;
    for (unsigned i = from; i != to; i = (i + 1) % whole->count) half->sides[half->count++] = whole->sides[i];
    half->sides[half->count++] = (struct side){
        edge_line(whole->sides[to].edge.from, whole->sides[from].edge.from), whole->sides[to].port};
    measure(half);
}

/* Rounding errors must not choose among equals, or one cell would be cut differently at two scales. */
static bool is_clearly_more(double one, double other) {
    return one > other * (1 + 1e-6);
}

/* Cuts the outline by its best diagonal, and leaves it one half. False if it has none. */
static bool halve(struct outline *outline, struct outline *other_half) {
    unsigned from = 0, to = 0;
    double best = 0;
    for (unsigned a = 2; a < outline->count; a++)
        for (unsigned b = a + 1 == outline->count; b + 1 < a; b++) {
            double merit = merit_of_cut(outline, a, b);
            if (!is_clearly_more(merit, best)) continue;
            best = merit;
            from = a;
            to = b;
        }
    if (from == to) return false;
    const struct outline whole = *outline;
    take_half(&whole, from, to, outline);
    take_half(&whole, to, from, other_half);
    return true;
}

static void cut_up(struct parts *parts) {
    struct part *roomiest = parts->list;
    for (struct part *part = parts->list; part < parts->list + parts->count; part++) {
        while (part->outline.has_parts && part->outline.count > 3 &&
               halve(&part->outline, &parts->list[parts->count].outline))
            parts->count++;
        if (is_clearly_more(part->outline.radius, roomiest->outline.radius)) roomiest = part;
    }
    const struct outline first = parts->list->outline;
    parts->list->outline = roomiest->outline;
    roomiest->outline = first;
}

/* A part's ports are the numbers of its corners in the cell. So the ports beyond a side run from its own up
 * to the next side's, and the centre is there too if the first part has no corner outside that range. */
static void look_beyond(struct parts *parts, unsigned corner_count) {
    unsigned all = (1u << corner_count) - 1, first_corners = 0;
    for (unsigned i = 0; i < parts->list->outline.count; i++)
        first_corners |= 1u << parts->list->outline.sides[i].port;
    for (struct part *part = parts->list; part < parts->list + parts->count; part++)
        for (unsigned i = 0, count = part->outline.count; i < count; i++) {
            unsigned from = 1u << part->outline.sides[i].port,
                     to = 1u << part->outline.sides[(i + 1) % count].port;
            unsigned ports = from < to ? to - from : all - (from - to);
            part->beyond[i] = first_corners & ~(ports | to) ? ports : ports | ~all;
        }
}

void outline_parts(const struct outline *outline, struct parts *parts) {
    struct part *first = parts->list;
    parts->count = 1;
    first->outline = *outline;
    if (outline->has_parts) {
        cut_up(parts);
        look_beyond(parts, outline->count);
    } else {
        for (unsigned i = 0; i < outline->count; i++) first->beyond[i] = 1u << outline->sides[i].port;
    }
}

const struct part *part_across(const struct parts *parts, const struct part *part, unsigned *side) {
    for (const struct part *other = parts->list; other < parts->list + parts->count; other++)
        for (unsigned i = 0; other != part && i < other->outline.count; i++)
            if (other->beyond[i] == ~part->beyond[*side]) {
                *side = i;
                return other;
            }
    return NULL;
}

void outline_any_polygon(struct outline *outline, const struct point *corners, unsigned count) {
    assert(count >= 3 && count <= MOST_SIDES);
    outline->count = count;
    for (unsigned i = 0; i < count; i++)
        outline->sides[i] = (struct side){edge_line(corners[i], corners[i + 1 < count ? i + 1 : 0]), i};
    measure(outline);
    if (!outline->has_parts) return;
    struct parts parts;
    outline_parts(outline, &parts);
    outline->center = parts.list->outline.center;
    outline->radius = parts.list->outline.radius;
}
