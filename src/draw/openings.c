/* Where the outer wall is opened for the start and the finish. */
#include "draw/view.h"
#include "shape/patch/patch.h"

/* A polygon's sides have no fixed directions, so this takes the one that best faces north, or else south. */
static unsigned side_facing(const struct grid *grid, cell_t cell, port_set choices, bool south) {
    const patch_t *patch = grid->layout->data;
    unsigned best = 0;
    int64_t most = INT64_MIN;
    FOR_EACH_PORT (port, choices) {
        uint32_t side = across_to(cell % grid->level_size, port);
        struct vertex from = patch_side_start(patch, side), to = patch_side_end(patch, side);
        int64_t facing = (south ? -1 : 1) * (2 * (int64_t)(to.x - from.x) - (to.y - from.y));
        if (facing > most) best = port;
        most = MAX(most, facing);
    }
    return best;
}

/* Whether a point, in the patch's units, lies in any cell of the level that begins with this one. */
static bool is_in_a_cell(const struct grid *grid, cell_t level, struct point at) {
    const patch_t *patch = grid->layout->data;
    bool is_inside = false;
    for (uint32_t polygon = 0; polygon < patch->count; polygon++)
        for (unsigned i = 0; !grid_is_hole(grid, level + polygon) && i < patch_sides(patch, polygon); i++) {
            struct edge side = patch_side_edge(patch, across_to(polygon, i));
            is_inside ^= line_lies_east(&side, at);
        }
    return is_inside;
}

/* The caller's own polygon may have a side with no neighbour that lies along another's all the same. */
static port_set covered_sides(const struct grid *grid, cell_t cell, port_set sides) {
    uint32_t polygon = cell % grid->level_size;
    port_set covered = 0;
    FOR_EACH_PORT (port, grid->shape->is_uneven ? sides : 0) {
        struct edge side = patch_side_edge(grid->layout->data, across_to(polygon, port));
        struct point beyond = point_step(edge_middle(&side), edge_outward(&side), 2); /* past any rounding */
        if (is_in_a_cell(grid, cell - polygon, beyond)) covered |= PORT_BIT(port);
    }
    return covered;
}

/* The side of an end to open: one on the grid's own rim if it has any, else one that faces a hole that is not
 * solid. A gap that the maze has there already will do. Entrances favour the north and west, exits the south
 * and east. */
static struct opening choose_opening(const struct view *view, cell_t cell, bool is_exit) {
    const struct grid *grid = view->grid;
    const struct stencil *stencil = grid_stencil(grid, cell);
    port_set rim = stencil->sides & (port_set)~stencil->ports;
    port_set outer = stencil->sides & (port_set) ~(grid->ports[cell] | view_solid_sides(view, cell));
    port_set gaps = outer & grid->open[cell];
    port_set usable = (port_set)~covered_sides(grid, cell, rim);
    port_set choices = gaps ? gaps : (rim & usable ? rim : outer) & usable;
    if (grid->shape->is_patch && choices)
        return (struct opening){cell, side_facing(grid, cell, choices, is_exit)};
    unsigned count = grid->shape->side_count, first = is_exit ? count / 2 : 0;
    for (unsigned i = 0; i < count; i++) {
        unsigned side = grid->shape->clockwise[(first + count - i) % count];
        if (choices & PORT_BIT(side)) return (struct opening){cell, side};
    }
    return (struct opening){NO_CELL, 0};
}

void view_open_ends(struct view *view) {
    const maze_t *maze = view->maze;
    view->with_openings = true;
    /* A chunk's rim is shared with its neighbours, so its gaps are the only true ones. */
    if (maze->is_chunk) return;
    view->entrance = choose_opening(view, maze->start, false);
    view->exit = choose_opening(view, maze->finish, true);
}
