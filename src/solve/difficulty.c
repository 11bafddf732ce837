/* How hard a maze is: the moves of a shortest route, plus ⌊5√depth⌋ for each wrong turn off it.
 *
 * A wrong turn's depth is the most moves that it can lead away from the route. The root makes several fair
 * decoys count for more than one very long one, which is how they feel to someone choosing. */
#include "solve/measure.h"

#include "solve/level.h"

static uint64_t whole_square_root(uint64_t value) {
    uint64_t root = 0;
    while ((root + 1) * (root + 1) <= value) root++;
    return root;
}

bool difficulty_of_route(const struct grid *grid, struct path route, const struct locks *locks,
                         uint64_t *score) {
    struct search search;
    *score = 0;
    if (!search_init(&search, grid)) return false;
    for (uint32_t lock = 0; lock < locks->count; lock++)
        for (uint32_t i = 0; !keyring_has(locks->held, lock) && i < locks->all[lock].door_count; i++)
            search_bar(&search, locks->all[lock].doors[i]);
    for (size_t i = 0; i < route.count; i++) search_bar(&search, route.cells[i]);
    for (size_t i = 0; i + 1 < route.count; i++) {
        *score += 1;
        if (!context_work(grid->context, 1)) return false;
        FOR_EACH_PORT (port, grid_exits(grid, route.cells[i])) {
            cell_t turn = grid_move(grid, route.cells[i], port);
            if (search_has_reached(&search, turn)) continue;
            if (!search_run(&search, SEARCH_EXITS, turn, NO_CELL)) return false;
            uint64_t depth = 1 + search_depth(&search, search.order[search.reached - 1]);
            *score += whole_square_root(25 * depth);
        }
    }
    search_release(&search);
    return true;
}

static bool score_by_rules(const maze_t *maze, const struct solve_rules *rules, uint64_t *score) {
    struct locks locks;
    struct path route;
    if (!locks_init(&locks, maze, rules) || !level_route(maze, &locks, &route) ||
        !difficulty_of_route(&maze->grid, route, &locks, score))
        return false;
    context_release(locks.context, route.cells);
    locks_release(&locks);
    return true;
}

bool difficulty_score(const maze_t *maze, uint64_t *score) {
    return score_by_rules(maze, &(struct solve_rules){.locks = false}, score);
}

bool difficulty_of_level(const maze_t *maze, uint64_t *score) {
    return score_by_rules(maze, &USUAL_SOLVE_RULES, score);
}
