#include "grid/sets.h"

#include <string.h>

set_link *sets_new(const struct grid *grid) {
    set_link *sets = context_alloc(grid->context, grid->count, sizeof *sets);
    if (sets) memset(sets, 0xFF, grid->count * sizeof *sets);
    return sets;
}

bool sets_join_touching(set_link *sets, const struct grid *grid) {
    for (cell_t cell = 0; cell < grid->count; cell++) {
        const struct stencil *stencil = grid_stencil(grid, cell);
        FOR_EACH_PORT (port, grid->ports[cell] & ~stencil->later) {
            cell_t earlier = cell + (cell_t)stencil->offset[port];
            if (sets[earlier] < 0 || sets[earlier] != sets[cell]) sets_join(sets, earlier, cell);
        }
        if (!context_work(grid->context, 1)) return false;
    }
    return true;
}
