#include "grid/cell_set.h"

bool cell_set_init(struct cell_set *set, const struct grid *grid) {
    size_t words = grid->count / 64 + 1, groups = words / 64 + 1;
    uint64_t *bits = context_zalloc(grid->context, words + groups, sizeof *bits);
    if (bits) *set = (struct cell_set){.cells = bits, .used_words = bits + words, .groups = groups};
    return bits;
}

void cell_set_release(struct cell_set *set, const struct grid *grid) {
    context_release(grid->context, set->cells);
}

cell_t cell_set_from_word(const struct cell_set *set, size_t word) {
    uint64_t wanted = UINT64_MAX << word % 64;
    for (size_t group = word / 64; group < set->groups; group++, wanted = UINT64_MAX) {
        uint64_t used = set->used_words[group] & wanted;
        if (!used) continue;
        word = group * 64 + (size_t)__builtin_ctzll(used);
        return (cell_t)word * 64 + (cell_t)__builtin_ctzll(set->cells[word]);
    }
    return NO_CELL;
}
