/* Tidies the edge that is left when an outline is sampled at the centres of cells. */
#include "mask/parts.h"

#include <string.h>

/* Marks in `kept`, while the work lasts. */
enum { TOOTH = 2, JOINED = 2 };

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

static void mark_if_tooth(const struct grid *grid, cell_t cell, bool has_cell_beside, uint8_t *kept) {
    maze_position at = grid_position(grid, cell);
    cell_t base = grid_cell(grid, (maze_position){at.x, at.y + ((at.x + at.y) % 2 ? -1 : 1), 0});
    if (has_cell_beside + (base != NO_CELL && kept[base]) == 1) kept[cell] |= TOOTH;
}

static bool has_tooth_beside(const struct grid *grid, cell_t cell, const uint8_t *kept) {
    static const int8_t steps[][2] = {{-2, 0}, {2, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    maze_position at = grid_position(grid, cell);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        cell_t other = grid_cell(grid, (maze_position){at.x + steps[i][0], at.y + steps[i][1], 0});
        if (other != NO_CELL && kept[other] & TOOTH) return true;
    }
    return false;
}

/* A tooth is a cell with one neighbour, and so ends a run; a corner is a tooth with no other beside it. */
void trim_teeth(const struct grid *grid, bool spare_corners, uint8_t *kept) {
    cell_t count = grid->level_size;
    for (cell_t row = 0; row < count; row += grid->width) {
        for (cell_t begin, end = row; next_run(kept, row + grid->width, &begin, &end);) {
            mark_if_tooth(grid, begin, end - begin > 1, kept);
            mark_if_tooth(grid, end - 1, end - begin > 1, kept);
        }
    }
    for (uint8_t *tooth = kept; (tooth = memchr(tooth, 1 | TOOTH, (size_t)(kept + count - tooth))); tooth++)
        if (!spare_corners || has_tooth_beside(grid, (cell_t)(tooth - kept), kept)) *tooth = TOOTH;
    for (cell_t cell = 0; cell < count; cell++) kept[cell] &= 1;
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

/* Two runs that touch do so at the first two cells of one of them. True if any was joined. */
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

/* Outlines are simple, so a few sweeps up and down reach every run that can be reached. */
bool trim_crumbs(const struct grid *grid, cell_t middle, uint8_t *kept) {
    join_run(grid, middle, kept);
    for (bool joined = true, upward = true; joined; upward = !upward) {
        joined = false;
        for (uint32_t i = 0; i < grid->height; i++)
            joined |= join_along_row(grid, upward ? grid->height - 1 - i : i, kept);
        if (!context_work(grid->context, grid->level_size)) return false;
    }
    for (cell_t cell = 0, count = grid->level_size; cell < count; cell++) kept[cell] = kept[cell] == JOINED;
    return true;
}
