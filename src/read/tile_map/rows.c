/* Finds the tiles in lines of text: sets aside headers and rulers, and splits rows into fields or characters.
 */
#include "base/utf8.h"
#include "read/read.h"
#include "read/tile_map/tile_map.h"
#include "read/tiles.h"

enum { MOST_NUMBERS = 8, ZERO_WIDTH_JOINER = 0x200D, REPLACEMENT = 0xFFFD };

struct rows {
    struct tile_map *map;
    struct text *lines; /* without the indentation that all share, or trailing blanks */
    uint32_t count, indent, stride;
    char separator;                 /* between fields; 0 where each character is a tile */
    uint32_t numbers[MOST_NUMBERS]; /* those above and below the map */
    size_t number_count;
    size_t blank_line; /* one that was dropped from among the rows, or 0 */
};

static size_t count_byte(struct text text, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) count += text.bytes[i] == byte;
    return count;
}

/* Without the empty fields at its end. */
static struct text filled_part(struct text line) {
    while (line.size && strchr(" \t,;", line.bytes[line.size - 1])) line.size--;
    return line;
}

/* Adds the line's numbers to the list if it has nothing else. */
static bool take_numbers(struct rows *rows, struct text line) {
    size_t count = rows->number_count;
    for (line = filled_part(line); line.size; count++) {
        text_skip(&line, "(");
        if (count == MOST_NUMBERS || !text_take_number(&line, &rows->numbers[count])) return false;
        text_skip(&line, ")");
        if (!text_skip(&line, ",")) text_skip(&line, ";");
    }
    rows->number_count = count;
    return true;
}

/* Lines of numbers at the top or bottom are no rows if they are short, and one could not be a run of tiles.
 */
static void set_numbers_aside(struct rows *rows, bool at_top) {
    struct text longest = {0};
    for (uint32_t y = 0; y < rows->count; y++)
        if (rows->lines[y].size > longest.size) longest = rows->lines[y];
    struct text middle = rows->lines[rows->count / 2];
    bool has_digits = count_byte(middle, '0') || count_byte(middle, '1') || count_byte(longest, '1');
    size_t before = rows->number_count;
    uint32_t taken = 0;
    for (; taken + 1 < rows->count; taken++) {
        struct text line = rows->lines[at_top ? taken : rows->count - 1 - taken];
        maze_position size;
        bool is_size = at_top && !taken && text_to_position(line, &size) && MIN(size.x, size.y) > 1 &&
                       ((uint32_t)size.x == rows->count - 1 || (uint32_t)size.y == rows->count - 1);
        if (!is_size && (has_digits ? 3 * filled_part(line).size > 2 * longest.size
                                    : filled_part(line).size == longest.size))
            break;
        bool is_bits = count_byte(line, '0') + count_byte(line, '1') == line.size;
        if ((line.size && is_bits && (taken || !at_top) && 2 * line.size > middle.size) ||
            !take_numbers(rows, line))
            break;
    }
    bool is_header = before > 0;
    for (size_t i = before; i < rows->number_count; i++) {
        is_header |= rows->numbers[i] > 1 && rows->numbers[i] == rows->count - taken;
        for (uint32_t digits = rows->numbers[i]; digits; digits /= 10) is_header |= digits % 10 > 1;
    }
    if (!is_header || rows->number_count == before) rows->number_count = before, taken = 0;
    while (taken && !rows->lines[at_top ? taken - 1 : rows->count - taken].size) taken--;
    rows->count -= taken;
    /* Those below were taken from the last line up. */
    if (!at_top) rows->number_count = before;
    for (uint32_t y = 0; !at_top && y < taken; y++) take_numbers(rows, rows->lines[rows->count + y]);
    if (at_top) memmove(rows->lines, rows->lines + taken, rows->count * sizeof *rows->lines);
}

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
    set_numbers_aside(rows, true);
    set_numbers_aside(rows, false);
    return true;
}

/* Takes a field off the line, without its quotes. With a blank for the separator, any run of them is one. */
static struct text next_field(struct text *line, char separator) {
    const char *at = line->bytes, *end = at + line->size;
    while (at < end && *at == ' ') at++;
    const char *quote =
        at < end && (*at == '"' || *at == '\'') ? memchr(at + 1, *at, (size_t)(end - at - 1)) : NULL;
    const char *stop = quote ? quote : at;
    while (stop < end && *stop != separator) stop++;
    *line = (struct text){stop + (stop < end), (size_t)(end - stop) - (stop < end), line->lines_before};
    while (stop > at && ascii_is_space(stop[-1])) stop--;
    if (quote && quote + 1 == stop) at++, stop--;
    return (struct text){at, (size_t)(stop - at), line->lines_before};
}

