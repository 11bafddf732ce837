/* Keeps one hand on the wall. That tours the whole of a maze with no loops, on any grid, and joins any two
 * cells on the outer wall of a flat one. Elsewhere it may circle an island. */
#include "solve/walk.h"

/* With its back to one side, the left hand points at the next side clockwise. */
static unsigned choose(struct walker *walker) {
    unsigned count = walker->port_count, turn = walker->hand == MAZE_HAND_RIGHT ? count - 1 : 1, place = 0;
    while (place < count - 1 && walker->clockwise[place] != walker->came_by) place++;
    do place = (place + turn) % count;
    while (!(walker->exits & PORT_BIT(walker->clockwise[place])));

    /* Each move decides the next, so one that is made twice begins an endless round. */
    unsigned port = walker->clockwise[place];
    if (walker->chalk->walked & PORT_BIT(port)) return NO_PORT;
    walker->chalk->walked |= PORT_BIT(port);
    return port;
}

static bool solve(const maze_t *maze, const maze_solve_options *options, maze_solution *solution) {
    struct walk walk;
    if (!walk_begin(&walk, maze, options, solution)) return false;
    while (walk_goes_on(&walk)) {
        unsigned port = choose(&walk.walker);
        if (port == NO_PORT)
            solution->stopped = "The wall has led it round in a circle that misses the finish.";
        else
            walk_move(&walk, port);
    }
    return walk_end(&walk);
}

const struct solver solver_wall_follower = {
    .name = "wall-follower",
    .summary = "Keeps one hand on the wall. It solves any maze with no loops, and may circle in others.",
    .aliases = (const char *const[]){"wall-following", "wallfollower", NULL},
    .walks = true,
    .takes_hand = true,
    .choose = choose,
    .solve = solve,
};
