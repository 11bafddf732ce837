#include "grid/areas.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static struct areas *areas_new(const struct grid *grid) {
    struct areas *areas = context_alloc(grid->context, 1, sizeof *areas);
    if (!areas) return NULL;
    *areas = (struct areas){.cells = context_alloc(grid->context, grid->count, sizeof *areas->cells),
                            .numbers = context_zalloc(grid->context, grid->count, sizeof *areas->numbers)};
    return areas->cells && areas->numbers ? areas : NULL;
}

void maze_forget_areas(maze_t *maze) {
    if (!maze->areas) return;
    maze_context *context = maze_context_of(maze);
    context_release(context, maze->areas->list);
    context_release(context, maze->areas->cells);
    context_release(context, maze->areas->numbers);
    context_release(context, maze->areas);
    maze->areas = NULL;
}

static int compare_cells(const void *left, const void *right) {
    cell_t a = *(const cell_t *)left, b = *(const cell_t *)right;
    return (a > b) - (a < b);
}

/* The cells are in reading order. */
static struct cell_box box_round(const struct grid *grid, const cell_t *cells, uint32_t count) {
    maze_position first = grid_position(grid, cells[0]), last = grid_position(grid, cells[count - 1]);
    int32_t west = first.x, east = first.x;
    for (uint32_t i = 1; i < count; i++) {
        int32_t x = grid_position(grid, cells[i]).x;
        west = MIN(west, x);
        east = MAX(east, x);
    }
    assert(first.z == last.z);
    return (struct cell_box){west, first.y, east - west + 1, last.y - first.y + 1, first.z};
}

bool maze_add_area(maze_t *maze, struct area like, const cell_t *cells, uint32_t count) {
    const struct grid *grid = &maze->grid;
    if (!maze->areas) maze->areas = areas_new(grid);
    struct areas *areas = maze->areas;
    struct area *list =
        areas ? context_grow(grid->context, areas->list, areas->count, &areas->capacity, sizeof *list) : NULL;
    if (!list) return false;
    areas->list = list;

    cell_t *own = areas->cells + areas->cell_count;
    uint32_t number = (uint32_t)areas->count + 1, size = 0;
    bool in_order = true;
    for (uint32_t i = 0; i < count; i++) {
        if (areas->numbers[cells[i]] == number) continue;
        assert(!areas->numbers[cells[i]]);
        areas->numbers[cells[i]] = number;
        in_order &= size == 0 || own[size - 1] < cells[i];
        own[size++] = cells[i];
    }
    assert(size > 0);
    if (!in_order) qsort(own, size, sizeof *own, compare_cells);
    like.box = box_round(grid, own, size);
    like.first = (uint32_t)areas->cell_count;
    like.size = size;
    list[areas->count++] = like;
    areas->cell_count += size;
    areas->any_sealed |= like.is_sealed;
    return context_work(grid->context, count);
}

const char *area_role(const maze_t *maze, const struct area *area) {
    if (*area->own_role) return area->own_role;
    return area_at(maze, maze->start) == area    ? "start"
           : area_at(maze, maze->finish) == area ? "finish"
                                                 : "room";
}

void area_set_role(struct area *area, const char *role) {
    bool is_usual = strcmp(role, "start") == 0 || strcmp(role, "finish") == 0 || strcmp(role, "room") == 0;
    assert(strlen(role) < ROLE_SIZE);
    if (!is_usual) memcpy(area->own_role, role, strlen(role) + 1);
}

cell_t area_middle(const maze_t *maze, const struct area *area) {
    const struct grid *grid = &maze->grid;
    const struct cell_box *box = &area->box;
    const cell_t *cells = area_cells(maze, area);
    if (area_fills_box(area)) return cells[(box->height - 1) / 2 * box->width + (box->width - 1) / 2];

    struct int_point sum = {0, 0};
    for (uint32_t i = 0; i < area->size; i++) {
        struct int_point center = grid_center(grid, cells[i]);
        sum = (struct int_point){sum.x + center.x, sum.y + center.y};
    }
    cell_t nearest = NO_CELL;
    for (int64_t i = 0, least = INT64_MAX; i < area->size; i++) {
        struct int_point center = grid_center(grid, cells[i]);
        int64_t distance = llabs(center.x - sum.x / area->size) + llabs(center.y - sum.y / area->size);
        if (distance < least) nearest = cells[i];
        least = MIN(least, distance);
    }
    return nearest;
}

port_set area_doorways(const maze_t *maze, cell_t cell) {
    const uint32_t *numbers = maze->areas->numbers;
    port_set doorways = 0;
    FOR_EACH_PORT (port, grid_passages(&maze->grid, cell))
        if (numbers[grid_move(&maze->grid, cell, port)] != numbers[cell]) doorways |= PORT_BIT(port);
    return doorways;
}
