#include "generate/weave.h"

#include "generate/joining.h"

enum {
    FOUR_SIDES = 15,
    NORTH_SOUTH = 1 << PORT_NORTH | 1 << PORT_SOUTH,
    EAST_WEST = FOUR_SIDES ^ NORTH_SOUTH
};

static bool has_four_sides(const struct grid *grid, cell_t cell) {
    return (grid->ports[cell] & FOUR_SIDES) == FOUR_SIDES;
}

static bool is_beside_crossing(const struct grid *grid, cell_t cell) {
    FOR_EACH_PORT (port, grid->ports[cell] & FOUR_SIDES)
        if (grid->open[grid_neighbour(grid, cell, port)] & CELL_CROSSING) return true;
    return false;
}

/* The far cell must be the bridge's one unvisited neighbour, for a bridge can lead nowhere new. */
static bool can_dig(const struct grid *grid, cell_t cell, unsigned port) {
    cell_t bridge = grid_neighbour(grid, cell, port);
    return grid->open[bridge] == (PORT_BIT(port) & NORTH_SOUTH ? EAST_WEST : NORTH_SOUTH) &&
           unvisited_ports(grid, bridge, ANY_FORM) == PORT_BIT(port) && !is_beside_crossing(grid, bridge);
}

cell_t weave_dig(struct carver *carver, cell_t cell) {
    struct grid *grid = carver->grid;
    unsigned diggable = 0;
    FOR_EACH_PORT (port, grid->ports[cell] & ~grid->open[cell] & FOUR_SIDES)
        if (can_dig(grid, cell, port)) diggable |= PORT_BIT(port);
    if (!diggable || !random_chance(&carver->random, chance_from(carver->options->weave))) return NO_CELL;
    unsigned port = pick_port(&carver->random, diggable);
    grid->open[grid_neighbour(grid, cell, port)] |= tunnel_flag(port);
    return carver_link(carver, cell, port);
}

static bool crossing_would_loop(const struct grid *grid, set_link *sets, cell_t cell) {
    cell_t set[4];
    for (unsigned port = 0; port < 4; port++) set[port] = sets_find(sets, grid_neighbour(grid, cell, port));
    cell_t north = set[PORT_NORTH], east = set[PORT_EAST], south = set[PORT_SOUTH], west = set[PORT_WEST];
    return north == south || east == west || (north == east && south == west) ||
           (north == west && south == east);
}

/* The tunnel runs the way of `under`, which is north or east. */
static void build_crossing(struct carver *carver, set_link *sets, cell_t cell, unsigned under) {
    struct grid *grid = carver->grid;
    cell_t mouth = grid_neighbour(grid, cell, under ^ 2);
    grid->open[cell] |= tunnel_flag(under);
    sets_join(sets, cell, carver_link(carver, cell, under ^ 1));
    sets_join(sets, cell, carver_link(carver, cell, under ^ 3));
    sets_join(sets, mouth, carver_link(carver, mouth, under));
}

/* Why a crossing cannot go there, or NULL. Stairs to a level that has no other must stay free. */
static const char *objection_to(const struct grid *grid, set_link *sets, cell_t cell) {
    if (cell == NO_CELL || grid_is_hole(grid, cell)) return "there is no cell there";
    if (!has_four_sides(grid, cell)) return "it needs a cell on each of its four sides";
    if (grid->open[cell] & CELL_CROSSING) return "it is listed twice";
    if (grid->open[cell]) return "it is next to another crossing";
    if (crossing_would_loop(grid, sets, cell)) return "with the other crossings it would close a loop";
    return NULL;
}

/* With all eight cells round it, what goes over can always be joined to what goes under. */
static bool is_surrounded(const struct grid *grid, cell_t cell) {
    return has_four_sides(grid, cell) &&
           (grid->ports[grid_neighbour(grid, cell, PORT_NORTH)] & EAST_WEST) == EAST_WEST &&
           (grid->ports[grid_neighbour(grid, cell, PORT_SOUTH)] & EAST_WEST) == EAST_WEST;
}

bool weave_place_crossings(struct carver *carver, set_link *sets) {
    struct grid *grid = carver->grid;
    const maze_position *crossings = carver->options->crossings.items;
    for (size_t i = 0; i < carver->options->crossings.count; i++) {
        maze_position at = position_with_level(crossings[i]);
        cell_t cell = grid_cell(grid, at);
        const char *objection = objection_to(grid, sets, cell);
        if (objection)
            return context_refuse(grid->context, "crossings", "No crossing can go at %d,%d: %s.", at.x, at.y,
                                  objection);
        build_crossing(carver, sets, cell, random_below(&carver->random, 2));
    }
    uint64_t tries = grid->count * chance_from(carver->options->weave) / CHANCE_CERTAIN;
    for (; tries > 0 && context_work(grid->context, 8); tries--) {
        cell_t cell = random_below(&carver->random, grid->count);
        if (is_surrounded(grid, cell) && !(grid->ports[cell] & grid_stairs(grid)) &&
            !objection_to(grid, sets, cell))
            build_crossing(carver, sets, cell, random_below(&carver->random, 2));
    }
    return tries == 0;
}

bool weave_copy_crossings(struct carver *carver, const struct grid *model) {
    struct grid *grid = carver->grid, own;
    set_link *sets = sets_new(grid);
    if (!sets || !grid_copy(&own, grid)) return false;
    grid_close_all(grid);
    grid->woven = true;
    for (cell_t cell = 0; cell < grid->count; cell++) grid->open[cell] |= model->open[cell] & CELL_CROSSING;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_passages(model, cell))
            if ((grid->open[cell] | grid->open[grid_neighbour(grid, cell, port)]) & CELL_CROSSING)
                sets_join(sets, cell, grid_link(grid, cell, port));
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_exits(&own, cell))
            if (!((grid->open[cell] | grid->open[grid_neighbour(grid, cell, port)]) & CELL_CROSSING))
                join_if_apart(carver, sets, cell, port);
    grid_release(&own);
    bool joined = join_the_rest(carver, sets);
    context_release(grid->context, sets);
    return joined;
}
