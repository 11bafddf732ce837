/* Times are in nanoseconds. A search may end at its first step, so nothing here is certain. */
#include "solve/cost.h"

#include "solve/measure.h"

enum { PER_CELL_SEARCHED = 30, PER_CELL_ANALYZED = 300, PER_STEP = 100 };
enum { SEARCHES_FOR_LONGEST = 4, UNLUCKY_STEPS = 20000 };
enum { SEARCHES_FOR_LEVEL = 4, MOST_FOR_KEY_ORDER = 100000000 };

void search_cost(const struct outlook *outlook, struct cost *cost) {
    cost->expected_ns += outlook->cells * PER_CELL_SEARCHED;
}

/* Where there are loops or arrows, a small maze gets a search from every cell. Holes can make any
 * maze small. */
void longest_path_cost(const struct outlook *outlook, struct cost *cost) {
    double cells = outlook->cells, in_full = MIN(cells, MOST_CELLS_SEARCHED_IN_FULL);
    cost->expected_ns += cells * SEARCHES_FOR_LONGEST * PER_CELL_SEARCHED;
    if (!outlook->is_tree) cost->expected_ns += in_full * in_full * PER_CELL_SEARCHED / 2;
}

void analysis_cost(const struct outlook *outlook, struct cost *cost) {
    cost->expected_ns += outlook->cells * PER_CELL_ANALYZED;
    longest_path_cost(outlook, cost);
}

void solver_cost(const struct solver *solver, double max_steps, const struct outlook *outlook,
                 struct cost *cost) {
    search_cost(outlook, cost);
    if (!solver->walks) return;
    /* Only a walk by chance takes a passage more than twice. */
    double cells = outlook->cells;
    double steps = solver == &solver_random_walk ? UNLUCKY_STEPS + 2 * cells * cells : cells * PORT_LIMIT;
    cost->expected_ns += MIN(steps, max_steps) * PER_STEP;
}

/* Each key of a posted level may double the orders to try. Few levels come near that, so the guess
 * is capped. */
void level_cost(const maze_t *posted, bool adds_keys, const struct outlook *outlook, struct cost *cost) {
    double items = 0, key_sets = 1;
    for (size_t i = 0; posted && i < posted->item_count; i++) {
        items += item_is_of_lock(&posted->items[i]);
        if (posted->items[i].type == MAZE_ITEM_KEY && key_sets < MOST_FOR_KEY_ORDER) key_sets *= 2;
    }
    if (adds_keys || items > 0) cost->expected_ns += outlook->cells * SEARCHES_FOR_LEVEL * PER_CELL_SEARCHED;
    cost->expected_ns +=
        MIN(items * (outlook->cells + key_sets * items) * PER_CELL_SEARCHED, MOST_FOR_KEY_ORDER);
}
