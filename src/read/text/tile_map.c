/* Reads a map with a character or a field for each tile: blocks, 0 and 1, CSV. */
#include "read/text/formats.h"
#include "read/text/marked.h"

enum role { UNKNOWN, FLOOR, WALL, START, FINISH };

struct reader {
    const struct sheet *sheet;
    uint8_t roles[256];
    uint8_t wall;      /* the glyph */
    uint8_t separator; /* between fields; 0 where there are none */
    uint32_t stride;   /* from one tile to the next, where there are no fields */
    uint32_t first_row, width, height;
    uint8_t *walls;
    struct marked marked;
};

static void give_role(struct reader *reader, const char *glyphs, enum role role) {
    for (; *glyphs; glyphs++) reader->roles[(uint8_t)*glyphs] = (uint8_t)role;
}

/* One glyph is the wall, the first of these that is there. So "*" is a wall alone, and a path beside "#". */
static uint8_t wall_glyph(const struct sheet *sheet) {
    static const uint8_t walls[] = {'#', GLYPH_BLOCK, '%', 'X', 'x', 'W', '1', '*', '+'};
    uint8_t commonest = '#';
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        if ((walls[i] == '*' || walls[i] == '+') && sheet->census[commonest]) break;
        if (sheet->census[walls[i]] > sheet->census[commonest]) commonest = walls[i];
    }
    return commonest;
}

static void assign_roles(struct reader *reader, bool is_named) {
    reader->wall = wall_glyph(reader->sheet);
    give_role(reader, " .0_-*+oKD$", FLOOR);
    give_role(reader, "SAs@", START);
    give_role(reader, "EGBFegf", FINISH);
    reader->roles[GLYPH_DOT] = reader->roles[GLYPH_SHADE] = FLOOR;
    /* Unless the caller says that this is a tile map, a 2 or a 3 may be a slip or the digits format. */
    if (is_named && reader->wall == '1') reader->roles['2'] = START, reader->roles['3'] = FINISH;
    /* Among digits a space is a slip, or parts the numbers of a heading. */
    if (reader->wall == '1' && reader->sheet->census['0']) reader->roles[' '] = UNKNOWN;
    reader->roles[reader->wall] = WALL;
    if (ascii_lower((char)reader->wall) == 'x') give_role(reader, "xX", WALL);
}

/* A first line of two numbers, as programming contests have, if they are the map's size in either order. */
static bool has_size_line(const struct sheet *sheet) {
    struct text line = {(const char *)sheet_row(sheet, 0), sheet->rows[0].length, 0};
    maze_position size;
    if (!text_to_position(line, &size) || size.x < 2 || size.y < 2) return false;
    return (uint32_t)size.x == sheet->height - 1 || (uint32_t)size.y == sheet->height - 1;
}

/* Tiles stand two columns apart where spaces part them, or where blocks are doubled to look square. */
static uint32_t stride_of(const struct reader *reader) {
    const struct sheet *sheet = reader->sheet;
    bool is_spaced = sheet->width > 3 || reader->wall == '1' || sheet->census['0'] || sheet->census['.'];
    bool is_doubled = reader->wall == GLYPH_BLOCK && sheet->width >= 6;
    for (uint32_t y = reader->first_row; y < sheet->height && (is_spaced || is_doubled); y++) {
        for (uint32_t x = 0; x < sheet->rows[y].length; x += 2) {
            uint8_t first = sheet_at(sheet, x, y), second = sheet_at(sheet, x + 1, y);
            is_spaced &= second == ' ';
            is_doubled &= (first == reader->wall) == (second == reader->wall);
        }
    }
    return is_spaced || is_doubled ? 2 : 1;
}

static bool is_padding(uint8_t glyph) {
    return glyph == ' ' || glyph == '"' || glyph == '\'' || glyph == '[' || glyph == ']' || glyph == '{' ||
           glyph == '}';
}

