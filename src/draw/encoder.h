/* Rows of pixels into a PNG, through libpng, whose memory is the context's. */
#ifndef DRAW_ENCODER_H
#define DRAW_ENCODER_H

#include "base/sink.h"
#include "draw/color.h"

enum pixel_layout {
    PIXELS_INDEXED, /* packed, the leftmost in the high bits */
    PIXELS_RGB,
    PIXELS_RGBA,
};

/* What repeats in a picture, which decides how to compress it. */
enum texture {
    TEXTURE_SPARSE, /* nearly every byte is the same as the one above */
    TEXTURE_ROWS,   /* most rows are the same as the one above */
    TEXTURE_MOTIFS, /* small patterns recur */
    TEXTURE_RUNS,   /* nothing but long stretches of one colour */
};

struct png_plan {
    uint32_t width, height;
    enum pixel_layout layout;
    unsigned depth;              /* bits in an index, or 8 */
    const struct color *palette; /* an entry for every index */
    enum texture texture;
    /* Called for each row in turn. NULL ends the work, and records no failure of its own. */
    const uint8_t *(*row)(void *user, uint32_t y);
    void *user;
    uint32_t pixels_per_metre; /* 0: it has no true size */
    /* If not NULL, the palette has this many entries, and grows as the rows are made. Nothing then reaches
     * the sink until all of them are. */
    const unsigned *palette_count;
};

/* From cairo's opaque pixels to PIXELS_RGB. The row needs one byte to spare. */
void pack_rgb(uint8_t *row, const uint32_t *pixels, size_t count);

bool encode_png(struct sink *sink, const struct png_plan *plan);

#endif
