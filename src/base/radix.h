/* A stable sort by whole-number keys. It takes linear time on any input, and gives one order on every
 * machine. */
#ifndef BASE_RADIX_H
#define BASE_RADIX_H

#include "base/context.h"

struct keyed {
    uint64_t key;
    uint32_t item;
};

bool radix_sort(maze_context *context, struct keyed *list, size_t count);

/* A key that sorts by `major`, and then by `minor`. */
static inline uint64_t key_of_pair(uint32_t major, uint32_t minor) {
    return (uint64_t)major << 32 | minor;
}

#endif
