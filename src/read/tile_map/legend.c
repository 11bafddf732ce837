/* The rule for tile maps. The caller's legend comes first. The wall is what custom, the rim and the shape of
 * the floor point to; the floor is the commonest of the rest; symbols that occur once are marks. Whatever is
 * guessed or passed over gets a warning. */
#include "base/utf8.h"
#include "grid/regions.h"
#include "grid/search.h"
#include "read/tile_map/tile_map.h"
#include "read/tiles.h"

/* Custom, as glyphs. \x90 is GLYPH_BLOCK, \x91 GLYPH_SHADE and \x92 GLYPH_DOT. */
#define SURE_WALLS "#%XxW\x90"
#define WALLS SURE_WALLS "1"
#define WALLS_OR_PATHS "*+"
#define FLOORS " .0_-\x91\x92"
#define TRAILS WALLS_OR_PATHS "o"
#define ITEMS "KD$"
static const char *const end_letters[] = {"SAs@", "EGBFegf"};
/* These count only where they occur once. */
static const char *const *const likely_ends[] = {
    WORDS("P", "o", "2", "🟢", "🟩", "🐭", "🐁"),
    WORDS(".", "*", "3", "9", "X", "T", "$", "🔴", "🟥", "🧀", "🏁", "🚩")};

#define FOR_EACH_SYMBOL(each, map)                                                                           \
    for (struct symbol * (each) = (map)->symbols; (each) < (map)->symbols + (map)->symbol_count; (each)++)   \
        if ((each)->count)

struct rule {
    struct tile_map *map;
    uint32_t area, rim;
    struct symbol *chief[TILE_ROLES]; /* NULL where no symbol has the role */
    struct symbol *rival;             /* another that could be the wall */
    bool is_told[TILE_ROLES];         /* by the legend */
    bool ends_are_guessed;
};

static bool is(const struct symbol *symbol, const char *glyphs) {
    return symbol && glyph_is_among(symbol->glyph, glyphs);
}

static void settle(struct rule *rule, struct symbol *symbol, enum tile_role role) {
    if (!symbol) return;
    symbol->role = (uint8_t)role;
    symbol->is_settled = true;
    if (!rule->chief[role]) rule->chief[role] = symbol;
}

/* Takes "role:symbol," off the legend. The symbol may be a comma, and is a blank if it is left out. */
static int next_pair(const char **legend, struct text *name) {
    char role[SYMBOL_SIZE] = "";
    const char *at = *legend + strspn(*legend, " "), *colon = strchr(at, ':');
    if (!colon || colon - at >= SYMBOL_SIZE) return -1;
    memcpy(role, at, (size_t)(colon - at));
    at = colon + 1;
    size_t size = *at == ',' && (!at[1] || at[1] == ',') ? 1 : strcspn(at, ",");
    *name = text_trim((struct text){at, size, 0});
    *legend = at + size + (at[size] == ',');
    return name->size < SYMBOL_SIZE && utf8_is_valid(at, size) ? keyword_index(role, tile_role_names) : -1;
}

bool legend_check(maze_context *context, const char *legend) {
    for (struct text name; legend && *legend;)
        if (next_pair(&legend, &name) < 0)
            return context_refuse(context, "legend",
                                  "legend gives symbols for wall, floor, start and finish, as in "
                                  "wall:0,floor:1,start:o,finish:*. In a URL, # is %%23 and + is %%2B.");
    return true;
}

static bool obey_legend(struct rule *rule) {
    struct text name = {"", 0, 0};
    for (const char *legend = rule->map->legend; legend && *legend;) {
        int role = next_pair(&legend, &name);
        /* An emoji may come with a variation selector, which rows are read without. */
        const char *selector = memmem(name.bytes, name.size, "\uFE0F", strlen("\uFE0F"));
        int index =
            tile_map_symbol(rule->map, name.bytes, selector ? (size_t)(selector - name.bytes) : name.size);
        if (index == NO_SYMBOL) return false;
        struct symbol *symbol = &rule->map->symbols[index];
        FOR_EACH_SYMBOL(each, rule->map)
        if (!symbol->count && name.size > 1 && keyword_equals(symbol->name, each->name)) symbol = each;
        if (!symbol->count || (symbol->is_settled && symbol->role != role))
            return context_fail(rule->map->context, MAZE_BAD_INPUT, "legend",
                                "The legend has %s:%s, but %s.%s", tile_role_names[role], symbol->name,
                                symbol->count ? "gives that symbol another role too"
                                              : "the map has no such tile",
                                index == BLANK ? " In a URL, # is %23 and + is %2B." : "");
        settle(rule, symbol, (enum tile_role)role);
        rule->is_told[role] = true;
    }
    return true;
}

