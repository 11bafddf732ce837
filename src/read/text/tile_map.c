/* Reads a map with a character or a field for each tile: blocks, 0 and 1, CSV. */
#include "read/reader.h"
#include "read/tiles.h"

enum role { UNKNOWN, FLOOR, WALL, START, FINISH };

struct tile_map {
    const struct sheet *sheet;
    uint8_t roles[256];
    uint8_t wall;      /* the glyph */
    uint8_t separator; /* between fields; 0 where there are none */
    uint32_t stride;   /* from one tile to the next, where there are no fields */
    uint32_t first_row, width, height;
    uint8_t *walls;
    struct marked marked;
};

static void give_role(struct tile_map *map, const char *glyphs, enum role role) {
    for (; *glyphs; glyphs++) map->roles[(uint8_t)*glyphs] = (uint8_t)role;
}

/* The commonest of these is the wall. "*" and "+" count only if no other is there: beside "#" they are a
 * path. */
static uint8_t wall_glyph(const struct sheet *sheet) {
    static const uint8_t walls[] = {'#', GLYPH_BLOCK, '%', 'X', 'x', 'W', '1', '*', '+'};
    uint8_t commonest = '#';
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        if ((walls[i] == '*' || walls[i] == '+') && sheet->census[commonest]) break;
        if (sheet->census[walls[i]] > sheet->census[commonest]) commonest = walls[i];
    }
    return commonest;
}

static void assign_roles(struct tile_map *map, bool is_named) {
    map->wall = wall_glyph(map->sheet);
    give_role(map, " .0_-*+oKD$", FLOOR);
    give_role(map, "SAs@", START);
    give_role(map, "EGBFegf", FINISH);
    map->roles[GLYPH_DOT] = map->roles[GLYPH_SHADE] = FLOOR;
    /* Unless the caller says that this is a tile map, a 2 or a 3 may be a slip or the digits format. */
    if (is_named && map->wall == '1') map->roles['2'] = START, map->roles['3'] = FINISH;
    /* Among digits a space is a slip, or parts the numbers of a heading. */
    if (map->wall == '1' && map->sheet->census['0']) map->roles[' '] = UNKNOWN;
    map->roles[map->wall] = WALL;
    if (ascii_lower((char)map->wall) == 'x') give_role(map, "xX", WALL);
}

/* A first line of two numbers, as programming contests have, if they are the map's size in either order. */
static bool has_size_line(const struct sheet *sheet) {
    struct text line = {(const char *)sheet_row(sheet, 0), sheet->rows[0].length, 0};
    maze_position size;
    if (!text_to_position(line, &size) || size.x < 2 || size.y < 2) return false;
    return (uint32_t)size.x == sheet->height - 1 || (uint32_t)size.y == sheet->height - 1;
}

/* Tiles stand two columns apart where spaces part them, or where blocks are doubled to look square. */
static uint32_t stride_of(const struct tile_map *map) {
    const struct sheet *sheet = map->sheet;
    bool is_spaced = sheet->width > 3 || map->wall == '1' || sheet->census['0'] || sheet->census['.'];
    bool is_doubled = map->wall == GLYPH_BLOCK && sheet->width >= 6;
    for (uint32_t y = map->first_row; y < sheet->height && (is_spaced || is_doubled); y++) {
        for (uint32_t x = 0; x < sheet->rows[y].length; x += 2) {
            uint8_t first = sheet_at(sheet, x, y), second = sheet_at(sheet, x + 1, y);
            is_spaced &= second == ' ';
            is_doubled &= (first == map->wall) == (second == map->wall);
        }
    }
    return is_spaced || is_doubled ? 2 : 1;
}

static bool is_padding(uint8_t glyph) {
    return glyph == ' ' || glyph == '"' || glyph == '\'' || glyph == '[' || glyph == ']' || glyph == '{' ||
           glyph == '}';
}

