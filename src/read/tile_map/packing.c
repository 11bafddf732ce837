/* Makes a rectangle of the split rows, without their margin and their spacing. */
#include "read/tile_map/rows.h"

static uint8_t *row_at(const struct tile_map *map, uint32_t y) {
    return map->tiles + (size_t)y * map->width;
}

/* An emoji is two columns wide, so beside them a tile of floor may be two blanks. Then the rows differ in
 * their characters, but not in their columns, unless one ends in a gap. */
static bool has_double_blanks(const struct rows *rows) {
    const struct tile_map *map = rows->map;
    size_t widest = 0;
    bool is_ragged = false;
    for (uint32_t y = 0; y < rows->count; y++) {
        struct text row = {(const char *)row_at(map, y), rows->lengths[y], 0};
        size_t columns = 2 * row.size - text_count(row, BLANK);
        if (y && columns != widest && columns + 2 != widest) return false;
        widest = MAX(widest, columns);
        is_ragged |= row.size > rows->lengths[0];
    }
    return is_ragged && has_glyph(map, BLOCKS OTHERS);
}

static void halve_blanks(struct rows *rows) {
    for (uint32_t y = 0; y < rows->count; y++) {
        uint8_t *row = row_at(rows->map, y);
        uint32_t kept = 0;
        for (uint32_t x = 0; x < rows->lengths[y]; x += row[x] == BLANK && row[x + 1] == BLANK ? 2 : 1)
            row[kept++] = row[x];
        rows->lengths[y] = kept;
    }
}

/* People print each block twice, so that it looks square. */
static bool has_doubled_blocks(const struct rows *rows, uint32_t left, uint32_t width) {
    const struct symbol *symbols = rows->map->symbols;
    if (width < 6 || !has_glyph(rows->map, BLOCKS)) return false;
    for (uint32_t y = 0; y < rows->count; y++) {
        const uint8_t *row = row_at(rows->map, y);
        for (uint32_t x = left, length = rows->lengths[y]; x < length; x += 2)
            if ((symbols[row[x]].glyph == GLYPH_BLOCK) !=
                (x + 1 < length && symbols[row[x + 1]].glyph == GLYPH_BLOCK))
                return false;
    }
    return true;
}

/* The columns from one tile to the next, where blanks part them. Where blanks could be the floor too, a
 * narrow map or a wide spacing is more likely a maze with long straight passages. */
static uint32_t spacing_of(const struct rows *rows, uint32_t left, uint32_t width) {
    const struct tile_map *map = rows->map;
    uint32_t spacing = 0;
    for (uint32_t y = 0; y < rows->count && spacing != 1; y++)
        for (uint32_t x = left; x < rows->lengths[y]; x++)
            if (row_at(map, y)[x] != BLANK) spacing = common_divisor(spacing, x - left);
    if (spacing > 2 && (width <= 2 * spacing || !has_glyph(map, "0._-"))) spacing = 2 - spacing % 2;
    return spacing > 1 && (width > 3 || has_glyph(map, "01.")) ? spacing : 1;
}

/* Empty fields, and blanks under a header, are floor unless the map has another symbol for that. */
static uint32_t margin_of(const struct rows *rows) {
    if (rows->separator ? !has_glyph(rows->map, "0") : rows->numbers.count && !has_glyph(rows->map, "0."))
        return 0;
    uint32_t margin = UINT32_MAX;
    for (uint32_t y = 0; y < rows->count; y++) {
        uint32_t x = 0;
        while (x < rows->lengths[y] && row_at(rows->map, y)[x] == BLANK) x++;
        if (x < rows->lengths[y]) margin = MIN(margin, x);
    }
    return margin == UINT32_MAX ? 0 : margin;
}

void pack_rows(struct rows *rows) {
    struct tile_map *map = rows->map;
    if (!rows->separator && has_double_blanks(rows)) halve_blanks(rows);
    uint32_t left = margin_of(rows), columns = 0;
    for (uint32_t y = 0; y < rows->count; y++) columns = MAX(columns, MAX(rows->lengths[y], left) - left);
    uint32_t stride = rows->stride = rows->separator ? 1
                                     : has_doubled_blocks(rows, left, columns)
                                         ? 2
                                         : spacing_of(rows, left, columns);
    uint32_t width = (columns + stride - 1) / stride;
    for (uint32_t y = 0; y < rows->count; y++) {
        uint8_t *from = row_at(map, y) + left, *to = map->tiles + (size_t)y * width;
        uint32_t length = MAX(rows->lengths[y], left) - left;
        if (stride == 1) memmove(to, from, length);
        /* A mark may stand in either half of a doubled tile. */
        for (uint32_t x = 0; stride > 1 && x < length; x += stride)
            to[x / stride] = from[x + (x + 1 < length && from[x + 1] != BLANK &&
                                       map->symbols[from[x]].custom[TILE_FLOOR])];
        rows->lengths[y] = (length + stride - 1) / stride;
        memset(to + rows->lengths[y], BLANK, width - rows->lengths[y]);
    }
    map->width = width;
}
