/* Running the stages, for callers that need to know the size and the cost before the work. */
#ifndef RECIPE_RECIPE_H
#define RECIPE_RECIPE_H

#include "grid/stage.h"

/* Every stage, in order; ends with NULL. */
extern const struct stage *const all_stages[];

/* Tests set this, and then each stage's result must pass maze_validate. */
extern bool stages_are_validated;

/* Checks all that can be checked with no maze, for FOR_MAKING (which includes the changes), FOR_CHUNKS or
 * FOR_ROWS. The options must outlive the plan. */
bool plan_making(struct plan *plan, const maze_options *options, enum option_task task);
/* The same for changing a maze that exists. */
bool plan_changing(struct plan *plan, const maze_options *options, const maze_t *maze);

/* Makes the maze of a plan, with this seed in place of the options'; NULL picks one. */
maze_t *plan_make(const struct plan *plan, const char *seed);
bool plan_change(const struct plan *plan, maze_t *maze, const char *seed);
/* One pass through the stages, of the several that plan_make may choose among. */
maze_t *plan_make_draft(const struct plan *plan, const char *seed, uint32_t draft);

/* The options, with the seed, that repeat the maze that the series last gave. They hold until the next. */
const maze_options *series_latest_options(const maze_series *series);
/* Where the mazes of a series differ, adds to the failure that it is in this one. Returns false. */
bool series_blame(const maze_options *options, uint32_t index);

#endif
