/* Gathers the ends that a sheet marks. */
#include "read/sheet.h"

bool marked_add(struct marked *marked, enum end_mark mark, cell_t cell, const struct sheet *sheet, uint32_t x,
                uint32_t y) {
    if (mark == MARKS_FINISH) {
        cell_t *goals = context_grow(sheet->context, marked->goals, marked->goal_count,
                                     &marked->goal_capacity, sizeof *goals);
        if (!goals) return false;
        marked->goals = goals;
        goals[marked->goal_count++] = cell;
    } else if (marked->start != cell) {
        if (marked->start != NO_CELL)
            return sheet_fail(sheet, x, y,
                              "'%c' marks a second start, after the '%c' on line %zu. A maze has one.",
                              sheet_at(sheet, x, y), sheet_at(sheet, marked->start_x, marked->start_y),
                              sheet->lines_before + marked->start_y + 1);
        marked->start = cell;
        marked->start_x = x;
        marked->start_y = y;
    }
    return true;
}

void marked_give(const struct marked *marked, maze_t *maze) {
    maze->start = marked->start;
    if (marked->goal_count == 1) {
        maze->finish = marked->goals[0];
        context_release(maze_context_of(maze), marked->goals);
    } else {
        maze->goals = marked->goals;
        maze->goal_count = marked->goal_count;
    }
}
