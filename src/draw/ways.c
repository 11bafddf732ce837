/* Lines down the middle of passages: the solution, and the centerline style. */
#include "draw/contour.h"
#include "draw/painter.h"
#include "geometry/polygon.h"
#include "grid/picture.h"

static void route_move(const struct grid *grid, port_set *route, cell_t from, cell_t to) {
    unsigned port = (unsigned)grid_port_toward(grid, from, to);
    route[from] |= PORT_BIT(port);
    route[to] |= PORT_BIT(grid_back(grid, from, port));
    for (cell_t under = grid_neighbour(grid, from, port); under != to;
         under = grid_neighbour(grid, under, port))
        route[under] |= tunnel_flag(port);
}

/* The line runs on through the opening where there is one. */
static void route_end(port_set *route, cell_t cell, struct opening opening) {
    if (opening.cell == cell)
        route[cell] |= PORT_BIT(opening.side);
    else
        route[cell] |= ROUTE_STOP;
}

/* The solution is kept by cell, so that a band finds its part without walking all of it. */
bool route_solution(struct painter *painter) {
    const struct view *view = painter->view;
    const struct path *path = &view->path;
    maze_context *context = view->grid->context;
    if (!path->count) return true;
    painter->route = context_zalloc(context, view->grid->count, sizeof *painter->route);
    if (!painter->route) return false;
    for (size_t i = 1; i < path->count; i++) {
        route_move(view->grid, painter->route, path->cells[i - 1], path->cells[i]);
        if (!context_work(context, 1)) return false;
    }
    route_end(painter->route, path->cells[0], view->entrance);
    route_end(painter->route, path->cells[path->count - 1], view->exit);
    return true;
}

/* Whether a line straight from one side to the next would clear the corner between them. */
static bool clears_corner(const struct frame *frame, const struct edge *before, const struct edge *after) {
    if (!point_touches(before->to, after->from)) return false;
    struct point from = edge_middle(before), way = point_unit(point_minus(edge_middle(after), from));
    double post = frame->wall / 2 + (frame->style == MAZE_STYLE_INSET ? frame->inset : 0);
    return point_cross(point_minus(before->to, from), way) > post + frame->path_width * 0.75;
}

/* How far toward the centre, from 0 to 1, a sharp turn must go before it cuts across. The floor holds a disc
 * at the centre, and so a cone from there to each mouth; the cut is made no further out than those
 * two part. */
static double depth_of_turn(const struct frame *frame, const struct outline *outline, const struct edge *one,
                            const struct edge *other) {
    bool is_bore = frame->style == MAZE_STYLE_BORE;
    if (frame->shape->is_patch && !is_bore &&
        (clears_corner(frame, one, other) || clears_corner(frame, other, one)))
        return 0;
    double disc = is_bore ? shaft_half_width(frame, outline->radius) : outline->radius;
    double gap = point_length(point_minus(edge_middle(other), edge_middle(one)));
    return MAX(gap / (gap + 2 * disc), 1.0 / 3);
}

/* A turn that is sharper than a right angle would be a spike at the centre, so it is cut short. */
static bool add_sharp_turn(struct painter *painter, const struct outline *outline, port_set ways) {
    static const double widest_cosine = 0.2;
    if (port_total(ways) != 2 || outline->curved) return false;
    const struct side *first = outline_side(outline, port_first(ways));
    const struct side *second = outline_side(outline, port_first(ways & (ways - 1u)));
    if (!first || !second) return false;
    struct point from = edge_middle(&first->edge), in = point_minus(outline->center, from);
    struct point to = edge_middle(&second->edge), back = point_minus(outline->center, to);
    if (point_dot(in, back) < widest_cosine * point_length(in) * point_length(back)) return false;
    double depth = depth_of_turn(painter->frame, outline, &first->edge, &second->edge);
    struct point before = point_step(from, in, depth), after = point_step(to, back, depth);
    pen_add(&painter->pen, edge_line(from, before));
    pen_add(&painter->pen, edge_line(before, after));
    pen_add(&painter->pen, edge_line(after, to));
    return true;
}

/* Joins the sides to one another; and to the centre, if the way stops or takes the stairs there. */
static void add_junction(struct painter *painter, const struct outline *outline, port_set ways) {
    port_set sides = 0;
    struct edge least = {.sweep = INFINITY}, most = {.sweep = -INFINITY};
    for (unsigned i = 0; i < outline->count; i++) {
        const struct side *side = &outline->sides[i];
        if (!(ways & PORT_BIT(side->port))) continue;
        sides |= PORT_BIT(side->port);
        struct edge spine = outline_spine(outline, side);
        pen_add(&painter->pen, edge_line(spine.to, edge_middle(&side->edge)));
        if (spine.sweep < least.sweep) least = spine;
        if (spine.sweep > most.sweep) most = spine;
    }
    if (!sides || !outline->curved) return;
    bool to_center = ways != sides || port_total(sides) == 1;
    struct point from = to_center && least.sweep > 0 ? outline->center : least.to;
    struct point to = to_center && most.sweep < 0 ? outline->center : most.to;
    pen_add(&painter->pen, edge_arc(from, to, outline->sides[0].edge.hub));
}

