#include "draw/canvas.h"

#include "base/sink.h"

#include <errno.h>

/* cairo has no allocator hook, so its memory is estimated. A vector surface keeps a point in its recording
 * and again as text; a raster one turns it into polygon edges, for the length of one operation. */
enum {
    VECTOR_POINT_BYTES = 64,
    VECTOR_OPERATION_BYTES = 2048,
    RASTER_POINT_BYTES = 256,
    GLYPH_POINTS = 40,
    WORK_PER_POINT = 32,
    REPLAY_POINT_NS = 1200,
};

enum { SMALL_RADIUS = 12 };

struct canvas canvas_open(maze_context *context, cairo_surface_t *surface, enum canvas_kind kind) {
    errno = 0;
    struct canvas canvas = {.context = context, .cairo = cairo_create(surface), .kind = kind};
    cairo_surface_destroy(surface);
    return canvas;
}

struct canvas canvas_open_mask(maze_context *context, struct mask mask) {
    struct canvas canvas =
        canvas_open(context,
                    cairo_image_surface_create_for_data(mask.pixels, CAIRO_FORMAT_A8, mask.width, mask.height,
                                                        mask.stride),
                    CANVAS_MASK);
    cairo_translate(canvas.cairo, 0, -mask.top);
    canvas.mask = mask;
    return canvas;
}

struct mask canvas_mask(struct canvas *canvas) {
    cairo_surface_flush(cairo_get_target(canvas->cairo));
    return canvas->mask;
}

void canvas_mask_changed(struct canvas *canvas, size_t work) {
    cairo_surface_mark_dirty(cairo_get_target(canvas->cairo));
    canvas->failed = canvas->failed || !context_work(canvas->context, work);
}

static bool note_status(struct canvas *canvas, cairo_status_t status) {
    if (status == CAIRO_STATUS_SUCCESS) return !canvas->failed;
    canvas->failed = true;
    if (status == CAIRO_STATUS_NO_MEMORY) return context_out_of_memory(canvas->context);
    return context_fail(canvas->context, MAZE_WRITE_FAILED, NULL, "The picture could not be drawn: %s.",
                        cairo_status_to_string(status));
}

/* In places cairo carries on after malloc fails, and draws the wrong thing. */
bool canvas_check(struct canvas *canvas) {
    if (malloc_has_failed()) return note_status(canvas, CAIRO_STATUS_NO_MEMORY);
    return note_status(canvas, cairo_status(canvas->cairo)) &&
           note_status(canvas, cairo_surface_status(cairo_get_target(canvas->cairo)));
}

/* cairo writes a page out even to destroy it. Clearing all of it drops what was recorded. */
static void abandon_page(cairo_t *cairo) {
    cairo_reset_clip(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cairo);
}

bool canvas_close(struct canvas *canvas) {
    if (canvas_check(canvas))
        cairo_surface_finish(cairo_get_target(canvas->cairo));
    else if (canvas->kind == CANVAS_VECTOR)
        abandon_page(canvas->cairo);
    bool drawn = canvas_check(canvas);
    cairo_destroy(canvas->cairo);
    canvas_let_go(canvas);
    return drawn;
}

bool canvas_hold(struct canvas *canvas, size_t bytes) {
    canvas->failed = canvas->failed || !context_charge(canvas->context, bytes);
    if (!canvas->failed) canvas->held += bytes;
    return !canvas->failed;
}

void canvas_let_go(struct canvas *canvas) {
    context_refund(canvas->context, canvas->held);
    canvas->held = canvas->recorded = 0;
}

