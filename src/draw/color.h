/* Colours as people write them, and the ones that pictures use of their own accord. */
#ifndef DRAW_COLOR_H
#define DRAW_COLOR_H

#include "grid/maze.h"

/* Not premultiplied. */
struct color {
    uint8_t red, green, blue, alpha;
};

static inline struct color color_opaque(uint32_t rgb) {
    return (struct color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

/* Reads 3, 4, 6 or 8 hex digits with or without '#', a CSS name or "transparent". NULL leaves `color` be. */
bool color_parse(maze_context *context, const char *param, const char *text, struct color *color);
/* `top`, thinned to a `coverage` of 0 to 255, laid over `bottom`. */
struct color color_over(struct color bottom, struct color top, unsigned coverage);

/* From one of cairo's ARGB32 pixels, which are premultiplied. */
struct color color_of_pixel(uint32_t pixel);

/* From 0 at the start to 1 at the farthest cell. */
struct color color_of_heat(double heat);
/* A key and its door share one. */
struct color color_of_item(const struct item *item);

#endif
