/* Faint lines round the faces of a solid's net, to cut and fold along. The walls alone leave them
 * in doubt. */
#include "draw/painter.h"

enum { TINT = 0x33 };

void paint_folds(struct painter *painter) {
    static const struct point square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const struct grid *grid = painter->grid;
    const struct frame *frame = painter->frame;
    struct canvas *canvas = painter->canvas;
    uint32_t width = net_face_width(&grid->layout->size);
    double side = width * frame->placement.cell;
    canvas_tint(canvas, frame->fg, TINT);
    canvas_line_style(canvas, MAX(frame->wall / 2, 1), true);
    for (size_t i = 0; i < painter->strip_count; i++) {
        const struct strip *strip = &painter->strips[i];
        bool begins_faces = i == 0 || strip[-1].z != strip->z || strip->y % width == 0;
        if (!begins_faces) continue;
        uint32_t row = strip->y / width;
        for (uint32_t column = 0; column < grid_row_length(grid, strip->y) / width; column++) {
            struct point corner = point_step(strip->placement.origin, (struct point){column, row}, side);
            canvas_polygon(canvas, corner, side, square, COUNT_OF(square));
        }
    }
    canvas_stroke(canvas);
    canvas_color(canvas, frame->fg);
}
