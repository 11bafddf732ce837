/* The rule for tile maps. The caller's legend comes first. Then the wall is chosen; the floor is what fills
 * the rest; letters, and symbols that occur once, are marks. Whatever is guessed or passed over gets a
 * warning. */
#include "read/tile_map/rule.h"

#include "read/tiles.h"

/* What this program writes for a key, a door and a treasure. */
#define ITEMS "KD$"

/* What the warnings are made from. */
struct doubts {
    const struct symbol *other_wall;
    bool is_told[TILE_ROLES];               /* by the legend */
    bool is_guessed[TILE_ROLES];            /* an end that has only its count to go by */
    struct name_list strangers[TILE_START]; /* the walls and floors that custom does not explain */
    uint64_t strange_tiles;
    bool has_items;
};

static void take_census(struct tile_map *map) {
    for (uint32_t y = 0; y < map->height; y++) {
        const uint8_t *row = map->tiles + (size_t)y * map->width;
        uint32_t step = y == 0 || y + 1 == map->height ? 1 : MAX(map->width - 1, 1);
        for (uint32_t x = 0; x < map->width; x++) map->symbols[row[x]].count++;
        for (uint32_t x = 0; x < map->width; x += step, map->rim++) map->symbols[row[x]].on_rim++;
    }
}

/* x beside X, or one shade of block beside another. */
static void settle_twins(struct tile_map *map, const struct symbol *wall) {
    FOR_EACH_SYMBOL (each, map)
        if (wall && !each->is_settled && each->custom[TILE_WALL] &&
            ascii_lower((char)each->glyph) == ascii_lower((char)wall->glyph))
            settle(map, each, TILE_WALL);
}

static void choose_floor(struct tile_map *map, enum custom least, uint32_t fewest) {
    if (!map->chief[TILE_FLOOR])
        settle(map, likeliest(map, TILE_FLOOR, least, fewest, UINT32_MAX), TILE_FLOOR);
}

static bool lacks(const struct tile_map *map, enum tile_role end) {
    return !map->chief[end] && !map->has_end[end - TILE_START];
}

/* An item is no end, unless it is a treasure and the start is marked. */
static bool could_be_an_end(const struct tile_map *map, const struct symbol *symbol) {
    return symbol && !symbol->is_settled && symbol->count == 1 &&
           !glyph_is_among(symbol->glyph, map->chief[TILE_START] ? "KD" : ITEMS);
}

/* A maze has one start, but any number of finishes. */
static void find_lettered_ends(struct tile_map *map, const struct doubts *doubts) {
    if (!doubts->is_told[TILE_START])
        settle(map, likeliest(map, TILE_START, OFTEN, 1, UINT32_MAX), TILE_START);
    FOR_EACH_SYMBOL (each, map)
        if (!doubts->is_told[TILE_FINISH] && !each->is_settled && each->custom[TILE_FINISH] >= OFTEN)
            settle(map, each, TILE_FINISH);
}

/* A pair such as 2 and 3, or o and *, bear each other out. One alone is a guess. */
static void find_customary_ends(struct tile_map *map, struct doubts *doubts) {
    bool *is_guessed = doubts->is_guessed;
    for (enum tile_role end = TILE_START; end <= TILE_FINISH; end++) {
        struct symbol *mark = likeliest(map, end, SOMETIMES, 1, 1);
        is_guessed[end] = lacks(map, end) && could_be_an_end(map, mark);
        if (is_guessed[end]) settle(map, mark, end);
    }
    if (is_guessed[TILE_START] && is_guessed[TILE_FINISH])
        is_guessed[TILE_START] = is_guessed[TILE_FINISH] = false;
}

/* Other symbols that occur once are the ends, in reading order, unless there are too many. */
static void guess_ends(struct tile_map *map, struct doubts *doubts) {
    struct symbol *strangers[MOST_SYMBOLS];
    int count = 0, taken = 0;
    FOR_EACH_SYMBOL (each, map)
        if (could_be_an_end(map, each) && !each->custom[TILE_FLOOR]) strangers[count++] = each;
    if (count > lacks(map, TILE_START) + lacks(map, TILE_FINISH)) return;
    for (enum tile_role end = TILE_START; end <= TILE_FINISH && taken < count; end++) {
        if (!lacks(map, end)) continue;
        settle(map, strangers[taken++], end);
        doubts->is_guessed[end] = true;
    }
}

static bool stands_in_rim(const struct symbol *symbol) {
    return !symbol->is_settled && !symbol->custom[TILE_FLOOR] && symbol->on_rim > FEW;
}

/* Where the floor is walled in, other kinds of wall show themselves by standing in the rim. A map with
 * several is taken to have more within. */
static void settle_the_rest(struct tile_map *map, struct doubts *doubts, bool is_walled) {
    bool may_be_walls = is_walled && !doubts->is_told[TILE_WALL];
    bool has_both_ends = map->chief[TILE_START] && map->chief[TILE_FINISH];
    unsigned kinds = 0;
    FOR_EACH_SYMBOL (each, map) kinds += stands_in_rim(each);
    FOR_EACH_SYMBOL (each, map) {
        if (each->is_settled) continue;
        bool is_wall = may_be_walls && !each->custom[TILE_FLOOR] && (stands_in_rim(each) || kinds > 1);
        each->role = is_wall ? TILE_WALL : TILE_FLOOR;
        /* Where an end is missing, a scarce dot or star might have been meant for it. */
        bool is_plain =
            each->custom[TILE_FLOOR] && (each->count > FEW || has_both_ends || each->glyph == ' ');
        if (is_plain) continue;
        name_list_add(&doubts->strangers[each->role], each->name);
        doubts->has_items |= glyph_is_among(each->glyph, ITEMS);
        if (!each->custom[TILE_FLOOR] && !each->custom[TILE_WALL]) doubts->strange_tiles += each->count;
    }
}

