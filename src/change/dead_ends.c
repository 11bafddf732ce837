/* The two ways to be rid of dead ends: braiding links them, and culling makes holes of them. */
#include "change/change.h"
#include "grid/cell_set.h"
#include "grid/pick.h"
#include "grid/sets.h"

/* A gap in a chunk's rim is a passage to the next chunk. */
static bool is_dead_end(const maze_t *maze, cell_t cell) {
    const struct grid *grid = &maze->grid;
    port_set gaps = maze->is_chunk ? grid->open[cell] & (port_set)~grid->ports[cell] & CELL_SIDES : 0;
    return port_total(grid_passages(grid, cell) | gaps) == 1;
}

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

bool braid(maze_t *maze, chance_t rate, struct random random) {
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

/* A bridge keeps both its ends, or the tunnel would pass under nothing. */
static bool holds_up_bridge(const struct grid *grid, cell_t dead_end) {
    cell_t other = grid_move(grid, dead_end, port_first(grid_passages(grid, dead_end)));
    return (grid->open[dead_end] | grid->open[other]) & CELL_CROSSING;
}

/* A pass looks only at the dead ends that the last one spared, and at the neighbours of those that it took.
 */
struct culling {
    maze_t *maze;
    const uint8_t *occupied;
    struct cell_set candidates, doomed;
};

static void choose_doomed(struct culling *culling, chance_t rate, struct random random) {
    const struct grid *grid = &culling->maze->grid;
    FOR_EACH_CELL_IN (cell, &culling->candidates) {
        if (!context_work(grid->context, 1)) return;
        if (!grid_is_dead_end(grid, cell) || !is_dead_end(culling->maze, cell))
            cell_set_remove(&culling->candidates, cell);
        else if (random_chance(&random, rate) && !culling->occupied[cell] && !holds_up_bridge(grid, cell))
            cell_set_add(&culling->doomed, cell);
    }
}

static void remove_doomed(struct culling *culling) {
    struct grid *grid = &culling->maze->grid;
    FOR_EACH_CELL_IN (cell, &culling->doomed) {
        FOR_EACH_PORT (port, grid_passages(grid, cell)) {
            cell_t neighbour = grid_unlink(grid, cell, port);
            trace_step(culling->maze->trace, cell, neighbour);
            cell_set_add(&culling->candidates, neighbour);
        }
        grid_remove_cell(grid, cell);
        cell_set_remove(&culling->doomed, cell);
        cell_set_remove(&culling->candidates, cell);
    }
}

static void run_passes(struct culling *culling, const double *rates, size_t passes, struct random random) {
    const struct grid *grid = &culling->maze->grid;
    culling->maze->goal_count = 0; /* the spare goals may go */
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (grid_is_dead_end(grid, cell)) cell_set_add(&culling->candidates, cell);
    for (size_t pass = 0; pass < passes && !context_failed(grid->context); pass++) {
        choose_doomed(culling, chance_from(rates[pass]), random_fork(random, pass));
        remove_doomed(culling);
    }
}

bool cull(maze_t *maze, const double *rates, size_t passes, struct random random) {
    struct grid *grid = &maze->grid;
    struct culling culling = {.maze = maze, .occupied = occupied_cells(maze)};
    if (culling.occupied && cell_set_init(&culling.candidates, grid) && cell_set_init(&culling.doomed, grid))
        run_passes(&culling, rates, passes, random);
    cell_set_release(&culling.doomed, grid);
    cell_set_release(&culling.candidates, grid);
    context_release(grid->context, culling.occupied);
    return !context_failed(grid->context);
}
