/* What the steps of the rule for tile maps share. Each settles the roles of some symbols. */
#ifndef READ_TILE_MAP_RULE_H
#define READ_TILE_MAP_RULE_H

#include "read/tile_map/tile_map.h"

/* A symbol that occurs no more often than this is more likely a mark than a wall or a floor. */
enum { FEW = 2 };

/* Those that occur in the map. */
#define FOR_EACH_SYMBOL(each, map)                                                                           \
    for (struct symbol * (each) = (map)->symbols; (each) < (map)->symbols + (map)->symbol_count; (each)++)   \
        if ((each)->count)

static inline uint32_t area_of(const struct tile_map *map) {
    return map->width * map->height;
}

/* As * and + are: the wall of a map that has no other, and else a path drawn on its floor. */
static inline bool is_wall_or_path(const struct symbol *symbol) {
    return symbol->custom[TILE_WALL] && symbol->custom[TILE_FLOOR];
}

static inline void settle(struct tile_map *map, struct symbol *symbol, enum tile_role role) {
    if (!symbol) return;
    symbol->role = (uint8_t)role;
    symbol->is_settled = true;
    if (!map->chief[role]) map->chief[role] = symbol;
}

/* symbols.c */

/* Of the unsettled symbols whose count is within the bounds, the one that custom most often gives the role,
 * and of equals the commonest. NULL if custom gives it to none of them as often as `least`. */
struct symbol *likeliest(struct tile_map *map, enum tile_role role, enum custom least, uint32_t fewest,
                         uint32_t most);
/* The map with every symbol a wall whose entry in `is_wall` is 1. */
maze_t *maze_with_walls(const struct tile_map *map, const uint8_t is_wall[MOST_SYMBOLS]);

/* legend.c */
bool obey_legend(struct tile_map *map);

/* wall.c. An open field gets no wall. Returns another symbol that could be the wall, or NULL. */
const struct symbol *choose_wall(struct tile_map *map);

#endif
