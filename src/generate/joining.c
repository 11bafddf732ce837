/* Gives each wall a random weight and takes them from the lightest up. A counting sort writes to a few
 * hundred places in turn where a shuffle would miss the cache at every wall. */
#include "generate/joining.h"

/* One draw weighs all the walls of a cell, which has nine at most. */
enum { WEIGHT_BITS = 7, WEIGHTS = 1 << WEIGHT_BITS, FETCH_AHEAD = 16, WALLS_BETWEEN_POLLS = 1 << 13 };
enum { CELLS_IN_CACHE = 1 << 21 };

/* Each wall belongs to the cell before it. A crossing has none: its four sides are taken. */
SPECIALISED unsigned walls_of(const struct grid *grid, set_link *only_between, cell_t cell) {
    unsigned walls = grid->ports[cell] & grid_stencil(grid, cell)->later;
    if (!grid->woven && !only_between) return walls;
    FOR_EACH_PORT (port, walls) {
        cell_t other = grid_neighbour(grid, cell, port);
        if (((grid->open[cell] | grid->open[other]) & CELL_CROSSING) ||
            (only_between && sets_find(only_between, cell) == sets_find(only_between, other)))
            walls ^= PORT_BIT(port);
    }
    return walls;
}

/* Moves each wall's weight on by one place, and puts the wall there unless this is only the count. */
SPECIALISED void deal_walls(const struct carver *carver, set_link *only_between, uint32_t *places,
                            wall_t *walls) {
    const struct grid grid = *carver->grid;
    struct random random = carver->random;
    for (cell_t cell = 0; cell < grid.count; cell++) {
        uint64_t weights = random_next(&random);
        FOR_EACH_PORT (port, walls_of(&grid, only_between, cell)) {
            uint32_t place = places[weights % WEIGHTS]++;
            if (walls) walls[place] = wall_at(cell, port);
            weights >>= WEIGHT_BITS;
        }
    }
}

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

/* The weights are drawn twice, to count and then to place, sooner than stored. */
SPECIALISED bool join_by_weight(struct carver *carver, set_link *sets, set_link *only_between) {
    const struct grid *grid = carver->grid;
    uint32_t places[WEIGHTS + 1] = {0};
    deal_walls(carver, only_between, places + 1, NULL);
    for (size_t weight = 0; weight < WEIGHTS; weight++) places[weight + 1] += places[weight];
    wall_t *walls = context_alloc(grid->context, places[WEIGHTS], sizeof *walls);
    if (!walls || !context_work(grid->context, grid->count)) return false;
    deal_walls(carver, only_between, places, walls);
    bool joined = grid_is_flat_square(grid) ? join_in_order(carver, sets, walls, places[WEIGHTS], FLAT)
                                            : join_in_order(carver, sets, walls, places[WEIGHTS], ANY_FORM);
    context_release(grid->context, walls);
    return joined;
}

bool join_all(struct carver *carver, set_link *sets) {
    return join_by_weight(carver, sets, NULL);
}

bool join_the_rest(struct carver *carver, set_link *sets) {
    return sets_count(sets, carver->grid) == carver->regions->count || join_by_weight(carver, sets, sets);
}
