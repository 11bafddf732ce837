/* A binary heap of numbered things, the cheapest first. */
#ifndef SOLVE_HEAP_H
#define SOLVE_HEAP_H

#include "base/context.h"

struct heap_entry {
    uint64_t cost;
    uint32_t tie; /* of equal costs, the least of these comes first */
    uint32_t item;
};

struct heap {
    struct heap_entry *entries; /* the owner releases it */
    size_t count, capacity;
};

bool heap_push(maze_context *context, struct heap *heap, struct heap_entry entry);
/* The heap is not empty. */
struct heap_entry heap_pop(struct heap *heap);

#endif