/* A table of numbers or a few lines of punctuation must not pass for a map. */
static bool is_plausible(const struct tile_map *map, const struct doubts *doubts, bool is_walled) {
    const struct symbol *wall = map->chief[TILE_WALL], *floor = map->chief[TILE_FLOOR];
    uint64_t area = area_of(map);
    if (map->is_named || map->legend) return true;
    if (wall && wall->custom[TILE_WALL] == USUALLY && 8 * (uint64_t)wall->count >= area) return true;
    if (is_walled && MIN(map->width, map->height) >= 5 && 6 * (uint64_t)floor->count >= area) return true;
    if (3 * doubts->strange_tiles > area) return false;
    if (!wall) return !floor || floor->custom[TILE_FLOOR];
    return wall->custom[TILE_WALL] || MIN(map->width, map->height) >= 3;
}

static bool place_marks(struct tile_map *map, maze_t *maze) {
    struct marked marked = NOTHING_MARKED;
    FOR_EACH_SYMBOL (each, map) {
        if (each->role < TILE_START) continue;
        const uint8_t *end = map->tiles + area_of(map);
        for (const uint8_t *at = map->tiles;
             (at = memchr(at, (int)(each - map->symbols), (size_t)(end - at))); at++) {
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
    const struct symbol *floor = map->chief[TILE_FLOOR];
    cell_t last = area_of(map) - 1;
    if (marked.start == NO_CELL && !marked.goal_count && floor && floor->custom[TILE_WALL] &&
        !is_wall_or_path(floor) && !grid_is_hole(&maze->grid, 0) && !grid_is_hole(&maze->grid, last))
        maze->start = 0, maze->finish = last;
    return true;
}

static bool warn_of_doubts(struct tile_map *map, const struct doubts *doubts, maze_t *maze) {
    const struct symbol *other = doubts->other_wall;
    if (other && other->role != TILE_WALL)
        maze_warn(maze, "%s was read as the wall, but it could be %s. To swap them, give legend=wall:%s.",
                  map->chief[TILE_WALL]->name, other->name, other->name);
    struct name_list finishes = {0};
    size_t kinds = 0;
    FOR_EACH_SYMBOL (each, map)
        if (each->role == TILE_FINISH) name_list_add(&finishes, each->name), kinds++;
    if (kinds > 1 && !map->has_end[1] && !doubts->is_told[TILE_FINISH])
        maze_warn(maze,
                  "Each of %.80s could mark the finish, and the nearest was taken. Choose one with legend.",
                  finishes.text);
    for (size_t end = TILE_START; end <= TILE_FINISH; end++)
        if (doubts->is_guessed[end])
            maze_warn(maze, "%s occurs once, and was taken for the %s. If it is not, give legend.",
                      map->chief[end]->name, tile_role_names[end]);
    for (size_t role = TILE_WALL; role <= TILE_FLOOR; role++)
        if (*doubts->strangers[role].text)
            maze_warn(maze, "These were read as plain %s: %.80s. Say what they are with legend.%s",
                      tile_role_names[role], doubts->strangers[role].text,
                      doubts->has_items ? " To keep items, send the maze as JSON." : "");
    return !context_failed(map->context);
}

/* Gives every symbol its role. */
static bool apply_rule(struct tile_map *map, struct doubts *doubts) {
    take_census(map);
    if (!obey_legend(map)) return false;
    for (size_t role = 0; role < TILE_ROLES; role++) doubts->is_told[role] = map->chief[role];
    if (!map->chief[TILE_WALL]) {
        doubts->other_wall = choose_wall(map);
        settle_twins(map, map->chief[TILE_WALL]);
    }
    /* What fills much of the map is floor, even if it is a letter for an end, as E for empty is. */
    choose_floor(map, NEVER, MAX(area_of(map) / 8, 2 * FEW + 1));
    find_lettered_ends(map, doubts);
    find_customary_ends(map, doubts);
    guess_ends(map, doubts);
    choose_floor(map, NEVER, 2);
    choose_floor(map, SOMETIMES, 1);
    const struct symbol *floor = map->chief[TILE_FLOOR];
    bool is_walled = map->chief[TILE_WALL] && floor && 8 * (uint64_t)floor->on_rim < map->rim;
    settle_the_rest(map, doubts, is_walled);
    if (is_plausible(map, doubts, is_walled)) return !context_failed(map->context);
    map->culprit = 0;
    return refuse_file(
        map->context,
        "This is no maze of a known kind. If it is a tile map, name its wall with legend=wall:X.");
}

maze_t *tile_map_finish(struct tile_map *map) {
    struct doubts doubts = {0};
    if (!flat_size_check(map->context, map->width, map->height) || !apply_rule(map, &doubts)) return NULL;
    uint8_t is_wall[MOST_SYMBOLS] = {0};
    FOR_EACH_SYMBOL (each, map) is_wall[each - map->symbols] = each->role == TILE_WALL;
    maze_t *maze = maze_with_walls(map, is_wall);
    if (!maze || !place_marks(map, maze) || !warn_of_doubts(map, &doubts, maze)) return NULL;
    maze->reading.as = "tiles";
    for (size_t role = 0; role < TILE_ROLES; role++)
        if (map->chief[role]) memcpy(maze->reading.legend.symbols[role], map->chief[role]->name, SYMBOL_SIZE);
    context_release(map->context, map->tiles);
    return maze;
}
