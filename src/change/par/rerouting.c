/* What the moves share: the survey of the route, and which walls may change. */
#include "change/par/rerouting.h"

#include "grid/areas.h"

#include <string.h>

bool rerouting_init(struct rerouting *rerouting, maze_t *maze, struct random random) {
    maze_context *context = maze_context_of(maze);
    size_t cells = maze->grid.count;
    *rerouting = (struct rerouting){
        .maze = maze,
        .random = random,
        .anchor = context_alloc(context, cells, sizeof *rerouting->anchor),
        .depth = context_alloc(context, cells, sizeof *rerouting->depth),
        .doors_before = context_alloc(context, cells + 1, sizeof *rerouting->doors_before),
        .has_key = context_alloc(context, cells, sizeof *rerouting->has_key),
        .queue = context_alloc(context, cells, sizeof *rerouting->queue),
    };
    return !context_failed(context);
}

void rerouting_release(struct rerouting *rerouting) {
    maze_context *context = maze_context_of(rerouting->maze);
    context_release(context, rerouting->route.cells);
    context_release(context, rerouting->anchor);
    context_release(context, rerouting->depth);
    context_release(context, rerouting->doors_before);
    context_release(context, rerouting->has_key);
    context_release(context, rerouting->queue);
}

/* A breadth-first search from the whole route at once. */
static void hang_cells(struct rerouting *rerouting) {
    const struct grid *grid = &rerouting->maze->grid;
    uint32_t *anchor = rerouting->anchor, *depth = rerouting->depth, reached = 0;
    memset(anchor, 0xFF, grid->count * sizeof *anchor);
    for (; reached < rerouting->route.count; reached++) {
        cell_t cell = rerouting->queue[reached] = rerouting->route.cells[reached];
        anchor[cell] = reached;
        depth[cell] = 0;
    }
    for (uint32_t next = 0; next < reached; next++) {
        cell_t cell = rerouting->queue[next];
        FOR_EACH_PORT (port, grid_exits(grid, cell)) {
            cell_t other = grid_move(grid, cell, port);
            if (anchor[other] != UNREACHABLE) continue;
            anchor[other] = anchor[cell];
            depth[other] = depth[cell] + 1;
            rerouting->queue[reached++] = other;
        }
    }
}

static void note_items(struct rerouting *rerouting) {
    const maze_t *maze = rerouting->maze;
    uint32_t *doors_before = rerouting->doors_before;
    memset(rerouting->has_key, false, maze->grid.count);
    memset(doors_before, 0, (rerouting->route.count + 1) * sizeof *doors_before);
    for (size_t i = 0; i < maze->item_count; i++) {
        const struct item *item = &maze->items[i];
        if (item->type == MAZE_ITEM_KEY) rerouting->has_key[item->cell] = true;
        if (item->type == MAZE_ITEM_DOOR) doors_before[rerouting->anchor[item->cell] + 1] = 1;
    }
    for (size_t place = 0; place < rerouting->route.count; place++)
        doors_before[place + 1] += doors_before[place];
}

bool rerouting_survey(struct rerouting *rerouting) {
    const maze_t *maze = rerouting->maze;
    context_release(maze_context_of(maze), rerouting->route.cells);
    if (!grid_shortest_path(&maze->grid, maze->start, maze->finish, &rerouting->route)) return false;
    hang_cells(rerouting);
    note_items(rerouting);
    return context_work(maze_context_of(maze), 4 * (size_t)maze->grid.count);
}

bool rerouting_may_change(const struct rerouting *rerouting, cell_t cell, unsigned port) {
    const maze_t *maze = rerouting->maze;
    const struct grid *grid = &maze->grid;
    cell_t other = grid_neighbour(grid, cell, port);
    if (port >= grid_port_up(grid) || (grid->open[cell] | grid->open[other]) & CELL_CROSSING ||
        rerouting->has_key[cell] || rerouting->has_key[other])
        return false;
    const struct area *room = area_at(maze, cell);
    return !(room && room == area_at(maze, other)) && !wall_is_sealed(maze, cell, other);
}

void rerouting_toggle(struct rerouting *rerouting, cell_t cell, unsigned port) {
    struct grid *grid = &rerouting->maze->grid;
    bool is_open = grid->open[cell] & PORT_BIT(port);
    trace_step(rerouting->maze->trace, cell,
               is_open ? grid_unlink(grid, cell, port) : grid_link(grid, cell, port));
}
