/* Decodes PNG files of any colour type. */
#ifndef READ_PICTURE_PNG_H
#define READ_PICTURE_PNG_H

#include "grid/maze.h"
#include "read/text.h"

bool png_is_signed(const void *bytes, size_t size);
/* Fills the picture's size and pixels. The size is checked, against `most_pixels` too, before they are
 * allocated. */
bool png_decode(maze_context *context, const void *bytes, size_t size, uint64_t most_pixels,
                struct source_picture *picture);

static inline unsigned lightness(const uint8_t *pixel) {
    return (77u * pixel[0] + 150u * pixel[1] + 29u * pixel[2]) >> 8;
}

#endif
