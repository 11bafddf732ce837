/* Draws polygons in a little, so that what overlaps only by a rounding error comes apart. */
#include "shape/patch/import.h"

#include <string.h>

/* In steps. Rounding moves a corner by up to 0.71, and so it does the side that the corner lay on. */
static const double MARGIN = 2;

static struct point way_between(struct vertex from, struct vertex to) {
    return (struct point){to.x - from.x, to.y - from.y};
}

/* Moves the corner to where its two sides meet once each is MARGIN further in. Returns false if that is far,
 * for the length of those sides. */
static bool draw_in(struct vertex before, struct vertex *corner, struct vertex after) {
    struct point in = way_between(before, *corner), out = way_between(*corner, after);
    struct point across = point_step(point_right(point_unit(in)), point_right(point_unit(out)), 1);
    double reach = 2 * MARGIN / point_length(across);
    if (!(reach < MIN(point_length(in), point_length(out)) / 8)) return false;
    struct point moved = point_step((struct point){corner->x, corner->y}, point_unit(across), reach);
    if (MIN(moved.x, moved.y) < 0 || MAX(moved.x, moved.y) > PATCH_SPAN) return false;
    *corner = (struct vertex){(int32_t)lround(moved.x), (int32_t)lround(moved.y)};
    return true;
}

/* A polygon that is too thin for it stays as it is. */
static void shrink(struct vertex *corners, unsigned count) {
    struct vertex shrunk[MOST_SIDES];
    memcpy(shrunk, corners, count * sizeof *corners);
    for (unsigned i = 0; i < count; i++)
        if (!draw_in(corners[(i + count - 1) % count], &shrunk[i], corners[(i + 1) % count])) return;
    if (polygon_is_simple(shrunk, count) && polygon_area(shrunk, count) > 0)
        memcpy(corners, shrunk, count * sizeof *corners);
}

patch_t *patch_shrunk(maze_context *context, const patch_t *patch, int32_t steps_per_unit) {
    patch_t *shrunk = patch_new(context, patch->count, patch->corner_count);
    for (uint32_t polygon = 0; shrunk && polygon < patch->count; polygon++) {
        const struct vertex *own = &patch->corners[patch->first[polygon]];
        unsigned count = patch_sides(patch, polygon);
        struct vertex corners[MOST_SIDES];
        for (unsigned i = 0; i < count; i++)
            corners[i] = (struct vertex){own[i].x * steps_per_unit, own[i].y * steps_per_unit};
        shrink(corners, count);
        patch_add(shrunk, corners, count);
        if (!context_work(context, (size_t)count * count)) return NULL;
    }
    return shrunk;
}
