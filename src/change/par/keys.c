/* A key costs a player twice its depth, there and back. */
#include "change/change.h"
#include "change/par/rerouting.h"
#include "grid/areas.h"

#include <stdlib.h>

/* The stretch of the level before one door. */
struct zone {
    struct item *key;
    int64_t depth; /* that its key should have */
    cell_t best;
    int64_t flaw; /* of the best cell so far */
};

/* A branch that leaves from a door lies beyond it. */
static uint32_t zone_of(const struct rerouting *rerouting, cell_t cell) {
    return rerouting->doors_before[rerouting->anchor[cell] + 1];
}

/* The keys share the change, and one by chance takes the remainder. */
static void aim_keys(struct rerouting *rerouting, struct zone *zones, uint32_t count, struct wish wish) {
    maze_t *maze = rerouting->maze;
    int64_t change = (wish.least + 1) / 2;
    for (size_t i = 0; i < maze->item_count; i++) {
        struct item *key = &maze->items[i];
        if (key->type != MAZE_ITEM_KEY) continue;
        int64_t depth = rerouting->depth[key->cell] + wish.sign * (change / count);
        zones[zone_of(rerouting, key->cell)] = (struct zone){key, depth, key->cell, INT64_MAX};
    }
    zones[random_below(&rerouting->random, count)].depth += wish.sign * (change % count);
}

/* A key goes only to a dead end or into a room, and off the route, where it has to be looked for. */
static bool hides_key(const struct rerouting *rerouting, cell_t cell) {
    const maze_t *maze = rerouting->maze;
    return rerouting->depth[cell] > 0 && !(maze->grid.open[cell] & CELL_CROSSING) &&
           (grid_is_dead_end(&maze->grid, cell) || area_at(maze, cell));
}

bool reroute_by_keys(struct rerouting *rerouting, struct wish wish) {
    const maze_t *maze = rerouting->maze;
    maze_context *context = maze_context_of(maze);
    uint32_t count = rerouting->doors_before[rerouting->route.count];
    struct zone *zones = context_zalloc(context, count, sizeof *zones);
    uint8_t *occupied = zones ? occupied_cells(maze) : NULL;
    if (!occupied) return false;
    aim_keys(rerouting, zones, count, wish);
    for (cell_t cell = 0; cell < maze->grid.count; cell++) {
        if (rerouting->anchor[cell] == UNREACHABLE || zone_of(rerouting, cell) == count) continue;
        struct zone *zone = &zones[zone_of(rerouting, cell)];
        bool is_own = zone->key && zone->key->cell == cell;
        int64_t flaw = 2 * llabs(rerouting->depth[cell] - zone->depth) + !is_own;
        if (flaw >= zone->flaw || !(is_own || (!occupied[cell] && hides_key(rerouting, cell)))) continue;
        zone->best = cell;
        zone->flaw = flaw;
    }
    for (uint32_t i = 0; i < count; i++)
        if (zones[i].key) zones[i].key->cell = zones[i].best;
    context_release(context, occupied);
    context_release(context, zones);
    return true;
}
