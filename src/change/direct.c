/* One-way passages. */
#include "change/change.h"
#include "grid/search.h"

/* Closes the passage to those who would leave `cell` by `port`. */
static void forbid(struct grid *grid, cell_t cell, unsigned port) {
    grid->open[cell] &= (port_set)~PORT_BIT(port);
}

bool direct_tree(struct grid *grid, cell_t root, bool toward_root) {
    struct search search;
    if (!search_init(&search, grid) || !search_run(&search, SEARCH_PASSAGES, root, NO_CELL)) return false;
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (!search_has_reached(&search, cell) && grid->ports[cell] &&
            !search_run(&search, SEARCH_PASSAGES, cell, NO_CELL))
            return false;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (!search_has_reached(&search, cell) || search.way_back[cell] == SEARCH_ORIGIN) continue;
        unsigned rootward = search.way_back[cell] - 1u;
        cell_t parent = grid_link(grid, cell, rootward);
        if (toward_root)
            forbid(grid, parent, grid_back(grid, cell, rootward));
        else
            forbid(grid, cell, rootward);
    }
    grid->directed = true;
    search_release(&search);
    return true;
}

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

bool direct_at_random(maze_t *maze, chance_t chance, bool solvable, struct random random) {
    struct grid *grid = &maze->grid;
    uint8_t *leaves_by = mark_route(maze, solvable);
    if (!leaves_by) return false;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port, grid_exits(grid, cell)) {
            cell_t other = grid_move(grid, cell, port);
            unsigned back = grid_back(grid, cell, port);
            if (other <= cell || !(grid->open[other] & PORT_BIT(back))) continue;
            uint64_t bits = random_next(&random);
            if (bits >> 32 >= chance) continue;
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
