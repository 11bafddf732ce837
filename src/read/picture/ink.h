/* From pixels to ink: shrinking a picture, evening out its light, and telling walls from floor and paint. */
#ifndef READ_PICTURE_INK_H
#define READ_PICTURE_INK_H

#include "grid/picture.h"
#include "read/picture/plane.h"

/* A picture at the size that it is worked on. `red` and `blue` are half their excess over green, plus 128. */
struct sketch {
    struct plane tone, red, blue;
    uint32_t shrink; /* picture pixels to one of these, each way */
};

/* A colour without its lightness: red and blue, less green. */
struct tint {
    int red, blue;
};

static inline struct tint sketch_tint(const struct sketch *sketch, size_t index) {
    return (struct tint){2 * sketch->red.at[index] - 256, 2 * sketch->blue.at[index] - 256};
}

bool sketch_init(struct sketch *sketch, maze_context *context, const struct bitmap *bitmap, uint32_t shrink);
void sketch_release(struct sketch *sketch);
/* Whether light is the scarcer tone wherever the two meet. */
bool sketch_has_light_lines(const struct sketch *sketch);
/* Makes a negative of the tones. */
void sketch_invert(const struct sketch *sketch);

/* The guesses at what is ink, from the likeliest. */
enum inking {
    USUAL_LINES,
    BOLD_LINES, /* without what is much paler or thinner: graph paper, a chart's axes, lines between tiles */
    WIDE_LINES, /* so wide that they could be shadows, as in a small maze seen from close by */
    PALE_LINES, /* with those that a pencil left faint */
    INKINGS,
};

/* Sets INK and FAINT where the sketch is darker than the paper round it, then PAINT, and clears all else. */
bool find_ink(const struct sketch *sketch, const struct plane *flags, enum inking inking);
/* paint.c: sets PAINT in place of INK and FAINT. */
bool find_paint(const struct sketch *sketch, const struct plane *flags);

#endif
