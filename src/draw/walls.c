/* Walls in the styles lines, inset and bore, for any shape. */
#include "draw/contour.h"
#include "draw/painter.h"

static void add_walls(struct painter *painter, const struct strip_cell *here, void *unused) {
    (void)unused;
    const struct frame *frame = painter->frame;
    port_set tunnels = tunnel_sides(painter->grid->open[here->cell]);
    if (frame->style == MAZE_STYLE_LINES && !tunnels) {
        struct walls walls = view_walls(painter->view);
        walls_trace_cell(&walls, &here->strip->placement, here->x, here->strip->y, here->cell,
                         &painter->pen.merger);
        return;
    }
    struct outline outline;
    struct contour contour;
    outline_here(here, &outline);
    floor_contour(painter, here->cell, &outline, &contour);
    for (unsigned i = 0; i < contour.count; i++)
        if (!contour.stretches[i].is_mouth) pen_add(&painter->pen, contour.stretches[i].edge);
    FOR_EACH_PORT (port, frame->style == MAZE_STYLE_INSET ? tunnels : 0) {
        struct point corners[4];
        contour_of_tunnel(frame, outline_side(&outline, port), corners);
        pen_add(&painter->pen, edge_line(corners[0], corners[1]));
        pen_add(&painter->pen, edge_line(corners[3], corners[2]));
    }
}

/* Goes anticlockwise along a whole side, round the notch of its tunnel if it has one. */
static void trace_side_back(struct painter *painter, const struct side *side, port_set tunnels) {
    if (tunnels & PORT_BIT(side->port)) {
        struct point corners[4];
        contour_of_tunnel(painter->frame, side, corners);
        for (unsigned i = 4; i-- > 0;) canvas_line(painter->canvas, corners[i]);
    }
    struct edge back = edge_reversed(side->edge);
    canvas_edge(painter->canvas, &back);
}

/* A pier is the solid between one mouth and the next. It is traced along the floor's edge, and back along the
 * cell's.
 *
 *     +--  mouth  --+
 *     |  |       |##|
 *     |  | floor +--+      ## is one pier
 *     |  |          mouth
 */
static void trace_pier(struct painter *painter, const struct outline *outline, const struct contour *contour,
                       unsigned mouth, port_set tunnels) {
    struct canvas *canvas = painter->canvas;
    const struct stretch *first = &contour->stretches[mouth], *last;
    canvas_move(canvas, first->edge.to);
    for (unsigned i = mouth + 1; !(last = &contour->stretches[i % contour->count])->is_mouth; i++)
        canvas_edge(canvas, &last->edge);

    const struct edge *side = &outline->sides[last->side].edge;
    struct edge rest = edge_like(side, last->edge.from, side->from);
    canvas_edge(canvas, &rest);
    for (unsigned i = last->side; (i = (i ? i : outline->count) - 1) != first->side;)
        trace_side_back(painter, &outline->sides[i], tunnels);
    side = &outline->sides[first->side].edge;
    rest = edge_like(side, side->to, first->edge.to);
    canvas_edge(canvas, &rest);
    cairo_close_path(canvas->cairo);
}

static void trace_solid(struct painter *painter, const struct strip_cell *here) {
    struct canvas *canvas = painter->canvas;
    port_set tunnels = tunnel_sides(painter->grid->open[here->cell]);
    struct outline outline;
    struct contour contour;
    outline_here(here, &outline);
    floor_contour(painter, here->cell, &outline, &contour);
    bool sealed = true;
    for (unsigned i = 0; i < contour.count; i++) {
        if (!contour.stretches[i].is_mouth) continue;
        if (!contour.stretches[(i + 1) % contour.count].is_mouth)
            trace_pier(painter, &outline, &contour, i, tunnels);
        sealed = false;
    }
    if (sealed) {
        canvas_move(canvas, outline.sides[0].edge.from);
        for (unsigned i = outline.count; i-- > 0;) trace_side_back(painter, &outline.sides[i], tunnels);
        trace_contour(canvas, &contour);
    }
}

static void add_solid(struct painter *painter, const struct strip_cell *here, void *unused) {
    (void)unused;
    if (!stamp_cell(painter, here, FIGURE_SOLID, trace_solid, 255)) trace_solid(painter, here);
    if (painter->canvas->points > MOST_POINTS_IN_A_SOLID) canvas_fill(painter->canvas);
}

/* On a mask the pieces add up, as stamps do, so that no seam shows between one that is stamped and one that
 * is not. */
static void paint_solids(struct painter *painter) {
    cairo_t *cairo = painter->canvas->cairo;
    if (painter_stamps_fills(painter)) cairo_set_operator(cairo, CAIRO_OPERATOR_ADD);
    painter_visit(painter, NULL, add_solid, NULL);
    canvas_fill(painter->canvas);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
}

/* A cell holds half of each wall, so the rim gets its other half from a line that stops short of any gap. */
static void add_rim(struct painter *painter, const struct strip_cell *here, void *half_width) {
    const struct frame *frame = painter->frame;
    const struct grid *grid = painter->grid;
    port_set rim = rim_sides(grid, here->cell);
    if (painter->view->solid && holes_are_tinted(painter))
        rim &= (port_set)~view_solid_sides(painter->view, here->cell);
    if (!rim) return;
    struct outline outline;
    outline_here(here, &outline);
    port_set gaps = unwalled(painter->view, here->cell) | tunnel_sides(grid->open[here->cell]);
    FOR_EACH_PORT (port, rim) {
        const struct edge *edge = &outline_side(&outline, port)->edge;
        double room = (edge->sweep != 0 ? frame->placement.cell : edge_span(edge)) / 2;
        double stub = room - shaft_half_width(frame, room) - *(const double *)half_width;
        if (!(gaps & PORT_BIT(port))) {
            pen_add(&painter->pen, *edge);
        } else if (stub > 0) {
            pen_add(&painter->pen, edge_like(edge, edge->from, edge_near_from(edge, stub, 0)));
            pen_add(&painter->pen, edge_like(edge, edge_near_to(edge, stub, 0), edge->to));
        }
    }
}

static void add_lines(struct painter *painter) {
    struct walls walls = view_walls(painter->view);
    for (size_t i = 0; i < painter->strip_count && !painter->canvas->failed; i++) {
        const struct strip *strip = &painter->strips[i];
        bool begins_level = i == 0 || strip[-1].z != strip->z;
        if (begins_level &&
            !walls_trace(&walls, &strip->placement, strip->z, painter->band, &painter->pen.merger))
            painter->canvas->failed = true;
    }
}

void paint_walls(struct painter *painter) {
    const struct frame *frame = painter->frame;
    if (frame->style == MAZE_STYLE_BORE) {
        (bore_is_whole(painter) ? paint_whole_bore : paint_solids)(painter);
        double half_width = MIN(frame->margin, frame->uncut);
        if (half_width <= 0) return;
        canvas_line_style(painter->canvas, 2 * half_width, false);
        painter_visit(painter, NULL, add_rim, &half_width);
    } else if (frame->style == MAZE_STYLE_LINES && !painter->grid->woven) {
        add_lines(painter);
    } else {
        painter_visit(painter, NULL, add_walls, NULL);
    }
    pen_stroke(&painter->pen);
}
