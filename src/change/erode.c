/* The stage that opens walls at random, which wears a maze down toward an open cavern. It adds no stairs. */
#include "change/opening.h"

/* Each orbit of walls has one throw, so it is made at the first of them. */
static bool is_first_wall(const struct opener *opener, cell_t cell, unsigned port) {
    const struct grid *grid = &opener->maze->grid;
    struct orbit walls = wall_orbit(grid, opener->symmetry, cell, port);
    cell_t other = grid_neighbour(grid, cell, port);
    for (unsigned i = 1; i < walls.size; i++) {
        cell_t near = walls.cells[i], far = grid_neighbour(grid, near, walls.ports[i]);
        if (MIN(near, far) < cell || (MIN(near, far) == cell && MAX(near, far) < other)) return false;
    }
    return true;
}

/* In a maze of tiles a wall is a hole. One within the rim may go if all the floor beside it is of
 * one zone. */
static void erode_tile(const struct opener *opener, cell_t wall) {
    struct grid *grid = &opener->maze->grid;
    const struct stencil *stencil = grid_stencil(grid, wall);
    if (stencil->sides & ~stencil->ports) return;
    cell_t floor = NO_CELL;
    FOR_EACH_PORT (port, stencil->sides) {
        cell_t beside = grid_neighbour(grid, wall, port);
        if (grid_is_hole(grid, beside)) continue;
        if (wall_is_sealed(opener->maze, wall, beside) ||
            (floor != NO_CELL && !opener_in_one_zone(opener, floor, beside)))
            return;
        floor = beside;
    }
    if (floor == NO_CELL) return;
    grid_restore_cell(grid, wall);
    FOR_EACH_PORT (port, grid->ports[wall] & stencil->sides) grid_link(grid, wall, port);
    if (opener->zones) sets_join(opener->zones, wall, floor);
}

static bool erode(struct build *build) {
    struct grid *grid = &build->maze->grid;
    chance_t rate = chance_from(build->options->erode);
    struct random random = build_random(build, STREAM_ERODE);
    struct opener opener;
    if (!opener_init(&opener, build)) return false;
    for (cell_t cell = 0; cell < grid->count && context_work(grid->context, 1); cell++) {
        if (build->maze->is_tiles && grid_is_hole(grid, cell) && random_chance(&random, rate))
            erode_tile(&opener, cell);
        port_set walls = grid->ports[cell] & (port_set) ~(grid_passages(grid, cell) | grid_stairs(grid));
        FOR_EACH_PORT (port, walls & grid_stencil(grid, cell)->later)
            if (is_first_wall(&opener, cell, port) && random_chance(&random, rate) &&
                opener_allows(&opener, cell, port))
                opener_open(&opener, cell, port);
    }
    return opener_finish(&opener);
}

static bool plan_erode(struct plan *plan) {
    plan->outlook.is_tree = false;
    plan_passes(plan, 1);
    return true;
}

const struct stage stage_erode = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_erode),
    .moves_walls = true,
    .plan = plan_erode,
    .run = erode,
};
