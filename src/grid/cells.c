/* The public view of a maze, in positions and names. */
#include "grid/areas.h"

const char *maze_shape_name(const maze_t *maze) {
    return maze->grid.shape->name;
}

maze_position maze_size(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    return (maze_position){(int32_t)grid->width, (int32_t)grid->height, (int32_t)grid->levels};
}

int32_t maze_row_length(const maze_t *maze, int32_t y) {
    return (uint32_t)y < maze->grid.height ? (int32_t)grid_row_length(&maze->grid, (uint32_t)y) : 0;
}

bool maze_cell_exists(const maze_t *maze, maze_position at) {
    cell_t cell = grid_cell(&maze->grid, at);
    return cell != NO_CELL && !grid_is_hole(&maze->grid, cell);
}

size_t maze_cell_exits(const maze_t *maze, maze_position at, maze_exit exits[MAZE_MOST_EXITS]) {
    const struct grid *grid = &maze->grid;
    cell_t cell = grid_cell(grid, at);
    size_t count = 0;
    if (cell == NO_CELL) return 0;
    FOR_EACH_PORT (port, grid_exits(grid, cell))
        exits[count++] =
            (maze_exit){grid_port_name(grid, port), grid_position(grid, grid_move(grid, cell, port))};
    return count;
}

maze_position maze_start(const maze_t *maze) {
    return grid_position(&maze->grid, maze->start);
}

maze_position maze_finish(const maze_t *maze) {
    return grid_position(&maze->grid, maze->finish);
}

const char *maze_seed(const maze_t *maze) {
    return maze->seed;
}

bool maze_item_get(const maze_t *maze, size_t index, maze_item *item) {
    if (index >= maze->item_count) return false;
    const struct item *stored = &maze->items[index];
    *item = (maze_item){stored->type, stored->id, grid_position(&maze->grid, stored->cell)};
    return true;
}

bool maze_area_get(const maze_t *maze, size_t index, maze_area *area) {
    if (index >= maze_area_count(maze)) return false;
    const struct area *stored = &maze->areas->list[index];
    *area = (maze_area){.id = stored->id,
                        .role = area_role(maze, stored),
                        .corner = {stored->box.x, stored->box.y, stored->box.z},
                        .width = stored->box.width,
                        .height = stored->box.height,
                        .cell_count = stored->size,
                        .is_sealed = stored->is_sealed};
    return true;
}

int64_t maze_area_index(const maze_t *maze, maze_position at) {
    cell_t cell = grid_cell(&maze->grid, position_with_level(at));
    return maze->areas && cell != NO_CELL ? (int64_t)maze->areas->numbers[cell] - 1 : -1;
}

const char *maze_warning_get(const maze_t *maze, size_t index) {
    return index < maze->warning_count ? maze->warnings[index] : NULL;
}
