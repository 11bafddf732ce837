/* A small allocator in place of the C library's. Every block is a power of two, and waits for reuse in the
 * list for its size. */
#include <limits.h>
#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PAGE = 65536 }; /* a module's memory grows by these */

struct block {
    struct block *next_free;
    unsigned order; /* it is 2 to this power in bytes, with this header */
    alignas(max_align_t) char bytes[];
};

static struct block *free_blocks[sizeof(size_t) * CHAR_BIT];

static struct block *block_of(void *memory) {
    return (struct block *)memory - 1;
}

static size_t room_in(unsigned order) {
    return ((size_t)1 << order) - sizeof(struct block);
}

static void release(struct block *block) {
    block->next_free = free_blocks[block->order];
    free_blocks[block->order] = block;
}

/* Adds one free block or a page of them, unless the memory cannot grow. */
static void add_blocks(unsigned order) {
    size_t size = (size_t)1 << order, total = size > PAGE ? size : PAGE;
    char *fresh = sbrk((intptr_t)total);
    if ((intptr_t)fresh == -1) return;
    for (size_t offset = 0; offset < total; offset += size) {
        struct block *block = (void *)(fresh + offset);
        block->order = order;
        release(block);
    }
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's own are reserved

void *malloc(size_t size) {
    enum { LEAST_ORDER = 5, MOST_ORDER = 30 };
    if (size > room_in(MOST_ORDER)) return NULL;
    unsigned order = LEAST_ORDER;
    while (room_in(order) < size) order++;
    if (!free_blocks[order]) add_blocks(order);
    struct block *block = free_blocks[order];
    if (!block) return NULL;
    free_blocks[order] = block->next_free;
    return block->bytes;
}

void free(void *memory) {
    if (memory) release(block_of(memory));
}

void *calloc(size_t count, size_t size) {
    size_t total;
    void *memory = __builtin_mul_overflow(count, size, &total) ? NULL : malloc(total);
    return memory ? memset(memory, 0, total) : NULL;
}

void *realloc(void *memory, size_t size) {
    if (!memory) return malloc(size);
    size_t room = room_in(block_of(memory)->order);
    if (size <= room) return memory;
    void *moved = malloc(size);
    if (!moved) return NULL;
    memcpy(moved, memory, room);
    free(memory);
    return moved;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
