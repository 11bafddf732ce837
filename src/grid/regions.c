#include "grid/regions.h"

#include "grid/sets.h"

static cell_t middle_of(const struct grid *grid) {
    uint32_t y = grid->height / 2;
    return grid_row_start(grid, y, grid->levels / 2) + grid_row_length(grid, y) / 2;
}

/* Once a region has been met, its root holds this plus its number: a negative that no size reaches. */
#define NUMBERED INT32_MIN

static bool list_regions(struct regions *regions, const struct grid *grid, set_link *sets) {
    cell_t middle = middle_of(grid);
    size_t capacity = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (grid_is_hole(grid, cell)) continue;
        set_link *root = &sets[sets_find(sets, cell)];
        if (*root >= -MAZE_MOST_CELLS) {
            struct region *list =
                context_grow(grid->context, regions->list, regions->count, &capacity, sizeof *list);
            if (!list) return false;
            regions->list = list;
            list[regions->count] = (struct region){cell, cell, cell, (uint32_t) - *root};
            if (list[regions->count].size > list[regions->largest].size) regions->largest = regions->count;
            *root = NUMBERED + (set_link)regions->count++;
        }
        struct region *region = &regions->list[*root - NUMBERED];
        region->last = cell;
        if (region->inner < middle) region->inner = cell;
    }
    return true;
}

bool regions_find(struct regions *regions, const struct grid *grid) {
    *regions = (struct regions){0};
    /* Without holes every tiling is one piece, but for a single column of triangles. */
    if (grid->holes == 0 && (grid->width > 1 || grid->shape != &shape_triangle)) {
        regions->list = context_alloc(grid->context, 1, sizeof *regions->list);
        if (!regions->list) return false;
        regions->list[regions->count++] = (struct region){0, grid->count - 1, middle_of(grid), grid->count};
        return true;
    }
    set_link *sets = sets_new(grid);
    if (!sets || !sets_join_touching(sets, grid) || !list_regions(regions, grid, sets)) return false;
    context_release(grid->context, sets);
    return true;
}
