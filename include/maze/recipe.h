/* Making and changing mazes. A field has the name, range and meaning of the HTTP parameter, and an error
 * names it so. A recipe with a seed gives the same maze on every machine and in every release. */
#ifndef MAZE_RECIPE_H
#define MAZE_RECIPE_H

#include <maze/cells.h>

#define MAZE_LONGEST_SEED 128

typedef enum maze_corner {
    MAZE_CORNER_UNSET,
    MAZE_CORNER_SE,
    MAZE_CORNER_NE,
    MAZE_CORNER_NW,
    MAZE_CORNER_SW,
} maze_corner;

typedef enum maze_ends {
    MAZE_ENDS_UNSET,
    MAZE_ENDS_CORNERS,
    MAZE_ENDS_LONGEST,
    MAZE_ENDS_ROOMS,
    MAZE_ENDS_RIM,
    MAZE_ENDS_RANDOM
} maze_ends;

typedef enum maze_directed { MAZE_TWO_WAY, MAZE_TO_ROOT, MAZE_FROM_ROOT, MAZE_TWO_PASS } maze_directed;

typedef enum maze_difficulty { MAZE_ANY_DIFFICULTY, MAZE_EASY, MAZE_MEDIUM, MAZE_HARD } maze_difficulty;

typedef enum maze_operation { MAZE_JOIN, MAZE_MEET, MAZE_DIFFERENCE, MAZE_COMPLEMENT } maze_operation;

/* A picture of cells and holes; see maze_mask_read. */
typedef struct maze_mask maze_mask;

/* What is done to a maze once its passages exist, in the order of the fields. */
typedef struct maze_changes {
    maze_ends ends;
    maze_position start, finish; /* x is MAZE_UNSET to leave the choice to `ends`; an unset z is 0 */
    maze_directed directed;
    maze_position root;
    const char *algo2;
    int32_t keys, treasures;
    double braid;
    const double *cull; /* a rate for each pass */
    size_t cull_passes;
    double oneway;
    bool solvable;
} maze_changes;

/* Numbers are MAZE_UNSET and texts NULL until given. */
typedef struct maze_recipe {
    const char *algo;
    const char *seed; /* NULL: the library picks digits */

    const char *shape;
    int32_t width, height, rings, levels;
    maze_wrap wrap;
    const char *mask;            /* rows joined by '/', or the name of an outline */
    const maze_mask *mask_image; /* in place of `mask` */
    const char *text;
    bool invert;

    double stairs, weave, bias, room_rate;
    const maze_position *crossings;
    size_t crossing_count;
    maze_corner corner;
    const char *pick;
    int32_t room_size, corridor;
    maze_difficulty difficulty;
    bool trace;

    maze_changes changes;
} maze_recipe;

/* Mazes of one recipe, no two alike. */
typedef struct maze_series maze_series;

/* The rows of a square maze, one at a time. */
typedef struct maze_rows maze_rows;

/* The bits of a cell in a row from maze_rows_next. */
enum { MAZE_NORTH = 1, MAZE_EAST = 2, MAZE_SOUTH = 4, MAZE_WEST = 8 };

MAZE_API maze_recipe maze_recipe_defaults(void);
/* Makes the maze and applies the recipe's changes. Nothing in the recipe need outlive the call. */
MAZE_API maze_t *maze_generate(maze_context *context, const maze_recipe *recipe);

MAZE_API maze_changes maze_changes_defaults(void);
/* Changes a maze in place; a NULL seed is picked at random. After a failure it may be partly changed. */
MAZE_API bool maze_change(maze_t *maze, const maze_changes *changes, const char *seed);

/* A new maze, in a's context, from the passages of two on the same grid. A complement takes NULL for b. */
MAZE_API maze_t *maze_combine(maze_operation operation, const maze_t *a, const maze_t *b);

/* One piece of an endless square maze. The recipe needs a seed, and takes a size, an algorithm with its
 * options, and `braid`. `doors` is the chance of a further opening on each side. */
MAZE_API maze_t *maze_chunk_generate(maze_context *context, const maze_recipe *recipe, int32_t cx, int32_t cy,
                                     double doors);

/* Begins `count` mazes, whose cells together must be within max_cells. The recipe must outlive the series. */
MAZE_API maze_series *maze_series_begin(maze_context *context, const maze_recipe *recipe, uint32_t count);
/* The next one, which its own maze_seed repeats. Fails if the recipe has too few different mazes. */
MAZE_API maze_t *maze_series_next(maze_series *series);
/* Gives its memory back before its context is freed. Its mazes stay. Takes NULL. */
MAZE_API void maze_series_free(maze_series *series);

/* Begins a sidewinder or Eller maze, endless unless the recipe has a height. Memory depends on the width
 * alone. With a height, the rows are those of maze_generate. */
MAZE_API maze_rows *maze_rows_begin(maze_context *context, const maze_recipe *recipe);
/* Cells in each row. */
MAZE_API uint32_t maze_rows_width(const maze_rows *rows);
/* The next row's open sides, valid until the next call; NULL after the last. It cannot fail. */
MAZE_API const uint16_t *maze_rows_next(maze_rows *rows);
/* Gives their memory back before their context is freed. Takes NULL. */
MAZE_API void maze_rows_free(maze_rows *rows);

#endif
