/* Making a recipe more than once, to choose among the results or to get past bad luck. */
#ifndef RECIPE_DRAFTS_H
#define RECIPE_DRAFTS_H

#include "recipe/recipe.h"

/* Adds their cost, once every stage has added its own. */
void drafts_plan(struct plan *plan);
/* Makes the draft of this seed that the options ask for. */
maze_t *drafts_choose(const struct plan *plan, const char *seed);

/* Starts as {0}. */
struct refusals {
    uint32_t count;
    maze_error first;
};

/* After making has failed. Another draw may fare better, so this clears a refusal and gives true, until there
 * have been too many for a maze of this size. Then the first one stands. */
bool may_try_again(maze_context *context, struct refusals *refusals, double cells);

#endif
