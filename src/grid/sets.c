#include "grid/sets.h"

#include <string.h>

set_link *sets_new(const struct grid *grid) {
    set_link *sets = context_alloc(grid->context, grid->count, sizeof *sets);
    if (sets) memset(sets, 0xFF, grid->count * sizeof *sets);
    return sets;
}

uint32_t sets_count(const set_link *sets, const struct grid *grid) {
    uint32_t roots = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) roots += sets[cell] < 0;
    return roots - grid->holes;
}
