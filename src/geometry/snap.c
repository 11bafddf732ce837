/* Cuts an overlay's borders so that they meet only at their ends, by snap rounding.
 *
 * A lattice point is hot if a border ends, or two cross, in the unit square round it. Every border is bent
 * through the hot points whose squares it passes, and that is known to make no new crossing. The plane is
 * searched a tile at a time, so the work grows only with the number of borders. */
#include "geometry/overlay.h"

#include <stdlib.h>

struct cut {
    uint32_t border;
    struct vertex at;
    int64_t along;
};

struct cutter {
    struct overlay *overlay;
    struct bounds whole;
    size_t columns, tiles;
    size_t *tile_ends; /* in `listed` */
    uint32_t *listed;  /* for each tile in turn, the borders whose boxes reach into it */
    struct cut *cuts;
    size_t cut_count, cut_capacity;
};

static struct bounds box_of(const struct border *border) {
    return (struct bounds){{border->from.x, MIN(border->from.y, border->to.y)},
                           {border->to.x, MAX(border->from.y, border->to.y)}};
}

static bool boxes_meet(struct bounds a, struct bounds b) {
    return a.least.x <= b.most.x && b.least.x <= a.most.x && a.least.y <= b.most.y && b.least.y <= a.most.y;
}

static size_t tile_at(const struct cutter *cutter, struct vertex at) {
    int32_t side = cutter->overlay->tile;
    return (size_t)((at.y - cutter->whole.least.y) / side) * cutter->columns +
           (size_t)((at.x - cutter->whole.least.x) / side);
}

/* Moves each tile's end past its borders, and lists them if there is a list yet. */
static bool deal_borders(struct cutter *cutter) {
    for (uint32_t i = 0; i < cutter->overlay->count; i++) {
        struct bounds box = box_of(&cutter->overlay->borders[i]);
        size_t first = tile_at(cutter, box.least), last = tile_at(cutter, box.most);
        size_t width = (last - first) % cutter->columns;
        for (size_t row = first; row <= last; row += cutter->columns)
            for (size_t tile = row; tile <= row + width; tile++) {
                if (cutter->listed) cutter->listed[cutter->tile_ends[tile]] = i;
                cutter->tile_ends[tile]++;
            }
        if (!context_work(cutter->overlay->context, 1 + width)) return false;
    }
    return true;
}

static bool list_by_tile(struct cutter *cutter) {
    const struct overlay *overlay = cutter->overlay;
    struct bounds *whole = &cutter->whole;
    *whole = box_of(overlay->borders);
    for (size_t i = 0; i < overlay->count; i++)
        *whole = bounds_with(bounds_with(*whole, overlay->borders[i].from), overlay->borders[i].to);
    cutter->columns = (size_t)((whole->most.x - whole->least.x) / overlay->tile) + 1;
    cutter->tiles = tile_at(cutter, whole->most) + 1;
    cutter->tile_ends = context_zalloc(overlay->context, cutter->tiles, sizeof *cutter->tile_ends);
    if (!cutter->tile_ends || !deal_borders(cutter)) return false;
    size_t total = 0;
    for (size_t tile = 0; tile < cutter->tiles; tile++) {
        size_t count = cutter->tile_ends[tile];
        cutter->tile_ends[tile] = total;
        total += count;
    }
    cutter->listed = context_alloc(overlay->context, total, sizeof *cutter->listed);
    return cutter->listed && deal_borders(cutter);
}

/* Of its four corners, a point's square owns only the north-west one. */
static bool passes_square(const struct border *border, struct vertex at) {
    if (!boxes_meet(box_of(border), (struct bounds){at, at})) return false;
    int64_t dx = border->to.x - border->from.x, dy = border->to.y - border->from.y;
    int64_t twice_off = 2 * vertex_turn(border->from, border->to, at);
    return llabs(twice_off) < dx + llabs(dy) || twice_off == dx - dy;
}

static const uint32_t *tile_begin(const struct cutter *cutter, size_t tile) {
    return cutter->listed + (tile ? cutter->tile_ends[tile - 1] : 0);
}

