/* Walls are put in order by a counting sort on random weights. That writes to only a few hundred places at a
 * time, where a shuffle would miss the cache at every wall.
 */
#include "generate/wall_order.h"

#include "generate/grain.h"
#include "generate/step.h"

/* One draw weighs all the walls of a cell, which has nine at most. */
enum { WEIGHT_BITS = 7, WEIGHTS = 1 << WEIGHT_BITS, LEFT_OUT = WEIGHTS };

/* Each wall belongs to the cell before it. A crossing has none: its four sides are taken. */
SPECIALISED unsigned walls_of(const struct grid *grid, set_link *only_between, cell_t cell, unsigned form) {
    unsigned walls = grid->ports[cell] & stencil_in_form(grid, cell, form)->later;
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
SPECIALISED void deal_walls(const struct carver *carver, set_link *only_between, bool has_grain,
                            uint32_t *places, wall_t *walls, unsigned form) {
    const struct grid grid = *carver->grid;
    struct random random = carver->random;
    for (cell_t cell = 0; cell < grid.count; cell++) {
        uint64_t weights = random_next(&random);
        FOR_EACH_PORT (port, walls_of(&grid, only_between, cell, form)) {
            unsigned weight = weights % WEIGHTS;
            uint32_t place =
                places[has_grain ? grain_weigh(carver, wall_at(cell, port), weight, WEIGHTS) : weight]++;
            if (walls) walls[place] = wall_at(cell, port);
            weights >>= WEIGHT_BITS;
        }
    }
}

/* Turns the count of each weight, which stands one place on, into where its walls begin. The list has a spare
 * place at its end. */
static struct wall_list make_list(const struct grid *grid, uint32_t *places) {
    for (size_t weight = 0; weight < WEIGHTS; weight++) places[weight + 1] += places[weight];
    if (!context_work(grid->context, grid->count)) return (struct wall_list){0};
    return (struct wall_list){context_alloc(grid->context, places[WEIGHTS] + 1, sizeof(wall_t)),
                              places[WEIGHTS]};
}

/* Drawing the weights twice, once to count and once to place, is quicker than storing them. */
SPECIALISED struct wall_list order_walls(const struct carver *carver, set_link *only_between,
                                         bool has_grain) {
    uint32_t places[WEIGHTS + 1] = {0};
    IN_BEST_STEPPING_FORM(carver->grid, deal_walls, carver, only_between, has_grain, places + 1, NULL);
    struct wall_list list = make_list(carver->grid, places);
    if (list.walls)
        IN_BEST_STEPPING_FORM(carver->grid, deal_walls, carver, only_between, has_grain, places, list.walls);
    return list;
}

/* The weights that deal_walls would give, two to a cell: of its east wall, and of its south. */
static void weigh_rectangle(const struct carver *carver, uint8_t *restrict weights) {
    const uint32_t width = carver->grid->width, count = carver->grid->count;
    struct random random = carver->random;
    for (size_t cell = 0; cell < count; cell++) {
        uint64_t bits = random_next(&random);
        weights[2 * cell] = bits % WEIGHTS;
        weights[2 * cell + 1] = (bits >> WEIGHT_BITS) % WEIGHTS;
    }
    for (size_t last = width - 1; last < count; last += width) {
        weights[2 * last + 1] = weights[2 * last];
        weights[2 * last] = LEFT_OUT;
    }
    for (size_t cell = count - width; cell < count; cell++) weights[2 * cell + 1] = LEFT_OUT;
}

/* The last in order of the four walls round a post could only close a loop. That rules out a third of all. */
static void leave_out_heaviest(const struct grid *grid, uint8_t *weights) {
    const size_t width = grid->width, round_post[] = {0, 1, 3, 2 * width};
    for (size_t row = 0, end = grid->count - width; row < end; row += width) {
        for (uint8_t *wall = weights + 2 * row, *stop = wall + 2 * (width - 1); wall < stop; wall += 2) {
            unsigned heaviest = 0;
#pragma GCC unroll 4
            for (unsigned i = 0; i < 4; i++) heaviest = MAX(heaviest, wall[round_post[i]] % WEIGHTS * 4u + i);
            wall[round_post[heaviest % 4]] |= LEFT_OUT;
        }
    }
}

static struct wall_list order_rectangle(const struct carver *carver) {
    const struct grid *grid = carver->grid;
    const uint32_t count = 2 * grid->count;
    uint8_t *weights = context_alloc(grid->context, count, 1);
    if (!weights) return (struct wall_list){0};
    weigh_rectangle(carver, weights);
    leave_out_heaviest(grid, weights);

    uint32_t places[2 * WEIGHTS + 1] = {0};
    for (uint32_t i = 0; i < count; i++) places[weights[i] + 1]++;
    struct wall_list list = make_list(grid, places);
    /* Those that are left out all land on the spare place, which saves a branch. */
    for (size_t weight = WEIGHTS; weight < 2 * WEIGHTS; weight++) places[weight] = (uint32_t)list.count;
    for (uint32_t i = 0; list.walls && i < count; i++) {
        uint32_t weight = weights[i], place = places[weight];
        places[weight] = place + (weight < WEIGHTS);
        list.walls[place] = wall_at(i / 2, PORT_EAST + i % 2);
    }
    context_release(grid->context, weights);
    return list;
}

struct wall_list order_all_walls(const struct carver *carver) {
    const struct grid *grid = carver->grid;
    if (carver->grain) return order_walls(carver, NULL, true);
    return grid_is_flat_square(grid) && !grid->holes && !grid->woven ? order_rectangle(carver)
                                                                     : order_walls(carver, NULL, false);
}

struct wall_list order_walls_between(const struct carver *carver, set_link *sets) {
    return order_walls(carver, sets, false);
}
