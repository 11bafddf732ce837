/* Sends a file to the reader for its kind. */
#include "read/read.h"

#include "base/keyword.h"
#include "change/ends.h"
#include "option/adapter.h"
#include "read/foreign.h"
#include "read/picture/png.h"
#include "read/text/formats.h"

#include <stdio.h>

enum family { ANY, DOCUMENT, TILES, SHEET, HEX42, PNG };

struct reader {
    ENTRY_FIELDS;
    enum family family;
    enum text_kind kind;
};

#define READER(text, in_family, text_kind) (&(const struct reader){text, .family = (in_family), text_kind})

const struct registry reader_registry = {
    .entries = ENTRIES(READER("json", DOCUMENT, TEXT_UNKNOWN), READER("forest", DOCUMENT, TEXT_UNKNOWN),
                       READER("rooms", DOCUMENT, TEXT_UNKNOWN), READER("tmj", DOCUMENT, TEXT_UNKNOWN),
                       READER("tmx", DOCUMENT, TEXT_UNKNOWN), READER("tiles", TILES, TEXT_TILES),
                       READER("blocks", TILES, TEXT_TILES), READER("ascii", SHEET, TEXT_ART),
                       READER("unicode", SHEET, TEXT_ART), READER("compact", SHEET, TEXT_COMPACT),
                       READER("nethack-room", SHEET, TEXT_ROOM),
                       READER("nethack-corridor", SHEET, TEXT_CORRIDOR), READER("digits", SHEET, TEXT_DIGITS),
                       READER("hex42", HEX42, TEXT_UNKNOWN), READER("png", PNG, TEXT_UNKNOWN)),
};

static const struct reader anything = {.family = ANY, TEXT_UNKNOWN};

static maze_t *read_sheet(const struct sheet *sheet, enum text_kind named) {
    if (!sheet->height) {
        context_fail(sheet->context, MAZE_BAD_INPUT, NULL, "The body shows nothing. " KNOWN_KINDS);
        return NULL;
    }
    /* A flattened tile map would pass for a maze of one row. */
    if (sheet->height == 1 && !named) {
        sheet_fail(sheet, 0, 0, "A maze of a single row needs in= to name its format.");
        return NULL;
    }
    enum text_kind kind = named ? named : text_detect(sheet);
    switch (kind) {
    case TEXT_ART:
    case TEXT_COMPACT:
    case TEXT_ROOM:
        return art_read(sheet, kind, named != TEXT_UNKNOWN);
    case TEXT_CORRIDOR:
        return corridor_read(sheet);
    case TEXT_DIGITS:
        return digits_read(sheet);
    case TEXT_TILES:
        return tile_map_read(sheet, named != TEXT_UNKNOWN);
    default:
        return NULL;
    }
}

static maze_t *read_drawn(maze_context *context, struct text text, enum text_kind named) {
    bool has_notes = text_cut_notes(&text);
    struct sheet sheet;
    if (!sheet_init(&sheet, context, text)) return NULL;
    maze_t *maze = read_sheet(&sheet, named);
    if (maze && sheet_count(&sheet, "KD$") &&
        !maze_warn(maze, "K, D and $ were read as plain floor. To keep items, send the maze as JSON."))
        return NULL;
    sheet_release(&sheet);
    if (maze && has_notes &&
        !maze_warn(maze, "The words after line %zu were ignored.", sheet.lines_before + sheet.height))
        return NULL;
    return maze;
}

static bool is_document(struct text text) {
    return text_is_json(text) || text_is_tmx(text);
}

static bool begins_with_words(struct text text) {
    return text_is_tmx(text) || movingai_has_header(text);
}

static maze_t *read_text(maze_context *context, struct text whole, const struct reader *reader,
                         int32_t origin) {
    enum family family = reader->family;
    if (!foreign_text_check(context, whole)) return NULL;
    if (family == PNG) {
        context_fail(context, MAZE_BAD_INPUT, "in", "The body is text, and in=png says that it is a PNG.");
        return NULL;
    }
    struct text text = text_skip_title(whole, begins_with_words);
    if (!text.size) {
        context_fail(context, MAZE_BAD_INPUT, NULL, "The body is %s. " KNOWN_KINDS,
                     text_trim_start(whole).size ? "words, with no maze among them" : "empty");
        return NULL;
    }
    if (family == DOCUMENT || (family <= TILES && is_document(text)))
        return document_read(context, text.bytes, text.size, family == TILES ? "tiles" : reader->name,
                             text.lines_before);
    if (family <= TILES && movingai_has_header(text)) return movingai_read(context, text);
    if (family == HEX42 || (family == ANY && !text_is_one_line(text) && hex42_is_likely(text)))
        return hex42_read(context, text, origin);
    return read_drawn(context, text, reader->kind);
}

/* Two common mistakes lie behind errors of every kind. */
static void explain_failure(maze_context *context, struct text whole) {
    maze_error *error = &context->error;
    if (error->status != MAZE_BAD_INPUT || is_document(whole)) return;
    if (config_is_likely(whole)) {
        maze_context_clear_error(context);
        context_fail(context, MAZE_BAD_INPUT, NULL,
                     "The body is a 42 config, which describes a maze to make. Post it to /maze.");
    }
    size_t used = strlen(error->detail);
    if (text_is_one_line(whole) && !strstr(error->detail, "curl"))
        snprintf(error->detail + used, sizeof error->detail - used,
                 " The body is all one line, and " FLATTENED_HINT);
}

static maze_t *read_file(maze_context *context, const void *bytes, size_t size, const struct reader *reader,
                         int32_t origin) {
    if (png_is_signed(bytes, size) && (reader->family == ANY || reader->family == PNG))
        return png_maze_read(context, bytes, size);
    struct text text;
    if (!text_clean(context, bytes, size, &text)) return NULL;
    maze_t *maze = read_text(context, text, reader, origin);
    if (!maze) explain_failure(context, text);
    text_release(context, text, bytes, size);
    return maze;
}

maze_read_options maze_read_defaults(void) {
    return (maze_read_options){.origin = MAZE_UNSET};
}

maze_t *maze_read(maze_context *context, const void *bytes, size_t size, const maze_read_options *given) {
    const struct field *fields =
        FIELDS(FIELD(maze_read_options, format, in), FIELD(maze_read_options, origin, origin));
    maze_read_options defaults = maze_read_defaults();
    maze_options options;
    options_init(&options, context);
    return !given || options_lend_fields(&options, fields, given, &defaults)
               ? maze_read_with(&options, bytes, size)
               : NULL;
}

maze_t *maze_read_with(const maze_options *options, const void *bytes, size_t size) {
    maze_context *context = options->context;
    const struct block *mark = context_mark(context);
    context->reading = true;
    maze_t *maze = read_file(context, bytes, size, options->in ? options->in : &anything,
                             options->given.origin ? options->origin : MAZE_UNSET);
    if (maze && !ends_complete(maze)) maze = NULL;
    context->reading = false;
    if (!maze) context_release_since(context, mark);
    return maze;
}

bool read_pair(maze_context *context, const void *bytes, size_t size, maze_t **a, maze_t **b) {
    struct text whole;
    context->reading = true;
    bool is_read = text_clean(context, bytes, size, &whole);
    if (is_read) {
        struct text text = text_skip_title(whole, NULL);
        is_read = document_read_pair(context, text.bytes, text.size, a, b);
        if (!is_read && context->error.line) context->error.line += (uint32_t)text.lines_before;
        text_release(context, whole, bytes, size);
    }
    context->reading = false;
    return is_read;
}
