/* Reads a digit a cell, for the walls below it and to its right. */
#include "read/text/formats.h"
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

maze_t *digits_read(const struct sheet *sheet) {
    maze_t *maze =
        sheet_check_area(sheet) ? flat_maze_new(sheet->context, sheet->rows[0].length, sheet->height) : NULL;
    for (uint32_t y = 0; maze && y < sheet->height; y++)
        if (!read_row(sheet, &maze->grid, y)) return NULL;
    return maze;
}
