/* Request bodies that are no maze, and what else the API needs beside maze_read. */
#ifndef FORMAT_READ_H
#define FORMAT_READ_H

#include "base/sink.h"
#include "format/text/config.h"
#include "format/text/text.h"

#include <maze/read.h>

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

/* Tells which it is, unless `forced` says. */
bool body_classify(maze_context *context, const void *bytes, size_t size, enum recipe_file forced,
                   struct body *body);

/* A row from maze_rows_next as ascii: two lines, after the top wall if it is the first. */
void ascii_write_row(struct sink *sink, const uint16_t *row, uint32_t width, bool is_first);

#endif
