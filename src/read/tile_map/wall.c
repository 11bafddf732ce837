/* Chooses the wall of a tile map. Custom alone is not enough, since 0 and 1, or black and white, are used
 * both ways round. So each candidate gets points, and the one with the most is the wall:
 *
 *     custom      +4 for #, +1 for 1, -1 for 0, -4 for a dot
 *     the floor   +1 if what it leaves joins the marks or is all one piece, -1 if that is in scraps
 *     the rim     up to +5 if it frames the map, the more the larger the map is
 *     the ends    -2 for each given end that it covers, or for being in the way of the likely ones
 *     its count   -4 if it is scarce
 *
 * A tie goes to custom. So the floor alone never turns a maze with no solution inside out. */
#include "grid/regions.h"
#include "grid/search.h"
#include "read/tile_map/rule.h"

enum { MOST_FOR_A_FRAME = 5, FOR_AN_END = -2, FOR_BEING_SCARCE = -4 };
/* A win by no more than this is in doubt. */
enum { NARROW_LEAD = 1 };

enum floor_shape { IN_SCRAPS = -1, IN_PIECES, IN_ONE_PIECE };

/* What the map is like with some symbol for its wall. */
struct trial {
    struct symbol *wall;
    enum floor_shape shape;
    unsigned marks;           /* the symbols that occur once */
    unsigned joined, shut_in; /* those of them in the largest piece, and those with wall on every side */
    int points;
};

static struct symbol *commonest(struct tile_map *map, const struct symbol *except) {
    struct symbol *best = NULL;
    FOR_EACH_SYMBOL (each, map)
        if (each != except && each->role < TILE_START && (!best || each->count > best->count)) best = each;
    return best;
}

static int custom_points(const struct symbol *symbol) {
    bool is_finish = symbol->custom[TILE_FINISH] == USUALLY;
    return symbol->custom[TILE_WALL] - symbol->custom[TILE_FLOOR] - (is_finish ? USUALLY : 0);
}

/* A frame has a few gaps at most, and no marks in its corners. A small map may have one by chance. */
static int frame_points(struct tile_map *map, const struct symbol *wall) {
    if (map->symbols[map->tiles[0]].count == 1 && map->symbols[map->tiles[area_of(map) - 1]].count <= FEW)
        return 0;
    if (wall->on_rim < 4 * MAX(commonest(map, wall)->on_rim, 1)) return 0;
    return MAX(0, MIN((int)MIN(map->width, map->height) - 2, MOST_FOR_A_FRAME));
}

/* A maze's floor is one piece, or a few if it has no solution. */
static struct trial try_wall(const struct tile_map *map, struct symbol *wall) {
    const struct block *before = context_mark(map->context);
    uint8_t is_wall[MOST_SYMBOLS] = {0};
    is_wall[wall - map->symbols] = true;
    maze_t *maze = maze_with_walls(map, is_wall);
    struct regions regions;
    struct region largest = {0};
    if (maze && regions_find(&regions, &maze->grid) && regions.count) largest = regions.list[regions.largest];
    const uint32_t *distances = largest.size ? grid_distances(&maze->grid, largest.first) : NULL;
    struct trial trial = {.wall = wall};
    for (cell_t cell = 0; distances && cell < area_of(map); cell++) {
        if (map->symbols[map->tiles[cell]].count > 1 || is_wall[map->tiles[cell]]) continue;
        trial.marks++;
        trial.joined += distances[cell] != UNREACHABLE;
        trial.shut_in += !maze->grid.ports[cell];
    }
    uint64_t floor = area_of(map) - wall->count, piece = largest.size;
    bool is_whole = trial.joined == trial.marks && (trial.marks > 1 || 5 * piece >= 4 * floor);
    trial.shape = is_whole ? IN_ONE_PIECE : 3 * piece > floor ? IN_PIECES : IN_SCRAPS;
    context_release_since(map->context, before);
    return trial;
}

static bool covers(const struct tile_map *map, const struct symbol *wall, maze_position at) {
    return (uint32_t)at.x < map->width && (uint32_t)at.y < map->height &&
           map->tiles[(size_t)at.y * map->width + (size_t)at.x] == wall - map->symbols;
}

/* Unless they are given, the ends are marks, or two gaps that the floor joins, or else two corners. */
static int ends_blocked(const struct tile_map *map, const struct trial *trial) {
    const struct symbol *wall = trial->wall;
    if (map->has_end[0] || map->has_end[1])
        return (map->has_end[0] && covers(map, wall, map->ends[0])) +
               (map->has_end[1] && covers(map, wall, map->ends[1]));
    if (trial->marks) return trial->shut_in == trial->marks;
    if (wall->on_rim + 2 == map->rim && trial->shape == IN_ONE_PIECE) return 0;
    return map->tiles[0] == wall - map->symbols && map->tiles[0] == map->tiles[area_of(map) - 1];
}

static int points_for(struct tile_map *map, const struct trial *trial, const struct symbol *second) {
    const struct symbol *wall = trial->wall;
    /* The floor of an open field frames its obstacles too. But they are few and do not join the marks, or are
     * in scraps. */
    bool is_field = wall->count > area_of(map) / 5 * 4 && !(trial->marks && trial->shape == IN_ONE_PIECE);
    int frame = MAX(frame_points(map, wall) - (trial->shape == IN_SCRAPS), 0);
    bool is_scarce = wall->count <= FEW || wall->count < second->count / 4;
    return custom_points(wall) + (is_field ? 0 : trial->shape + frame) +
           FOR_AN_END * ends_blocked(map, trial) + FOR_BEING_SCARCE * is_scarce;
}

/* Where the marks are cut off from each other, the maze may truly have no solution, or be inside out. */
static bool is_in_doubt(const struct trial *best, const struct trial *next) {
    if (!next->wall || next->wall->count <= FEW) return false;
    return best->points - next->points <= NARROW_LEAD ||
           custom_points(next->wall) > MAX(custom_points(best->wall), 0) ||
           (best->joined < best->marks && (best->shut_in || next->joined == next->marks));
}

const struct symbol *choose_wall(struct tile_map *map) {
    struct symbol *usual = likeliest(map, TILE_WALL, SOMETIMES, 1, UINT32_MAX);
    struct symbol *first = commonest(map, NULL), *second = commonest(map, first);
    /* Most maps need no more thought, which saves a large one the search for its pieces. */
    bool is_thin = MIN(map->width, map->height) < 3, is_firm = usual && custom_points(usual) > 0;
    if (!second || second->count <= FEW ||
        (is_firm && (is_thin || frame_points(map, usual) == MOST_FOR_A_FRAME)))
        return settle(map, usual, TILE_WALL), NULL;

    struct symbol *candidates[] = {usual, first, second};
    struct trial best = {0}, next = {0};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        struct symbol *each = candidates[i];
        if (!each || each->is_settled || each->glyph == ' ' || (i && each == usual)) continue;
        if (is_firm && usual->count > FEW && is_wall_or_path(each)) continue;
        struct trial trial = try_wall(map, each);
        trial.points = points_for(map, &trial, second);
        /* No wall at all is likelier than one of dots that the other signs do not bear out. */
        if (custom_points(each) <= -USUALLY && trial.points < 0) continue;
        if (!best.wall || trial.points > best.points)
            next = best, best = trial;
        else if (!next.wall || trial.points > next.points)
            next = trial;
    }
    settle(map, best.wall, TILE_WALL);
    return is_in_doubt(&best, &next) ? next.wall : NULL;
}
