/* Fills each dead end back to its junction. In a perfect maze only the solution is left; where loops are left
 * too, a search picks the shortest way among them. */
#include "solve/solver.h"

#include <string.h>

static bool fill(struct grid *grid, cell_t start, cell_t finish) {
    for (cell_t first = 0; first < grid->count; first++) {
        size_t filled = 0;
        for (cell_t cell = first; cell != start && cell != finish && grid_is_dead_end(grid, cell); filled++)
            cell = grid_unlink(grid, cell, port_first(grid_passages(grid, cell)));
        if (!context_work(grid->context, 1 + filled)) return false;
    }
    return true;
}

static bool solve(const maze_t *maze, const maze_options *options, struct locks *locks,
                  maze_solution *solution) {
    (void)options;
    (void)locks;
    struct grid filled = maze->grid; /* shares all but the passages */
    filled.open = context_alloc(filled.context, filled.count, sizeof *filled.open);
    if (!filled.open) return false;
    memcpy(filled.open, maze->grid.open, filled.count * sizeof *filled.open);
    if (!fill(&filled, maze->start, maze->finish) ||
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
