/* A cell's floor, or its share of a bore's solid, depends only on its outline, its open sides and
 * its posts. */
#include "draw/painter.h"

struct stamped_cell {
    struct painter *painter;
    const struct strip_cell *here;
    cell_tracer *trace;
};

static void draw_cell(struct canvas *canvas, const struct figure *figure) {
    const struct stamped_cell *cell = figure->user;
    struct canvas *band = cell->painter->canvas;
    cell->painter->canvas = canvas;
    cell->trace(cell->painter, cell->here);
    cell->painter->canvas = band;
    (figure->kind == FIGURE_FLOOR ? canvas_fill_abutting : canvas_fill)(canvas);
}

bool stamp_cell(struct painter *painter, const struct strip_cell *here, enum figure_kind kind,
                cell_tracer *trace, uint8_t tone) {
    if (!painter_stamps_fills(painter)) return false;
    struct outline outline;
    struct point corners[MOST_SIDES];
    outline_here(here, &outline);
    for (unsigned i = 0; i < outline.count; i++) corners[i] = outline.sides[i].edge.from;
    bool is_bare_floor =
        painter->frame->style == MAZE_STYLE_LINES || painter->frame->style == MAZE_STYLE_CENTERLINE;
    uint32_t open = is_bare_floor ? 0 : unwalled(painter->view, here->cell),
             cleared = is_bare_floor ? 0 : corners_within_room(painter->view, here->cell, &outline),
             tunnels = tunnel_sides(painter->grid->open[here->cell]);
    struct figure figure = {kind,      open << 16 | cleared << 4 | tunnels,         outline.count, corners, 0,
                            draw_cell, &(struct stamped_cell){painter, here, trace}};
    return stamp_figure(painter->pen.stamps, painter->canvas, &figure, tone);
}
