/* A PNG, painted a band at a time so that memory does not grow with its height.
 *
 * Most of a PNG's cost is in compressing it, so a pixel gets as few bits as will do. Walls and solution are
 * painted as masks, of one bit where the picture is crisp and four where it is smoothed, and the masks side
 * by side are an index into a palette. Only overlays in other colours need full colour. */
#include "draw/draw.h"
#include "draw/encoder.h"
#include "draw/painter.h"

#include <endian.h>

enum { BAND_BYTES = 1 << 18, MOST_BAND_BYTES = 1 << 24, FEWEST_CELLS_IN_A_BAND = 16, MOST_PLANES = 2 };

struct raster {
    struct painter painter;
    uint32_t width, height;
    cairo_format_t format;
    unsigned plane_count, layers[MOST_PLANES];
    uint8_t *planes[MOST_PLANES];
    size_t stride;
    uint32_t band_height;
    uint8_t *row;
    void (*convert)(const struct raster *raster, size_t offset);
};

/* cairo keeps the leftmost pixel in the low bit on a little-endian machine; PNG wants it in the high bit. */
static uint64_t leftmost_first(uint64_t bits) {
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
    bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
    bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
#endif
    return bits;
}

static uint64_t load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static void convert_crisp(const struct raster *raster, size_t offset) {
    const uint8_t *ink = raster->planes[0] + offset;
    uint8_t *row = raster->row;
    for (size_t i = 0, size = raster->stride; i < size; i += 8) {
        uint64_t word = leftmost_first(load_word(ink + i));
        memcpy(row + i, &word, sizeof word);
    }
}

/* Puts a zero bit above each of 32 bits. */
static uint64_t spread(uint64_t bits) {
    bits = (bits | bits << 16) & 0x0000FFFF0000FFFF;
    bits = (bits | bits << 8) & 0x00FF00FF00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0F;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

static void convert_crisp_pair(const struct raster *raster, size_t offset) {
    const uint8_t *ink = raster->planes[0] + offset, *solution = raster->planes[1] + offset;
    uint8_t *row = raster->row;
    for (size_t i = 0, size = raster->stride; i < size; i += 8) {
        uint64_t low = be64toh(leftmost_first(load_word(ink + i)));
        uint64_t high = be64toh(leftmost_first(load_word(solution + i)));
        const uint64_t words[] = {htobe64(spread(low >> 32) | spread(high >> 32) << 1),
                                  htobe64(spread((uint32_t)low) | spread((uint32_t)high) << 1)};
        memcpy(row + 2 * i, words, sizeof words);
    }
}

static void convert_smooth(const struct raster *raster, size_t offset) {
    const uint8_t *ink = raster->planes[0] + offset;
    uint8_t *row = raster->row;
    for (size_t i = 0, size = raster->stride; i < size; i += 8) {
        uint64_t word = le64toh(load_word(ink + i));
        word = (word & 0x00F000F000F000F0) | (word >> 12 & 0x000F000F000F000F);
        word = (word | word >> 8) & 0x0000FFFF0000FFFF;
        uint32_t packed = htole32((uint32_t)(word | word >> 16));
        memcpy(row + i / 2, &packed, sizeof packed);
    }
}

static void convert_smooth_pair(const struct raster *raster, size_t offset) {
    const uint8_t *ink = raster->planes[0] + offset, *solution = raster->planes[1] + offset;
    uint8_t *row = raster->row;
    for (size_t i = 0, size = raster->stride; i < size; i += 8) {
        uint64_t word =
            (load_word(solution + i) & 0xF0F0F0F0F0F0F0F0) | (load_word(ink + i) >> 4 & 0x0F0F0F0F0F0F0F0F);
        memcpy(row + i, &word, sizeof word);
    }
}

/* Each pixel is stored with a spare byte, which the next overwrites. */
static void convert_opaque(const struct raster *raster, size_t offset) {
    const uint32_t *pixels = (const uint32_t *)(raster->planes[0] + offset);
    uint8_t *row = raster->row;
    for (size_t x = 0, width = raster->width; x < width; x++) {
        uint32_t rgb = htobe32(pixels[x] << 8);
        memcpy(row + 3 * x, &rgb, sizeof rgb);
    }
}

static void convert_clear(const struct raster *raster, size_t offset) {
    const uint32_t *pixels = (const uint32_t *)(raster->planes[0] + offset);
    uint8_t *out = raster->row;
    for (size_t x = 0, width = raster->width; x < width; x++) {
        uint32_t pixel = pixels[x], alpha = pixel >> 24;
        for (int shift = 16; shift >= 0; shift -= 8) {
            uint32_t value = pixel >> shift & 255;
            *out++ = (uint8_t)(alpha == 0 || alpha == 255 ? value : (value * 255 + alpha / 2) / alpha);
        }
        *out++ = (uint8_t)alpha;
    }
}

static bool paint_plane(struct raster *raster, unsigned plane, uint32_t top) {
    uint32_t height = MIN(raster->band_height, raster->height - top);
    memset(raster->planes[plane], 0, height * raster->stride);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        raster->planes[plane], raster->format, (int)raster->width, (int)height, (int)raster->stride);
    bool is_mask = raster->format == CAIRO_FORMAT_A1 || raster->format == CAIRO_FORMAT_A8;
    struct canvas canvas =
        canvas_open(raster->painter.grid->context, surface, is_mask ? CANVAS_MASK : CANVAS_PIXELS);
    cairo_translate(canvas.cairo, 0, -(double)top);
    if (raster->format == CAIRO_FORMAT_A1) cairo_set_antialias(canvas.cairo, CAIRO_ANTIALIAS_NONE);
    cairo_set_tolerance(canvas.cairo, 0.15);
painter_paint(&raster->painter, &canvas, raster->layers[plane], (struct band){top, top + height});
    return canvas_close(&canvas);
}

