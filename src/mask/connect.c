/* The stage that joins a mask's regions into one, by making cells of the holes on the shortest ways between
 * them.
 *
 * All regions spread over the holes at once, a layer at a time, and a bridge is laid wherever two meet that
 * are still apart. That is Kruskal's algorithm, with no need to sort. Every level gets the same bridges. */
#include "grid/sets.h"
#include "grid/stage.h"

#define UNREACHED UINT32_MAX

struct spread {
    struct grid *grid;
    set_link *sets;    /* a hole that was reached is in the set of the region that reached it */
    uint32_t *depth;   /* holes between a position and that region, itself included */
    uint8_t *way_back; /* the port toward the region */
    cell_t *queue;
    uint32_t queued, regions;
};

static port_set level_ports(const struct grid *grid, cell_t cell) {
    return grid_stencil(grid, cell)->ports & grid_stencil(grid, cell)->sides;
}

/* The last cells go first. So of equal bridges the lowest wins, and letters are joined at their feet. */
static void begin_at_cells(struct spread *spread) {
    const struct grid *grid = spread->grid;
    for (cell_t cell = grid->level_size; cell-- > 0;) {
        spread->depth[cell] = grid_is_hole(grid, cell) ? UNREACHED : 0;
        if (spread->depth[cell]) continue;
        spread->queue[spread->queued++] = cell;
        spread->regions++;
        FOR_EACH_PORT (port, grid->ports[cell] & level_ports(grid, cell) & grid_stencil(grid, cell)->later)
            spread->regions -= sets_join(spread->sets, cell, grid_neighbour(grid, cell, port));
    }
}

static void reach_from(struct spread *spread, cell_t cell) {
    FOR_EACH_PORT (port, level_ports(spread->grid, cell)) {
        cell_t hole = grid_neighbour(spread->grid, cell, port);
        if (spread->depth[hole] != UNREACHED) continue;
        spread->depth[hole] = spread->depth[cell] + 1;
        spread->way_back[hole] = (uint8_t)grid_back(spread->grid, cell, port);
        spread->queue[spread->queued++] = hole;
        sets_join(spread->sets, cell, hole);
    }
}

static void fill_way_back(const struct spread *spread, cell_t hole) {
    struct grid *grid = spread->grid;
    for (; grid_is_hole(grid, hole); hole = grid_neighbour(grid, hole, spread->way_back[hole]))
        for (uint32_t z = 0; z < grid->levels; z++) grid_restore_cell(grid, z * grid->level_size + hole);
}

/* Lays the bridges that pass from this hole to a neighbour of that depth. */
static void bridge_from(struct spread *spread, cell_t hole, uint32_t depth) {
    FOR_EACH_PORT (port, level_ports(spread->grid, hole)) {
        cell_t other = grid_neighbour(spread->grid, hole, port);
        if (spread->depth[other] != depth || !sets_join(spread->sets, hole, other)) continue;
        fill_way_back(spread, hole);
        fill_way_back(spread, other);
        spread->regions--;
    }
}

static bool lay_bridges(struct spread *spread) {
    for (uint32_t begin = 0, depth = 0; spread->regions > 1 && begin < spread->queued; depth++) {
        uint32_t end = spread->queued;
        for (uint32_t i = begin; i < end; i++) reach_from(spread, spread->queue[i]);
        for (uint32_t i = end; i < spread->queued; i++) bridge_from(spread, spread->queue[i], depth);
        for (uint32_t i = end; i < spread->queued; i++) bridge_from(spread, spread->queue[i], depth + 1);
        if (!context_work(spread->grid->context, end - begin)) return false;
        begin = end;
    }
    return true;
}

/* The first and last cells in reading order may both lie in one tall letter. Those farthest to the north-west
 * and the south-east have the whole name between them. */
static void set_ends_far_apart(maze_t *maze) {
    const struct grid *grid = &maze->grid;
    int64_t least = INT64_MAX, most = INT64_MIN;
    for (uint32_t y = 0, cell = 0; y < grid->height; y++)
        for (uint32_t x = 0; x < grid_row_length(grid, y); x++, cell++) {
            if (grid_is_hole(grid, cell)) continue;
            struct int_point center = layout_center(grid->layout, x, y);
            int64_t along = center.x + center.y;
            if (along < least) maze->start = cell;
            if (along >= most) maze->finish = grid->count - grid->level_size + cell;
            least = MIN(least, along);
            most = MAX(most, along);
        }
}

static bool connect_regions(struct build *build) {
    struct grid *grid = &build->maze->grid;
    maze_context *context = grid->context;
    struct spread spread = {
        .grid = grid,
        .sets = sets_new(grid),
        .depth = context_alloc(context, grid->level_size, sizeof *spread.depth),
        .way_back = context_alloc(context, grid->level_size, sizeof *spread.way_back),
        .queue = context_alloc(context, grid->level_size, sizeof *spread.queue),
    };
    if (!spread.sets || !spread.depth || !spread.way_back || !spread.queue) return false;
    begin_at_cells(&spread);
    bool was_apart = spread.regions > 1;
    if (!lay_bridges(&spread)) return false;
    if (was_apart) set_ends_far_apart(build->maze);
    context_release(context, spread.sets);
    context_release(context, spread.depth);
    context_release(context, spread.way_back);
    context_release(context, spread.queue);
    return true;
}

static bool plan_connect(struct plan *plan) {
    plan_passes(plan, 2);
    return true;
}

const struct stage stage_connect = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_connect),
    .plan = plan_connect,
    .run = connect_regions,
};
