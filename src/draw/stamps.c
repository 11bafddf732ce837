#include "draw/stamps.h"

#include <string.h>

enum { SLOTS = 1024, MOST_STAMPS = SLOTS / 2, LARGEST_STAMP = 96, LANES = 16 };

/* Steps in a pixel. A line may be moved a little to fit a stamp. Fills must meet, so they have cairo's own
 * precision. */
enum { LINE_STEPS = 8, FILL_STEPS = 256 };

/* What tells one stamp from another: its kind, its variant, and its points in steps from its corner. */
struct die {
    unsigned length;
    uint32_t words[2 + 2 * MOST_SIDES];
};

struct stamp {
    struct die die;
    int stride, height;
    _Alignas(LANES) uint8_t coverage[];
};

struct stamps {
    struct stamp *slots[SLOTS];
    unsigned count;
};

struct stamps *stamps_new(maze_context *context) {
    return context_zalloc(context, 1, sizeof(struct stamps));
}

void stamps_release(struct stamps *stamps, maze_context *context) {
    for (size_t i = 0; stamps && i < SLOTS; i++)
        if (stamps->slots[i]) context_release(context, stamps->slots[i]);
    context_release(context, stamps);
}

static int steps_of(const struct figure *figure) {
    return figure->kind == FIGURE_LINE ? LINE_STEPS : FILL_STEPS;
}

static struct stamp *cut_stamp(const struct canvas *model, struct figure figure, const struct die *die,
                               struct point corner) {
    struct point points[MOST_SIDES], size = {0, 0};
    for (unsigned i = 0; i < figure.count; i++) {
        struct point at = {(double)die->words[2 + 2 * i] / steps_of(&figure),
                           (double)die->words[3 + 2 * i] / steps_of(&figure)};
        size = (struct point){MAX(size.x, at.x + figure.reach), MAX(size.y, at.y + figure.reach)};
        points[i] = point_step(corner, at, 1);
    }
    figure.points = points;
    int columns = (int)size.x + 1, height = (int)ceil(size.y), stride = (columns + LANES - 1) / LANES * LANES;
    struct stamp *stamp = context_zalloc(model->context, 1, sizeof *stamp + (size_t)(height * stride));
    if (!stamp) return NULL;
    *stamp = (struct stamp){*die, stride, height};
    struct canvas canvas =
        canvas_open_mask(model->context, (struct mask){stamp->coverage, columns, height, stride, 0});
    cairo_translate(canvas.cairo, -corner.x, -corner.y);
    cairo_set_antialias(canvas.cairo, cairo_get_antialias(model->cairo));
    canvas_line_style(&canvas, 2 * figure.reach, cairo_get_line_cap(model->cairo) == CAIRO_LINE_CAP_SQUARE);
    figure.draw(&canvas, &figure);
    return canvas_close(&canvas) ? stamp : NULL;
}

SPECIALISED const struct stamp *find_stamp(struct stamps *stamps, struct canvas *canvas,
                                           const struct figure *figure, struct point corner) {
    struct die die = {2 + 2 * figure->count, {figure->kind, figure->variant}};
    uint32_t hash = figure->variant;
    for (unsigned i = 0; i < figure->count; i++) {
        struct point at = point_minus(figure->points[i], corner);
        uint32_t x = die.words[2 + 2 * i] = (uint32_t)(at.x * steps_of(figure) + 0.5);
        uint32_t y = die.words[3 + 2 * i] = (uint32_t)(at.y * steps_of(figure) + 0.5);
        hash = (hash + x + y * 1021) * 0x9E3779B1u;
    }
    struct stamp **slot;
    for (hash >>= 16; *(slot = &stamps->slots[hash % SLOTS]); hash++)
        if (memcmp(&(*slot)->die, &die, sizeof die.length + die.length * sizeof *die.words) == 0)
            return *slot;
    if (stamps->count == MOST_STAMPS || !canvas_check(canvas)) return NULL;
    stamps->count++;
    *slot = cut_stamp(canvas, *figure, &die, corner);
    canvas->failed = !*slot;
    return *slot;
}