static void take_census(struct rule *rule) {
    struct tile_map *map = rule->map;
    for (uint32_t y = 0; y < map->height; y++) {
        const uint8_t *row = map->tiles + (size_t)y * map->width;
        uint32_t step = y == 0 || y + 1 == map->height ? 1 : MAX(map->width - 1, 1);
        for (uint32_t x = 0; x < map->width; x++) map->symbols[row[x]].count++;
        for (uint32_t x = 0; x < map->width; x += step, rule->rim++) map->symbols[row[x]].on_rim++;
    }
}

/* Of the symbols with no role yet, but for `except`. `glyphs` may be NULL for any. */
static struct symbol *commonest(const struct rule *rule, const char *glyphs, const struct symbol *except) {
    struct symbol *best = NULL;
    FOR_EACH_SYMBOL(each, rule->map)
    if (!each->is_settled && each != except && (!glyphs || is(each, glyphs)) &&
        (!best || each->count > best->count))
        best = each;
    return best;
}

static bool encloses(const struct rule *rule, const struct symbol *symbol) {
    return 3 * (uint64_t)symbol->on_rim >= 2 * (uint64_t)rule->rim;
}

/* How many of the ends that are known by position lie on the symbol. */
static int ends_on(const struct tile_map *map, const struct symbol *symbol) {
    int count = 0;
    for (size_t end = 0; end < COUNT_OF(map->ends); end++) {
        size_t x = (size_t)map->ends[end].x, y = (size_t)map->ends[end].y;
        count += map->has_end[end] && x < map->width && y < map->height &&
                 symbol == &map->symbols[map->tiles[y * map->width + x]];
    }
    return count;
}

/* How far the floor reaches with some symbol for the wall. A maze's is nearly all one piece, which holds the
 * marks and crosses the map both ways. The obstacles in an open field, taken for floor, reach nowhere. */
enum reach { NOWHERE, SOMEWHERE, EVERYWHERE };

static enum reach reach_of_floor(const struct rule *rule, const struct symbol *wall) {
    const struct tile_map *map = rule->map;
    const struct block *mark = context_mark(map->context);
    uint8_t *walls = context_alloc(map->context, rule->area, 1);
    for (cell_t cell = 0; walls && cell < rule->area; cell++)
        walls[cell] = &map->symbols[map->tiles[cell]] == wall;
    maze_t *trial = walls ? tile_maze_new(map->context, map->width, map->height, walls) : NULL;
    struct regions regions;
    const uint32_t *distances = trial && regions_find(&regions, &trial->grid) && regions.count
                                    ? grid_distances(&trial->grid, regions.list[regions.largest].first)
                                    : NULL;
    uint32_t size = 0, left = map->width, right = 0, top = map->height, bottom = 0;
    bool strands_a_mark = false;
    for (cell_t cell = 0; distances && cell < rule->area; cell++) {
        if (distances[cell] == UNREACHABLE) {
            strands_a_mark |= map->symbols[map->tiles[cell]].count == 1;
            continue;
        }
        size++;
        left = MIN(left, cell % map->width), right = MAX(right, cell % map->width);
        top = MIN(top, cell / map->width), bottom = cell / map->width;
    }
    context_release_since(map->context, mark);
    uint64_t floor = rule->area - wall->count;
    bool across = left <= 1 && right + 2 >= map->width, down = top <= 1 && bottom + 2 >= map->height;
    if (strands_a_mark || 2 * (uint64_t)size <= floor || !(across || down)) return NOWHERE;
    return across && down && 5 * (uint64_t)size >= 4 * floor ? EVERYWHERE : SOMEWHERE;
}

/* Custom says `usual`, but the rim does not bear it out. 0 and 1, or black and white, are used both ways
 * round. */
