#include "draw/blend.h"

#include "draw/painter.h"

/* A mask counts in sixteen levels, as it does in a picture that has nothing else. */
enum { LEVELS = 16, LEVEL_SIZE = 255 / (LEVELS - 1) };

bool blender_init(struct blender *blender, maze_context *context, const struct frame *frame,
                  enum pixel_layout layout, bool has_floors) {
    *blender = (struct blender){
        .frame = frame,
        .layout = layout,
        .known = context_zalloc(context, has_floors ? 1 + floor_shade_count() : 1,
                                sizeof(uint32_t[LEVELS][LEVELS])),
        .blank = context_zalloc(context, whole_blocks(frame->width), sizeof(uint32_t)),
    };
    return blender->known && blender->blank;
}

void blender_release(struct blender *blender, maze_context *context) {
    context_release(context, blender->known);
    context_release(context, blender->blank);
}

static uint32_t word_of(struct color color) {
    uint32_t word;
    memcpy(&word, &color, sizeof word);
    return word;
}

/* The slot that holds the colour, or the empty one where it belongs. */
static uint16_t *slot_of(struct palette *palette, struct color color) {
    for (uint32_t hash = word_of(color) * 0x9E3779B1u >> 22;; hash++) {
        uint16_t *slot = &palette->slots[hash % COUNT_OF(palette->slots)];
        if (!*slot || word_of(palette->colors[*slot - 1]) == word_of(color)) return slot;
    }
}

static uint8_t index_of(struct palette *palette, struct color color) {
    uint16_t *slot = slot_of(palette, color);
    if (*slot) return (uint8_t)(*slot - 1);
    if (palette->count == COUNT_OF(palette->colors)) {
        palette->has_overflowed = true;
        return 0;
    }
    palette->colors[palette->count++] = color;
    *slot = (uint16_t)palette->count;
    return (uint8_t)(*slot - 1);
}

/* The pixel's bytes come first in the word, which is never 0. */
static uint32_t pixel_of(struct blender *blender, struct color color) {
    if (color.alpha == 0) color = (struct color){255, 255, 255, 0};
    return word_of(blender->layout == PIXELS_INDEXED
                       ? (struct color){index_of(&blender->palette, color), .alpha = 255}
                       : color);
}

static inline unsigned mixture_at(const uint8_t *const masks[PLANE_COUNT], size_t x) {
    return ((unsigned)masks[PLANE_FLOORS][x] * LEVELS + masks[PLANE_SOLUTION][x] / LEVELS) * LEVELS +
           masks[PLANE_INK][x] / LEVELS;
}

static struct color color_of_mixture(const struct frame *frame, unsigned mixture) {
    unsigned floor = mixture / LEVELS / LEVELS, solution = mixture / LEVELS % LEVELS, ink = mixture % LEVELS;
    struct color ground = floor ? color_of_shade(frame, floor - 1) : frame->bg;
    return color_over(color_over(ground, frame->path_color, solution * LEVEL_SIZE), frame->fg,
                      ink * LEVEL_SIZE);
}

static uint8_t nearest_level(uint8_t value) {
    return (uint8_t)((value + LEVEL_SIZE / 2) / LEVEL_SIZE * LEVEL_SIZE);
}

/* The smoothed edges of a few badges would fill a palette, so they too are rounded to sixteen levels. A
 * badge's own colours are known by coming twice running. */
static uint32_t badge_pixel(struct blender *blender, const uint32_t *badges, size_t x, unsigned mixture) {
    struct color color = color_of_pixel(badges[x]);
    bool is_own = color.alpha == 255 && x + 1 < blender->frame->width && badges[x + 1] == badges[x];
    if (color.alpha < 255) color = color_over(color_of_mixture(blender->frame, mixture), color, 255);
    if (blender->layout == PIXELS_INDEXED && !is_own && !*slot_of(&blender->palette, color))
        color = (struct color){nearest_level(color.red), nearest_level(color.green),
                               nearest_level(color.blue), nearest_level(color.alpha)};
    return pixel_of(blender, color);
}

static inline bool block_repeats(const struct rows *rows, size_t x) {
    return memcmp(rows->here[PLANE_INK] + x, rows->above[PLANE_INK] + x, BLOCK) == 0 &&
           memcmp(rows->here[PLANE_FLOORS] + x, rows->above[PLANE_FLOORS] + x, BLOCK) == 0 &&
           memcmp(rows->here[PLANE_SOLUTION] + x, rows->above[PLANE_SOLUTION] + x, BLOCK) == 0 &&
           memcmp(rows->here[PLANE_BADGES] + 4 * x, rows->above[PLANE_BADGES] + 4 * x,
                  sizeof(uint32_t[BLOCK])) == 0;
}

SPECIALISED void blend_blocks(struct blender *blender, struct rows rows, bool has_above, uint8_t *out,
                              size_t pixel_size) {
    const uint32_t *badges = (const uint32_t *)rows.here[PLANE_BADGES];
    uint32_t *known = blender->known;
    for (size_t block = 0, width = blender->frame->width; block < width; block += BLOCK) {
        if (has_above && block_repeats(&rows, block)) continue;
#pragma GCC unroll 8
        for (size_t x = block; x < block + BLOCK; x++) {
            unsigned mixture = mixture_at(rows.here, x);
            uint32_t pixel = known[mixture];
            if (UNLIKELY(badges[x]))
                pixel = badge_pixel(blender, badges, x, mixture);
            else if (UNLIKELY(!pixel))
                pixel = known[mixture] = pixel_of(blender, color_of_mixture(blender->frame, mixture));
            memcpy(out + x * pixel_size, &pixel, pixel_size);
        }
    }
}

bool blend_row(struct blender *blender, const struct rows *rows, uint8_t *out) {
    struct rows all = *rows;
    for (unsigned plane = 0; plane < PLANE_COUNT; plane++)
        if (!all.here[plane]) all.here[plane] = all.above[plane] = blender->blank;
    bool has_above = rows->above[PLANE_INK];
    if (blender->layout == PIXELS_INDEXED)
        blend_blocks(blender, all, has_above, out, 1);
    else if (blender->layout == PIXELS_RGB)
        blend_blocks(blender, all, has_above, out, 3);
    else
        blend_blocks(blender, all, has_above, out, 4);
    return !blender->palette.has_overflowed;
}
