/* The symbols of a tile map, each under one name however it was spelt, and what people use them for. */
#include "base/utf8.h"
#include "read/tile_map/rule.h"
#include "read/tiles.h"

/* A symbol may be in several rows: * is a wall in some maps, a path in others, and at times the finish. */
static const struct {
    enum tile_role role;
    enum custom how_often;
    const char *const *names;
} customs[] = {
    {TILE_WALL, USUALLY, WORDS("#", "%", "X", "x", "W", "█", "▓", "▒", "■", "🧱", "wall")},
    {TILE_WALL, SOMETIMES, WORDS("1", "true", "⬛", "*", "+")},
    {TILE_FLOOR, USUALLY, WORDS(".", " ", "_", "-", "·", "░", "floor", "path", "empty", "open")},
    {TILE_FLOOR, SOMETIMES, WORDS("0", "false", "⬜", "□", "*", "+", "o", "•", "●", "←", "↑", "→", "↓")},
    {TILE_START, USUALLY, WORDS("S", "start")},
    {TILE_START, OFTEN, WORDS("A", "s", "@")},
    {TILE_START, SOMETIMES, WORDS("P", "o", "2", "🟢", "🟩", "🐭", "🐁")},
    {TILE_FINISH, USUALLY, WORDS("E", "G", "B", "F", "e", "g", "f", "end", "exit", "goal", "finish")},
    {TILE_FINISH, SOMETIMES, WORDS(".", "*", "3", "9", "X", "x", "T", "$", "🔴", "🟥", "🧀", "🏁", "🚩")},
};

static struct symbol symbol_named(const char *name, size_t size) {
    struct symbol symbol = {.glyph = GLYPH_OTHER};
    memcpy(symbol.name, name, size);
    utf8_make_safe(symbol.name);
    uint32_t code_point;
    bool is_word = utf8_decode(name, size, &code_point) != size;
    if (!is_word) symbol.glyph = glyph_of(code_point);
    for (size_t i = 0; i < COUNT_OF(customs); i++) {
        for (const char *const *each = customs[i].names; *each; each++) {
            if (is_word ? !keyword_equals(symbol.name, *each) : strcmp(symbol.name, *each) != 0) continue;
            symbol.custom[customs[i].role] = (uint8_t)customs[i].how_often;
            if (is_word) symbol.glyph = (uint8_t)*customs[i].names[0];
        }
    }
    return symbol;
}

void tile_map_init(struct tile_map *map, const maze_options *options) {
    *map = (struct tile_map){.context = options->context,
                             .symbols = {[BLANK] = symbol_named(" ", 1)},
                             .symbol_count = 1,
                             .legend = options->legend,
                             .is_named = options->in,
                             .has_end = {options->given.start, options->given.finish},
                             .ends = {options->start, options->finish},
                             .culprit = NO_CELL};
}

int tile_map_symbol(struct tile_map *map, const char *name, size_t size) {
    if (size > 1) size = without_zero_decimals((struct text){name, size, 0}).size;
    /* A long dash or a full-width letter is the plain one. */
    uint32_t code_point;
    char plain;
    if (size > 1 && utf8_decode(name, size, &code_point) == size && glyph_of(code_point) >= ' ' &&
        glyph_of(code_point) <= '~')
        plain = (char)glyph_of(code_point), name = &plain, size = 1;
    if (!size || (size == 1 && *name == ' ')) return BLANK;
    bool is_letter = size == 1 && (uint8_t)*name < COUNT_OF(map->by_letter);
    if (is_letter && map->by_letter[(uint8_t)*name]) return map->by_letter[(uint8_t)*name];
    for (int each = 1; each < map->symbol_count && size < SYMBOL_SIZE; each++)
        if (memcmp(map->symbols[each].name, name, size) == 0 && !map->symbols[each].name[size]) return each;
    if (size >= SYMBOL_SIZE || map->symbol_count == MOST_SYMBOLS) {
        refuse_file(map->context, "This is no maze of a known kind. A tile map has a few short symbols.");
        return NO_SYMBOL;
    }
    map->symbols[map->symbol_count] = symbol_named(name, size);
    if (is_letter) map->by_letter[(uint8_t)*name] = (uint8_t)map->symbol_count;
    return map->symbol_count++;
}

struct symbol *likeliest(struct tile_map *map, enum tile_role role, enum custom least, uint32_t fewest,
                         uint32_t most) {
    struct symbol *best = NULL;
    FOR_EACH_SYMBOL (each, map) {
        if (each->is_settled || each->custom[role] < least || each->count < fewest || each->count > most)
            continue;
        int lead = best ? each->custom[role] - best->custom[role] : 1;
        if (!lead) lead = is_wall_or_path(best) - is_wall_or_path(each);
        if (lead > 0 || (lead == 0 && each->count > best->count)) best = each;
    }
    return best;
}

maze_t *maze_with_walls(const struct tile_map *map, const uint8_t is_wall[MOST_SYMBOLS]) {
    uint32_t area = area_of(map);
    uint8_t *walls = context_alloc(map->context, area, 1);
    if (!walls) return NULL;
    for (cell_t cell = 0; cell < area; cell++) walls[cell] = is_wall[map->tiles[cell]];
    maze_t *maze = tile_maze_new(map->context, map->width, map->height, walls);
    context_release(map->context, walls);
    return maze;
}
