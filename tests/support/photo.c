#include "support/photo.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

static struct projection aim(const struct bitmap *clean, const struct camera *camera, struct point size) {
    double g = camera->slant.x / size.x, h = camera->slant.y / size.y,
           depth = 1 + (camera->slant.x + camera->slant.y) / 2,
           along = cos(camera->tilt) / camera->scale * depth,
           across = sin(camera->tilt) / camera->scale * depth;
    struct point middle = {clean->width / 2.0, clean->height / 2.0};
    return (struct projection){along + g * middle.x,
                               across + h * middle.x,
                               middle.x - (along * size.x + across * size.y) / 2,
                               g * middle.y - across,
                               along + h * middle.y,
                               middle.y - (along * size.y - across * size.x) / 2,
                               g,
                               h};
}

/* The mean of a few samples round a pixel, from 0 to 1. */
static double sample(const struct bitmap *clean, const struct projection *to_clean, struct point pixel,
                     double blur) {
    int reach = blur > 0 ? 2 : 0;
    double sum = 0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            struct point at = project(to_clean, point_step(pixel, (struct point){x, y}, blur / 2));
            bool is_on = at.x >= 0 && at.y >= 0 && at.x < clean->width && at.y < clean->height;
            sum += is_on ? bitmap_rgba(clean, (size_t)at.y * clean->width + (size_t)at.x)[1] : 255;
        }
    }
    return sum / 255 / ((2 * reach + 1) * (2 * reach + 1));
}

struct photo photograph(maze_context *context, const struct bitmap *clean, const struct camera *camera,
                        uint64_t seed) {
    struct point size = {round(clean->width * camera->scale * 1.125),
                         round(clean->height * camera->scale * 1.125)};
    struct photo photo = {sink_in_memory(context), aim(clean, camera, size)};
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *file = NULL, *row = context_alloc(context, (size_t)size.x, 3);
    unsigned long file_size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &file_size);
    jpeg.image_width = (uint32_t)size.x, jpeg.image_height = (uint32_t)size.y;
    jpeg.input_components = 3, jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, camera->quality, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    for (uint32_t y = 0; y < jpeg.image_height; y++) {
        for (uint32_t x = 0; x < jpeg.image_width; x++) {
            double tone = sample(clean, &photo.to_clean, (struct point){x + 0.5, y + 0.5}, camera->blur),
                   light = 1 - camera->shade * (x / size.x + y / size.y) / 2;
            uint64_t bits = random_mix(++seed);
            double grain = camera->noise * ((double)(bits & 255) - (double)(bits >> 8 & 255)) / 104;
            tone = (40 + 195 * (camera->inverts ? 1 - tone : tone)) * light + grain;
            for (size_t i = 0; i < 3; i++)
                row[3 * (size_t)x + i] = (uint8_t)fmax(0, fmin(tone * (1 - 0.05 * (double)i), 255));
        }
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    sink_bytes(&photo.file, file, file_size);
    free(file);
    context_release(context, row);
    return photo;
}
