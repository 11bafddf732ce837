/* The symbols of a tile map, each under one name however it was spelt. */
#include "base/utf8.h"
#include "read/tile_map/tile_map.h"

void tile_map_init(struct tile_map *map, const maze_options *options) {
    *map = (struct tile_map){.context = options->context,
                             .symbols = {{" ", .glyph = ' '}},
                             .symbol_count = 1,
                             .legend = options->legend,
                             .is_named = options->in,
                             .has_end = {options->given.start, options->given.finish},
                             .ends = {options->start, options->finish},
                             .culprit = NO_CELL};
}

static uint8_t glyph_for(const char *name) {
    static const char *const words[] = {"true",  "false", "wall", "floor", "path",   "empty", "open",
                                        "start", "end",   "exit", "goal",  "finish", NULL};
    uint32_t code_point;
    if (utf8_decode(name, strlen(name), &code_point) == strlen(name)) return glyph_of(code_point);
    int word = keyword_index(name, words);
    return word < 0 ? GLYPH_OTHER : (uint8_t) "10#....SEEEE"[word];
}

int tile_map_symbol(struct tile_map *map, const char *name, size_t size) {
    if (size > 1) size = without_zero_decimals((struct text){name, size, 0}).size;
    if (!size || (size == 1 && *name == ' ')) return BLANK;
    bool is_letter = size == 1 && (uint8_t)*name < COUNT_OF(map->by_letter);
    if (is_letter && map->by_letter[(uint8_t)*name]) return map->by_letter[(uint8_t)*name];
    for (int each = 1; each < map->symbol_count && size < SYMBOL_SIZE; each++)
        if (memcmp(map->symbols[each].name, name, size) == 0 && !map->symbols[each].name[size]) return each;
    if (size >= SYMBOL_SIZE || map->symbol_count == MOST_SYMBOLS) {
        refuse_file(map->context, "This is no maze of a known kind. A tile map has a few short symbols.");
        return NO_SYMBOL;
    }
    struct symbol *symbol = &map->symbols[map->symbol_count];
    memcpy(symbol->name, name, size);
    utf8_make_safe(symbol->name);
    symbol->glyph = glyph_for(symbol->name);
    if (is_letter) map->by_letter[(uint8_t)*name] = (uint8_t)map->symbol_count;
    return map->symbol_count++;
}
