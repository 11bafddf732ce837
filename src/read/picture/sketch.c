/* Shrinks a picture to a sketch, and tells the tone of its lines. */
#include "read/picture/decode.h"
#include "read/picture/ink.h"

enum { PALE = 160 /* a lightness that hardly shows on white */, SAMPLED_ROWS = 4 };

/* What shows through clear pixels is white, unless nothing would show on that. */
static unsigned choose_backdrop(const struct bitmap *bitmap) {
    for (size_t i = 0; i < (size_t)bitmap->width * bitmap->height; i++) {
        const uint8_t *pixel = bitmap_rgba(bitmap, i);
        if (pixel[3] >= 128 && lightness(pixel) < PALE) return 255;
    }
    return 0;
}

static void add_row(const struct sketch *sketch, const struct bitmap *bitmap, size_t y, unsigned backdrop,
                    uint32_t (*restrict sums)[3]) {
    size_t index = y * bitmap->width;
    for (uint32_t x = 0, shrink = sketch->shrink; x < sketch->tone.width; x++) {
        uint32_t red = 0, green = 0, blue = 0, clear = 0;
        for (uint32_t i = 0; i < shrink; i++) {
            const uint8_t *pixel = bitmap_rgba(bitmap, index++);
            uint32_t alpha = pixel[3];
            red += pixel[0] * alpha, green += pixel[1] * alpha, blue += pixel[2] * alpha,
                clear += 255 - alpha;
        }
        clear *= backdrop;
        sums[x][0] += red + clear, sums[x][1] += green + clear, sums[x][2] += blue + clear;
    }
}

/* By lightness alone, blue would hardly show on black, nor yellow on white. */
static uint8_t tone_of(const uint8_t colour[3]) {
    unsigned most = MAX(MAX(colour[0], colour[1]), colour[2]),
             least = MIN(MIN(colour[0], colour[1]), colour[2]);
    return (uint8_t)((2 * lightness(colour) + most + least) / 4);
}

bool sketch_init(struct sketch *sketch, maze_context *context, const struct bitmap *bitmap, uint32_t shrink) {
    uint32_t width = bitmap->width / shrink, height = bitmap->height / shrink;
    sketch->shrink = shrink;
    uint32_t(*sums)[3] = context_alloc(context, width, sizeof *sums);
    if (!sums || !plane_init(&sketch->tone, context, width, height) ||
        !plane_init(&sketch->red, context, width, height) ||
        !plane_init(&sketch->blue, context, width, height))
        return false;
    unsigned backdrop = choose_backdrop(bitmap);
    float scale = 1.0f / (float)(255 * shrink * shrink);
    for (size_t y = 0, index = 0; y < height; y++) {
        memset(sums, 0, width * sizeof *sums);
        for (size_t i = 0; i < shrink; i++) add_row(sketch, bitmap, y * shrink + i, backdrop, sums);
        for (size_t x = 0; x < width; x++, index++) {
            uint8_t mean[3];
            for (size_t i = 0; i < 3; i++) mean[i] = (uint8_t)((float)sums[x][i] * scale + 0.25f);
            sketch->tone.at[index] = tone_of(mean);
            sketch->red.at[index] = (uint8_t)((256 + mean[0] - mean[1]) / 2);
            sketch->blue.at[index] = (uint8_t)((256 + mean[2] - mean[1]) / 2);
        }
        if (!context_work(context, (size_t)shrink * bitmap->width)) return false;
    }
    context_release(context, sums);
    return true;
}

void sketch_release(struct sketch *sketch) {
    plane_release(&sketch->tone);
    plane_release(&sketch->red);
    plane_release(&sketch->blue);
}

void sketch_invert(const struct sketch *sketch) {
    for (size_t i = 0, size = plane_size(&sketch->tone); i < size; i++) sketch->tone.at[i] ^= 255;
}

/* Along a stretch of a row, the mean lies nearer to the floor's tone than to the walls'. */
bool sketch_has_light_lines(const struct sketch *sketch) {
    const struct plane *tone = &sketch->tone;
    uint32_t stretch = MIN(MAX(tone->width / 12, 8), tone->width);
    double lean = 0, weight = 0;
    for (uint32_t y = 0; y < tone->height; y += SAMPLED_ROWS) {
        for (uint32_t x = 0; x + stretch <= tone->width; x += stretch) {
            unsigned least = 255, most = 0, sum = 0;
            for (const uint8_t *at = plane_row(tone, y) + x, *end = at + stretch; at < end; at++)
                least = MIN(least, *at), most = MAX(most, *at), sum += *at;
            double say = (most - least) * plane_weight(tone, x + stretch / 2, y);
            lean += ((double)sum / stretch - (least + most) / 2.0) * say;
            weight += (most - least) * say;
        }
    }
    return lean < -0.05 * weight;
}
