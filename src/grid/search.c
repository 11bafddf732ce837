#include "grid/search.h"

#include <string.h>

enum { CELLS_BETWEEN_POLLS = 1 << 14 };

bool search_init(struct search *search, const struct grid *grid) {
    *search = (struct search){
        .grid = grid,
        .order = context_alloc(grid->context, grid->count, sizeof *search->order),
        .way_back = context_zalloc(grid->context, grid->count, sizeof *search->way_back),
    };
    return search->order && search->way_back;
}

void search_reset(struct search *search) {
    if (search->reached > search->grid->count / 16)
        memset(search->way_back, SEARCH_UNREACHED, search->grid->count);
    else
        for (uint32_t i = 0; i < search->reached; i++) search->way_back[search->order[i]] = SEARCH_UNREACHED;
    search->reached = 0;
}

void search_release(struct search *search) {
    context_release(search->grid->context, search->order);
    context_release(search->grid->context, search->way_back);
}

static inline port_set ports_to_try(const struct grid *grid, enum search_rule rule, cell_t cell) {
    if (rule == SEARCH_TOUCHING) return grid->ports[cell];
    if (rule == SEARCH_ENTRANCES) return grid_entrances(grid, cell);
    return rule == SEARCH_EXITS ? grid_exits(grid, cell) : grid_passages(grid, cell);
}

bool search_run(struct search *search, enum search_rule rule, cell_t origin, cell_t goal) {
    const struct grid grid = *search->grid; /* a copy, which the stores below cannot alias */
    cell_t *order = search->order;
    uint8_t *way_back = search->way_back;
    uint32_t next = search->reached, reached = next;
    order[reached++] = origin;
    way_back[origin] = SEARCH_ORIGIN;
    for (; next < reached && (goal == NO_CELL || !way_back[goal]); next++) {
        if (next % CELLS_BETWEEN_POLLS == CELLS_BETWEEN_POLLS - 1 && !context_poll(grid.context))
            return false;
        cell_t cell = order[next];
        FOR_EACH_PORT (port, ports_to_try(&grid, rule, cell)) {
            cell_t to =
                rule == SEARCH_TOUCHING ? grid_neighbour(&grid, cell, port) : grid_move(&grid, cell, port);
            if (way_back[to]) continue;
            way_back[to] = (uint8_t)(1 + grid_back(&grid, cell, port));
            order[reached++] = to;
        }
    }
    uint32_t added = reached - search->reached;
    search->reached = reached;
    return context_work(grid.context, added);
}

uint32_t search_depth(const struct search *search, cell_t cell) {
    uint32_t moves = 0;
    for (; search->way_back[cell] != SEARCH_ORIGIN; cell = search_parent(search, cell)) moves++;
    return moves;
}

bool search_path(const struct search *search, cell_t cell, struct path *path) {
    *path = (struct path){0};
    if (!search_has_reached(search, cell)) return true;
    size_t count = search_depth(search, cell) + 1;
    cell_t *cells = context_alloc(search->grid->context, count, sizeof *cells);
    if (!cells) return false;
    cells[count - 1] = cell;
    for (size_t i = count - 1; i > 0; i--) cells[i - 1] = search_parent(search, cells[i]);
    *path = (struct path){cells, count};
    return true;
}

bool grid_shortest_path(const struct grid *grid, cell_t from, cell_t to, struct path *path) {
    struct search search;
    if (!search_init(&search, grid) || !search_run(&search, SEARCH_EXITS, from, to)) return false;
    bool traced = search_path(&search, to, path);
    search_release(&search);
    return traced;
}

uint32_t *grid_distances(const struct grid *grid, cell_t origin) {
    struct search search;
    if (!search_init(&search, grid) || !search_run(&search, SEARCH_EXITS, origin, NO_CELL)) return NULL;
    uint32_t *distances = context_alloc(grid->context, grid->count, sizeof *distances);
    if (!distances) return NULL;
    memset(distances, 0xFF, grid->count * sizeof *distances);
    distances[origin] = 0;
    for (uint32_t i = 1; i < search.reached; i++)
        distances[search.order[i]] = distances[search_parent(&search, search.order[i])] + 1;
    search_release(&search);
    return distances;
}
