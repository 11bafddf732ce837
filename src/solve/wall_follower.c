/* Keeps one hand on the wall. That tours the whole of a maze with no loops, on any grid, and joins any two
 * cells on the outer wall of a flat one. Elsewhere it may circle an island. */
#include "solve/walk.h"

/* Only squares are mirrored, and with their stairs they have this many ports. */
enum { MIRRORED_PORTS = 6 };

/* With its back to one side, the left hand points at the next side clockwise. Beyond a twisted seam the hand
 * is still on the same wall, which on the page is now the other way round. */
static unsigned choose(struct walker *walker) {
    bool anticlockwise = (walker->hand == MAZE_HAND_RIGHT) != walker->is_mirrored;
    unsigned count = walker->port_count, turn = anticlockwise ? count - 1 : 1, place = 0;
    while (place < count - 1 && walker->clockwise[place] != walker->came_by) place++;
    do place = (place + turn) % count;
    while (!(walker->exits & PORT_BIT(walker->clockwise[place])));

    /* Each move decides the next, so one that is made twice begins an endless round. */
    unsigned port = walker->clockwise[place];
    port_set move = PORT_BIT(port + (walker->is_mirrored ? MIRRORED_PORTS : 0));
    if (walker->chalk->walked & move) return NO_PORT;
    walker->chalk->walked |= move;
    return port;
}

/* A key changes the walls, so the moves made before it no longer show a circle. Going straight to its door,
 * if that has been seen, spares a round of the whole maze for each key. */
static void use_key(struct walk *walk, size_t *steps_wiped) {
    const struct path *record = &walk->solution->walk;
    for (; *steps_wiped < record->count; ++*steps_wiped) walk->chalk[record->cells[*steps_wiped]].walked = 0;
    --*steps_wiped; /* it has yet to leave this cell */
    cell_t door = walk->records[walk->new_key].door_seen;
    walk->new_key = NO_LOCK;
    if (door != NO_CELL) walk_follow(walk, walk_way_to(walk, door));
}

static bool solve(const maze_t *maze, const maze_options *options, struct locks *locks,
                  maze_solution *solution) {
    struct walk walk;
    if (!walk_begin(&walk, maze, options, locks, solution)) return false;
    for (size_t steps_wiped = 0; walk_goes_on(&walk);) {
        if (walk.new_key != NO_LOCK) {
            use_key(&walk, &steps_wiped);
            continue;
        }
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
    .aliases = WORDS("wall-following", "wallfollower"),
    .takes = WORDS("hand", "max_steps"),
    .walks = true,
    .choose = choose,
    .solve = solve,
};
