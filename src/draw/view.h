/* A maze as it is to be shown: what every writer and the painter work from. */
#ifndef DRAW_VIEW_H
#define DRAW_VIEW_H

#include "grid/maze.h"
#include "grid/search.h"
#include "grid/walls.h"

#include <maze/options.h>

/* What cannot be shown without a solution. */
enum { SHOWS_OF_SOLUTION = MAZE_SHOW_SOLUTION | MAZE_SHOW_ROUTE };

struct view {
    const maze_t *maze;
    const struct grid *grid;
    const maze_options *options;
    maze_solution *own_solution; /* found here, since the caller brought none */
    unsigned show;               /* the MAZE_SHOW_ bits that this format honours */
    struct path path;            /* with SHOWS_OF_SOLUTION; empty if there is no way */
    uint32_t *distances;         /* from the start, with MAZE_SHOW_DISTANCES; else NULL */
    port_set *solid; /* per cell, in a picture: not 0 for a hole that is filled in; NULL for none */
    bool with_openings;
    struct opening entrance, exit; /* none if openings are off, or that end is not on the rim */
};

/* With no `solution`, one is found if it is to be shown. */
bool view_init(struct view *view, const maze_t *maze, const maze_options *options,
               const maze_solution *solution, unsigned show, bool is_picture);
void view_release(struct view *view);
/* What `is_picture` adds: solid holes, and openings unless they are turned off. */
bool view_make_picture(struct view *view);
/* Sets `entrance` and `exit`. */
void view_open_ends(struct view *view);
/* Sets `solid`: the holes that the maze encloses, or all of a tile map's. */
bool view_find_solid_holes(struct view *view);
/* The sides of a cell that face a solid hole. */
port_set view_solid_sides(const struct view *view, cell_t cell);

/* The sides with no cell next to them on the page. */
static inline port_set rim_sides(const struct grid *grid, cell_t cell) {
    return (grid_stencil(grid, cell)->sides & (port_set)~grid->ports[cell]) | grid_seams(grid, cell);
}

static inline struct walls view_walls(const struct view *view) {
    return (struct walls){view->grid, view->entrance, view->exit};
}

/* The cell's `open` value, with the gaps that `openings` adds. */
static inline port_set view_open(const struct view *view, cell_t cell) {
    port_set open = view->grid->open[cell];
    if (UNLIKELY(cell == view->entrance.cell)) open |= PORT_BIT(view->entrance.side);
    if (UNLIKELY(cell == view->exit.cell)) open |= PORT_BIT(view->exit.side);
    return open;
}

#endif
