/* The stage that links dead ends to their neighbours, and so makes loops. No loop goes round a door. */
#include "change/change.h"
#include "grid/pick.h"
#include "grid/sets.h"

/* The parts that the doors cut the maze into, each door being one of its own. NULL if it has no doors. */
static bool find_zones(const maze_t *maze, set_link **zones) {
    const struct grid *grid = &maze->grid;
    uint8_t *is_door = NULL;
    *zones = NULL;
    for (size_t i = 0; i < maze->item_count; i++) {
        if (maze->items[i].type != MAZE_ITEM_DOOR) continue;
        if (!is_door) is_door = context_zalloc(grid->context, grid->count, 1);
        if (!is_door) return false;
        is_door[maze->items[i].cell] = true;
    }
    if (!is_door) return true;
    *zones = sets_new(grid);
    for (cell_t cell = 0; *zones && cell < grid->count; cell++)
        FOR_EACH_PORT (port, is_door[cell] ? 0 : grid_exits(grid, cell))
            if (!is_door[grid_move(grid, cell, port)]) sets_join(*zones, cell, grid_move(grid, cell, port));
    context_release(grid->context, is_door);
    return *zones;
}

/* The best walls to open: on this level if it can be, and to another dead end if it can be. */
static unsigned walls_to_open(const maze_t *maze, set_link *zones, cell_t cell) {
    const struct grid *grid = &maze->grid;
    unsigned possible = 0, dead_ends = 0;
    FOR_EACH_PORT (port, grid->ports[cell] & ~grid_passages(grid, cell)) {
        cell_t other = grid_neighbour(grid, cell, port);
        if ((grid->open[cell] | grid->open[other]) & CELL_CROSSING) continue;
        if (zones && sets_find(zones, cell) != sets_find(zones, other)) continue;
        possible |= PORT_BIT(port);
        if (is_dead_end(maze, other)) dead_ends |= PORT_BIT(port);
    }
    if (possible & ~grid_stairs(grid)) possible &= ~(unsigned)grid_stairs(grid);
    return possible & dead_ends ? possible & dead_ends : possible;
}

/* In a maze of tiles a wall is a hole. One may be dug out if it parts the dead end from floor straight
 * beyond, and has no floor beside it, so that no corridor grows wider. */
static void dig_through_tile(maze_t *maze, set_link *zones, cell_t cell, struct random *random) {
    struct grid *grid = &maze->grid;
    unsigned possible = 0, dead_ends = 0;
    FOR_EACH_PORT (port, grid_stencil(grid, cell)->ports & ~grid->ports[cell] & ~grid_stairs(grid)) {
        cell_t wall = grid_neighbour(grid, cell, port), beyond = grid_neighbour(grid, wall, port);
        unsigned floors = 0;
        FOR_EACH_PORT (side, grid_stencil(grid, wall)->ports & ~grid_stairs(grid))
            floors += !grid_is_hole(grid, grid_neighbour(grid, wall, side));
        if (grid_is_hole(grid, beyond) || floors != 2) continue;
        if (zones && sets_find(zones, cell) != sets_find(zones, beyond)) continue;
        possible |= PORT_BIT(port);
        if (is_dead_end(maze, beyond)) dead_ends |= PORT_BIT(port);
    }
    if (!possible) return;
    unsigned port = pick_port(random, dead_ends ? dead_ends : possible);
    cell_t wall = grid_neighbour(grid, cell, port);
    grid_restore_cell(grid, wall);
    grid_link(grid, cell, port);
    grid_link(grid, wall, port);
}

static bool braid(struct build *build) {
    maze_t *maze = build->maze;
    chance_t rate = chance_from(build->options->braid);
    struct random random = build_random(build, STREAM_BRAID);
    struct grid *grid = &maze->grid;
    set_link *zones;
    if (!find_zones(maze, &zones)) return false;
    for (cell_t cell = 0; cell < grid->count && context_work(grid->context, 1); cell++) {
        if (!is_dead_end(maze, cell) || !random_chance(&random, rate)) continue;
        unsigned walls = walls_to_open(maze, zones, cell);
        if (walls) trace_step(maze->trace, cell, grid_link(grid, cell, pick_port(&random, walls)));
        if (!walls && maze->is_tiles) dig_through_tile(maze, zones, cell, &random);
    }
    context_release(grid->context, zones);
    return !context_failed(grid->context);
}

static bool plan_braid(struct plan *plan) {
    plan->outlook.is_tree = false;
    plan_passes(plan, 1);
    return true;
}

const struct stage stage_braid = {
    .tasks = FOR_CHANGING | FOR_CHUNKS,
    .wanted_by = IDS(OPTION_braid),
    .moves_walls = true,
    .plan = plan_braid,
    .run = braid,
};
