/* `route` and `unicursal` begin with a grid of half the size, each of whose cells then becomes a block of
 * 2×2. However the blocks lie, so long as they touch, one path can pass through all their cells. */
#ifndef RECIPE_BLOCKS_H
#define RECIPE_BLOCKS_H

#include "grid/stage.h"

/* The option that asks for blocks, or NULL. */
static inline const char *blocks_wanted_by(const maze_options *options) {
    return options->unicursal ? "unicursal" : options->route || options->route_file ? "route" : NULL;
}

/* Checks the size that was asked for, and turns it from cells into blocks. */
bool blocks_halve(const maze_options *options, struct grid_size *size);
/* For the stage that goes from blocks to cells: its outlook, and then its maze, with every wall closed. The
 * blocks must be one region. */
bool blocks_plan_cells(struct plan *plan);
maze_t *blocks_new_maze(const struct build *build);

/* The two cells along a side of a block, in clockwise order. */
struct block_side {
    cell_t first, second;
};

static inline struct block_side block_side(const struct grid *blocks, const struct grid *cells, cell_t block,
                                           unsigned side) {
    cell_t origin = 2 * (block / blocks->width * cells->width + block % blocks->width);
    const cell_t corners[] = {origin, origin + 1, origin + cells->width + 1, origin + cells->width};
    return (struct block_side){corners[side], corners[(side + 1) % 4]};
}

/* The port from the first cell of a block's side to the second. */
static inline unsigned port_along(unsigned side) {
    return (side + 1) % 4;
}

/* Opens one path through all the blocks' cells and on to the rim, and makes its ends the maze's. */
bool blocks_thread(const struct grid *blocks, maze_t *maze, struct random random);

#endif
