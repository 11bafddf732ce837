/* Gives each wall a random weight and takes them from the lightest up. A counting sort writes to a few
 * hundred places in turn where a shuffle would miss the cache at every wall. */
#include "generate/joining.h"

enum { WEIGHTS = 256, FETCH_AHEAD = 12, WALLS_BETWEEN_POLLS = 1 << 13 };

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

/* Draws the weights twice, to count and then to place, sooner than store them. */
SPECIALISED wall_t *sort_walls(struct carver *carver, set_link *only_between, size_t *count) {
    const struct grid grid = *carver->grid;
    uint32_t starts[WEIGHTS + 1] = {0};
    struct random random = carver->random;
    for (cell_t cell = 0; cell < grid.count; cell++)
        for (unsigned left = walls_of(&grid, only_between, cell); left; left &= left - 1)
            starts[1 + random_next(&random) % WEIGHTS]++;
    for (size_t weight = 0; weight < WEIGHTS; weight++) starts[weight + 1] += starts[weight];
    *count = starts[WEIGHTS];

    wall_t *walls = context_alloc(grid.context, *count, sizeof *walls);
    if (!walls || !context_work(grid.context, grid.count)) return NULL;
    random = carver->random;
    for (cell_t cell = 0; cell < grid.count; cell++)
        FOR_EACH_PORT (port, walls_of(&grid, only_between, cell))
            walls[starts[random_next(&random) % WEIGHTS]++] = wall_at(cell, port);
    carver->random = random;
    return walls;
}

static void fetch_early(const struct grid *grid, const set_link *sets, wall_t wall) {
    cell_t cell = wall_cell(wall), other = grid_neighbour(grid, cell, wall_port(wall));
    __builtin_prefetch(&sets[cell]);
    __builtin_prefetch(&sets[other]);
    __builtin_prefetch(&grid->open[cell]);
    __builtin_prefetch(&grid->open[other]);
}

static bool join_in_order(struct carver *carver, set_link *sets, wall_t *walls, size_t count) {
    const struct grid *grid = carver->grid;
    for (size_t i = 0; i < count; i++) {
        if (i % WALLS_BETWEEN_POLLS == WALLS_BETWEEN_POLLS - 1 && !context_poll(grid->context)) return false;
        if (i + 2 * FETCH_AHEAD < count) {
            __builtin_prefetch(&grid->stencil_of[wall_cell(walls[i + 2 * FETCH_AHEAD])]);
            fetch_early(grid, sets, walls[i + FETCH_AHEAD]);
        }
        join_if_apart(carver, sets, wall_cell(walls[i]), wall_port(walls[i]));
    }
    context_release(grid->context, walls);
    return true;
}

bool join_all(struct carver *carver, set_link *sets) {
    size_t count;
    wall_t *walls = sort_walls(carver, NULL, &count);
    return walls && join_in_order(carver, sets, walls, count);
}

bool join_the_rest(struct carver *carver, set_link *sets) {
    size_t count;
    wall_t *walls = sort_walls(carver, sets, &count);
    return walls && join_in_order(carver, sets, walls, count);
}
