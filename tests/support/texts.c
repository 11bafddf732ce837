#include "support/texts.h"

static bool append(void *sink, const void *bytes, size_t size) {
    sink_bytes(sink, bytes, size);
    return true;
}

char *text_written(const maze_t *maze, maze_output output, size_t *size) {
    struct sink text = sink_in_memory(context);
    ASSERT_OK(maze_write(maze, &output, append, &text));
    if (size) *size = text.size;
    sink_char(&text, '\0');
    return text.data;
}

char *text_in_format(const maze_t *maze, const char *format, unsigned show) {
    maze_output output = maze_output_defaults();
    output.format = format;
    output.show = show;
    return text_written(maze, output, NULL);
}

/* From a block of just its size, so that a sanitizer sees a read past the end. */
static maze_t *read_exactly(const char *text, const char *format) {
    maze_read_options options = maze_read_defaults();
    options.format = format;
    size_t size = strlen(text);
    void *bytes = context_alloc(context, size, 1);
    memcpy(bytes, text, size);
    maze_t *maze = maze_read(context, bytes, size, &options);
    context_release(context, bytes);
    return maze;
}

maze_t *text_read(const char *text, const char *format) {
    maze_t *maze = read_exactly(text, format);
    if (!maze) ck_abort_msg("%s\n%.1500s", maze_context_error(context)->detail, text);
    return maze;
}

const char *maze_in_brief(const maze_t *maze) {
    maze_position size = maze_size(maze), start = maze_start(maze), finish = maze_finish(maze);
    const maze_solution *solution = maze_solve(maze, NULL);
    ASSERT_OK(solution);
    return context_format(context, "%dx%d %d,%d>%d,%d in %d", size.x, size.y, start.x, start.y, finish.x,
                          finish.y, (int)maze_solution_length(solution));
}

const char *maze_as_exits(const maze_t *maze) {
    maze_position size = maze_size(maze);
    char *text = context_zalloc(context, (size_t)(size.x + 1) * size.y + 1, 1), *out = text;
    for (maze_position at = {0}; at.y < size.y; at.y++) {
        for (at.x = 0; at.x < size.x; at.x++) {
            maze_exit exits[MAZE_MOST_EXITS];
            unsigned sides = 0;
            for (size_t i = maze_cell_exits(maze, at, exits); i-- > 0;) {
                maze_position to = exits[i].to;
                sides |= to.y < at.y   ? MAZE_NORTH
                         : to.x > at.x ? MAZE_EAST
                         : to.y > at.y ? MAZE_SOUTH
                                       : MAZE_WEST;
            }
            *out++ = maze_cell_exists(maze, at) ? "0123456789ABCDEF"[sides] : ':';
        }
        *out++ = '/';
    }
    return text;
}

const char *maze_warnings(const maze_t *maze) {
    const char *all = "";
    for (size_t i = 0; maze_warning_get(maze, i); i++)
        all = context_format(context, "%s%s\n", all, maze_warning_get(maze, i));
    return all;
}

void assert_unreadable(const char *text, const char *format, uint32_t line, uint32_t column,
                       const char *mention) {
    const maze_t *maze = read_exactly(text, format);
    const maze_error *error = maze_context_error(context);
    if (maze) ck_abort_msg("read as %s:\n%.1500s", maze_in_brief(maze), text);
    ck_assert_msg(error->status == MAZE_BAD_INPUT && error->line == line && error->column == column &&
                      strstr(error->detail, mention),
                  "wanted \"%s\" at %u:%u, got status %d at %u:%u: %s\n%.1000s", mention, line, column,
                  error->status, error->line, error->column, error->detail, text);
    maze_context_clear_error(context);
}
