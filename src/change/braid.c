/* The stage that links dead ends to their neighbours, and so makes loops. No loop goes round a door. */
#include "change/change.h"
#include "change/opening.h"
#include "generate/carver.h"

/* Whether a cell is a corner of four that are open to one another, beside one of its ports. */
static bool is_in_open_square(const struct grid *grid, cell_t cell, unsigned port) {
    cell_t other = grid_neighbour(grid, cell, port);
    FOR_EACH_PORT (side, grid_exits(grid, cell) & grid_exits(grid, other) &
                             (PORT_BIT(port ^ 1) | PORT_BIT(port ^ 3)))
        if (grid_exits(grid, grid_neighbour(grid, cell, side)) & PORT_BIT(port)) return true;
    return false;
}

/* A wall's image may be the square's last wall, so all are opened on trial. */
static bool would_open_square(const struct opener *opener, cell_t cell, unsigned port) {
    struct grid *grid = &opener->maze->grid;
    struct orbit walls = wall_orbit(grid, opener->symmetry, cell, port);
    for (unsigned i = 0; i < walls.size; i++) grid_link(grid, walls.cells[i], walls.ports[i]);
    bool opens = port <= PORT_WEST && is_in_open_square(grid, cell, port);
    for (unsigned i = 0; i < walls.size; i++) grid_unlink(grid, walls.cells[i], walls.ports[i]);
    return opens;
}

/* The best walls to open: on this level if it can be, and to another dead end if it can be. With a symmetry
 * they first avoid a 2x2 clearing, so that the corridors are those of an arcade board. */
static unsigned walls_to_open(const struct opener *opener, cell_t cell) {
    const struct grid *grid = &opener->maze->grid;
    unsigned possible = 0, dead_ends = 0, clearings = 0;
    FOR_EACH_PORT (port, grid->ports[cell] & ~grid_passages(grid, cell)) {
        if (!opener_allows(opener, cell, port)) continue;
        possible |= PORT_BIT(port);
        if (is_dead_end(opener->maze, grid_neighbour(grid, cell, port))) dead_ends |= PORT_BIT(port);
        if (opener->symmetry && grid->shape->is_square && would_open_square(opener, cell, port))
            clearings |= PORT_BIT(port);
    }
    if (possible & ~grid_stairs(grid)) possible &= ~(unsigned)grid_stairs(grid);
    if (possible & ~clearings) possible &= ~clearings;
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
        if (wall_is_sealed(maze, cell, wall) || wall_is_sealed(maze, wall, beyond)) continue;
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

static void link_dead_ends(const struct opener *opener, chance_t rate, struct random random) {
    maze_t *maze = opener->maze;
    struct grid *grid = &maze->grid;
    for (cell_t cell = 0; cell < grid->count && context_work(grid->context, 1); cell++) {
        if (!is_dead_end(maze, cell) || first_of_orbit(grid, opener->symmetry, cell) != cell ||
            !random_chance(&random, rate))
            continue;
        unsigned walls = walls_to_open(opener, cell);
        if (walls) opener_open(opener, cell, pick_port(&random, walls));
        if (!walls && maze->is_tiles) dig_through_tile(maze, opener->zones, cell, &random);
    }
}

/* A tree crosses a mirror once, and few dead ends lie beside one, so a board would stay in two halves. */
static void cross_mirrors(const struct opener *opener, chance_t rate, struct random random) {
    const struct grid *grid = &opener->maze->grid;
    for (cell_t cell = 0; cell < grid->count && context_work(grid->context, 1); cell++) {
        if (first_of_orbit(grid, opener->symmetry, cell) != cell) continue;
        FOR_EACH_PORT (port, grid->ports[cell] & ~grid_passages(grid, cell) & ~grid_seams(grid, cell))
            if (first_of_orbit(grid, opener->symmetry, grid_neighbour(grid, cell, port)) == cell &&
                random_chance(&random, rate / 2) && opener_allows(opener, cell, port) &&
                !(grid->shape->is_square && would_open_square(opener, cell, port)))
                opener_open(opener, cell, port);
    }
}

/* Opens that share of the halls that may be opened, rounded up, so that any braid gives a loop. */
static void open_spare_halls(const struct opener *opener, struct list halls, chance_t rate,
                             struct random random) {
    const wall_t *walls = halls.items;
    chance_t owed = CHANCE_CERTAIN - 1;
    for (size_t i = 0, first = random_below(&random, (uint32_t)halls.count); i < halls.count; i++) {
        cell_t cell = wall_cell(walls[(first + i) % halls.count]);
        unsigned port = wall_port(walls[(first + i) % halls.count]);
        if (grid_passages(&opener->maze->grid, cell) & PORT_BIT(port) || !opener_allows(opener, cell, port))
            continue;
        owed += rate;
        if (owed >= CHANCE_CERTAIN) opener_open(opener, cell, port);
        owed %= CHANCE_CERTAIN;
    }
}

/* A dungeon that is to be culled bare gets its loops from its halls alone. Linked dead ends would survive the
 * culling as knots of corridor that lead nowhere. */
static bool braid(struct build *build) {
    chance_t rate = chance_from(build->options->braid);
    struct random random = build_random(build, STREAM_BRAID);
    struct opener opener;
    if (!opener_init(&opener, build)) return false;
    if (build->spare_halls.count) open_spare_halls(&opener, build->spare_halls, rate, random_fork(random, 0));
    if (!build->spare_halls.count || build->options->cull.count != ALL_PASSES) {
        if (opener.symmetry) cross_mirrors(&opener, rate, random_fork(random, 1));
        link_dead_ends(&opener, rate, random);
    }
    return opener_finish(&opener);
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
