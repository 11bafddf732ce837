/* Disjoint sets of cells: union by size, with paths cut short as they are followed. */
#ifndef GRID_SETS_H
#define GRID_SETS_H

#include "grid/grid.h"

/* Per cell: its parent, or minus the size of the set that it is the root of. */
typedef int32_t set_link;

/* Every position alone. The caller releases it. */
set_link *sets_new(const struct grid *grid);
/* Holes are not counted. */
uint32_t sets_count(const set_link *sets, const struct grid *grid);

/* The parent, or the cell itself if it is a root. */
static inline cell_t sets_hop(const set_link *sets, cell_t cell) {
    cell_t link = (cell_t)sets[cell], is_root = -(link >> 31);
    return link ^ ((link ^ cell) & is_root);
}

/* Two hops nearly always arrive, and taking both blindly is cheaper than guessing how many. */
static inline cell_t sets_find(set_link *sets, cell_t cell) {
    cell_t parent = sets_hop(sets, cell), root = sets_hop(sets, parent);
    if (UNLIKELY(sets[root] >= 0)) {
        while (sets[root] >= 0) root = (cell_t)sets[root];
        sets[parent] = (set_link)root;
    }
    sets[cell] = sets[cell] < 0 ? sets[cell] : (set_link)root;
    return root;
}

/* False if they were in one set already. */
SPECIALISED bool sets_join(set_link *sets, cell_t a, cell_t b) {
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    if (a == b) return false;
    cell_t larger = sets[a] <= sets[b] ? a : b, smaller = a ^ b ^ larger;
    sets[larger] += sets[smaller];
    sets[smaller] = (set_link)larger;
    return true;
}

#endif
