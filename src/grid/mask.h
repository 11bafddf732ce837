/* Masks: which positions of a grid are cells. They shape seeded mazes, so they decide with integers. */
#ifndef GRID_MASK_H
#define GRID_MASK_H

#include "grid/grid.h"

#include <maze/recipe.h>

struct maze_mask {
    uint32_t width, height;
    uint8_t *cells; /* row after row: 1 for a cell, 0 for a hole */
};

/* All holes. Checks the size against the limits. */
maze_mask *mask_new(maze_context *context, uint32_t width, uint32_t height);
/* Takes NULL. */
void mask_free(maze_context *context, const maze_mask *mask);
/* Reads clean UTF-8 whose rows are parted by `separator`: '/' in a recipe, '\n' in a file. */
maze_mask *mask_from_text(maze_context *context, const char *text, size_t size, char separator);

/* The named outlines: NULL past the last. */
const char *mask_outline_name(size_t index);

/* Checks the recipe's `mask`, `mask_image`, `text` and `invert`. Where they set the size and the recipe does
 * not, it overwrites the width and height in `size`, which come in as the recipe's or the default. */
bool mask_choose_size(maze_context *context, const maze_recipe *recipe, struct grid_size *size);
/* Cuts the recipe's holes, if any, into every level of a new grid. Fails if no cell is left. */
bool mask_apply(struct grid *grid, const maze_recipe *recipe);

#endif
