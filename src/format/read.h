/* Request bodies that are no maze, and what else the API needs beside maze_read. */
#ifndef FORMAT_READ_H
#define FORMAT_READ_H

#include "base/sink.h"
#include "format/text/config.h"
#include "format/text/text.h"

#include <maze/read.h>

/* The names that maze_read_options.format takes: NULL past the last. */
const char *read_format_name(size_t index);
/* Fails on `in` unless the name is NULL or one of those. */
bool read_format_check(maze_context *context, const char *name);

/* Reads {"a": maze, "b": maze} from raw bytes. `b` comes back NULL if it is absent. */
bool read_pair(maze_context *context, const void *bytes, size_t size, maze_t **a, maze_t **b);

/* What may be posted in order to have a maze made. */
enum body_kind {
    BODY_EMPTY,
    BODY_MASK,   /* for maze_mask_read, as the raw bytes */
    BODY_JSON,   /* parameters as an object */
    BODY_FORM,   /* parameters as one form-encoded line */
    BODY_CONFIG, /* for config_parse */
};

struct body {
    enum body_kind kind;
    struct text text; /* clean; parameters come with no title and no white space around them */
};

extern const char *const body_names[]; /* "mask", "params", "config"; ends with NULL */

/* Tells which it is. `in` is NULL, or one of body_names to force the kind; any other fails on `in`. */
bool body_classify(maze_context *context, const void *bytes, size_t size, const char *in, struct body *body);

/* A row from maze_rows_next as ascii: two lines, after the top wall if it is the first. */
void ascii_write_row(struct sink *sink, const uint16_t *row, uint32_t width, bool is_first);

#endif
