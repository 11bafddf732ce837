/* Holes that would pass for floor are filled with ink. Those that are the ground round the maze are not. */
#include "draw/painter.h"

enum { TINT = 0x88 }; /* of 255: one of a palette's sixteen steps, and dark enough to be read back as wall */

/* A grid that wraps has a rim on the page all the same. */
static bool is_on_rim(const struct grid *grid, cell_t cell) {
    const struct stencil *stencil = grid_stencil(grid, cell);
    if (stencil->sides & ~stencil->ports || stencil->seams) return true;
    if (grid->wrap == MAZE_WRAP_NONE) return false;
    uint32_t x = cell % grid->width, y = cell % grid->level_size / grid->width;
    return x == 0 || y == 0 || x + 1 == grid->width || y + 1 == grid->height;
}

/* Floods in from the rim, through holes that share a side. */
static bool clear_outside(const struct grid *grid, port_set *solid) {
    cell_t *queue = context_alloc(grid->context, grid->holes, sizeof *queue);
    if (!queue) return false;
    size_t count = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (!solid[cell] || !is_on_rim(grid, cell)) continue;
        solid[cell] = 0;
        queue[count++] = cell;
    }
    for (size_t next = 0; next < count; next++) {
        const struct stencil *stencil = grid_stencil(grid, queue[next]);
        FOR_EACH_PORT (port, stencil->sides & stencil->ports) {
            cell_t beside = grid_neighbour(grid, queue[next], port);
            if (solid[beside]) queue[count++] = beside;
            solid[beside] = 0;
        }
        if (!context_work(grid->context, 1)) return false;
    }
    context_release(grid->context, queue);
    return true;
}

bool view_find_solid_holes(struct view *view) {
    const struct grid *grid = view->grid;
    if (!grid->holes || view->maze->picture) return true;
    port_set *solid = view->solid = context_alloc(grid->context, grid->count, sizeof *solid);
    if (!solid) return false;
    for (cell_t cell = 0; cell < grid->count; cell++) solid[cell] = grid->open[cell] & CELL_HOLE;
    return context_work(grid->context, grid->count) && (view->maze->is_tiles || clear_outside(grid, solid));
}

port_set view_solid_sides(const struct view *view, cell_t cell) {
    const struct grid *grid = view->grid;
    const struct stencil *stencil = grid_stencil(grid, cell);
    port_set sides = 0;
    FOR_EACH_PORT (port, view->solid ? stencil->sides & stencil->ports & ~grid->ports[cell] : 0)
        if (view->solid[grid_neighbour(grid, cell, port)]) sides |= PORT_BIT(port);
    return sides;
}

static void trace_hole(struct painter *painter, const struct strip_cell *here, void *unused) {
    (void)unused;
    struct outline outline;
    outline_here(here, &outline);
    canvas_move(painter->canvas, outline.sides[0].edge.from);
    for (unsigned i = 0; i < outline.count; i++) canvas_edge(painter->canvas, &outline.sides[i].edge);
    if (painter->canvas->points > MOST_POINTS_IN_A_SOLID) canvas_fill(painter->canvas);
}

/* A row's run of holes is one box, with its edges where those of a wall would be. */
static void trace_run(struct painter *painter, const struct strip *strip, uint32_t from, uint32_t to) {
    const struct frame *frame = painter->frame;
    const struct placement *placement = &strip->placement;
    double spread = frame->style == MAZE_STYLE_LINES ? frame->wall / 2 : 0;
    double left = round(placement->origin.x + from * placement->cell - spread),
           right = round(placement->origin.x + to * placement->cell + spread),
           top = round(placement->origin.y + strip->y * placement->cell - spread),
           bottom = round(placement->origin.y + (strip->y + 1) * placement->cell + spread);
    const struct point corners[] = {{left, top}, {left, bottom}, {right, bottom}, {right, top}};
    canvas_polygon(painter->canvas, (struct point){0, 0}, 1, corners, COUNT_OF(corners));
}

/* Whole pixels leave no seam, so opaque ones can go on a row at a time, which cairo does much faster. */
static void trace_square_holes(struct painter *painter) {
    struct canvas *canvas = painter->canvas;
    size_t most_points = canvas->kind != CANVAS_VECTOR && canvas->opaque ? 0 : MOST_POINTS_IN_A_SOLID;
    for (size_t i = 0; i < painter->strip_count && !canvas->failed; i++) {
        const struct strip *strip = &painter->strips[i];
        const port_set *solid = painter->view->solid + strip->row_start;
        for (uint32_t x = 0, width = painter->grid->width; x < width; x++) {
            uint32_t from = x;
            while (x < width && solid[x]) x++;
            if (x > from) trace_run(painter, strip, from, x);
        }
        if (canvas->points > most_points) canvas_fill(canvas);
        if (!context_work(canvas->context, painter->grid->width)) canvas->failed = true;
    }
}

void paint_holes(struct painter *painter) {
    if (painter->frame->colors_holes)
        canvas_color(painter->canvas, painter->frame->hole_color);
    else if (holes_are_tinted(painter))
        canvas_tint(painter->canvas, painter->frame->fg, TINT);
    if (painter->frame->shape->is_square && !painter->frame->placement.is_exact)
        trace_square_holes(painter);
    else
        painter_visit(painter, painter->view->solid, trace_hole, NULL);
    canvas_fill(painter->canvas);
    canvas_color(painter->canvas, painter->frame->fg);
}
