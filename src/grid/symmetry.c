#include "grid/symmetry.h"

/* Each ends with 0. */
static const unsigned flips_of[][LARGEST_ORBIT] = {
    [SYMMETRY_X] = {FLIP_X},
    [SYMMETRY_Y] = {FLIP_Y},
    [SYMMETRY_BOTH] = {FLIP_X, FLIP_Y, FLIP_BOTH},
    [SYMMETRY_ROTATE] = {FLIP_BOTH},
};

static cell_t flip_cell(const struct grid *grid, unsigned flip, cell_t cell) {
    maze_position at = grid_position(grid, cell);
    int32_t length = (int32_t)grid_row_length(grid, (uint32_t)at.y);
    if (grid->shape->flip) {
        if (!grid->shape->flip(grid->layout, flip, &at)) return NO_CELL;
    } else if (grid->shape->is_round) {
        /* A ring runs clockwise from the east. */
        if (flip & FLIP_X) at.x = (length + length / 2 - 1 - at.x) % length;
        if (flip & FLIP_Y) at.x = length - 1 - at.x;
    } else {
        if (flip & FLIP_X) at.x = length - 1 - at.x;
        if (flip & FLIP_Y) at.y = (int32_t)grid->height - 1 - at.y;
    }
    return grid_cell(grid, at);
}

/* The port of `image` that the flip makes of a cell's; PORT_LIMIT if it has none. */
static unsigned flip_port(const struct grid *grid, unsigned flip, cell_t cell, unsigned port, cell_t image) {
    cell_t beyond = flip_cell(grid, flip, grid_neighbour(grid, cell, port));
    FOR_EACH_PORT (side, grid_stencil(grid, image)->ports)
        if (grid_neighbour(grid, image, side) == beyond) return side;
    return PORT_LIMIT;
}

static bool flip_fits_cell(const struct grid *grid, unsigned flip, cell_t cell) {
    cell_t image = flip_cell(grid, flip, cell);
    if (image == NO_CELL || flip_cell(grid, flip, image) != cell) return false;
    struct int_point here = grid_center(grid, cell), there = grid_center(grid, image);
    bool faces_it =
        there.x == (flip & FLIP_X ? -here.x : here.x) && there.y == (flip & FLIP_Y ? -here.y : here.y);
    if (!faces_it && !grid->shape->flip) return false;
    if (port_total(grid_stencil(grid, cell)->sides) != port_total(grid_stencil(grid, image)->sides))
        return false;
    FOR_EACH_PORT (port, grid_stencil(grid, cell)->ports)
        if (flip_port(grid, flip, cell, port, image) == PORT_LIMIT) return false;
    return true;
}

bool symmetry_fits_layout(const struct grid *grid, enum symmetry symmetry) {
    for (const unsigned *flip = flips_of[symmetry]; *flip; flip++)
        for (cell_t cell = 0; cell < grid->level_size; cell++)
            if (!flip_fits_cell(grid, *flip, cell) || !context_work(grid->context, 1)) return false;
    return true;
}

void orbit_add_cells(struct orbit *orbit, const struct grid *grid, enum symmetry symmetry) {
    for (const unsigned *flip = flips_of[symmetry]; *flip; flip++) {
        cell_t image = flip_cell(grid, *flip, orbit->cells[0]);
        bool is_new = true;
        for (unsigned i = 0; i < orbit->size; i++) is_new &= orbit->cells[i] != image;
        if (is_new) orbit->cells[orbit->size++] = image;
    }
}

void orbit_add_walls(struct orbit *orbit, const struct grid *grid, enum symmetry symmetry) {
    for (const unsigned *flip = flips_of[symmetry]; *flip; flip++) {
        cell_t image = flip_cell(grid, *flip, orbit->cells[0]);
        unsigned port = flip_port(grid, *flip, orbit->cells[0], orbit->ports[0], image);
        cell_t beyond = grid_neighbour(grid, image, port);
        bool is_new = true;
        for (unsigned i = 0; i < orbit->size; i++)
            is_new &= !(orbit->cells[i] == image && orbit->ports[i] == port) &&
                      !(orbit->cells[i] == beyond && orbit->ports[i] == grid_back(grid, image, port));
        if (!is_new) continue;
        orbit->cells[orbit->size] = image;
        orbit->ports[orbit->size++] = port;
    }
}
