/* While only one new key is in reach there is nothing to decide, and the way goes straight to it. That solves
 * a generated level, whose doors are nested, in time near linear in its cells. At the first choice,
 * key_order.c takes over. */
#include "solve/level.h"

#include "solve/key_order.h"

#include <stdio.h>
#include <string.h>

struct level {
    struct locks *locks;
    struct key_graph graph;
    struct key_flood flood;
    uint32_t at; /* NO_NODE once it is known that there is no way */
    struct path path;
    size_t capacity;
};

static bool level_init(struct level *level, const maze_t *maze, struct locks *locks) {
    *level = (struct level){.locks = locks, .at = START_NODE};
    memset(locks->held, 0, locks->ring_words * sizeof *locks->held);
    locks_visit(locks, maze->start);
    return key_graph_init(&level->graph, maze, locks) && key_flood_init(&level->flood, &level->graph);
}

static void level_release(struct level *level) {
    key_flood_release(&level->flood);
    key_graph_release(&level->graph);
}

static bool go_to(struct level *level, uint32_t node) {
    struct key_graph *graph = &level->graph;
    if (!key_graph_spread(graph, level->at, level->locks->held, node)) return false;
    level->at = graph->nodes[node].moves == UNREACHABLE ? NO_NODE : node;
    if (level->at == NO_NODE) return true;
    locks_visit(level->locks, graph->nodes[node].cell);
    return key_graph_trace(graph, node, &level->path, &level->capacity);
}

static bool fetch_forced_keys(struct level *level) {
    struct key_flood *flood = &level->flood;
    if (!key_flood_begin(flood, level->at, level->locks->held)) return false;
    for (uint32_t taken = 0;
         level->at != NO_NODE && flood->key_count == taken + 1 && !key_flood_has_finished(flood); taken++) {
        uint32_t key = flood->keys[taken];
        if (!go_to(level, key) || !key_flood_unlock(flood, level->graph.nodes[key].key)) return false;
    }
    return true;
}

static bool go_to_finish(struct level *level) {
    struct key_order order;
    if (!key_order_find(&level->graph, &level->flood, level->at, level->locks->held, &order)) return false;
    if (order.count == 0) level->at = NO_NODE;
    for (size_t i = 1; i < order.count; i++)
        if (!go_to(level, order.nodes[i])) return false;
    context_release(level->locks->context, order.nodes);
    return true;
}

bool level_shortest_path(const maze_t *maze, struct locks *locks, struct path *path) {
    struct level level;
    if (!level_init(&level, maze, locks)) return false;
    level.path.cells = context_grow(locks->context, NULL, 0, &level.capacity, sizeof(cell_t));
    if (!level.path.cells) return false;
    level.path.cells[level.path.count++] = maze->start;
    if (!fetch_forced_keys(&level) || (level.at != NO_NODE && !go_to_finish(&level))) return false;
    *path = level.at == NO_NODE ? (struct path){0} : level.path;
    if (level.at == NO_NODE) context_release(locks->context, level.path.cells);
    level_release(&level);
    return true;
}

bool level_route(const maze_t *maze, struct locks *locks, struct path *path) {
    return locks->count ? level_shortest_path(maze, locks, path)
                        : grid_shortest_path(&maze->grid, maze->start, maze->finish, path);
}

bool level_par(const maze_t *maze, const struct solve_rules *rules, int64_t *par) {
    const maze_t played = maze_as_played(maze, rules);
    struct locks locks;
    struct path route;
    if (!locks_init(&locks, maze, rules) || !level_route(&played, &locks, &route)) return false;
    *par = (int64_t)route.count - 1;
    context_release(locks.context, route.cells);
    locks_release(&locks);
    return true;
}

/* The door to blame is the first on the direct way that never opens. Where each could open, but not all in
 * one go, it is the first that the direct way finds shut. */
bool level_find_shut_door(const maze_t *maze, struct locks *locks, bool proven, struct shut_door *door) {
    struct level level;
    struct path direct;
    *door = (struct shut_door){0};
    if (!grid_shortest_path(&maze->grid, maze->start, maze->finish, &direct) ||
        !level_init(&level, maze, locks) || !key_flood_all(&level.flood, START_NODE, locks->held, NO_LOCK))
        return false;
    bool each_opens = key_flood_has_finished(&level.flood);
    for (size_t i = 1; i < direct.count && !door->why && (proven || !each_opens); i++) {
        cell_t cell = direct.cells[i];
        uint32_t lock = locks_door_at(locks, cell);
        locks_visit(locks, cell);
        if (!keyring_lacks(each_opens ? locks->held : level.flood.held, lock)) continue;
        const char *why = each_opens                   ? "no one way fetches the keys and then finishes"
                          : locks->all[lock].key_count ? "its key cannot be reached"
                                                       : "it has no key";
        *door = (struct shut_door){why, locks->all[lock].id, cell};
    }
    context_release(locks->context, direct.cells);
    level_release(&level);
    return true;
}

bool level_warn(maze_t *maze, struct shut_door door) {
    if (!door.why) return true;
    maze_position at = grid_position(&maze->grid, door.cell);
    char z[16] = "";
    if (maze->grid.levels > 1) snprintf(z, sizeof z, ",%d", at.z);
    return maze_warn(maze, "Door %u at %d,%d%s bars the way to the finish: %s.", door.id, at.x, at.y, z,
                     door.why);
}
