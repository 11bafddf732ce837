#include "support/picture.h"

#include <png.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

struct blob fetch_blob(const struct blob *body, const char *format, ...) {
    char target[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(target, sizeof target, format, arguments);
    va_end(arguments);
    struct api_settings settings = api_default_settings();
    struct api_request request = {.method = body ? "POST" : "GET",
                                  .target = target,
                                  .body = body ? body->data : NULL,
                                  .body_size = body ? body->size : 0};
    struct api_reply reply;
    api_answer(context, &settings, &request, &reply);
    ck_assert_msg(reply.status == 200, "%s: %.*s", target, (int)reply.body_size, reply.body);
    return (struct blob){context_copy_text(context, reply.body, reply.body_size), reply.body_size};
}

struct pixels fetch_pixels(const char *query) {
    return decode_png(fetch_blob(NULL, "/maze?fmt=png&seed=1&%s", query));
}

json_t *fetch_drawing_json(const char *query, const char *format) {
    struct blob text = fetch_blob(NULL, "/maze?fmt=%s&seed=1&%s", format, query);
    json_error_t error;
    json_t *document = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &error);
    ck_assert_msg(document, "%s: %s", query, error.text);
    return document;
}

struct blob pipe_through(struct blob input, const char *command) {
    char path[] = "/tmp/mazed-picture-XXXXXX";
    int file = mkstemp(path);
    ck_assert(file >= 0 && write(file, input.data, input.size) == (ssize_t)input.size && close(file) == 0);
    FILE *output = popen(context_format(context, "(%s) <%s", command, path), "r"); /* NOLINT(cert-env33-c) */
    ck_assert_ptr_nonnull(output);
    struct sink sink = sink_in_memory(context);
    char chunk[1 << 14];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, output)) > 0;) sink_bytes(&sink, chunk, size);
    sink_char(&sink, '\0');
    int status = pclose(output);
    unlink(path);
    ck_assert_msg(status == 0, "%s failed", command);
    return (struct blob){sink.data, sink.size - 1};
}

struct pixels decode_png(struct blob png) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert_msg(png_image_begin_read_from_memory(&image, png.data, png.size), "%s", image.message);
    image.format = PNG_FORMAT_RGBA;
    uint8_t *rgba = context_alloc(context, (size_t)image.width * image.height, 4);
    ck_assert_msg(png_image_finish_read(&image, NULL, rgba, 0, NULL), "%s", image.message);
    return (struct pixels){image.width, image.height, rgba};
}

uint32_t pixel_at(struct pixels pixels, struct point at) {
    if (at.x < 0 || at.y < 0 || at.x >= pixels.width || at.y >= pixels.height)
        ck_abort_msg("%g,%g is off the picture", at.x, at.y);
    const uint8_t *rgba = pixels.rgba + ((size_t)at.y * pixels.width + (size_t)at.x) * 4;
    return (uint32_t)rgba[0] << 24 | rgba[1] << 16 | rgba[2] << 8 | rgba[3];
}

bool is_dark(struct pixels pixels, struct point at) {
    return (pixel_at(pixels, at) & 0x80808080) == 0x80;
}

size_t count_differences(struct pixels a, struct pixels b, int tolerance) {
    ck_assert_msg(a.width == b.width && a.height == b.height, "%ux%u against %ux%u", a.width, a.height,
                  b.width, b.height);
    size_t count = 0;
    for (size_t i = 0; i < (size_t)a.width * a.height * 4; i += 4) {
        bool differs = false;
        for (size_t k = i; k < i + 4; k++) differs |= abs(a.rgba[k] - b.rgba[k]) > tolerance;
        count += differs;
    }
    return count;
}

const uint8_t *flood(struct pixels pixels, struct point from) {
    size_t area = (size_t)pixels.width * pixels.height, count = 0;
    size_t *queue = context_alloc(context, area + 1, sizeof *queue);
    uint8_t *wet = context_zalloc(context, area, 1);
    queue[count++] = (size_t)from.y * pixels.width + (size_t)from.x;
    for (size_t next = 0; next < count; next++) {
        const size_t at = queue[next], beside[] = {at - 1, at + 1, at - pixels.width, at + pixels.width};
        for (size_t i = 0; i < COUNT_OF(beside); i++) {
            size_t to = beside[i];
            if (to >= area || wet[to] || pixels.rgba[4 * to] < 100) continue;
            wet[to] = 1;
            queue[count++] = to;
        }
    }
    return wet;
}

struct point point_in(const json_t *object, const char *key) {
    const json_t *pair = json_object_get(object, key);
    if (json_array_size(pair) != 2) ck_abort_msg("%s is no point", key);
    return (struct point){json_number_value(json_array_get(pair, 0)),
                          json_number_value(json_array_get(pair, 1))};
}

json_t *geometry_cell(const json_t *geometry, const json_t *position) {
    size_t i;
    json_t *cell;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        if (json_equal(json_object_get(cell, "at"), position)) return cell;
    }
    ck_abort_msg("no cell at that position");
    return NULL;
}
