/* The longest of the shortest paths. In a tree it runs from the cell farthest from anywhere to the cell
 * farthest from that. With loops or arrows those two sweeps give only a lower bound, so a small maze is
 * searched from every cell. */
#include "solve/measure.h"

struct record {
    cell_t from, to;
    uint32_t moves;
};

static cell_t farthest(const struct search *search) {
    return search->order[search->reached - 1];
}

static bool sweep_from(struct search *search, cell_t origin, struct record *best) {
    search_reset(search);
    if (!search_run(search, SEARCH_EXITS, origin, NO_CELL)) return false;
    uint32_t moves = search_depth(search, farthest(search));
    if (best->from == NO_CELL || moves > best->moves)
        *best = (struct record){origin, farthest(search), moves};
    return true;
}

static bool sweep_each_part(struct search *search, struct record *best, bool *is_forest) {
    const struct grid *grid = search->grid;
    struct search parts;
    if (!search_init(&parts, grid)) return false;
    uint64_t passage_ends = 0, part_count = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        passage_ends += port_total(grid_exits(grid, cell));
        if (grid_is_hole(grid, cell) || search_has_reached(&parts, cell)) continue;
        part_count++;
        if (!search_run(&parts, SEARCH_PASSAGES, cell, NO_CELL) ||
            !sweep_from(search, farthest(&parts), best))
            return false;
        if (grid->directed && !sweep_from(search, cell, best)) return false;
    }
    *is_forest = !grid->directed && passage_ends / 2 + part_count == parts.reached;
    search_release(&parts);
    return true;
}

bool longest_path(const struct grid *grid, struct path *path, bool *exact) {
    struct search search;
    struct record best = {NO_CELL, NO_CELL, 0};
    *path = (struct path){0};
    if (!search_init(&search, grid) || !sweep_each_part(&search, &best, exact)) return false;
    if (!*exact && grid->count - grid->holes <= MOST_CELLS_SEARCHED_IN_FULL) {
        for (cell_t cell = 0; cell < grid->count; cell++)
            if (!grid_is_hole(grid, cell) && !sweep_from(&search, cell, &best)) return false;
        *exact = true;
    }
    search_release(&search);
    if (best.from == NO_CELL) return true;
    /* Where either end would do as the start, it is the one that comes first in reading order. */
    bool reverse = !grid->directed && best.to < best.from;
    return grid_shortest_path(grid, reverse ? best.to : best.from, reverse ? best.from : best.to, path);
}
