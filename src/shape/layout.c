#include "shape/layout.h"

#include <assert.h>

uint64_t layout_count(const struct grid_size *size) {
    if (size->shape->net.faces)
        return (uint64_t)size->shape->net.faces * net_face_width(size) * net_face_width(size);
    if (!size->shape->row_length) return (uint64_t)size->width * size->height;
    uint64_t cells = 0;
    for (uint32_t y = 0; y < size->height; y++) cells += size->shape->row_length(y);
    return cells;
}

static bool list_rows(struct layout *layout) {
    uint32_t *starts = layout->row_starts =
        context_zalloc(layout->context, layout->height + 1, sizeof *starts);
    for (uint32_t y = 0; starts && y < layout->height; y++)
        starts[y + 1] = starts[y] + layout->size.shape->row_length(y);
    return starts;
}

struct layout *layout_begin(maze_context *context, const struct grid_size *size) {
    struct layout *layout = context_alloc(context, 1, sizeof *layout);
    if (layout) *layout = (struct layout){*size, context, .height = size->height, .users = 1};
    return layout;
}

struct layout *layout_new(maze_context *context, const struct grid_size *size, const char *seed) {
    const struct shape *shape = size->shape;
    struct layout *layout = layout_begin(context, size);
    if (!layout || (shape->row_length && !list_rows(layout)) || (shape->build && !shape->build(layout, seed)))
        return NULL;
    return layout_end(layout);
}

struct layout *layout_end(struct layout *layout) {
    const struct grid_size *size = &layout->size;
    assert(layout->data || !size->shape->is_patch);
    if (!layout->row_starts) layout->width = size->width;
    for (uint32_t y = 0; layout->row_starts && y < layout->height; y++)
        layout->width = MAX(layout->width, layout_row_length(layout, y));
    layout->count = layout->row_starts ? layout->row_starts[layout->height] : layout->width * layout->height;
    assert(layout->count > 0 && !(layout->row_starts && size->wrap));
    return layout;
}

void layout_release(struct layout *layout) {
    assert(layout->users > 0);
    if (--layout->users) return;
    context_release(layout->context, layout->row_starts);
    context_release(layout->context, layout->data);
    context_release(layout->context, layout);
}

static int32_t wrapped(int32_t place, uint32_t length, bool *is_seam) {
    if ((uint32_t)place < length) return place;
    *is_seam = true;
    return place < 0 ? place + (int32_t)length : place - (int32_t)length;
}

static int32_t row_beyond_seam(const struct layout *layout, int32_t y) {
    return wrap_is_twisted(layout->size.wrap) ? (int32_t)layout->height - 1 - y : y;
}

bool layout_across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there) {
    if (!layout->size.shape->across(layout, x, y, side, there)) return false;
    unsigned edges = wrap_edges(layout->size.wrap);
    if ((uint32_t)there->x >= layout->width) there->y = row_beyond_seam(layout, there->y);
    if (edges & MAZE_WRAP_X) there->x = wrapped(there->x, layout->width, &there->is_seam);
    if (edges & MAZE_WRAP_Y) there->y = wrapped(there->y, layout->height, &there->is_seam);
    return true;
}

maze_position layout_unwrap(const struct layout *layout, maze_position at, maze_position toward,
                            unsigned edges) {
    if (edges & MAZE_WRAP_X) at.x += at.x < toward.x ? (int32_t)layout->width : -(int32_t)layout->width;
    if (edges & MAZE_WRAP_X) at.y = row_beyond_seam(layout, at.y);
    if (edges & MAZE_WRAP_Y) at.y += at.y < toward.y ? (int32_t)layout->height : -(int32_t)layout->height;
    return at;
}
