/* Makes a rectangle of the split rows, without their margin, their spacing and the empty rows. */
#include "read/tile_map/rows.h"

#include "read/read.h"
#include "read/tiles.h"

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
void pack_rows(struct rows *rows, uint32_t *lengths) {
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
bool drop_empty_rows(struct rows *rows, uint32_t *lengths) {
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
