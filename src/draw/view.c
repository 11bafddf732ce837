#include "draw/view.h"

#include "grid/picture.h"
#include "option/options.h"
#include "solve/solver.h"

bool view_make_picture(struct view *view) {
    if (!view_find_solid_holes(view)) return false;
    if (!view->options->given.openings || view->options->openings) view_open_ends(view);
    return true;
}

bool view_init(struct view *view, const maze_t *maze, const maze_options *options,
               const maze_solution *solution, unsigned show, bool is_picture) {
    const struct grid *grid = &maze->grid;
    *view = (struct view){
        .maze = maze,
        .grid = grid,
        .options = options,
        .show = show,
        .entrance.cell = NO_CELL,
        .exit.cell = NO_CELL,
    };
    bool shows_only_way =
        is_picture && show & SHOWS_OF_SOLUTION && !(show & (MAZE_SHOW_DISTANCES | MAZE_SHOW_DEAD_ENDS));
    if (!shows_only_way && !maze_check_has_cells(maze)) return false;
    if (solution && !solution_check(solution, maze, show & SHOWS_OF_SOLUTION)) return false;
    if (is_picture && !view_make_picture(view)) return false;
    if (!is_picture && options->openings) view_open_ends(view);
    if (show & SHOWS_OF_SOLUTION) {
        if (!solution) solution = view->own_solution = maze_solve_with(maze, options);
        if (!solution) return false;
        view->path = solution->path;
    }
    if (show & MAZE_SHOW_DISTANCES) view->distances = grid_distances(grid, maze->start);
    return view->distances || !(show & MAZE_SHOW_DISTANCES);
}

void view_release(struct view *view) {
    maze_solution_free(view->own_solution);
    context_release(view->grid->context, view->distances);
    context_release(view->grid->context, view->solid);
}
