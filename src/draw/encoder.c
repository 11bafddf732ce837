#include "draw/encoder.h"

#include "draw/deflater.h"

#include <endian.h>
#include <png.h>

enum { BATCH_BYTES = 1 << 17, LANES = 16 };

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
    int count = plan->palette_count ? (int)*plan->palette_count : 1 << plan->depth, see_through = 0;
    for (int i = 0; i < count; i++) {
        colors[i] = (png_color){plan->palette[i].red, plan->palette[i].green, plan->palette[i].blue};
        alphas[i] = plan->palette[i].alpha;
        if (alphas[i] < 255) see_through = i + 1;
    }
    png_set_PLTE(png, info, colors, count);
    if (see_through) png_set_tRNS(png, info, alphas, see_through, NULL);
    png_set_check_for_invalid_index(png, 0);
}

static void subtract(uint8_t *restrict out, const uint8_t *restrict row, const uint8_t *restrict above,
                     size_t size) {
    size_t i = 0;
    for (; i + LANES <= size; i += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            out[i + lane] = (uint8_t)(row[i + lane] - above[i + lane]);
    for (; i < size; i++) out[i] = (uint8_t)(row[i] - above[i]);
}

/* Writes the filter's number and the filtered row, and keeps the row as the next one's `above`. */
static void filter_row(uint8_t *out, const uint8_t *row, uint8_t *above, size_t size, enum texture texture) {
    if (memcmp(row, above, size) == 0) {
        out[0] = PNG_FILTER_VALUE_UP;
        memset(out + 1, 0, size);
        return;
    }
    out[0] =
        texture == TEXTURE_SPARSE || texture == TEXTURE_ROWS ? PNG_FILTER_VALUE_UP : PNG_FILTER_VALUE_NONE;
    if (out[0] == PNG_FILTER_VALUE_UP)
        subtract(out + 1, row, above, size);
    else
        memcpy(out + 1, row, size);
    memcpy(above, row, size);
}

static void put_pixel_chunk(void *png, const uint8_t *bytes, size_t size) {
    png_write_chunk(png, (png_const_bytep) "IDAT", bytes, size);
}

/* libpng cannot use another compressor, so it is given the pixels as finished chunks. */
static bool write_pixels(png_structp png, struct sink *sink, const struct png_plan *plan, size_t row_size) {
    maze_context *context = sink->context;
    size_t line_size = 1 + row_size, batch_rows = MIN(BATCH_BYTES / line_size + 1, plan->height);
    enum deflate_method method =
        plan->texture == TEXTURE_SPARSE || plan->texture == TEXTURE_RUNS ? DEFLATE_RUNS : DEFLATE_MATCHES;
    struct deflater *deflater = deflater_new(context, method, put_pixel_chunk, png);
    uint8_t *above = context_zalloc(context, row_size, 1),
            *batch = context_alloc(context, batch_rows, line_size);
    bool written = deflater && above && batch;
    for (uint32_t y = 0; written && y < plan->height;) {
        size_t size = 0;
        for (; written && size < batch_rows * line_size && y < plan->height; size += line_size) {
            const uint8_t *row = plan->row(plan->user, y++);
            written = row && context_work(context, row_size);
            if (written) filter_row(batch + size, row, above, row_size, plan->texture);
        }
        written = written && deflater_add(deflater, batch, size, y == plan->height) && !sink->failed;
    }
    deflater_release(deflater);
    context_release(context, above);
    context_release(context, batch);
    return written;
}

static void write_header(png_structp png, png_infop info, struct sink *sink, const struct png_plan *plan) {
    png_set_write_fn(png, sink, put_bytes, flush_nothing);
    if (plan->layout == PIXELS_INDEXED) set_palette(png, info, plan);
    if (plan->pixels_per_metre)
        png_set_pHYs(png, info, plan->pixels_per_metre, plan->pixels_per_metre, PNG_RESOLUTION_METER);
    png_write_info(png, info);
}

/* The palette goes before the pixels in the file, but is known only after them. */
static bool write_pixels_first(png_structp png, png_infop info, struct sink *sink,
                               const struct png_plan *plan) {
    struct sink draft = sink_in_memory(sink->context);
    png_set_write_fn(png, &draft, put_bytes, flush_nothing);
    bool written = write_pixels(png, &draft, plan, png_get_rowbytes(png, info));
    if (written) {
        write_header(png, info, sink, plan);
        sink_bytes(sink, draft.data, draft.size);
    }
    context_release(sink->context, draft.data);
    return written;
}

static bool write_image(png_structp png, png_infop info, struct sink *sink, const struct png_plan *plan) {
    static const int color_types[] = {PNG_COLOR_TYPE_PALETTE, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGB_ALPHA};
    png_set_IHDR(png, info, plan->width, plan->height, (int)plan->depth, color_types[plan->layout],
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (plan->palette_count) {
        if (!write_pixels_first(png, info, sink, plan)) return false;
    } else {
        write_header(png, info, sink, plan);
        if (!write_pixels(png, sink, plan, png_get_rowbytes(png, info))) return false;
    }
    png_write_chunk(png, (png_const_bytep) "IEND", NULL,
                    0); /* png_write_end refuses pixels that came as chunks */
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
