/* The solution on a picture whose passages do not follow the pixels: one smooth line, with a dot at
 * each end. */
#include "draw/painter.h"
#include "grid/picture.h"

enum { MOST_POINTS_IN_A_STROKE = 1 << 10 };

static bool is_in_band(const struct painter *painter, struct point a, struct point b) {
    return fmax(a.y, b.y) >= painter->band.top && fmin(a.y, b.y) <= painter->band.bottom;
}

void paint_source_way(struct painter *painter) {
    const maze_t *maze = painter->view->maze;
    struct path path = painter->view->path;
    struct canvas *canvas = painter->canvas;
    double width = painter->frame->path_width;
    canvas_color(canvas, painter->frame->path_color);
    canvas_line_style(canvas, width, false);
    struct point start = picture_point(maze, path.cells[0]), from = start;
    bool is_down = false;
    for (size_t i = 0; i + 1 < path.count && !canvas->failed;) {
        i = picture_next_turn(maze, path, i);
        struct point to = picture_point(maze, path.cells[i]);
        bool shows = is_in_band(painter, from, to);
        if (shows && !is_down) canvas_move(canvas, from);
        if (shows) canvas_line(canvas, to);
        is_down = shows && canvas->points < MOST_POINTS_IN_A_STROKE;
        if (shows && !is_down) canvas_stroke(canvas);
        from = to;
    }
    canvas_stroke(canvas);
    canvas_circle(canvas, start, width);
    canvas_circle(canvas, from, width);
    canvas_fill(canvas);
    if (!context_work(canvas->context, path.count)) canvas->failed = true;
}
