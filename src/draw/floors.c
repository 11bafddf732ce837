/* The shapes of floors and of tunnels' mouths, which the ground, the solution and the bore all fill. */
#include "draw/contour.h"
#include "draw/painter.h"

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
    contour_of(painter->frame, &outline, unwalled(painter->view, here->cell),
               tunnel_sides(painter->grid->open[here->cell]), &contour);
    trace_contour(painter->canvas, &contour);
}

void trace_tunnel(struct painter *painter, const struct strip_cell *here, unsigned port) {
    struct outline outline;
    struct point corners[4];
    outline_here(here, &outline);
    contour_of_tunnel(painter->frame, outline_side(&outline, port), corners);
    canvas_polygon(painter->canvas, (struct point){0, 0}, 1, corners, COUNT_OF(corners));
}
