#include "solve/walk.h"

#include "option/options.h"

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

static void meet_locks(struct walk *walk) {
    const struct grid *grid = walk->grid;
    uint32_t door = locks_door_at(walk->locks, walk->at);
    size_t step = walk->solution->walk.count - 1;
    if (door != NO_LOCK && step > 0) walk->records[door].used = true;
    walk->new_key = locks_visit(walk->locks, walk->at);
    if (walk->new_key != NO_LOCK) walk->records[walk->new_key].key_step = step;
    walk->walker.exits = locks_exits(walk->locks, grid, walk->at);
    FOR_EACH_PORT (port, grid_exits(grid, walk->at) & ~(unsigned)walk->walker.exits) {
        cell_t shut = grid_move(grid, walk->at, port);
        walk->records[locks_door_at(walk->locks, shut)].door_seen = shut;
    }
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
    if (walk->locks->count) meet_locks(walk);
    walk->walker.came_by = came_by;
    walk->walker.chalk = &walk->chalk[cell];
    walk->solution->visited += !walk->chalk[cell].seen;
    if (UNLIKELY(walk->solution->searched.cells) && !walk->chalk[cell].seen)
        note_searched(walk->solution, cell);
    context_work(context, 1);
}

bool walk_begin(struct walk *walk, const maze_t *maze, const maze_options *options, struct locks *locks,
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
        .locks = locks,
        .records = context_alloc(grid->context, locks->count, sizeof *walk->records),
        .new_key = NO_LOCK,
    };
    if (!walk->chalk || !walk->records) return false;
    for (uint32_t i = 0; i < locks->count; i++) walk->records[i] = (struct lock_record){.door_seen = NO_CELL};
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
    walk->walker.is_mirrored ^= grid_move_mirrors(walk->grid, walk->at, port);
    arrive(walk, grid_move(walk->grid, walk->at, port), grid_back(walk->grid, walk->at, port));
}

static bool has_untried_exit(const struct walk *walk, cell_t cell) {
    return locks_exits(walk->locks, walk->grid, cell) & ~walk->chalk[cell].walked;
}

/* With NO_CELL, the goal is the nearest cell with an untried exit. It spreads only from cells that the walker
 * has been in, so it uses nothing that the walker has not seen. */
struct path walk_way_to(struct walk *walk, cell_t goal) {
    struct search *search = &walk->recall;
    struct path way = {0};
    if (!search->grid && !search_init(search, walk->grid)) return way;
    search_restart(search, walk->at);
    for (uint32_t next = 0; next < search->reached && context_work(walk->grid->context, 1); next++) {
        cell_t cell = search->order[next];
        if (goal == NO_CELL ? has_untried_exit(walk, cell) : cell == goal) {
            search_path(search, cell, &way);
            break;
        }
        if (next == 0 || walk->chalk[cell].seen)
            search_offer(search, cell, locks_exits(walk->locks, walk->grid, cell));
    }
    return way;
}

struct path walk_way_to_untried(struct walk *walk) {
    struct path way = walk_way_to(walk, NO_CELL);
    if (way.count == 0)
        walk->solution->stopped =
            "It has tried every passage that it can reach, and none leads to the finish.";
    return way;
}

void walk_follow(struct walk *walk, struct path way) {
    for (size_t i = 1; i < way.count && walk_goes_on(walk); i++)
        walk_move(walk, (unsigned)grid_port_toward(walk->grid, walk->at, way.cells[i]));
    context_release(walk->grid->context, way.cells);
}

static bool fetched_a_used_key(const struct walk *walk, size_t step) {
    uint32_t lock = locks_key_at(walk->locks, walk->solution->walk.cells[step]);
    return lock != NO_LOCK && walk->records[lock].used && walk->records[lock].key_step == step;
}

/* Each return to a cell that is on the path so far cuts off all that came after it. Fetching a key makes the
 * path up to there final. */
static bool erase_loops(const struct walk *walk) {
    maze_context *context = walk->grid->context;
    maze_solution *solution = walk->solution;
    cell_t *path =
        context_alloc(context, walk->locks->count ? solution->walk.count : solution->visited, sizeof *path);
    bool *on_path = context_zalloc(context, walk->grid->count, sizeof *on_path);
    if (!path || !on_path) return false;
    size_t count = 0, final = 0;
    for (size_t i = 0; i < solution->walk.count; i++) {
        cell_t cell = solution->walk.cells[i];
        while (count > final && on_path[cell]) on_path[path[--count]] = false;
        if (fetched_a_used_key(walk, i))
            while (final < count) on_path[path[final++]] = false;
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
    if (walk->at == walk->finish && !erase_loops(walk)) return false;
    context_release(context, walk->records);
    return true;
}
