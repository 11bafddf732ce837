/* Collecting an overlay's borders, and finding the height on either side of each. */
#include "geometry/sweep.h"

#include <stdlib.h>

void overlay_add_vertices(struct overlay *overlay, unsigned sheet, struct vertex from, struct vertex to) {
    int order = vertex_order(from, to);
    if (!order || overlay->failed) return;
    struct border *borders =
        context_grow(overlay->context, overlay->borders, overlay->count, &overlay->capacity, sizeof *borders);
    overlay->failed = !borders || !context_work(overlay->context, 1);
    if (!borders) return;
    overlay->borders = borders;
    borders[overlay->count] = (struct border){.from = order < 0 ? from : to, .to = order < 0 ? to : from};
    borders[overlay->count++].winding[sheet] = order < 0 ? 1 : -1;
}

/* Two cells may work out one corner a little differently. Corners often lie half way between two steps, so
 * the rounding is set off from there. */
static struct vertex on_lattice(const struct overlay *overlay, struct point point) {
    return (struct vertex){(int32_t)floor(point.x / overlay->step + 0.487),
                           (int32_t)floor(point.y / overlay->step + 0.487)};
}

void overlay_add(struct overlay *overlay, unsigned sheet, struct point from, struct point to) {
    overlay_add_vertices(overlay, sheet, on_lattice(overlay, from), on_lattice(overlay, to));
}

static int compare_borders(const void *first, const void *second) {
    const struct border *a = first, *b = second;
    int order = vertex_order(a->from, b->from);
    if (order) return order;
    int64_t turn = vertex_turn(a->from, a->to, b->to);
    return turn ? (turn < 0) - (turn > 0) : vertex_order(a->to, b->to);
}

/* Sorts the borders and adds up those that coincide. Where two areas abut, that leaves nothing. */
static bool merge_borders(struct overlay *overlay) {
    struct border *borders = overlay->borders;
    if (overlay->count) qsort(borders, overlay->count, sizeof *borders, compare_borders);
    size_t kept = 0;
    for (size_t i = 0; i < overlay->count;) {
        struct border sum = borders[i++];
        for (; i < overlay->count && !compare_borders(&sum, &borders[i]); i++)
            for (unsigned sheet = 0; sheet < SHEETS; sheet++)
                sum.winding[sheet] = (int16_t)(sum.winding[sheet] + borders[i].winding[sheet]);
        if (sum.winding[0] || sum.winding[1]) borders[kept++] = sum;
    }
    overlay->count = kept;
    return context_work(overlay->context, 8 * kept);
}

/* Each winding becomes the whole count of loops on the border's right, by adding that of the one before. */
static bool find_heights(struct overlay *overlay) {
    static const struct border outside;
    struct sweep sweep;
    if (!sweep_init(&sweep, overlay->context, overlay->borders, overlay->count)) return false;
    while (sweep_next(&sweep)) {
        const struct border *before = sweep.place ? &overlay->borders[sweep.met[sweep.place - 1]] : &outside;
        for (size_t i = 0; i < sweep.beginning; i++) {
            struct border *border = &overlay->borders[sweep.first + i];
            border->left = before->right;
            for (unsigned sheet = 0; sheet < SHEETS; sheet++) {
                border->winding[sheet] = (int16_t)(border->winding[sheet] + before->winding[sheet]);
                if (border->winding[sheet] > 0) border->right = (uint8_t)(sheet + 1);
            }
            before = border;
        }
    }
    return sweep_finish(&sweep);
}

bool overlay_resolve(struct overlay *overlay) {
    if (overlay->failed || !merge_borders(overlay) || !overlay_cut(overlay) || !merge_borders(overlay) ||
        !find_heights(overlay))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < overlay->count; i++)
        if (overlay->borders[i].left != overlay->borders[i].right)
            overlay->borders[kept++] = overlay->borders[i];
    overlay->count = kept;
    return true;
}

void overlay_release(struct overlay *overlay) {
    context_release(overlay->context, overlay->borders);
    overlay->borders = NULL;
    overlay->count = overlay->capacity = 0;
}
