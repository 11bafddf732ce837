/* Where every writer puts its bytes: one growing block, or a callback behind a small buffer.
 *
 * Failure is sticky, so a writer may put freely and look at `failed` once a row. Making room also minds the
 * context's deadline. */
#ifndef BASE_SINK_H
#define BASE_SINK_H

#include "base/context.h"

#include <string.h>

struct sink {
    maze_context *context;
    char *data; /* a block of the context */
    size_t size, capacity;
    bool (*write)(void *user, const void *bytes, size_t size); /* NULL: keep everything in `data` */
    void *user;
    bool failed;
};

static inline struct sink sink_in_memory(maze_context *context) {
    return (struct sink){.context = context};
}

char *sink_make_room(struct sink *sink, size_t size);

/* Room for up to `size` bytes, or NULL. Write there, then give sink_commit the end of what was written. */
static inline char *sink_reserve(struct sink *sink, size_t size) {
    return size < sink->capacity - sink->size ? sink->data + sink->size : sink_make_room(sink, size);
}

static inline void sink_commit(struct sink *sink, const char *end) {
    sink->size = (size_t)(end - sink->data);
}

static inline void sink_bytes(struct sink *sink, const void *bytes, size_t size) {
    char *room = sink_reserve(sink, size);
    if (!room || !size) return;
    memcpy(room, bytes, size);
    sink->size += size;
}

static inline void sink_text(struct sink *sink, const char *text) {
    sink_bytes(sink, text, strlen(text));
}

static inline void sink_char(struct sink *sink, char letter) {
    sink_bytes(sink, &letter, 1);
}

/* Returns the end of what it wrote, with no NUL. For a literal, this is a store or two. */
static inline char *put_text(char *out, const char *text) {
    return __builtin_mempcpy(out, text, strlen(text));
}

/* Writes at most 20 digits, and returns their end. */
char *put_decimal(char *out, uint64_t value);
void sink_integer(struct sink *sink, int64_t value);
void sink_format(struct sink *sink, const char *format, ...) PRINTF_LIKE(2, 3);
/* With its quotes. A malformed byte becomes U+FFFD. */
void sink_json_string(struct sink *sink, const char *text);

/* Hands the rest to the callback, or trims the block to its size. False if anything failed. */
bool sink_finish(struct sink *sink);

#endif
