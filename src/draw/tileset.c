/* The image of a tileset, and the plain set: a brick wall and a flagged floor, each of which repeats without
 * a seam. */
#include "draw/tileset.h"

#include "draw/draw.h"
#include "draw/encoder.h"
#include "option/options.h"

/* The surface's alpha is the index into the palette. */
void tile_fill(cairo_t *cairo, unsigned shade, int x, int y, int width, int height) {
    cairo_set_source_rgba(cairo, 0, 0, 0, shade / 255.0);
    cairo_rectangle(cairo, x, y, width, height);
    cairo_fill(cairo);
}

enum { MORTAR, BRICK, JOINT, FLAGSTONE };

static void draw_plain(cairo_t *cairo, unsigned tile) {
    if (tile + 1 == TILESET_FLOOR) {
        tile_fill(cairo, JOINT, 0, 0, TILE_PIXELS, TILE_PIXELS);
        tile_fill(cairo, FLAGSTONE, 0, 0, TILE_PIXELS - 1, TILE_PIXELS - 1);
        return;
    }
    for (int course = 0; course < 4; course++)
        for (int x = course % 2 ? -TILE_PIXELS / 4 : 0; x < TILE_PIXELS; x += TILE_PIXELS / 2)
            tile_fill(cairo, BRICK, x, course * TILE_PIXELS / 4, TILE_PIXELS / 2 - 1, TILE_PIXELS / 4 - 1);
}

const struct tileset tileset_plain = {
    .count = 2,
    .columns = 2,
    .wall_count = 1,
    .colors = (const uint32_t[TILE_SHADES]){0x232838, 0x3D455E, 0xE0D8C3, 0xF1EBDA},
    .draw = draw_plain,
};

const struct tileset *tileset_for(const maze_options *options) {
    return options->autotile ? &tileset_dungeon : &tileset_plain;
}

struct sheet_pixels {
    uint8_t *bytes;
    int stride;
};

static const uint8_t *row_of(void *user, uint32_t y) {
    const struct sheet_pixels *pixels = user;
    return pixels->bytes + (size_t)y * (size_t)pixels->stride;
}

/* With no smoothing, a scaled tile keeps its hard pixels and its shades stay indices. */
static void draw_tiles(cairo_t *cairo, const struct tileset *tileset, uint32_t size) {
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    for (uint32_t tile = 0; tile < tileset->count; tile++) {
        uint32_t column = tile % tileset->columns, row = tile / tileset->columns;
        cairo_save(cairo);
        cairo_translate(cairo, column * size, row * size);
        cairo_rectangle(cairo, 0, 0, size, size);
        cairo_clip(cairo);
        cairo_scale(cairo, (double)size / TILE_PIXELS, (double)size / TILE_PIXELS);
        tileset->draw(cairo, tile);
        cairo_restore(cairo);
    }
}

bool tileset_write_png(struct sink *sink, const maze_options *options) {
    const struct tileset *tileset = tileset_for(options);
    uint32_t size = (uint32_t)options->tile_size, width = tileset->columns * size,
             height = tileset_rows(tileset) * size;
    struct color palette[256] = {0};
    for (size_t i = tileset->first_is_clear; i < TILE_SHADES; i++)
        palette[i] = color_opaque(tileset->colors[i]);

    struct sheet_pixels pixels = {.stride = cairo_format_stride_for_width(CAIRO_FORMAT_A8, (int)width)};
    pixels.bytes = context_zalloc(sink->context, height, (size_t)pixels.stride);
    if (!pixels.bytes) return false;
    struct canvas canvas =
        canvas_open(sink->context,
                    cairo_image_surface_create_for_data(pixels.bytes, CAIRO_FORMAT_A8, (int)width,
                                                        (int)height, pixels.stride),
                    CANVAS_MASK);
    draw_tiles(canvas.cairo, tileset, size);
    struct png_plan plan = {width,          height, PIXELS_INDEXED, 8, palette,
                            TEXTURE_MOTIFS, row_of, &pixels,        0, NULL};
    bool written = canvas_close(&canvas) && encode_png(sink, &plan);
    context_release(sink->context, pixels.bytes);
    return written;
}
