/* What the files of this folder share. */
#ifndef RECIPE_STAGES_H
#define RECIPE_STAGES_H

#include "recipe/recipe.h"

/* The trees that `difficulty` chooses among. */
enum { DIFFICULTY_CANDIDATES = 11 };

/* Each fails on `param` unless the value is MAZE_UNSET or in range. */
bool check_chance(maze_context *context, const char *param, double value);
bool check_at_least(maze_context *context, const char *param, int32_t value, int32_t least);

bool check_seed(maze_context *context, const char *seed);
bool check_changes(maze_context *context, const maze_changes *changes);
/* Checks the algorithm and its options, and sets both in the plan. */
bool check_algorithm(maze_context *context, const maze_recipe *recipe, struct recipe_plan *plan);
/* Refuses every parameter of the recipe but those in `allowed`, which ends with NULL, and the seed and size.
 */
bool check_only(maze_context *context, const maze_recipe *recipe, const char *what,
                const char *const *allowed);

/* The seed, or for NULL a fresh one, which is written in `picked`. */
const char *seed_or_pick(const char *seed, char picked[RANDOM_SEED_SIZE]);
/* Gives a new maze the name of its algorithm and its seed, which is picked if NULL. */
bool record_origin(maze_t *maze, const struct algorithm *algorithm, const char *seed);

/* Adds the warnings for a recipe that does not do what it seems to. Call it once the ends are final. */
bool warn_of_surprises(maze_t *maze, const maze_recipe *recipe, bool ends_moved);

/* Runs the stages after the tree. The recipe's tree options are for the second pass of `two-pass`. */
bool apply_changes(maze_t *maze, const maze_recipe *recipe, const char *seed);

#endif
