/* What the stages that change a maze share. */
#ifndef CHANGE_CHANGE_H
#define CHANGE_CHANGE_H

#include "grid/areas.h"
#include "grid/stage.h"

/* A byte for each position, set where the start, the finish, the root or an item is. The caller
 * releases it. */
uint8_t *occupied_cells(const maze_t *maze);

/* A gap in a chunk's rim counts as a passage, since it leads to the next chunk. */
static inline bool is_dead_end(const maze_t *maze, cell_t cell) {
    const struct grid *grid = &maze->grid;
    port_set gaps = maze->is_chunk ? grid->open[cell] & (port_set)~grid->ports[cell] & CELL_SIDES : 0;
    return port_total(grid_passages(grid, cell) | gaps) == 1;
}

/* A room's floor is never one-way. */
static inline bool share_area(const maze_t *maze, cell_t a, cell_t b) {
    return area_at(maze, a) && area_at(maze, a) == area_at(maze, b);
}

/* Closes a passage to those who would leave `cell` by `port`. */
static inline void forbid(struct grid *grid, cell_t cell, unsigned port) {
    grid->open[cell] &= (port_set)~PORT_BIT(port);
}

#endif
