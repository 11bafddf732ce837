/* The registry of solvers, and the one checked way in to them. */
#include "solve/solver.h"

#include "option/options.h"

const struct registry solver_registry = {
    .entries = ENTRIES(&solver_bfs, &solver_astar, &solver_dead_end_fill, &solver_tremaux,
                       &solver_wall_follower, &solver_random_walk),
};

/* The solvers that see the whole maze differ in how they cross open passages, and share one way
 * with doors. */
static bool run(const struct solver *solver, const maze_t *maze, const maze_options *options,
                const struct solve_rules *rules, maze_solution *solution) {
    struct locks locks;
    if (!locks_init(&locks, maze, rules)) return false;
    if (solver->walks || locks.count == 0) {
        if (!solver->solve(maze, options, &locks, solution)) return false;
    } else {
        if (!level_shortest_path(maze, &locks, &solution->path)) return false;
        solution->visited = maze->grid.count - maze->grid.holes;
        if (solution->searched.cells && !note_keyless_dead_ends(maze, &locks, solution)) return false;
    }
    if (locks.count > 0 && solution->path.count == 0 &&
        !level_find_shut_door(maze, &locks, !solver->walks, &solution->shut_door))
        return false;
    locks_release(&locks);
    return true;
}

maze_solution *solve_by_rules(const maze_t *maze, const maze_options *options,
                              const struct solve_rules *rules) {
    maze_context *context = maze_context_of(maze);
    if (!options_check(context, options, FOR_SOLVING)) return NULL;
    maze_solution *solution = context_alloc(context, 1, sizeof *solution);
    if (!solution) return NULL;
    maze_options seeded = *options;
    if (!seeded.seed) seeded.seed = maze->seed ? maze->seed : "";
    *solution = (maze_solution){.maze = maze, .revision = maze->revision, .solver = seeded.solver->name};
    if (seeded.show & SHOW_SEARCHED) {
        solution->searched.cells = context_alloc(context, maze->grid.count, sizeof(cell_t));
        if (!solution->searched.cells) return NULL;
    }
    maze_t played = maze_as_played(maze, rules);
    return run(seeded.solver, &played, &seeded, rules, solution) ? solution : NULL;
}

maze_solution *maze_solve_with(const maze_t *maze, const maze_options *options) {
    struct solve_rules rules;
    return solve_rules_read(maze, options, &rules) ? solve_by_rules(maze, options, &rules) : NULL;
}