static struct symbol *weigh_custom(struct rule *rule, struct symbol *usual, struct symbol *other) {
    const struct tile_map *map = rule->map;
    uint32_t narrowest = MIN(map->width, map->height);
    if (is(other, " ") || ends_on(map, other) || narrowest < 3) return usual;
    bool has_frame = encloses(rule, other) && narrowest >= 5;
    bool is_sure = is(usual, SURE_WALLS),
         may_swap = is_sure ? !is(other, FLOORS) || strcmp(other->name, "⬜") == 0 : !is(other, "._");
    if (!may_swap && !has_frame) return usual;
    enum reach swapped = reach_of_floor(rule, other);
    bool has_corners =
        !is_sure && &map->symbols[map->tiles[0]] == usual && map->tiles[0] == map->tiles[rule->area - 1];
    bool is_better = swapped && !is_sure && swapped > reach_of_floor(rule, usual);
    if (may_swap &&
        (ends_on(map, usual) == 2 || (swapped == EVERYWHERE && (has_frame || (has_corners && is_better))))) {
        rule->rival = usual;
        return other;
    }
    bool is_full_frame =
        has_frame && other->on_rim + 4 >= rule->rim && 4 * (uint64_t)usual->count > rule->area;
    if (may_swap ? is_full_frame || is_better || (has_frame && swapped) ||
                       (has_corners && 2 * usual->on_rim <= rule->rim)
                 : swapped == EVERYWHERE)
        rule->rival = other;
    return usual;
}

/* NULL for an open field. */
static struct symbol *find_wall(struct rule *rule) {
    struct symbol *usual = commonest(rule, WALLS, NULL), *first = commonest(rule, NULL, NULL);
    if (!usual) usual = commonest(rule, WALLS_OR_PATHS, NULL);
    if (!first || (usual && encloses(rule, usual))) return usual;
    struct symbol *second = commonest(rule, NULL, first);
    bool has_two_kinds = second && second->count > 2 && !is(second, end_letters[1]);
    if (usual && (usual == first || usual == second || !has_two_kinds))
        return second ? weigh_custom(rule, usual, usual == first ? second : first) : usual;
    if (rule->chief[TILE_FLOOR]) return first;
    if (!second || first->count <= 2 || (!has_two_kinds && is(first, FLOORS))) return usual;
    /* Of the two commonest, the one that is less like floor; else the one that has more of the rim. */
    int lean = is(second, " ") - is(first, " ") + is(second, FLOORS) - is(first, FLOORS);
    bool is_first = lean ? lean > 0 : first->on_rim > second->on_rim;
    struct symbol *wall = is_first ? first : second, *floor = is_first ? second : first;
    if (encloses(rule, wall) && (!is(wall, FLOORS) || (is(wall, "0") && !usual))) {
        if (!is(floor, FLOORS) && reach_of_floor(rule, wall) != EVERYWHERE) rule->rival = floor;
        return wall;
    }
    if (is(wall, FLOORS TRAILS) || is(usual, SURE_WALLS)) return usual;
    if (!is(floor, " ")) rule->rival = floor;
    return wall;
}

static bool floor_is_walled_in(const struct rule *rule) {
    return rule->chief[TILE_WALL] && rule->chief[TILE_FLOOR] &&
           8 * (uint64_t)rule->chief[TILE_FLOOR]->on_rim < rule->rim;
}

/* With nothing to go by, a table of numbers or a few lines of punctuation would pass for a map. */
static bool is_plausible(const struct rule *rule, const struct symbol *wall) {
    enum { MOST_LIKELY_SYMBOLS = 10 };
    uint64_t customary = 0, floor = rule->chief[TILE_FLOOR] ? rule->chief[TILE_FLOOR]->count : 0;
    FOR_EACH_SYMBOL(each, rule->map)
    if (is(each, WALLS FLOORS TRAILS) || is(each, end_letters[0]) || is(each, end_letters[1]))
        customary += each->count;
    if (rule->map->is_named || rule->map->legend || customary == rule->area) return true;
    if (rule->map->symbol_count > MOST_LIKELY_SYMBOLS && !is(wall, SURE_WALLS) && !floor_is_walled_in(rule))
        return false;
    if (!wall) return 4 * customary >= 3 * (uint64_t)rule->area;
    if (floor_is_walled_in(rule) && 6 * floor >= rule->area) return true;
    if (is(wall, SURE_WALLS) && 8 * (uint64_t)wall->count >= rule->area) return true;
    return (is(wall, WALLS WALLS_OR_PATHS) || MIN(rule->map->width, rule->map->height) >= 3) &&
           (encloses(rule, wall) || 3 * (wall->count + floor) >= 2 * (uint64_t)rule->area);
}

