/* Where cells lie, worked out with integers. */
#include "mask/parts.h"

enum { ONE = 1 << 30, QUARTER_TURN = 1686629713 /* π/2 × ONE */ };

struct canvas canvas_of(const struct shape *shape, uint32_t width, uint32_t height) {
    if (shape->ring_length) return (struct canvas){shape, 2 * height, 2 * height};
    return (struct canvas){shape, width, height};
}

struct point canvas_corner(struct canvas canvas) {
    /* A triangle is two columns wide, so a row of them overhangs its columns by one. */
    int64_t columns = (int64_t)canvas.columns + (canvas.shape == &shape_triangle);
    return (struct point){columns * canvas.shape->column_pitch,
                          (int64_t)canvas.rows * canvas.shape->row_pitch};
}

/* A ring's length is three times a power of two, which is much quicker to divide by than any number. */
static inline uint64_t divide(uint64_t value, uint64_t whole) {
    return (value >> __builtin_ctzll(whole)) / 3;
}

/* The sine of `part` out of `whole` of a turn, times ONE, by its series. Mirrored angles agree exactly. */
static inline int64_t sine(uint64_t part, uint64_t whole) {
    uint64_t quadrants = divide(4 * part, whole), within = 4 * part - quadrants * whole;
    uint64_t angle = divide((quadrants % 2 ? whole - within : within) * QUARTER_TURN, whole);
    uint64_t square = angle * angle / ONE, sum = ONE;
#pragma GCC unroll 5
    for (uint64_t n = 10; n > 0; n -= 2) sum = ONE - sum * square / ONE / (n * (n + 1));
    int64_t size = (int64_t)(angle * sum / ONE);
    return quadrants % 4 < 2 ? size : -size;
}

struct point polar_centre(const struct grid *grid, uint32_t x, uint32_t y) {
    if (y == 0) return (struct point){0, 0};
    uint64_t length = grid_row_length(grid, y), part = 4 * (uint64_t)x + 2;
    int64_t radius = (int64_t)y * CELL_SPAN + CELL_SPAN / 2;
    return (struct point){radius * sine(part + length, 4 * length) / ONE,
                          radius * sine(part, 4 * length) / ONE};
}
