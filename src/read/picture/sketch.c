/* Shrinks a picture to a sketch, and finds the paint on it. */
#include "read/picture/decode.h"
#include "read/picture/ink.h"

#include <stdlib.h>

enum { PALE = 160, LEAST_PAINT = 60, LEAST_FRINGE = 20, DARKEST_PAINT = 90, SAMPLED_ROWS = 4 };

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
            sketch->tone.at[index] = (uint8_t)lightness(mean);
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
            lean += ((double)sum / stretch - (least + most) / 2.0) * (most - least);
            weight += (most - least) * (most - least);
        }
    }
    return lean < -0.05 * weight;
}

static int tint_strength(struct tint tint) {
    return MAX(MAX(abs(tint.red), abs(tint.blue)), abs(tint.red - tint.blue));
}

/* The median over runs and not over pixels, so that a large mark does not outweigh thin walls. */
static struct tint usual_tint(const struct sketch *sketch, const struct plane *flags, unsigned ink) {
    uint64_t reds[256] = {0}, blues[256] = {0};
    for (size_t y = 0; y<flags->height; y += flags->height> 64 ? SAMPLED_ROWS : 1) {
        for (size_t at = y * flags->width, end = at + flags->width; at < end; at++) {
            size_t from = at;
            while (at < end && (flags->at[at] & INK) == ink) at++;
            if (at > from) reds[sketch->red.at[(from + at) / 2]]++, blues[sketch->blue.at[(from + at) / 2]]++;
        }
    }
    return (struct tint){2 * (int)percentile(reds, 256, 0.5) - 256,
                         2 * (int)percentile(blues, 256, 0.5) - 256};
}

/* No blend of the walls, the floor and shade comes near it. A dark pixel takes on colour from a JPEG's blur.
 */
static bool is_paint(const struct sketch *sketch, size_t index, struct tint wall, struct tint floor) {
    struct tint tint = sketch_tint(sketch, index);
    if (tint_strength(tint) <= MAX(LEAST_PAINT, DARKEST_PAINT - sketch->tone.at[index])) return false;
    for (int walls = 0; walls <= 4; walls++)
        for (int floors = 0; walls + floors <= 5; floors++)
            if (tint_strength((struct tint){tint.red - (walls * wall.red + floors * floor.red) / 4,
                                            tint.blue - (walls * wall.blue + floors * floor.blue) / 4}) <=
                LEAST_PAINT)
                return false;
    return true;
}

/* Where paint fades into the floor it would leave a ring of ink. */
static void clear_with_fringe(const struct sketch *sketch, const struct plane *flags, size_t x, size_t y) {
    uint8_t tone = plane_row(&sketch->tone, y)[x];
    for (size_t row = y - MIN(y, 2); row < MIN(y + 3, flags->height); row++) {
        for (size_t column = x - MIN(x, 2); column < MIN(x + 3, flags->width); column++) {
            size_t index = row * flags->width + column;
            if (flags->at[index] & (INK | FAINT) && sketch->tone.at[index] >= tone &&
                tint_strength(sketch_tint(sketch, index)) > LEAST_FRINGE)
                flags->at[index] &= PAINT;
        }
    }
}

bool find_paint(const struct sketch *sketch, const struct plane *flags) {
    struct tint wall = usual_tint(sketch, flags, INK), floor = usual_tint(sketch, flags, 0);
    size_t runs = 0, painted_runs = 0, painted = 0;
    for (size_t y = 0, index = 0; y < flags->height; y++) {
        for (size_t x = 0; x < flags->width; x++, index++) {
            if (is_paint(sketch, index, wall, floor)) flags->at[index] |= PAINT, painted++;
            if (x < 1 || !(flags->at[index - 1] & flags->at[index] & INK) ||
                (x > 1 && flags->at[index - 2] & INK))
                continue;
            runs++;
            painted_runs += (flags->at[index] & PAINT) != 0;
        }
        if (!context_work(flags->context, flags->width)) return false;
    }
    bool walls_have_many_colours = 2 * painted_runs > runs && runs > 4 * (size_t)flags->height;
    for (size_t y = 0; painted && y < flags->height; y++) {
        uint8_t *row = plane_row(flags, y);
        for (size_t x = 0; x < flags->width; x++) {
            if (walls_have_many_colours) row[x] &= INK | FAINT;
            if (row[x] & PAINT) clear_with_fringe(sketch, flags, x, y);
        }
        if (!context_work(flags->context, flags->width)) return false;
    }
    return true;
}
