/* The registry of solvers, and the one checked way in to them. */
#include "solve/solver.h"

#include "base/keyword.h"

#include <maze/recipe.h>

#include <string.h>

enum { DEFAULT_MAX_STEPS = 1000000 };

static const struct solver *const solvers[] = {
    &solver_bfs,     &solver_astar,         &solver_dead_end_fill,
    &solver_tremaux, &solver_wall_follower, &solver_random_walk,
};

const struct solver *solver_at(size_t index) {
    return index < COUNT_OF(solvers) ? solvers[index] : NULL;
}

const struct solver *solver_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(solvers); i++)
        if (keyword_equals(name, solvers[i]->name) || keyword_index(name, solvers[i]->aliases) >= 0)
            return solvers[i];
    return NULL;
}

static const char *solver_name(const void *set, size_t index) {
    (void)set;
    return index < COUNT_OF(solvers) ? solvers[index]->name : NULL;
}

const struct solver *solver_require(maze_context *context, const char *name) {
    const struct solver *solver = name ? solver_find(name) : &solver_bfs;
    if (!solver) keyword_refuse(context, "solver", name, solver_name, NULL);
    return solver;
}

static bool suits(maze_context *context, const struct solver *solver, const maze_solve_options *options) {
    if (options->hand != MAZE_HAND_UNSET && !solver->takes_hand)
        return context_refuse(context, "hand", "%s does not take hand. It is for solver=wall-follower.",
                              solver->name);
    if ((unsigned)options->hand > MAZE_HAND_RIGHT)
        return context_refuse(context, "hand", "hand must be left or right.");
    if (options->max_steps != MAZE_UNSET && !solver->walks)
        return context_refuse(context, "max_steps",
                              "%s does not take max_steps. It is for the solvers that walk: tremaux, "
                              "wall-follower and random-walk.",
                              solver->name);
    if (options->max_steps != MAZE_UNSET && (options->max_steps < 1 || options->max_steps > MAZE_MOST_STEPS))
        return context_refuse(context, "max_steps", "max_steps must be from 1 to %d, not %d.",
                              MAZE_MOST_STEPS, options->max_steps);
    if (options->seed && !solver->uses_seed)
        return context_refuse(context, "seed",
                              "%s leaves nothing to chance, so it takes no seed. tremaux and random-walk do.",
                              solver->name);
    if (options->seed && strlen(options->seed) > MAZE_LONGEST_SEED)
        return context_refuse(context, "seed", "seed can have at most %d bytes.", MAZE_LONGEST_SEED);
    return true;
}

const struct solver *solver_check(maze_context *context, const maze_solve_options *options) {
    const struct solver *solver = solver_require(context, options->solver);
    return solver && suits(context, solver, options) ? solver : NULL;
}

maze_solve_options maze_solve_defaults(void) {
    return (maze_solve_options){.max_steps = MAZE_UNSET};
}

/* The solvers that see the whole maze differ in how they cross open passages, and share one way with doors.
 */
static bool run(const struct solver *solver, const maze_t *maze, const maze_solve_options *options,
                const struct solve_rules *rules, maze_solution *solution) {
    struct locks locks;
    if (!locks_init(&locks, maze, rules)) return false;
    if (solver->walks || locks.count == 0) {
        if (!solver->solve(maze, options, &locks, solution)) return false;
    } else {
        if (!level_shortest_path(maze, &locks, &solution->path)) return false;
        solution->visited = maze->grid.count - maze->grid.holes;
    }
    if (locks.count > 0 && solution->path.count == 0 &&
        !level_find_shut_door(maze, &locks, !solver->walks, &solution->shut_door))
        return false;
    locks_release(&locks);
    return true;
}

maze_solution *solve_by_rules(const maze_t *maze, const maze_solve_options *options,
                              const struct solve_rules *rules) {
    maze_context *context = maze_context_of(maze);
    maze_solve_options complete = options ? *options : maze_solve_defaults();
    const struct solver *solver = solver_check(context, &complete);
    maze_solution *solution = solver ? context_alloc(context, 1, sizeof *solution) : NULL;
    if (!solution) return NULL;
    if (complete.hand == MAZE_HAND_UNSET) complete.hand = MAZE_HAND_LEFT;
    if (complete.max_steps == MAZE_UNSET) complete.max_steps = DEFAULT_MAX_STEPS;
    if (!complete.seed) complete.seed = maze->seed ? maze->seed : "";
    *solution = (maze_solution){.maze = maze, .solver = solver->name};
    maze_t played = maze_as_played(maze, rules);
    return run(solver, &played, &complete, rules, solution) ? solution : NULL;
}

maze_solution *maze_solve(const maze_t *maze, const maze_solve_options *options) {
    return solve_by_rules(maze, options, &USUAL_SOLVE_RULES);
}

bool solve_shortest_path(const maze_t *maze, struct path *path) {
    maze_solution *solution = maze_solve(maze, NULL);
    if (!solution) return false;
    *path = solution->path;
    context_release(maze_context_of(maze), solution);
    return true;
}
