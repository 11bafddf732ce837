/* The drawing options, checked and complete, and where the levels lie in the picture. */
#ifndef DRAW_FRAME_H
#define DRAW_FRAME_H

#include "draw/color.h"
#include "draw/signs.h"
#include "option/length.h"

enum {
    USUAL_CELL_MM = 10,
    ROOMY_CELL = 8, /* smaller ones have no labels, and get a thinner wall if they were shrunk */
};

struct frame {
    const struct shape *shape; /* the grid's, or source_tiles */
    struct layout source; /* for source_tiles. The placement then points here, so the frame must not move */
    struct placement placement; /* the first level */
    maze_style style;           /* never outline, which is `lines` with the next field */
    bool shows_footprint;       /* the walls' edges are drawn in place of the walls */
    /* Every length here is in pixels. This is one pixel's true size, or 0 for a picture that has none. */
    double mm_per_unit;
    bool is_raster;
    double page_scale; /* on a page, the points in a pixel; else 0 */
    double clearance;  /* the shape's, or less where uneven cells are tight; a fraction of a cell */
    double wall, margin, inset, path_width;
    double bore, uncut; /* half the width of the cut, and the solid that it leaves on either side */
    struct color fg, bg, path_color, hole_color;
    bool colors_holes; /* else they are filled with the walls' ink */
    struct signs signs;
    const char *title; /* NULL: none */

    uint32_t levels, columns;
    struct point extent, step; /* of a level, and from one to the next */
    double label_height;       /* under each level; 0 for no labels */
    double legend_height;      /* under them all */
    double caption_height;     /* at the foot */
    struct point size;
    uint32_t width, height; /* the size in whole pixels */
};

/* The uneven tiles of the picture that a maze was read from, which is its layout's data. */
extern const struct shape source_tiles;

/* `page` is the room on a page, in points, that the picture will be scaled to, and whose heading holds the
 * title; NULL for a picture that stands alone. */
bool frame_for_layout(struct frame *frame, maze_context *context, const struct layout *layout, bool woven,
                      const maze_options *options, const struct point *page);
bool frame_for_view(struct frame *frame, const struct view *view, const struct point *page);

/* The steps that those two take, the last two again for each scale that they try. frame_lay_out gives the
 * size. */
bool frame_init(struct frame *frame, maze_context *context, const maze_options *options);
void frame_set_layout(struct frame *frame, const struct layout *layout);
void frame_set_cell(struct frame *frame, const maze_options *options, double cell);
struct point frame_lay_out(struct frame *frame, const struct point *page);

/* Half the width of a passage that three in four of a patch's cells have room for, by a sample, as a fraction
 * of a cell. Lines that suit those keep one width nearly everywhere. */
double layout_usual_room(const struct layout *layout);
/* What the walls leave of the narrowest passage. */
double frame_passage_width(const struct frame *frame);
/* `wall` in pixels, or 0 if it was not given. */
double frame_given_wall(const struct frame *frame, const maze_options *options);
/* An option's length in the frame's pixels. One that has a unit needs a frame with a true size. */
double frame_length(const struct frame *frame, struct length length);

/* Half the narrowest passage, from the middle of one wall to the middle of the other. */
static inline double frame_room(const struct frame *frame) {
    return frame->clearance * frame->placement.cell - (frame->style == MAZE_STYLE_INSET ? frame->inset : 0);
}

/* How far the rim's ink reaches beyond the cells. */
static inline double frame_overhang(const struct frame *frame) {
    return frame->style == MAZE_STYLE_BORE ? MIN(frame->margin, frame->uncut) : frame->wall / 2;
}

/* The room that signs take on one side of a level, in whole pixels, from its measure in cells. */
static inline double frame_sign_room(const struct frame *frame, double cells) {
    return cells > 0 ? ceil(cells * frame->placement.cell + frame_overhang(frame)) : 0;
}

struct placement frame_placement(const struct frame *frame, uint32_t z);
void frame_outline(const struct frame *frame, maze_position at, struct outline *outline);

#endif
