#include "draw/pen.h"

static bool stamp(void *user, const struct edge *edge) {
    struct pen *pen = user;
    return (pen->has_nibs && nibs_draw(&pen->nibs, pen->canvas, edge)) ||
           (pen->stamps && stamp_line(pen->stamps, pen->canvas, edge));
}

/* cairo smooths one chain much faster than many at once. But translucent paint must go on in one stroke, or
 * it would be darker where chains meet. */
static void trace(void *user, const struct edge *run, bool is_first, bool is_last) {
    struct canvas *canvas = ((struct pen *)user)->canvas;
    if (is_first) canvas_move(canvas, run->from);
    canvas_edge(canvas, run);
    if (is_last && canvas->kind != CANVAS_VECTOR && canvas->opaque &&
        cairo_get_line_cap(canvas->cairo) == CAIRO_LINE_CAP_ROUND)
        canvas_stroke(canvas);
}

static void stroke(void *user) {
    canvas_stroke(((struct pen *)user)->canvas);
}

bool pen_init(struct pen *pen, maze_context *context, size_t edges) {
    *pen = (struct pen){0};
    return merger_init(&pen->merger, context, edges, (struct chain_sink){trace, stroke, stamp, pen});
}

void pen_release(struct pen *pen, maze_context *context) {
    stamps_release(pen->stamps, context);
    nibs_release(&pen->nibs, context);
    merger_release(&pen->merger, context);
}
