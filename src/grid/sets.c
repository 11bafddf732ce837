#include "grid/sets.h"

#include <string.h>

set_link *sets_new(const struct grid *grid) {
    set_link *sets = context_alloc(grid->context, grid->count, sizeof *sets);
    if (sets) memset(sets, 0xFF, grid->count * sizeof *sets);
    return sets;
}