/* Up to the last field with anything in it. */
static uint32_t count_fields(const struct reader *reader, uint32_t y) {
    const uint8_t *row = sheet_row(reader->sheet, y);
    uint32_t fields = 0;
    for (uint32_t x = 0, separators = 0; x < reader->sheet->rows[y].length; x++) {
        separators += row[x] == reader->separator;
        if (row[x] != reader->separator && !is_padding(row[x])) fields = separators + 1;
    }
    return fields;
}

static void measure(struct reader *reader) {
    const struct sheet *sheet = reader->sheet;
    reader->first_row = has_size_line(sheet);
    reader->height = sheet->height - reader->first_row;
    for (const char *separator = "\t;,"; *separator && !reader->separator; separator++)
        if (sheet->census[(uint8_t)*separator] >= reader->height + reader->first_row)
            reader->separator = (uint8_t)*separator;
    reader->stride = reader->separator ? 1 : stride_of(reader);
    for (uint32_t y = reader->first_row; y < sheet->height; y++) {
        uint32_t tiles = reader->separator ? count_fields(reader, y)
                                           : (sheet->rows[y].length + reader->stride - 1) / reader->stride;
        reader->width = MAX(reader->width, tiles);
    }
}

static inline bool read_tile(struct reader *reader, uint32_t x, uint32_t y, uint32_t column) {
    enum role role = reader->roles[sheet_row(reader->sheet, y)[x]];
    cell_t cell = (y - reader->first_row) * reader->width + column;
    reader->walls[cell] = role == WALL;
    if (role == FLOOR || role == WALL) return true;
    if (role == UNKNOWN)
        return sheet_refuse_glyph(
            reader->sheet, x, y,
            "A tile map has one kind of wall, such as # or 1; floor as a space, . or 0; S, A "
            "or @ for the start; and E, G, B or F for the finish. With in=blocks, 2 and 3 among 0 and 1 are "
            "the ends.");
    return marked_add(&reader->marked, role == START ? MARKS_START : MARKS_FINISH, cell, reader->sheet, x, y);
}

/* Spreadsheets and NumPy write 1 as 1.0, or as 1.000e+00. */
static uint32_t skip_zero_decimals(const struct sheet *sheet, uint32_t x, uint32_t y) {
    struct text rest = {(const char *)sheet_row(sheet, y) + x + 1, sheet->rows[y].length - x - 1, 0};
    if (!ascii_is_digit((char)sheet_at(sheet, x, y)) || !rest.size || *rest.bytes == ',') return x;
    if (text_skip(&rest, "."))
        while (text_skip(&rest, "0")) continue;
    if (text_skip(&rest, "e+0") || text_skip(&rest, "e0")) text_skip(&rest, "0");
    return sheet->rows[y].length - 1 - (uint32_t)rest.size;
}

/* An empty field is floor, unless the map has 0 for that. */
static bool read_fields(struct reader *reader, uint32_t y) {
    const struct sheet *sheet = reader->sheet;
    const uint8_t *row = sheet_row(sheet, y);
    uint32_t fields = count_fields(reader, y);
    bool is_filled = false;
    for (uint32_t x = 0, column = 0; column < fields && x < sheet->rows[y].length; x++) {
        if (row[x] == reader->separator) {
            if (!is_filled && sheet->census['0'])
                return sheet_fail(sheet, x, y, "This field is empty. Write 0 for floor or 1 for wall.");
            column++;
            is_filled = false;
        } else if (!is_padding(row[x])) {
            if (is_filled)
                return sheet_refuse_glyph(sheet, x, y,
                                          "A field holds one tile, such as 0 for floor or 1 for wall.");
            if (!read_tile(reader, x, y, column)) return false;
            x = skip_zero_decimals(sheet, x, y);
            is_filled = true;
        }
    }
    return true;
}

static bool is_mostly_wall(const struct reader *reader, uint32_t y) {
    size_t walls = 0;
    for (uint32_t x = 0; x < reader->sheet->rows[y].length; x++)
        walls += sheet_row(reader->sheet, y)[x] == reader->wall;
    return 4 * walls > 3 * (size_t)reader->sheet->width;
}

