/* Lays a row of each of a picture's planes over one another, and gives the pixels of a PNG. */
#ifndef DRAW_BLEND_H
#define DRAW_BLEND_H

#include "draw/encoder.h"
#include "draw/frame.h"

/* From the bottom up. The floors are numbered shades, the badges cairo's ARGB32, and the others masks. */
enum plane { PLANE_FLOORS, PLANE_SOLUTION, PLANE_INK, PLANE_BADGES, PLANE_COUNT };

/* Rows are read and written in whole blocks of pixels. */
enum { BLOCK = 8 };

static inline size_t whole_blocks(size_t width) {
    return (width + BLOCK - 1) / BLOCK * BLOCK;
}

/* A row of each plane, and the row above it. NULL where the picture lacks the plane, or the band that row. */
struct rows {
    const uint8_t *here[PLANE_COUNT], *above[PLANE_COUNT];
};

/* A palette that takes in colours as they turn up. */
struct palette {
    struct color colors[256];
    unsigned count;
    bool has_overflowed;
    uint16_t slots[1024]; /* a hash table of 1 + an index */
};

struct blender {
    const struct frame *frame;
    enum pixel_layout layout;
    uint32_t *known; /* the pixel for each mixture of shade, solution and ink that has been met, or 0 */
    uint8_t *blank;  /* stands in for the row of a plane that the picture lacks */
    struct palette palette;
};

bool blender_init(struct blender *blender, maze_context *context, const struct frame *frame,
                  enum pixel_layout layout, bool has_floors);
void blender_release(struct blender *blender, maze_context *context);
/* `out` holds the pixels of the row above, if there is one. False if the palette overflows. */
bool blend_row(struct blender *blender, const struct rows *rows, uint8_t *out);

#endif
