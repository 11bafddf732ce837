#include "draw/view.h"

#include "solve/solver.h"

/* The side of an end to open: one on the grid's own rim if it has any, else one that faces a hole that is not
 * solid. A gap that the maze has there already will do. Entrances favour the north and west, exits the south
 * and east. */
static struct opening choose_opening(const struct view *view, cell_t cell, bool is_exit) {
    const struct grid *grid = view->grid;
    const struct stencil *stencil = grid_stencil(grid, cell);
    port_set rim = stencil->sides & (port_set)~stencil->ports;
    port_set outer = stencil->sides & (port_set) ~(grid->ports[cell] | view_solid_sides(view, cell));
    port_set gaps = outer & grid->open[cell];
    port_set choices = gaps ? gaps : rim ? rim : outer;
    unsigned count = grid->shape->side_count, first = is_exit ? count / 2 : 0;
    for (unsigned i = 0; i < count; i++) {
        unsigned side = grid->shape->clockwise[(first + count - i) % count];
        if (choices & PORT_BIT(side)) return (struct opening){cell, side};
    }
    return (struct opening){NO_CELL, 0};
}

static void open_ends(struct view *view) {
    const maze_t *maze = view->maze;
    view->with_openings = true;
    /* A chunk's rim is shared with its neighbours, so its gaps are the only true ones. */
    if (maze->is_chunk) return;
    view->entrance = choose_opening(view, maze->start, false);
    view->exit = choose_opening(view, maze->finish, true);
}

bool view_make_picture(struct view *view) {
    if (!view_find_solid_holes(view)) return false;
    if (view->output->openings == MAZE_UNSET || view->output->openings) open_ends(view);
    return true;
}

/* A solution outlives maze_change, and may be shown for as long as it still leads from end to end. */
static bool check_solution(const maze_t *maze, const maze_solution *solution, bool is_shown) {
    const struct grid *grid = &maze->grid;
    const struct path *path = &solution->path;
    if (solution->maze != maze)
        return context_refuse(grid->context, "solution", "The solution is of another maze.");
    if (!is_shown || !path->count) return true;
    bool holds = path->cells[0] == maze->start && path->cells[path->count - 1] == maze->finish;
    for (size_t i = 1; holds && i < path->count; i++) {
        int port = grid_port_toward(grid, path->cells[i - 1], path->cells[i]);
        holds = port >= 0 && grid->open[path->cells[i - 1]] & PORT_BIT(port);
    }
    return holds || context_refuse(grid->context, "solution",
                                   "The maze has changed since it was solved. Call maze_solve again.");
}

bool view_init(struct view *view, const maze_t *maze, const maze_output *output, unsigned show,
               bool is_picture) {
    const struct grid *grid = &maze->grid;
    *view = (struct view){
        .maze = maze,
        .grid = grid,
        .output = output,
        .show = show,
        .entrance.cell = NO_CELL,
        .exit.cell = NO_CELL,
    };
    if (output->solution && !check_solution(maze, output->solution, show & MAZE_SHOW_SOLUTION)) return false;
    if (is_picture && !view_make_picture(view)) return false;
    if (!is_picture && output->openings != MAZE_UNSET && output->openings) open_ends(view);
    if (show & MAZE_SHOW_SOLUTION) {
        if (output->solution)
            view->path = output->solution->path;
        else if (!solve_shortest_path(maze, &view->path))
            return false;
    }
    if (show & MAZE_SHOW_DISTANCES) view->distances = grid_distances(grid, maze->start);
    return view->distances || !(show & MAZE_SHOW_DISTANCES);
}

void view_release(struct view *view) {
    if (!view->output->solution) context_release(view->grid->context, view->path.cells);
    context_release(view->grid->context, view->distances);
    context_release(view->grid->context, view->solid);
}