/* A blank line is a row of floor only in a map that has spaces for floor, and not between two outer walls. */
static bool check_blank_line(const struct reader *reader, uint32_t y) {
    const struct sheet *sheet = reader->sheet;
    bool could_be_floor = !sheet->census['0'] && !sheet->census['.'];
    if (could_be_floor && sheet->rows[y - 1].length) {
        uint32_t next = y + 1;
        while (!sheet->rows[next].length) next++;
        could_be_floor = !is_mostly_wall(reader, y - 1) || !is_mostly_wall(reader, next);
    }
    return could_be_floor ||
           sheet_fail(sheet, 0, y,
                      "A blank line parts the map in two. Send one maze at a time, or say in=blocks "
                      "if this is a row of floor.");
}

static bool read_row(struct reader *reader, uint32_t y, bool is_named) {
    uint32_t length = reader->sheet->rows[y].length;
    if (!length || (reader->separator && reader->sheet->census['0'] && !count_fields(reader, y)))
        return is_named || check_blank_line(reader, y);
    if (reader->separator) return read_fields(reader, y);
    for (uint32_t x = 0; x < length; x++) {
        uint8_t glyph = sheet_row(reader->sheet, y)[x];
        if (x % reader->stride && (glyph == ' ' || reader->roles[glyph] == FLOOR)) continue;
        if (!read_tile(reader, x, y, x / reader->stride)) return false;
    }
    return true;
}

/* With 0 for its walls a maze would be read inside out, and solved by a walk round its rim. */
static bool looks_inverted(const struct reader *reader) {
    if (reader->wall != '1' || reader->width < 5 || reader->height < 5) return false;
    const uint8_t *walls = reader->walls;
    size_t width = reader->width, size = width * reader->height, on_rim = 0;
    for (size_t x = 0; x < width; x++) on_rim += (size_t)(walls[x] + walls[size - 1 - x]);
    for (size_t at = 0; at < size; at += width) on_rim += (size_t)(walls[at] + walls[at + width - 1]);
    return on_rim <= 2 && 4 * (size_t)reader->sheet->census['1'] > size;
}

/* Trailing spaces count for nothing, but where they square off a map with no wall there, they may be floor.
 */
static bool may_have_lost_floor(const struct reader *reader) {
    const struct sheet *sheet = reader->sheet;
    if (sheet->padded_to <= sheet->indent + sheet->width || reader->separator || reader->wall > '~' ||
        sheet_count(sheet, ".0"))
        return false;
    size_t walls = 0;
    for (size_t y = 1; y <= reader->height; y++) walls += reader->walls[y * reader->width - 1];
    return 2 * walls < reader->height;
}

maze_t *tile_map_read(const struct sheet *sheet, bool is_named) {
    maze_context *context = sheet->context;
    struct reader reader = {.sheet = sheet, .marked = NOTHING_MARKED};
    assign_roles(&reader, is_named);
    measure(&reader);
    if (!sheet_check_area(sheet) || !flat_size_check(context, reader.width, reader.height)) return NULL;
    reader.walls = context_zalloc(context, reader.width, reader.height);
    if (!reader.walls) return NULL;
    for (uint32_t y = reader.first_row; y < sheet->height; y++)
        if (!read_row(&reader, y, is_named) || !context_work(context, sheet->rows[y].length + 1)) return NULL;
    maze_t *maze = tile_maze_new(context, reader.width, reader.height, reader.walls);
    if (!maze) return NULL;
    marked_give(&reader.marked, maze);
    if (looks_inverted(&reader) &&
        !maze_warn(maze, "The rim is 0, which was read as floor. If 0 is the wall, swap the digits."))
        return NULL;
    if (may_have_lost_floor(&reader) &&
        !maze_warn(maze,
                   "The spaces that end every row were dropped. If they are floor, write them as dots."))
        return NULL;
    context_release(context, reader.walls);
    return tile_maze_use_gaps(maze) ? maze : NULL;
}
