/* What the readers share: a maze of tiles, and the ends that a file marks or leaves open. */
#ifndef READ_TILES_H
#define READ_TILES_H

#include "grid/maze.h"

#include <maze/recipe.h>

static inline maze_t *flat_maze_new(maze_context *context, uint32_t width, uint32_t height) {
    return maze_new(context, &(struct grid_size){&shape_square, width, height, 1, MAZE_WRAP_NONE});
}

/* For a reader that must allocate before it makes the maze. */
static inline bool flat_size_check(maze_context *context, uint32_t width, uint32_t height) {
    return grid_measure(context, &(struct grid_size){&shape_square, width, height, 1, MAZE_WRAP_NONE}) != 0;
}

struct gaps;

/* A cell for each tile that is 0 in `walls`, joined to all its neighbours, and a hole for each 1. */
maze_t *tile_maze_new(maze_context *context, uint32_t width, uint32_t height, const uint8_t *walls);
/* Where a flat maze of tiles has an outer wall, its gaps stand in for the ends that are not marked. */
bool tile_maze_use_gaps(maze_t *maze);
/* Adds the gaps in the outer wall. False if there is none. */
bool tile_maze_find_gaps(const maze_t *maze, struct gaps *gaps);
/* Whether at least half of its rim is wall. */
bool tile_maze_is_walled(const maze_t *maze);

enum { GAPS_KEPT = 3 };

struct gaps {
    cell_t cells[GAPS_KEPT];
    size_t count; /* of all, kept or not */
};

static inline void gaps_add(struct gaps *gaps, cell_t cell) {
    if (gaps->count < GAPS_KEPT) gaps->cells[gaps->count] = cell;
    gaps->count++;
}

/* Two gaps are the ends of a maze with no marks, and one is the other end of a maze with one. */
bool gaps_make_ends(maze_t *maze, const struct gaps *gaps);
/* The same, for the sides of a flat square maze that are open and lead to no cell. */
bool open_sides_make_ends(maze_t *maze);

#endif
