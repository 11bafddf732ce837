/* What a shape is asked, answered from the patch that is its layout's data. */
#include "geometry/polygon.h"
#include "shape/patch/patch.h"

static uint32_t polygon_at(const struct layout *layout, uint32_t x, uint32_t y) {
    return layout->row_starts[y] + x;
}

/* What is cut from a tiling is one piece. The caller's polygons need not be. */
bool patch_is_connected(const struct layout *layout) {
    const patch_t *patch = layout->data;
    return patch ? patch->is_connected : layout->size.shape->build != NULL;
}

/* A neighbour is nearly always within a row or two of `near`. */
static uint32_t row_of(const struct layout *layout, uint32_t polygon, uint32_t near) {
    const uint32_t *starts = layout->row_starts;
    uint32_t low = near - MIN(near, 2), high = MIN(near + 2, layout->height);
    if (polygon < starts[low]) low = 0;
    if (polygon >= starts[high]) high = layout->height;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(polygon < starts[middle] ? &high : &low) = middle;
    }
    return low;
}

bool patch_across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there) {
    const patch_t *patch = layout->data;
    uint32_t polygon = polygon_at(layout, (uint32_t)x, (uint32_t)y);
    if (side >= patch_sides(patch, polygon)) return false;
    uint32_t across = patch->across[patch->first[polygon] + side];
    *there = (struct across){.x = -1, .y = -1};
    if (across == ACROSS_RIM) return true;
    uint32_t row = row_of(layout, across_polygon(across), (uint32_t)y);
    *there = (struct across){.x = (int32_t)(across_polygon(across) - layout->row_starts[row]),
                             .y = (int32_t)row,
                             .back = across_side(across)};
    return true;
}

/* No move gains more along a bearing than the longest does. */
int32_t patch_least_moves(const struct layout *layout, maze_position from, maze_position to) {
    const patch_t *patch = layout->data;
    struct vertex a = patch->centers[polygon_at(layout, (uint32_t)from.x, (uint32_t)from.y)],
                  b = patch->centers[polygon_at(layout, (uint32_t)to.x, (uint32_t)to.y)];
    int64_t moves = 0;
    for (unsigned bearing = 0; bearing < BEARINGS; bearing++) {
        int64_t longest = patch->longest_move[bearing];
        if (longest) moves = MAX(moves, (vertex_gap(a, b, bearing) + longest - 1) / longest);
    }
    return (int32_t)MIN(moves, patch->count);
}

/* From a place within `extent` to one within so many cells, measured from their middle. */
static int64_t stretched(int32_t place, int32_t extent, uint32_t cells) {
    int64_t scaled = (int64_t)place * cells;
    return scaled / extent * CELL_SPAN + scaled % extent * CELL_SPAN / extent -
           (int64_t)cells * CELL_SPAN / 2;
}

struct int_point patch_center(const struct layout *layout, uint32_t x, uint32_t y) {
    const patch_t *patch = layout->data;
    struct vertex center = patch->centers[polygon_at(layout, x, y)];
    return (struct int_point){stretched(center.x, patch->extent.x, layout->size.width),
                              stretched(center.y, patch->extent.y, layout->size.height)};
}

struct point patch_extent(const struct placement *placement) {
    const struct grid_size *size = &placement->layout->size;
    const patch_t *patch = placement->layout->data;
    if (!patch) /* the rim may lie up to a cell within what was asked for */
        return (struct point){MAX(size->width - 2.0, 0.1) * placement->cell,
                              MAX(size->height - 2.0, 0.1) * placement->cell};
    return (struct point){patch->extent.x * placement->cell / patch->unit,
                          patch->extent.y * placement->cell / patch->unit};
}

void patch_outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *outline) {
    const patch_t *patch = placement->layout->data;
    uint32_t polygon = polygon_at(placement->layout, x, y);
    struct point corners[MOST_SIDES];
    for (unsigned i = 0; i < patch_sides(patch, polygon); i++) {
        struct vertex corner = patch->corners[patch->first[polygon] + i];
        corners[i] =
            point_step(placement->origin, (struct point){corner.x, corner.y}, placement->cell / patch->unit);
    }
    outline_any_polygon(outline, corners, patch_sides(patch, polygon));
}

unsigned patch_spans(const struct placement *placement, uint32_t y, struct band band, struct span *spans) {
    const struct layout *layout = placement->layout;
    const patch_t *patch = layout->data;
    double scale = placement->cell / patch->unit, reach = patch->row_reach * scale;
    unsigned count =
        whole_row(placement, patch->centers[layout->row_starts[y]].y * scale - reach, 2 * reach, band, spans);
    spans[0].to = layout_row_length(layout, y);
    return count;
}
