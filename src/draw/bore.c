/* A bore's solid as a few long loops, which is a third of the file that a piece for each cell would be.
 *
 * One set of loops goes round the cells, and another round their floors. The solid is what lies inside an odd
 * number of them. Each is found as a hand on the wall would find it: along one cell's contour to a mouth, and
 * through that into the next cell. */
#include "draw/contour.h"
#include "draw/painter.h"

enum boundary { BOUNDARY_OF_CELLS, BOUNDARY_OF_FLOORS };

struct stop {
    cell_t cell;
    struct outline outline;
    struct contour contour;
};

struct walk {
    struct painter *painter;
    enum boundary boundary;
    port_set *left;             /* per cell: the mouths that a loop has set out from */
    struct point at, line_from; /* a line is held back, in case the next one carries it on */
};

static void load_stop(const struct walk *walk, cell_t cell, struct stop *stop) {
    const struct painter *painter = walk->painter;
    stop->cell = cell;
    frame_outline(painter->frame, grid_position(painter->grid, cell), &stop->outline);
    if (walk->boundary == BOUNDARY_OF_FLOORS) {
        floor_contour(painter, cell, &stop->outline, &stop->contour);
        return;
    }
    port_set rim = rim_sides(painter->grid, cell);
    stop->contour.count = stop->outline.count;
    for (unsigned i = 0; i < stop->outline.count; i++) {
        const struct side *side = &stop->outline.sides[i];
        stop->contour.stretches[i] = (struct stretch){side->edge, i, !(rim & PORT_BIT(side->port))};
    }
}

static unsigned port_at(const struct stop *stop, unsigned stretch) {
    return stop->outline.sides[stop->contour.stretches[stretch].side].port;
}

/* False for a mouth that opens on no other: at the rim, or where a tunnel begins. */
static bool pass_through(const struct walk *walk, const struct stop *here, struct stop *next,
                         unsigned *mouth) {
    const struct grid *grid = walk->painter->grid;
    unsigned port = port_at(here, *mouth);
    if (rim_sides(grid, here->cell) & PORT_BIT(port)) return false;
    load_stop(walk, grid_neighbour(grid, here->cell, port), next);
    for (unsigned i = 0, back = grid_back(grid, here->cell, port); i < next->contour.count; i++) {
        if (!next->contour.stretches[i].is_mouth || port_at(next, i) != back) continue;
        *mouth = i;
        return true;
    }
    return false;
}

static void end_line(struct walk *walk) {
    if (!point_touches(walk->line_from, walk->at)) canvas_line(walk->painter->canvas, walk->at);
    walk->line_from = walk->at;
}

static void go_straight(struct walk *walk, struct point to) {
    if (point_touches(walk->at, to)) return;
    struct point so_far = point_minus(walk->at, walk->line_from), on = point_minus(to, walk->at);
    if (fabs(point_cross(so_far, on)) > 1e-6 * point_dot(so_far, on)) end_line(walk);
    walk->at = to;
}

static void go_along(struct walk *walk, const struct edge *edge) {
    go_straight(walk, edge->from);
    if (edge->sweep == 0) {
        go_straight(walk, edge->to);
        return;
    }
    end_line(walk);
    canvas_edge(walk->painter->canvas, edge);
    walk->at = walk->line_from = edge->to;
}

static void trace_loop(struct walk *walk, const struct stop *first, unsigned mouth) {
    struct canvas *canvas = walk->painter->canvas;
    struct stop stops[2];
    const struct stop *here = first;
    walk->at = walk->line_from = here->contour.stretches[mouth].edge.to;
    canvas_move(canvas, walk->at);
    while (!(walk->left[here->cell] & PORT_BIT(port_at(here, mouth)))) {
        walk->left[here->cell] |= PORT_BIT(port_at(here, mouth));
        const struct stretch *stretch;
        while (!(stretch = &here->contour.stretches[mouth = (mouth + 1) % here->contour.count])->is_mouth)
            go_along(walk, &stretch->edge);
        struct stop *next = &stops[here == stops];
        if (pass_through(walk, here, next, &mouth))
            here = next;
        else
            go_along(walk, &stretch->edge);
    }
    end_line(walk);
    canvas_close_path(canvas);
}

static void trace_loops(struct painter *painter, const struct strip_cell *here, void *user) {
    struct walk *walk = user;
    port_set open = unwalled(painter->view, here->cell) & grid_stencil(painter->grid, here->cell)->sides;
    bool has_work = walk->boundary == BOUNDARY_OF_CELLS ? rim_sides(painter->grid, here->cell) != 0
                                                        : !open || open & ~walk->left[here->cell];
    if (!has_work) return;
    struct stop stop;
    load_stop(walk, here->cell, &stop);
    const struct contour *contour = &stop.contour;
    bool is_sealed = true;
    for (unsigned i = 0; i < contour->count; i++) {
        if (!contour->stretches[i].is_mouth) continue;
        is_sealed = false;
        bool leads_to_wall = !contour->stretches[(i + 1) % contour->count].is_mouth;
        if (leads_to_wall && !(walk->left[here->cell] & PORT_BIT(port_at(&stop, i))))
            trace_loop(walk, &stop, i);
    }
    if (is_sealed) trace_contour(painter->canvas, contour);
}

static void trace_tunnels(struct painter *painter, const struct strip_cell *here, void *unused) {
    (void)unused;
    FOR_EACH_PORT (port, tunnel_sides(painter->grid->open[here->cell])) trace_tunnel(painter, here, port);
}

/* The loops must be filled all at once. On rings, a doorway's arc would not quite cancel the rim's. */
bool bore_is_whole(const struct painter *painter) {
    enum { POINTS_IN_A_CELL = 12 };
    return painter->canvas->kind == CANVAS_VECTOR && !painter->canvas->plotter &&
           !painter->frame->shape->is_round &&
           painter->grid->count <= MOST_POINTS_IN_A_SOLID / POINTS_IN_A_CELL;
}

void paint_whole_bore(struct painter *painter) {
    struct canvas *canvas = painter->canvas;
    for (enum boundary boundary = BOUNDARY_OF_CELLS; boundary <= BOUNDARY_OF_FLOORS; boundary++) {
        port_set *left = context_zalloc(canvas->context, painter->grid->count, sizeof *left);
        canvas->failed = canvas->failed || !left;
        painter_visit(painter, NULL, trace_loops,
                      &(struct walk){.painter = painter, .boundary = boundary, .left = left});
        context_release(canvas->context, left);
    }
    if (painter->grid->woven) painter_visit(painter, NULL, trace_tunnels, NULL);
    cairo_set_fill_rule(canvas->cairo, CAIRO_FILL_RULE_EVEN_ODD);
    canvas_fill(canvas);
    cairo_set_fill_rule(canvas->cairo, CAIRO_FILL_RULE_WINDING);
}
