/* A PNG, painted a band at a time so that memory does not grow with its height.
 *
 * Most of a PNG's cost is in compressing it, so a pixel gets as few bits as will do. Walls and solution are
 * painted as masks, of one bit where the picture is crisp and four where it is smoothed, and the masks side
 * by side are an index into a palette. Floors and badges are two more planes, and blend.c finds the palette
 * for all four. Only a posted picture or coloured holes are painted in full colour. */
#include "draw/blend.h"
#include "draw/draw.h"
#include "draw/encoder.h"
#include "draw/painter.h"

#include <endian.h>

enum { BAND_BYTES = 1 << 18, MOST_BAND_BYTES = 1 << 24, FEWEST_CELLS_IN_A_BAND = 10 };

struct band_plane {
    unsigned layers; /* 0: the picture lacks this plane */
    cairo_format_t format;
    size_t stride;
    uint8_t *pixels;
};

struct raster {
    struct painter painter;
    uint32_t width, height, band_height;
    cairo_antialias_t smoothing;
    struct band_plane planes[PLANE_COUNT];
    struct blender blender;
    uint8_t *row;
    bool (*convert)(struct raster *raster, const struct rows *rows);
};

static uint64_t load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return le64toh(word);
}

/* Eight pixels at a time: the top bits of each mask make an index in each byte, and the bytes are folded
 * together in pairs until they are packed. */
