/* Threads one path through every cell of some blocks, from one side of the grid to another.
 *
 * It begins as a short path with a small loop in every other block. All further work is one move, the turn of
 * two passages that run side by side:
 *
 *     a---b        a   b
 *            <->   |   |
 *     c---d        c   d
 *
 * That leaves each cell with as many passages as it had. Turns at random wipe out the pattern of the blocks,
 * and a turn between a loop and anything else splices the two into one. */
#include "grid/search.h"
#include "grid/sets.h"
#include "recipe/blocks.h"

#include <assert.h>

enum {
    SHAKES = 12,     /* sweeps of random turns */
    PATIENCE = 8,    /* rounds that may pass with no fewer loops, before other ends are tried */
    SPLICE_ODDS = 4, /* the first sweep takes one splice in so many, or all would lie to the north-west */
    EAST = 1 << PORT_EAST,
    SOUTH = 1 << PORT_SOUTH,
};

/* The block nearest to one side of the grid, and the blocks' worth of ground between them. */
struct gate {
    unsigned side;
    cell_t block;
    uint32_t gap;
};

struct threading {
    const struct grid *blocks;
    maze_t *maze;
    struct grid *grid;
    struct random random;
    set_link *sets; /* the path and each loop */
};

static uint32_t gap_to(const struct grid *blocks, cell_t block, unsigned side) {
    uint32_t x = block % blocks->width, y = block / blocks->width;
    const uint32_t gaps[] = {y, blocks->width - 1 - x, blocks->height - 1 - y, x};
    return gaps[side];
}

static struct gate find_gate(struct threading *threading, unsigned side) {
    const struct grid *blocks = threading->blocks;
    struct gate gate = {side, NO_CELL, UINT32_MAX};
    for (cell_t block = 0, equals = 0; block < blocks->count; block++) {
        uint32_t gap = gap_to(blocks, block, side);
        if (grid_is_hole(blocks, block) || gap > gate.gap) continue;
        equals = gap < gate.gap ? 1 : equals + 1;
        if (random_below(&threading->random, equals) == 0) gate = (struct gate){side, block, gap};
    }
    return gate;
}

static void lay_loops(const struct threading *threading) {
    const struct grid *blocks = threading->blocks;
    grid_close_all(threading->grid);
    for (cell_t block = 0; block < blocks->count; block++)
        for (unsigned side = PORT_NORTH; side <= PORT_WEST && !grid_is_hole(blocks, block); side++)
            grid_link(threading->grid, block_side(blocks, threading->grid, block, side).first,
                      port_along(side));
}

/* Breaks a block's loop, so that it leads from the cell `entry` to a cell on the given side. Returns that. */
static cell_t pass_through(const struct threading *threading, cell_t block, cell_t entry, unsigned side) {
    struct grid *grid = threading->grid;
    struct block_side exits = block_side(threading->blocks, grid, block, side);
    cell_t exit = grid_port_toward(grid, entry, exits.first) >= 0 ? exits.first : exits.second;
    grid_unlink(grid, entry, (unsigned)grid_port_toward(grid, entry, exit));
    return exit;
}

/* `ways` leads from every block to the gate `to`. */
static void lay_path(const struct threading *threading, const struct search *ways, struct gate from,
                     struct gate to, bool on_left) {
    struct block_side entries = block_side(threading->blocks, threading->grid, from.block, from.side);
    cell_t entry = threading->maze->start = on_left ? entries.second : entries.first;
    for (cell_t block = from.block; block != to.block; block = search_parent(ways, block)) {
        unsigned side = ways->way_back[block] - 1u;
        entry = grid_link(threading->grid, pass_through(threading, block, entry, side), side);
    }
    threading->maze->finish = pass_through(threading, to.block, entry, to.side);
}

/* Whether the four cells that have `corner` at their north-west hold just two passages, side by side. */
static bool can_turn(const struct grid *grid, cell_t corner) {
    const port_set *open = grid->open + corner;
    if (!(grid->ports[corner] & EAST)) return false;
    if ((open[0] & (EAST | SOUTH)) == EAST) return open[grid->width] & EAST && !(open[1] & SOUTH);
    return (open[0] & (EAST | SOUTH)) == SOUTH && open[1] & SOUTH && !(open[grid->width] & EAST);
}

static void turn(struct grid *grid, cell_t corner) {
    port_set *open = grid->open + corner;
    open[0] ^= EAST | SOUTH;
    open[1] ^= PORT_BIT(PORT_WEST) | SOUTH;
    open[grid->width] ^= PORT_BIT(PORT_NORTH) | EAST;
    open[grid->width + 1] ^= PORT_BIT(PORT_NORTH) | PORT_BIT(PORT_WEST);
}

static unsigned straight_cells(const struct grid *grid, cell_t corner) {
    unsigned count = 0;
    for (unsigned i = 0; i < 4; i++) {
        port_set open = grid->open[corner + i / 2 * grid->width + i % 2];
        count += (open & open >> 2) != 0;
    }
    return count;
}

/* Left to chance the path would run straighter than the backtracker's passages round it, and show. */
static void turn_by_chance(struct threading *threading, cell_t corner) {
    unsigned before = straight_cells(threading->grid, corner);
    turn(threading->grid, corner);
    bool is_straighter = straight_cells(threading->grid, corner) > before;
    if (random_below(&threading->random, is_straighter ? 8 : 2)) turn(threading->grid, corner);
}

