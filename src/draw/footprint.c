#include "draw/footprint.h"

#include "draw/painter.h"

enum {
    STEPS_IN_A_CELL = 8192,
    STEPS_IN_A_WALL = 64,
    FEWEST_STEPS_IN_A_WALL = 8,
    /* An odd number, so that the end of one wall stays within another that it runs into. */
    SIDES_OF_A_ROUND_END = 7,
    TOLERANCES_IN_A_WALL = 100,
};

void overlay_add_edge(struct overlay *overlay, unsigned sheet, struct edge edge, double tolerance) {
    struct point from = edge.from;
    for (unsigned i = 1, count = edge_chords(&edge, tolerance); i <= count; i++) {
        struct point to = edge_chord_end(&edge, i, count);
        overlay_add(overlay, sheet, from, to);
        from = to;
    }
}

/* A loop that is being added to the overlay, corner by corner. */
struct open_loop {
    struct footprint *footprint;
    struct point first, last;
};

static void loop_to(struct open_loop *loop, struct point to) {
    overlay_add(&loop->footprint->lattice, 0, loop->last, to);
    loop->last = to;
}

static struct point left_of_start(const struct edge *edge, double distance) {
    return point_step(edge->from, point_right(edge_heading(edge)), -distance);
}

/* Goes along the left of a thick edge, and round its far end. */
static void add_half_of_stroke(struct open_loop *loop, const struct plotter *plotter, struct edge edge) {
    double half = plotter->width / 2;
    struct edge back = edge_reversed(edge), left = edge;
    left.from = loop->last;
    left.to = left_of_start(&back, -half);
    struct point right = left_of_start(&back, half), behind = edge_heading(&back);
    if (plotter->has_square_ends) {
        loop_to(loop, point_step(left.to, behind, -half));
        loop_to(loop, point_step(right, behind, -half));
        return;
    }
    overlay_add_edge(&loop->footprint->lattice, 0, left, loop->footprint->tolerance);
    loop->last = left.to;
    for (unsigned i = 1; i < SIDES_OF_A_ROUND_END; i++)
        loop_to(loop, point_turned(left.to, edge.to, M_PI * i / SIDES_OF_A_ROUND_END));
    loop_to(loop, right);
}

static void add_stroke(struct plotter *plotter, const struct edge *edges, size_t count) {
    for (const struct edge *edge = edges; edge < edges + count; edge++) {
        struct point first = left_of_start(edge, plotter->width / 2);
        if (plotter->has_square_ends) first = point_step(first, edge_heading(edge), -plotter->width / 2);
        struct open_loop loop = {plotter->user, first, first};
        add_half_of_stroke(&loop, plotter, *edge);
        add_half_of_stroke(&loop, plotter, edge_reversed(*edge));
        loop_to(&loop, loop.first);
    }
}

static void add_fill(struct plotter *plotter, const struct edge *edges, size_t count) {
    struct footprint *footprint = plotter->user;
    for (size_t i = 0; i <= count; i++) {
        struct edge edge = i < count ? edges[i] : edge_line(edges[count - 1].to, edges[0].from);
        overlay_add_edge(&footprint->lattice, 0, plotter->is_anticlockwise ? edge_reversed(edge) : edge,
                         footprint->tolerance);
    }
}

/* A step is a power of two of millimetres, so that a mesh's floats hold every corner exactly. */
static double choose_step(const struct frame *frame, double thickness) {
    double unit = frame->mm_per_unit > 0 ? frame->mm_per_unit : 1;
    double wanted = MIN(frame->placement.cell / STEPS_IN_A_CELL, thickness / STEPS_IN_A_WALL);
    double least = 4 * MAX(frame->size.x, frame->size.y) / LATTICE_REACH;
    return exp2(floor(log2(MAX(wanted, least) * unit))) / unit;
}

bool footprint_find(struct footprint *footprint, const struct view *view, const struct frame *frame) {
    maze_context *context = view->grid->context;
    double thickness = frame->style == MAZE_STYLE_BORE ? 2 * frame->uncut : frame->wall;
    double step = choose_step(frame, thickness);
    *footprint = (struct footprint){
        .lattice = {context, step, .tile = (int32_t)ceil(frame->placement.cell / 2 / step)},
        .tolerance = MAX(thickness / TOLERANCES_IN_A_WALL, 2 * step),
    };
    if (thickness < FEWEST_STEPS_IN_A_WALL * step)
        return context_refuse(context, "wall",
                              "The walls are too thin to outline in a maze so large. Make wall larger.");
    struct frame inked = *frame;
    inked.colors_holes = inked.shows_footprint = false;
    struct plotter plotter = {.stroke = add_stroke, .fill = add_fill, .user = footprint};
    bool found = plot(view, &inked, LAYER_WALLS, &plotter) && overlay_resolve(&footprint->lattice) &&
                 overlay_loops(&footprint->lattice, 1, &footprint->loops);
    overlay_release(&footprint->lattice);
    return found;
}

/* A picture in pixels is painted a band at a time, so there each line outside the band is passed over. */
static void trace_loop(struct painter *painter, const struct vertex *vertices, size_t count) {
    struct canvas *canvas = painter->canvas;
    const struct overlay *lattice = &painter->footprint.lattice;
    bool is_whole = canvas->kind == CANVAS_VECTOR, is_drawing = false;
    for (size_t i = 0; i < count - is_whole; i++) {
        struct point from = overlay_point(lattice, vertices[i]),
                     to = overlay_point(lattice, vertices[(i + 1) % count]);
        bool shows =
            is_whole || (MAX(from.y, to.y) > painter->band.top && MIN(from.y, to.y) < painter->band.bottom);
        if (shows && !is_drawing) canvas_move(canvas, from);
        if (shows) canvas_line(canvas, to);
        is_drawing = shows;
    }
    if (is_whole) canvas_close_path(canvas);
}

void paint_footprint(struct painter *painter) {
    static const double hairline_mm = 0.1;
    const struct frame *frame = painter->frame;
    const struct loops *loops = &painter->footprint.loops;
    double width = frame->placement.is_exact ? hairline_mm / frame->mm_per_unit : 1;
    canvas_line_style(painter->canvas, MIN(width, frame->wall / 3), false);
    for (size_t i = 0; i < loops->count; i++)
        trace_loop(painter, loops->vertices + loop_begin(loops, i), loops->ends[i] - loop_begin(loops, i));
    canvas_stroke(painter->canvas);
}
