#include "generate/rows.h"

bool plain_rows_init(struct plain_rows *rows, maze_context *context, const struct carver *carver,
                     uint32_t width) {
    unsigned onward = carver->toward_north ? PORT_NORTH : PORT_SOUTH;
    *rows = (struct plain_rows){
        .width = width,
        .bias = chance_from(carver->options->bias),
        .random = carver->random,
        .toward_west = carver->toward_west,
        .onward = PORT_BIT(onward),
        .back = PORT_BIT(onward ^ 2),
        .scratch =
            context_alloc(context, width, carver->algorithm->rows->scratch_per_cell * sizeof(uint32_t)),
    };
    return rows->scratch;
}

/* The plain forms work on many cells at once, so their steps are read back from the finished row: each run of
 * joined cells, and then its ways onward. */
static void trace_row(const struct carver *carver, const struct plain_rows *rows, cell_t begin) {
    const struct grid *grid = carver->grid;
    unsigned sideways = rows->toward_west ? PORT_WEST : PORT_EAST, onward = port_first(rows->onward);
    for (uint32_t i = 0, run = 0; i < rows->width; i++) {
        cell_t cell = begin + (rows->toward_west ? rows->width - 1 - i : i);
        if (grid->open[cell] & PORT_BIT(sideways)) {
            trace_step(carver->trace, cell, grid_neighbour(grid, cell, sideways));
        } else if (!carver->algorithm->rows->joins_row_first || i == rows->width - 1) {
            for (; run <= i; run++) {
                cell = begin + (rows->toward_west ? rows->width - 1 - run : run);
                if (grid->open[cell] & rows->onward)
                    trace_step(carver->trace, cell, grid_neighbour(grid, cell, onward));
            }
        }
    }
}

static uint32_t row_in_turn(const struct carver *carver, uint32_t turn) {
    return carver->toward_north ? carver->grid->height - 1 - turn : turn;
}

static bool carve_plain(struct carver *carver) {
    struct grid *grid = carver->grid;
    struct plain_rows rows;
    if (!plain_rows_init(&rows, grid->context, carver, grid->width)) return false;
    for (uint32_t turn = 0; turn < grid->height; turn++) {
        cell_t begin = row_in_turn(carver, turn) * grid->width;
        port_set *next =
            turn + 1 < grid->height ? &grid->open[row_in_turn(carver, turn + 1) * grid->width] : NULL;
        carver->algorithm->rows->carve_plain(&rows, &grid->open[begin], next);
        if (carver->trace) trace_row(carver, &rows, begin);
        if (!context_work(grid->context, grid->width)) return false;
    }
    context_release(grid->context, rows.scratch);
    return true;
}

static unsigned ports_into(const struct sweep *sweep, cell_t cell, cell_t begin, cell_t end) {
    const struct grid *grid = sweep->carver->grid;
    unsigned ports = 0;
    const struct stencil *stencil = grid_stencil(grid, cell);
    FOR_EACH_PORT (port, grid->ports[cell] & (begin > cell ? stencil->later : CELL_SIDES)) {
        cell_t other = cell + (cell_t)stencil->offset[port];
        if (other - begin < end - begin && sets_find(sweep->sets, other) != sets_find(sweep->sets, cell))
            ports |= PORT_BIT(port);
    }
    return ports;
}

/* On a surface the next cell lies wherever the side leads, which over a seam is some other row. */
static unsigned side_if_apart(const struct sweep *sweep, cell_t cell, unsigned side) {
    return ports_into(sweep, cell, 0, NO_CELL) & PORT_BIT(side);
}

unsigned sweep_sideways(const struct sweep *sweep, cell_t cell) {
    bool west = sweep->carver->toward_west;
    if (sweep->is_surface) return side_if_apart(sweep, cell, west ? PORT_WEST : PORT_EAST);
    cell_t next = west ? cell - 1 : cell + 1;
    if (cell == (west ? sweep->begin : sweep->end - 1)) {
        if (!sweep->is_ring) return 0;
        next = west ? sweep->end - 1 : sweep->begin;
    }
    return ports_into(sweep, cell, next, next + 1);
}

unsigned sweep_onward(const struct sweep *sweep, cell_t cell) {
    if (sweep->is_surface)
        return side_if_apart(sweep, cell, sweep->carver->toward_north ? PORT_NORTH : PORT_SOUTH);
    return ports_into(sweep, cell, sweep->next_begin, sweep->next_end);
}

void sweep_join(struct sweep *sweep, cell_t cell, unsigned ports) {
    if (ports) join_if_apart(sweep->carver, sweep->sets, cell, pick_port(&sweep->carver->random, ports));
}

static void aim_at_row(struct sweep *sweep, uint32_t turn, uint32_t z) {
    const struct grid *grid = sweep->carver->grid;
    uint32_t y = row_in_turn(sweep->carver, turn),
             next = row_in_turn(sweep->carver, (turn + 1) % grid->height);
    bool has_next = turn + 1 < grid->height || wrap_edges(grid->wrap) & MAZE_WRAP_Y;
    sweep->begin = grid_row_start(grid, y, z);
    sweep->end = sweep->begin + grid_row_length(grid, y);
    sweep->next_begin = grid_row_start(grid, next, z);
    sweep->next_end = sweep->next_begin + (has_next ? grid_row_length(grid, next) : 0);
}

/* A row takes about half of the stairs that it is offered, as it does of its other walls. */
static void climb_from_row(struct sweep *sweep) {
    struct carver *carver = sweep->carver;
    port_set up = PORT_BIT(grid_port_up(carver->grid));
    for (cell_t cell = sweep->begin; cell < sweep->end; cell++)
        if (carver->grid->ports[cell] & up && random_next(&carver->random) & 1) sweep_join(sweep, cell, up);
}

static bool carve_swept(struct carver *carver) {
    const struct grid *grid = carver->grid;
    struct sweep sweep = {
        .carver = carver,
        .sets = sets_new(grid),
        .marks = context_alloc(grid->context, grid->count, 1),
        .is_ring = grid->shape->is_round || wrap_edges(grid->wrap) & MAZE_WRAP_X,
        .is_surface = size_is_surface(&grid->layout->size),
    };
    if (!sweep.sets || !sweep.marks) return false;
    for (uint32_t z = 0; z < grid->levels; z++) {
        for (uint32_t turn = 0; turn < grid->height; turn++) {
            aim_at_row(&sweep, turn, z);
            if (z + 1 < grid->levels) climb_from_row(&sweep);
            carver->algorithm->rows->carve_swept(&sweep);
            if (!context_work(grid->context, sweep.end - sweep.begin)) return false;
        }
    }
    context_release(grid->context, sweep.marks);
    bool joined = join_the_rest(carver, sweep.sets);
    context_release(grid->context, sweep.sets);
    return joined;
}

bool carve_by_rows(struct carver *carver) {
    return grid_is_flat_square(carver->grid) && !carver->grid->holes ? carve_plain(carver)
                                                                     : carve_swept(carver);
}
