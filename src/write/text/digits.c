/* A digit a cell: 1 for a wall below, plus 2 for one to the right. The outer wall is not counted. */
#include "write/text/text.h"

enum { CELLS_AT_ONCE = 16 };

static inline char digit_of(port_set open, uint16_t counted) {
    uint16_t closed = (uint16_t)~open, walls = (closed >> 2 & WALL_BELOW) | (closed & WALL_RIGHT);
    return (char)(open & CELL_HOLE ? HOLE_GLYPH : '0' + (walls & counted));
}

/* The inner loop has a fixed length so that compilers make vector code of it at -O2. */
static void put_row(char *restrict out, const port_set *restrict open, size_t width, uint16_t counted) {
    size_t x = 0;
    for (; x + CELLS_AT_ONCE <= width; x += CELLS_AT_ONCE)
        for (size_t i = 0; i < CELLS_AT_ONCE; i++) out[x + i] = digit_of(open[x + i], counted);
    for (; x < width; x++) out[x] = digit_of(open[x], counted);
    out[width - 1] = digit_of(open[width - 1], counted & WALL_BELOW);
    out[width] = '\n';
}

static bool write_digits(struct sink *sink, const struct view *view) {
    const struct grid *grid = view->grid;
    for (uint32_t y = 0; y < grid->height; y++) {
        char *out = sink_reserve(sink, grid->width + 1);
        if (!out) return false;
        put_row(out, grid->open + y * grid->width, grid->width,
                WALL_RIGHT | (y + 1 < grid->height ? WALL_BELOW : 0));
        sink_commit(sink, out + grid->width + 1);
    }
    return true;
}

const struct format format_digits = {
    .name = "digits",
    .summary = "A digit a cell: 1 for a wall below, plus 2 for a wall to the right.",
    PLAIN_TEXT,
    .write = write_digits,
};
