#include "draw/stamps.h"

#include <string.h>

enum { SLOTS = 512, MOST_STAMPS = SLOTS / 2, LARGEST_STAMP = 96, STEPS_IN_A_PIXEL = 8, LANES = 16 };

/* A line's ends from the corner of its stamp, and its width, in steps. */
struct die {
    int32_t from_x, from_y, to_x, to_y, width;
};

struct stamp {
    struct die die;
    uint8_t *coverage; /* NULL: a free slot */
    int stride, height;
};

struct stamps {
    struct stamp slots[SLOTS];
    unsigned count;
};

struct stamps *stamps_new(maze_context *context) {
    return context_zalloc(context, 1, sizeof(struct stamps));
}

void stamps_release(struct stamps *stamps, maze_context *context) {
    for (size_t i = 0; stamps && i < SLOTS; i++) context_release(context, stamps->slots[i].coverage);
    context_release(context, stamps);
}

static int32_t in_steps(double pixels) {
    return (int32_t)(pixels * STEPS_IN_A_PIXEL + 0.5);
}

static struct point in_pixels(int32_t x, int32_t y) {
    return (struct point){(double)x / STEPS_IN_A_PIXEL, (double)y / STEPS_IN_A_PIXEL};
}

static int pixels_for(int32_t steps) {
    return (steps + STEPS_IN_A_PIXEL - 1) / STEPS_IN_A_PIXEL;
}

static bool cut_stamp(struct stamp *stamp, const struct canvas *model, struct die die) {
    maze_context *context = model->context;
    int columns = pixels_for(MAX(die.from_x, die.to_x) + (die.width + 1) / 2);
    int height = pixels_for(MAX(die.from_y, die.to_y) + (die.width + 1) / 2);
    int stride = (columns + LANES - 1) / LANES * LANES;
    *stamp = (struct stamp){die, context_zalloc(context, (size_t)height, (size_t)stride), stride, height};
    if (!stamp->coverage) return false;
    struct canvas canvas = canvas_open(
        context,
        cairo_image_surface_create_for_data(stamp->coverage, CAIRO_FORMAT_A8, columns, height, stride),
        CANVAS_MASK);
    canvas_line_style(&canvas, (double)die.width / STEPS_IN_A_PIXEL,
                      cairo_get_line_cap(model->cairo) == CAIRO_LINE_CAP_SQUARE);
    cairo_set_antialias(canvas.cairo, cairo_get_antialias(model->cairo));
    canvas_move(&canvas, in_pixels(die.from_x, die.from_y));
    canvas_line(&canvas, in_pixels(die.to_x, die.to_y));
    canvas_stroke(&canvas);
    return canvas_close(&canvas);
}

static const struct stamp *find_stamp(struct stamps *stamps, struct canvas *canvas, struct die die) {
    uint32_t slot =
        (uint32_t)(die.from_x + die.from_y * 37 + die.to_x * 1021 + die.to_y * 4099) * 0x9E3779B1u >> 16;
    struct stamp *stamp;
    while ((stamp = &stamps->slots[slot++ % SLOTS])->coverage)
        if (memcmp(&stamp->die, &die, sizeof die) == 0) return stamp;
    if (stamps->count == MOST_STAMPS || !canvas_check(canvas)) return NULL;
    stamps->count++;
    canvas->failed = !cut_stamp(stamp, canvas, die);
    return canvas->failed ? NULL : stamp;
}

/* Where lines overlap the darker wins, so that a joint is no heavier than a wall. */
static inline void press(uint8_t *restrict pixels, const uint8_t *restrict coverage, int count) {
    for (int i = 0; i < count; i++) pixels[i] = MAX(pixels[i], coverage[i]);
}

void stamp_press(const struct imprint *imprint, int right, int down) {
    const struct stamp stamp = *imprint->stamp;
    int left = imprint->left + right, top = imprint->top + down, stride = imprint->stride;
    int rows = MIN(stamp.height, imprint->height - top), from = MAX(-left, 0),
        to = MIN(stamp.stride, stride - left);
    for (int y = MAX(-top, 0); y < rows; y++) {
        uint8_t *row = imprint->pixels + (size_t)(top + y) * (size_t)stride;
        const uint8_t *coverage = stamp.coverage + y * stamp.stride;
        int x = from;
        for (; x + LANES <= to; x += LANES) press(row + (left + x), coverage + x, LANES);
        if (x < to) press(row + (left + x), coverage + x, to - x);
    }
}

bool stamp_find(struct stamps *stamps, struct canvas *canvas, const struct edge *line,
                struct imprint *imprint) {
    double width = cairo_get_line_width(canvas->cairo);
    struct point way = point_minus(line->to, line->from);
    if (line->sweep != 0 || MAX(fabs(way.x), fabs(way.y)) + width > LARGEST_STAMP) return false;
    struct point corner = {floor(MIN(line->from.x, line->to.x) - width / 2),
                           floor(MIN(line->from.y, line->to.y) - width / 2)};
    struct point from = point_minus(line->from, corner), to = point_minus(line->to, corner);
    struct die die = {in_steps(from.x), in_steps(from.y), in_steps(to.x), in_steps(to.y), in_steps(width)};
    const struct stamp *stamp = find_stamp(stamps, canvas, die);
    if (!stamp) return false;
    cairo_surface_t *surface = cairo_get_target(canvas->cairo);
    cairo_surface_flush(surface);
    cairo_user_to_device(canvas->cairo, &corner.x, &corner.y);
    *imprint = (struct imprint){stamp,
                                cairo_image_surface_get_data(surface),
                                cairo_image_surface_get_stride(surface),
                                cairo_image_surface_get_height(surface),
                                (int)corner.x,
                                (int)corner.y};
    return imprint->pixels;
}

bool stamp_line(struct stamps *stamps, struct canvas *canvas, const struct edge *line) {
    struct imprint imprint;
    if (!stamp_find(stamps, canvas, line, &imprint)) return false;
    stamp_press(&imprint, 0, 0);
    cairo_surface_mark_dirty(cairo_get_target(canvas->cairo));
    canvas->failed = canvas->failed || !context_work(canvas->context, (size_t)imprint.stamp->height);
    return true;
}
