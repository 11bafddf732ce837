/* The blocks that a context owns, and the budget that they count against. */
#include "base/context.h"

#include <errno.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef __wasm__
#include <sys/mman.h>
#endif

/* AddressSanitizer can watch only blocks that have an allocation to themselves. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define WATCHED_BY_SANITIZER
#endif
#endif
#if defined(WATCHED_BY_SANITIZER) || defined(__SANITIZE_ADDRESS__)
enum { SMALL_BLOCK = 0 };
#else
enum { SMALL_BLOCK = POCKET_SIZE / 2 };
#endif

struct maze_budget {
    size_t capacity;
    atomic_size_t used;
};

/* The header before each allocation. */
struct block {
    alignas(max_align_t) struct block *next;
    struct block *previous;
    size_t size; /* the header included */
};

maze_budget *maze_budget_new(size_t bytes) {
    maze_budget *budget = malloc(sizeof *budget);
    if (!budget) return NULL;
    budget->capacity = bytes;
    atomic_init(&budget->used, 0);
    return budget;
}

size_t maze_budget_used(const maze_budget *budget) {
    return atomic_load(&budget->used);
}

void maze_budget_free(maze_budget *budget) {
    free(budget);
}

size_t context_memory_limit(const maze_context *context) {
    return context->options.budget ? context->options.budget->capacity : SIZE_MAX;
}

bool context_charge(maze_context *context, size_t bytes) {
    maze_budget *budget = context->options.budget;
    if (!budget) return true;
    if (bytes > budget->capacity - context->charged)
        return context_fail(context, MAZE_OVER_LIMIT, NULL,
                            "This needs more than the memory limit of %zu bytes. Ask for a smaller maze or a "
                            "more compact format.",
                            budget->capacity);
    size_t used = atomic_load(&budget->used);
    do {
        if (bytes > budget->capacity - used)
            return context_fail(context, MAZE_BUSY, NULL,
                                "Other work holds the memory budget. Try again soon.");
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + bytes));
    context->charged += bytes;
    return true;
}

void context_refund(maze_context *context, size_t bytes) {
    if (!context->options.budget) return;
    atomic_fetch_sub(&context->options.budget->used, bytes);
    context->charged -= bytes;
}

static struct block *block_of(const void *memory) {
    return (struct block *)memory - 1;
}

/* Points the block's neighbours at it, wherever it now is. */
static void relink(maze_context *context, struct block *block) {
    *(block->previous ? &block->previous->next : &context->blocks) = block;
    if (block->next) block->next->previous = block;
}

/* 0, with the failure recorded, where the size is past all reason. */
static size_t block_size(maze_context *context, size_t count, size_t size) {
    size_t bytes;
    if (!__builtin_mul_overflow(count, size, &bytes) && bytes < PTRDIFF_MAX / 2)
        return sizeof(struct block) + bytes;
    context_fail(context, MAZE_OVER_LIMIT, NULL, "This needs more memory than can be addressed.");
    return 0;
}

