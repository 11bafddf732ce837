/* Cells that each list their own walls, as other programs keep them. */
#ifndef READ_CELLS_H
#define READ_CELLS_H

#include "read/reader.h"

struct listed_cell {
    int32_t x, y;
    uint8_t stated, set; /* the sides that it speaks of, and those that are true or 1 */
    bool is_end[2];      /* the start, the finish */
};

/* The ways in which a list may differ from x east, y south, and true for a wall. */
enum { Y_RUNS_NORTH = 1, AXES_SWAPPED = 2, TRUE_IS_OPEN = 4, CONVENTIONS = 8 };

struct cell_list {
    maze_context *context;
    unsigned convention; /* the usual one for its format; afterwards, the one that was found */
    struct listed_cell *cells;
    size_t count, capacity;
    int32_t left, top; /* afterwards, the least x and y */
};

bool cell_list_add(struct cell_list *list, struct listed_cell cell);
/* Builds the maze by the convention under which neighbours agree and the rim is closed. Releases
 * the cells. */
maze_t *cell_list_finish(struct cell_list *list);
/* The cell that the list has at x,y; NO_CELL if that is off the grid. */
cell_t cell_list_find(const struct cell_list *list, const struct grid *grid, int32_t x, int32_t y);

/* The side that a name such as "N", "top" or "hasEastWall" speaks of, as its bit; else 0. */
uint8_t side_named(struct text name);

#endif
