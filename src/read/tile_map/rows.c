/* The reader of tile maps that are lines of text. */
#include "read/tile_map/rows.h"

#include "read/read.h"
#include "read/tiles.h"

static bool gather_lines(struct rows *rows, struct text text) {
    size_t capacity = 0, count = 0;
    for (struct text line; text_next_line(&text, &line);) {
        while (line.size && ascii_is_space(line.bytes[line.size - 1])) line.size--;
        if (!line.size && !count) continue;
        rows->lines = context_grow(rows->map->context, rows->lines, count, &capacity, sizeof line);
        if (!rows->lines || !context_work(rows->map->context, line.size + 1)) return false;
        rows->lines[count++] = line;
        if (line.size) rows->count = (uint32_t)count;
    }
    if (!rows->count) return refuse_file(rows->map->context, "A maze needs at least one cell."), false;

    rows->indent = UINT32_MAX;
    for (struct text *line = rows->lines; line < rows->lines + rows->count; line++)
        if (line->size)
            rows->indent = MIN(rows->indent, (uint32_t)(text_trim_start(*line).bytes - line->bytes));
    for (struct text *line = rows->lines; line < rows->lines + rows->count; line++)
        if (line->size) line->bytes += rows->indent, line->size -= rows->indent;
    return true;
}

/* Until the rows are packed, each has room for a tile in every byte. */
static bool split_lines(struct rows *rows) {
    struct tile_map *map = rows->map;
    for (const struct text *line = rows->lines; line < rows->lines + rows->count; line++)
        map->width = MAX(map->width,
                         1 + (uint32_t)(rows->separator ? text_count(*line, rows->separator) : line->size));
    rows->lengths = context_alloc(map->context, rows->count, sizeof *rows->lengths);
    map->tiles = rows->lengths ? context_alloc(map->context, map->width, rows->count) : NULL;
    if (!map->tiles) return false;
    for (uint32_t y = 0; y < rows->count; y++)
        if (!(rows->separator ? split_fields : split_characters)(rows, y) ||
            !context_work(map->context, map->width))
            return false;
    return true;
}

/* Among 0 and 1, a blank is a slip. */
static bool check_blanks(const struct rows *rows) {
    const struct tile_map *map = rows->map;
    if (map->legend || !has_glyph(map, "0") || !(rows->separator || has_glyph(map, "1"))) return true;
    for (uint32_t y = 0; y < map->height; y++) {
        const uint8_t *row = map->tiles + (size_t)y * map->width,
                      *blank = memchr(row, BLANK, rows->lengths[y]);
        if (blank)
            return refuse_line(map->context, rows->lines[y], column_of(rows, (uint32_t)(blank - row)),
                               "Tile %td is empty. Write 0 or 1, not a space.", blank - row + 1);
    }
    return true;
}

/* Rows are often short where blanks are the floor, but otherwise it may be a slip. */
static bool warn_of_short_row(const struct rows *rows, maze_t *maze) {
    const struct tile_map *map = rows->map;
    uint64_t padding = 0;
    uint32_t first = 0;
    for (uint32_t y = 0; y < map->height; y++) {
        if (!padding) first = y;
        padding += map->width - rows->lengths[y];
    }
    return !padding || padding < map->symbols[BLANK].count || !has_glyph(map, "0.O") ||
           maze_warn(maze, "Row %u has %u tiles and the longest has %u, so it was filled out with floor.",
                     first + 1, rows->lengths[first], map->width);
}

maze_t *tile_map_read(struct tile_map *map, struct text text) {
    maze_context *context = map->context;
    struct rows rows = {.map = map, .stride = 1};
    if (!gather_lines(&rows, text)) return NULL;
    set_numbers_aside(&rows);
    rows.separator = find_separator(&rows);
    if (rows.separator) drop_rulers(&rows);
    if (!split_lines(&rows)) return NULL;
    pack_rows(&rows);
    maze_t *maze = drop_empty_rows(&rows) && check_blanks(&rows) ? tile_map_finish(map) : NULL;
    if (map->culprit != NO_CELL) {
        context->error.line = (uint32_t)rows.lines[map->culprit / map->width].lines_before + 1;
        context->error.column = column_of(&rows, map->culprit % map->width);
    }
    if (!maze || !use_numbers(&rows, maze) || !warn_of_short_row(&rows, maze)) return NULL;
    if (rows.blank_line &&
        !maze_warn(maze, "Line %zu is blank, and the rows on both sides of it were read as one map.",
                   rows.blank_line))
        return NULL;
    context_release(context, rows.lengths);
    context_release(context, rows.lines);
    return maze;
}

/* Trailing spaces count for nothing, but where they square off a map with no wall there, they may
 * be floor. */
static bool may_have_lost_floor(const struct sheet *sheet, const struct grid *grid) {
    if (sheet->padded_to <= sheet->indent + sheet->width || sheet_count(sheet, ".0,;\t" BLOCKS OTHERS))
        return false;
    size_t walls = 0;
    for (cell_t y = 1; y <= grid->height; y++) walls += grid_is_hole(grid, y * grid->width - 1);
    return 2 * walls < grid->height;
}

static maze_t *read_tile_map(struct input *input) {
    const struct sheet *sheet = input_sheet(input);
    if (!sheet || !sheet_check_area(sheet)) return NULL;
    /* The banner of a config can look like a small map, with the settings for its notes. */
    if (input->has_notes && config_is_likely(input->text))
        return refuse_file(input->context, "This is no maze."), NULL;
    struct tile_map map;
    tile_map_init(&map, input->options);
    maze_t *maze = tile_map_read(&map, input->drawing);
    if (maze && may_have_lost_floor(sheet, &maze->grid) &&
        !maze_warn(maze,
                   "The spaces that end every row were dropped. If they are floor, write them as dots."))
        return NULL;
    return maze && tile_maze_use_gaps(maze) ? maze : NULL;
}

/* Any text could be one. The rule refuses what is not. */
static bool recognise(struct input *input) {
    return input_sheet(input);
}

const struct reader reader_blocks = {.name = "blocks", .recognise = recognise, .read = read_tile_map};
const struct reader reader_tiles = {.name = "tiles", .read = read_tile_map};
