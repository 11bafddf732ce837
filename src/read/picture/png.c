/* PNG, through libpng. Greys and palettes stay at a byte a pixel. */
#include "read/picture/decode.h"

#include <png.h>

enum { SIGNATURE_SIZE = 8, BEST_DEFLATE_RATIO = 1032, ANIMATION_CHUNK = 0x6163544C /* acTL */ };

static bool is_signed(const uint8_t *bytes, size_t size) {
    return size >= SIGNATURE_SIZE && png_sig_cmp(bytes, 0, SIGNATURE_SIZE) == 0;
}

static void on_error(png_structp png, png_const_charp message) {
    decoding_refuse(png_get_error_ptr(png), message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    return context_alloc(png_get_mem_ptr(png), size, 1);
}

static void release(png_structp png, png_voidp memory) {
    context_release(png_get_mem_ptr(png), memory);
}

static void take_bytes(png_structp png, png_bytep out, size_t size) {
    struct decoding *decoding = png_get_io_ptr(png);
    decoding->bitmap->is_animated |= png_get_io_chunk_type(png) == ANIMATION_CHUNK;
    if (!decoding_take(decoding, out, size)) png_longjmp(png, 1);
}

static void read_palette(png_structp png, png_infop info, struct bitmap *bitmap) {
    png_colorp colours = NULL;
    png_bytep opacities = NULL;
    png_color_16p clear_grey = NULL;
    int count = 0, opacity_count = 0, lightest = (1 << png_get_bit_depth(png, info)) - 1;
    bool is_grey = png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY;
    png_get_PLTE(png, info, &colours, &count);
    png_get_tRNS(png, info, &opacities, &opacity_count, &clear_grey);
    for (int i = 0; i <= lightest; i++) {
        uint8_t *entry = bitmap->palette[i];
        if (is_grey) {
            memset(entry, i * 255 / lightest, 3);
            entry[3] = opacity_count && i == (clear_grey->gray & lightest) ? 0 : 255;
        } else {
            if (i < count) memcpy(entry, &colours[i], 3);
            entry[3] = i < opacity_count ? opacities[i] : 255;
        }
    }
}

/* Most rows of a drawn maze repeat the one above, and those are not unpacked again. */
static bool read_packed_rows(const struct decoding *decoding, png_structp png, png_infop info) {
    const struct bitmap *bitmap = decoding->bitmap;
    size_t size = png_get_rowbytes(png, info);
    uint8_t *pair = context_zalloc(decoding->context, 2, size);
    for (uint32_t y = 0; pair && y < bitmap->height && context_work(decoding->context, bitmap->width); y++) {
        uint8_t *packed = pair + y % 2 * size;
        png_read_row(png, packed, NULL);
        if (y > 0 && memcmp(pair, pair + size, size) == 0)
            memcpy(bitmap_row(bitmap, y), bitmap_row(bitmap, y - 1), bitmap->width);
        else
            unpack_row(packed, png_get_bit_depth(png, info), bitmap_row(bitmap, y), bitmap->width);
    }
    context_release(decoding->context, pair);
    return !context_failed(decoding->context);
}

static bool read_pixels(struct decoding *decoding, png_structp png, png_infop info) {
    struct bitmap *bitmap = decoding->bitmap;
    png_set_read_fn(png, decoding, take_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips every chunk but those of the pixels, the palette and transparency; some hold compressed data. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    uint32_t height = png_get_image_height(png, info);
    bool is_indexed = png_get_channels(png, info) == 1 && png_get_bit_depth(png, info) <= 8;
    if (!decoding_allocate(decoding, png_get_image_width(png, info), height, is_indexed ? 1 : 4,
                           (uint64_t)png_get_rowbytes(png, info) * height / BEST_DEFLATE_RATIO))
        return false;
    int passes = png_set_interlace_handling(png);
    if (is_indexed) {
        read_palette(png, info, bitmap);
        if (passes == 1 && png_get_bit_depth(png, info) < 8) return read_packed_rows(decoding, png, info);
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    }
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < height; y++) {
            png_read_row(png, bitmap_row(bitmap, y), NULL);
            if (!context_work(decoding->context, bitmap->width)) return false;
        }
    }
    return true;
}

static bool try_reading(struct decoding *decoding, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png))) return false;
    return read_pixels(decoding, png, info);
}

static bool decode(struct decoding *decoding) {
    maze_context *context = decoding->context;
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, decoding, on_error, on_warning, context,
                                               allocate, release);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    bool decoded = info ? try_reading(decoding, png, info) : context_out_of_memory(context);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

const struct codec codec_png = {"PNG", is_signed, decode};
