/* The public view of the distances from one cell. */
#include "grid/maze.h"
#include "grid/search.h"

#include <maze/solve.h>

struct maze_distances {
    const struct grid *grid;
    uint32_t *moves;
};

maze_distances *maze_distances_from(const maze_t *maze, maze_position from) {
    const struct grid *grid = &maze->grid;
    from = position_with_level(from);
    if (!maze_cell_exists(maze, from)) {
        context_refuse(grid->context, "from", "The maze has no cell at %d,%d on level %d.", from.x, from.y,
                       from.z);
        return NULL;
    }
    uint32_t *moves = grid_distances(grid, grid_cell(grid, from));
    maze_distances *distances = moves ? context_alloc(grid->context, 1, sizeof *distances) : NULL;
    if (distances) *distances = (maze_distances){grid, moves};
    return distances;
}

int64_t maze_distance_to(const maze_distances *distances, maze_position to) {
    cell_t cell = grid_cell(distances->grid, position_with_level(to));
    return cell == NO_CELL || distances->moves[cell] == UNREACHABLE ? -1 : (int64_t)distances->moves[cell];
}

void maze_distances_free(maze_distances *distances) {
    if (!distances) return;
    context_release(distances->grid->context, distances->moves);
    context_release(distances->grid->context, distances);
}
