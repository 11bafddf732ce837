/* Kruskal: open walls in random order, unless the two sides are connected already. Many short dead ends, and
 * no grain in any direction. */
#include "generate/joining.h"
#include "generate/weave.h"

static bool carve_kruskal(struct carver *carver) {
    struct grid *grid = carver->grid;
    set_link *sets = sets_new(grid);
    if (!sets || (grid->woven && !weave_place_crossings(carver, sets)) || !join_all(carver, sets))
        return false;
    if (carver->options.crossing_count && sets_count(sets, grid) != carver->regions->count)
        return context_refuse(grid->context, "crossings",
                              "These crossings would cut part of the maze off. Leave more room round them.");
    context_release(grid->context, sets);
    return true;
}

const struct algorithm kruskal = {
    .name = "kruskal",
    .summary = "Joins scattered pieces at random: an even texture with many short dead ends.",
    .aliases = (const char *const[]){"randomized-kruskal", NULL},
    .options = OPTION_WEAVE | OPTION_CROSSINGS | OPTION_STAIRS,
    .carve = carve_kruskal,
};
