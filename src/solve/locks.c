#include "solve/locks.h"

#include <stdlib.h>

/* Sorted, the parts of one id stand together, and make a lock if the first of them is a door. */
struct part {
    uint32_t id;
    enum { KEY_IN_HAND, DOOR, KEY } kind;
    cell_t cell;
};

static int compare_parts(const void *first, const void *second) {
    const struct part *a = first, *b = second;
    if (a->id != b->id) return a->id < b->id ? -1 : 1;
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    return (a->cell > b->cell) - (a->cell < b->cell);
}

static struct part *sorted_parts(const maze_t *maze, const struct solve_rules *rules, size_t *count) {
    struct part *parts =
        context_alloc(maze_context_of(maze), maze->item_count + rules->held_count, sizeof *parts);
    if (!parts) return NULL;
    for (size_t i = 0; i < rules->held_count; i++)
        parts[(*count)++] = (struct part){rules->held[i], KEY_IN_HAND, NO_CELL};
    for (size_t i = 0; i < maze->item_count; i++) {
        struct item item = maze->items[i];
        if (item.type == MAZE_ITEM_DOOR || item.type == MAZE_ITEM_KEY)
            parts[(*count)++] = (struct part){item.id, item.type == MAZE_ITEM_DOOR ? DOOR : KEY, item.cell};
    }
    qsort(parts, *count, sizeof *parts, compare_parts);
    return parts;
}

static void group_parts(struct locks *locks, const struct part *parts, size_t count) {
    struct lock *lock = NULL;
    for (size_t i = 0; i < count; i++) {
        bool is_door = parts[i].kind == DOOR;
        if (i == 0 || parts[i].id != parts[i - 1].id) {
            lock = is_door ? &locks->all[locks->count++] : NULL;
            if (lock) *lock = (struct lock){.id = parts[i].id, .doors = &locks->cells[i]};
        }
        if (!lock) continue;
        locks->cells[i] = parts[i].cell;
        locks->at[parts[i].cell] = 2 * locks->count + is_door;
        lock->door_count += is_door;
        lock->key_count += !is_door;
        lock->keys = lock->doors + lock->door_count;
    }
}

bool locks_init(struct locks *locks, const maze_t *maze, const struct solve_rules *rules) {
    maze_context *context = maze_context_of(maze);
    *locks = (struct locks){.context = context};
    size_t door_count = 0, part_count = 0;
    for (size_t i = 0; rules->locks && i < maze->item_count; i++)
        door_count += maze->items[i].type == MAZE_ITEM_DOOR;
    if (door_count == 0) return true;

    struct part *parts = sorted_parts(maze, rules, &part_count);
    locks->ring_words = (door_count + 63) / 64;
    locks->all = context_alloc(context, door_count, sizeof *locks->all);
    locks->cells = context_alloc(context, part_count, sizeof *locks->cells);
    locks->at = context_zalloc(context, maze->grid.count, sizeof *locks->at);
    locks->held = context_zalloc(context, locks->ring_words, sizeof *locks->held);
    if (!parts || !locks->all || !locks->cells || !locks->at || !locks->held) return false;
    group_parts(locks, parts, part_count);
    context_release(context, parts);
    if (locks->count == 0) locks_release(locks);
    return context_work(context, part_count);
}

void locks_release(struct locks *locks) {
    context_release(locks->context, locks->all);
    context_release(locks->context, locks->cells);
    context_release(locks->context, locks->at);
    context_release(locks->context, locks->held);
    *locks = (struct locks){.context = locks->context};
}

uint32_t locks_visit(struct locks *locks, cell_t cell) {
    uint32_t lock = locks_key_at(locks, cell);
    if (!keyring_lacks(locks->held, lock)) return NO_LOCK;
    keyring_add(locks->held, lock);
    return lock;
}

port_set locks_exits(const struct locks *locks, const struct grid *grid, cell_t cell) {
    port_set exits = grid_exits(grid, cell);
    FOR_EACH_PORT (port, exits)
        if (locks_bar(locks, grid_move(grid, cell, port))) exits &= (port_set)~PORT_BIT(port);
    return exits;
}