static const uint8_t *next_row(void *user, uint32_t y) {
    struct raster *raster = user;
    uint32_t within = y % raster->band_height;
    for (unsigned plane = 0; within == 0 && plane < raster->plane_count; plane++)
        if (!paint_plane(raster, plane, y)) return NULL;
    raster->convert(raster, within * raster->stride);
    return raster->row;
}

static void plan_masks(struct raster *raster, struct png_plan *plan, struct color palette[256],
                       bool solution) {
    const struct frame *frame = raster->painter.frame;
    bool crisp = painter_is_crisp(&raster->painter);
    unsigned bits = crisp ? 1 : 4, full = (1u << bits) - 1;
    raster->format = crisp ? CAIRO_FORMAT_A1 : CAIRO_FORMAT_A8;
    raster->plane_count = solution ? 2 : 1;
    raster->layers[0] = LAYER_INK;
    raster->layers[1] = LAYER_SOLUTION;
    raster->convert = crisp ? (solution ? convert_crisp_pair : convert_crisp)
                            : (solution ? convert_smooth_pair : convert_smooth);
    plan->layout = PIXELS_INDEXED;
    plan->depth = bits * raster->plane_count;
    plan->palette = palette;
    for (unsigned index = 0; index < 1u << plan->depth; index++)
        palette[index] = color_over(color_over(frame->bg, frame->path_color, (index >> bits) * 255 / full),
                                    frame->fg, (index & full) * 255 / full);
}

static void plan_colors(struct raster *raster, struct png_plan *plan) {
    bool opaque = raster->painter.frame->bg.alpha == 255;
    raster->format = opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32;
    raster->plane_count = 1;
    raster->layers[0] = ALL_LAYERS;
    raster->convert = opaque ? convert_opaque : convert_clear;
    plan->layout = opaque ? PIXELS_RGB : PIXELS_RGBA;
    plan->depth = 8;
}

/* A band that stays in the cache is quickest, but cells that straddle two bands are painted twice. */
static uint8_t *allocate_band(struct raster *raster, maze_context *context) {
    raster->stride = ((size_t)cairo_format_stride_for_width(raster->format, (int)raster->width) + 7) / 8 * 8;
    size_t deep_enough = (size_t)(FEWEST_CELLS_IN_A_BAND * raster->painter.frame->sheet.cell);
    size_t height = MIN(MAX(BAND_BYTES / raster->stride, deep_enough), MOST_BAND_BYTES / raster->stride);
    raster->band_height = (uint32_t)MIN(height, raster->height);
    size_t plane_size = raster->band_height * raster->stride;
    uint8_t *memory = context_alloc(context, raster->plane_count * plane_size + 2 * raster->stride, 1);
    if (!memory) return NULL;
    for (unsigned plane = 0; plane < raster->plane_count; plane++)
        raster->planes[plane] = memory + plane * plane_size;
    raster->row = memory + raster->plane_count * plane_size;
    return memory;
}

bool picture_write_png(struct sink *sink, const struct view *view) {
    struct frame frame;
    if (!frame_for_view(&frame, view, NULL)) return false;
    struct raster raster = {.width = frame.width, .height = frame.height};
    if (!painter_init(&raster.painter, view, &frame)) return false;

    struct color palette[256];
    struct png_plan plan = {.width = frame.width,
                            .height = frame.height,
                            .texture = raster.painter.angular ? TEXTURE_ROWS : view->grid->ring_starts ? TEXTURE_RUNS : TEXTURE_MOTIFS,
                            .row = next_row,
                            .user = &raster};
    unsigned layers = painter_layers(&raster.painter);
    if (layers & (LAYER_GROUND | LAYER_BADGES))
        plan_colors(&raster, &plan);
    else
        plan_masks(&raster, &plan, palette, layers & LAYER_SOLUTION);
    if (raster.format == CAIRO_FORMAT_A8 && plan.texture == TEXTURE_MOTIFS && !(raster.painter.pen.stamps = stamps_new(sink->context))) return false;
uint8_t *memory = allocate_band(&raster, sink->context);
    bool written = memory && encode_png(sink, &plan);
    context_release(sink->context, memory);
    painter_release(&raster.painter);
    return written;
}
