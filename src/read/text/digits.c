/* Reads a digit a cell, for the walls below it and to its right. */
#include "read/reader.h"
#include "read/tiles.h"
#include "write/text/text.h"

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

static maze_t *read_digits(struct input *input) {
    const struct sheet *sheet = input_sheet(input);
    maze_t *maze = sheet && sheet_check_area(sheet)
                       ? flat_maze_new(sheet->context, sheet->rows[0].length, sheet->height)
                       : NULL;
    for (uint32_t y = 0; maze && y < sheet->height; y++)
        if (!read_row(sheet, &maze->grid, y)) return NULL;
    return maze;
}

/* As digits, 0 and 1 alone mean no upright wall: a maze only if each floor has just one way down. */
static bool bits_could_be_digits(const struct sheet *sheet) {
    for (uint32_t y = 0; y < sheet->height; y++) {
        uint32_t zeros = 0;
        for (uint32_t x = 0; x < sheet->width; x++) zeros += sheet_at(sheet, x, y) == '0';
        if (sheet->rows[y].length != sheet->width || zeros != (y + 1 < sheet->height ? 1 : sheet->width))
            return false;
    }
    return true;
}

static bool counts_outer_wall(const struct sheet *sheet) {
    for (uint32_t y = 0; y < sheet->height; y++)
        if (glyph_is_among(sheet_at(sheet, sheet->width - 1, y), "23")) return true;
    const uint8_t *last_row = sheet_row(sheet, sheet->height - 1);
    size_t length = sheet->rows[sheet->height - 1].length;
    return memchr(last_row, '1', length) || memchr(last_row, '3', length);
}

static bool recognise(struct input *input) {
    enum { CELLS_FOR_EACH_UPRIGHT = 16 };
    const struct sheet *sheet = input_sheet(input);
    if (!sheet || counts_outer_wall(sheet)) return false;
    size_t all = sheet->glyph_count, numbers = sheet_count(sheet, "0123:"),
           uprights = sheet_count(sheet, "23");
    if (numbers != all || all != (size_t)sheet->width * sheet->height)
        return 2 * numbers > all && uprights > 2 && !sheet_count(sheet, ",;\t") &&
               4 * all > 3 * (size_t)sheet->width * sheet->height;
    if (sheet->census['2'] > 1 || sheet->census['3'] > 1 || sheet->census[':']) return true;
    if (!uprights && !bits_could_be_digits(sheet)) return false;
    /* Some tile maps have a 2 for the start and a 3 for the finish. As digits they would be nearly
     * all open. */
    return all <= CELLS_FOR_EACH_UPRIGHT * uprights ||
           input_refuse_guess(input, "a maze in digits", "digits");
}

const struct reader reader_digits = {.name = "digits", .recognise = recognise, .read = read_digits};
