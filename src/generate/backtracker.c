/* The backtracker: walk to unvisited cells, and back up when there is none. Long winding corridors, few dead
 * ends and a long solution. */
#include "generate/grain.h"
#include "generate/weave.h"

enum { STEPS_BETWEEN_POLLS = 1 << 14 };

/* Only a cell with a choice left goes on the stack, which spares most of the way back. */
SPECIALISED bool explore(struct carver *carver, cell_t *stack, cell_t cell, unsigned form) {
    const struct grid grid = *carver->grid;
    struct random random = carver->random;
    struct trace *trace = carver->trace;
    size_t depth = 0;
    for (uint32_t steps = 1;; steps++) {
        if (UNLIKELY(steps % STEPS_BETWEEN_POLLS == 0) && !context_poll(grid.context)) return false;
        unsigned choices = unvisited_ports(&grid, cell, form);
        while (!choices && depth > 0) choices = unvisited_ports(&grid, cell = stack[--depth], form);
        if (!choices) break;
        stack[depth] = cell;
        depth += (choices & (choices - 1)) != 0;
        cell = step_through(&grid, trace, cell, pick_port(&random, choices), form);
    }
    carver->random = random;
    return true;
}

/* With a weave or a grain. A tunnel can become possible later, so here every cell goes on the stack. */
SPECIALISED bool explore_with_care(struct carver *carver, cell_t *stack, cell_t origin, bool has_grain) {
    const struct grid *grid = carver->grid;
    size_t depth = 0;
    for (stack[depth++] = origin; depth > 0 && context_work(grid->context, 1);) {
        cell_t cell = stack[depth - 1], next = !has_grain || grid->woven ? weave_dig(carver, cell) : NO_CELL;
        unsigned choices = unvisited_ports(grid, cell, ANY_FORM);
        if (next == NO_CELL && choices)
            next = carver_link(carver, cell, carver_pick(carver, cell, choices, has_grain));
        if (next == NO_CELL)
            depth--;
        else
            stack[depth++] = next;
    }
    return depth == 0;
}

static bool carve_backtracker(struct carver *carver) {
    const struct grid *grid = carver->grid;
    const struct regions *regions = carver->regions;
    cell_t *stack = context_alloc(grid->context, regions->list[regions->largest].size, sizeof *stack);
    if (!stack) return false;
    for (uint32_t i = 0; i < regions->count; i++) {
        cell_t origin = carver_origin(carver, &regions->list[i]);
        if (carver->grain ? !explore_with_care(carver, stack, origin, true)
            : grid->woven ? !explore_with_care(carver, stack, origin, false)
                          : !IN_BEST_FORM(grid, explore, carver, stack, origin))
            return false;
    }
    context_release(grid->context, stack);
    return true;
}

const struct algorithm backtracker = {
    .name = "backtracker",
    .summary = "Wanders and backs up: long winding corridors, few dead ends and a long solution.",
    .aliases = WORDS("dfs", "recursive-backtracker", "recursive-backtracking", "backtracking", "backtrack",
                     "depth-first", "depth-first-search"),
    .takes = WORDS("bias", "straight", "weave", "stairs"),
    .carve = carve_backtracker,
};
