/* Removes the stray cells that are left when a silhouette is sampled at the centres of cells. */
#include "mask/parts.h"

#include <string.h>

/* In `kept`, while the work lasts: a cell that is known to be joined to the middle. */
enum { JOINED = 2 };

/* Finds the next run of kept cells from `*end` up to `limit`. */
static bool next_run(const uint8_t *kept, cell_t limit, cell_t *begin, cell_t *end) {
    cell_t cell = *end;
    while (limit - cell >= 8 && memcmp(kept + cell, (uint8_t[8]){0}, 8) == 0) cell += 8;
    while (cell < limit && !kept[cell]) cell++;
    const uint8_t *hole = memchr(kept + cell, 0, limit - cell);
    *begin = cell;
    *end = hole ? (cell_t)(hole - kept) : limit;
    return cell < limit;
}

/* Marks the cell and all that lie in line with it, up to the next hole or the row's end. */
static void join_run(const struct grid *grid, cell_t cell, uint8_t *kept) {
    maze_position at = grid_position(grid, cell);
    uint8_t *row = kept + cell - at.x, *row_end = row + grid_row_length(grid, (uint32_t)at.y);
    uint8_t *before = memrchr(row, 0, (size_t)at.x),
            *after = memchr(kept + cell, 0, (size_t)(row_end - kept - cell));
    uint8_t *begin = before ? before + 1 : row;
    memset(begin, JOINED, (size_t)((after ? after : row_end) - begin));
}

/* If two runs touch, then one of them touches the other within its first two cells, so only those are
 * looked at. True if any run was joined. */
static bool join_along_row(const struct grid *grid, uint32_t y, uint8_t *kept) {
    bool joined = false;
    cell_t row = grid_row_start(grid, y, 0);
    for (cell_t begin, end = row; next_run(kept, row + grid_row_length(grid, y), &begin, &end);) {
        for (cell_t cell = begin; cell < MIN(begin + 2, end); cell++) {
            const struct stencil *stencil = grid_stencil(grid, cell);
            FOR_EACH_PORT (port, stencil->ports & stencil->sides) {
                cell_t neighbour = cell + (cell_t)stencil->offset[port];
                if (!kept[neighbour] || kept[neighbour] == kept[cell]) continue;
                join_run(grid, kept[cell] == JOINED ? neighbour : cell, kept);
                joined = true;
            }
        }
    }
    return joined;
}

/* Silhouettes are simple, so a few sweeps up and down reach every run that can be reached. */
static bool join_by_runs(const struct grid *grid, cell_t middle, uint8_t *kept) {
    join_run(grid, middle, kept);
    for (bool joined = true, upward = true; joined; upward = !upward) {
        joined = false;
        for (uint32_t i = 0; i < grid->height; i++)
            joined |= join_along_row(grid, upward ? grid->height - 1 - i : i, kept);
        if (!context_work(grid->context, grid->level_size)) return false;
    }
    return true;
}

/* For a patch, whose runs need not be connected. */
static bool join_by_cells(const struct grid *grid, cell_t middle, uint8_t *kept) {
    cell_t *queue = context_alloc(grid->context, grid->level_size, sizeof *queue), *end = queue;
    if (!queue) return false;
    kept[ *end++ = middle] = JOINED;
    for (const cell_t *next = queue; next < end; next++)
        FOR_EACH_PORT (port, grid_stencil(grid, *next)->ports & ~grid_stairs(grid)) {
            cell_t neighbour = grid_neighbour(grid, *next, port);
            if (kept[neighbour] == 1) kept[ *end++ = neighbour] = JOINED;
        }
    context_release(grid->context, queue);
    return context_work(grid->context, grid->level_size);
}

bool trim_crumbs(const struct grid *grid, cell_t middle, uint8_t *kept) {
    if (!(grid->shape->is_patch ? join_by_cells : join_by_runs)(grid, middle, kept)) return false;
    for (cell_t cell = 0, count = grid->level_size; cell < count; cell++) kept[cell] = kept[cell] == JOINED;
    return true;
}
