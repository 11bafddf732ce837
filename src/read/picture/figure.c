/* The light, opaque pixels of a picture are the cells. Where lightness does not part the figure from the
 * ground, as with an orange logo on white or a black one on a clear ground, the figure is. */
#include "read/picture/figure.h"

#include "read/picture/decode.h"
#include "read/picture/plane.h"

#include <stdlib.h>

enum { HALF = 128, LEAST_DIFFERENCE = 40 };

static bool is_clear(const uint8_t *pixel) {
    return pixel[3] < HALF;
}

/* The ground is the median colour of the picture's rim. */
static void find_ground(const struct bitmap *bitmap, uint8_t ground[4]) {
    for (size_t channel = 0; channel < 4; channel++) {
        uint64_t values[256] = {0};
        for (size_t y = 0, width = bitmap->width; y < bitmap->height; y++)
            for (size_t x = 0; x < width; x += y == 0 || y + 1 == bitmap->height ? 1 : MAX(width - 1, 1))
                values[bitmap_rgba(bitmap, y * width + x)[channel]]++;
        ground[channel] = (uint8_t)percentile(values, 256, 0.5);
    }
}

static uint8_t difference(const uint8_t *pixel, const uint8_t *ground) {
    if (is_clear(pixel) || is_clear(ground)) return is_clear(pixel) ? 0 : 255;
    return (uint8_t)MAX(MAX(abs(pixel[0] - ground[0]), abs(pixel[1] - ground[1])), abs(pixel[2] - ground[2]));
}

/* The figure is what differs from the ground by at least half as much as is usual. Gives the number of its
 * pixels, and of those the number that are light. */
static size_t find_figure(const struct bitmap *bitmap, const uint8_t *ground, uint8_t *cells, size_t *light) {
    uint64_t differences[256] = {0};
    size_t count = (size_t)bitmap->width * bitmap->height, figure = 0;
    for (size_t i = 0; i < count; i++) {
        cells[i] = difference(bitmap_rgba(bitmap, i), ground);
        differences[cells[i]] += cells[i] >= LEAST_DIFFERENCE;
    }
    unsigned least = MAX(percentile(differences, 256, 0.5) / 2, LEAST_DIFFERENCE);
    for (size_t i = 0; i < count; i++) {
        figure += cells[i] = cells[i] >= least;
        *light += cells[i] && lightness(bitmap_rgba(bitmap, i)) >= HALF;
    }
    return figure;
}

static size_t find_light(const struct bitmap *bitmap, uint8_t *cells) {
    size_t light = 0;
    for (size_t i = 0; i < (size_t)bitmap->width * bitmap->height; i++)
        light += cells[i] = !is_clear(bitmap_rgba(bitmap, i)) && lightness(bitmap_rgba(bitmap, i)) >= HALF;
    return light;
}

static void choose_cells(const struct bitmap *bitmap, uint8_t *cells) {
    size_t count = (size_t)bitmap->width * bitmap->height, light = find_light(bitmap, cells),
           light_figure = 0;
    if (!bitmap->is_lossy && light > 0 && light < count) return;
    uint8_t ground[4];
    find_ground(bitmap, ground);
    bool has_clear = false;
    for (size_t i = 0; !light && i < count; i++) has_clear |= is_clear(bitmap_rgba(bitmap, i));
    if (has_clear) ground[3] = 0;
    size_t figure = find_figure(bitmap, ground, cells, &light_figure);
    /* Lossy compression puts stray light and dark pixels along every edge, so there the majority decides. */
    bool is_dark_on_light = !is_clear(ground) && lightness(ground) >= HALF && 2 * light_figure < figure;
    if (!figure) find_light(bitmap, cells);
    for (size_t i = 0; is_dark_on_light && i < count; i++)
        cells[i] = !cells[i] && !is_clear(bitmap_rgba(bitmap, i));
}

maze_mask *picture_mask_read(maze_context *context, const void *bytes, size_t size) {
    struct bitmap bitmap;
    if (!picture_decode(context, bytes, size, context->options.max_cells, &bitmap)) return NULL;
    maze_mask *mask = mask_new(context, bitmap.width, bitmap.height);
    if (!mask) return NULL;
    choose_cells(&bitmap, mask->cells);
    context_release(context, bitmap.pixels);
    if (memchr(mask->cells, 1, (size_t)bitmap.width * bitmap.height)) return mask;
    refuse_file(
        context,
        "The mask has no cells: it is dark or clear all over. Make the shape, or what is around it, white.");
    return NULL;
}
