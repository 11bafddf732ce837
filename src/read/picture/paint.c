/* Finds paint: colour that is neither the walls' nor the floor's, such as a mark or a drawn solution. */
#include "read/picture/ink.h"

#include <stdlib.h>

/* Strengths of a tint: more than tinted light or a JPEG gives; the same for black; and that of paint's
 * fringe. */
enum { LEAST_PAINT = 48, DARKEST_PAINT = 90, LEAST_FRINGE = 20 };

static int tint_strength(struct tint tint) {
    return MAX(MAX(abs(tint.red), abs(tint.blue)), abs(tint.red - tint.blue));
}

/* The median over runs and not over pixels, so that a large mark does not outweigh thin walls. */
static struct tint usual_tint(const struct sketch *sketch, const struct plane *flags, unsigned ink) {
    uint64_t reds[256] = {0}, blues[256] = {0};
    size_t step = MIN(flags->height / 64 + 1, 4);
    for (size_t y = 0; y < flags->height; y += step) {
        for (size_t at = y * flags->width, end = at + flags->width; at < end; at++) {
            size_t from = at;
            while (at < end && (flags->at[at] & INK) == ink) at++;
            if (at == from) continue;
            size_t core = (from + at) / 2;
            unsigned weight = plane_weight(flags, core - y * flags->width, y);
            reds[sketch->red.at[core]] += weight;
            blues[sketch->blue.at[core]] += weight;
        }
    }
    return (struct tint){2 * (int)percentile(reds, 256, 0.5) - 256,
                         2 * (int)percentile(blues, 256, 0.5) - 256};
}

/* The tints that are no paint. */
struct palette {
    struct tint wall, floor;
};

static int tint_distance(struct tint a, struct tint b) {
    return tint_strength((struct tint){a.red - b.red, a.blue - b.blue});
}

/* Whether a blend of the walls and the floor, in shade or in stronger light, comes within `reach` of
 * a tint. */
static bool is_plain(const struct palette *palette, struct tint tint, int reach) {
    struct tint wall = palette->wall, floor = palette->floor;
    if (tint_distance(tint, floor) <= reach) return true;
    for (int walls = 0; walls <= 6; walls++)
        for (int floors = 0; floors <= 5 && walls + floors <= 7; floors++)
            if (tint_distance(tint, (struct tint){(walls * wall.red + floors * floor.red) / 4,
                                                  (walls * wall.blue + floors * floor.blue) / 4}) <= reach)
                return true;
    return false;
}

/* A dark pixel takes on colour from a JPEG's blur, so it must have more. */
static bool is_paint(const struct sketch *sketch, const struct palette *palette, size_t index) {
    return !is_plain(palette, sketch_tint(sketch, index),
                     MAX(LEAST_PAINT, DARKEST_PAINT - sketch->tone.at[index]));
}

/* Where paint fades into the floor it would leave a ring of ink. */
static void clear_with_fringe(const struct sketch *sketch, const struct palette *palette,
                              const struct plane *flags, size_t x, size_t y) {
    uint8_t tone = plane_row(&sketch->tone, y)[x];
    for (size_t row = y - MIN(y, 2); row < MIN(y + 3, flags->height); row++) {
        for (size_t column = x - MIN(x, 2); column < MIN(x + 3, flags->width); column++) {
            size_t index = row * flags->width + column;
            if (flags->at[index] & (INK | FAINT) && sketch->tone.at[index] >= tone &&
                !is_plain(palette, sketch_tint(sketch, index), LEAST_FRINGE))
                flags->at[index] &= PAINT;
        }
    }
}

bool find_paint(const struct sketch *sketch, const struct plane *flags) {
    struct palette palette = {usual_tint(sketch, flags, INK), usual_tint(sketch, flags, 0)};
    size_t runs = 0, painted_runs = 0, painted = 0;
    for (size_t y = 0, index = 0; y < flags->height; y++) {
        for (size_t x = 0; x < flags->width; x++, index++) {
            if (is_paint(sketch, &palette, index)) flags->at[index] |= PAINT, painted++;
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
            if (row[x] & PAINT) clear_with_fringe(sketch, &palette, flags, x, y);
        }
        if (!context_work(flags->context, flags->width)) return false;
    }
    return true;
}
