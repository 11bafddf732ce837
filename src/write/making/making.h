/* What the formats for cutters, printers and game engines share. */
#ifndef WRITE_MAKING_H
#define WRITE_MAKING_H

#include "draw/footprint.h"
#include "draw/plot.h"
#include "option/options.h"
#include "write/format.h"

/* A maze placed as its picture would be. It points into itself, so it must not move. */
struct drawing {
    maze_t maze; /* a copy with no source picture, so that its walls are drawn */
    maze_options options;
    struct view view;
    struct frame frame;
    double scale; /* from the frame's pixels to millimetres, or 1 if it has no true size */
};

bool drawing_init(struct drawing *drawing, const struct view *view);
void drawing_release(struct drawing *drawing);
/* Plots the walls as lines: their middles, or where the style has none, the edges of their footprint. */
bool drawing_plot(const struct drawing *drawing, unsigned layers, struct plotter *plotter);

static inline bool drawing_has_outlines(const struct drawing *drawing) {
    return drawing->frame.shows_footprint || drawing->frame.style == MAZE_STYLE_BORE;
}

/* To four decimal places, whatever the locale. */
void sink_measure(struct sink *sink, double value);

#endif
