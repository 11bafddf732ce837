/* The algorithms and their registry. */
#ifndef GENERATE_ALGORITHM_H
#define GENERATE_ALGORITHM_H

#include "base/registry.h"

struct carver;
struct row_method;

struct algorithm {
    ENTRY_FIELDS;
    bool walks_at_random;          /* so its time can grow with the square of the cells */
    bool adds_walls;               /* so its trace begins with every wall open */
    const struct row_method *rows; /* where it works a row at a time */
    bool (*carve)(struct carver *carver);
};

extern const struct algorithm backtracker;
extern const struct registry algorithm_registry;

/* NULL past the last. */
static inline const struct algorithm *algorithm_at(size_t index) {
    return algorithm_registry.entries[index];
}

#endif
