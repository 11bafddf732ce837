/* Wilson: from each cell outside the maze, walk at random until the maze is hit, and add that walk with its
 * loops erased. Every spanning tree is equally likely. Keeping only the last exit from each cell is what
 * erases the loops. */
#include "generate/wander.h"

SPECIALISED bool add_walks(struct wanderer *wanderer, uint8_t *exits, struct trace *trace, unsigned form) {
    const struct grid grid = *wanderer->grid;
    uint16_t *tags = wanderer->tags;
    for (cell_t first = 0; first < grid.count; first++) {
        if (tags[first] == TAG_STOP) continue;
        wall_t arrival;
        if (!wander(wanderer, first, exits, &arrival, form)) return false;
        for (cell_t cell = first; tags[cell] != TAG_STOP;
             cell = step_through(&grid, trace, cell, exits[cell], form))
            tags[cell] = TAG_STOP;
    }
    return true;
}

static bool carve_wilson(struct carver *carver) {
    const struct grid *grid = carver->grid;
    struct wanderer wanderer;
    uint8_t *exits = context_alloc(grid->context, grid->count, sizeof *exits);
    if (!exits || !wanderer_init(&wanderer, carver, false)) return false;
    /* Any root gives the same odds, and one in the middle is found soonest. */
    for (uint32_t i = 0; i < carver->regions->count; i++)
        wanderer.tags[carver->regions->list[i].inner] = TAG_STOP;
    bool carved = IN_BEST_STEPPING_FORM(grid, add_walks, &wanderer, exits, carver->trace);
    wanderer_release(&wanderer);
    context_release(grid->context, exits);
    return carved;
}

const struct algorithm wilson = {
    .name = "wilson",
    .summary = "Random walks with their loops erased: every possible maze is equally likely.",
    .aliases = WORDS("loop-erased"),
    .walks_at_random = true,
    .carve = carve_wilson,
};
