#include "solve/walk.h"

unsigned walker_pick(struct walker *walker, unsigned ports) {
    if (ports & (ports - 1))
        for (uint32_t skip = random_below(&walker->random, port_total(ports)); skip > 0; skip--)
            ports &= ports - 1;
    return port_first(ports);
}

/* The walker begins as if it had come in through the outer wall, or failing that through any wall, so that a
 * hand laid on the wall beside it is on the one that leads round the whole maze. */
static unsigned way_in(const struct grid *grid, cell_t cell) {
    const struct stencil *stencil = grid_stencil(grid, cell);
    const port_set less_and_less_apt[] = {stencil->ports, grid->ports[cell], grid_exits(grid, cell)};
    for (size_t i = 0; i < COUNT_OF(less_and_less_apt); i++) {
        unsigned walls = stencil->sides & ~(unsigned)less_and_less_apt[i];
        if (walls) return port_first(walls);
    }
    return NO_PORT;
}

static void arrive(struct walk *walk, cell_t cell, unsigned came_by) {
    maze_context *context = walk->grid->context;
    struct path *record = &walk->solution->walk;
    if (UNLIKELY(record->count == walk->capacity)) {
        cell_t *cells = context_grow(context, record->cells, record->count, &walk->capacity, sizeof *cells);
        if (!cells) return;
        record->cells = cells;
    }
    record->cells[record->count++] = walk->at = cell;
    walk->walker.exits = grid_exits(walk->grid, cell);
    walk->walker.came_by = came_by;
    walk->walker.chalk = &walk->chalk[cell];
    walk->solution->visited += !walk->chalk[cell].seen;
    context_work(context, 1);
}

bool walk_begin(struct walk *walk, const maze_t *maze, const maze_solve_options *options,
                maze_solution *solution) {
    const struct grid *grid = &maze->grid;
    *walk = (struct walk){
        .grid = grid,
        .solution = solution,
        .max_steps = (size_t)options->max_steps,
        .finish = maze->finish,
        .walker = {.random = random_stream(options->seed, STREAM_SOLVER),
                   .hand = options->hand,
                   .clockwise = walk->clockwise,
                   .port_count = grid->port_count},
        .chalk = context_zalloc(grid->context, grid->count, sizeof *walk->chalk),
    };
    if (!walk->chalk) return false;
    /* Stairs have no bearing, but any fixed place in the round serves. */
    for (unsigned i = 0; i < grid->port_count; i++)
        walk->clockwise[i] = i < grid->shape->side_count ? grid->shape->clockwise[i] : (uint8_t)i;
    arrive(walk, maze->start, way_in(grid, maze->start));
    return !context_failed(grid->context);
}

bool walk_goes_on(struct walk *walk) {
    maze_solution *solution = walk->solution;
    if (walk->at == walk->finish || solution->stopped || context_failed(walk->grid->context)) return false;
    if (!walk->walker.exits)
        solution->stopped = "It is in a cell with no way out.";
    else if (solution->walk.count > walk->max_steps)
        solution->stopped = "It took the most steps allowed without reaching the finish.";
    return !solution->stopped;
}

void walk_move(struct walk *walk, unsigned port) {
    walk->chalk[walk->at].seen = true;
    arrive(walk, grid_move(walk->grid, walk->at, port), grid_back(walk->grid, walk->at, port));
}

/* It spreads only from cells whose exits are all tried, so it uses nothing that the walker has not seen. */
static cell_t nearest_untried(struct walk *walk) {
    const struct grid *grid = walk->grid;
    struct search *search = &walk->recall;
    search->order[search->reached++] = walk->at;
    search->way_back[walk->at] = SEARCH_ORIGIN;
    for (uint32_t next = 0; next < search->reached && context_work(grid->context, 1); next++) {
        cell_t cell = search->order[next];
        if (grid_exits(grid, cell) & ~walk->chalk[cell].walked) return cell;
        FOR_EACH_PORT (port, grid_exits(grid, cell)) {
            cell_t to = grid_move(grid, cell, port);
            if (search_has_reached(search, to)) continue;
            search->way_back[to] = (uint8_t)(1 + grid_back(grid, cell, port));
            search->order[search->reached++] = to;
        }
    }
    return NO_CELL;
}

struct path walk_way_to_untried(struct walk *walk) {
    struct path way = {0};
    if (!walk->recall.grid && !search_init(&walk->recall, walk->grid)) return way;
    cell_t cell = nearest_untried(walk);
    if (cell == NO_CELL)
        walk->solution->stopped =
            "It has tried every passage that it can reach, and none leads to the finish.";
    else
        search_path(&walk->recall, cell, &way);
    search_reset(&walk->recall);
    return way;
}

/* Each return to a cell that is on the path so far cuts off all that came after it. */
static bool erase_loops(const struct walk *walk) {
    maze_context *context = walk->grid->context;
    maze_solution *solution = walk->solution;
    cell_t *path = context_alloc(context, solution->visited, sizeof *path);
    bool *on_path = context_zalloc(context, walk->grid->count, sizeof *on_path);
    if (!path || !on_path) return false;
    size_t count = 0;
    for (size_t i = 0; i < solution->walk.count; i++) {
        cell_t cell = solution->walk.cells[i];
        while (count > 0 && on_path[cell]) on_path[path[--count]] = false;
        path[count++] = cell;
        on_path[cell] = true;
    }
    context_release(context, on_path);
    solution->path = (struct path){context_resize(context, path, count, sizeof *path), count};
    return solution->path.cells && context_work(context, solution->walk.count);
}

bool walk_end(struct walk *walk) {
    maze_context *context = walk->grid->context;
    if (context_failed(context)) return false;
    context_release(context, walk->chalk);
    if (walk->recall.grid) search_release(&walk->recall);
    return walk->at != walk->finish || erase_loops(walk);
}
