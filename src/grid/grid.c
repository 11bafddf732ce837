/* Positions, holes and passages. */
#include "grid/grid.h"

#include <string.h>

const char *const wrap_names[] = {"none", "x", "y", "both", "mobius", "klein", NULL};

static uint32_t row_of(const struct grid *grid, uint32_t index) {
    uint32_t low = 0, high = grid->height;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(grid->row_starts[middle] <= index ? &low : &high) = middle;
    }
    return low;
}

maze_position grid_position(const struct grid *grid, cell_t cell) {
    uint32_t z = grid->levels == 1 ? 0 : cell / grid->level_size, index = cell - z * grid->level_size;
    uint32_t y = grid->row_starts ? row_of(grid, index) : index / grid->width;
    return (maze_position){(int32_t)(index - grid_row_start(grid, y, 0)), (int32_t)y, (int32_t)z};
}

const char *grid_port_name(const struct grid *grid, unsigned port) {
    if (port < grid->shape->side_count) return grid->shape->side_names[port];
    return port == grid_port_up(grid) ? "up" : "down";
}

static void close_side(port_set *cells, uint32_t count, unsigned port) {
    const uint64_t four_sides = PORT_BIT(port) * UINT64_C(0x0001000100010001);
    for (uint64_t four; count >= 4; count -= 4, cells += 4) {
        memcpy(&four, cells, sizeof four);
        four &= ~four_sides;
        memcpy(cells, &four, sizeof four);
    }
    while (count--) *cells++ &= (port_set)~PORT_BIT(port);
}

/* Consecutive cells that share a stencil have consecutive neighbours, so each side is closed in one sweep. */
static void close_toward_line(struct grid *grid, cell_t first, uint32_t count) {
    const struct stencil *stencil = grid_stencil(grid, first);
    FOR_EACH_PORT (port, stencil->ports) {
        cell_t neighbour = first + (cell_t)stencil->offset[port];
        close_side(grid->ports + neighbour, count, stencil->back[port]);
        close_side(grid->open + neighbour, count, stencil->back[port]);
    }
}

/* Clearing the whole run first leaves only the neighbours outside it to be told. */
void grid_remove_cells(struct grid *grid, cell_t begin, cell_t end) {
    port_set *ports = grid->ports, *open = grid->open;
    uint32_t made = 0;
    for (cell_t cell = begin; cell < end; cell++) {
        made += open[cell] != CELL_HOLE;
        open[cell] = CELL_HOLE;
    }
    grid->holes += made;
    cell_t shared_end = grid->own_stencils ? begin : end;
    for (cell_t cell = begin, after; cell < end; cell = after) {
        for (after = cell + 1; after < shared_end && grid->stencil_of[after] == grid->stencil_of[cell];)
            after++;
        if (after - cell > 1) {
            close_toward_line(grid, cell, after - cell);
            memset(ports + cell, 0, (after - cell) * sizeof *ports);
            continue;
        }
        const struct stencil *stencil = grid_stencil(grid, cell);
        FOR_EACH_PORT (port, ports[cell]) {
            cell_t neighbour = cell + (cell_t)stencil->offset[port];
            if (neighbour - begin < end - begin) continue;
            ports[neighbour] &= (port_set)~PORT_BIT(stencil->back[port]);
            open[neighbour] &= (port_set)~PORT_BIT(stencil->back[port]);
        }
        ports[cell] = 0;
    }
}

void grid_restore_cell(struct grid *grid, cell_t cell) {
    grid->open[cell] = 0;
    grid->holes--;
    FOR_EACH_PORT (port, grid_stencil(grid, cell)->ports) {
        cell_t neighbour = grid_neighbour(grid, cell, port);
        if (grid_is_hole(grid, neighbour)) continue;
        grid->ports[cell] |= PORT_BIT(port);
        grid->ports[neighbour] |= PORT_BIT(grid_back(grid, cell, port));
    }
}

void grid_close_all(struct grid *grid) {
    for (cell_t cell = 0; cell < grid->count; cell++) grid->open[cell] &= CELL_HOLE;
    grid->woven = grid->directed = false;
}

port_set grid_usable_ports(const struct grid *grid, cell_t cell) {
    port_set ports = grid->ports[cell];
    if (grid->open[cell] & CELL_UNDER_NS) ports &= (port_set) ~(PORT_BIT(PORT_NORTH) | PORT_BIT(PORT_SOUTH));
    if (grid->open[cell] & CELL_UNDER_EW) ports &= (port_set) ~(PORT_BIT(PORT_EAST) | PORT_BIT(PORT_WEST));
    return ports;
}

port_set grid_entrances(const struct grid *grid, cell_t cell) {
    port_set entrances = 0;
    FOR_EACH_PORT (port, grid_usable_ports(grid, cell))
        if (grid->open[grid_move(grid, cell, port)] & PORT_BIT(grid_back(grid, cell, port)))
            entrances |= PORT_BIT(port);
    return entrances;
}

cell_t grid_unlink(struct grid *grid, cell_t cell, unsigned port) {
    unsigned back = grid_back(grid, cell, port);
    cell_t other = grid_neighbour(grid, cell, port);
    for (; grid->woven && grid->open[other] & tunnel_flag(port); other = grid_neighbour(grid, other, port))
        grid->open[other] &= (port_set)~CELL_CROSSING;
    grid->open[cell] &= (port_set)~PORT_BIT(port);
    grid->open[other] &= (port_set)~PORT_BIT(back);
    return other;
}

bool grid_move_mirrors(const struct grid *grid, cell_t cell, unsigned port) {
    if (!wrap_is_twisted(grid->wrap) || (port != PORT_EAST && port != PORT_WEST)) return false;
    bool mirrors = false;
    do {
        mirrors ^= (grid_seams(grid, cell) & PORT_BIT(port)) != 0;
        cell = grid_neighbour(grid, cell, port);
    } while (grid->open[cell] & tunnel_flag(port));
    return mirrors;
}

int grid_port_toward(const struct grid *grid, cell_t from, cell_t to) {
    int closed = -1; /* round a narrow cylinder, a tunnel and a wall can both lead to one cell */
    FOR_EACH_PORT (port, grid_usable_ports(grid, from)) {
        if (grid_move(grid, from, port) != to) continue;
        if (grid->open[from] & PORT_BIT(port)) return (int)port;
        closed = (int)port;
    }
    return closed;
}
