/* A swap goes through one wall at a time, and a way that is nearly straight needs several at once. */
#include "change/par/rerouting.h"
#include "grid/sets.h"

struct step {
    uint32_t moves, walls; /* from the start */
    uint8_t back;          /* the port toward it */
    bool is_on_way;
};

static bool is_open(const struct grid *grid, cell_t cell, unsigned port) {
    return grid->open[cell] & PORT_BIT(port);
}

/* A breadth-first search through walls. Among the shortest ways it keeps one with the fewest. */
static void search_through_walls(struct rerouting *rerouting, struct step *steps) {
    const maze_t *maze = rerouting->maze;
    const struct grid *grid = &maze->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) steps[cell] = (struct step){.moves = UNREACHABLE};
    steps[maze->start].moves = 0;
    rerouting->queue[0] = maze->start;
    for (uint32_t next = 0, reached = 1; next < reached; next++) {
        cell_t cell = rerouting->queue[next];
        FOR_EACH_PORT (port, grid->ports[cell]) {
            bool is_wall = !is_open(grid, cell, port);
            if (is_wall && !rerouting_may_change(rerouting, cell, port)) continue;
            cell_t other = grid_move(grid, cell, port);
            struct step step = {steps[cell].moves + 1, steps[cell].walls + is_wall,
                                (uint8_t)grid_back(grid, cell, port), false};
            if (steps[other].moves == UNREACHABLE)
                rerouting->queue[reached++] = other;
            else if (step.moves > steps[other].moves || step.walls >= steps[other].walls)
                continue;
            steps[other] = step;
        }
    }
}

static void join_fixed_passages(const struct rerouting *rerouting, set_link *sets) {
    const struct grid *grid = &rerouting->maze->grid;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_exits(grid, cell))
            if (!rerouting_may_change(rerouting, cell, port))
                sets_join(sets, cell, grid_move(grid, cell, port));
}

/* Leaves a wall that would make a loop of passages that cannot be closed. Gives how many it opened. */
static uint32_t open_way(struct rerouting *rerouting, struct step *steps, set_link *sets) {
    const maze_t *maze = rerouting->maze;
    uint32_t opened = 0;
    for (cell_t cell = maze->finish, before; cell != maze->start; cell = before) {
        unsigned port = steps[cell].back;
        before = grid_move(&maze->grid, cell, port);
        steps[cell].is_on_way = sets_join(sets, cell, before);
        if (!steps[cell].is_on_way || is_open(&maze->grid, cell, port)) continue;
        rerouting_toggle(rerouting, cell, port);
        opened++;
    }
    return opened;
}

/* Kruskal's algorithm over the other passages: one that joins nothing new lies on a loop. */
static void close_loops(struct rerouting *rerouting, const struct step *steps, set_link *sets,
                        uint32_t loops) {
    const struct grid *grid = &rerouting->maze->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port, grid_exits(grid, cell) & grid_stencil(grid, cell)->later) {
            cell_t other = grid_neighbour(grid, cell, port);
            bool is_on_way = (steps[cell].is_on_way && steps[cell].back == port) ||
                             (steps[other].is_on_way && steps[other].back == grid_back(grid, cell, port));
            if (is_on_way || !rerouting_may_change(rerouting, cell, port) || sets_join(sets, cell, other))
                continue;
            if (loops-- == 0) return;
            rerouting_toggle(rerouting, cell, port);
        }
    }
}

bool reroute_by_digging(struct rerouting *rerouting) {
    const struct grid *grid = &rerouting->maze->grid;
    struct step *steps = context_alloc(grid->context, grid->count, sizeof *steps);
    set_link *sets = steps ? sets_new(grid) : NULL;
    if (!sets) return false;
    search_through_walls(rerouting, steps);
    join_fixed_passages(rerouting, sets);
    close_loops(rerouting, steps, sets, open_way(rerouting, steps, sets));
    context_release(grid->context, sets);
    context_release(grid->context, steps);
    return context_work(grid->context, 4 * (size_t)grid->count);
}
