/* What callers may see of a solution. */
#include "solve/solver.h"

bool path_position(const struct grid *grid, struct path path, size_t index, maze_position *at) {
    if (index >= path.count) return false;
    *at = grid_position(grid, path.cells[index]);
    return true;
}

int64_t maze_solution_length(const maze_solution *solution) {
    return (int64_t)solution->path.count - 1;
}

bool maze_solution_position(const maze_solution *solution, size_t moves, maze_position *at) {
    return path_position(&solution->maze->grid, solution->path, moves, at);
}

uint32_t maze_solution_visited(const maze_solution *solution) {
    return solution->visited;
}

int64_t maze_solution_walk_length(const maze_solution *solution) {
    return (int64_t)solution->walk.count - 1;
}

bool maze_solution_walk_position(const maze_solution *solution, size_t steps, maze_position *at) {
    return path_position(&solution->maze->grid, solution->walk, steps, at);
}

bool maze_solution_searched_position(const maze_solution *solution, size_t index, maze_position *at) {
    return path_position(&solution->maze->grid, solution->searched, index, at);
}

const char *maze_solution_stopped(const maze_solution *solution) {
    return solution->stopped;
}

void maze_solution_free(maze_solution *solution) {
    if (!solution) return;
    maze_context *context = maze_context_of(solution->maze);
    context_release(context, solution->path.cells);
    context_release(context, solution->walk.cells);
    context_release(context, solution->searched.cells);
    context_release(context, solution);
}

static bool leads_through(const maze_t *maze, struct locks *locks, struct path path) {
    const struct grid *grid = &maze->grid;
    if (!path.count || path.cells[0] != maze->start || path.cells[path.count - 1] != maze->finish)
        return false;
    for (size_t i = 0; i + 1 < path.count; i++) {
        locks_visit(locks, path.cells[i]);
        int port = grid_port_toward(grid, path.cells[i], path.cells[i + 1]);
        if (port < 0 || !(locks_exits(locks, grid, path.cells[i]) & PORT_BIT(port))) return false;
    }
    return true;
}

bool solution_check(const maze_solution *solution, const maze_t *maze, bool is_shown) {
    maze_context *context = maze_context_of(maze);
    if (solution->maze != maze)
        return context_refuse(context, "solution", "The solution is of another maze.");
    if (!is_shown || solution->revision == maze->revision) return true;
    struct locks locks;
    if (!locks_init(&locks, maze, &USUAL_SOLVE_RULES)) return false;
    bool holds = leads_through(maze, &locks, solution->path);
    locks_release(&locks);
    return holds ||
           context_refuse(context, "solution", "The maze has changed since it was solved. Solve it again.");
}
