/* Makes a layout of a patch: sorts its polygons into rows, and takes its measures. */
#include "base/radix.h"
#include "shape/patch/patch.h"

#include <assert.h>
#include <stdlib.h>

static struct bounds bounds_of(const struct vertex *corners, size_t count) {
    struct bounds bounds = {corners[0], corners[0]};
    for (size_t i = 1; i < count; i++) bounds = bounds_with(bounds, corners[i]);
    return bounds;
}

static void move_to_origin(patch_t *patch) {
    struct bounds box = bounds_of(patch->corners, patch->corner_count);
    patch->extent = (struct vertex){box.most.x - box.least.x, box.most.y - box.least.y};
    if (!box.least.x && !box.least.y) return;
    for (struct vertex *at = patch->corners; at < patch->corners + patch->corner_count; at++)
        *at = (struct vertex){at->x - box.least.x, at->y - box.least.y};
    for (uint32_t i = 0; i < patch->count; i++)
        patch->centers[i] = polygon_center(patch_corners(patch, i), patch_sides(patch, i));
}

static void measure_polygon(patch_t *patch, uint32_t polygon, int32_t row_middle) {
    for (uint32_t i = patch->first[polygon]; i < patch->first[polygon + 1]; i++) {
        patch->row_reach = MAX(patch->row_reach, abs(patch->corners[i].y - row_middle));
        uint32_t other = across_polygon(patch->across[i]);
        if (other >= polygon) continue;
        for (unsigned bearing = 0; bearing < BEARINGS; bearing++) {
            int64_t move = vertex_gap(patch->centers[polygon], patch->centers[other], bearing);
            patch->longest_move[bearing] = MAX(patch->longest_move[bearing], move);
        }
    }
}

bool patch_settle(struct layout *layout, patch_t *patch) {
    maze_context *context = layout->context;
    layout->data = patch;
    move_to_origin(patch);
    int64_t area = 0;
    for (uint32_t y = 0, polygon = 0; y < layout->height; y++) {
        for (int32_t middle = patch->centers[polygon].y; polygon < layout->row_starts[y + 1]; polygon++) {
            measure_polygon(patch, polygon, middle);
            area += polygon_area(patch_corners(patch, polygon), patch_sides(patch, polygon));
        }
        if (!context_work(context, layout_row_length(layout, y))) return false;
    }
    patch->unit = sqrt((double)area / 2 / patch->count);

    uint32_t *piece = context_zalloc(context, patch->count, sizeof *piece), largest = 0;
    patch->is_connected = piece && patch_find_pieces(context, patch, piece, &largest) == patch->count;
    context_release(context, piece);
    return !context_failed(context);
}

/* A copy of these polygons in this order. A side that faced one which is left out is now on the rim. */
static patch_t *copy_in_order(maze_context *context, const patch_t *patch, const struct keyed *order,
                              uint32_t count) {
    patch_t *copy = patch_new(context, count, patch->corner_count);
    uint32_t *new_number = context_zalloc(context, patch->count, sizeof *new_number); /* plus 1 */
    if (!copy || !new_number) return NULL;
    for (uint32_t i = 0; i < count; i++) new_number[order[i].item] = i + 1;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = patch->first[order[i].item], sides = patch_sides(patch, order[i].item);
        patch_add(copy, &patch->corners[first], sides);
        for (unsigned side = 0; side < sides; side++) {
            uint32_t across = patch->across[first + side];
            if (across == ACROSS_RIM || !new_number[across_polygon(across)]) continue;
            copy->across[copy->first[i] + side] =
                across_to(new_number[across_polygon(across)] - 1, across_side(across));
        }
        if (!context_work(context, sides)) return NULL;
    }
    copy->origin = patch->origin;
    copy->decimals = patch->decimals;
    context_release(context, new_number);
    return copy;
}

/* Going down the centres, a row takes all that lie within two thirds of a polygon's mean height of its first.
 * That gives squares, triangles and hexagons their usual rows. */
static bool sort_into_rows(struct layout *layout, const patch_t *patch, struct keyed *order, uint32_t count) {
    uint64_t heights = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t polygon = order[i].item;
        struct bounds box = bounds_of(patch_corners(patch, polygon), patch_sides(patch, polygon));
        heights += (uint32_t)(box.most.y - box.least.y);
        order[i].key = (uint32_t)patch->centers[polygon].y + PATCH_SPAN;
    }
    if (!count || !radix_sort(layout->context, order, count)) return false;
    uint64_t depth = 2 * heights / 3 / count, top = order[0].key;
    uint32_t row = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (order[i].key - top > depth) {
            top = order[i].key;
            row++;
        }
        order[i].key = key_of_pair(row, (uint32_t)patch->centers[order[i].item].x + PATCH_SPAN);
    }
    layout->height = row + 1;
    layout->row_starts = context_zalloc(layout->context, layout->height + 1, sizeof *layout->row_starts);
    if (!layout->row_starts) return false;
    for (uint32_t i = 0; i < count; i++) layout->row_starts[(order[i].key >> 32) + 1] = i + 1;
    return radix_sort(layout->context, order, count);
}

bool patch_arrange(struct layout *layout, const patch_t *patch, const uint32_t *piece, uint32_t chosen) {
    struct keyed *order = context_alloc(layout->context, patch->count, sizeof *order);
    if (!order) return false;
    uint32_t count = 0;
    for (uint32_t polygon = 0; polygon < patch->count; polygon++)
        if (!piece || piece[polygon] == chosen) order[count++].item = polygon;
    patch_t *copy = sort_into_rows(layout, patch, order, count)
                        ? copy_in_order(layout->context, patch, order, count)
                        : NULL;
    context_release(layout->context, order);
    return copy && patch_settle(layout, copy);
}

void patch_choose_size(const patch_t *patch, struct grid_size *size) {
    struct bounds box = bounds_of(patch->corners, patch->corner_count);
    uint64_t across = (uint32_t)(box.most.x - box.least.x), down = (uint32_t)(box.most.y - box.least.y);
    assert(across > 0 && down > 0);
    uint32_t rows = 1;
    while (rows < patch->count && (rows + 1) * (uint64_t)(rows + 1) <= patch->count * down / across) rows++;
    size->height = rows;
    size->width = (uint32_t)MAX(MIN((rows * across + down / 2) / down, patch->count / rows), 1);
}
