#include "geometry/outline.h"

#include <assert.h>

void outline_polygon(struct outline *outline, struct point center, double radius,
                     const struct corner *corners, unsigned count) {
    assert(count >= 3 && count <= MOST_SIDES);
    outline->center = center;
    outline->radius = radius;
    outline->curved = outline->has_parts = false;
    outline->count = count;
    for (unsigned i = 0; i < count; i++) {
        const struct corner *from = &corners[i], *to = &corners[i + 1 < count ? i + 1 : 0];
        outline->sides[i] = (struct side){edge_line((struct point){center.x + from->x, center.y + from->y},
                                                    (struct point){center.x + to->x, center.y + to->y}),
                                          from->port};
    }
}

void outline_box(struct outline *outline, struct point center, double half_width, double half_height) {
    const struct corner corners[] = {{-half_width, -half_height, 0},
                                     {half_width, -half_height, 1},
                                     {half_width, half_height, 2},
                                     {-half_width, half_height, 3}};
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
