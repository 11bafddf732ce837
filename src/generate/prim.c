/* True Prim: every wall has a fixed random weight, and the maze grows through the lightest one on its edge.
 * The result is a minimum spanning tree, so it has Kruskal's texture though it grows from one place. */
#include "generate/frontier.h"

SPECIALISED bool grow(struct carver *carver, struct frontier *frontier, const struct region *region,
                      unsigned form) {
    const struct grid *grid = carver->grid;
    cell_t cell = carver_origin(carver, region);
    for (uint32_t grown = 1; grown < region->size; grown++) {
        wall_t wall;
        if (!frontier_add(frontier, &carver->random, cell, unvisited_ports(grid, cell, form)) ||
            !context_work(grid->context, 2))
            return false;
        if (!frontier_take(frontier, grid, &wall)) break;
        cell = step_through(grid, carver->trace, wall_cell(wall), wall_port(wall), form);
    }
    return true;
}

static bool carve_prim(struct carver *carver) {
    struct frontier frontier = {.context = carver->grid->context};
    for (uint32_t i = 0; i < carver->regions->count; i++)
        if (!IN_BEST_FORM(carver->grid, grow, carver, &frontier, &carver->regions->list[i])) return false;
    context_release(frontier.context, frontier.slots);
    return true;
}

const struct algorithm prim = {
    .name = "prim",
    .summary = "Grows through the lightest wall on its edge: many short dead ends.",
    .aliases = WORDS("true-prim", "randomized-prim"),
    .takes = WORDS("stairs"),
    .carve = carve_prim,
};
