/* Request bodies that are no maze, and what else the API needs beside maze_read. */
#ifndef READ_READ_H
#define READ_READ_H

#include "base/sink.h"
#include "read/config.h"
#include "read/text.h"

#include <maze/read.h>

/* Reads json, forest, rooms, tiles, tmj or a bare array from clean UTF-8, telling which from the content
 * unless `format` names one. The ends may be left unchosen. `lines_before` shifts the place in an error. */
maze_t *document_read(maze_context *context, const char *text, size_t size, const char *format,
                      size_t lines_before);
/* Reads {"a": maze, "b": maze}, each with its ends. `b` comes back NULL if it is absent. */
bool document_read_pair(maze_context *context, const char *text, size_t size, maze_t **a, maze_t **b);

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

#endif
