/* The algorithms and their registry. */
#ifndef GENERATE_ALGORITHM_H
#define GENERATE_ALGORITHM_H

#include "base/context.h"

/* The recipe's options that only some algorithms take, as bits in the order of algorithm_option_names. */
enum {
    OPTION_CORNER = 1 << 0,
    OPTION_BIAS = 1 << 1,
    OPTION_PICK = 1 << 2,
    OPTION_ROOM_SIZE = 1 << 3,
    OPTION_ROOM_RATE = 1 << 4,
    OPTION_CORRIDOR = 1 << 5,
    OPTION_WEAVE = 1 << 6,
    OPTION_CROSSINGS = 1 << 7,
    OPTION_STAIRS = 1 << 8,
};

extern const char *const algorithm_option_names[]; /* ends with NULL */

struct carver;
struct row_method;

struct algorithm {
    const char *name, *summary;
    const char *const *aliases; /* ends with NULL */
    unsigned options;
    bool walks_at_random;          /* so its time can grow with the square of the cells */
    bool adds_walls;               /* so its trace begins with every wall open */
    const struct row_method *rows; /* where it works a row at a time */
    bool (*carve)(struct carver *carver);
};

/* The registry: NULL past the last. The first is the default. */
const struct algorithm *algorithm_at(size_t index);
/* By name or alias; NULL if there is none. */
const struct algorithm *algorithm_find(const char *name);
/* The same, failing on `param`. A NULL name is the default. */
const struct algorithm *algorithm_require(maze_context *context, const char *param, const char *name);

#endif
