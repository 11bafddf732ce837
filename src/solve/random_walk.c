/* A drunkard's walk: any exit is as likely as any other, the one just come by included. It finds whatever it
 * can reach in the end, in about as many steps as the cells times the length of the way. */
#include "solve/walk.h"

static unsigned choose(struct walker *walker) {
    unsigned port = walker_pick(walker, walker->exits);
    walker->chalk->walked |= PORT_BIT(port);
    return port;
}

static bool solve(const maze_t *maze, const maze_options *options, struct locks *locks,
                  maze_solution *solution) {
    struct walk walk;
    if (!walk_begin(&walk, maze, options, locks, solution)) return false;
    /* Asking if anything is left to find costs up to the steps so far, so it is asked as they double. */
    for (size_t next_doubt = 2; walk_goes_on(&walk);) {
        if (solution->walk.count < next_doubt) {
            walk_move(&walk, choose(&walk.walker));
        } else {
            context_release(maze_context_of(maze), walk_way_to_untried(&walk).cells);
            next_doubt *= 2;
        }
    }
    return walk_end(&walk);
}

const struct solver solver_random_walk = {
    .name = "random-walk",
    .summary = "Takes any exit at random, and stumbles on the finish in the end.",
    .aliases = WORDS("random", "random-mouse", "randomwalk"),
    .takes = WORDS("max_steps"),
    .walks = true,
    .uses_seed = true,
    .choose = choose,
    .solve = solve,
};
