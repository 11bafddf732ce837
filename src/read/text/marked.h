/* The ends that a text marks, gathered while it is read. */
#ifndef READ_TEXT_MARKED_H
#define READ_TEXT_MARKED_H

#include "read/sheet.h"

enum end_mark { MARKS_NOTHING, MARKS_START, MARKS_FINISH };

struct marked {
    cell_t start; /* NO_CELL until one is seen */
    uint32_t start_x, start_y;
    cell_t *goals;
    size_t goal_count, goal_capacity;
};

#define NOTHING_MARKED ((struct marked){.start = NO_CELL})

/* Takes the mark at x,y of the sheet as that of `cell`. Fails on a second start. */
bool marked_add(struct marked *marked, enum end_mark mark, cell_t cell, const struct sheet *sheet, uint32_t x,
                uint32_t y);
/* Hands the ends, and their memory, to the maze. */
void marked_give(const struct marked *marked, maze_t *maze);

#endif
