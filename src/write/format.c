/* The registry of formats, and the one checked way into a writer. */
#include "write/format.h"

#include "option/options.h"

static const void *const formats[] = {
#define FORMAT(name) &format_##name,
#include "write/formats.h"
    NULL};

const struct registry format_registry = {
    .entries = formats,
    .guesses = WORDS("txt", "text", "plain"),
    .suggestion = "ascii, or unicode",
    .ignores_options = true,
};

bool format_check_traits(maze_context *context, const struct format *format, unsigned traits) {
    static const char *const described[] = {"cells that are not square", "levels", "a maze that wraps",
                                            "passages that cross", "one-way passages"};
    unsigned missing = traits & ~format->holds;
    if (!missing) return true;
    struct name_list able = {0};
    for (size_t i = 0; format_at(i); i++)
        if (!(traits & ~format_at(i)->holds)) name_list_add(&able, format_at(i)->name);
    return context_refuse(context, "fmt", "%s cannot express %s. These formats can hold this maze: %s.",
                          format->name, described[__builtin_ctz(missing)], able.text);
}

bool format_write(struct sink *sink, const maze_t *maze, const maze_options *options,
                  const maze_solution *solution) {
    const struct format *format = options->fmt ? options->fmt : &format_json;
    struct view view;
    if (!format_check_traits(maze_context_of(maze), format, maze_traits(maze)) ||
        !view_init(&view, maze, options, solution, options->show & format->shows, format->is_picture))
        return false;
    bool written = format->write(sink, &view) && !sink->failed;
    view_release(&view);
    return written;
}

bool format_write_to(const maze_t *maze, const maze_options *options, const maze_solution *solution,
                     maze_write_fn *write, void *user) {
    struct sink sink = {.context = maze_context_of(maze), .write = write, .user = user};
    if (!format_write(&sink, maze, options, solution)) sink.failed = true;
    return sink_finish(&sink);
}

bool maze_write_with(const maze_t *maze, const maze_options *options, maze_write_fn *write, void *user) {
    return format_write_to(maze, options, NULL, write, user);
}

bool write_to_file(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

bool maze_write_file_with(const maze_t *maze, const maze_options *options, FILE *file) {
    return maze_write_with(maze, options, write_to_file, file);
}
