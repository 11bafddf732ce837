/* Trémaux's method: a depth-first search on foot. It chalks each passage, turns back when a new one leads to
 * a known cell, and leaves a cell by the way it first came only when nothing else is left. So it walks no
 * passage more than twice.
 *
 * A one-way passage can cut off that retreat, and a key can open a door that it has left behind. It then goes
 * by the way it knows to the nearest untried exit. */
#include "solve/walk.h"

static unsigned choose(struct walker *walker) {
    struct chalk *chalk = walker->chalk;
    port_set behind = walker->exits & PORT_BIT(walker->came_by), fresh = behind & (port_set)~chalk->walked;
    chalk->walked |= behind;
    if (!chalk->seen)
        chalk->retreat = (uint8_t)(behind ? walker->came_by : NO_PORT);
    else if (fresh)
        return walker->came_by;

    unsigned untried = walker->exits & ~(unsigned)chalk->walked, port = chalk->retreat;
    if (untried) {
        port = walker_pick(walker, untried);
        chalk->walked |= PORT_BIT(port);
    } else {
        chalk->retreat = NO_PORT;
    }
    return port;
}

static bool solve(const maze_t *maze, const maze_options *options, struct locks *locks,
                  maze_solution *solution) {
    struct walk walk;
    if (!walk_begin(&walk, maze, options, locks, solution)) return false;
    while (walk_goes_on(&walk)) {
        unsigned port = choose(&walk.walker);
        if (port == NO_PORT)
            walk_follow(&walk, walk_way_to_untried(&walk));
        else
            walk_move(&walk, port);
    }
    return walk_end(&walk);
}

const struct solver solver_tremaux = {
    .name = "tremaux",
    .summary = "Chalks the passages and walks none more than twice. Loops do not fool it.",
    .aliases = WORDS("trémaux", "tremaux's"),
    .takes = WORDS("max_steps"),
    .walks = true,
    .uses_seed = true,
    .choose = choose,
    .solve = solve,
};
