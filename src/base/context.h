/* The inside of a context: failing, allocating and keeping to the deadline.
 *
 * The context remembers every block, so a failing function just returns. Release scratch on the way to
 * success, because the peak is what the budget sees. */
#ifndef BASE_CONTEXT_H
#define BASE_CONTEXT_H

#include "base/common.h"

#include <maze/context.h>

struct block;

enum { POCKET_SIZE = 16 << 10 };

struct maze_context {
    maze_context_options options;
    maze_error error;
    struct block *blocks;
    size_t charged;         /* bytes counted against the budget */
    int64_t credit;         /* work that may be done before the clock is read again */
    uint64_t deadline_ns;   /* 0: none */
    uint64_t next_check_ns; /* when `cancelled` is next asked */
    /* The first small blocks come from here, outside the budget, which spares a small maze most calls to
     * malloc. */
    size_t pocket_used;
    _Alignas(max_align_t) char pocket[];
};

/* Frees all that the context holds, and leaves it as maze_context_new would, but for starting the clock. */
void context_reset(maze_context *context);

/* Each records the failure unless one is recorded already, and returns false. `param` may be NULL. The text
 * may quote raw input: it is cut to length and made safe here. */
bool context_fail(maze_context *context, maze_status status, const char *param, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool context_fail_at(maze_context *context, size_t line, size_t column, const char *format, ...)
    PRINTF_LIKE(4, 5);
#define context_refuse(context, param, ...) context_fail(context, MAZE_BAD_PARAMETER, param, __VA_ARGS__)
bool context_out_of_memory(maze_context *context);

static inline bool context_failed(const maze_context *context) {
    return context->error.status != MAZE_OK;
}

/* After reading has failed: a limit that was passed, or a bad size, is the fault of the input and of no
 * parameter. Returns false. */
bool context_blame_input(maze_context *context);
/* Adds a sentence, in ASCII, to the failure that is recorded. */
void context_add_to_error(maze_context *context, const char *sentence);

/* These check count × size for overflow, and give NULL with the failure recorded. A count of 0 is fine. */
void *context_alloc(maze_context *context, size_t count, size_t size);
void *context_zalloc(maze_context *context, size_t count, size_t size);
/* `memory` may be NULL. It stays valid if this fails. */
void *context_resize(maze_context *context, void *memory, size_t count, size_t size);
/* Makes room for item number `used` in an array that grows. Returns the array, which may have moved. */
void *context_grow(maze_context *context, void *memory, size_t used, size_t *capacity, size_t size);
/* Takes NULL. */
void context_release(maze_context *context, const void *memory);

/* For a call that makes one new thing, so that its failure leaves nothing behind: take a mark, and release
 * all that came after it. Nothing older may be resized or released in between. */
static inline const struct block *context_mark(const maze_context *context) {
    return context->blocks;
}
void context_release_since(maze_context *context, const struct block *mark);

/* Whether an allocation inside another library has failed since errno was set to 0. */
bool malloc_has_failed(void);

/* A copy with a NUL after it. */
char *context_copy_text(maze_context *context, const char *text, size_t size);
char *context_format(maze_context *context, const char *format, ...) PRINTF_LIKE(2, 3);

/* The most that the context could hold if it had the budget to itself. */
size_t context_memory_limit(const maze_context *context);
/* Counts memory that another library is about to allocate. What is not refunded is refunded at the end. */
bool context_charge(maze_context *context, size_t bytes);
void context_refund(maze_context *context, size_t bytes);

uint64_t clock_ns(void);
/* Starts the time limit afresh, for work that waited in a queue. */
void context_restart_clock(maze_context *context);
/* False, with the failure recorded, once the deadline has passed or the caller has gone. */
bool context_poll(maze_context *context);

/* context_poll at the price of a subtraction. A unit of work is about one cell or one byte. */
static inline bool context_work(maze_context *context, size_t units) {
    context->credit -= (int64_t)units;
    return context->credit > 0 || context_poll(context);
}

#endif
