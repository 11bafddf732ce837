/* A tile map on its way from lines of text to tiles. The steps are declared in the order that they run. */
#ifndef READ_TILE_MAP_ROWS_H
#define READ_TILE_MAP_ROWS_H

#include "read/tile_map/tile_map.h"

enum { MOST_NUMBERS = 8 };

struct numbers {
    uint32_t list[MOST_NUMBERS];
    size_t count;
};

struct rows {
    struct tile_map *map;
    struct text *lines; /* without the indentation that all share, or trailing blanks */
    uint32_t *lengths;  /* of each row in tiles, up to the last that is not blank */
    uint32_t count, indent, stride;
    char separator;         /* between fields; 0 where each character is a tile */
    struct numbers numbers; /* those above and below the map */
    size_t blank_line;      /* one that was dropped from among the rows, or 0 */
};

/* Without the empty fields at its end. */
static inline struct text filled_part(struct text line) {
    while (line.size && strchr(" \t,;", line.bytes[line.size - 1])) line.size--;
    return line;
}

static inline bool has_glyph(const struct tile_map *map, const char *glyphs) {
    for (int each = 1; each < map->symbol_count; each++)
        if (glyph_is_among(map->symbols[each].glyph, glyphs)) return true;
    return false;
}

/* Among fields this takes each to be one character. */
static inline uint32_t column_of(const struct rows *rows, uint32_t x) {
    return rows->indent + x * (rows->separator ? 2 : rows->stride) + 1;
}

/* numbers.c */
void set_numbers_aside(struct rows *rows);

/* fields.c */
char find_separator(const struct rows *rows);
void drop_rulers(struct rows *rows);
/* Each fills in a row's tiles and its length. */
bool split_fields(struct rows *rows, uint32_t y);
bool split_characters(struct rows *rows, uint32_t y);

/* packing.c */
void pack_rows(struct rows *rows);

/* empty_rows.c */
bool drop_empty_rows(struct rows *rows);

/* numbers.c, once there is a maze */
bool use_numbers(const struct rows *rows, maze_t *maze);

#endif
