#include "write/making/making.h"

#include "draw/painter.h"

bool drawing_init(struct drawing *drawing, const struct view *view) {
    *drawing = (struct drawing){.maze = *view->maze, .options = *view->options, .view = *view};
    drawing->maze.picture = NULL;
    drawing->view.maze = &drawing->maze;
    drawing->view.options = &drawing->options;
    if (!format_complete_options(view->grid->context, view->options->fmt, &drawing->options) ||
        !view_make_picture(&drawing->view) || !frame_for_view(&drawing->frame, &drawing->view, NULL))
        return false;
    drawing->scale = drawing->frame.mm_per_unit > 0 ? drawing->frame.mm_per_unit : 1;
    return true;
}

void drawing_release(struct drawing *drawing) {
    context_release(drawing->view.grid->context, drawing->view.solid);
}

bool drawing_plot(const struct drawing *drawing, unsigned layers, struct plotter *plotter) {
    struct frame frame = drawing->frame;
    frame.shows_footprint = drawing_has_outlines(drawing);
    frame.colors_holes = true; /* which keeps them out of the walls' layer */
    return plot(&drawing->view, &frame, layers, plotter);
}

void sink_measure(struct sink *sink, double value) {
    enum { ONE = 10000 };
    char *out = sink_reserve(sink, 32);
    if (!out) return;
    uint64_t parts = (uint64_t)(fabs(value) * ONE + 0.5);
    if (value < 0 && parts) *out++ = '-';
    out = put_decimal(out, parts / ONE);
    if (parts % ONE) *out++ = '.';
    for (uint64_t rest = parts % ONE, place = ONE / 10; rest; rest %= place, place /= 10)
        *out++ = (char)('0' + rest / place);
    sink_commit(sink, out);
}
