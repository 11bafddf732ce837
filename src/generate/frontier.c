#include "generate/frontier.h"

bool frontier_add_page(struct frontier *frontier, unsigned weight) {
    uint32_t page = frontier->spare;
    if (page) {
        frontier->spare = frontier->slots[page];
    } else {
        /* Page 0 is never used, so that 0 can mean none. */
        uint32_t *slots = context_grow(frontier->context, frontier->slots, ++frontier->used,
                                       &frontier->capacity, FRONTIER_PAGE * sizeof *slots);
        if (!slots) return false;
        frontier->slots = slots;
        page = (uint32_t)frontier->used * FRONTIER_PAGE;
    }
    frontier->slots[page] = frontier->tops[weight];
    frontier->tops[weight] = page + 1;
    frontier->filled[weight / 64] |= UINT64_C(1) << weight % 64;
    return true;
}

static wall_t pop(struct frontier *frontier, unsigned weight) {
    uint32_t top = --frontier->tops[weight];
    if (top % FRONTIER_PAGE == 1) {
        uint32_t page = top - 1;
        frontier->tops[weight] = frontier->slots[page];
        frontier->filled[weight / 64] ^= (uint64_t)(frontier->slots[page] == 0) << weight % 64;
        frontier->slots[page] = frontier->spare;
        frontier->spare = page;
    }
    return frontier->slots[top];
}

bool frontier_take(struct frontier *frontier, const struct grid *grid, wall_t *wall) {
    for (unsigned word = 0; word < COUNT_OF(frontier->filled); word++) {
        while (frontier->filled[word]) {
            *wall = pop(frontier, 64 * word + (unsigned)__builtin_ctzll(frontier->filled[word]));
            if (!grid->open[grid_neighbour(grid, wall_cell(*wall), wall_port(*wall))]) return true;
        }
    }
    return false;
}
