/* A recipe in stages, for callers that need to know the size first or to time the parts. */
#ifndef RECIPE_RECIPE_H
#define RECIPE_RECIPE_H

#include "generate/algorithm.h"
#include "grid/maze.h"

#include <maze/recipe.h>

struct recipe_plan {
    const struct algorithm *algorithm;
    struct grid_size size;
    uint32_t cells;
    uint64_t work; /* a high guess at the time, in units of one cell of a quick algorithm */
};

/* Checks all that can be checked without making the maze. */
bool recipe_check(maze_context *context, const maze_recipe *recipe, struct recipe_plan *plan);

/* Carves a recipe's passages into a closed maze whose holes the caller has cut, ignoring the recipe's size,
 * mask and changes. The recipe needs a seed. maze_change comes next, and gives it ends. */
bool recipe_carve(maze_t *maze, const maze_recipe *recipe);

#endif
