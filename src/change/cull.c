/* The stage that makes holes of dead ends, a pass at a time. */
#include "change/change.h"
#include "grid/areas.h"
#include "grid/cell_set.h"
#include "grid/symmetry.h"

/* A bridge keeps both its ends, or the tunnel would pass under nothing. */
static bool holds_up_bridge(const struct grid *grid, cell_t dead_end) {
    cell_t other = grid_move(grid, dead_end, port_first(grid_passages(grid, dead_end)));
    return (grid->open[dead_end] | grid->open[other]) & CELL_CROSSING;
}

/* A pass looks only at the dead ends that the last one spared, and at the neighbours of those that
 * it took. */
struct culling {
    maze_t *maze;
    enum symmetry symmetry;
    const uint8_t *spared;
    struct cell_set candidates, doomed;
};

/* The rooms, what is occupied, and the images of that. */
static uint8_t *find_spared(const maze_t *maze, enum symmetry symmetry) {
    uint8_t *spared = occupied_cells(maze);
    for (size_t i = 0; spared && maze->areas && i < maze->areas->cell_count; i++)
        spared[maze->areas->cells[i]] = true;
    for (cell_t cell = 0; spared && symmetry && cell < maze->grid.count; cell++) {
        struct orbit images = cell_orbit(&maze->grid, spared[cell] ? symmetry : SYMMETRY_NONE, cell);
        for (unsigned i = 1; i < images.size; i++) spared[images.cells[i]] = true;
    }
    return spared;
}

static void doom(struct culling *culling, cell_t cell) {
    struct orbit images = cell_orbit(&culling->maze->grid, culling->symmetry, cell);
    for (unsigned i = 0; i < images.size; i++) cell_set_add(&culling->doomed, images.cells[i]);
}

static void choose_doomed(struct culling *culling, chance_t rate, struct random random) {
    const struct grid *grid = &culling->maze->grid;
    FOR_EACH_CELL_IN (cell, &culling->candidates) {
        if (!context_work(grid->context, 1)) return;
        if (!grid_is_dead_end(grid, cell) || !is_dead_end(culling->maze, cell))
            cell_set_remove(&culling->candidates, cell);
        else if (first_of_orbit(grid, culling->symmetry, cell) == cell && random_chance(&random, rate) &&
                 !culling->spared[cell] && !holds_up_bridge(grid, cell))
            doom(culling, cell);
    }
}

static void remove_doomed(struct culling *culling) {
    struct grid *grid = &culling->maze->grid;
    FOR_EACH_CELL_IN (cell, &culling->doomed) {
        FOR_EACH_PORT (port, grid_passages(grid, cell)) {
            cell_t neighbour = grid_unlink(grid, cell, port);
            trace_step(culling->maze->trace, cell, neighbour);
            cell_set_add(&culling->candidates, neighbour);
        }
        grid_remove_cell(grid, cell);
        cell_set_remove(&culling->doomed, cell);
        cell_set_remove(&culling->candidates, cell);
    }
}

static void run_passes(struct culling *culling, const double *rates, size_t passes, struct random random) {
    const struct grid *grid = &culling->maze->grid;
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (grid_is_dead_end(grid, cell)) cell_set_add(&culling->candidates, cell);
    for (size_t pass = 0; pass < passes && !context_failed(grid->context); pass++) {
        if (rates[pass] == 0) continue;
        choose_doomed(culling, chance_from(rates[pass]), random_fork(random, pass));
        remove_doomed(culling);
    }
}

/* Follows a dead end back to where it branches off. Gives whether it took any cell. */
static bool cull_corridor(const struct culling *culling, cell_t cell) {
    struct grid *grid = &culling->maze->grid;
    cell_t first = cell;
    while (!culling->spared[cell] && grid_is_dead_end(grid, cell) && is_dead_end(culling->maze, cell) &&
           !holds_up_bridge(grid, cell)) {
        cell_t next = grid_unlink(grid, cell, port_first(grid_passages(grid, cell)));
        trace_step(culling->maze->trace, cell, next);
        grid_remove_cell(grid, cell);
        cell = next;
    }
    if (cell != first && !culling->spared[cell] && !grid->open[cell] && !grid_passages(grid, cell))
        grid_remove_cell(grid, cell);
    return cell != first;
}

/* One sweep is enough, unless a tunnel that is filled in frees its bridge. */
static void cull_all(const struct culling *culling) {
    const struct grid *grid = &culling->maze->grid;
    for (bool again = true; again && context_work(grid->context, grid->count);) {
        again = false;
        for (cell_t cell = 0; cell < grid->count; cell++)
            again |= cull_corridor(culling, cell) && grid->woven;
    }
}

static bool cull(struct build *build) {
    maze_t *maze = build->maze;
    const struct list *passes = &build->options->cull;
    struct grid *grid = &maze->grid;
    struct culling culling = {maze, build_symmetry(build),
                              .spared = find_spared(maze, build_symmetry(build))};
    maze->goal_count = 0; /* the spare goals may go */
    if (culling.spared && passes->count == ALL_PASSES)
        cull_all(&culling);
    else if (culling.spared && cell_set_init(&culling.candidates, grid) &&
             cell_set_init(&culling.doomed, grid))
        run_passes(&culling, passes->items, passes->count, build_random(build, STREAM_CULL));
    cell_set_release(&culling.doomed, grid);
    cell_set_release(&culling.candidates, grid);
    context_release(grid->context, culling.spared);
    return !context_failed(grid->context);
}

/* A cell is taken once, and only the dead ends that are spared come up again. */
static bool plan_cull(struct plan *plan) {
    const struct list *passes = &plan->options->cull;
    double spared = 0;
    for (size_t i = 0; passes->items && i < passes->count; i++)
        spared += 1 - ((const double *)passes->items)[i];
    plan_passes(plan, MIN((double)passes->count, 4 + spared));
    outlook_add_holes(&plan->outlook);
    return true;
}

const struct stage stage_cull = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_cull),
    .moves_walls = true,
    .plan = plan_cull,
    .run = cull,
};
