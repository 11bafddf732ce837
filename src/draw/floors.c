/* The shapes of floors and of tunnels' mouths, which walls follow and the ground and the solution fill. */
#include "draw/contour.h"
#include "draw/painter.h"
#include "grid/areas.h"

static unsigned next_side_clockwise(const struct grid *grid, cell_t cell, unsigned port) {
    const struct shape *shape = grid->shape;
    unsigned place = 0;
    while (shape->clockwise[place] != port) place++;
    do {
        place = (place + 1) % shape->side_count;
    } while (!(grid_stencil(grid, cell)->sides & PORT_BIT(shape->clockwise[place])));
    return shape->clockwise[place];
}

/* Whether one can walk round the corner where this side begins, without leaving the room or the page. */
static bool is_within_room(const struct view *view, cell_t start, unsigned port) {
    const struct grid *grid = view->grid;
    cell_t cell = start;
    for (unsigned steps = 0; steps < MOST_CELLS_AT_A_CORNER; steps++) {
        if (!(unwalled(view, cell) & ~rim_sides(grid, cell) & PORT_BIT(port))) return false;
        unsigned back = grid_back(grid, cell, port);
        cell = grid_neighbour(grid, cell, port);
        if (cell == start) return true;
        if (area_at(view->maze, cell) != area_at(view->maze, start)) return false;
        port = next_side_clockwise(grid, cell, back);
    }
    return false;
}

unsigned corners_within_room(const struct view *view, cell_t cell, const struct outline *outline) {
    unsigned corners = 0;
    for (unsigned i = 0; area_at(view->maze, cell) && i < outline->count; i++)
        corners |= (unsigned)is_within_room(view, cell, outline->sides[i].port) << i;
    return corners;
}

void floor_contour(const struct painter *painter, cell_t cell, const struct outline *outline,
                   struct contour *contour) {
    const struct frame *frame = painter->frame;
    if (frame->style == MAZE_STYLE_INSET && frame->shape->is_patch)
        contour_between_posts(painter, cell, outline, contour);
    else
        contour_of(frame, outline, unwalled(painter->view, cell), tunnel_sides(painter->grid->open[cell]),
                   contour);
    unsigned corners = corners_within_room(painter->view, cell, outline);
    if (corners) contour_clear_corners(contour, outline, corners);
}

void trace_contour(struct canvas *canvas, const struct contour *contour) {
    for (unsigned i = 0; i < contour->count; i++) {
        if (i == 0) canvas_move(canvas, contour->stretches[0].edge.from);
        canvas_edge(canvas, &contour->stretches[i].edge);
    }
    canvas_close_path(canvas);
}

void trace_floor(struct painter *painter, const struct strip_cell *here) {
    struct outline outline;
    struct contour contour;
    outline_here(here, &outline);
    floor_contour(painter, here->cell, &outline, &contour);
    trace_contour(painter->canvas, &contour);
}

void trace_tunnel(struct painter *painter, const struct strip_cell *here, unsigned port) {
    struct outline outline;
    struct point corners[4];
    outline_here(here, &outline);
    contour_of_tunnel(painter->frame, outline_side(&outline, port), corners);
    canvas_polygon(painter->canvas, (struct point){0, 0}, 1, corners, COUNT_OF(corners));
}
