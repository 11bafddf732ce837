/* Matching letters at the two ends of each passage that leaves the page: over a seam, or up the stairs. */
#include "draw/painter.h"

#include <string.h>

enum { SMALLEST_TAGGED_CELL = 8, LONGEST_NAME = 7 };
static const double letter_width = 0.72;

struct tag {
    struct text_box box;
    char name[LONGEST_NAME + 1];
};

/* A to Z and then AA, as a spreadsheet's columns go. I and O would pass for the numbers of keys. */
static void name_tag(struct tag *tag, uint32_t number) {
    static const char letters[] = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    enum { BASE = sizeof letters - 1 };
    size_t length = 1;
    for (uint32_t rest = number; rest >= BASE; rest = rest / BASE - 1) length++;
    for (uint32_t rest = number; length > 0; rest = rest / BASE - 1)
        tag->name[--length] = letters[rest % BASE];
}

static struct text_box beside_seam(const struct frame *frame, const struct edge *side, size_t letters) {
    double length = MIN(edge_span(side), signs_tag_room(&frame->signs) * frame->placement.cell);
    double size = 0.55 * length, width = MIN((double)letters * letter_width * size, 0.8 * length);
    struct point out = edge_outward(side);
    double depth = fabs(out.x) * width / 2 + fabs(out.y) * size * CAPITAL_HEIGHT / 2;
    double gap = 0.08 * length + MAX(frame_overhang(frame), frame->path_width / 2);
    return (struct text_box){point_step(edge_middle(side), out, gap + depth), size, 0.85 * length, false};
}

static void place_tag(const struct painter *painter, struct tag *tag, cell_t cell, unsigned port) {
    struct outline outline;
    frame_outline(painter->frame, grid_position(painter->grid, cell), &outline);
    const struct side *side = outline_side(&outline, port);
    tag->box = side ? beside_seam(painter->frame, &side->edge, strlen(tag->name))
                    : stair_tag_box(painter, cell, &outline, port);
}

static bool add_tag(struct painter *painter, struct tag tag) {
    struct tag *tags = context_grow(painter->grid->context, painter->tags, painter->tag_count,
                                    &painter->tag_capacity, sizeof tag);
    if (!tags) return false;
    painter->tags = tags;
    tags[painter->tag_count++] = tag;
    return true;
}

/* In the inner corner of a cube's net the two ends face the same spot, and share one tag. */
static bool add_pair(struct painter *painter, cell_t cell, unsigned port, uint32_t number) {
    struct tag here = {0};
    name_tag(&here, number);
    struct tag there = here;
    place_tag(painter, &here, cell, port);
    place_tag(painter, &there, grid_neighbour(painter->grid, cell, port),
              grid_back(painter->grid, cell, port));
    struct point apart = point_minus(there.box.center, here.box.center);
    if (point_length(apart) > here.box.size * 1.5) return add_tag(painter, here) && add_tag(painter, there);
    here.box.center = point_step(here.box.center, apart, 0.5);
    return add_tag(painter, here);
}

bool find_tags(struct painter *painter) {
    const struct grid *grid = painter->grid;
    const struct frame *frame = painter->frame;
    if (frame->signs.size == 0 || frame->placement.cell < SMALLEST_TAGGED_CELL) return true;
    uint32_t pairs = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        port_set leaving = grid_seams(grid, cell) | (grid->ports[cell] & grid_stairs(grid));
        if (leaving) leaving &= unwalled(painter->view, cell) | tunnel_sides(grid->open[cell]);
        FOR_EACH_PORT (port, leaving) {
            cell_t other = grid_neighbour(grid, cell, port);
            bool is_first_end = other > cell || (other == cell && grid_back(grid, cell, port) > port);
            if (is_first_end && !add_pair(painter, cell, port, pairs++)) return false;
        }
        if (!context_work(grid->context, 1)) return false;
    }
    return true;
}

void paint_tags(struct painter *painter) {
    struct canvas *canvas = painter->canvas;
    for (size_t i = 0; i < painter->tag_count && !canvas->failed; i++) {
        const struct tag *tag = &painter->tags[i];
        if (tag->box.center.y > painter->band.top && tag->box.center.y < painter->band.bottom)
            canvas_text(canvas, tag->name, tag->box);
    }
    if (!context_work(canvas->context, painter->tag_count)) canvas->failed = true;
}
