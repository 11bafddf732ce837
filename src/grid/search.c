#include "grid/search.h"

#include <string.h>

enum { CELLS_BETWEEN_POLLS = 1 << 14 };

bool search_init(struct search *search, const struct grid *grid) {
    *search = (struct search){
        .grid = grid,
        .order = context_alloc(grid->context, grid->count + 1, sizeof *search->order),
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

SPECIALISED uint32_t spread(const struct grid *grid, enum search_rule rule, struct search *search,
                            cell_t cell, unsigned ports, uint32_t reached) {
    /* Leaving out the way back makes the test below one that a tree never fails. */
    unsigned way_back = search->way_back[cell];
    if (way_back != SEARCH_ORIGIN) ports &= ~(1u << (way_back - 1));
    const struct stencil *stencil = grid_stencil(grid, cell);
    FOR_EACH_PORT (port, ports) {
        cell_t to =
            rule == SEARCH_TOUCHING ? cell + (cell_t)stencil->offset[port] : grid_move(grid, cell, port);
        if (search->way_back[to]) continue;
        search->way_back[to] = (uint8_t)(1 + stencil->back[port]);
        search->order[reached++] = to;
    }
    return reached;
}

/* The same for a flat square, with no branch: a closed side leads back to the cell itself, which
 * is reached. */
SPECIALISED uint32_t spread_flat(const struct grid *grid, struct search *search, cell_t cell,
                                 uint32_t reached) {
    const cell_t offsets[] = {-grid->width, 1, grid->width, (cell_t)-1};
    unsigned exits = grid_exits(grid, cell);
#pragma GCC unroll 4
    for (unsigned port = 0; port < 4; port++) {
        cell_t to = cell + (offsets[port] & -(exits >> port & 1));
        unsigned before = search->way_back[to], is_new = before == SEARCH_UNREACHED;
        search->way_back[to] = (uint8_t)(before + is_new * (1 + (port ^ 2)));
        search->order[reached] = to;
        reached += is_new;
    }
    return reached;
}

/* The loop is compiled for exits among flat squares, for exits on any grid with no tunnels, and for
 * the rest. */
enum form { AMONG_SQUARES, WITHOUT_TUNNELS, BY_ANY_RULE };

SPECIALISED bool run_in_form(struct search *search, enum search_rule rule, cell_t origin, cell_t goal,
                             enum form form) {
    /* Copies, which the stores of single bytes cannot alias. */
    const struct grid grid = *search->grid;
    struct search run = *search;
    uint32_t next = run.reached, reached = next;
    run.order[reached++] = origin;
    run.way_back[origin] = SEARCH_ORIGIN;
    for (; next < reached && (goal == NO_CELL || !run.way_back[goal]); next++) {
        if (next % CELLS_BETWEEN_POLLS == CELLS_BETWEEN_POLLS - 1 && !context_poll(grid.context))
            return false;
        cell_t cell = run.order[next];
        reached = form == AMONG_SQUARES ? spread_flat(&grid, &run, cell, reached)
                  : form == WITHOUT_TUNNELS
                      ? spread(&grid, SEARCH_TOUCHING, &run, cell, grid_exits(&grid, cell), reached)
                      : spread(&grid, rule, &run, cell, ports_to_try(&grid, rule, cell), reached);
    }
    search->reached = reached;
    return context_work(grid.context, reached - run.reached);
}

bool search_run(struct search *search, enum search_rule rule, cell_t origin, cell_t goal) {
    const struct grid *grid = search->grid;
    if (!grid->directed && rule != SEARCH_TOUCHING) rule = SEARCH_EXITS;
    if (rule != SEARCH_EXITS || grid->woven) return run_in_form(search, rule, origin, goal, BY_ANY_RULE);
    return grid_is_flat_square(grid) ? run_in_form(search, rule, origin, goal, AMONG_SQUARES)
                                     : run_in_form(search, rule, origin, goal, WITHOUT_TUNNELS);
}

void search_restart(struct search *search, cell_t origin) {
    search_reset(search);
    search->order[search->reached++] = origin;
    search->way_back[origin] = SEARCH_ORIGIN;
}

void search_offer(struct search *search, cell_t cell, port_set ports) {
    search->reached = spread(search->grid, SEARCH_EXITS, search, cell, ports, search->reached);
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