/* Algorithms roam over their arrays, so on a large grid small pages cost a TLB miss at every step. */
static void ask_for_huge_pages(struct block *block) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = 2 << 20, skipped = -(uintptr_t)block % huge_page;
    if (block->size >= 6 * huge_page)
        madvise((char *)block + skipped, (block->size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#else
    (void)block;
#endif
}

static bool is_in_pocket(const maze_context *context, const struct block *block) {
    return (uintptr_t)block - (uintptr_t)context->pocket < POCKET_SIZE;
}

static void *take_from_pocket(maze_context *context, size_t bytes, bool zeroed) {
    struct block *block = (struct block *)(context->pocket + context->pocket_used);
    context->pocket_used += (bytes + sizeof *block - 1) / sizeof *block * sizeof *block;
    block->size = bytes;
    return zeroed ? memset(block + 1, 0, bytes - sizeof *block) : block + 1;
}

static void *allocate(maze_context *context, size_t count, size_t size, bool zeroed) {
    size_t bytes = block_size(context, count, size);
    if (!bytes) return NULL;
    if (bytes <= SMALL_BLOCK && context->pocket_used + bytes <= POCKET_SIZE)
        return take_from_pocket(context, bytes, zeroed);
    if (!context_charge(context, bytes)) return NULL;
    struct block *block = zeroed ? calloc(1, bytes) : malloc(bytes);
    if (!block) {
        context_refund(context, bytes);
        context_out_of_memory(context);
        return NULL;
    }
    *block = (struct block){.next = context->blocks, .size = bytes};
    ask_for_huge_pages(block);
    relink(context, block);
    return block + 1;
}

void *context_alloc(maze_context *context, size_t count, size_t size) {
    return allocate(context, count, size, false);
}

void *context_zalloc(maze_context *context, size_t count, size_t size) {
    return allocate(context, count, size, true);
}

void *context_resize(maze_context *context, void *memory, size_t count, size_t size) {
    if (!memory) return context_alloc(context, count, size);
    if (is_in_pocket(context, block_of(memory))) {
        void *moved = context_alloc(context, count, size);
        return moved ? memcpy(moved, memory, MIN(count * size, block_of(memory)->size - sizeof(struct block)))
                     : NULL;
    }
    size_t before = block_of(memory)->size, after = block_size(context, count, size);
    size_t growth = after > before ? after - before : 0;
    if (!after || !context_charge(context, growth)) return NULL;
    struct block *block = realloc(block_of(memory), after);
    if (!block) {
        context_refund(context, growth);
        context_out_of_memory(context);
        return NULL;
    }
    context_refund(context, before + growth - after);
    block->size = after;
    relink(context, block);
    return block + 1;
}

void *context_grow(maze_context *context, void *memory, size_t used, size_t *capacity, size_t size) {
    if (used < *capacity) return memory;
    size_t wanted = used + used / 2 + 16;
    void *grown = context_resize(context, memory, wanted, size);
    if (grown) *capacity = wanted;
    return grown;
}

void context_release(maze_context *context, const void *memory) {
    if (!memory || is_in_pocket(context, block_of(memory))) return;
    struct block *block = block_of(memory);
    *(block->previous ? &block->previous->next : &context->blocks) = block->next;
    if (block->next) block->next->previous = block->previous;
    context_refund(context, block->size);
    free(block);
}

void context_release_since(maze_context *context, const struct block *mark) {
    for (struct block *block = context->blocks, *older; block != mark; block = older) {
        older = block->next;
        context_release(context, block + 1);
    }
}

/* A malloc that succeeds may set errno too. glibc's does in a thread that is refused the address space for a
 * heap of its own, as under `ulimit -v`. So errno is believed unless a trial allocation does just that. */
bool malloc_has_failed(void) {
    enum { PAST_THREAD_CACHE = 4096 };
    if (errno != ENOMEM) return false;
    void *(*volatile opaque_malloc)(size_t) = malloc; /* compilers assume that malloc spares errno */
    errno = 0;
    void *trial = opaque_malloc(PAST_THREAD_CACHE);
    bool false_alarm = trial && errno == ENOMEM;
    free(trial);
    errno = false_alarm ? 0 : ENOMEM;
    return !false_alarm;
}

void context_reset(maze_context *context) {
    for (struct block *block = context->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    if (context->charged) context_refund(context, context->charged);
    if (context_failed(context)) maze_context_clear_error(context);
    context->blocks = NULL;
    context->pocket_used = 0;
}

void maze_context_free(maze_context *context) {
    if (context) context_reset(context);
    free(context);
}

char *context_copy_text(maze_context *context, const char *text, size_t size) {
    char *copy = context_alloc(context, size + 1, 1);
    if (!copy) return NULL;
    if (size) memcpy(copy, text, size);
    copy[size] = '\0';
    return copy;
}

char *context_format(maze_context *context, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = context_alloc(context, size, 1);
    if (!text) return NULL;
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
