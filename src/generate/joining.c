/* Opens walls in random order wherever their two sides are not connected yet. In that order nearly every wall
 * misses the cache, so its cells are prefetched a few walls before its turn. */
#include "generate/joining.h"

#include "generate/wall_order.h"

enum { FETCH_AHEAD = 16, WALLS_BETWEEN_POLLS = 1 << 13, CELLS_IN_CACHE = 1 << 21 };

SPECIALISED void fetch_parents(const struct grid *grid, const set_link *sets, wall_t wall, unsigned form) {
    cell_t near = wall_cell(wall), far = near + (cell_t)offset_toward(grid, near, wall_port(wall), form);
    __builtin_prefetch(&sets[sets_hop(sets, near)]);
    __builtin_prefetch(&sets[sets_hop(sets, far)]);
}

SPECIALISED bool join_in_order(struct carver *carver, set_link *sets, const wall_t *walls, size_t count,
                               unsigned form) {
    const struct grid grid = *carver->grid;
    for (size_t i = 0; i < count; i++) {
        if (i % WALLS_BETWEEN_POLLS == WALLS_BETWEEN_POLLS - 1 && !context_poll(grid.context)) return false;
        if (form != FLAT)
            __builtin_prefetch(&grid.stencil_of[wall_cell(walls[MIN(i + 2 * FETCH_AHEAD, count - 1)])]);
        wall_t soon = walls[MIN(i + FETCH_AHEAD, count - 1)];
        cell_t near = wall_cell(soon), far = near + (cell_t)offset_toward(&grid, near, wall_port(soon), form);
        __builtin_prefetch(&sets[near]);
        __builtin_prefetch(&sets[far]);
        __builtin_prefetch(&grid.open[near]);
        __builtin_prefetch(&grid.open[far]);

        if (grid.count > CELLS_IN_CACHE)
            fetch_parents(&grid, sets, walls[MIN(i + FETCH_AHEAD / 2, count - 1)], form);

        cell_t cell = wall_cell(walls[i]), port = wall_port(walls[i]);
        if (sets_join(sets, cell, cell + (cell_t)offset_toward(&grid, cell, port, form)))
            step_through(&grid, carver->trace, cell, port, form);
    }
    return true;
}

static bool join_listed(struct carver *carver, set_link *sets, struct wall_list list) {
    const struct grid *grid = carver->grid;
    if (!list.walls) return false;
    bool joined = IN_BEST_STEPPING_FORM(grid, join_in_order, carver, sets, list.walls, list.count);
    context_release(grid->context, list.walls);
    return joined;
}

bool join_all(struct carver *carver, set_link *sets) {
    return join_listed(carver, sets, order_all_walls(carver));
}

bool join_the_rest(struct carver *carver, set_link *sets) {
    return sets_count(sets, carver->grid) == carver->regions->count ||
           join_listed(carver, sets, order_walls_between(carver, sets));
}