SPECIALISED bool find_imprint(struct stamps *stamps, struct canvas *canvas, const struct figure *figure,
                              struct imprint *imprint) {
    struct point least = figure->points[0], most = least;
    for (unsigned i = 1; i < figure->count; i++) {
        struct point at = figure->points[i];
        least = (struct point){MIN(least.x, at.x), MIN(least.y, at.y)};
        most = (struct point){MAX(most.x, at.x), MAX(most.y, at.y)};
    }
    if (MAX(most.x - least.x, most.y - least.y) + 2 * figure->reach > LARGEST_STAMP) return false;
    struct point corner = {floor(least.x - figure->reach), floor(least.y - figure->reach)};
    const struct stamp *stamp = find_stamp(stamps, canvas, figure, corner);
    if (!stamp) return false;
    struct mask mask = canvas_mask(canvas);
    *imprint = (struct imprint){stamp,       mask.pixels,   mask.stride,
                                mask.height, (int)corner.x, (int)corner.y - mask.top};
    return true;
}

/* Where lines overlap the darker wins, so that a joint is no heavier than a wall. Fills add up, so that no
 * seam shows where two share a pixel. */
SPECIALISED void press_row(uint8_t *restrict pixels, const uint8_t *restrict coverage, int count, bool adds,
                           uint8_t tone) {
    for (int i = 0; i < count; i++) {
        uint8_t ink = coverage[i] & tone, room = (uint8_t)~pixels[i];
        pixels[i] = adds ? (uint8_t)(pixels[i] + MIN(ink, room)) : MAX(pixels[i], ink);
    }
}

SPECIALISED void press(const struct imprint *imprint, int right, int down, bool adds, uint8_t tone) {
    const struct stamp *stamp = imprint->stamp;
    int left = imprint->left + right, top = imprint->top + down, stride = imprint->stride,
        columns = stamp->stride;
    int rows = MIN(stamp->height, imprint->height - top), from = MAX(-left, 0),
        to = MIN(columns, stride - left);
    uint8_t *pixels = imprint->pixels;
    if (from == 0 && to == columns) { /* the usual case, with nothing to cut off */
        for (int x = 0; x < columns; x += LANES)
            for (int y = MAX(-top, 0); y < rows; y++)
                press_row(pixels + (ptrdiff_t)(top + y) * stride + (left + x),
                          stamp->coverage + y * columns + x, LANES, adds, tone);
        return;
    }
    for (int y = MAX(-top, 0); y < rows && from < to; y++)
        press_row(pixels + (ptrdiff_t)(top + y) * stride + (left + from),
                  stamp->coverage + y * columns + from, to - from, adds, tone);
}

void stamp_press(const struct imprint *imprint, int right, int down) {
    press(imprint, right, down, false, 255);
}

static void draw_line(struct canvas *canvas, const struct figure *figure) {
    canvas_move(canvas, figure->points[0]);
    canvas_line(canvas, figure->points[1]);
    canvas_stroke(canvas);
}

bool stamp_find(struct stamps *stamps, struct canvas *canvas, const struct edge *line,
                struct imprint *imprint) {
    uint32_t width = (uint32_t)(cairo_get_line_width(canvas->cairo) * LINE_STEPS + 0.5);
    const struct point ends[] = {line->from, line->to};
    struct figure figure = {FIGURE_LINE, width, COUNT_OF(ends), ends, width / (2.0 * LINE_STEPS),
                            draw_line,   NULL};
    return line->sweep == 0 && find_imprint(stamps, canvas, &figure, imprint);
}

bool stamp_line(struct stamps *stamps, struct canvas *canvas, const struct edge *line) {
    struct imprint imprint;
    if (!stamp_find(stamps, canvas, line, &imprint)) return false;
    stamp_press(&imprint, 0, 0);
    canvas_mask_changed(canvas, (size_t)imprint.stamp->height);
    return true;
}

bool stamp_figure(struct stamps *stamps, struct canvas *canvas, const struct figure *figure, uint8_t tone) {
    struct imprint imprint;
    if (!find_imprint(stamps, canvas, figure, &imprint)) return false;
    if (figure->kind == FIGURE_FLOOR)
        press(&imprint, 0, 0, false, tone);
    else
        press(&imprint, 0, 0, true, 255);
    canvas_mask_changed(canvas, (size_t)imprint.stamp->height);
    return true;
}

static void draw_polygon(struct canvas *canvas, const struct figure *figure) {
    canvas_polygon(canvas, (struct point){0, 0}, 1, figure->points, figure->count);
    canvas_fill(canvas);
}

bool stamp_polygon(struct stamps *stamps, struct canvas *canvas, const struct point *corners,
                   unsigned count) {
    return stamp_figure(stamps, canvas,
                        &(struct figure){FIGURE_POLYGON, 0, count, corners, 0, draw_polygon, NULL}, 255);
}
