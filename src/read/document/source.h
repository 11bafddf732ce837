/* A document being read, and errors that say where in it they are. */
#ifndef READ_DOCUMENT_SOURCE_H
#define READ_DOCUMENT_SOURCE_H

#include "read/text.h"

struct source {
    maze_context *context;
    const char *text, *end; /* no NUL follows */
    size_t lines_before;
    const char *root; /* once the text is known to be sound JSON, its outermost value; else NULL */
};

static inline struct source source_of(maze_context *context, struct text text) {
    return (struct source){context, text.bytes, text.bytes + text.size, text.lines_before, NULL};
}

/* Fails with the line and column of `at`, and in JSON with its place too, as in "grid[2][0]: ". */
bool source_fail(const struct source *source, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);
/* Gives the failure that another part has just recorded a line and column. Returns false. */
bool source_blame(const struct source *source, const char *at);

/* Digits, with a sign and a fraction if they have them. The magnitude stops growing at 2^40. */
struct decimal {
    int64_t floor;
    bool is_whole;
};

/* Returns the end of the number, or NULL if none is there. Some other character must follow it. */
const char *decimal_read(const char *at, struct decimal *number);

#endif