/* A point of another tile is left to that one. */
static void cut_at(struct cutter *cutter, size_t tile, struct vertex at) {
    struct overlay *overlay = cutter->overlay;
    if (!boxes_meet(cutter->whole, (struct bounds){at, at}) || tile_at(cutter, at) != tile) return;
    for (const uint32_t *index = tile_begin(cutter, tile); index < tile_begin(cutter, tile + 1); index++) {
        const struct border *border = &overlay->borders[*index];
        if (!passes_square(border, at) || !vertex_order(at, border->from) || !vertex_order(at, border->to))
            continue;
        struct cut *cuts = context_grow(overlay->context, cutter->cuts, cutter->cut_count,
                                        &cutter->cut_capacity, sizeof *cuts);
        if (!cuts) return;
        cutter->cuts = cuts;
        cuts[cutter->cut_count++] = (struct cut){*index, at,
                                                 (int64_t)at.x * (border->to.x - border->from.x) +
                                                     (int64_t)at.y * (border->to.y - border->from.y)};
    }
}

/* A crossing too near the edge of a square to call makes both squares hot, which does no harm. */
static void cut_at_crossing(struct cutter *cutter, size_t tile, const struct border *a,
                            const struct border *b) {
    static const double doubt = 1e-6;
    if (!boxes_meet(box_of(a), box_of(b)) || !segments_cross(a->from, a->to, b->from, b->to)) return;
    int64_t from = vertex_turn(b->from, b->to, a->from), to = vertex_turn(b->from, b->to, a->to);
    double part = (double)from / (double)(from - to);
    double x = a->from.x + part * (a->to.x - a->from.x) + 0.5,
           y = a->from.y + part * (a->to.y - a->from.y) + 0.5;
    for (int32_t column = (int32_t)floor(x - doubt); column <= x + doubt; column++)
        for (int32_t row = (int32_t)floor(y - doubt); row <= y + doubt; row++)
            cut_at(cutter, tile, (struct vertex){column, row});
}

static bool find_cuts(struct cutter *cutter) {
    const struct overlay *overlay = cutter->overlay;
    for (size_t tile = 0; tile < cutter->tiles; tile++) {
        const uint32_t *begin = tile_begin(cutter, tile), *end = tile_begin(cutter, tile + 1);
        for (const uint32_t *index = begin; index < end; index++) {
            const struct border *border = &overlay->borders[*index];
            cut_at(cutter, tile, border->from);
            cut_at(cutter, tile, border->to);
            for (const uint32_t *other = begin; other < index; other++)
                cut_at_crossing(cutter, tile, border, &overlay->borders[*other]);
            if (!context_work(overlay->context, (size_t)(end - begin))) return false;
        }
    }
    return !context_failed(overlay->context);
}

static int compare_cuts(const void *first, const void *second) {
    const struct cut *a = first, *b = second;
    if (a->border != b->border) return a->border < b->border ? -1 : 1;
    return (a->along > b->along) - (a->along < b->along);
}

/* Bending may turn a piece of a steep border round. */
static struct border piece_of(struct border border, struct vertex from, struct vertex to) {
    bool is_turned = vertex_order(from, to) > 0;
    border.from = is_turned ? to : from;
    border.to = is_turned ? from : to;
    for (unsigned sheet = 0; is_turned && sheet < SHEETS; sheet++)
        border.winding[sheet] = (int16_t)-border.winding[sheet];
    return border;
}

static bool make_cuts(struct cutter *cutter) {
    struct overlay *overlay = cutter->overlay;
    if (!cutter->cut_count) return true;
    qsort(cutter->cuts, cutter->cut_count, sizeof *cutter->cuts, compare_cuts);
    size_t capacity = overlay->count + cutter->cut_count;
    struct border *borders = context_resize(overlay->context, overlay->borders, capacity, sizeof *borders);
    if (!borders) return false;
    overlay->borders = borders;
    overlay->capacity = capacity;
    for (const struct cut *cut = cutter->cuts, *end = cut + cutter->cut_count; cut < end;) {
        uint32_t index = cut->border;
        struct vertex from = borders[index].from;
        for (; cut < end && cut->border == index; from = cut++->at)
            if (vertex_order(from, cut->at))
                borders[overlay->count++] = piece_of(borders[index], from, cut->at);
        borders[index] = piece_of(borders[index], from, borders[index].to);
    }
    return true;
}

bool overlay_cut(struct overlay *overlay) {
    struct cutter cutter = {.overlay = overlay};
    bool is_cut = !overlay->count || (list_by_tile(&cutter) && find_cuts(&cutter) && make_cuts(&cutter));
    context_release(overlay->context, cutter.tile_ends);
    context_release(overlay->context, cutter.listed);
    context_release(overlay->context, cutter.cuts);
    return is_cut;
}
