/* The floor and the walls are two sheets of one overlay. Each area is tiled at its height, and each border is
 * a cliff from one height to the other, so every edge of a triangle is shared with exactly one more. */
#include "write/making/solid.h"

#include <endian.h>

struct builder {
    struct solid *solid;
    struct overlay overlay;
    double mm_per_step;
    unsigned height; /* being tiled: an index of the solid's heights */
};

struct spot {
    struct vertex at;
    unsigned height;
};

static void add_facet(const struct builder *builder, struct spot a, struct spot b, struct spot c) {
    struct solid *solid = builder->solid;
    struct facets *part =
        &solid->parts[MAX(MAX(a.height, b.height), c.height) > 1 ? SOLID_WALLS : SOLID_FLOOR];
    struct facet *list =
        context_grow(builder->overlay.context, part->list, part->count, &part->capacity, sizeof *list);
    if (!list) return;
    part->list = list;
    struct facet *facet = &list[part->count++];
    const struct spot spots[] = {a, b, c};
    double sides[3][3], normal[3];
    for (unsigned i = 0; i < 3; i++) {
        facet->corners[i][0] = (float)(spots[i].at.x * builder->mm_per_step);
        facet->corners[i][1] = (float)(solid->north - spots[i].at.y * builder->mm_per_step);
        facet->corners[i][2] = solid->heights[spots[i].height];
        for (unsigned axis = 0; axis < 3; axis++)
            sides[i][axis] = (double)facet->corners[i][axis] - facet->corners[0][axis];
    }
    for (unsigned axis = 0; axis < 3; axis++)
        normal[axis] = sides[1][(axis + 1) % 3] * sides[2][(axis + 2) % 3] -
                       sides[1][(axis + 2) % 3] * sides[2][(axis + 1) % 3];
    double length = hypot(hypot(normal[0], normal[1]), normal[2]);
    for (unsigned axis = 0; axis < 3; axis++) facet->normal[axis] = (float)(normal[axis] / length);
}

/* Only the underside faces down. */
static void add_level_facet(void *user, struct vertex a, struct vertex b, struct vertex c) {
    const struct builder *builder = user;
    unsigned height = builder->height;
    add_facet(builder, (struct spot){a, height}, (struct spot){height ? c : b, height},
              (struct spot){height ? b : c, height});
}

/* A cliff is parted at the floor's height, where its neighbour may end. */
static void add_cliff(const struct builder *builder, const struct border *border) {
    bool rises_to_right = border->right > border->left;
    struct vertex a = rises_to_right ? border->to : border->from,
                  b = rises_to_right ? border->from : border->to;
    for (unsigned low = MIN(border->left, border->right); low < MAX(border->left, border->right); low++) {
        add_facet(builder, (struct spot){a, low}, (struct spot){b, low}, (struct spot){b, low + 1});
        add_facet(builder, (struct spot){a, low}, (struct spot){b, low + 1}, (struct spot){a, low + 1});
    }
}

static void lay_walls(struct overlay *overlay, const struct loops *loops) {
    for (size_t loop = 0; loop < loops->count; loop++)
        for (size_t i = loop_begin(loops, loop), before = loops->ends[loop] - 1; i < loops->ends[loop];
             before = i++)
            overlay_add_vertices(overlay, SOLID_WALLS, loops->vertices[before], loops->vertices[i]);
}

static void lay_outline(struct overlay *overlay, const struct outline *outline, double tolerance) {
    for (unsigned i = 0; i < outline->count; i++)
        overlay_add_edge(overlay, SOLID_FLOOR, outline->sides[i].edge, tolerance);
}

static void lay_cells(struct overlay *overlay, const struct drawing *drawing, double tolerance) {
    const struct grid *grid = drawing->view.grid;
    for (cell_t cell = 0; cell < grid->count && !overlay->failed; cell++) {
        if (grid_is_hole(grid, cell)) continue;
        struct outline outline;
        frame_outline(&drawing->frame, grid_position(grid, cell), &outline);
        lay_outline(overlay, &outline, tolerance);
    }
}

static void lay_plate(struct overlay *overlay, const struct frame *frame) {
    struct outline plate;
    outline_box(&plate, point_step(frame->placement.origin, frame->extent, 0.5),
                frame->extent.x / 2 + frame_overhang(frame), frame->extent.y / 2 + frame_overhang(frame));
    lay_outline(overlay, &plate, 0);
}

/* The floor lies under the cells. Where that would leave several pieces, one plate lies under them all. */
static bool lay_out(struct overlay *overlay, const struct drawing *drawing,
                    const struct footprint *footprint) {
    struct loops loops;
    lay_walls(overlay, &footprint->loops);
    lay_cells(overlay, drawing, footprint->tolerance);
    if (!overlay_resolve(overlay) || !overlay_loops(overlay, 1, &loops)) return false;
    loops_release(&loops, overlay->context);
    if (loops.pieces == 1) return true;
    overlay_release(overlay);
    lay_walls(overlay, &footprint->loops);
    lay_plate(overlay, &drawing->frame);
    return overlay_resolve(overlay);
}

static bool raise_solid(struct builder *builder) {
    const struct overlay *overlay = &builder->overlay;
    for (unsigned height = 0; height <= SOLID_PARTS; height++) {
        builder->height = height;
        if (!overlay_triangles(overlay, height ? height : 1, height ? height : SOLID_PARTS, add_level_facet,
                               builder))
            return false;
    }
    for (size_t i = 0; i < overlay->count && context_work(overlay->context, 4); i++)
        add_cliff(builder, &overlay->borders[i]);
    return !context_failed(overlay->context);
}

bool solid_init(struct solid *solid, const struct view *view) {
    *solid = (struct solid){0};
    const struct drawing *drawing = &solid->drawing;
    struct footprint footprint;
    if (!drawing_init(&solid->drawing, view) || !footprint_find(&footprint, &drawing->view, &drawing->frame))
        return false;
    double floor_top = length_in_mm(drawing->options.floor_height, 0);
    solid->heights[1] = (float)floor_top;
    solid->heights[2] = (float)(floor_top + length_in_mm(drawing->options.wall_height, 0));
    double mm_per_step = exp2(round(log2(footprint.lattice.step * drawing->scale)));
    solid->north = round(drawing->frame.size.y / footprint.lattice.step) * mm_per_step;
    struct builder builder = {solid, footprint.lattice, mm_per_step, 0};
    bool built = lay_out(&builder.overlay, drawing, &footprint) && raise_solid(&builder);
    overlay_release(&builder.overlay);
    footprint_release(&footprint, view->grid->context);
    return built;
}

void solid_release(struct solid *solid) {
    for (unsigned part = 0; part < SOLID_PARTS; part++)
        context_release(solid->drawing.view.grid->context, solid->parts[part].list);
    drawing_release(&solid->drawing);
}

void solid_place(const struct solid *solid, cell_t cell, float at[3]) {
    const struct drawing *drawing = &solid->drawing;
    struct outline outline;
    frame_outline(&drawing->frame, grid_position(drawing->view.grid, cell), &outline);
    at[0] = (float)(outline.center.x * drawing->scale);
    at[1] = (float)(solid->north - outline.center.y * drawing->scale);
    at[2] = solid->heights[1];
}

void sink_word(struct sink *sink, uint32_t word) {
    word = htole32(word);
    sink_bytes(sink, &word, sizeof word);
}

void sink_floats(struct sink *sink, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, &values[i], sizeof word);
        sink_word(sink, word);
    }
}
