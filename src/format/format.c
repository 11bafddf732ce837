/* The registry of formats, and the one checked way into a writer. */
#include "format/format.h"

#include "base/keyword.h"

const char *const trait_names[] = {"shapes", "levels", "wrap", "weave", "one-way", NULL};

const struct format *format_at(size_t index) {
    static const struct format *const *const families[] = {document_formats, picture_formats, text_formats};
    for (size_t family = 0; family < COUNT_OF(families); family++)
        for (const struct format *const *format = families[family]; *format; format++)
            if (index-- == 0) return *format;
    return NULL;
}

const struct format *format_find(const char *name) {
    for (size_t i = 0;; i++) {
        const struct format *format = format_at(i);
        if (!format || keyword_equals(name, format->name)) return format;
    }
}

static const char *name_at(const void *unused, size_t index) {
    (void)unused;
    const struct format *format = format_at(index);
    return format ? format->name : NULL;
}

const struct format *format_require(maze_context *context, const char *param, const char *name) {
    const struct format *format = format_find(name ? name : "json");
    if (!format) keyword_refuse(context, param, name, name_at, NULL);
    return format;
}

/* The grid's flags say what it may have; a format is refused only for what it does have. */
unsigned maze_traits(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    unsigned traits = (grid->shape != &shape_square ? TRAIT_SHAPE : 0) |
                      (grid->levels > 1 ? TRAIT_LEVELS : 0) | (grid->wrap != MAZE_WRAP_NONE ? TRAIT_WRAP : 0);
    for (cell_t cell = 0; grid->woven && cell < grid->count && !(traits & TRAIT_WEAVE); cell++)
        if (grid->open[cell] & CELL_CROSSING) traits |= TRAIT_WEAVE;
    for (cell_t cell = 0; grid->directed && cell < grid->count && !(traits & TRAIT_ONE_WAY); cell++)
        if (grid_exits(grid, cell) != grid_entrances(grid, cell)) traits |= TRAIT_ONE_WAY;
    return traits;
}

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

bool format_write(struct sink *sink, const maze_t *maze, const maze_output *output) {
    maze_context *context = maze_context_of(maze);
    const struct format *format = format_require(context, "fmt", output->format);
    if (!format || !format_check_traits(context, format, maze_traits(maze))) return false;
    struct view view;
    if (!view_init(&view, maze, output, output->show & format->shows, format->is_picture)) return false;
    bool written = format->write(sink, &view) && !sink->failed;
    view_release(&view);
    return written;
}

maze_output maze_output_defaults(void) {
    return (maze_output){.openings = MAZE_UNSET,
                         .cell = MAZE_UNSET,
                         .wall = MAZE_UNSET,
                         .margin = MAZE_UNSET,
                         .inset = MAZE_UNSET,
                         .wall_tiles = MAZE_UNSET,
                         .path_tiles = MAZE_UNSET};
}

bool maze_write(const maze_t *maze, const maze_output *output, maze_write_fn *write, void *user) {
    maze_output defaults = maze_output_defaults();
    struct sink sink = {.context = maze_context_of(maze), .write = write, .user = user};
    if (!format_write(&sink, maze, output ? output : &defaults)) sink.failed = true;
    return sink_finish(&sink);
}

static bool write_to_file(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

bool maze_write_file(const maze_t *maze, const maze_output *output, FILE *file) {
    return maze_write(maze, output, write_to_file, file);
}
