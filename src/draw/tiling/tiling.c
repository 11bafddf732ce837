/* The registry of tilings, and what they share. */
#include "draw/tiling/tiling.h"

const struct tiling *tiling_of(const struct shape *shape) {
    static const struct tiling *const tilings[] = {&tiling_square, &tiling_hex, &tiling_triangle,
                                                   &tiling_upsilon, &tiling_polar};
    for (size_t i = 0; i < COUNT_OF(tilings); i++)
        if (tilings[i]->shape == shape) return tilings[i];
    return NULL;
}

void outline_polygon(struct outline *outline, struct point center, double radius,
                     const struct corner *corners, unsigned count) {
    outline->center = center;
    outline->radius = radius;
    outline->curved = false;
    outline->count = count;
    for (unsigned i = 0; i < count; i++) {
        const struct corner *from = &corners[i], *to = &corners[i + 1 < count ? i + 1 : 0];
        outline->sides[i] = (struct side){edge_line((struct point){center.x + from->x, center.y + from->y},
                                                    (struct point){center.x + to->x, center.y + to->y}),
                                          from->port};
    }
}

void outline_box(struct outline *outline, struct point center, double half_width, double half_height) {
    const struct corner corners[] = {{-half_width, -half_height, PORT_NORTH},
                                     {half_width, -half_height, PORT_EAST},
                                     {half_width, half_height, PORT_SOUTH},
                                     {-half_width, half_height, PORT_WEST}};
    outline_polygon(outline, center, MIN(half_width, half_height), corners, COUNT_OF(corners));
}

const struct side *outline_side(const struct outline *outline, unsigned port) {
    for (unsigned i = 0; i < outline->count; i++)
        if (outline->sides[i].port == port) return &outline->sides[i];
    return NULL;
}

struct edge outline_spine(const struct outline *outline, const struct side *side) {
    if (!outline->curved) return edge_line(outline->center, outline->center);
    struct point hub = outline->sides[0].edge.hub;
    struct point toward = point_unit(point_minus(edge_middle(&side->edge), hub));
    struct point end = point_step(hub, toward, point_length(point_minus(outline->center, hub)));
    return point_touches(outline->center, end) ? edge_line(outline->center, outline->center)
                                               : edge_arc(outline->center, end, hub);
}

unsigned whole_row(const struct sheet *sheet, double top, double depth, struct band band,
                   struct span *spans) {
    spans[0] = (struct span){0, sheet->width};
    return sheet->origin.y + top < band.bottom && sheet->origin.y + top + depth > band.top;
}
