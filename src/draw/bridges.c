/* Without colour, a tunnel's mouth looks like a dead end. The shadow that its bridge casts tells
 * them apart. */
#include "draw/contour.h"
#include "draw/painter.h"

enum { SHADES = 3, SHADE = 0x2A, SMALLEST_SHADED_CELL = 6 };
#define LEAST_FALL 0.1 /* of a cell */

bool bridges_are_shaded(const struct painter *painter) {
    const struct frame *frame = painter->frame;
    return painter->grid->woven && frame->style != MAZE_STYLE_CENTERLINE &&
           frame->placement.cell >= SMALLEST_SHADED_CELL;
}

/* The end of a shadow that falls from a bridge's rail past its tunnel's mouth. A short tunnel's falls
 * further. */
static struct point shadow_end(const struct frame *frame, const struct edge *side, struct point rail,
                               struct point mouth, double reach) {
    struct point fall = point_minus(mouth, rail);
    double lacking = MAX(LEAST_FALL * frame->placement.cell - point_length(fall), 0);
    return point_step(rail, point_step(fall, edge_outward(side), lacking), reach);
}

static void trace_shadows(struct painter *painter, const struct strip_cell *here, void *reach) {
    port_set tunnels = tunnel_sides(painter->grid->open[here->cell]);
    if (!tunnels) return;
    struct outline outline;
    outline_here(here, &outline);
    FOR_EACH_PORT (port, tunnels) {
        struct point corners[4];
        const struct side *side = outline_side(&outline, port);
        contour_of_tunnel(painter->frame, side, corners);
        corners[0] = shadow_end(painter->frame, &side->edge, corners[1], corners[0], *(const double *)reach);
        corners[3] = shadow_end(painter->frame, &side->edge, corners[2], corners[3], *(const double *)reach);
        canvas_polygon(painter->canvas, (struct point){0, 0}, 1, corners, COUNT_OF(corners));
    }
    if (painter->canvas->points > MOST_POINTS_IN_A_SOLID) canvas_fill(painter->canvas);
}

/* Each shade lies over the last and is shorter, so the shadow deepens toward the bridge. Where passages have
 * walls of their own, it runs on into the next cell. */
void paint_bridge_shadows(struct painter *painter) {
    const struct frame *frame = painter->frame;
    bool runs_on = frame->style == MAZE_STYLE_INSET || frame->style == MAZE_STYLE_BORE;
    canvas_tint(painter->canvas, frame->fg, SHADE);
    for (int shade = SHADES; shade > 0; shade--) {
        double reach = (runs_on ? 2.0 : 1.0) * shade / SHADES;
        painter_visit(painter, NULL, trace_shadows, &reach);
        canvas_fill(painter->canvas);
    }
    canvas_color(painter->canvas, frame->fg);
}
