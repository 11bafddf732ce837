/* A tiling has only a few different walls, floors and arrows, and cairo takes long over each. So on a mask
 * cairo draws each kind of figure once, and every other of its kind is a copy. */
#ifndef DRAW_STAMPS_H
#define DRAW_STAMPS_H

#include "draw/canvas.h"
#include "geometry/outline.h"

struct stamps;

struct stamps *stamps_new(maze_context *context);
/* Takes NULL. */
void stamps_release(struct stamps *stamps, maze_context *context);

/* Two figures share a stamp if they are of one kind and variant, and their points lie whole pixels apart. */
struct figure {
    enum figure_kind { FIGURE_LINE, FIGURE_POLYGON, FIGURE_SOLID, FIGURE_FLOOR } kind;
    uint32_t variant;
    unsigned count;
    const struct point *points; /* up to MOST_SIDES */
    double reach;               /* of its ink, beyond the points' bounding box */
    void (*draw)(struct canvas *canvas, const struct figure *figure);
    void *user;
};

/* A stamp, and the place on a canvas's A8 surface where it draws one figure. */
struct imprint {
    const struct stamp *stamp;
    uint8_t *pixels;
    int stride, height; /* of the surface */
    int left, top;
};

/* For a line in the canvas's present style. False if it is not one to stamp. */
bool stamp_find(struct stamps *stamps, struct canvas *canvas, const struct edge *line,
                struct imprint *imprint);
/* Draws the line so many pixels from where it was. Afterward, call canvas_mask_changed. */
void stamp_press(const struct imprint *imprint, int right, int down);

/* These draw at once, and are false for what is not one to stamp. */
bool stamp_line(struct stamps *stamps, struct canvas *canvas, const struct edge *line);
bool stamp_polygon(struct stamps *stamps, struct canvas *canvas, const struct point *corners, unsigned count);
/* `tone` is what the mask gets where the figure covers a whole pixel. Only a floor may have less than 255. */
bool stamp_figure(struct stamps *stamps, struct canvas *canvas, const struct figure *figure, uint8_t tone);

#endif
