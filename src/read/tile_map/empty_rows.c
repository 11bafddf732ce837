/* An empty row may be floor, or a spreadsheet's, or part of the spacing, or the gap between two mazes. */
#include "read/tile_map/rows.h"

enum fate { KEEP, DROP, REFUSE };

static bool has_blank_floor(const struct tile_map *map) {
    return !has_glyph(map, "0.");
}

/* A small map could have floor in every other row. */
static bool is_double_spaced(const struct rows *rows) {
    for (uint32_t y = 0; y < rows->count; y++)
        if ((rows->lengths[y] == 0) != (y % 2 == 1)) return false;
    return has_blank_floor(rows->map) ? rows->count > 7 && rows->map->width > 4 : rows->count > 3;
}

/* Beyond the map, where `row` is NULL, counts as one. */
static bool is_outer_wall(const struct tile_map *map, const uint8_t *row) {
    if (!row) return true;
    uint8_t middle = row[map->width / 2];
    size_t same = text_count((struct text){(const char *)row, map->width, 0}, (char)middle);
    return map->width > 2 && middle != BLANK && 4 * same > 3 * (size_t)map->width;
}

/* `above` and `below` are the nearest rows of tiles, or NULL. A spreadsheet's empty row has separators. */
static enum fate fate_of(const struct rows *rows, struct text line, const uint8_t *above,
                         const uint8_t *below) {
    const struct tile_map *map = rows->map;
    bool is_between_walls = is_outer_wall(map, above) && is_outer_wall(map, below);
    if (has_blank_floor(map) && (line.size || !is_between_walls)) return KEEP;
    if (!above || !below) return DROP;
    if (map->is_named && !line.size) return KEEP;
    return rows->separator && !is_between_walls ? DROP : REFUSE;
}

bool drop_empty_rows(struct rows *rows) {
    struct tile_map *map = rows->map;
    bool drops_all = is_double_spaced(rows);
    for (uint32_t y = 0, next = 0; y < rows->count; y++) {
        struct text line = rows->lines[y];
        uint8_t *to = map->tiles + (size_t)map->height * map->width;
        while (next < rows->count && (next < y || !rows->lengths[next])) next++;
        const uint8_t *above = map->height ? to - map->width : NULL;
        const uint8_t *below = next < rows->count ? map->tiles + (size_t)next * map->width : NULL;
        enum fate fate = rows->lengths[y] ? KEEP : drops_all ? DROP : fate_of(rows, line, above, below);
        if (fate == REFUSE)
            return refuse_line(map->context, line, 1,
                               "A blank line parts the map in two. Send one maze at a time, or say in=blocks "
                               "if this is a row of floor.");
        if (fate == DROP) {
            if (!drops_all && above && below && !line.size) rows->blank_line = line.lines_before + 1;
            continue;
        }
        memmove(to, map->tiles + (size_t)y * map->width, map->width);
        rows->lines[map->height] = line;
        rows->lengths[map->height++] = rows->lengths[y];
    }
    return true;
}
