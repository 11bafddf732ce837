/* A PNG, painted a band at a time so that memory does not grow with its height.
 *
 * Most of a PNG's cost is in compressing it, so a pixel gets as few bits as will do. Walls and solution are
 * painted as masks, of one bit where the picture is crisp and four where it is smoothed, and the masks side
 * by side are an index into a palette. Only overlays in other colours need full colour. */
#include "draw/draw.h"
#include "draw/encoder.h"
#include "draw/painter.h"

#include <endian.h>

enum { BAND_BYTES = 1 << 18, MOST_BAND_BYTES = 1 << 24, FEWEST_CELLS_IN_A_BAND = 10, MOST_PLANES = 2 };

struct raster {
    struct painter painter;
    uint32_t width, height;
    cairo_format_t format;
    bool crisp;
    unsigned plane_count, layers[MOST_PLANES];
    uint8_t *planes[MOST_PLANES];
    size_t stride;
    uint32_t band_height;
    uint8_t *row;
    void (*convert)(const struct raster *raster, size_t offset);
};

static uint64_t load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return le64toh(word);
}

/* Eight pixels at a time: the top bits of each mask make an index in each byte, and the bytes are folded
 * together in pairs until they are packed. */
SPECIALISED void pack_masks(const struct raster *raster, size_t offset, unsigned bits, unsigned planes) {
    const uint64_t low_bits = 0x0101010101010101 * ((1u << bits) - 1);
    const uint8_t *ink = raster->planes[0] + offset, *solution = raster->planes[planes - 1] + offset;
    unsigned depth = bits * planes;
    uint8_t *out = raster->row;
    for (size_t i = 0, size = raster->stride; i < size; i += 8, out += depth) {
        uint64_t word = load_word(ink + i) >> (8 - bits) & low_bits;
        if (planes == 2) word |= (load_word(solution + i) >> (8 - bits) & low_bits) << bits;
        if (depth == 8) {
            word = htole64(word);
        } else {
            word = (word << depth | word >> 8) & 0x00FF00FF00FF00FF;
            word = (word << 2 * depth | word >> 16) & 0x0000FFFF0000FFFF;
            word = htobe64((word << 4 * depth | word >> 32) << (64 - 8 * depth));
        }
        memcpy(out, &word, depth);
    }
}

static void convert_masks(const struct raster *raster, size_t offset) {
    if (raster->plane_count == 1)
        raster->crisp ? pack_masks(raster, offset, 1, 1) : pack_masks(raster, offset, 4, 1);
    else
        raster->crisp ? pack_masks(raster, offset, 1, 2) : pack_masks(raster, offset, 4, 2);
}

static void convert_opaque(const struct raster *raster, size_t offset) {
    pack_rgb(raster->row, (const uint32_t *)(raster->planes[0] + offset), raster->width);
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
    bool is_mask = raster->format == CAIRO_FORMAT_A8;
    struct canvas canvas =
        canvas_open(raster->painter.grid->context, surface, is_mask ? CANVAS_MASK : CANVAS_PIXELS);
    cairo_translate(canvas.cairo, 0, -(double)top);
    if (raster->crisp) cairo_set_antialias(canvas.cairo, CAIRO_ANTIALIAS_NONE);
    /* Rings cannot be stamped, and cairo's quick smoothing has as many steps as the palette. It rounds down
     * to quarters of a pixel, which an eighth makes up for. */
    if (is_mask && raster->painter.grid->shape->is_round) {
        cairo_set_antialias(canvas.cairo, CAIRO_ANTIALIAS_FAST);
        cairo_translate(canvas.cairo, 0.125, 0.125);
    }
    cairo_set_tolerance(canvas.cairo, 0.15);
    painter_paint(&raster->painter, &canvas, raster->layers[plane], (struct band){top, top + height});
    return canvas_close(&canvas);
}

static const uint8_t *next_row(void *user, uint32_t y) {
    struct raster *raster = user;
    uint32_t within = y % raster->band_height;
    for (unsigned plane = 0; within == 0 && plane < raster->plane_count; plane++)
        if (!paint_plane(raster, plane, y)) return NULL;
    size_t stride = raster->stride, offset = within * stride;
    bool repeats = within > 0;
    for (unsigned plane = 0; repeats && plane < raster->plane_count; plane++)
        repeats =
            memcmp(raster->planes[plane] + offset, raster->planes[plane] + offset - stride, stride) == 0;
    if (!repeats) raster->convert(raster, offset);
    return raster->row;
}

static void plan_masks(struct raster *raster, struct png_plan *plan, struct color palette[256],
                       bool solution) {
    const struct frame *frame = raster->painter.frame;
    raster->crisp = painter_is_crisp(&raster->painter);
    unsigned bits = raster->crisp ? 1 : 4, full = (1u << bits) - 1;
    raster->format = CAIRO_FORMAT_A8;
    raster->plane_count = solution ? 2 : 1;
    raster->layers[0] = LAYER_INK;
    raster->layers[1] = LAYER_SOLUTION;
    raster->convert = convert_masks;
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
    size_t deep_enough = (size_t)(FEWEST_CELLS_IN_A_BAND * raster->painter.frame->placement.cell);
    size_t height = MIN(MAX(BAND_BYTES / raster->stride, deep_enough), MOST_BAND_BYTES / raster->stride);
    raster->band_height = (uint32_t)MIN(height, raster->height);
    size_t plane_size = raster->band_height * raster->stride;
    uint8_t *memory = context_alloc(context, raster->plane_count * plane_size + raster->stride + 1, 1);
    if (!memory) return NULL;
    for (unsigned plane = 0; plane < raster->plane_count; plane++)
        raster->planes[plane] = memory + plane * plane_size;
    raster->row = memory + raster->plane_count * plane_size;
    return memory;
}

static enum texture texture_of(const struct painter *painter) {
    enum { LARGEST_DENSE_CELL = 60 };
    if (!painter->angular) return TEXTURE_MOTIFS;
    return painter->frame->placement.cell > LARGEST_DENSE_CELL ? TEXTURE_SPARSE : TEXTURE_ROWS;
}

bool picture_write_png(struct sink *sink, const struct view *view) {
    struct frame frame;
    if (!frame_for_view(&frame, view, NULL)) return false;
    struct raster raster = {.width = frame.width, .height = frame.height};
    if (!painter_init(&raster.painter, view, &frame)) return false;

    struct color palette[256];
    struct png_plan plan = {.width = frame.width,
                            .height = frame.height,
                            .texture = texture_of(&raster.painter),
                            .row = next_row,
                            .user = &raster};
    if (frame.mm_per_unit > 0) plan.pixels_per_metre = (uint32_t)round(1000 / frame.mm_per_unit);
    unsigned layers = painter_layers(&raster.painter);
    if (layers & (LAYER_GROUND | LAYER_BADGES))
        plan_colors(&raster, &plan);
    else
        plan_masks(&raster, &plan, palette, layers & LAYER_SOLUTION);
    bool stamped = plan.layout == PIXELS_INDEXED && !view->grid->shape->is_round;
    if (stamped && !(raster.painter.pen.stamps = stamps_new(sink->context))) return false;
    uint8_t *memory = allocate_band(&raster, sink->context);
    bool written = memory && encode_png(sink, &plan);
    context_release(sink->context, memory);
    painter_release(&raster.painter);
    return written;
}
