/* What lies under the walls: the background or the original picture, and floors tinted by the overlays. */
#include "draw/painter.h"
#include "draw/rooms.h"
#include "grid/picture.h"

enum {
    HEAT_SHADES = 128,
    DEAD_END_SHADE = HEAT_SHADES,
    FIRST_ROOM_SHADE,
    SHADES = FIRST_ROOM_SHADE + ROOM_TINTS,
    DEAD_END_TINT = 0xFFB59E,
    OWN_FLOOR = PORT_LIMIT,
    MOST_PIECES = 1 << 14,
};

/* A cell's floor, or the mouth of the tunnel at one of its sides. */
struct piece {
    struct strip_cell place;
    unsigned port;
    struct piece *next;
};

/* Pieces are sorted by shade, so that each shade is one fill. */
struct batch {
    struct piece *pieces, *first[SHADES];
    size_t count, capacity;
};

_Static_assert(SHADES <= UINT8_MAX, "a mask holds 1 + a shade");

unsigned floor_shade_count(void) {
    return SHADES;
}

struct color color_of_shade(const struct frame *frame, unsigned shade) {
    if (shade >= FIRST_ROOM_SHADE) return color_of_room(shade - FIRST_ROOM_SHADE, frame->fg);
    return shade == DEAD_END_SHADE ? color_opaque(DEAD_END_TINT) : color_of_heat(shade / (HEAT_SHADES - 1.0));
}

static void paint_batch(struct painter *painter, struct batch *batch) {
    for (unsigned shade = 0; shade < SHADES; shade++) {
        if (!batch->first[shade]) continue;
        for (const struct piece *piece = batch->first[shade]; piece; piece = piece->next)
            if (piece->port == OWN_FLOOR)
                trace_floor(painter, &piece->place);
            else
                trace_tunnel(painter, &piece->place, piece->port);
        if (painter->canvas->kind == CANVAS_MASK)
            canvas_tint(painter->canvas, color_opaque(0), 1 + shade);
        else
            canvas_color(painter->canvas, color_of_shade(painter->frame, shade));
        canvas_fill_abutting(painter->canvas);
        batch->first[shade] = NULL;
    }
    batch->count = 0;
}

static void add_piece(struct painter *painter, struct batch *batch, struct piece piece, unsigned shade) {
    if (piece.port == OWN_FLOOR &&
        stamp_cell(painter, &piece.place, FIGURE_FLOOR, trace_floor, (uint8_t)(1 + shade)))
        return;
    if (batch->count == batch->capacity) paint_batch(painter, batch);
    piece.next = batch->first[shade];
    batch->pieces[batch->count] = piece;
    batch->first[shade] = &batch->pieces[batch->count++];
}

static void add_heat(struct painter *painter, struct batch *batch, struct piece piece, cell_t like) {
    uint64_t distance = painter->view->distances[like];
    if (distance != UNREACHABLE)
        add_piece(painter, batch, piece,
                  (unsigned)(distance * (HEAT_SHADES - 1) / MAX(painter->farthest, 1)));
}

static void add_pieces(struct painter *painter, const struct strip_cell *here, void *batch) {
    const struct view *view = painter->view;
    const struct grid *grid = painter->grid;
    struct piece floor = {*here, OWN_FLOOR, NULL};
    if (view->show & MAZE_SHOW_DEAD_ENDS && grid_is_dead_end(grid, here->cell))
        add_piece(painter, batch, floor, DEAD_END_SHADE);
    else if (view->distances)
        add_heat(painter, batch, floor, here->cell);
    else if (area_at(view->maze, here->cell))
        add_piece(painter, batch, floor, FIRST_ROOM_SHADE + room_tint_at(view->maze, here->cell));
    FOR_EACH_PORT (port, view->distances ? tunnel_sides(grid->open[here->cell]) : 0)
        add_heat(painter, batch, (struct piece){*here, port, NULL}, grid_move(grid, here->cell, port));
}

static void paint_floors(struct painter *painter) {
    maze_context *context = painter->grid->context;
    struct batch batch = {.capacity = MIN(MOST_PIECES, 3 * (size_t)painter->grid->count)};
    batch.pieces = context_alloc(context, batch.capacity, sizeof *batch.pieces);
    if (!batch.pieces) {
        painter->canvas->failed = true;
        return;
    }
    painter_visit(painter, NULL, add_pieces, &batch);
    paint_batch(painter, &batch);
    context_release(context, batch.pieces);
}

static uint32_t premultiplied(const uint8_t rgba[4]) {
    uint32_t alpha = rgba[3], pixel = alpha;
    for (unsigned i = 0; i < 3; i++) pixel = pixel << 8 | (rgba[i] * alpha + 127) / 255;
    return pixel;
}

/* A vector surface keeps a copy of the pixels, and then their compressed form. */
static void paint_original(struct painter *painter, const struct bitmap *picture) {
    struct canvas *canvas = painter->canvas;
    uint32_t top = (uint32_t)MAX(painter->band.top, 0),
             bottom = (uint32_t)MIN(painter->band.bottom, picture->height);
    if (top >= bottom) return;
    size_t count = (size_t)(bottom - top) * picture->width;
    uint32_t *pixels = context_alloc(canvas->context, count, sizeof *pixels);
    canvas->failed = canvas->failed || !pixels || !context_work(canvas->context, count);
    if (!pixels || !canvas_hold(canvas, canvas->kind == CANVAS_VECTOR ? 3 * count * sizeof *pixels : 0))
        return;
    for (size_t i = 0; i < count; i++)
        pixels[i] = premultiplied(bitmap_rgba(picture, (size_t)top * picture->width + i));

    cairo_surface_t *image =
        cairo_image_surface_create_for_data((uint8_t *)pixels, CAIRO_FORMAT_ARGB32, (int)picture->width,
                                            (int)(bottom - top), (int)picture->width * 4);
    cairo_set_source_surface(canvas->cairo, image, 0, top);
    cairo_pattern_set_filter(cairo_get_source(canvas->cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(canvas->cairo);
    cairo_surface_finish(image);
    cairo_surface_destroy(image);
    context_release(canvas->context, pixels);
}

void paint_ground(struct painter *painter) {
    const struct frame *frame = painter->frame;
    struct point size = frame->is_raster ? (struct point){frame->width, frame->height} : frame->size;
    const struct point corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    if (painter->canvas->kind == CANVAS_MASK) {
        cairo_set_operator(painter->canvas->cairo, CAIRO_OPERATOR_SOURCE); /* shades must not mix */
    } else if (frame->bg.alpha) {
        canvas_color(painter->canvas, frame->bg);
        canvas_polygon(painter->canvas, corners[0], 1, corners, COUNT_OF(corners));
        canvas_fill(painter->canvas);
    }
    if (painter->view->maze->picture) paint_original(painter, &painter->view->maze->picture->bitmap);
    if (painter->view->solid && frame->colors_holes) paint_holes(painter);
    if (painter->view->maze->areas || painter->view->show & (MAZE_SHOW_DISTANCES | MAZE_SHOW_DEAD_ENDS))
        paint_floors(painter);
}
