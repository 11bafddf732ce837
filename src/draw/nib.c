#include "draw/nib.h"

/* A thinner dot never fills a pixel, so its line would be pale. A wider one overruns its lanes. */
enum { THINNEST = 2, WIDEST = 14, LANES = 16, STEPS = 8, PLACES = STEPS * STEPS };

/* A dot curves away from the edge of its line. This much more radius gives the line its true weight. */
static double radius_of(const struct nib *nib) {
    return nib->width / 2 + 0.06 / nib->width;
}

static bool cut_nib(struct nib *nib, maze_context *context, double width) {
    *nib = (struct nib){.width = width};
    nib->size = (int)ceil(2 * radius_of(nib) + (STEPS - 1.0) / STEPS);
    int height = PLACES * nib->size;
    nib->dots = context_zalloc(context, (size_t)height, LANES);
    if (!nib->dots) return false;
    struct canvas canvas = canvas_open_mask(context, (struct mask){nib->dots, LANES, height, LANES, 0});
    cairo_set_tolerance(canvas.cairo, 0.02);
    double radius = radius_of(nib);
    for (int down = 0, top = 0; down < STEPS; down++)
        for (int right = 0; right < STEPS; right++, top += nib->size)
            canvas_circle(&canvas,
                          (struct point){radius + (double)right / STEPS, radius + (double)down / STEPS + top},
                          radius);
    canvas_fill(&canvas);
    return canvas_close(&canvas);
}

static const struct nib *find_nib(struct nibs *nibs, struct canvas *canvas) {
    double width = cairo_get_line_width(canvas->cairo);
    if (width < THINNEST || width > WIDEST || cairo_get_line_cap(canvas->cairo) != CAIRO_LINE_CAP_ROUND)
        return NULL;
    for (struct nib *nib = nibs->all; nib < nibs->all + COUNT_OF(nibs->all) && !canvas->failed; nib++) {
        if (!nib->dots) canvas->failed = !canvas_check(canvas) || !cut_nib(nib, canvas->context, width);
        if (!canvas->failed && nib->width == width) return nib;
    }
    return NULL;
}

static inline void darken(uint8_t *restrict pixels, const uint8_t *restrict dot, int count) {
    for (int i = 0; i < count; i++) pixels[i] = MAX(pixels[i], dot[i]);
}

/* `x` and `y` are the dot's corner in steps, from a pixel LANES above and to the left of the mask's. */
static inline void press(struct nib nib, struct mask mask, int x, int y) {
    if (x < 0 || y < 0) return;
    const uint8_t *dot = nib.dots + (y % STEPS * STEPS + x % STEPS) * nib.size * LANES;
    int left = x / STEPS - LANES, top = y / STEPS - LANES;
    int from = MAX(-left, 0), count = MIN(LANES, mask.stride - left) - from,
        rows = MIN(nib.size, mask.height - top);
    int row = MAX(-top, 0);
    if (row >= rows || count <= 0) return;
    uint8_t *pixels = mask.pixels + (ptrdiff_t)(top + row) * mask.stride + (left + from);
    if (count == LANES)
        for (int i = 0; i < rows - row; i++)
            darken(pixels + (ptrdiff_t)i * mask.stride, dot + (row + i) * LANES, LANES);
    else
        for (int i = 0; i < rows - row; i++)
            darken(pixels + (ptrdiff_t)i * mask.stride, dot + (row + i) * LANES + from, count);
}

bool nibs_draw(struct nibs *nibs, struct canvas *canvas, const struct edge *edge) {
    const struct nib *found = find_nib(nibs, canvas);
    if (!found) return false;
    const struct nib nib = *found;
    const struct mask mask = canvas_mask(canvas);
    struct point way = point_minus(edge->to, edge->from);
    double length = edge->sweep == 0 ? point_length(way)
                                     : fabs(edge->sweep) * point_length(point_minus(edge->from, edge->hub));
    /* Dots this close leave scallops a thirtieth of a pixel deep. */
    unsigned gaps = (unsigned)(length / sqrt(nib.width / 8)) + 1;
    double turn = edge->sweep / gaps, cosine = cos(turn), sine = sin(turn), shift = LANES - radius_of(&nib);
    struct point at = edge->from, step = edge->sweep == 0
                                             ? point_step((struct point){0, 0}, way, 1.0 / gaps)
                                             : point_minus(point_turned(at, edge->hub, turn), at);
    for (unsigned i = 0; i <= gaps; i++) {
        press(nib, mask, (int)((at.x + shift) * STEPS + 0.5), (int)((at.y - mask.top + shift) * STEPS + 0.5));
        at = point_step(at, step, 1);
        step = (struct point){step.x * cosine - step.y * sine, step.y * cosine + step.x * sine};
    }
    canvas_mask_changed(canvas, gaps);
    return true;
}

void nibs_release(struct nibs *nibs, maze_context *context) {
    for (size_t i = 0; i < COUNT_OF(nibs->all); i++) context_release(context, nibs->all[i].dots);
}
