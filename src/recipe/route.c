/* The two stages that make the solution draw a picture. One opens a path through the picture's cells, before
 * the tree is carved round it. The other comes after the tree, and hides the picture's outline. */
#include "base/keyword.h"
#include "generate/algorithm.h"
#include "grid/search.h"
#include "grid/sets.h"
#include "recipe/blocks.h"

enum { PASSES_TO_THREAD = 20, DOORWAY_ODDS = 3 };

static bool plan_route(struct plan *plan) {
    if (!blocks_plan_cells(plan)) return false;
    plan_passes(plan, PASSES_TO_THREAD);
    return true;
}

static bool open_route(struct build *build) {
    maze_t *maze = blocks_new_maze(build);
    if (!maze || !blocks_thread(&build->maze->grid, maze, build_random(build, STREAM_ROUTE))) return false;
    build_replace_maze(build, maze);
    build->has_fixed_passages = true;
    const char *algo = entry_of(build->options->algo).name;
    return keyword_index(algo, WORDS("backtracker", "hunt-and-kill")) >= 0 ||
           maze_warn(build->maze,
                     "The passages of %s look unlike the winding route, so the picture may show before the "
                     "maze is solved. backtracker and hunt-and-kill hide it.",
                     algo);
}

const struct stage stage_route = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_route, OPTION_route_file),
    .plan = plan_route,
    .run = open_route,
};

struct passage {
    cell_t cell;
    unsigned port;
};

/* The passages that are no part of the route, in random order. Returns how many. */
static uint32_t shuffle_side_passages(const struct grid *grid, const bool *on_route, struct random *random,
                                      struct passage *passages) {
    uint32_t count = 0;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_exits(grid, cell) & grid_stencil(grid, cell)->later) {
            if (on_route[cell] && on_route[grid_neighbour(grid, cell, port)]) continue;
            uint32_t place = random_below(random, count + 1);
            passages[count] = (struct passage){cell, port};
            passages[count++] = passages[place];
            passages[place] = (struct passage){cell, port};
        }
    return count;
}

static void open_doorways(maze_t *maze, const struct path *route, struct random *random, set_link *sets) {
    struct grid *grid = &maze->grid;
    for (size_t i = 1; i < route->count; i++) sets_join(sets, route->cells[0], route->cells[i]);
    for (size_t i = 0; i < route->count; i++) {
        cell_t cell = route->cells[i];
        FOR_EACH_PORT (port, grid->ports[cell] & ~grid->open[cell]) {
            cell_t beside = grid_neighbour(grid, cell, port);
            if (port_total(grid->open[beside]) < 3 && random_below(random, DOORWAY_ODDS) == 0 &&
                sets_join(sets, cell, beside))
                trace_step(maze->trace, cell, grid_link(grid, cell, port));
        }
    }
}

/* The tree meets the route in only a few places, so an all but unbroken wall runs round the picture. This
 * opens doorways in it, and closes a side passage of each loop that they make. */
static bool hide_outline(struct build *build) {
    maze_t *maze = build->maze;
    struct grid *grid = &maze->grid;
    maze_context *context = grid->context;
    struct random random = random_fork(build_random(build, STREAM_ROUTE), 0);
    struct path route;
    set_link *sets = sets_new(grid);
    bool *on_route = context_zalloc(context, grid->count, sizeof *on_route);
    struct passage *passages = context_alloc(context, grid->count, sizeof *passages);
    if (!sets || !on_route || !passages || !grid_shortest_path(grid, maze->start, maze->finish, &route))
        return false;
    for (size_t i = 0; i < route.count; i++) on_route[route.cells[i]] = true;
    uint32_t count = shuffle_side_passages(grid, on_route, &random, passages);
    open_doorways(maze, &route, &random, sets);
    for (const struct passage *passage = passages; passage < passages + count; passage++)
        if (!sets_join(sets, passage->cell, grid_neighbour(grid, passage->cell, passage->port)))
            trace_step(maze->trace, passage->cell, grid_unlink(grid, passage->cell, passage->port));
    context_release(context, sets);
    context_release(context, on_route);
    context_release(context, passages);
    context_release(context, route.cells);
    return context_work(context, grid->count) && !context_failed(context);
}

const struct stage stage_route_hiding = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_route, OPTION_route_file),
    .run = hide_outline,
};
