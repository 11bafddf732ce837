/* Set operations on the ways through two mazes. Each direction of a passage counts by itself. */
#include "grid/maze.h"
#include "grid/picture.h"
#include "shape/patch/patch.h"

#include <maze/recipe.h>

#include <string.h>

static const char *difference_in_size(const struct grid *a, const struct grid *b) {
    if (a->shape != b->shape) return "shape";
    if (a->height != b->height) return a->shape->size_param ? a->shape->size_param : "height";
    if (a->width != b->width) return "width";
    if (a->shape->is_patch && (!patch_equals(a->layout->data, b->layout->data) ||
                               memcmp(a->row_starts, b->row_starts, a->height * sizeof *a->row_starts) != 0))
        return "their polygons";
    if (a->levels != b->levels) return "levels";
    return a->wrap != b->wrap ? "wrap" : NULL;
}

static bool check_same_grid(const struct grid *a, const struct grid *b) {
    const char *difference = difference_in_size(a, b);
    if (difference)
        return context_fail(a->context, MAZE_BAD_INPUT, NULL,
                            "Mazes can be combined only on the same grid, and a and b differ in %s.",
                            difference);
    for (cell_t cell = 0; cell < a->count; cell++) {
        port_set differs = (a->open[cell] ^ b->open[cell]) & (CELL_HOLE | CELL_CROSSING);
        if (!differs) continue;
        maze_position at = grid_position(a, cell);
        return context_fail(
            a->context, MAZE_BAD_INPUT, NULL,
            "Mazes can be combined only with the same %s, and a and b differ at %d,%d on level %d.",
            differs & CELL_HOLE ? "holes" : "crossings", at.x, at.y, at.z);
    }
    return true;
}

static port_set combine_cell(maze_operation operation, const struct grid *a, const struct grid *b,
                             cell_t cell) {
    port_set own = a->open[cell] & CELL_SIDES;
    switch (operation) {
    case MAZE_JOIN:
        return own | (b->open[cell] & CELL_SIDES);
    case MAZE_MEET:
        return own & b->open[cell];
    case MAZE_DIFFERENCE:
        return own & (port_set)~b->open[cell];
    default:
        return grid_usable_ports(a, cell) & (port_set)~own;
    }
}

/* A tunnel that is shut both ways is no tunnel. Every tunnel has one mouth that faces east or south. */
static void fill_in_unused_tunnels(struct grid *grid) {
    for (cell_t cell = 0; grid->woven && cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_usable_ports(grid, cell) & (PORT_BIT(PORT_EAST) | PORT_BIT(PORT_SOUTH)))
            if (!(grid_passages(grid, cell) & PORT_BIT(port))) grid_unlink(grid, cell, port);
}

maze_t *maze_combine(maze_operation operation, const maze_t *a, const maze_t *b) {
    const struct grid *grid = &a->grid;
    if (!maze_check_has_cells(a) || (b && !maze_check_has_cells(b))) return NULL;
    if ((unsigned)operation > MAZE_COMPLEMENT) {
        context_refuse(grid->context, "op", "op is one of join, meet, difference and complement.");
        return NULL;
    }
    if (!b != (operation == MAZE_COMPLEMENT)) {
        context_fail(grid->context, MAZE_BAD_INPUT, NULL,
                     b ? "A complement is of the maze a alone; leave b out."
                       : "This needs two mazes, a and b.");
        return NULL;
    }
    const struct grid *other = b ? &b->grid : grid;
    if (!check_same_grid(grid, other)) return NULL;
    maze_t *maze = context_alloc(grid->context, 1, sizeof *maze);
    if (!maze) return NULL;
    *maze = (maze_t){.start = a->start,
                     .finish = a->finish,
                     .root = NO_CELL,
                     .is_tiles = a->is_tiles && (!b || b->is_tiles)};
    if (!grid_copy(&maze->grid, grid)) return NULL;
    for (cell_t cell = 0; cell < grid->count; cell++)
        maze->grid.open[cell] =
            (grid->open[cell] & (port_set)~CELL_SIDES) | combine_cell(operation, grid, other, cell);
    maze->grid.directed = grid->directed || other->directed;
    fill_in_unused_tunnels(&maze->grid);
    bool had_more = a->item_count || a->areas || (b && (b->item_count || b->areas));
    if (had_more &&
        !maze_warn(maze,
                   "Items and rooms are left out, since the passages that they depend on have changed."))
        return NULL;
    return maze;
}
