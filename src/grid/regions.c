#include "grid/regions.h"

#include "grid/sets.h"

#include <string.h>

static cell_t middle_of(const struct grid *grid) {
    uint32_t y = grid->height / 2;
    return grid_row_start(grid, y, grid->levels / 2) + grid_row_length(grid, y) / 2;
}

/* The first position before `end` that is a hole, or that is none; else `end`. It looks at four at a time. */
static cell_t find_next(const struct grid *grid, bool hole, cell_t cell, cell_t end) {
    const uint64_t four_holes = CELL_HOLE * UINT64_C(0x0001000100010001);
    for (uint64_t four; end - cell >= 4; cell += 4) {
        memcpy(&four, &grid->open[cell], sizeof four);
        if ((four & four_holes) != (hole ? 0 : four_holes)) break;
    }
    while (cell < end && grid_is_hole(grid, cell) != hole) cell++;
    return cell;
}

/* Finds the next run of cells in one row with no hole between them, from `*end` on. In a patch a run is one
 * cell. */
static bool next_run(const struct grid *grid, cell_t *begin, cell_t *end) {
    *begin = find_next(grid, false, *end, grid->count);
    if (*begin == grid->count) return false;
    *end = *begin + 1;
    if (grid->shape->is_patch) return true;
    maze_position at = grid_position(grid, *begin);
    *end = find_next(grid, true, *begin, *begin - (cell_t)at.x + grid_row_length(grid, (uint32_t)at.y));
    return true;
}

/* A run is connected. On a regular shape, two runs that touch do so at the first two cells of one of them. */
static bool join_runs(const struct grid *grid, set_link *sets) {
    for (cell_t begin, end = 0; next_run(grid, &begin, &end);) {
        sets[begin] = -(set_link)(end - begin);
        for (cell_t cell = begin + 1; cell < end; cell++) sets[cell] = (set_link)begin;
    }
    for (cell_t begin, end = 0; next_run(grid, &begin, &end);) {
        for (cell_t cell = begin; cell < (grid->shape->is_irregular ? end : MIN(begin + 2, end)); cell++)
            FOR_EACH_PORT (port, grid->ports[cell]) sets_join(sets, cell, grid_neighbour(grid, cell, port));
        if (!context_work(grid->context, end - begin)) return false;
    }
    return true;
}

/* Once a region has been met, its root holds this plus its number: a negative that no size reaches. */
#define NUMBERED INT32_MIN

static bool list_regions(struct regions *regions, const struct grid *grid, set_link *sets) {
    cell_t middle = middle_of(grid);
    size_t capacity = 0;
    for (cell_t begin, end = 0; next_run(grid, &begin, &end);) {
        set_link *root = &sets[sets_find(sets, begin)];
        if (*root >= -MAZE_MOST_CELLS) {
            struct region *list =
                context_grow(grid->context, regions->list, regions->count, &capacity, sizeof *list);
            if (!list) return false;
            regions->list = list;
            list[regions->count] = (struct region){begin, begin, begin, (uint32_t) - *root};
            if (list[regions->count].size > list[regions->largest].size) regions->largest = regions->count;
            *root = NUMBERED + (set_link)regions->count++;
        }
        struct region *region = &regions->list[*root - NUMBERED];
        region->last = end - 1;
        if (region->inner < middle) region->inner = MIN(MAX(middle, begin), end - 1);
    }
    return true;
}

bool regions_find(struct regions *regions, const struct grid *grid) {
    *regions = (struct regions){0};
    if (grid->holes == 0 && layout_is_connected(grid->layout)) {
        regions->list = context_alloc(grid->context, 1, sizeof *regions->list);
        if (!regions->list) return false;
        regions->list[regions->count++] = (struct region){0, grid->count - 1, middle_of(grid), grid->count};
        return true;
    }
    set_link *sets = context_alloc(grid->context, grid->count, sizeof *sets);
    if (!sets || !join_runs(grid, sets) || !list_regions(regions, grid, sets)) return false;
    context_release(grid->context, sets);
    return true;
}
