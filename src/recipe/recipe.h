/* A recipe in stages, for callers that need to know the size first or to time the parts. */
#ifndef RECIPE_RECIPE_H
#define RECIPE_RECIPE_H

#include "generate/carver.h"

#include <maze/recipe.h>

struct recipe_plan {
    const struct algorithm *algorithm;
    struct carve_options options;
    struct grid_size size;
    uint32_t cells;
};

/* Checks all that can be checked without making the maze. */
bool recipe_check(maze_context *context, const maze_recipe *recipe, struct recipe_plan *plan);
/* The rest of maze_generate. */
maze_t *recipe_make(maze_context *context, const maze_recipe *recipe, const struct recipe_plan *plan);

/* Carves the passages into a closed maze whose holes the caller has cut, and gives it the usual ends. The
 * recipe's mask and changes are left to the caller. */
bool recipe_carve(maze_t *maze, const maze_recipe *recipe, const struct recipe_plan *plan);

#endif
