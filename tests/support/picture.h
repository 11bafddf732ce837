/* Pictures from the API, read back as pixels. Everything lives in the test's context. */
#ifndef SUPPORT_PICTURE_H
#define SUPPORT_PICTURE_H

#include "api/api.h"
#include "base/sink.h"
#include "geometry/edge.h"
#include "support/suite.h"

#include <jansson.h>

struct blob {
    const char *data; /* with a NUL after it */
    size_t size;
};

struct pixels {
    uint32_t width, height;
    const uint8_t *rgba;
};

/* The body of a reply that must be a 200. A NULL `body` makes it a GET. */
struct blob fetch_blob(const struct blob *body, const char *format, ...) PRINTF_LIKE(2, 3);
struct pixels fetch_pixels(const char *query);
/* The caller releases it. */
json_t *fetch_drawing_json(const char *query, const char *format);
/* What a shell command prints when it is given the blob to read. It must succeed. */
struct blob pipe_through(struct blob input, const char *command);

struct pixels decode_png(struct blob png);
/* As 0xRRGGBBAA. The point must be on the picture. */
uint32_t pixel_at(struct pixels pixels, struct point at);
bool is_dark(struct pixels pixels, struct point at);
/* Pixels that differ by more than `tolerance` in some channel. The sizes must agree. */
size_t count_differences(struct pixels a, struct pixels b, int tolerance);
/* A byte for each pixel: 1 for the light ones that water poured in at the point would reach. */
const uint8_t *flood(struct pixels pixels, struct point from);

struct point point_in(const json_t *object, const char *key);
/* The entry in a geometry's `cells` for a position. */
json_t *geometry_cell(const json_t *geometry, const json_t *position);

#endif