/* NumPy prints one in place of the middle of a large array. */
static bool is_ellipsis(struct text word) {
    return word.size == 3 && text_starts_with(word, "...");
}

static bool is_number(struct text word) {
    text_skip(&word, "-");
    for (size_t i = 0; i < word.size; i++)
        if (!ascii_is_digit(word.bytes[i]) && (!i || !strchr(".e+-", word.bytes[i]))) return false;
    return word.size;
}

/* Whether blanks part values that are longer than a character, as in NumPy's "1. 0." and "True False". */
static bool has_words(const struct rows *rows) {
    size_t words = 0;
    bool has_long = false, has_short = false, has_gap = false;
    for (uint32_t y = 0; y < rows->count; y++) {
        size_t count = 0;
        for (struct text line = rows->lines[y]; line.size; count++) {
            bool is_quoted = strchr("\"'", *text_trim_start(line).bytes);
            struct text word = next_field(&line, ' ');
            bool is_long = is_quoted || text_starts_with(word, "true") || text_starts_with(word, "false") ||
                           (word.size > 1 && is_number(word)) || is_ellipsis(word);
            if (word.size > 1 && !is_long) return false;
            has_long |= is_long && !is_ellipsis(word);
            has_gap |= is_ellipsis(word);
            has_short |=
                is_quoted || word.size == 1 || count_byte(word, '1') + count_byte(word, '0') < word.size;
        }
        if (count && !is_ellipsis(text_trim(rows->lines[y])) && (count < 2 || (words && count != words)))
            return false;
        words = MAX(words, count);
    }
    return (has_long && has_short) || (has_gap && words > 4);
}

static char find_separator(const struct rows *rows) {
    for (const char *separator = "\t;,"; *separator; separator++) {
        size_t count = 0, filled = 0;
        for (const struct text *line = rows->lines; line < rows->lines + rows->count; line++) {
            filled += line->size > 0;
            if (memchr(line->bytes, *separator, line->size)) count += count_byte(*line, *separator);
        }
        if (count >= filled) return *separator;
    }
    return has_words(rows) ? ' ' : 0;
}

/* Takes the field off if it is the next number of a ruler, which counts from 0 or 1. */
static bool counts_on(struct text *line, char separator, uint32_t index, uint32_t *origin) {
    struct text field = next_field(line, separator);
    uint32_t number;
    if (!text_take_number(&field, &number) || field.size) return false;
    if (!index) *origin = number;
    return *origin <= 1 && number == *origin + index;
}

/* Spreadsheets and pandas number the columns and the rows. */
static void drop_rulers(struct rows *rows) {
    enum { SHORTEST_RULER = 4 };
    uint32_t index = 0, origin = 0;
    struct text line = filled_part(rows->lines[0]);
    text_skip(&line, (char[]){rows->separator, 0});
    bool is_ruler = rows->count > 1;
    while (is_ruler && line.size) is_ruler = counts_on(&line, rows->separator, index++, &origin);
    if (is_ruler && index >= SHORTEST_RULER)
        memmove(rows->lines, rows->lines + 1, --rows->count * sizeof line);
    for (index = 0; index < rows->count; index++)
        if (line = rows->lines[index], !counts_on(&line, rows->separator, index, &origin)) return;
    for (index = 0; rows->count >= SHORTEST_RULER && index < rows->count; index++)
        next_field(&rows->lines[index], rows->separator);
}

/* Each gives the tiles up to the last that is not blank, or -1 on failure. */
static int64_t split_fields(const struct rows *rows, struct text line, uint8_t *tiles) {
    int64_t count = 0, filled = 0;
    while (line.size) {
        const char *start = line.bytes;
        struct text field = next_field(&line, rows->separator);
        if (is_ellipsis(field))
            return refuse_line(rows->map->context, line, 1,
                               "The ... stands for tiles that were left out. Print them all.") -
                   1;
        int symbol = tile_map_symbol(rows->map, field.bytes, field.size);
        if (symbol == NO_SYMBOL) return -1;
        tiles[count++] = (uint8_t)symbol;
        if (symbol != BLANK || (field.size && field.bytes > start)) filled = count;
    }
    return filled;
}

