/* Reads the .map files of the Moving AI pathfinding benchmarks: "type octile", the height, the width, "map",
 * and a character a tile. */
#include "read/reader.h"
#include "read/tiles.h"

static bool has_header(struct text text) {
    struct text line;
    text = text_trim_start(text);
    if (!text_starts_with(text, "type ") || !text_next_line(&text, &line)) return false;
    text = text_trim_start(text);
    return text_starts_with(text, "height") || text_starts_with(text, "width");
}

static bool read_header(maze_context *context, struct text *text, uint32_t *width, uint32_t *height) {
    struct text line;
    *text = text_trim_start(*text);
    text_next_line(text, &line);
    if (text_mentions(line, "hex"))
        return refuse_line(context, line, 1, "Only Moving AI maps of square tiles can be read.");
    while (text_next_line(text, &line)) {
        line = text_trim(line);
        if (*width && *height && line.size == 3 && text_starts_with(line, "map")) return true;
        uint32_t *side = text_skip(&line, "width") ? width : text_skip(&line, "height") ? height : NULL;
        if (!side || !text_take_number(&line, side) || line.size || !*side) break;
    }
    return refuse_line(context, line, 1,
                       "A Moving AI map begins with the lines \"type octile\", \"height N\", \"width N\" "
                       "and \"map\", each N from 1.");
}

static bool read_row(const struct sheet *sheet, uint32_t y, uint32_t width, uint8_t *walls) {
    uint32_t length = sheet->rows[y].length;
    if (length != width)
        return sheet_fail(sheet, MIN(length, width), y, "This row has %u tiles, and the header says %u.",
                          length, width);
    for (uint32_t x = 0; x < width; x++) {
        uint8_t glyph = sheet_row(sheet, y)[x];
        /* Ground and swamp are open. Out of bounds, trees and water are not. */
        bool is_wall = !glyph_is_among(glyph, ".GS");
        if (is_wall && !glyph_is_among(glyph, "@OTW"))
            return sheet_refuse_glyph(sheet, x, y,
                                      "A Moving AI map has . G S for ground and @ O T W for obstacles.");
        walls[x] = is_wall;
    }
    return context_work(sheet->context, width);
}

static maze_t *read_map(struct input *input) {
    maze_context *context = input->context;
    if (!input_text(input)) return NULL;
    struct text text = input->text;
    uint32_t width = 0, height = 0;
    struct sheet sheet;
    if (!read_header(context, &text, &width, &height) || !flat_size_check(context, width, height) ||
        !sheet_init(&sheet, context, text))
        return NULL;
    if (sheet.height != height) {
        text.lines_before += MIN(sheet.height, height);
        refuse_line(context, text, 1, "The map has %u rows, and its header says %u.", sheet.height, height);
        return NULL;
    }
    /* Each tile overwrites its own glyph or an earlier one. */
    for (uint32_t y = 0; y < height; y++)
        if (!read_row(&sheet, y, width, sheet.glyphs + (size_t)y * width)) return NULL;
    maze_t *maze = tile_maze_new(context, width, height, sheet.glyphs);
    sheet_release(&sheet);
    return maze && tile_maze_use_gaps(maze) ? maze : NULL;
}

static bool recognise(struct input *input) {
    return input_text(input) && has_header(input->text);
}

const struct reader reader_movingai = {.name = "movingai",
                                       .recognise = recognise,
                                       .read = read_map,
                                       .stands_in_for = WORDS("tiles", "blocks"),
                                       .begins = has_header};
