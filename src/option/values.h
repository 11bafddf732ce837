/* The C types of options' values. */
#ifndef OPTION_VALUES_H
#define OPTION_VALUES_H

#include "base/context.h"
#include "option/paper.h"

#include <maze/recipe.h>
#include <maze/write.h>

struct algorithm;
struct config;
struct format;
struct reader;
struct shape;
struct solver;

enum { SMALLEST_CELL = 2, MOST_PIXELS = 32767 /* along a side: cairo's limit */ };

struct list {
    const void *items;
    size_t count;
};

/* Both ends are included. */
struct par {
    int32_t least, most;
};

enum recipe_file {
    RECIPE_FILE_UNKNOWN,
    RECIPE_FILE_MASK,
    RECIPE_FILE_OPTIONS,
    RECIPE_FILE_CONFIG,
    RECIPE_FILE_ROUTE
};

enum page_footer { FOOTER_SEED, FOOTER_PAGE, FOOTER_NONE };

/* The count of the list of passes that is cull=all. */
#define ALL_PASSES SIZE_MAX

/* Columns x to x + width - 1 of rows y to y + height - 1, on level z. */
struct cell_box {
    int32_t x, y, width, height, z;
};

/* The least and the most that a room's side may be. */
struct sides {
    int32_t least, most;
};

/* A position whose x is NAMED_PLACE has one of these names as its y. */
enum { NAMED_PLACE = INT32_MIN };
enum place_name { PLACE_TOP, PLACE_BOTTOM, PLACE_LEFT, PLACE_RIGHT, PLACE_CENTER };

enum symmetry { SYMMETRY_NONE, SYMMETRY_X, SYMMETRY_Y, SYMMETRY_BOTH, SYMMETRY_ROTATE };

enum cell_spelling { CELLS_AS_NAMES, CELLS_AS_BITS };

#endif
