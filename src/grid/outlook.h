/* What is known of a maze before it is made or changed, for checking formats and working out costs. */
#ifndef GRID_OUTLOOK_H
#define GRID_OUTLOOK_H

#include "base/cost.h"
#include "grid/maze.h"

/* What a maze may have beyond one flat level of square cells with two-way passages. */
enum {
    TRAIT_SHAPE = 1 << 0,
    TRAIT_LEVELS = 1 << 1,
    TRAIT_WRAP = 1 << 2,
    TRAIT_WEAVE = 1 << 3,
    TRAIT_ONE_WAY = 1 << 4,
    TRAIT_ALL = (1 << 5) - 1,
};

extern const char *const trait_names[]; /* in the order of the bits; ends with NULL */

struct outlook {
    struct grid_size size;
    unsigned traits;
    double cells;       /* holes included */
    double least_cells; /* that are certain not to be holes */
    double least_exits; /* from all cells together; a two-way passage is two */
    bool is_whole;      /* certain to be one region with no holes */
    bool is_tree;       /* certain to have no loops and no one-way passages */
};

/* Of a perfect maze on a grid that grid_measure has passed. */
struct outlook outlook_of_size(const struct grid_size *size, uint32_t cells);
struct outlook outlook_of_maze(const maze_t *maze);
/* For a stage that makes holes: nothing is certain any more of how many cells are left. */
void outlook_add_holes(struct outlook *outlook);
/* For a stage that makes passages one-way. */
void outlook_add_arrows(struct outlook *outlook);
unsigned maze_traits(const maze_t *maze);

uint32_t outlook_longest_side(const struct outlook *outlook);
/* The digits in a cell's coordinates, beyond one each: a little under their mean. */
double outlook_extra_digits(const struct outlook *outlook);
/* The memory of the grid itself. */
void grid_cost(const struct outlook *outlook, struct cost *cost);

#endif
