/* The stage that gives a config's imperfect maze its loops. The assignment forbids an open area of 3 by 3. */
#include "grid/stage.h"
#include "recipe/config.h"

enum { LEAST_LOOPS = 2, OPEN_AREA = 3 };

static bool area_is_open(const struct grid *grid, cell_t corner) {
    for (uint32_t y = 0; y < OPEN_AREA; y++) {
        for (uint32_t x = 0; x < OPEN_AREA; x++) {
            unsigned wanted = (x + 1 < OPEN_AREA ? MAZE_EAST : 0) | (y + 1 < OPEN_AREA ? MAZE_SOUTH : 0);
            if ((grid->open[corner + y * grid->width + x] & wanted) != wanted) return false;
        }
    }
    return true;
}

static bool lies_in_open_area(const struct grid *grid, cell_t cell) {
    if (!grid->shape->is_square) return false;
    maze_position at = grid_position(grid, cell);
    for (uint32_t up = 0; up < OPEN_AREA && up <= (uint32_t)at.y; up++)
        for (uint32_t back = 0; back < OPEN_AREA && back <= (uint32_t)at.x; back++)
            if ((uint32_t)at.x - back + OPEN_AREA <= grid->width &&
                (uint32_t)at.y - up + OPEN_AREA <= grid->height &&
                area_is_open(grid, cell - up * grid->width - back))
                return true;
    return false;
}

/* Opens one of the walls, unless each would complete an open area. */
static bool open_one_of(maze_t *maze, cell_t cell, unsigned walls, struct random *random) {
    struct grid *grid = &maze->grid;
    while (walls) {
        unsigned rest = walls;
        for (uint32_t skip = random_below(random, port_total(walls)); skip; skip--) rest &= rest - 1;
        unsigned port = port_first(rest);
        cell_t other = grid_link(grid, cell, port);
        if (!lies_in_open_area(grid, cell)) {
            trace_step(maze->trace, cell, other);
            return true;
        }
        grid_unlink(grid, cell, port);
        walls &= ~(unsigned)PORT_BIT(port);
    }
    return false;
}

/* Opens a wall of the cell, to a dead end if one is there. Crossings are left alone. */
static bool add_loop(maze_t *maze, cell_t cell, struct random *random) {
    const struct grid *grid = &maze->grid;
    unsigned to_dead_ends = 0, to_others = 0;
    if (grid->open[cell] & CELL_CROSSING) return false;
    FOR_EACH_PORT (port, grid->ports[cell] & ~grid->open[cell]) {
        cell_t neighbour = grid_neighbour(grid, cell, port);
        if (!(grid->open[neighbour] & CELL_CROSSING))
            *(grid_is_dead_end(grid, neighbour) ? &to_dead_ends : &to_others) |= PORT_BIT(port);
    }
    return open_one_of(maze, cell, to_dead_ends, random) || open_one_of(maze, cell, to_others, random);
}

/* For a dead end in a corner, whose one wall is the last in a 3 by 3 area: that wall moves to the middle of
 * the area, where it leaves every cell two ways out. */
static void move_last_wall(maze_t *maze, cell_t cell) {
    struct grid *grid = &maze->grid;
    unsigned way = grid_exits(grid, cell), walls = grid->ports[cell] & ~way;
    if (!grid_is_flat_square(grid) || grid->woven || port_total(walls) != 1) return;
    cell_t beside = grid_link(grid, cell, port_first(walls));
    trace_step(maze->trace, cell, beside);
    trace_step(maze->trace, beside, grid_unlink(grid, beside, port_first(way)));
}

/* The cells of a region are all joined already, so each wall opened is one more loop. */
static bool make_loops(struct build *build) {
    if (build->options->config->perfect) return true;
    maze_t *maze = build->maze;
    const struct grid *grid = &maze->grid;
    struct random random = build_random(build, STREAM_EXTRA_LOOPS);
    uint32_t loops = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (grid_is_dead_end(grid, cell)) loops += add_loop(maze, cell, &random);
        if (grid_is_dead_end(grid, cell)) move_last_wall(maze, cell);
        if (!context_work(grid->context, 1)) return false;
    }
    cell_t first = random_below(&random, grid->count);
    for (cell_t step = 0; step < grid->count && loops < LEAST_LOOPS; step++)
        while (loops < LEAST_LOOPS && add_loop(maze, (first + step) % grid->count, &random)) loops++;
    return loops >= LEAST_LOOPS || maze_warn(maze, "The maze has no room for two loops.");
}

static bool plan_loops(struct plan *plan) {
    plan->outlook.is_tree = false;
    plan_passes(plan, 8);
    return true;
}

const struct stage stage_config_loops = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_config),
    .plan = plan_loops,
    .run = make_loops,
};
