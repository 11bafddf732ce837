/* The stage that turns a perfect maze into a labyrinth of twice the size, by running a wall down the middle
 * of every passage. What is left is the walk of someone who keeps one hand on the wall. */
#include "mask/mask.h"
#include "recipe/blocks.h"

/* Along a closed side the path stays in the block. At an open one it leaves, and comes back beside itself. */
static void divide_block(const struct grid *blocks, maze_t *maze, cell_t block) {
    for (unsigned side = PORT_NORTH; side <= PORT_WEST; side++) {
        struct block_side cells = block_side(blocks, &maze->grid, block, side);
        if (blocks->open[block] & PORT_BIT(side)) {
            grid_link(&maze->grid, cells.first, side);
        } else if (maze->start != NO_CELL) {
            grid_link(&maze->grid, cells.first, port_along(side));
        } else { /* the walk would be a loop but for this break */
            maze->start = cells.first;
            maze->finish = cells.second;
        }
    }
}

static void trace_from_start(maze_t *maze) {
    const struct grid *grid = &maze->grid;
    *maze->trace = (struct trace){.context = grid->context};
    port_set behind = 0;
    for (cell_t cell = maze->start; cell != maze->finish;) {
        unsigned port = port_first(grid_exits(grid, cell) & ~behind);
        trace_step(maze->trace, cell, grid_neighbour(grid, cell, port));
        behind = PORT_BIT(grid_back(grid, cell, port));
        cell = grid_neighbour(grid, cell, port);
    }
}

static bool make_unicursal(struct build *build) {
    const struct grid *blocks = &build->maze->grid;
    maze_t *maze = blocks_new_maze(build);
    if (!maze) return false;
    for (cell_t block = 0; block < blocks->count; block++) {
        if (!grid_is_hole(blocks, block)) divide_block(blocks, maze, block);
        for (unsigned side = PORT_NORTH; grid_is_hole(blocks, block) && side <= PORT_WEST; side++)
            grid_remove_cell(&maze->grid, block_side(blocks, &maze->grid, block, side).first);
        if (!context_work(blocks->context, 4)) return false;
    }
    if (build->options->trace) {
        maze->trace = context_alloc(blocks->context, 1, sizeof *maze->trace);
        if (maze->trace) trace_from_start(maze);
    }
    build_replace_maze(build, maze);
    return !context_failed(build->plan->context);
}

static bool plan_unicursal(struct plan *plan) {
    if (!blocks_plan_cells(plan)) return false;
    if (mask_is_wanted(plan->options)) outlook_add_holes(&plan->outlook);
    plan_passes(plan, 1);
    return true;
}

const struct stage stage_unicursal = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_unicursal),
    .plan = plan_unicursal,
    .run = make_unicursal,
};