static void find_ends(struct rule *rule) {
    for (size_t end = 0; end < 2; end++) {
        enum tile_role role = end ? TILE_FINISH : TILE_START;
        if (rule->chief[role]) continue;
        /* A maze has one start, but any number of finishes. */
        for (const char *letter = end_letters[end]; *letter && (end || !rule->chief[role]); letter++)
            FOR_EACH_SYMBOL(each, rule->map)
        if (!each->is_settled && each->glyph == (uint8_t)*letter) settle(rule, each, role);
    }
    for (int is_guess = false; is_guess <= true; is_guess++) {
        for (size_t end = 0; end < 2; end++) {
            struct symbol *found = NULL, **chief = &rule->chief[TILE_START];
            size_t count = 0, wanted = (size_t)!chief[0] + !chief[1];
            FOR_EACH_SYMBOL(each, rule->map) {
                if (each->is_settled || each->count > 1 || is(each, chief[0] ? " 0KD" : " 0" ITEMS)) continue;
                if (!is_guess && keyword_index(each->name, likely_ends[end]) < 0) continue;
                if (!count++) found = each;
            }
            if (chief[end] || rule->map->has_end[end] || !found || count > (is_guess ? wanted : 1)) continue;
            settle(rule, found, end ? TILE_FINISH : TILE_START);
            rule->ends_are_guessed |= is_guess;
        }
    }
    rule->ends_are_guessed |= !rule->chief[TILE_START] || !rule->chief[TILE_FINISH];
}

/* Kinds of wall show themselves by standing in the rim. Where there are several, the strangers within are
 * taken for more. Returns the names of all that custom does not explain. */
static void settle_the_rest(struct rule *rule, struct name_list strangers[2]) {
    const struct symbol *wall = rule->chief[TILE_WALL];
    bool is_walled = floor_is_walled_in(rule);
    bool lacks_ends = !rule->chief[TILE_START] || !rule->chief[TILE_FINISH];
    unsigned kinds = 0;
    FOR_EACH_SYMBOL(each, rule->map)
    kinds += !each->is_settled && each->on_rim > 2 && !is(each, FLOORS TRAILS);
    FOR_EACH_SYMBOL(each, rule->map) {
        if (each->is_settled) continue;
        bool is_twin = !rule->is_told[TILE_WALL] &&
                       ((is(wall, "Xx") && is(each, "Xx")) || (is(wall, "\x90") && is(each, "\x90")));
        bool is_usual_floor = is(each, FLOORS TRAILS);
        bool is_wall = is_twin || (is_walled && !is_usual_floor && !rule->is_told[TILE_WALL] &&
                                   (each->on_rim > 2 || kinds > 1));
        each->role = is_wall ? TILE_WALL : TILE_FLOOR;
        if (is_twin || is(each, " ") || (is_usual_floor && (each->count > 2 || !lacks_ends))) continue;
        name_list_add(&strangers[each->role], each->name);
    }
}

static bool place_marks(const struct rule *rule, maze_t *maze) {
    struct tile_map *map = rule->map;
    struct marked marked = NOTHING_MARKED;
    FOR_EACH_SYMBOL(each, map) {
        const uint8_t *at = map->tiles, *end = at + rule->area;
        for (; each->role >= TILE_START && (at = memchr(at, (int)(each - map->symbols), (size_t)(end - at)));
             at++) {
            cell_t cell = (cell_t)(at - map->tiles);
            if (each->role == TILE_FINISH) {
                if (!marked_add_goal(&marked, map->context, cell)) return false;
            } else if (marked.start == NO_CELL || map->has_end[0]) {
                marked.start = cell;
            } else {
                map->culprit = cell;
                return refuse_file(
                    map->context,
                    "'%s' at %u,%u marks a second start. A maze has one: give start, or say what "
                    "the symbol is with legend.",
                    each->name, cell % map->width, cell / map->width);
            }
        }
    }
    marked_give(&marked, maze);
    /* Where 1 is the way through, custom has it run from corner to corner. */
    if (marked.start == NO_CELL && !marked.goal_count && is(rule->chief[TILE_FLOOR], "1") &&
        !grid_is_hole(&maze->grid, 0) && !grid_is_hole(&maze->grid, rule->area - 1))
        maze->start = 0, maze->finish = rule->area - 1;
    return true;
}