cairo_status_t canvas_write_to_sink(void *sink, const unsigned char *bytes, unsigned size) {
    sink_bytes(sink, bytes, size);
    return ((struct sink *)sink)->failed ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

/* cairo writes a vector page in one call at its end, which nothing can interrupt. So the time for that is set
 * aside as the page grows, and a page that could not be written by the deadline is given up early. */
static bool keep_time(struct canvas *canvas, size_t points) {
    maze_context *context = canvas->context;
    if (canvas->kind != CANVAS_VECTOR) return context_work(context, points * WORK_PER_POINT);
    canvas->recorded += points;
    if (context->deadline_ns &&
        clock_ns() + (uint64_t)canvas->recorded * REPLAY_POINT_NS > context->deadline_ns)
        return context_fail(context, MAZE_TIMED_OUT, NULL,
                            "Writing these lines would pass the time limit of %u ms. Ask for a smaller maze, "
                            "or for a PNG, which is quicker.",
                            context->options.time_limit_ms);
    return context_work(context, points * WORK_PER_POINT);
}

/* Pays for the path and hands it to the operation, or drops it. */
static void spend(struct canvas *canvas, void (*operation)(cairo_t *)) {
    if (canvas->plotter) plotter_spend(canvas, operation != cairo_stroke);
    size_t points = canvas->points;
    if (!points) return;
    canvas->points = 0;
    bool vector = canvas->kind == CANVAS_VECTOR;
    canvas->failed = canvas->failed || !keep_time(canvas, points);
    if (canvas_hold(canvas, vector ? VECTOR_OPERATION_BYTES + points * VECTOR_POINT_BYTES
                                   : points * RASTER_POINT_BYTES))
        operation(canvas->cairo);
    else
        cairo_new_path(canvas->cairo);
    if (!vector) canvas_let_go(canvas);
}

/* On a mask cairo would turn a curve into chords anyway. Two will do for the side of a ring's cell. */
static bool add_as_chords(struct canvas *canvas, const struct edge *arc) {
    static const double tolerance = 0.1, slight_sweep = 0.5;
    if (canvas->kind != CANVAS_MASK || fabs(arc->sweep) > slight_sweep) return false;
    struct point way = point_minus(arc->to, arc->from);
    double bulge = point_length(way) * fabs(arc->sweep) / 8;
    if (bulge > 4 * tolerance) return false;
    if (bulge > tolerance)
        canvas_line(canvas, point_step(point_step(arc->from, way, 0.5), point_right(way), -arc->sweep / 8));
    canvas_line(canvas, arc->to);
    return true;
}

/* An arc is cubic curves of up to 45°, which stray from it by four millionths of the radius. A small one has
 * curves of 90°, which stray by less than cairo can record. */
void canvas_edge(struct canvas *canvas, const struct edge *edge) {
    if (edge->sweep == 0) {
        canvas_line(canvas, edge->to);
        return;
    }
    if (canvas->plotter) {
        plotter_add(canvas->plotter, *edge);
        return;
    }
    if (add_as_chords(canvas, edge)) return;
    struct point arm = point_minus(edge->from, edge->hub);
    double widest = point_dot(arm, arm) < SMALL_RADIUS * SMALL_RADIUS ? M_PI_2 : M_PI_4;
    unsigned pieces = (unsigned)(fabs(edge->sweep) / widest + 1 - 1e-9);
    pieces = MAX(pieces, 1);
    double sweep = edge->sweep / pieces, handle = tan(sweep / 4) * 4 / 3;
    struct point from = edge->from;
    for (unsigned piece = 1; piece <= pieces; piece++) {
        struct point to = piece == pieces ? edge->to : point_turned(from, edge->hub, sweep);
        struct point a = point_step(from, point_right(point_minus(from, edge->hub)), handle);
        struct point b = point_step(to, point_right(point_minus(to, edge->hub)), -handle);
        cairo_curve_to(canvas->cairo, a.x, a.y, b.x, b.y, to.x, to.y);
        canvas->points += 3;
        from = to;
    }
}

void canvas_circle(struct canvas *canvas, struct point center, double radius) {
    struct point east = {center.x + radius, center.y};
    canvas_move(canvas, east);
    canvas_edge(canvas, &(struct edge){east, east, center, 2 * M_PI});
    canvas_close_path(canvas);
}

void canvas_polygon(struct canvas *canvas, struct point center, double scale, const struct point *corners,
                    size_t count) {
    canvas_move(canvas, point_step(center, corners[0], scale));
    for (size_t i = 1; i < count; i++) canvas_line(canvas, point_step(center, corners[i], scale));
    canvas_close_path(canvas);
}

void canvas_tint(struct canvas *canvas, struct color color, unsigned coverage) {
    if (canvas->kind == CANVAS_MASK) color = color_opaque(0x000000);
    canvas->opaque = color.alpha == 255 && coverage == 255;
    cairo_set_source_rgba(canvas->cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          color.alpha / 255.0 * (coverage / 255.0));
}

void canvas_color(struct canvas *canvas, struct color color) {
    canvas_tint(canvas, color, 255);
}

void canvas_line_style(struct canvas *canvas, double width, bool square) {
    cairo_set_line_width(canvas->cairo, width);
    cairo_set_line_cap(canvas->cairo, square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cairo, square ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
}

void canvas_fill(struct canvas *canvas) {
    spend(canvas, cairo_fill);
}

/* The path is in place already. The matrix at its stroke only decides the units in which it is written. */
static void stroke_in_units(struct canvas *canvas) {
    cairo_t *cairo = canvas->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, canvas->zero.x, canvas->zero.y);
    cairo_scale(cairo, canvas->unit, canvas->unit);
    cairo_set_line_width(cairo, cairo_get_line_width(cairo) / canvas->unit);
    spend(canvas, cairo_stroke);
    cairo_restore(cairo);
}

void canvas_stroke(struct canvas *canvas) {
    if (canvas->unit > 0)
        stroke_in_units(canvas);
    else
        spend(canvas, cairo_stroke);
}

static void fill_and_overlap(cairo_t *cairo) {
    cairo_set_line_width(cairo, 0.6);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    cairo_fill_preserve(cairo);
    cairo_stroke(cairo);
}

static void fill_whole_pixels(cairo_t *cairo) {
    cairo_antialias_t before = cairo_get_antialias(cairo);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    cairo_fill(cairo);
    cairo_set_antialias(cairo, before);
}

void canvas_fill_abutting(struct canvas *canvas) {
    spend(canvas, canvas->kind == CANVAS_VECTOR ? fill_and_overlap : fill_whole_pixels);
}

void canvas_text(struct canvas *canvas, const char *text, struct text_box box) {
    if (canvas->plotter) {
        plotter_say(canvas, text, box);
        return;
    }
    size_t points = strlen(text) * GLYPH_POINTS;
    canvas->failed = canvas->failed || !keep_time(canvas, points);
    if (canvas_hold(canvas, canvas->kind == CANVAS_VECTOR ? VECTOR_OPERATION_BYTES + points : 0))
        text_show(canvas->cairo, text, box);
}
