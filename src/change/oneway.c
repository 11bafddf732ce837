/* The stage that makes passages one-way at random. */
#include "change/change.h"
#include "grid/search.h"

/* For each cell of one shortest route, 1 + the port by which the route leaves it; else 0. */
static uint8_t *mark_route(const maze_t *maze, bool wanted) {
    const struct grid *grid = &maze->grid;
    struct path route = {0};
    if (wanted && !grid_shortest_path(grid, maze->start, maze->finish, &route)) return NULL;
    uint8_t *leaves_by = context_zalloc(grid->context, grid->count, 1);
    for (size_t i = 0; leaves_by && i + 1 < route.count; i++)
        leaves_by[route.cells[i]] = (uint8_t)(1 + grid_port_toward(grid, route.cells[i], route.cells[i + 1]));
    context_release(grid->context, route.cells);
    return leaves_by;
}

static bool direct_at_random(struct build *build) {
    struct grid *grid = &build->maze->grid;
    chance_t chance = chance_from(build->options->oneway);
    struct random random = build_random(build, STREAM_ONEWAY);
    uint8_t *leaves_by = mark_route(build->maze, build->options->solvable);
    if (!leaves_by) return false;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port, grid_exits(grid, cell)) {
            cell_t other = grid_move(grid, cell, port);
            unsigned back = grid_back(grid, cell, port);
            if (other <= cell || !(grid->open[other] & PORT_BIT(back))) continue;
            uint64_t bits = random_next(&random);
            if (bits >> 32 >= chance || share_area(build->maze, cell, other)) continue;
            if (leaves_by[cell] == 1 + port || (leaves_by[other] != 1 + back && bits & 1))
                forbid(grid, other, back);
            else
                forbid(grid, cell, port);
        }
        if (!context_work(grid->context, 1)) return false;
    }
    grid->directed = true;
    context_release(grid->context, leaves_by);
    return true;
}

static bool plan_oneway(struct plan *plan) {
    outlook_add_arrows(&plan->outlook);
    plan_passes(plan, 1);
    return true;
}

const struct stage stage_oneway = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_oneway),
    .moves_walls = true,
    .plan = plan_oneway,
    .run = direct_at_random,
};
