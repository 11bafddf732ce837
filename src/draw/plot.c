#include "draw/painter.h"

/* In the path, an edge with this sweep stands before each line, and holds its beginning. */
#define MOVE INFINITY

void plotter_add(struct plotter *plotter, struct edge edge) {
    struct edge *edges =
        context_grow(plotter->context, plotter->edges, plotter->count, &plotter->capacity, sizeof edge);
    if (!edges) return;
    plotter->edges = edges;
    edge.from = plotter->at;
    if (edge.sweep != 0 || !point_touches(edge.from, edge.to)) {
        edges[plotter->count++] = edge;
        plotter->at = edge.to;
    }
}

void plotter_move(struct plotter *plotter, struct point to) {
    plotter_add(plotter, (struct edge){.to = to, .sweep = MOVE});
}

void plotter_close(struct plotter *plotter) {
    size_t move = plotter->count;
    while (move > 0 && plotter->edges[--move].sweep != MOVE) continue;
    if (plotter->count) plotter_add(plotter, (struct edge){.to = plotter->edges[move].to});
}

/* Twice the area that the path encloses clockwise, with each arc as two chords. */
static double twice_area(const struct plotter *plotter) {
    double area = 0;
    struct point origin = {0, 0};
    for (const struct edge *edge = plotter->edges; edge < plotter->edges + plotter->count; edge++) {
        if (edge->sweep == MOVE) {
            origin = edge->to;
            continue;
        }
        struct point middle = point_minus(edge_middle(edge), origin);
        area += point_cross(point_minus(edge->from, edge->to), middle);
    }
    return area;
}

void plotter_spend(struct canvas *canvas, bool fills) {
    struct plotter *plotter = canvas->plotter;
    canvas->points = 0;
    if (!plotter->count) return;
    plotter->width = cairo_get_line_width(canvas->cairo);
    plotter->has_square_ends = cairo_get_line_cap(canvas->cairo) == CAIRO_LINE_CAP_SQUARE;
    plotter->is_anticlockwise = fills && twice_area(plotter) < 0;
    for (size_t begin = 1, end; begin < plotter->count && !context_failed(canvas->context); begin = end + 1) {
        for (end = begin; end < plotter->count && plotter->edges[end].sweep != MOVE;) end++;
        if (end > begin)
            (fills ? plotter->fill : plotter->stroke)(plotter, plotter->edges + begin, end - begin);
    }
    canvas->failed |= !context_work(canvas->context, plotter->count) || context_failed(canvas->context);
    plotter->count = 0;
}

/* Words are the one thing that the painter places by moving cairo's axes. */
void plotter_say(struct canvas *canvas, const char *text, struct text_box box) {
    struct point along = {1, 0};
    cairo_user_to_device(canvas->cairo, &box.center.x, &box.center.y);
    cairo_user_to_device_distance(canvas->cairo, &along.x, &along.y);
    canvas->plotter->text(canvas->plotter, text, box, atan2(along.y, along.x));
}

bool plot(const struct view *view, const struct frame *frame, unsigned layers, struct plotter *plotter) {
    maze_context *context = plotter->context = view->grid->context;
    struct canvas canvas =
        canvas_open(context, cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0), CANVAS_VECTOR);
    canvas.plotter = plotter;
    struct painter painter;
    canvas.failed = !painter_init(&painter, view, frame);
    for (plotter->layer = 1; plotter->layer <= layers && !canvas.failed; plotter->layer *= 2)
        if (layers & plotter->layer)
            painter_paint(&painter, &canvas, plotter->layer, (struct band){0, frame->height});
    painter_release(&painter);
    context_release(context, plotter->edges);
    return canvas_close(&canvas) && !context_failed(context);
}
