/* The reader of a maze that stands in a program's source or output. */
#include "read/document/scanner.h"
#include "read/tile_map/code.h"
#include "read/tile_map/tile_map.h"
#include "read/tiles.h"

maze_t *tile_map_read_lists(struct tile_map *map, struct text lists) {
    struct sink lines = sink_in_memory(map->context);
    code_put_rows((struct run){lists, 0}, &lines);
    maze_t *maze = lines.failed ? NULL : tile_map_read(map, (struct text){lines.data, lines.size, 0});
    context_release(map->context, lines.data);
    return maze;
}

/* JSON has a reader of its own, which also says more exactly what is wrong with a file that is
 * nearly JSON. */
static bool is_meant_as_json(maze_context *context, struct text text, struct text whole) {
    struct text head = text = text_trim(text);
    if (!text_is_json(text)) return false;
    if (text_skip(&head, "{") && text_starts_with(text_trim_start(head), "\"") && text_count(text, ':'))
        return true;
    struct source source = source_of(context, text);
    bool is_sound = scanner_check(&source);
    if (context->error.status == MAZE_BAD_INPUT) maze_context_clear_error(context);
    return is_sound || text_mentions(text, "null") || code_has_open_bracket(whole);
}

static bool has_any(struct text text, const char *bytes) {
    while (*bytes && !memchr(text.bytes, *bytes, text.size)) bytes++;
    return *bytes;
}

/* A drawing may have brackets or quotes among its tiles. So the rows must be many and long, or else be most
 * of a file that begins with them or assigns them. */
static bool recognise(struct input *input) {
    enum { ROWS_THAT_CONVINCE = 3, BYTES_IN_SUCH_A_ROW = 11 };
    if (!input_clean(input)) return false;
    struct text whole = input->whole, text = text_trim(input->text);
    if (!has_any(whole, "]})\"") || text_is_tmx(text) || is_meant_as_json(input->context, text, whole))
        return false;
    struct run run = code_find_run(input->context, whole);
    if (!run.rows || (*run.text.bytes == '{' && has_any(run.text, ":"))) return false;
    if (run.rows >= ROWS_THAT_CONVINCE && run.text.size >= BYTES_IN_SUCH_A_ROW * run.rows) return true;
    struct text before = {whole.bytes, (size_t)(run.text.bytes - whole.bytes), 0};
    return 2 * run.text.size >= text.size && (run.rows > 1 || has_any(run.text, "\n;")) &&
           (run.text.bytes <= text.bytes + 1 || text_is_json(text) || has_any(before, "="));
}

/* Once the rows are lifted out, an error's line and column count among them. */
static void blame_rows(maze_context *context, struct text before) {
    if (!context->error.line) return;
    context_add_to_error(context, "Lines and columns count from the first row.");
    context->error.line = (uint32_t)text_count(before, '\n') + 1;
    context->error.column = 1;
}

static bool warn_of_other_lists(const struct input *input, struct run run, maze_t *maze) {
    enum { SHORTEST_MAZE = 25 };
    for (size_t i = 0; i < COUNT_OF(input->unread); i++)
        if (code_find_run(input->context, input->unread[i]).text.size > SHORTEST_MAZE + run.text.size / 4)
            return maze_warn(
                maze, "The file has more than one list that could be a maze, and the longest was read.");
    return true;
}

/* Strings may hold any kind of drawing, and lists only tiles. */
static maze_t *read_literal(struct input *input) {
    maze_context *context = input->context;
    if (!input_clean(input)) return NULL;
    struct text whole = input->whole;
    struct run run = code_find_run(context, whole);
    if (!run.rows) return refuse_file(context, "No rows in brackets or quotes are here."), NULL;
    if (code_has_open_bracket(whole))
        return refuse_file(context, "The file ends too soon: a bracket is still open."), NULL;
    size_t start = (size_t)(run.text.bytes - whole.bytes), end = start + run.text.size;
    input->unread[0] = (struct text){whole.bytes, start, 0};
    input->unread[1] = (struct text){whole.bytes + end, whole.size - end, 0};

    struct sink lines = sink_in_memory(context);
    bool are_strings = code_put_rows(run, &lines);
    if (lines.failed) return NULL;
    maze_options options = *input->options;
    if (options.in == &reader_literal) options.in = NULL;
    struct tile_map map;
    tile_map_init(&map, &options);
    maze_t *maze = are_strings ? readers_ask(input->later_readers, &options, lines.data, lines.size)
                               : tile_map_read(&map, (struct text){lines.data, lines.size, 0});
    context_release(context, lines.data);
    if (!maze) return blame_rows(context, input->unread[0]), NULL;
    return warn_of_other_lists(input, run, maze) && (are_strings || tile_maze_use_gaps(maze)) ? maze : NULL;
}

const struct reader reader_literal = {.name = "literal",
                                      .recognise = recognise,
                                      .read = read_literal,
                                      .stands_in_for = WORDS("tiles", "blocks")};
