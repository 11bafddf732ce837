/* Choosing one port of a set at random, with no branch. */
#ifndef GRID_PICK_H
#define GRID_PICK_H

#include "base/random.h"
#include "grid/shape.h"

/* For each set: how many ports it has in the lowest four bits, then the ports, four bits each. */
extern const uint64_t port_lists[1 << PORT_LIMIT];

/* The set must not be empty. The high bits count most. */
static inline unsigned pick_port_with(uint32_t bits, unsigned ports) {
    uint64_t list = port_lists[ports];
    return list >> 4 >> 4 * random_scale(bits, list & 15) & 15;
}

static inline unsigned pick_port(struct random *random, unsigned ports) {
    return pick_port_with((uint32_t)random_next(random), ports);
}

#endif
