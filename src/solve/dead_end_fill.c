/* Fills each dead end back to its junction. In a perfect maze only the solution is left; where loops are left
 * too, a search picks the shortest way among them. */
#include "solve/solver.h"

#include <string.h>

/* Gives a grid that shares all with the maze's but its passages, which the caller releases. */
static bool fill(const maze_t *maze, const struct locks *locks, maze_solution *solution, struct grid *grid) {
    *grid = maze->grid;
    grid->open = context_alloc(grid->context, grid->count, sizeof *grid->open);
    if (!grid->open) return false;
    memcpy(grid->open, maze->grid.open, grid->count * sizeof *grid->open);
    for (cell_t first = 0; first < grid->count; first++) {
        size_t filled = 0;
        for (cell_t cell = first; grid_is_dead_end(grid, cell) && cell != maze->start &&
                                  cell != maze->finish && locks_key_at(locks, cell) == NO_LOCK;
             filled++) {
            note_searched(solution, cell);
            cell = grid_unlink(grid, cell, port_first(grid_passages(grid, cell)));
        }
        if (!context_work(grid->context, 1 + filled)) return false;
    }
    return true;
}

bool note_keyless_dead_ends(const maze_t *maze, const struct locks *locks, maze_solution *solution) {
    struct grid filled;
    if (!fill(maze, locks, solution, &filled)) return false;
    context_release(filled.context, filled.open);
    return true;
}

static bool solve(const maze_t *maze, const maze_options *options, struct locks *locks,
                  maze_solution *solution) {
    (void)options;
    struct grid filled;
    if (!fill(maze, locks, solution, &filled) ||
        !grid_shortest_path(&filled, maze->start, maze->finish, &solution->path))
        return false;
    solution->visited = filled.count - filled.holes;
    context_release(filled.context, filled.open);
    return true;
}

const struct solver solver_dead_end_fill = {
    .name = "dead-end-fill",
    .summary = "Fills in every dead end, and takes a shortest path through what is left.",
    .aliases = WORDS("dead-end-filling", "dead-end-filler"),
    .solve = solve,
};
