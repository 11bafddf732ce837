/* Wilson: from each cell outside the maze, walk at random until the maze is hit, and add that walk with its
 * loops erased. Every spanning tree is equally likely. Keeping only the last exit from each cell is what
 * erases the loops. */
#include "generate/wander.h"

static bool carve_wilson(struct carver *carver) {
    const struct grid *grid = carver->grid;
    struct wanderer wanderer;
    uint8_t *exits = context_alloc(grid->context, grid->count, sizeof *exits);
    if (!exits || !wanderer_init(&wanderer, carver, false)) return false;
    uint16_t *tags = wanderer.tags;
    /* Any root gives the same odds, and one in the middle is found soonest. */
    for (uint32_t i = 0; i < carver->regions->count; i++) tags[carver->regions->list[i].inner] = TAG_STOP;
    for (cell_t first = 0; first < grid->count; first++) {
        if (tags[first] == TAG_STOP) continue;
        wall_t arrival;
        if (!wander(&wanderer, first, exits, &arrival)) return false;
        for (cell_t cell = first, next; tags[cell] != TAG_STOP; cell = next) {
            tags[cell] = TAG_STOP;
            next = step_through(grid, cell, exits[cell]);
            trace_step(carver->trace, cell, next);
        }
    }
    wanderer_release(&wanderer);
    context_release(grid->context, exits);
    return true;
}

const struct algorithm wilson = {
    .name = "wilson",
    .summary = "Random walks with their loops erased: every possible maze is equally likely.",
    .aliases = (const char *const[]){"loop-erased", NULL},
    .walks_at_random = true,
    .carve = carve_wilson,
};
