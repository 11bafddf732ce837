/* A cairo context that answers to a maze context: its work minds the deadline and its memory the budget.
 *
 * Failure is sticky. Drawing goes on harmlessly after it, and canvas_close reports it. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "base/context.h"
#include "draw/color.h"
#include "draw/plot.h"
#include "draw/text.h"

enum canvas_kind {
    CANVAS_MASK,   /* coverage alone: colours are left to the palette */
    CANVAS_PIXELS, /* in colour */
    CANVAS_VECTOR, /* cairo keeps all that is drawn until the page ends */
};

/* The pixels of an A8 surface, which begin `top` rows down the picture. */
struct mask {
    uint8_t *pixels;
    int width, height, stride, top;
};

struct canvas {
    maze_context *context;
    cairo_t *cairo;
    enum canvas_kind kind;
    struct plotter *plotter; /* if not NULL, it takes the paths and the words in place of cairo */
    size_t points;           /* in the path being built */
    size_t recorded;         /* points on the vector page so far */
    size_t held;             /* bytes charged for what cairo keeps */
    bool opaque;             /* the colour in use */
    bool failed;
    double unit; /* above 0: strokes are written in steps of this many pixels, from `zero` */
    struct point zero;
    struct mask mask; /* if it was opened on one */
};

/* Takes over the surface, which may be in an error state. */
struct canvas canvas_open(maze_context *context, cairo_surface_t *surface, enum canvas_kind kind);
struct canvas canvas_open_mask(maze_context *context, struct mask mask);
/* To write straight to a mask's pixels, call the first of these before and the second after. */
struct mask canvas_mask(struct canvas *canvas);
void canvas_mask_changed(struct canvas *canvas, size_t work);
/* Finishes the surface and frees everything. False, with the failure recorded, if anything went wrong. */
bool canvas_close(struct canvas *canvas);
/* Whether all is well so far. */
bool canvas_check(struct canvas *canvas);
/* Counts memory that cairo keeps, until canvas_let_go. */
bool canvas_hold(struct canvas *canvas, size_t bytes);
void canvas_let_go(struct canvas *canvas);
/* A cairo_write_func_t whose closure is a sink. */
cairo_status_t canvas_write_to_sink(void *sink, const unsigned char *bytes, unsigned size);

static inline void canvas_move(struct canvas *canvas, struct point to) {
    canvas->points++;
    if (UNLIKELY(canvas->plotter))
        plotter_move(canvas->plotter, to);
    else
        cairo_move_to(canvas->cairo, to.x, to.y);
}

static inline void canvas_line(struct canvas *canvas, struct point to) {
    canvas->points++;
    if (UNLIKELY(canvas->plotter))
        plotter_add(canvas->plotter, (struct edge){.to = to});
    else
        cairo_line_to(canvas->cairo, to.x, to.y);
}

static inline void canvas_close_path(struct canvas *canvas) {
    if (UNLIKELY(canvas->plotter))
        plotter_close(canvas->plotter);
    else
        cairo_close_path(canvas->cairo);
}

/* Goes on from the edge's beginning, where the path must already be. */
void canvas_edge(struct canvas *canvas, const struct edge *edge);
void canvas_circle(struct canvas *canvas, struct point center, double radius);
/* `corners` are offsets from the centre, in units of `scale`. */
void canvas_polygon(struct canvas *canvas, struct point center, double scale, const struct point *corners,
                    size_t count);

void canvas_color(struct canvas *canvas, struct color color);
/* The colour, thinned to a `coverage` of 0 to 255. A mask keeps the coverage. */
void canvas_tint(struct canvas *canvas, struct color color, unsigned coverage);
/* Square lines have square ends and corners; others have round ones. */
void canvas_line_style(struct canvas *canvas, double width, bool square);
void canvas_fill(struct canvas *canvas);
void canvas_stroke(struct canvas *canvas);
/* Fills an area that abuts others, so that no hairline of the background shows between them. */
void canvas_fill_abutting(struct canvas *canvas);

/* The text must be printable; see text_is_printable. */
void canvas_text(struct canvas *canvas, const char *text, struct text_box box);

#endif
