#include "grid/picture.h"

bool maze_check_has_cells(const maze_t *maze) {
    return !maze_is_pixels(maze) ||
           context_fail(maze_context_of(maze), MAZE_BAD_INPUT, NULL,
                        "The picture shows no grid of square cells, so it was read as pixels, and this needs "
                        "cells. It can be solved, and its solution drawn as png, svg or pdf.");
}

struct point picture_point(const maze_t *maze, cell_t cell) {
    const struct source_picture *picture = maze->picture;
    if (picture->way) return picture->way[cell];
    const uint32_t *columns = picture->column_edges + cell % maze->grid.width,
                   *rows = picture->row_edges + cell / maze->grid.width;
    return project(&picture->projection,
                   (struct point){(columns[0] + columns[1]) / 2.0, (rows[0] + rows[1]) / 2.0});
}

size_t picture_next_turn(const maze_t *maze, struct path path, size_t index) {
    const cell_t *cells = path.cells;
    index++;
    while (!maze->picture->way && index + 1 < path.count &&
           cells[index + 1] - cells[index] == cells[index] - cells[index - 1])
        index++;
    return index;
}

maze_position picture_pixel(const struct source_picture *picture, struct point at) {
    return (maze_position){(int32_t)fmax(0, fmin(at.x, picture->bitmap.width - 1)),
                           (int32_t)fmax(0, fmin(at.y, picture->bitmap.height - 1)), 0};
}
