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

const char *maze_solution_stopped(const maze_solution *solution) {
    return solution->stopped;
}

void maze_solution_free(maze_solution *solution) {
    if (!solution) return;
    maze_context *context = maze_context_of(solution->maze);
    context_release(context, solution->path.cells);
    context_release(context, solution->walk.cells);
    context_release(context, solution);
}