/* Turns at random: everywhere at first, and after a splicing only near the loops that it left. */
static bool shake(struct threading *threading) {
    struct grid *grid = threading->grid;
    set_link *sets = threading->sets;
    cell_t path = sets ? sets_find(sets, threading->maze->start) : NO_CELL;
    for (unsigned sweep = 0; sweep < SHAKES; sweep++) {
        for (cell_t corner = 0; corner < grid->count; corner++) {
            if (!can_turn(grid, corner)) continue;
            bool is_near_loop = !sets;
            for (unsigned i = 0; i < 16 && !is_near_loop; i++) {
                cell_t near = corner + (i / 4 - 1) * grid->width + i % 4 - 1;
                is_near_loop = near < grid->count && grid->open[near] && sets_find(sets, near) != path;
            }
            if (is_near_loop) turn_by_chance(threading, corner);
        }
        if (!context_work(grid->context, grid->count)) return false;
    }
    return true;
}

/* Whether two of the four cells are in one block and two in another. Such turns never hinder each other. */
static bool is_between_blocks(const struct grid *grid, cell_t corner) {
    return (corner % grid->width + corner / grid->width) % 2;
}

/* Splices all that it can, and counts the loops that are left. */
static bool splice(struct threading *threading, bool by_blocks, uint32_t *loops) {
    struct grid *grid = threading->grid;
    context_release(grid->context, threading->sets);
    set_link *sets = threading->sets = sets_new(grid);
    if (!sets) return false;
    *loops = 4 * (threading->blocks->count - threading->blocks->holes) - 1;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid->open[cell] & (EAST | SOUTH))
            *loops -= sets_join(sets, cell, grid_neighbour(grid, cell, port));
    for (uint32_t odds = SPLICE_ODDS; odds > 0 && *loops > 0; odds--) {
        for (cell_t corner = 0; corner < grid->count; corner++) {
            if (!can_turn(grid, corner) || (by_blocks && !is_between_blocks(grid, corner)) ||
                random_below(&threading->random, odds) || !sets_join(sets, corner, corner + grid->width + 1))
                continue;
            turn(grid, corner);
            --*loops;
        }
        if (!context_work(grid->context, grid->count)) return false;
    }
    return true;
}

/* False if some loop will not be spliced, or on failure. */
static bool shake_into_one(struct threading *threading) {
    context_release(threading->grid->context, threading->sets);
    threading->sets = NULL;
    for (uint32_t fewest = UINT32_MAX, idle = 0, loops; idle < PATIENCE; fewest = MIN(fewest, loops)) {
        if (!shake(threading) || !splice(threading, false, &loops)) return false;
        if (loops == 0) return true;
        idle = loops < fewest ? 0 : idle + 1;
    }
    return false;
}

/* Opens the straight way to the rim, and returns the cell there. */
static cell_t lead_out(struct grid *grid, cell_t cell, unsigned side) {
    while (grid->ports[cell] & PORT_BIT(side)) cell = grid_link(grid, cell, side);
    return cell;
}

static void find_ways(struct search *ways, cell_t goal) {
    search_restart(ways, goal);
    for (uint32_t i = 0; i < ways->reached; i++)
        search_offer(ways, ways->order[i], ways->grid->ports[ways->order[i]]);
}

/* A narrow picture may have no path between two far cells, so nearer ones are tried in turn. Two cells side
 * by side always have one, which splicing alone will find. */
static bool thread_between(struct threading *threading, struct search *ways, struct gate *from,
                           struct gate *to) {
    struct gate gates[4];
    for (unsigned side = PORT_NORTH; side <= PORT_WEST; side++) gates[side] = find_gate(threading, side);
    const struct grid *blocks = threading->blocks;
    bool is_wide = blocks->width + 2 * (gates[PORT_NORTH].gap + gates[PORT_SOUTH].gap) >=
                   blocks->height + 2 * (gates[PORT_WEST].gap + gates[PORT_EAST].gap);
    unsigned first = is_wide ? PORT_WEST : PORT_NORTH, second = is_wide ? PORT_NORTH : PORT_WEST;
    const unsigned pairs[][2] = {{first, first ^ 2},  {second, second ^ 2}, {first, second ^ 2},
                                 {second, first ^ 2}, {first, second},      {first, first}};
    for (unsigned i = 0; i < 2 * COUNT_OF(pairs); i++) {
        *from = gates[pairs[i / 2][0]];
        *to = gates[pairs[i / 2][1]];
        find_ways(ways, to->block);
        lay_loops(threading);
        lay_path(threading, ways, *from, *to, i % 2);
        if (shake_into_one(threading)) return true;
        if (context_failed(blocks->context)) return false;
    }
    uint32_t loops;
    lay_loops(threading);
    lay_path(threading, ways, *from, *to, false);
    if (!splice(threading, true, &loops)) return false;
    assert(loops == 0);
    return true;
}

bool blocks_thread(const struct grid *blocks, maze_t *maze, struct random random) {
    struct threading threading = {blocks, maze, &maze->grid, random, NULL};
    struct search ways;
    struct gate from, to;
    if (!search_init(&ways, blocks) || !thread_between(&threading, &ways, &from, &to)) return false;
    maze->start = lead_out(&maze->grid, maze->start, from.side);
    maze->finish = lead_out(&maze->grid, maze->finish, to.side);
    search_release(&ways);
    context_release(blocks->context, threading.sets);
    return true;
}