static int64_t split_characters(const struct rows *rows, struct text line, uint8_t *tiles) {
    struct tile_map *map = rows->map;
    int64_t count = 0;
    for (size_t at = 0, size; at < line.size; at += size) {
        uint32_t code_point = (uint8_t)line.bytes[at];
        size = 1;
        if (code_point < COUNT_OF(map->by_letter) && (map->by_letter[code_point] || code_point == ' ')) {
            tiles[count++] = map->by_letter[code_point];
            continue;
        }
        /* A byte that is not UTF-8 is a symbol of its own, as the blocks of old code pages are. */
        size = MAX(utf8_decode(line.bytes + at, line.size - at, &code_point), 1);
        if (code_point == ZERO_WIDTH_JOINER)
            size += utf8_decode(line.bytes + at + size, line.size - at - size, &(uint32_t){0});
        if (code_point < ' ' || code_point == REPLACEMENT)
            return context_fail_at(map->context, line.lines_before + 1, rows->indent + (size_t)count + 1,
                                   "Line %zu, column %zu: A %s does not belong among tiles.",
                                   line.lines_before + 1, rows->indent + (size_t)count + 1,
                                   code_point == '\t' ? "tab" : "damaged character") -
                   1;
        if (glyph_of(code_point) == NO_GLYPH) continue;
        char name[4];
        int symbol =
            glyph_of(code_point) == ' ' ? BLANK : tile_map_symbol(map, name, utf8_encode(code_point, name));
        if (symbol == NO_SYMBOL) return -1;
        tiles[count++] = (uint8_t)symbol;
    }
    while (count && tiles[count - 1] == BLANK) count--;
    return count;
}

static bool has_glyph(const struct tile_map *map, const char *glyphs) {
    for (int each = 1; each < map->symbol_count; each++)
        if (glyph_is_among(map->symbols[each].glyph, glyphs)) return true;
    return false;
}

/* An emoji is two columns wide, so beside them a tile of floor is two blanks. True if every row bears that
 * out. */
static bool has_double_blanks(const struct rows *rows, const uint32_t *lengths) {
    const struct tile_map *map = rows->map;
    uint32_t columns = 0;
    bool is_ragged = false;
    for (uint32_t y = 0; y < rows->count; y++) {
        uint32_t own = 0;
        for (uint32_t x = 0; x < lengths[y]; x++)
            own += map->tiles[(size_t)y * map->width + x] == BLANK ? 1 : 2;
        if (y && own != columns && own + 2 != columns) return false;
        columns = MAX(columns, own);
        is_ragged |= lengths[y] > lengths[0];
    }
    return is_ragged && (uint8_t)*map->symbols[1].name >= 0xE2 && map->symbol_count > 1;
}

/* Tiles stand some columns apart where blanks part them, or where blocks are doubled to look square. */
static uint32_t find_stride(const struct rows *rows, const uint32_t *lengths, uint32_t left, uint32_t width) {
    const struct tile_map *map = rows->map;
    bool is_doubled = has_glyph(map, "\x90") && width >= 6;
    uint32_t stride = 0;
    for (uint32_t y = 0; y < rows->count && (stride != 1 || is_doubled); y++) {
        const uint8_t *row = map->tiles + (size_t)y * map->width;
        for (uint32_t x = left; x < lengths[y]; x++) {
            if (row[x] != BLANK && stride != 1) stride = common_divisor(stride, x - left);
            uint32_t twin = left + ((x - left) ^ 1);
            if (map->symbols[row[x]].glyph == GLYPH_BLOCK)
                is_doubled &= twin < lengths[y] && map->symbols[row[twin]].glyph == GLYPH_BLOCK;
        }
    }
    if (stride > 2 && (width <= 2 * stride || !has_glyph(map, "0._-"))) stride = 2 - stride % 2;
    return is_doubled ? 2 : stride > 1 && (width > 3 || has_glyph(map, "01.")) ? stride : 1;
}

