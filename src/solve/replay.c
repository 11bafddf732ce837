#include "solve/replay.h"

#include "grid/picture.h"
#include "option/option.h"
#include "solve/moves.h"
#include "solve/solver.h"

#include <stdio.h>
#include <stdlib.h>

/* False, with the reason written, if the player cannot go that way. */
static bool check_move(maze_replay *replay, const struct locks *locks, unsigned port) {
    const struct grid *grid = &replay->maze->grid;
    const char *reason = "A wall is in the way.";
    if (grid_exits(grid, replay->at) & PORT_BIT(port)) {
        cell_t to = grid_move(grid, replay->at, port);
        if (!locks_bar(locks, to)) return true;
        snprintf(replay->reason, sizeof replay->reason, "Door %u is locked.",
                 locks->all[locks_door_at(locks, to)].id);
        return false;
    }
    if (grid_passages(grid, replay->at) & PORT_BIT(port))
        reason = "The passage is one-way, and leads here.";
    else if (port >= grid_port_up(grid))
        reason = "No stairs lead that way.";
    else if (grid->open[replay->at] & PORT_BIT(port))
        reason = "That way leads out of the maze.";
    snprintf(replay->reason, sizeof replay->reason, "%s", reason);
    return false;
}

static void walk(maze_replay *replay, struct locks *locks, struct moves moves, bool *visited) {
    for (;; replay->steps++) {
        visited[replay->at] = true;
        locks_visit(locks, replay->at);
        if (replay->steps == moves.count || !check_move(replay, locks, moves.ports[replay->steps])) return;
        replay->at = grid_move(&replay->maze->grid, replay->at, moves.ports[replay->steps]);
    }
}

static int compare_ids(const void *first, const void *second) {
    uint32_t a = *(const uint32_t *)first, b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

static bool gather_items(maze_replay *replay, const struct solve_rules *rules, const bool *visited) {
    const maze_t *maze = replay->maze;
    uint32_t *held = context_alloc(maze_context_of(maze), rules->held_count + maze->item_count, sizeof *held);
    if (!held) return false;
    size_t count = 0;
    for (; count < rules->held_count; count++) held[count] = rules->held[count];
    for (size_t i = 0; i < maze->item_count; i++) {
        struct item item = maze->items[i];
        if (visited[item.cell] && item.type == MAZE_ITEM_KEY) held[count++] = item.id;
        replay->treasures += visited[item.cell] && item.type == MAZE_ITEM_TREASURE;
    }
    qsort(held, count, sizeof *held, compare_ids);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || held[i] != held[i - 1]) held[replay->held_count++] = held[i];
    replay->held = held;
    return true;
}

static bool play(maze_replay *replay, const struct solve_rules *rules, const char *text) {
    const maze_t *maze = replay->maze;
    maze_context *context = maze_context_of(maze);
    struct moves moves;
    struct locks locks;
    bool *visited = context_zalloc(context, maze->grid.count, sizeof *visited);
    if (!visited || !moves_read(&maze->grid, text, &moves) || !locks_init(&locks, maze, rules)) return false;
    walk(replay, &locks, moves, visited);
    if (!gather_items(replay, rules, visited)) return false;
    locks_release(&locks);
    context_release(context, moves.ports);
    context_release(context, visited);
    return true;
}

maze_replay *maze_verify_with(const maze_t *maze, const maze_options *options) {
    if (!maze_check_has_cells(maze)) return NULL;
    maze_context *context = maze_context_of(maze);
    const struct block *mark = context_mark(context);
    struct solve_rules rules;
    if (!options->moves) {
        context_refuse(context, "moves", "Give the player's moves, as in moves=EESN or moves=east,south.");
        return NULL;
    }
    maze_replay *replay =
        solve_rules_read(maze, options, &rules) ? context_alloc(context, 1, sizeof *replay) : NULL;
    if (!replay) return NULL;
    *replay = (maze_replay){.maze = maze, .at = maze_as_played(maze, &rules).start};
    if (play(replay, &rules, options->moves) && level_par(maze, &rules, &replay->par)) return replay;
    context_release_since(context, mark);
    return NULL;
}

maze_replay *maze_verify(const maze_t *maze, const char *moves) {
    maze_options options;
    options_init(&options, maze_context_of(maze));
    options.moves = moves;
    return maze_verify_with(maze, &options);
}

const char *maze_replay_illegal(const maze_replay *replay) {
    return *replay->reason ? replay->reason : NULL;
}

bool maze_replay_finished(const maze_replay *replay) {
    const maze_t *maze = replay->maze;
    bool is_at_goal = replay->at == maze->finish;
    for (size_t i = 0; i < maze->goal_count; i++) is_at_goal |= replay->at == maze->goals[i];
    return !*replay->reason && is_at_goal;
}

size_t maze_replay_steps(const maze_replay *replay) {
    return replay->steps;
}

maze_position maze_replay_position(const maze_replay *replay) {
    return grid_position(&replay->maze->grid, replay->at);
}

int64_t maze_replay_key(const maze_replay *replay, size_t index) {
    return index < replay->held_count ? (int64_t)replay->held[index] : -1;
}

uint32_t maze_replay_treasures(const maze_replay *replay) {
    return replay->treasures;
}

int64_t maze_replay_par(const maze_replay *replay) {
    return replay->par;
}

void maze_replay_free(maze_replay *replay) {
    if (!replay) return;
    context_release(maze_context_of(replay->maze), replay->held);
    context_release(maze_context_of(replay->maze), replay);
}
