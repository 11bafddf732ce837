/* Reads NetHack corridors, where cells and passages are '#'. */
#include "read/reader.h"
#include "read/tiles.h"

/* Whether a mark could be at x,y: on a cell, or between two. */
static inline bool is_in_place(const struct sheet *sheet, uint32_t x, uint32_t y) {
    uint32_t dx = x % 2, dy = y % 2;
    return !(dx && dy) && y + dy < sheet->height && sheet_at(sheet, x - dx, y - dy) != ' ' &&
           sheet_at(sheet, x + dx, y + dy) != ' ';
}

static size_t count_rim_gaps(const struct sheet *sheet) {
    size_t gaps = 0;
    for (uint32_t y = 0; y < sheet->height; y++) {
        uint32_t step = y == 0 || y + 1 == sheet->height ? 1 : MAX(sheet->width - 1, 1);
        for (uint32_t x = 0; x < sheet->width; x += step) gaps += sheet_at(sheet, x, y) == ' ';
    }
    return gaps;
}

/* Whether the # could be corridors. A tile map's walls stand in the same places, but they close the rim, or
 * else have two gaps that part them in two. Corridors are all joined. */
static bool is_plausible(const struct sheet *sheet) {
    size_t gaps = count_rim_gaps(sheet), cells = 0, passages = 0;
    bool is_one_corridor = sheet->width == 1;
    if (!gaps && !is_one_corridor) return false;
    for (uint32_t y = 0; y < sheet->height; y++) {
        for (uint32_t x = 0; x < sheet->rows[y].length; x++) {
            if (sheet_row(sheet, y)[x] == ' ') continue;
            if (!is_in_place(sheet, x, y)) return false;
            ++*((x | y) % 2 ? &passages : &cells);
        }
    }
    bool has_every_cell = cells == (size_t)(sheet->width + 1) / 2 * ((sheet->height + 1) / 2);
    return gaps > 2 || (has_every_cell && passages + 1 >= cells);
}

static bool read_row(const struct sheet *sheet, struct grid *grid, struct marked *marked, uint32_t y) {
    for (uint32_t x = 0; x < sheet->width; x++) {
        uint8_t glyph = sheet_at(sheet, x, y);
        cell_t cell = y / 2 * grid->width + x / 2;
        if (glyph == ' ') {
            if ((x | y) % 2 == 0) grid_remove_cell(grid, cell);
            continue;
        }
        if (glyph != '#' && !glyph_is_among(glyph, "*SEKD$"))
            return sheet_refuse_glyph(sheet, x, y,
                                      "NetHack corridors are # and spaces, with S and E for the ends.");
        if (!is_in_place(sheet, x, y))
            return sheet_refuse_glyph(sheet, x, y,
                                      "NetHack corridors have a cell at every second column and "
                                      "line, and a passage only between two cells.");
        if ((x | y) % 2) grid_link(grid, cell, x % 2 ? PORT_EAST : PORT_SOUTH);
        if ((glyph == 'S' || glyph == 'E') &&
            !marked_add(marked, glyph == 'S' ? MARKS_START : MARKS_FINISH, cell, sheet, x, y))
            return false;
    }
    return context_work(sheet->context, sheet->width);
}

static maze_t *read_corridors(struct input *input) {
    const struct sheet *sheet = input_sheet(input);
    if (!sheet || !sheet_check_area(sheet)) return NULL;
    maze_t *maze = flat_maze_new(sheet->context, (sheet->width + 1) / 2, (sheet->height + 1) / 2);
    struct marked marked = NOTHING_MARKED;
    for (uint32_t y = 0; maze && y < sheet->height; y++)
        if (!read_row(sheet, &maze->grid, &marked, y)) return NULL;
    if (maze) marked_give(&marked, maze);
    return maze;
}

/* Corridors always look like a tile map too, so the caller must choose. */
static bool recognise(struct input *input) {
    const struct sheet *sheet = input_sheet(input);
    return sheet && sheet->census['#'] && sheet_count(sheet, "#*SEKD$") == sheet->glyph_count &&
           is_plausible(sheet) &&
           input_refuse_guess(input, "NetHack corridors, with # for the floor", "nethack-corridor");
}

const struct reader reader_nethack_corridor = {
    .name = "nethack-corridor", .recognise = recognise, .read = read_corridors};
