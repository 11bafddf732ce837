/* Draws a polygon in a little, so that what overlaps only by a rounding error comes apart.
 *
 * It is cut into triangles first, since a triangle shrinks exactly, however sharp: toward the centre of its
 * inscribed circle, until that is gone. */
#include "shape/patch/import.h"

#include <string.h>

/* In steps. Rounding may move a side out by 0.71, a neighbour that is too thin to shrink by as much, and the
 * shrunk corners once more. */
static const double MARGIN = 3;

/* False if nothing is left. */
static bool shrink_triangle(struct vertex corners[3]) {
    double opposite[3], perimeter = 0;
    for (unsigned i = 0; i < 3; i++)
        perimeter += opposite[i] = point_length(vertex_way(corners[(i + 1) % 3], corners[(i + 2) % 3]));
    double radius = (double)polygon_area(corners, 3) / perimeter;
    if (radius <= MARGIN) return false;
    struct point moves[3] = {0};
    for (unsigned i = 0; i < 3; i++)
        for (unsigned k = 0; k < 3; k++)
            moves[i] = point_step(moves[i], vertex_way(corners[i], corners[k]),
                                  opposite[k] / perimeter * MARGIN / radius);
    for (unsigned i = 0; i < 3; i++)
        corners[i] = (struct vertex){corners[i].x + (int32_t)lround(moves[i].x),
                                     corners[i].y + (int32_t)lround(moves[i].y)};
    return polygon_area(corners, 3) > 0;
}

/* An ear is a corner that can be cut off: it points outward, and its triangle holds no other corner. */
static bool is_ear(const struct vertex *corners, unsigned count, unsigned before) {
    struct vertex a = corners[before], b = corners[(before + 1) % count], c = corners[(before + 2) % count];
    for (unsigned i = 3; i < count; i++) {
        struct vertex other = corners[(before + i) % count];
        if (vertex_turn(a, b, other) >= 0 && vertex_turn(b, c, other) >= 0 && vertex_turn(c, a, other) >= 0)
            return false;
    }
    return vertex_turn(a, b, c) > 0;
}

unsigned polygon_shrink(const struct vertex *corners, unsigned count, struct vertex triangles[][3]) {
    struct vertex rest[MOST_SIDES];
    memcpy(rest, corners, count * sizeof *corners);
    unsigned kept = 0;
    for (; count >= 3; count--) {
        unsigned before = 0;
        /* Every simple polygon has an ear. */
        while (before + 1 < count && !is_ear(rest, count, before)) before++;
        for (unsigned i = 0; i < 3; i++) triangles[kept][i] = rest[(before + i) % count];
        kept += shrink_triangle(triangles[kept]);
        unsigned ear = (before + 1) % count;
        memmove(&rest[ear], &rest[ear + 1], (count - ear - 1) * sizeof *rest);
    }
    return kept;
}
