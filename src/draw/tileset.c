/* The image for Tiled maps: a brick wall and a flagged floor, each of which repeats without a seam. */
#include "draw/canvas.h"
#include "draw/draw.h"
#include "draw/encoder.h"

enum { TILE = TILESET_TILE_PIXELS, WIDTH = TILESET_TILES * TILE };
enum { MORTAR, BRICK, JOINT, FLAGSTONE };

/* The surface's alpha is the index into the palette. */
static void fill_box(cairo_t *cairo, int shade, int x, int y, int width, int height) {
    cairo_set_source_rgba(cairo, 0, 0, 0, shade / 255.0);
    cairo_rectangle(cairo, x, y, width, height);
    cairo_fill(cairo);
}

static const uint8_t *row_of(void *pixels, uint32_t y) {
    return (const uint8_t *)pixels + y * WIDTH;
}

bool tileset_write_png(struct sink *sink) {
    const struct color palette[256] = {color_opaque(0x232838), color_opaque(0x3D455E), color_opaque(0xE0D8C3),
                                       color_opaque(0xF1EBDA)};
    uint32_t pixels[TILE * WIDTH / sizeof(uint32_t)] = {0};
    struct canvas canvas = canvas_open(
        sink->context,
        cairo_image_surface_create_for_data((uint8_t *)pixels, CAIRO_FORMAT_A8, WIDTH, TILE, WIDTH),
        CANVAS_MASK);
    cairo_set_operator(canvas.cairo, CAIRO_OPERATOR_SOURCE);
    int wall = (TILESET_WALL - 1) * TILE, floor = (TILESET_FLOOR - 1) * TILE;
    for (int course = 0; course < 4; course++)
        for (int x = course % 2 ? -TILE / 4 : 0; x < TILE; x += TILE / 2)
            fill_box(canvas.cairo, BRICK, wall + x, course * TILE / 4, TILE / 2 - 1, TILE / 4 - 1);
    fill_box(canvas.cairo, JOINT, floor, 0, TILE, TILE);
    fill_box(canvas.cairo, FLAGSTONE, floor, 0, TILE - 1, TILE - 1);
    struct png_plan plan = {WIDTH, TILE, PIXELS_INDEXED, 8, palette, TEXTURE_MOTIFS, row_of, pixels, 0};
    return canvas_close(&canvas) && encode_png(sink, &plan);
}
