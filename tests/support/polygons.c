#include "support/polygons.h"

#include "shape/patch/import.h"

struct polygon random_polygon(struct random *random, unsigned most_corners, uint32_t size) {
    struct polygon polygon = {.count = 3 + random_below(random, most_corners - 2)};
    do {
        for (unsigned i = 0; i < polygon.count; i++) {
            polygon.corners[i].x = (int32_t)random_below(random, size + 1);
            polygon.corners[i].y = (int32_t)random_below(random, size + 1);
        }
    } while (polygon_area(polygon.corners, polygon.count) <= 0 ||
             !polygon_is_simple(polygon.corners, polygon.count));
    return polygon;
}

bool polygon_holds(const struct polygon *polygon, struct point at) {
    double turned = 0;
    for (unsigned i = 0; i < polygon->count; i++) {
        struct edge side = polygon_side(polygon, i);
        turned += edge_arc(side.from, side.to, at).sweep;
    }
    return turned > M_PI;
}
