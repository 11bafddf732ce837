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

struct png_plan {
    uint32_t width, height;
    enum pixel_layout layout;
    unsigned depth;              /* bits in an index, or 8 */
    const struct color *palette; /* an entry for every index */
    bool rows_repeat;            /* most are the same as the one above */
    /* Called for each row in turn. NULL, with the failure recorded, ends the work. */
    const uint8_t *(*row)(void *user, uint32_t y);
    void *user;
};

bool encode_png(struct sink *sink, const struct png_plan *plan);

#endif
