/* A maze as a plain graph, to check the library against. It knows each tiling from its documented geometry
 * and shares no code with the library, from which it takes only the names of each cell's open directions. */
#ifndef SUPPORT_MODEL_H
#define SUPPORT_MODEL_H

#include <maze/maze.h>

enum { MODEL_NONE = -1 };

struct model_cell {
    maze_position at;
    bool exists;
    char tunnel; /* 'n' for one beneath that runs north and south, 'e' for east and west, else 0 */
    int exit_count, exits[MAZE_MOST_EXITS];
    const char *directions[MAZE_MOST_EXITS];
    int touching_count, touching[MAZE_MOST_EXITS];
};

struct model {
    const char *shape;
    const maze_polygons *polygons; /* of a shape that lists them; only their corners are read */
    maze_wrap wrap;
    int rows, levels, count; /* `count` includes holes */
    int *row_starts;
    struct model_cell *cells;
    int start, finish;
};

struct census {
    int cells, regions, parts, arcs, passages, one_way, loops, dead_ends, crossings;
};

/* Fails the test if an exit leads to no cell, or elsewhere than the library says. It lives in `context`. */
const struct model *model_of(const maze_t *maze);
/* MODEL_NONE off the grid. */
int model_index(const struct model *model, maze_position at);
bool model_leads(const struct model *model, int from, int to);
/* Cells joined to this one, whichever way. */
int model_degree(const struct model *model, int cell);
/* Moves from the origin, obeying arrows and never entering `barred`; MODEL_NONE where there is no way. */
const int *model_distances(const struct model *model, int origin, int barred);
struct census model_census(const struct model *model);
/* Whether every way through `part` is one through `whole` too. */
bool model_within(const struct model *part, const struct model *whole);
bool model_same(const struct model *a, const struct model *b);

/* One two-way spanning tree for each region, whose crossings all go straight over. */
void assert_perfect(const maze_t *maze, const char *what);

/* Toggling the traced walls must lead from the first state to the maze itself. */
void assert_trace_replays(const maze_t *maze, const char *what);

/* The default recipe with this algorithm, size and seed. The seed's text lives in `context`. */
maze_recipe recipe_of(const char *algo, int width, int height, int seed);
/* Fails the test if it cannot be made. */
maze_t *make_maze(const maze_recipe *recipe);

#endif