static bool tell(const struct rule *rule, maze_t *maze, const struct name_list strangers[2]) {
    struct legend *legend = &maze->reading.legend;
    for (size_t role = 0; role < TILE_ROLES; role++)
        if (rule->chief[role]) memcpy(legend->symbols[role], rule->chief[role]->name, SYMBOL_SIZE);
    struct name_list finishes = {0};
    size_t kinds = 0;
    FOR_EACH_SYMBOL(each, rule->map)
    if (each->role == TILE_FINISH) name_list_add(&finishes, each->name), kinds++;
    if (rule->rival)
        maze_warn(maze, "%s was read as the wall, but it could be %s. To swap them, give legend=wall:%s.",
                  legend->symbols[TILE_WALL], rule->rival->name, rule->rival->name);
    if (kinds > 1 && !rule->map->has_end[1] && !rule->map->legend)
        maze_warn(maze,
                  "Each of %.80s could mark the finish, and the nearest was taken. Choose one with legend.",
                  finishes.text);
    for (size_t role = TILE_START; role < TILE_ROLES && rule->ends_are_guessed; role++)
        if (rule->chief[role] && !rule->is_told[role] &&
            !is(rule->chief[role], end_letters[role - TILE_START]))
            maze_warn(maze, "%s occurs once, and was taken for the %s. If it is not, give legend.",
                      legend->symbols[role], tile_role_names[role]);
    for (size_t role = TILE_WALL; role <= TILE_FLOOR; role++)
        if (*strangers[role].text)
            maze_warn(maze, "These were read as plain %s: %.80s. Say what they are with legend.%s",
                      tile_role_names[role], strangers[role].text,
                      commonest(rule, ITEMS, NULL) ? " To keep items, send the maze as JSON." : "");
    return !context_failed(rule->map->context);
}

maze_t *tile_map_finish(struct tile_map *map) {
    maze_context *context = map->context;
    if (!flat_size_check(context, map->width, map->height)) return NULL;
    struct rule rule = {map, .area = map->width * map->height};
    take_census(&rule);
    if (!obey_legend(&rule)) return NULL;
    if (!rule.chief[TILE_WALL]) settle(&rule, find_wall(&rule), TILE_WALL);
    /* A letter for an end is the floor only if it is common, as E for empty is. */
    struct symbol *floor = commonest(&rule, NULL, NULL), *usual_floor = commonest(&rule, FLOORS, NULL);
    bool is_mark = floor && (floor->count <= 2 || ((is(floor, end_letters[0]) || is(floor, end_letters[1])) &&
                                                   (usual_floor || floor->count <= 4)));
    if (!rule.chief[TILE_FLOOR])
        settle(&rule, is_mark || (usual_floor && usual_floor->count > 2) ? usual_floor : floor, TILE_FLOOR);
    if (!is_plausible(&rule, rule.chief[TILE_WALL])) {
        map->culprit = 0;
        refuse_file(
            context,
            "This is no maze of a known kind. If it is a tile map, name its wall with legend=wall:X.");
    }
    struct name_list strangers[2] = {0};
    find_ends(&rule);
    settle_the_rest(&rule, strangers);

    uint8_t *walls = context_failed(context) ? NULL : context_alloc(context, rule.area, 1),
            is_wall[MOST_SYMBOLS];
    for (int each = 0; each < map->symbol_count; each++) is_wall[each] = map->symbols[each].role == TILE_WALL;
    for (cell_t cell = 0; walls && cell < rule.area; cell++) walls[cell] = is_wall[map->tiles[cell]];
    maze_t *maze = walls ? tile_maze_new(context, map->width, map->height, walls) : NULL;
    if (!maze || !place_marks(&rule, maze) || !tell(&rule, maze, strangers)) return NULL;
    maze->reading.as = "tiles";
    context_release(context, walls);
    context_release(context, map->tiles);
    return maze;
}
