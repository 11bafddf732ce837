/* What is done round every algorithm. Stairs are made scarce here, by hiding most of them from it, so that no
 * algorithm needs to know about levels. */
#include "generate/carver.h"

#include "generate/grain.h"
#include "grid/sets.h"

static void offer_stair(struct grid *grid, cell_t below, bool offered) {
    port_set up = PORT_BIT(grid_port_up(grid)), down = PORT_BIT(grid_port_down(grid));
    port_set *lower = &grid->ports[below], *upper = lower + grid->level_size;
    *lower = offered ? *lower | up : *lower & (port_set)~up;
    *upper = offered ? *upper | down : *upper & (port_set)~down;
}

static bool has_stair(const struct grid *grid, cell_t below) {
    return !grid_is_hole(grid, below) && !grid_is_hole(grid, below + grid->level_size);
}

/* Leaves each stair with the chance `stairs`, and as many more as it takes to keep every region whole. */
static bool hide_stairs(struct carver *carver) {
    struct grid *grid = carver->grid;
    cell_t top_level = grid->count - grid->level_size;
    for (cell_t cell = 0; cell < top_level; cell++)
        if (!random_chance(&carver->random, chance_from(carver->options->stairs)))
            offer_stair(grid, cell, false);

    set_link *sets = sets_new(grid);
    if (!sets) return false;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port, grid->ports[cell] & grid_stencil(grid, cell)->later)
            sets_join(sets, cell, grid_neighbour(grid, cell, port));
        if (!context_work(grid->context, 1)) return false;
    }
    for (cell_t level = 0; level < top_level; level += grid->level_size) {
        uint32_t first = random_below(&carver->random, grid->level_size);
        for (uint32_t i = 0; i < grid->level_size; i++) {
            cell_t cell = level + (first + i) % grid->level_size, above = cell + grid->level_size;
            if (!has_stair(grid, cell) || grid->ports[cell] & PORT_BIT(grid_port_up(grid))) continue;
            if (sets_join(sets, cell, above))
                offer_stair(grid, cell, true);
            else if (carver->algorithm->adds_walls)
                trace_step(carver->trace, cell, above);
        }
    }
    context_release(grid->context, sets);
    return true;
}

void offer_all_stairs(struct grid *grid) {
    for (cell_t cell = 0; cell < grid->count - grid->level_size; cell++)
        offer_stair(grid, cell, has_stair(grid, cell));
}

bool carver_init(struct carver *carver, const struct algorithm *algorithm, const maze_options *options) {
    /* A corner may be given for the root alone, or for the other pass. */
    bool has_corner = options->given.corner && entry_takes(algorithm, "corner");
    *carver = (struct carver){.algorithm = algorithm,
                              .options = options,
                              .toward_north = has_corner && corner_is_north(options->corner),
                              .toward_west = has_corner && corner_is_west(options->corner),
                              .pick_weights = {[PICK_NEWEST] = 1, [PICK_RANDOM] = 1}};
    return !options->given.pick || pick_parse(options->context, options->pick, carver->pick_weights);
}

static bool carve_with_grain(struct carver *carver) {
    struct grain grain;
    if (!grain_init(&grain, carver)) return false;
    carver->grain = &grain;
    bool carved = carver->algorithm->carve(carver);
    carver->grain = NULL;
    context_release(carver->grid->context, grain.headings);
    return carved;
}

bool carve(struct carver *carver) {
    struct grid *grid = carver->grid;
    bool scarce_stairs = grid->levels > 1 && entry_takes(carver->algorithm, "stairs");
    if (carver->trace) carver->trace->from_open = carver->algorithm->adds_walls;
    grid->woven = chance_from(carver->options->weave) || carver->options->crossings.count;
    if (scarce_stairs && !hide_stairs(carver)) return false;
    if (!(grain_is_wanted(carver) ? carve_with_grain : carver->algorithm->carve)(carver)) return false;
    if (scarce_stairs) offer_all_stairs(grid);
    return !context_failed(grid->context);
}

cell_t carver_origin(struct carver *carver, const struct region *region) {
    return region->size == carver->grid->count ? random_below(&carver->random, region->size) : region->inner;
}
