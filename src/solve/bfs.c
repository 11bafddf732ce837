/* Breadth-first search. Every move costs the same, so this is Dijkstra's algorithm too. */
#include "solve/solver.h"

static bool solve(const maze_t *maze, const maze_options *options, struct locks *locks,
                  maze_solution *solution) {
    (void)options;
    (void)locks;
    struct search search;
    if (!search_init(&search, &maze->grid) || !search_run(&search, SEARCH_EXITS, maze->start, maze->finish) ||
        !search_path(&search, maze->finish, &solution->path))
        return false;
    solution->visited = search.reached;
    for (uint32_t i = 0; solution->searched.cells && i < search.reached; i++)
        note_searched(solution, search.order[i]);
    search_release(&search);
    return true;
}

const struct solver solver_bfs = {
    .name = "bfs",
    .summary = "Spreads evenly from the start, and finds a shortest path.",
    .aliases = WORDS("dijkstra", "breadth-first"),
    .solve = solve,
};
