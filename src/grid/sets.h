/* Disjoint sets of cells: union by size, with path halving. */
#ifndef GRID_SETS_H
#define GRID_SETS_H

#include "grid/grid.h"

/* Per cell: its parent, or minus the size of the set that it is the root of. */
typedef int32_t set_link;

/* Every position alone. The caller releases it. */
set_link *sets_new(const struct grid *grid);

static inline cell_t sets_find(set_link *sets, cell_t cell) {
    for (set_link parent; (parent = sets[cell]) >= 0;) {
        if (sets[parent] < 0) return (cell_t)parent;
        sets[cell] = sets[parent];
        cell = (cell_t)sets[parent];
    }
    return cell;
}

/* False if they were in one set already. */
static inline bool sets_join(set_link *sets, cell_t a, cell_t b) {
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    if (a == b) return false;
    cell_t larger = sets[a] <= sets[b] ? a : b, smaller = a ^ b ^ larger;
    sets[larger] += sets[smaller];
    sets[smaller] = (set_link)larger;
    return true;
}

#endif