static void add_turn(struct painter *painter, const struct outline *outline, port_set ways) {
    bool may_cut = !painter->frame->shape->is_square && painter->frame->style != MAZE_STYLE_CENTERLINE;
    if (!may_cut || !add_sharp_turn(painter, outline, ways)) add_junction(painter, outline, ways);
}

/* A way that only passes through the cell need not go by its centre. */
static void add_turns_in_parts(struct painter *painter, const struct outline *outline, port_set ways) {
    struct parts parts;
    outline_parts(outline, &parts);
    bool stops = port_total(ways) == 1 || ways >> outline->count;
    for (const struct part *part = parts.list; part < parts.list + parts.count; part++) {
        port_set own = stops && part == parts.list ? ROUTE_STOP : 0;
        for (unsigned i = 0; i < part->outline.count; i++)
            if (part_is_crossed(part, i, stops ? ways | CENTER_BIT : ways))
                own |= PORT_BIT(part->outline.sides[i].port);
        add_turn(painter, &part->outline, own);
    }
}

/* A line through a tunnel breaks off short of the bridge. */
static void add_tunnel(struct painter *painter, const struct side *side, double width) {
    const struct frame *frame = painter->frame;
    struct point corners[4], mouth = edge_middle(&side->edge);
    contour_of_tunnel(frame, side, corners);
    struct point inward = point_right(edge_heading(&side->edge));
    double depth = point_dot(point_minus(corners[1], mouth), inward) - width / 2;
    if (frame->style == MAZE_STYLE_CENTERLINE) depth = floor(frame->placement.cell * 0.3 - width / 2);
    if (depth > 0) pen_add(&painter->pen, edge_line(mouth, point_step(mouth, inward, depth)));
}

static void add_ways(struct painter *painter, const struct strip_cell *here, port_set ways, double width) {
    struct outline outline;
    outline_here(here, &outline);
    (outline.has_parts ? add_turns_in_parts : add_turn)(painter, &outline, ways & (port_set)~CELL_CROSSING);
    FOR_EACH_PORT (port, tunnel_sides(ways)) add_tunnel(painter, outline_side(&outline, port), width);
}

static void add_route(struct painter *painter, const struct strip_cell *here, void *unused) {
    (void)unused;
    add_ways(painter, here, painter->route[here->cell], painter->frame->path_width);
}

static void add_route_floor(struct painter *painter, const struct strip_cell *here, void *unused) {
    (void)unused;
    struct canvas *canvas = painter->canvas;
    port_set route = painter->route[here->cell];
    FOR_EACH_PORT (port, tunnel_sides(route)) trace_tunnel(painter, here, port);
    if (route & ~CELL_CROSSING) trace_floor(painter, here);
    if (canvas->points > MOST_POINTS_IN_A_SOLID) canvas_fill_abutting(canvas);
}

void paint_solution(struct painter *painter) {
    struct canvas *canvas = painter->canvas;
    const struct frame *frame = painter->frame;
    const struct source_picture *picture = painter->view->maze->picture;
    if (picture && picture->passage > 0) {
        paint_source_way(painter);
        return;
    }
    cairo_save(canvas->cairo);
    if (picture) { /* it has no margin, and the centres of its tiles fall anywhere in a pixel */
        cairo_rectangle(canvas->cairo, 0, 0, frame->extent.x, frame->extent.y);
        cairo_clip(canvas->cairo);
        cairo_set_antialias(canvas->cairo, CAIRO_ANTIALIAS_NONE);
    }
    canvas_color(canvas, frame->path_color);
    canvas_line_style(canvas, frame->path_width, painter->angular);
    bool fills = painter->view->show & MAZE_SHOW_ROUTE;
    painter_visit(painter, painter->route, fills ? add_route_floor : add_route, NULL);
    if (fills) canvas_fill_abutting(canvas);
    pen_stroke(&painter->pen);
    cairo_restore(canvas->cairo);
}

static void add_passages(struct painter *painter, const struct strip_cell *here, void *unused) {
    (void)unused;
    const maze_t *maze = painter->view->maze;
    port_set ways = unwalled(painter->view, here->cell) | (painter->grid->open[here->cell] & CELL_CROSSING);
    if (here->cell == maze->start || here->cell == maze->finish) ways |= ROUTE_STOP;
    add_ways(painter, here, ways, painter->frame->wall);
}

void paint_centerlines(struct painter *painter) {
    painter_visit(painter, NULL, add_passages, NULL);
    pen_stroke(&painter->pen);
}
