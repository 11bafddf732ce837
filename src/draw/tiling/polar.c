/* `cell` is the depth of a ring, and the radius of the centre. */
#include "draw/tiling/tiling.h"

static struct point extent(const struct sheet *sheet) {
    double diameter = 2 * sheet->height * sheet->cell;
    return (struct point){diameter, diameter};
}

static struct point hub_of(const struct sheet *sheet) {
    return point_step(sheet->origin, extent(sheet), 0.5);
}

static struct point bearing(double angle) {
    return (struct point){cos(angle), sin(angle)};
}

static void add_side(struct outline *out, struct edge edge, unsigned port) {
    out->sides[out->count++] = (struct side){edge, port};
}

static void outline(const struct sheet *sheet, uint32_t x, uint32_t y, struct outline *out) {
    uint32_t length = shape_polar.ring_length(y), children = shape_polar.ring_length(y + 1) / length;
    double sweep = 2 * M_PI / length, inner = y * sheet->cell, outer = inner + sheet->cell;
    struct point hub = hub_of(sheet), first = bearing(x * sweep), last = bearing((x + 1) * sweep);
    struct point low = point_step(hub, first, inner), high = point_step(hub, last, inner);
    struct point from = point_step(hub, first, outer);

    out->count = 0;
    out->curved = y > 0;
    out->center = hub;
    out->radius = sheet->cell;
    if (y > 0) {
        struct point between = point_unit(point_step(first, last, 1));
        out->center = point_step(hub, between, (inner + outer) / 2);
        out->radius = MIN(sheet->cell / 2, point_cross(first, between) * (inner + outer) / 2);
        add_side(out, (struct edge){high, low, hub, -sweep}, POLAR_INWARD);
        add_side(out, edge_line(low, from), POLAR_COUNTER);
    }
    for (uint32_t child = 1; child <= children; child++) {
        struct point toward = child == children ? last : bearing((x + (double)child / children) * sweep);
        struct point to = point_step(hub, toward, outer);
        add_side(out, (struct edge){from, to, hub, sweep / children}, POLAR_OUTWARD + child - 1);
        from = to;
    }
    if (y > 0) add_side(out, edge_line(from, high), POLAR_CLOCKWISE);
}

/* A band cuts a ring once on the left and once on the right, where x starts again from 0. */
static unsigned spans(const struct sheet *sheet, uint32_t y, struct band band, struct span out[MOST_SPANS]) {
    int32_t length = (int32_t)shape_polar.ring_length(y), quarter = length / 4;
    double inner = y * sheet->cell, outer = inner + sheet->cell;
    double top = band.top - hub_of(sheet).y, bottom = band.bottom - hub_of(sheet).y;
    if (top >= outer || bottom <= -outer) return 0;
    out[0] = (struct span){0, (uint32_t)length};
    if (length % 4 || (top <= -inner && bottom >= inner)) return 1;

    double lowest = MAX(top / (top > 0 ? outer : inner), -1),
           highest = MIN(bottom / (bottom > 0 ? inner : outer), 1);
    int32_t from = MAX((int32_t)floor(asin(lowest) / M_PI_2 * quarter), -quarter);
    int32_t to = MIN((int32_t)ceil(asin(highest) / M_PI_2 * quarter), quarter);
    unsigned count = 0;
    if (to > 0) out[count++] = (struct span){(uint32_t)MAX(from, 0), (uint32_t)to};
    out[count++] = (struct span){(uint32_t)(2 * quarter - to), (uint32_t)(2 * quarter - from)};
    if (from < 0) out[count++] = (struct span){(uint32_t)(length + from), (uint32_t)(length + MIN(to, 0))};
    return count;
}

const struct tiling tiling_polar = {
    .shape = &shape_polar,
    .clearance = 0.37,
    .inset = 0.13,
    .bore = 0.27,
    .jamb = 1,
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
