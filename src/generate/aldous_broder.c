/* Aldous-Broder: walk at random, and open the wall by which each cell is first entered. Every spanning tree
 * is equally likely. It is the slowest, since the last few cells take long to stumble on. */
#include "generate/wander.h"

static bool carve_aldous_broder(struct carver *carver) {
    const struct grid *grid = carver->grid;
    const unsigned form = grid_is_flat_square(grid) ? FLAT : grid->own_stencils ? ANY_FORM : SHARED;
    struct wanderer wanderer;
    if (!wanderer_init(&wanderer, carver, true)) return false;
    for (uint32_t i = 0; i < carver->regions->count; i++) {
        const struct region *region = &carver->regions->list[i];
        cell_t cell = region->inner;
        for (uint32_t visited = 1; visited < region->size; visited++) {
            wall_t entry;
            wanderer.tags[cell] = grid->stencil_of[cell];
            if (!(form == FLAT     ? wander(&wanderer, cell, NULL, &entry, FLAT)
                  : form == SHARED ? wander(&wanderer, cell, NULL, &entry, SHARED)
                                   : wander(&wanderer, cell, NULL, &entry, ANY_FORM)))
                return false;
            cell = carver_link(carver, wall_cell(entry), wall_port(entry));
        }
    }
    wanderer_release(&wanderer);
    return true;
}

const struct algorithm aldous_broder = {
    .name = "aldous-broder",
    .summary = "A drunkard's walk: every possible maze is equally likely.",
    .aliases = WORDS("aldous"),
    .walks_at_random = true,
    .carve = carve_aldous_broder,
};
