/* A line that sweeps from west to east over borders that do not cross, and stops at each vertex. */
#ifndef GEOMETRY_SWEEP_H
#define GEOMETRY_SWEEP_H

#include "geometry/overlay.h"

struct sweep {
    maze_context *context;
    const struct border *borders; /* by where they begin, and then from north to south */
    size_t count;
    struct vertex *ends; /* in order */
    size_t ends_passed;
    uint32_t *met; /* the borders that the line meets, from north to south */
    size_t met_count;

    /* At this vertex, `ending` borders of `met` from `place` on give way to `beginning` borders
     * from `first`. */
    struct vertex at;
    size_t place, ending, first, beginning;
};

bool sweep_init(struct sweep *sweep, maze_context *context, const struct border *borders, size_t count);
/* False after the last vertex, and when time is up. */
bool sweep_next(struct sweep *sweep);
/* False if the sweep was cut short. */
bool sweep_finish(struct sweep *sweep);

#endif
