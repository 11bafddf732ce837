/* A set of cells that is walked in reading order, quickly even when it holds few of a large grid.
 *
 * It has a bit for each cell, and above those a bit for each word of them that is not empty. So a walk passes
 * over 4,096 absent cells at a step. */
#ifndef GRID_CELL_SET_H
#define GRID_CELL_SET_H

#include "grid/grid.h"

struct cell_set {
    uint64_t *cells, *used_words;
    size_t groups; /* the length of `used_words` */
};

/* An empty set. */
bool cell_set_init(struct cell_set *set, const struct grid *grid);
void cell_set_release(struct cell_set *set, const struct grid *grid);
/* The first cell in this word or a later one, or NO_CELL. */
cell_t cell_set_from_word(const struct cell_set *set, size_t word);

static inline void cell_set_add(struct cell_set *set, cell_t cell) {
    size_t word = cell / 64;
    set->cells[word] |= UINT64_C(1) << cell % 64;
    set->used_words[word / 64] |= UINT64_C(1) << word % 64;
}

static inline void cell_set_remove(struct cell_set *set, cell_t cell) {
    size_t word = cell / 64;
    set->cells[word] &= ~(UINT64_C(1) << cell % 64);
    if (!set->cells[word]) set->used_words[word / 64] &= ~(UINT64_C(1) << word % 64);
}

/* The next cell of the set, or NO_CELL. */
static inline cell_t cell_set_after(const struct cell_set *set, cell_t cell) {
    uint64_t later = set->cells[cell / 64] >> cell % 64 >> 1;
    return later ? cell + 1 + (cell_t)__builtin_ctzll(later) : cell_set_from_word(set, cell / 64 + 1);
}

/* The loop's body may remove the cell. */
#define FOR_EACH_CELL_IN(cell, set)                                                                          \
    for (cell_t cell = cell_set_from_word(set, 0); (cell) != NO_CELL; (cell) = cell_set_after(set, cell))

#endif
