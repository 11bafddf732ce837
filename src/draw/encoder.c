#include "draw/encoder.h"

#include <endian.h>
#include <png.h>
#include <zlib.h>

/* Each pixel is stored with a spare byte, which the next overwrites. */
void pack_rgb(uint8_t *row, const uint32_t *pixels, size_t count) {
    for (size_t x = 0; x < count; x++) {
        uint32_t rgb = htobe32(pixels[x] << 8);
        memcpy(row + 3 * x, &rgb, sizeof rgb);
    }
}

static void *take_memory(png_structp png, png_alloc_size_t size) {
    return context_alloc(png_get_mem_ptr(png), size, 1);
}

static void give_memory(png_structp png, void *memory) {
    context_release(png_get_mem_ptr(png), memory);
}

static void on_error(png_structp png, const char *message) {
    context_fail(png_get_error_ptr(png), MAZE_WRITE_FAILED, NULL, "The PNG could not be written: %s.",
                 message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message) {
    (void)png, (void)message;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libpng sets the type */
static void put_bytes(png_structp png, png_bytep bytes, size_t size) {
    sink_bytes(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void set_palette(png_structp png, png_infop info, const struct png_plan *plan) {
    png_color colors[256] = {0};
    png_byte alphas[256];
    int count = 1 << plan->depth, see_through = 0;
    for (int i = 0; i < count; i++) {
        colors[i] = (png_color){plan->palette[i].red, plan->palette[i].green, plan->palette[i].blue};
        alphas[i] = plan->palette[i].alpha;
        if (alphas[i] < 255) see_through = i + 1;
    }
    png_set_PLTE(png, info, colors, count);
    if (see_through) png_set_tRNS(png, info, alphas, see_through, NULL);
    png_set_check_for_invalid_index(png, 0);
}

/* One fixed filter spares libpng from trying five on each row. A short row that repeats is part of one match
 * for zlib; a long one is better filtered to zeros, which can be counted off with no search. */
static void set_compression(png_structp png, const struct png_plan *plan, size_t row_size) {
    enum { LONGEST_SHORT_ROW = 100 };
    bool filters = plan->texture == TEXTURE_ROWS && row_size > LONGEST_SHORT_ROW;
    bool counts = filters || (plan->texture == TEXTURE_RUNS && plan->layout == PIXELS_INDEXED);
    png_set_filter(png, 0, filters ? PNG_FILTER_UP : PNG_FILTER_NONE);
    png_set_compression_level(png, 1);
    png_set_compression_strategy(png, counts ? Z_RLE : Z_DEFAULT_STRATEGY);
    png_set_compression_mem_level(png, plan->texture == TEXTURE_ROWS ? 5 : counts ? 8 : 7);
}

static bool write_image(png_structp png, png_infop info, struct sink *sink, const struct png_plan *plan) {
    static const int color_types[] = {PNG_COLOR_TYPE_PALETTE, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGB_ALPHA};
    png_set_write_fn(png, sink, put_bytes, flush_nothing);
    png_set_IHDR(png, info, plan->width, plan->height, (int)plan->depth, color_types[plan->layout],
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (plan->layout == PIXELS_INDEXED) set_palette(png, info, plan);
    if (plan->pixels_per_metre)
        png_set_pHYs(png, info, plan->pixels_per_metre, plan->pixels_per_metre, PNG_RESOLUTION_METER);
    size_t row_size = png_get_rowbytes(png, info);
    set_compression(png, plan, row_size);
    png_write_info(png, info);
    for (uint32_t y = 0; y < plan->height; y++) {
        const uint8_t *row = plan->row(plan->user, y);
        if (!row || sink->failed || !context_work(sink->context, row_size)) return false;
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    return !sink->failed;
}

static bool catch_errors(png_structp png, png_infop info, struct sink *sink, const struct png_plan *plan) {
    if (setjmp(png_jmpbuf(png))) return false;
    return write_image(png, info, sink, plan);
}

bool encode_png(struct sink *sink, const struct png_plan *plan) {
    maze_context *context = sink->context;
    png_structp png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, context, on_error, on_warning, context,
                                                take_memory, give_memory);
    png_infop info = png_create_info_struct(png);
    bool written = info ? catch_errors(png, info, sink, plan) : context_out_of_memory(context);
    png_destroy_write_struct(&png, &info);
    return written;
}