/* Packs the rows into a rectangle with no margin, and one column to a tile. */
static void pack(struct rows *rows, uint32_t *lengths) {
    struct tile_map *map = rows->map;
    uint32_t left = UINT32_MAX, right = 0;
    bool halves_blanks = !rows->separator && has_double_blanks(rows, lengths);
    for (uint32_t y = 0; y < rows->count; y++) {
        uint8_t *row = map->tiles + (size_t)y * map->width;
        uint32_t x = 0, kept = 0;
        for (; halves_blanks && x < lengths[y]; x += row[x] == BLANK && row[x + 1] == BLANK ? 2 : 1)
            row[kept++] = row[x];
        if (halves_blanks) lengths[y] = kept;
        for (x = 0; x < lengths[y] && row[x] == BLANK;) x++;
        if (lengths[y]) left = MIN(left, x), right = MAX(right, lengths[y]);
    }
    /* Empty fields, and blanks under a header, are floor unless the map has another symbol for that. */
    if (!right || (rows->separator ? !has_glyph(map, "0") : rows->number_count && !has_glyph(map, "0.")))
        left = 0;
    uint32_t stride = rows->stride = rows->separator ? 1 : find_stride(rows, lengths, left, right - left);
    uint32_t width = (right - left + stride - 1) / stride;
    for (uint32_t y = 0; y < rows->count; y++) {
        uint8_t *from = map->tiles + (size_t)y * map->width + left, *to = map->tiles + (size_t)y * width;
        uint32_t length = lengths[y] > left ? lengths[y] - left : 0;
        lengths[y] = (length + stride - 1) / stride;
        if (stride == 1) memmove(to, from, length);
        for (uint32_t x = 0; stride > 1 && x < length; x += stride) {
            bool is_second = x + 1 < length && from[x + 1] != BLANK &&
                             glyph_is_among(map->symbols[from[x]].glyph, " .\x91\x92");
            to[x / stride] = from[x + is_second];
        }
        memset(to + lengths[y], BLANK, width - lengths[y]);
    }
    map->width = width;
}

/* Among fields this takes each to be one character. */
static uint32_t column_of(const struct rows *rows, uint32_t x) {
    return rows->indent + x * (rows->separator ? 2 : rows->stride) + 1;
}

static bool is_outer_wall(const struct tile_map *map, const uint8_t *row) {
    uint8_t middle = row[map->width / 2];
    size_t same = count_byte((struct text){(const char *)row, map->width, 0}, (char)middle);
    return map->width > 2 && middle != BLANK && 4 * same > 3 * (size_t)map->width;
}

/* Among 0 and 1, a blank is a slip. */
static bool check_gaps(const struct rows *rows, uint32_t y, uint32_t length) {
    const struct tile_map *map = rows->map;
    const uint8_t *row = map->tiles + (size_t)y * map->width, *gap = memchr(row, BLANK, length);
    if (!gap || map->legend || !has_glyph(map, "0") || !(rows->separator || has_glyph(map, "1"))) return true;
    return refuse_line(map->context, rows->lines[y], column_of(rows, (uint32_t)(gap - row)),
                       "Tile %td is empty. Write 0 or 1, not a space.", gap - row + 1);
}

/* An empty row is floor in a map that has blanks for floor. Elsewhere it is dropped if it is a spreadsheet's,
 * or if there is one after every row. Otherwise, or between two outer walls, it parts two mazes. */
static bool drop_empty_rows(struct rows *rows, uint32_t *lengths) {
    struct tile_map *map = rows->map;
    bool is_floor = !has_glyph(map, "0."),
         is_double_spaced = rows->count > 3 && (!is_floor || (map->width > 4 && rows->count > 7));
    for (uint32_t y = 0; y < rows->count; y++) is_double_spaced &= (lengths[y] == 0) == y % 2;
    for (uint32_t y = 0, next = 0; y < rows->count; y++) {
        uint8_t *to = map->tiles + (size_t)map->height * map->width;
        while (next < rows->count && (next < y || !lengths[next])) next++;
        if (!lengths[y]) {
            bool is_line = !rows->lines[y].size, is_outside = !map->height || next == rows->count;
            bool is_between_walls =
                (!map->height || is_outer_wall(map, to - map->width)) &&
                (next == rows->count || is_outer_wall(map, map->tiles + (size_t)next * map->width));
            bool is_kept =
                (is_floor && !(is_line && is_between_walls)) || (is_line && map->is_named && !is_outside);
            if (is_double_spaced || (!is_kept && is_outside)) continue;
            if (!is_kept && rows->separator && !is_between_walls) {
                if (is_line) rows->blank_line = rows->lines[y].lines_before + 1;
                continue;
            }
            if (!is_kept)
                return refuse_line(
                    map->context, rows->lines[y], 1,
                    "A blank line parts the map in two. Send one maze at a time, or say in=blocks "
                    "if this is a row of floor.");
        }
        if (!check_gaps(rows, y, lengths[y])) return false;
        memmove(to, map->tiles + (size_t)y * map->width, map->width);
        rows->lines[map->height] = rows->lines[y];
        lengths[map->height++] = lengths[y];
    }
    return true;
}