SPECIALISED void pack_masks(const struct raster *raster, const struct rows *rows, unsigned bits,
                            unsigned planes) {
    const uint64_t low_bits = 0x0101010101010101 * ((1u << bits) - 1);
    const uint8_t *ink = rows->here[PLANE_INK], *solution = rows->here[PLANE_SOLUTION];
    unsigned depth = bits * planes;
    uint8_t *out = raster->row;
    for (size_t i = 0, size = raster->width; i < size; i += 8, out += depth) {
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

static bool convert_masks(struct raster *raster, const struct rows *rows) {
    bool crisp = raster->smoothing == CAIRO_ANTIALIAS_NONE;
    if (rows->here[PLANE_SOLUTION])
        crisp ? pack_masks(raster, rows, 1, 2) : pack_masks(raster, rows, 4, 2);
    else
        crisp ? pack_masks(raster, rows, 1, 1) : pack_masks(raster, rows, 4, 1);
    return true;
}

static bool convert_planes(struct raster *raster, const struct rows *rows) {
    return blend_row(&raster->blender, rows, raster->row);
}

static bool convert_colors(struct raster *raster, const struct rows *rows) {
    const uint32_t *pixels = (const uint32_t *)rows->here[PLANE_BADGES];
    if (raster->planes[PLANE_BADGES].format == CAIRO_FORMAT_RGB24)
        pack_rgb(raster->row, pixels, raster->width);
    else
        for (size_t x = 0; x < raster->width; x++)
            ((struct color *)raster->row)[x] = color_of_pixel(pixels[x]);
    return true;
}

static struct canvas open_plane(const struct raster *raster, const struct band_plane *plane, int top,
                                int height) {
    maze_context *context = raster->painter.grid->context;
    int width = (int)raster->width, stride = (int)plane->stride;
    if (plane->format == CAIRO_FORMAT_A8)
        return canvas_open_mask(context, (struct mask){plane->pixels, width, height, stride, top});
    struct canvas canvas = canvas_open(
        context, cairo_image_surface_create_for_data(plane->pixels, plane->format, width, height, stride),
        CANVAS_PIXELS);
    cairo_translate(canvas.cairo, 0, -top);
    return canvas;
}

static bool paint_plane(struct raster *raster, const struct band_plane *plane, uint32_t top) {
    uint32_t height = MIN(raster->band_height, raster->height - top);
    memset(plane->pixels, 0, height * plane->stride);
    struct canvas canvas = open_plane(raster, plane, (int)top, (int)height);
    cairo_set_antialias(canvas.cairo, raster->smoothing);
    /* Quick smoothing rounds down to quarters of a pixel, which an eighth makes up for. */
    if (raster->smoothing == CAIRO_ANTIALIAS_FAST) cairo_translate(canvas.cairo, 0.125, 0.125);
    cairo_set_tolerance(canvas.cairo, 0.15);
    painter_paint(&raster->painter, &canvas, plane->layers, (struct band){top, top + height});
    return canvas_close(&canvas);
}

static const uint8_t *next_row(void *user, uint32_t y) {
    struct raster *raster = user;
    uint32_t within = y % raster->band_height;
    struct rows rows = {0};
    bool repeats = within > 0;
    for (unsigned i = 0; i < PLANE_COUNT; i++) {
        const struct band_plane *plane = &raster->planes[i];
        if (!plane->layers) continue;
        if (within == 0 && !paint_plane(raster, plane, y)) return NULL;
        rows.here[i] = plane->pixels + within * plane->stride;
        if (within > 0) rows.above[i] = rows.here[i] - plane->stride;
        repeats = repeats && memcmp(rows.here[i], rows.above[i], plane->stride) == 0;
    }
    return repeats || raster->convert(raster, &rows) ? raster->row : NULL;
}

/* A band that stays in the cache is quickest, but cells that straddle two bands are painted twice. */
static uint8_t *allocate_band(struct raster *raster, maze_context *context) {
    size_t width = whole_blocks(raster->width), row_size = 0;
    for (struct band_plane *plane = raster->planes; plane < raster->planes + PLANE_COUNT; plane++) {
        if (plane->layers) plane->stride = (size_t)cairo_format_stride_for_width(plane->format, (int)width);
        row_size += plane->stride;
    }
    size_t deep_enough = (size_t)(FEWEST_CELLS_IN_A_BAND * raster->painter.frame->placement.cell);
    size_t height = MIN(MAX(BAND_BYTES / width, deep_enough), MOST_BAND_BYTES / row_size);
    raster->band_height = (uint32_t)MIN(height, raster->height);
    uint8_t *memory =
        context_alloc(context, raster->band_height * row_size + sizeof(struct color) * width, 1);
    if (!memory) return NULL;
    raster->row = memory;
    for (struct band_plane *plane = raster->planes; plane < raster->planes + PLANE_COUNT; plane++) {
        plane->pixels = raster->row;
        raster->row += raster->band_height * plane->stride;
    }
    return memory;
}

static bool encode(struct sink *sink, struct raster *raster, const struct png_plan *plan) {
    uint8_t *memory = allocate_band(raster, sink->context);
    bool written = memory && encode_png(sink, plan);
    context_release(sink->context, memory);
    return written;
}

/* The more bits a cell takes, the more of them are runs, unless a heat map, a photograph or marks break them
 * up. A small picture with badges is worth the few more bytes: its palette has saved as many. */
static enum texture texture_of(const struct painter *painter, unsigned bits) {
    enum { LARGEST_DENSE_CELL = 60, LARGEST_DENSE_RING = 100, SMALL_CELL = 24, SMALL_WIDTH = 800 };
    const struct frame *frame = painter->frame;
    if (!painter->angular)
        return frame->shape->is_round && bits <= 8 && frame->placement.cell > LARGEST_DENSE_RING
                   ? TEXTURE_RUNS
                   : TEXTURE_MOTIFS;
    if (painter->view->distances || painter->view->maze->picture) return TEXTURE_ROWS;
    if (frame->placement.cell > LARGEST_DENSE_CELL || bits > 8) return TEXTURE_SPARSE;
    bool is_small = frame->placement.cell <= SMALL_CELL && frame->width <= SMALL_WIDTH;
    bool is_dense = bits < 4 || painter->grid->directed ||
                    (is_small && painter_layers(painter) & (LAYER_GROUND | LAYER_BADGES));
    return is_dense ? TEXTURE_ROWS : TEXTURE_SPARSE;
}

static bool write_masks(struct sink *sink, struct raster *raster, struct png_plan plan) {
    const struct frame *frame = raster->painter.frame;
    bool crisp = painter_is_crisp(&raster->painter);
    /* For what a nib cannot draw on rings, cairo's quick smoothing has as many steps as the palette. */
    if (frame->shape->is_round) raster->smoothing = CAIRO_ANTIALIAS_FAST;
    if (crisp) raster->smoothing = CAIRO_ANTIALIAS_NONE;
    raster->convert = convert_masks;
    unsigned bits = crisp ? 1 : 4, full = (1u << bits) - 1;
    struct color palette[256];
    plan.layout = PIXELS_INDEXED;
    plan.depth = raster->planes[PLANE_SOLUTION].layers ? 2 * bits : bits;
    plan.palette = palette;
    plan.texture = texture_of(&raster->painter, plan.depth);
    for (unsigned index = 0; index < 1u << plan.depth; index++)
        palette[index] = color_over(color_over(frame->bg, frame->path_color, (index >> bits) * 255 / full),
                                    frame->fg, (index & full) * 255 / full);
    return encode(sink, raster, &plan);
}

static bool encode_blend(struct sink *sink, struct raster *raster, const struct png_plan *plan) {
    bool written = blender_init(&raster->blender, sink->context, raster->painter.frame, plan->layout,
                                raster->planes[PLANE_FLOORS].layers) &&
                   encode(sink, raster, plan);
    blender_release(&raster->blender, sink->context);
    return written;
}

/* A palette is tried first, unless smoothed walls on a heat map are sure to overflow it. */
static bool write_blend(struct sink *sink, struct raster *raster, struct png_plan plan) {
    const struct painter *painter = &raster->painter;
    raster->convert = convert_planes;
    if (!painter->view->distances || painter_is_crisp(painter)) {
        const struct palette *palette = &raster->blender.palette;
        struct png_plan indexed = plan;
        indexed.layout = PIXELS_INDEXED;
        indexed.texture = texture_of(painter, 8);
        indexed.palette = palette->colors;
        indexed.palette_count = &palette->count;
        bool written = encode_blend(sink, raster, &indexed);
        if (!palette->has_overflowed) return written;
    }
    plan.texture = texture_of(painter, 24);
    return encode_blend(sink, raster, &plan);
}

static bool write_planes(struct sink *sink, struct raster *raster, struct png_plan plan) {
    struct painter *painter = &raster->painter;
    const struct shape *shape = painter->frame->shape;
    unsigned layers = painter_layers(painter);
    raster->planes[PLANE_FLOORS] = (struct band_plane){layers & LAYER_GROUND, .format = CAIRO_FORMAT_A8};
    raster->planes[PLANE_SOLUTION] = (struct band_plane){layers & LAYER_SOLUTION, .format = CAIRO_FORMAT_A8};
    raster->planes[PLANE_INK] = (struct band_plane){LAYER_INK, .format = CAIRO_FORMAT_A8};
    raster->planes[PLANE_BADGES] = (struct band_plane){layers & LAYER_BADGES, .format = CAIRO_FORMAT_ARGB32};
    painter->pen.has_nibs = shape->is_round || shape->is_patch || painter->frame->placement.is_exact;
    if (!shape->is_round && !(painter->pen.stamps = stamps_new(sink->context))) return false;
    return (layers & (LAYER_GROUND | LAYER_BADGES) ? write_blend : write_masks)(sink, raster, plan);
}

static bool write_colors(struct sink *sink, struct raster *raster, struct png_plan plan) {
    raster->planes[PLANE_BADGES] = (struct band_plane){
        ALL_LAYERS, .format = plan.layout == PIXELS_RGB ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32};
    raster->convert = convert_colors;
    plan.texture = texture_of(&raster->painter, 24);
    return encode(sink, raster, &plan);
}

bool picture_write_png(struct sink *sink, const struct view *view) {
    struct frame frame;
    if (!frame_for_view(&frame, view, NULL)) return false;
    struct raster raster = {
        .width = frame.width, .height = frame.height, .smoothing = CAIRO_ANTIALIAS_DEFAULT};
    if (!painter_init(&raster.painter, view, &frame)) return false;
    struct png_plan plan = {.width = frame.width,
                            .height = frame.height,
                            .layout = frame.bg.alpha == 255 ? PIXELS_RGB : PIXELS_RGBA,
                            .depth = 8,
                            .row = next_row,
                            .user = &raster};
    if (frame.mm_per_unit > 0) plan.pixels_per_metre = (uint32_t)round(1000 / frame.mm_per_unit);
    bool written =
        (painter_needs_full_color(&raster.painter) ? write_colors : write_planes)(sink, &raster, plan);
    painter_release(&raster.painter);
    return written;
}
