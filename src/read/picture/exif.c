/* Which way up a camera was held. EXIF is a small TIFF file, whose first directory has the one tag needed. */
#include "read/picture/decode.h"

enum { PREFIX_SIZE = 6, HEADER_SIZE = 8, ENTRY_SIZE = 12, VALUE_AT = 8, ORIENTATION_TAG = 0x112, BAND = 32 };

static uint32_t number_at(const uint8_t *tiff, size_t at, unsigned size) {
    uint32_t number = 0;
    for (unsigned i = 0; i < size; i++) number = number << 8 | tiff[at + (*tiff == 'M' ? i : size - 1 - i)];
    return number;
}

unsigned exif_orientation(const uint8_t *bytes, size_t size) {
    if (size < PREFIX_SIZE + HEADER_SIZE || memcmp(bytes, "Exif\0", PREFIX_SIZE) != 0) return 0;
    const uint8_t *tiff = bytes + PREFIX_SIZE;
    size -= PREFIX_SIZE;
    size_t at = number_at(tiff, 4, 4);
    if (at > size - 2) return 0;
    uint32_t count = number_at(tiff, at, 2);
    for (at += 2; count-- && at + ENTRY_SIZE <= size; at += ENTRY_SIZE) {
        uint32_t value = number_at(tiff, at + VALUE_AT, 2);
        if (number_at(tiff, at, 2) == ORIENTATION_TAG && value <= 8) return value;
    }
    return 0;
}

bool bitmap_make_upright(maze_context *context, struct bitmap *bitmap, unsigned orientation) {
    if (orientation < 2) return true;
    /* What happens to the stored picture: its x reversed, its y reversed, and then the two swapped. */
    bool flips_x = orientation % 4 >= 2, flips_y = orientation % 4 == 3 || orientation % 4 == 0,
         swaps = orientation > 4;
    if (swaps) flips_x = orientation >= 7, flips_y = orientation == 6 || orientation == 7;
    uint32_t width = bitmap->width, height = bitmap->height;
    uint8_t *upright = context_alloc(context, (size_t)width * height, bitmap->depth);
    if (!upright) return false;
    /* A band of rows at a time, so that both the rows read and the rows written stay in the cache. */
    for (uint32_t top = 0; top < height; top += BAND) {
        for (uint32_t x = 0; x < width; x++) {
            for (uint32_t y = top; y < MIN(top + BAND, height); y++) {
                size_t across = flips_x ? width - 1 - x : x, down = flips_y ? height - 1 - y : y,
                       to = swaps ? across * height + down : down * width + across,
                       from = (size_t)y * width + x;
                if (bitmap->depth == 1)
                    upright[to] = bitmap->pixels[from];
                else
                    memcpy(upright + 4 * to, bitmap->pixels + 4 * from, 4);
            }
        }
        if (!context_work(context, (size_t)BAND * width)) return false;
    }
    context_release(context, bitmap->pixels);
    bitmap->pixels = upright;
    if (swaps) bitmap->width = height, bitmap->height = width;
    return true;
}
