#include "solve/heap.h"

static bool precedes(struct heap_entry a, struct heap_entry b) {
    return a.cost != b.cost ? a.cost < b.cost : a.tie < b.tie;
}

bool heap_push(maze_context *context, struct heap *heap, struct heap_entry entry) {
    struct heap_entry *entries =
        context_grow(context, heap->entries, heap->count, &heap->capacity, sizeof entry);
    if (!entries) return false;
    heap->entries = entries;
    size_t hole = heap->count++;
    for (; hole > 0 && precedes(entry, entries[(hole - 1) / 2]); hole = (hole - 1) / 2)
        entries[hole] = entries[(hole - 1) / 2];
    entries[hole] = entry;
    return true;
}

struct heap_entry heap_pop(struct heap *heap) {
    struct heap_entry *entries = heap->entries, first = entries[0], last = entries[--heap->count];
    size_t hole = 0;
    for (size_t child = 1; child < heap->count; hole = child, child = 2 * hole + 1) {
        child += child + 1 < heap->count && precedes(entries[child + 1], entries[child]);
        if (!precedes(entries[child], last)) break;
        entries[hole] = entries[child];
    }
    entries[hole] = last;
    return first;
}
