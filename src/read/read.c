/* The registry of readers, and the ways in to them. */
#include "read/read.h"

#include "change/ends.h"
#include "read/document/document.h"
#include "read/tile_map/tile_map.h"

static const void *const readers[] = {
#define READER(name) &reader_##name,
#include "read/readers.h"
    NULL};

const struct registry reader_registry = {.entries = readers};

maze_t *maze_read_with(const maze_options *options, const void *bytes, size_t size) {
    if (!legend_check(options->context, options->legend)) return NULL;
    const struct block *mark = context_mark(options->context);
    maze_t *maze = readers_ask(readers, options, bytes, size);
    if (maze) return maze;
    context_blame_input(options->context);
    context_release_since(options->context, mark);
    return NULL;
}

static bool read_members(struct source *source, const maze_options *options, maze_t **const mazes[2]) {
    const char *values[2] = {NULL};
    if (!scanner_check(source) ||
        (*source->root == '{' && !scanner_members(source, source->root, WORDS("a", "b"), values)))
        return false;
    if (!values[0])
        return source_fail(source, source->root,
                           "Expected {\"a\": maze, \"b\": maze}, and there is no \"a\".");
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        *mazes[i] = values[i] ? json_read_value(source, values[i], readers, options) : NULL;
        if (values[i] && !(*mazes[i] && ends_complete(*mazes[i]))) return false;
    }
    return !context_failed(source->context);
}

bool read_pair(const maze_options *options, const void *bytes, size_t size, maze_t **a, maze_t **b) {
    maze_context *context = options->context;
    struct text whole;
    if (!legend_check(context, options->legend)) return false;
    if (!text_clean(context, bytes, size, &whole)) return context_blame_input(context);
    struct source source = source_of(context, text_skip_title(whole, NULL, NULL));
    bool is_read = read_members(&source, options, (maze_t * *[]){a, b});
    text_release(context, whole, bytes, size);
    return is_read || context_blame_input(context);
}
