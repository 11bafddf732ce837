#include "generate/wander.h"

static void lay_out_strides(struct stride *strides, const struct stencil *stencil, uint16_t number) {
    unsigned used = 0, each = stencil->ports ? STRIDES / port_total(stencil->ports) : 0;
    FOR_EACH_PORT (port, stencil->ports)
        for (unsigned i = 0; i < each; i++)
            strides[used++] = (struct stride){strides, stencil->offset[port], number, (uint8_t)port};
    while (used < STRIDES) strides[used++] = (struct stride){strides, 0, number, 0};
}

bool wanderer_init(struct wanderer *wanderer, const struct carver *carver, bool stop_everywhere) {
    const struct grid *grid = carver->grid;
    size_t shared = grid->own_stencils ? 0 : grid->stencil_count;
    struct stride *strides = context_alloc(grid->context, shared * STRIDES, sizeof *strides);
    uint16_t *tags = context_alloc(grid->context, grid->count, sizeof *tags);
    if (!strides || !tags) return false;
    for (size_t i = 0; i < shared; i++)
        lay_out_strides(&strides[i * STRIDES], &grid->stencils[i], (uint16_t)i);
    for (cell_t cell = 0; cell < grid->count; cell++)
        tags[cell] = stop_everywhere || grid_is_hole(grid, cell) ? TAG_STOP : grid->stencil_of[cell];
    *wanderer = (struct wanderer){grid, strides, tags, carver->random, 0};
    return true;
}

bool wander_by_ports(struct wanderer *wanderer, cell_t cell, uint8_t *exits, wall_t *last_step) {
    const struct grid *grid = wanderer->grid;
    while (context_work(grid->context, 1)) {
        unsigned port = pick_port(&wanderer->random, grid->ports[cell]);
        cell_t next = grid_neighbour(grid, cell, port);
        if (exits) exits[cell] = (uint8_t)port;
        if (wanderer->tags[next] == TAG_STOP) {
            *last_step = wall_at(cell, port);
            return true;
        }
        cell = next;
    }
    return false;
}

void wanderer_release(struct wanderer *wanderer) {
    context_release(wanderer->grid->context, wanderer->strides);
    context_release(wanderer->grid->context, wanderer->tags);
}