static bool is_floor_at(const maze_t *maze, uint32_t x, uint32_t y, cell_t *cell) {
    *cell = grid_cell(&maze->grid, (maze_position){(int32_t)x, (int32_t)y, 0});
    return *cell != NO_CELL && !grid_is_hole(&maze->grid, *cell);
}

/* The numbers are the size, or the start and the finish, or both. A size tells whether x comes first. */
static bool use_numbers(const struct rows *rows, maze_t *maze) {
    const uint32_t *size = rows->numbers, width = maze->grid.width, height = maze->grid.height;
    size_t count = rows->number_count;
    bool fits[] = {size[0] == width && (count == 1 || size[1] == height),
                   size[0] == height && (count == 1 || size[1] == width)};
    if (!count || (count <= 2 && (fits[0] || fits[1]))) return true;
    bool has_ends = count >= 4 && count <= 6 && maze->start == NO_CELL && maze->finish == NO_CELL;
    for (size_t swap = 0; swap < 2 && has_ends; swap++) {
        const uint32_t *ends = rows->numbers + count - 4;
        cell_t start, finish;
        if ((count == 6 ? !fits[swap] : count == 4 && (fits[0] || fits[1])) ||
            !is_floor_at(maze, ends[swap], ends[1 - swap], &start) ||
            !is_floor_at(maze, ends[2 + swap], ends[3 - swap], &finish))
            continue;
        maze->start = start, maze->finish = finish;
        maze->reading.start = maze->reading.finish = END_GIVEN;
        return maze_warn(
            maze,
            "The last four numbers beside the map were read as its start and finish, each as %s from 0.",
            swap ? "row, column" : "x, y");
    }
    return maze_warn(maze,
                     "The numbers beside the map were passed over, as they are not just its size, %u by %u.",
                     width, height);
}

static bool warn_of_short_row(const struct rows *rows, const uint32_t *lengths, maze_t *maze) {
    const struct tile_map *map = rows->map;
    uint64_t padding = 0;
    for (uint32_t y = 0; y < map->height; y++) padding += map->width - lengths[y];
    for (uint32_t y = 0; padding == map->symbols[BLANK].count && has_glyph(map, "0.O") && y < map->height;
         y++)
        if (lengths[y] < map->width)
            return maze_warn(maze,
                             "Row %u has %u tiles and the longest has %u, so it was filled out with floor.",
                             y + 1, lengths[y], map->width);
    return true;
}

maze_t *tile_map_read(struct tile_map *map, struct text text) {
    maze_context *context = map->context;
    struct rows rows = {.map = map};
    if (!gather_lines(&rows, text)) return NULL;
    rows.separator = find_separator(&rows);
    if (rows.separator) drop_rulers(&rows);
    /* Until the rows are packed, each has room for a tile in every byte. */
    for (uint32_t y = 0; y < rows.count; y++)
        map->width = MAX(map->width, 1 + (uint32_t)(rows.separator ? count_byte(rows.lines[y], rows.separator)
                                                                   : rows.lines[y].size));
    uint32_t *lengths = context_alloc(context, rows.count, sizeof *lengths);
    map->tiles = lengths ? context_alloc(context, map->width, rows.count) : NULL;
    if (!map->tiles) return NULL;
    for (uint32_t y = 0; y < rows.count; y++) {
        int64_t length = (rows.separator ? split_fields : split_characters)(
            &rows, rows.lines[y], map->tiles + (size_t)y * map->width);
        if (length < 0 || !context_work(context, map->width)) return NULL;
        lengths[y] = (uint32_t)length;
    }
    pack(&rows, lengths);
    maze_t *maze = drop_empty_rows(&rows, lengths) ? tile_map_finish(map) : NULL;
    if (map->culprit != NO_CELL) {
        context->error.line = (uint32_t)rows.lines[map->culprit / map->width].lines_before + 1;
        context->error.column = column_of(&rows, map->culprit % map->width);
    }
    if (!maze || !use_numbers(&rows, maze) || !warn_of_short_row(&rows, lengths, maze)) return NULL;
    if (rows.blank_line &&
        !maze_warn(maze, "Line %zu is blank, and the rows on both sides of it were read as one map.",
                   rows.blank_line))
        return NULL;
    context_release(context, lengths);
    context_release(context, rows.lines);
    return maze;
}

/* Trailing spaces count for nothing, but where they square off a map with no wall there, they may be floor.
 */
static bool may_have_lost_floor(const struct sheet *sheet, const struct grid *grid) {
    if (sheet->padded_to <= sheet->indent + sheet->width || sheet_count(sheet, ".0,;\t\x90\x93"))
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
