/* The painter's work as lines, arcs and words, for the formats that are no pictures: a canvas that has a
 * plotter hands it what it would have painted. */
#ifndef DRAW_PLOT_H
#define DRAW_PLOT_H

#include "draw/text.h"

struct canvas;
struct frame;
struct view;

struct plotter {
    maze_context *context;
    /* Edges end to end. They come back to where they began if the line is closed; a fill is closed anyway. */
    void (*stroke)(struct plotter *plotter, const struct edge *edges, size_t count);
    void (*fill)(struct plotter *plotter, const struct edge *edges, size_t count);
    void (*text)(struct plotter *plotter, const char *text, struct text_box box, double clockwise_turn);
    void *user;

    /* These describe what is being handed over. */
    unsigned layer;        /* the painter's */
    double width;          /* of a stroke */
    bool has_square_ends;  /* else round ones */
    bool is_anticlockwise; /* of a fill: the way that its loops run, except those round its holes */

    /* The path so far. */
    struct edge *edges;
    size_t count, capacity;
    struct point at;
};

/* Plots each of the painter's layers that is among `layers`. The view must have no source picture. */
bool plot(const struct view *view, const struct frame *frame, unsigned layers, struct plotter *plotter);

/* For the canvas. */
void plotter_move(struct plotter *plotter, struct point to);
void plotter_add(struct plotter *plotter, struct edge edge);
void plotter_close(struct plotter *plotter);
void plotter_say(struct canvas *canvas, const char *text, struct text_box box);
void plotter_spend(struct canvas *canvas, bool fills);

#endif
