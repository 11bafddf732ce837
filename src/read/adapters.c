/* The functions that read with the struct of 1.0.0. */
#include "option/adapter.h"

#include <maze/read.h>

maze_read_options maze_read_defaults(void) {
    return (maze_read_options){.origin = MAZE_UNSET};
}

maze_t *maze_read(maze_context *context, const void *bytes, size_t size, const maze_read_options *given) {
    const struct field *fields =
        FIELDS(FIELD(maze_read_options, format, in), FIELD(maze_read_options, origin, origin));
    maze_read_options defaults = maze_read_defaults();
    maze_options options;
    options_init(&options, context);
    if (given && !options_lend_fields(&options, fields, given, &defaults)) return NULL;
    return maze_read_with(&options, bytes, size);
}
