/* The functions that write with the structs of 1.0.0. */
#include "option/adapter.h"
#include "write/format.h"

maze_output maze_output_defaults(void) {
    return (maze_output){.openings = MAZE_UNSET,
                         .cell = MAZE_UNSET,
                         .wall = MAZE_UNSET,
                         .margin = MAZE_UNSET,
                         .inset = MAZE_UNSET,
                         .wall_tiles = MAZE_UNSET,
                         .path_tiles = MAZE_UNSET};
}

static bool lend_pixels(maze_options *options, enum option_id id, int32_t pixels) {
    return pixels == MAZE_UNSET || !option_is_taken_by(&option_table[id], options->fmt) ||
           option_lend(options, id, &(struct length)PIXELS(pixels));
}

static bool lend_page(maze_options *options, maze_page page) {
    const struct option *option = &option_table[OPTION_page];
    char text[16];
    snprintf(text, sizeof text, page == MAZE_PAGE_LETTER ? "letter" : "%d", (int)page);
    return page == MAZE_PAGE_A4 || !option_is_taken_by(option, options->fmt) ||
           option_set(options, option, text);
}

static bool lend_output(maze_options *options, const maze_output *output) {
#define SAME(name) FIELD(maze_output, name, name)
    const struct field *fields = FIELDS(SAME(style), SAME(title), SAME(wall_tiles), SAME(path_tiles));
#undef SAME
    maze_output defaults = maze_output_defaults();
    OPTION_SET(options, show, output->show);
    OPTION_SET(options, cells, output->cell_bits ? CELLS_AS_BITS : CELLS_AS_NAMES);
    if (output->openings != MAZE_UNSET) OPTION_SET(options, openings, output->openings);
    LEND_TEXT(options, fg, output->fg);
    LEND_TEXT(options, bg, output->bg);
    LEND_TEXT(options, path_color, output->path_color);
    return lend_page(options, output->page) && lend_pixels(options, OPTION_cell, output->cell) &&
           lend_pixels(options, OPTION_wall, output->wall) &&
           lend_pixels(options, OPTION_margin, output->margin) &&
           lend_pixels(options, OPTION_inset, output->inset) &&
           options_lend_fields(options, fields, output, &defaults);
}

bool maze_write(const maze_t *maze, const maze_output *output, maze_write_fn *write, void *user) {
    maze_options options;
    options_init(&options, maze_context_of(maze));
    options.fmt = &format_json;
    if (!output) return maze_write_with(maze, &options, write, user);
    return (!output->format || option_lend(&options, OPTION_fmt, &output->format)) &&
           lend_output(&options, output) && format_write_to(maze, &options, output->solution, write, user);
}

bool maze_write_file(const maze_t *maze, const maze_output *output, FILE *file) {
    return maze_write(maze, output, write_to_file, file);
}

bool maze_book_write(const maze_t *const *mazes, size_t count, const maze_output *output, bool answers,
                     maze_write_fn *write, void *user) {
    if (count == 0) return false; /* and there is no context to say so in */
    maze_options options;
    options_init(&options, maze_context_of(mazes[0]));
    options.fmt = &format_pdf;
    options.answers = answers;
    return (!output || lend_output(&options, output)) &&
           maze_book_write_with(mazes, count, &options, write, user);
}
