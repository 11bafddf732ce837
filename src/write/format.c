/* The registry of formats, and the one checked way into a writer. */
#include "write/format.h"

#include "draw/frame.h"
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

bool format_check_traits(maze_context *context, const struct format *format, const struct shape *shape,
                         unsigned traits) {
    static const char *const described[] = {"cells that are not square", "levels", "a maze that wraps",
                                            "passages that cross", "one-way passages"};
    unsigned missing = traits & ~format->holds;
    if (!missing) return true;
    struct name_list able = {0};
    for (size_t i = 0; format_at(i); i++)
        if (!(traits & ~format_at(i)->holds)) name_list_add(&able, format_at(i)->name);
    const char *cause = missing & TRAIT_SHAPE && shape->net.faces ? "faces that fold into a solid"
                                                                  : described[__builtin_ctz(missing)];
    return context_refuse(context, "fmt", "%s cannot express %s. These formats can hold this maze: %s.",
                          format->name, cause, able.text);
}

static void measure_solid(maze_options *options) {
    if (!options->given.cell) OPTION_SET(options, cell, (struct length)MILLIMETRES(USUAL_CELL_MM));
    struct length *lengths[] = {&options->cell, &options->wall, &options->margin, &options->inset};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        if (!length_is_real(*lengths[i])) lengths[i]->unit_mm = 1;
    /* A picture's walls would be too thin to print. */
    if (!options->given.wall && !options->given.inset &&
        (!options->style || options->style == MAZE_STYLE_LINES))
        options->style = MAZE_STYLE_OUTLINE;
}

bool format_complete_options(maze_context *context, const struct format *format, maze_options *options) {
    if (format->is_solid) measure_solid(options);
    return !format->needs_walls || options->style != MAZE_STYLE_CENTERLINE ||
           context_refuse(
               context, "style",
               "style=centerline draws no walls, and fmt=%s is made of them. svg and dxf can hold it.",
               format->name);
}

bool format_write(struct sink *sink, const maze_t *maze, const maze_options *options,
                  const maze_solution *solution) {
    const struct format *format = options->fmt ? options->fmt : &format_json;
    struct view view;
    if (!format_check_traits(maze_context_of(maze), format, maze->grid.shape, maze_traits(maze)) ||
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
