/* Kruskal: open walls in random order, unless the two sides are connected already. Many short dead ends, and
 * no grain in any direction. */
#include "generate/joining.h"
#include "generate/weave.h"

/* Leaves `whole` false where the given crossings keep a region in pieces. */
static bool join_pieces(struct carver *carver, bool *whole) {
    struct grid *grid = carver->grid;
    set_link *sets = sets_new(grid);
    if (!sets || (grid->woven && !weave_place_crossings(carver, sets)) || !join_all(carver, sets))
        return false;
    if (carver->options->crossings.count) {
        /* The stairs were chosen before the crossings, which may block them or call for more. */
        offer_all_stairs(grid);
        if (!join_the_rest(carver, sets)) return false;
    }
    *whole = !carver->options->crossings.count || sets_count(sets, grid) == carver->regions->count;
    context_release(grid->context, sets);
    return true;
}

static bool carve_kruskal(struct carver *carver) {
    bool whole;
    if (!join_pieces(carver, &whole)) return false;
    if (!whole && carver->options->weave > 0) {
        /* A random crossing may have taken the one cell that joins the given ones, so do without those. */
        maze_options plain = *carver->options;
        plain.weave = 0;
        struct carver again = *carver;
        again.options = &plain;
        grid_close_all(again.grid);
        again.grid->woven = true;
        if (again.trace) again.trace->count = 0;
        if (!join_pieces(&again, &whole)) return false;
    }
    return whole ||
           context_refuse(carver->grid->context, "crossings",
                          "These crossings would cut part of the maze off. Leave more room round them.");
}

const struct algorithm kruskal = {
    .name = "kruskal",
    .summary = "Joins scattered pieces at random: an even texture with many short dead ends.",
    .aliases = WORDS("randomized-kruskal"),
    .takes = WORDS("bias", "weave", "crossings", "stairs"),
    .carve = carve_kruskal,
};
