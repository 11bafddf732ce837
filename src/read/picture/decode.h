/* Decodes PNG, JPEG, GIF, BMP and WebP files, within the context's budget and deadline. */
#ifndef READ_PICTURE_DECODE_H
#define READ_PICTURE_DECODE_H

#include "grid/picture.h"
#include "read/text.h"

/* One file on its way to a bitmap. */
struct decoding {
    maze_context *context;
    const struct codec *codec;
    const uint8_t *bytes;
    size_t size, taken;
    uint64_t most_pixels;
    struct bitmap *bitmap;
};

struct codec {
    const char *name;
    bool (*is_signed)(const uint8_t *bytes, size_t size);
    bool (*decode)(struct decoding *decoding);
};

extern const struct codec codec_png, codec_jpeg, codec_gif, codec_bmp, codec_webp;

/* NULL unless the file begins as a picture does. */
const struct codec *codec_of(const void *bytes, size_t size);
/* The file must have a codec. Its size is checked, against `most_pixels` too, before pixels are allocated. */
bool picture_decode(maze_context *context, const void *bytes, size_t size, uint64_t most_pixels,
                    struct bitmap *bitmap);

static inline unsigned lightness(const uint8_t *pixel) {
    return (77u * pixel[0] + 150u * pixel[1] + 29u * pixel[2]) >> 8;
}

/* The rest is for the codecs. */

#define CUT_SHORT "the file is cut short"

/* Checks what a header claims, and allocates the pixels. No file under `least_size` could hold them. */
bool decoding_allocate(struct decoding *decoding, uint32_t width, uint32_t height, unsigned depth,
                       uint64_t least_size);
/* Copies the file's next bytes. */
bool decoding_take(struct decoding *decoding, void *out, size_t size);
/* These two fail, and return false. */
bool decoding_refuse(const struct decoding *decoding, const char *damage);
bool refuse_animation(maze_context *context);
/* Spreads pixels of 1, 2, 4 or 8 bits to a byte each. The first is in the highest bits. */
void unpack_row(const uint8_t *packed, unsigned bits, uint8_t *out, uint32_t width);

/* The orientation, from 1 (upright) to 8, in the bytes of a JPEG's APP1 segment; 0 if they give none. */
unsigned exif_orientation(const uint8_t *bytes, size_t size);
/* Turns and mirrors the pixels as that orientation asks. */
bool bitmap_make_upright(maze_context *context, struct bitmap *bitmap, unsigned orientation);

#endif
