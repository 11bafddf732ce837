/* Cuts a level of about `width` by `height` cells out of an endless tiling. */
#include "shape/patch/patch.h"

#include <stdlib.h>

/* A narrower strip would fall apart, and one under FIRM_SIDE needs even the tiles that stick out. */
enum { LEAST_SIDE = 2, FIRM_SIDE = 6 };
/* Tiles are gathered this far beyond the level, to fill its notches with. */
enum { SPARE = PATCH_UNIT };

bool patch_check_size(const struct layout *layout) {
    const struct grid_size *size = &layout->size;
    return MAX(size->width, size->height) <= PATCH_LONGEST_SIDE ||
           context_fail(layout->context, MAZE_OVER_LIMIT, layout_size_param(size, size->width > size->height),
                        "A %s grid has at most %d cells a side.", size->shape->name, PATCH_LONGEST_SIDE);
}

bool cut_begin(struct cut *cut, const struct layout *layout) {
    if (!patch_check_size(layout)) return false;
    uint32_t width = MAX(layout->size.width, LEAST_SIDE), height = MAX(layout->size.height, LEAST_SIDE);
    size_t most = (size_t)(width + 5) * (height + 5) * 3 / 2; /* by their area */
    *cut =
        (struct cut){patch_new(layout->context, most, most * layout->size.shape->side_count),
                     {(int32_t)width * (PATCH_UNIT / 2) + SPARE, (int32_t)height * (PATCH_UNIT / 2) + SPARE}};
    return cut->patch;
}

static bool is_within(const struct cut *cut, struct vertex at, int32_t margin) {
    return abs(at.x) <= cut->half.x - margin && abs(at.y) <= cut->half.y - margin;
}

void cut_offer(struct cut *cut, const struct vertex *corners, unsigned count) {
    if (is_within(cut, polygon_center(corners, count), 0)) patch_add_from_top(cut->patch, corners, count);
}

bool cut_finish(struct cut *cut, struct layout *layout) {
    maze_context *context = layout->context;
    patch_t *patch = cut->patch;
    uint32_t *piece = context_alloc(context, patch->count, sizeof *piece), largest = 0;
    uint8_t *kept = context_alloc(context, patch->count, sizeof *kept);
    if (!piece || !kept || !patch_pair_sides(context, patch)) return false;
    for (uint32_t polygon = 0; polygon < patch->count; polygon++)
        kept[polygon] = is_within(cut, patch->centers[polygon], SPARE);
    if (MIN(layout->size.width, layout->size.height) >= FIRM_SIDE) patch_tidy_rim(patch, 2, kept);
    for (uint32_t polygon = 0; polygon < patch->count; polygon++)
        piece[polygon] = kept[polygon] ? 0 : ACROSS_RIM;
    context_release(context, kept);
    bool arranged =
        patch_find_pieces(context, patch, piece, &largest) && patch_arrange(layout, patch, piece, largest);
    context_release(context, piece);
    context_release(context, patch);
    return arranged;
}

static void offer_motif(struct cut *cut, const struct motif *motif, struct vertex at) {
    for (const struct tile *tile = motif->tiles; tile->count; tile++) {
        struct vertex corners[COUNT_OF(tile->corners)];
        for (unsigned i = 0; i < tile->count; i++)
            corners[i] = (struct vertex){at.x + tile->corners[i].x, at.y + tile->corners[i].y};
        cut_offer(cut, corners, tile->count);
    }
}

bool cut_periodic(struct layout *layout, const struct motif *motif) {
    struct cut cut;
    if (!cut_begin(&cut, layout)) return false;
    int32_t columns = cut.half.x / motif->step.x + 2, rows = cut.half.y / motif->step.y + 2;
    for (int32_t j = -rows; j <= rows; j++) {
        for (int32_t i = -columns + ((columns + j) & 1); i <= columns; i += 2)
            offer_motif(&cut, motif, (struct vertex){i * motif->step.x, j * motif->step.y});
        if (!context_work(layout->context, (size_t)columns * MOST_SIDES)) return false;
    }
    return cut_finish(&cut, layout);
}
