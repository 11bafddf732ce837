#include "read/reader.h"

#include "change/ends.h"
#include "read/read.h"

#define KNOWN_KINDS "A maze is wall art, a tile map, a 42 file, a picture or JSON."

static bool begins_a_format(struct text text, const void *readers) {
    for (const void *const *row = readers; *row; row++) {
        const struct reader *reader = *row;
        if (reader->begins && reader->begins(text)) return true;
    }
    return false;
}

bool input_clean(struct input *input) {
    if (input->text.bytes) return true;
    if (!text_clean(input->context, input->bytes, input->size, &input->whole)) return false;
    input->text = text_skip_title(input->whole, begins_a_format, input->readers);
    input->unread[0] = (struct text){input->whole.bytes, (size_t)(input->text.bytes - input->whole.bytes), 0};
    return true;
}

const struct text *input_text(struct input *input) {
    if (!input_clean(input)) return NULL;
    if (input->text.size) return &input->text;
    refuse_file(input->context, "The file is %s. " KNOWN_KINDS,
                text_trim_start(input->whole).size ? "words, with no maze among them" : "empty");
    return NULL;
}

const struct sheet *input_sheet(struct input *input) {
    struct sheet *sheet = &input->sheet;
    if (sheet->glyphs) return sheet;
    if (!input_text(input)) return NULL;
    input->drawing = input->text;
    input->has_notes = text_cut_notes(&input->drawing);
    if (!sheet_init(sheet, input->context, input->drawing)) return NULL;
    if (sheet->height == 0) refuse_file(input->context, "The file shows nothing. " KNOWN_KINDS);
    /* A tile map that has lost its line ends would pass for a maze of one row. */
    if (sheet->height == 1 && !input->options->in)
        sheet_fail(sheet, 0, 0, "A maze of a single row needs in= to name its format.");
    return context_failed(input->context) ? NULL : sheet;
}

bool input_refuse_guess(const struct input *input, const char *other, const char *name) {
    return context_fail(input->context, MAZE_BAD_INPUT, "in",
                        "This could be a tile map or %s. Say which with in=blocks or in=%s.", other, name);
}

/* A reader of several kinds of file may say for itself which this was. */
static maze_t *read_as(const struct reader *reader, struct input *input) {
    maze_t *maze = reader->read(input);
    if (!maze) return NULL;
    const maze_options *options = input->options;
    if (!maze->reading.as) maze->reading.as = reader->name;
    if (!maze->picture && (options->given.start_pixel || options->given.finish_pixel)) {
        const char *param = options->given.start_pixel ? "start_pixel" : "finish_pixel";
        context_fail(input->context, MAZE_BAD_INPUT, param,
                     "%s is for a picture. For this file, give start and finish.", param);
        return NULL;
    }
    if (options->given.start || options->given.ends) maze->reading.start = END_GIVEN;
    if (options->given.finish || options->given.ends) maze->reading.finish = END_GIVEN;
    return maze;
}

static maze_t *dispatch(struct input *input) {
    /* Only a tile map has a legend. */
    const struct reader *named = input->options->in;
    if (!named && input->options->legend) named = &reader_tiles;
    for (const void *const *row = input->readers; *row; row++) {
        const struct reader *reader = *row;
        bool is_asked =
            reader->recognise && (!named || keyword_index(named->name, reader->stands_in_for) >= 0);
        input->later_readers = row + 1;
        if (reader == named || (is_asked && reader->recognise(input))) return read_as(reader, input);
        if (context_failed(input->context)) return NULL;
    }
    if (input_sheet(input)) sheet_fail(&input->sheet, 0, 0, "This is no maze of a known kind. " KNOWN_KINDS);
    return NULL;
}

static bool speaks_of_ends(struct text text) {
    for (struct text line; text_next_line(&text, &line);) {
        line = text_trim(line);
        bool has_digit = false;
        for (size_t i = 0; i < line.size; i++) has_digit |= ascii_is_digit(line.bytes[i]);
        for (const char *const *word = WORDS("start", "entr", "finish", "goal", "exit", "target");
             has_digit && *word; word++)
            if (text_mentions(line, *word)) return true;
    }
    return false;
}

static bool warn_of_what_was_ignored(const struct input *input, maze_t *maze) {
    const struct sheet *sheet = &input->sheet;
    const struct reading *reading = &maze->reading;
    if (!maze->is_tiles && sheet_count(sheet, "KD$"))
        maze_warn(maze, "K, D and $ were read as plain floor. To keep items, send the maze as JSON.");
    if (input->has_notes && sheet->height)
        maze_warn(maze, "The words after line %zu were ignored.", sheet->lines_before + sheet->height);
    if (MIN(reading->start, reading->finish) < END_MARK &&
        (speaks_of_ends(input->unread[0]) || speaks_of_ends(input->unread[1])))
        maze_warn(maze, "The words beside the maze speak of its ends, and were passed over. Give start and "
                        "finish as x,y.");
    if (input->options->legend && !*reading->legend.symbols[TILE_WALL] &&
        !*reading->legend.symbols[TILE_FLOOR])
        maze_warn(maze, "legend was not used, since this file says for itself where its walls are.");
    return !context_failed(input->context);
}

/* A maze with no marks runs from its first cell to its last. Any other choice of ends is worth a word. */
static bool warn_of_guessed_ends(maze_t *maze) {
    const struct grid *grid = &maze->grid;
    enum end_source start = maze->reading.start, finish = maze->reading.finish;
    if (maze->picture || MIN(start, finish) != END_GUESSED || MAX(start, finish) == END_GIVEN) return true;
    if (start != finish) {
        const char *end = start == END_GUESSED ? "start" : "finish";
        return maze_warn(maze, "No %s is marked, so it was put in a corner. Mark it, or give %s.", end, end);
    }
    cell_t first = 0, last = grid->count - 1;
    while (grid_is_hole(grid, first)) first++;
    while (grid_is_hole(grid, last)) last--;
    return !maze->is_tiles || (maze->start == first && maze->finish == last) ||
           maze_warn(maze,
                     "No ends are marked, and no way joins the first tile to the last. The ends were put "
                     "in the largest piece of floor.");
}

/* Two common mistakes lie behind errors of every kind. */
static void explain_failure(maze_context *context, struct text whole) {
    if (context->error.status != MAZE_BAD_INPUT || text_is_json(whole) || text_is_tmx(whole)) return;
    if (config_is_likely(whole)) {
        maze_context_clear_error(context);
        refuse_file(context, "The file is a 42 config, which " SAYS_CONFIG ".");
    }
    if (text_is_one_line(whole))
        context_add_to_error(context, "The file is all one line, and " SAYS_FLATTENED ".");
}

maze_t *readers_ask(const void *const *readers, const maze_options *options, const void *bytes, size_t size) {
    maze_context *context = options->context;
    struct input input = {context, options, bytes, size, .readers = readers};
    maze_t *maze = dispatch(&input);
    if (input.sheet.glyphs) sheet_release(&input.sheet);
    if (!maze || context_failed(context) || !warn_of_what_was_ignored(&input, maze)) {
        maze = NULL;
        context_blame_input(context);
        if (input.whole.size) explain_failure(context, input.whole);
    }
    text_release(context, input.whole, bytes, size);
    return maze && ends_complete(maze) && warn_of_guessed_ends(maze) ? maze : NULL;
}
