/* What a recipe's stages cost. Each function also brings the outlook up to date with what they do. */
#ifndef RECIPE_COST_H
#define RECIPE_COST_H

#include "grid/outlook.h"
#include "recipe/recipe.h"

/* Of a recipe that has been checked, its changes included. */
void recipe_cost(const maze_recipe *recipe, const struct recipe_plan *plan, struct outlook *outlook,
                 struct cost *cost);
/* `algorithm` makes the second tree, if there is one and the changes name no other. */
void changes_cost(const maze_changes *changes, const struct algorithm *algorithm, struct outlook *outlook,
                  struct cost *cost);

#endif
