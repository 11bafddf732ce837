/* A digit a cell: 1 for a wall below, plus 2 for one to the right. The outer wall is not counted. */
#include "format/text/formats.h"

enum { WALL_BELOW = 1, WALL_RIGHT = 2, HOLE_GLYPH = ':', CELLS_AT_ONCE = 16 };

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

static bool read_row(const struct sheet *sheet, struct grid *grid, uint32_t y) {
    if (sheet->rows[y].length != grid->width)
        return sheet_fail(sheet, MIN(sheet->rows[y].length, grid->width), y,
                          "This row has %u digits, and the first has %u.", sheet->rows[y].length,
                          grid->width);
    const uint8_t *row = sheet_row(sheet, y);
    for (uint32_t x = 0; x < grid->width; x++) {
        cell_t cell = y * grid->width + x;
        if (row[x] == HOLE_GLYPH) {
            grid_remove_cell(grid, cell);
            continue;
        }
        unsigned walls = row[x] - (unsigned)'0';
        if (walls > (WALL_BELOW | WALL_RIGHT))
            return sheet_refuse_glyph(sheet, x, y, "The digits format has 0 to 3, and : for a hole.");
        bool is_last = x + 1 == grid->width, is_lowest = y + 1 == grid->height;
        if ((is_last && walls & WALL_RIGHT) || (is_lowest && walls & WALL_BELOW))
            return sheet_refuse_glyph(sheet, x, y,
                                      "The digits format does not count the outer wall, and a tile map has "
                                      "only 0 and 1, with S and E for its ends.");
        if (!is_last && !(walls & WALL_RIGHT)) grid_link(grid, cell, PORT_EAST);
        if (!is_lowest && !(walls & WALL_BELOW)) grid_link(grid, cell, PORT_SOUTH);
    }
    return context_work(grid->context, grid->width);
}

maze_t *digits_read(const struct sheet *sheet) {
    maze_t *maze =
        sheet_check_area(sheet) ? flat_maze_new(sheet->context, sheet->rows[0].length, sheet->height) : NULL;
    for (uint32_t y = 0; maze && y < sheet->height; y++)
        if (!read_row(sheet, &maze->grid, y)) return NULL;
    return maze;
}