/* Up to the last field with anything in it. */
static uint32_t count_fields(const struct tile_map *map, uint32_t y) {
    const uint8_t *row = sheet_row(map->sheet, y);
    uint32_t fields = 0;
    for (uint32_t x = 0, separators = 0; x < map->sheet->rows[y].length; x++) {
        separators += row[x] == map->separator;
        if (row[x] != map->separator && !is_padding(row[x])) fields = separators + 1;
    }
    return fields;
}

static void measure(struct tile_map *map) {
    const struct sheet *sheet = map->sheet;
    map->first_row = has_size_line(sheet);
    map->height = sheet->height - map->first_row;
    for (const char *separator = "\t;,"; *separator && !map->separator; separator++)
        if (sheet->census[(uint8_t)*separator] >= map->height + map->first_row)
            map->separator = (uint8_t)*separator;
    map->stride = map->separator ? 1 : stride_of(map);
    for (uint32_t y = map->first_row; y < sheet->height; y++) {
        uint32_t tiles =
            map->separator ? count_fields(map, y) : (sheet->rows[y].length + map->stride - 1) / map->stride;
        map->width = MAX(map->width, tiles);
    }
}

static inline bool read_tile(struct tile_map *map, uint32_t x, uint32_t y, uint32_t column) {
    enum role role = map->roles[sheet_row(map->sheet, y)[x]];
    cell_t cell = (y - map->first_row) * map->width + column;
    map->walls[cell] = role == WALL;
    if (role == FLOOR || role == WALL) return true;
    if (role == UNKNOWN)
        return sheet_refuse_glyph(
            map->sheet, x, y,
            "A tile map has one kind of wall, such as # or 1; floor as a space, . or 0; S, A "
            "or @ for the start; and E, G, B or F for the finish. With in=blocks, 2 and 3 among 0 and 1 are "
            "the ends.");
    return marked_add(&map->marked, role == START ? MARKS_START : MARKS_FINISH, cell, map->sheet, x, y);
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
static bool read_fields(struct tile_map *map, uint32_t y) {
    const struct sheet *sheet = map->sheet;
    const uint8_t *row = sheet_row(sheet, y);
    uint32_t fields = count_fields(map, y);
    bool is_filled = false;
    for (uint32_t x = 0, column = 0; column < fields && x < sheet->rows[y].length; x++) {
        if (row[x] == map->separator) {
            if (!is_filled && sheet->census['0'])
                return sheet_fail(sheet, x, y, "This field is empty. Write 0 for floor or 1 for wall.");
            column++;
            is_filled = false;
        } else if (!is_padding(row[x])) {
            if (is_filled)
                return sheet_refuse_glyph(sheet, x, y,
                                          "A field holds one tile, such as 0 for floor or 1 for wall.");
            if (!read_tile(map, x, y, column)) return false;
            x = skip_zero_decimals(sheet, x, y);
            is_filled = true;
        }
    }
    return true;
}

static bool is_mostly_wall(const struct tile_map *map, uint32_t y) {
    size_t walls = 0;
    for (uint32_t x = 0; x < map->sheet->rows[y].length; x++)
        walls += sheet_row(map->sheet, y)[x] == map->wall;
    return 4 * walls > 3 * (size_t)map->sheet->width;
}

/* A blank line is a row of floor only in a map that has spaces for floor, and not between two outer walls. */
static bool check_blank_line(const struct tile_map *map, uint32_t y) {
    const struct sheet *sheet = map->sheet;
    bool could_be_floor = !sheet->census['0'] && !sheet->census['.'];
    if (could_be_floor && sheet->rows[y - 1].length) {
        uint32_t next = y + 1;
        while (!sheet->rows[next].length) next++;
        could_be_floor = !is_mostly_wall(map, y - 1) || !is_mostly_wall(map, next);
    }
    return could_be_floor ||
           sheet_fail(sheet, 0, y,
                      "A blank line parts the map in two. Send one maze at a time, or say in=blocks "
                      "if this is a row of floor.");
}

static bool read_row(struct tile_map *map, uint32_t y, bool is_named) {
    uint32_t length = map->sheet->rows[y].length;
    if (!length || (map->separator && map->sheet->census['0'] && !count_fields(map, y)))
        return is_named || check_blank_line(map, y);
    if (map->separator) return read_fields(map, y);
    for (uint32_t x = 0; x < length; x++) {
        uint8_t glyph = sheet_row(map->sheet, y)[x];
        if (x % map->stride && (glyph == ' ' || map->roles[glyph] == FLOOR)) continue;
        if (!read_tile(map, x, y, x / map->stride)) return false;
    }
    return true;
}

/* With 0 for its walls a maze would be read inside out, and solved by a walk round its rim. */
static bool looks_inverted(const struct tile_map *map) {
    if (map->wall != '1' || map->width < 5 || map->height < 5) return false;
    const uint8_t *walls = map->walls;
    size_t width = map->width, size = width * map->height, on_rim = 0;
    for (size_t x = 0; x < width; x++) on_rim += (size_t)(walls[x] + walls[size - 1 - x]);
    for (size_t at = 0; at < size; at += width) on_rim += (size_t)(walls[at] + walls[at + width - 1]);
    return on_rim <= 2 && 4 * (size_t)map->sheet->census['1'] > size;
}

/* Trailing spaces count for nothing, but where they square off a map with no wall there, they may be floor.
 */
static bool may_have_lost_floor(const struct tile_map *map) {
    const struct sheet *sheet = map->sheet;
    if (sheet->padded_to <= sheet->indent + sheet->width || map->separator || map->wall > '~' ||
        sheet_count(sheet, ".0"))
        return false;
    size_t walls = 0;
    for (size_t y = 1; y <= map->height; y++) walls += map->walls[y * map->width - 1];
    return 2 * walls < map->height;
}

static maze_t *read_tile_map(struct input *input) {
    maze_context *context = input->context;
    const struct sheet *sheet = input_sheet(input);
    if (!sheet) return NULL;
    bool is_named = input->options->in;
    struct tile_map map = {.sheet = sheet, .marked = NOTHING_MARKED};
    assign_roles(&map, is_named);
    measure(&map);
    if (!sheet_check_area(sheet) || !flat_size_check(context, map.width, map.height)) return NULL;
    map.walls = context_zalloc(context, map.width, map.height);
    if (!map.walls) return NULL;
    for (uint32_t y = map.first_row; y < sheet->height; y++)
        if (!read_row(&map, y, is_named) || !context_work(context, sheet->rows[y].length + 1)) return NULL;
    maze_t *maze = tile_maze_new(context, map.width, map.height, map.walls);
    if (!maze) return NULL;
    marked_give(&map.marked, maze);
    if (looks_inverted(&map) &&
        !maze_warn(maze, "The rim is 0, which was read as floor. If 0 is the wall, swap the digits."))
        return NULL;
    if (may_have_lost_floor(&map) &&
        !maze_warn(maze,
                   "The spaces that end every row were dropped. If they are floor, write them as dots."))
        return NULL;
    context_release(context, map.walls);
    return tile_maze_use_gaps(maze) ? maze : NULL;
}

static bool recognise(struct input *input) {
    const struct sheet *sheet = input_sheet(input);
    if (!sheet) return false;
    size_t tiles = sheet_count_blocks(sheet) + sheet_count(sheet, "01.*+-_,;\t\"") +
                   sheet->census[GLYPH_DOT] + sheet->census[GLYPH_SHADE];
    return 2 * tiles >= sheet->glyph_count || tiles + sheet_count(sheet, "SA@EGBF") == sheet->glyph_count;
}

const struct reader reader_blocks = {.name = "blocks", .recognise = recognise, .read = read_tile_map};
const struct reader reader_tiles = {.name = "tiles", .read = read_tile_map};
