/* Lifts the rows of a maze out of a program's source or output, whatever the language. They are the longest
 * run of innermost brackets, or of strings, that follow one another. */
#include "base/sink.h"
#include "base/utf8.h"
#include "read/document/scanner.h"
#include "read/tile_map/tile_map.h"
#include "read/tiles.h"

struct run {
    const char *start,
        *end;           /* from the first row's opening bracket or quote to past the last's closing one */
    size_t rows, lines; /* `lines` counts the rows that begin on a new line */
    bool is_cut_short;
};

/* The next bracket or whole string. */
struct token {
    const char *start, *end;
    bool follows_newline, follows_code; /* code is anything but blanks, separators and comments */
};

static bool is_opener(char letter) {
    return letter == '[' || letter == '{' || letter == '(';
}

static bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

/* Past the closing quote. NULL if the line has none, as after an apostrophe. */
static const char *string_end(const char *quote, const char *end) {
    for (const char *at = quote + 1; at < end && *at != '\n'; at += *at == '\\' && at + 1 < end ? 2 : 1)
        if (*at == *quote) return at + 1;
    return NULL;
}

/* Within a row, a # is a wall and begins no comment. */
static bool next_token(struct token *token, const char *end, bool in_row) {
    const char *at = token->end, *after;
    for (*token = (struct token){0}; at < end; at++) {
        if (*at == '\\' && at + 1 < end) {
            at++;
            continue;
        }
        bool is_comment = (*at == '#' && !in_row) || (*at == '/' && at + 1 < end && at[1] == '/');
        if (is_comment && !(at = memchr(at, '\n', (size_t)(end - at)))) break;
        after = is_quote(*at)                                              ? string_end(at, end)
                : is_opener(*at) || *at == ']' || *at == '}' || *at == ')' ? at + 1
                                                                           : NULL;
        if (after) return token->start = at, token->end = after, true;
        token->follows_newline |= *at == '\n';
        token->follows_code |= !ascii_is_space(*at) && *at != ',' && *at != '+' && *at != ';';
    }
    return false;
}

static size_t span(struct run run) {
    return (size_t)(run.end - run.start);
}

/* Strings that are rows stand one to a line, or all on one. Otherwise they are a table's fields. */
static void end_run(struct run *run, struct run *best) {
    bool is_table =
        run->rows && is_quote(*run->start) && (run->rows < 2 || (run->lines && run->lines + 1 < run->rows));
    bool holds_best = run->rows == 1 && best->rows && best->start > run->start;
    if (!is_table && !holds_best && span(*run) > span(*best)) *best = *run;
    *run = (struct run){0};
}

static void extend_run(struct run *run, struct run *best, const char *start, struct token last) {
    if (run->rows && *run->start != *start) end_run(run, best);
    if (!run->rows++) run->start = start;
    run->lines += run->rows > 1 && last.follows_newline;
    run->end = last.end;
}

/* It has no rows if the lists are nested deeper than a map's. */
static struct run find_run(maze_context *context, struct text text) {
    struct run best = {0}, lists = {0}, strings = {0};
    const char *end = text.bytes + text.size, *opener = NULL;
    ptrdiff_t depth = 0;
    unsigned closers = 0; /* in a row */
    for (struct token token = {.end = text.bytes}; next_token(&token, end, opener);) {
        char letter = *token.start;
        if (!context_work(context, (size_t)(token.end - token.start) + 16)) return (struct run){0};
        if (!is_quote(letter) || token.follows_code || token.end - token.start < 4) end_run(&strings, &best);
        if (is_quote(letter)) {
            if (token.end - token.start >= 4) extend_run(&strings, &best, token.start, token);
            continue;
        }
        if (letter != '(' && letter != ')') depth += is_opener(letter) ? 1 : -1;
        if (closers > 1 && !token.follows_code && (letter == '[' || letter == ']')) return (struct run){0};
        closers = letter == ']' ? closers + 1 : 0;
        /* A pair in round brackets is a position, and empty brackets belong to a type. */
        const char *comma =
            opener && letter == ')' ? memchr(opener, ',', (size_t)(token.start - opener)) : NULL;
        bool is_pair = comma && comma == memrchr(opener, ',', (size_t)(token.start - opener)) &&
                       token.start - opener < 12;
        if (is_opener(letter) == !!opener || is_pair)
            end_run(&lists, &best);
        else if (opener && token.start > opener + 1)
            extend_run(&lists, &best, opener, token);
        opener = is_opener(letter) ? token.start : NULL;
    }
    end_run(&strings, &best);
    end_run(&lists, &best);
    best.is_cut_short = depth > 0;
    return best;
}

static uint32_t take_code_unit(const char **at, const char *end) {
    uint32_t unit = 0;
    for (int digits = 0; digits < 4 && *at < end && ascii_hex_value(**at) >= 0; digits++)
        unit = 16 * unit + (uint32_t)ascii_hex_value(*(*at)++);
    return unit;
}

/* Copies a row with its escapes undone, and with `newline` for each line end. */
static void put_row(struct sink *rows, const char *at, const char *end, char newline) {
    char *out = sink_reserve(rows, (size_t)(end - at) + 1);
    if (!out) return;
    while (at < end) {
        char letter = *at++;
        if (letter == '\n' || (letter == ';' && newline == '\n')) {
            if (newline == ' ' || out == rows->data || out[-1] != '\n') *out++ = newline;
        } else if (letter != '\\' || at == end) {
            *out++ = letter == '\t' ? ' ' : letter;
        } else if ((letter = *at++) == 'u' && end - at >= 4) {
            uint32_t code_point = take_code_unit(&at, end);
            if (code_point - 0xD800 < 0x400 && end - at >= 6 && *at == '\\' && (at += 2))
                code_point = 0x10000 + ((code_point - 0xD800) << 10) + (take_code_unit(&at, end) & 0x3FF);
            out += utf8_encode(code_point && code_point - 0xD800 >= 0x800 ? code_point : 0xFFFD, out);
        } else if (letter != 'n' && letter != 'r') {
            *out++ = letter;
        }
    }
    *out++ = '\n';
    sink_commit(rows, out);
}

/* A row to a line. True if they are strings, which any kind of drawing may be. One list alone has its rows on
 * lines, or between semicolons. */
static bool unwrap(struct run run, struct sink *rows) {
    bool are_strings = true;
    const char *opener = NULL;
    for (struct token token = {.end = run.start}; next_token(&token, run.end, opener);) {
        if (is_quote(*run.start)) put_row(rows, token.start + 1, token.end - 1, ' ');
        if (is_quote(*token.start)) continue;
        if (opener && !is_opener(*token.start) && token.start > opener + 1) {
            struct text row = text_trim((struct text){opener + 1, (size_t)(token.start - opener - 1), 0});
            const char *end = row.bytes + row.size;
            bool is_string = row.size > 3 && is_quote(*row.bytes) && string_end(row.bytes, end) == end;
            put_row(rows, row.bytes + is_string, end - is_string, run.rows == 1 ? '\n' : ' ');
            are_strings &= is_string;
        }
        opener = is_opener(*token.start) ? token.start : NULL;
    }
    return are_strings;
}

/* Once the rows are lifted out, an error's line and column count among them. */
static maze_t *blame_rows(maze_context *context, struct text text, struct run run) {
    if (!context->error.line) return NULL;
    context_add_to_error(context, "Lines and columns count from the first row.");
    context->error.line = (uint32_t)text.lines_before + 1;
    context->error.column = 1;
    for (const char *at = text.bytes; at < run.start; at++) context->error.line += *at == '\n';
    return NULL;
}

maze_t *tile_map_read_lists(struct tile_map *map, struct text lists) {
    struct sink rows = sink_in_memory(map->context);
    struct run run = {lists.bytes, .end = lists.bytes + lists.size};
    unwrap(run, &rows);
    maze_t *maze = rows.failed ? NULL : tile_map_read(map, (struct text){rows.data, rows.size, 0});
    context_release(map->context, rows.data);
    return maze;
}

static bool is_sound_json(maze_context *context, struct text text) {
    struct source source = source_of(context, text);
    bool is_sound = scanner_check(&source);
    if (context->error.status == MAZE_BAD_INPUT) maze_context_clear_error(context);
    return is_sound;
}

static bool recognise(struct input *input) {
    enum { ROWS_THAT_CONVINCE = 3, BYTES_IN_SUCH_A_ROW = 11 };
    if (!input_clean(input)) return false;
    struct text whole = input->whole, text = text_trim(input->text), head = text;
    if (!memchr(whole.bytes, ']', whole.size) && !memchr(whole.bytes, '}', whole.size) &&
        !memchr(whole.bytes, ')', whole.size) && !memchr(whole.bytes, '"', whole.size))
        return false;
    if (text_is_tmx(text) || (text_skip(&head, "{") && text_starts_with(text_trim_start(head), "\"") &&
                              memchr(text.bytes, ':', text.size)))
        return false;
    struct run run = find_run(input->context, whole);
    if (!run.rows || (run.is_cut_short && text_is_json(text)) ||
        memmem(whole.bytes, whole.size, "null", strlen("null")))
        return false;
    if (*run.start == '{' && memchr(run.start, ':', span(run))) return false;
    bool is_most = 2 * span(run) >= text.size &&
                   (run.rows > 1 || memchr(run.start, '\n', span(run)) || memchr(run.start, ';', span(run)));
    bool is_bare = run.start < text.bytes + 2 || text_is_json(text) ||
                   memchr(whole.bytes, '=', (size_t)(run.start - whole.bytes));
    return ((is_most && is_bare) ||
            (run.rows >= ROWS_THAT_CONVINCE && span(run) >= BYTES_IN_SUCH_A_ROW * run.rows)) &&
           !(text_is_json(text) && run.start >= text.bytes && is_sound_json(input->context, text));
}

static maze_t *read_literal(struct input *input) {
    maze_context *context = input->context;
    if (!input_clean(input)) return NULL;
    struct text whole = input->whole;
    struct run run = find_run(context, whole);
    if (!run.rows) return refuse_file(context, "No rows in brackets or quotes are here."), NULL;
    if (run.is_cut_short)
        return refuse_file(context, "The file ends too soon: a bracket is still open."), NULL;
    struct sink rows = sink_in_memory(context);
    bool are_strings = unwrap(run, &rows);
    if (rows.failed) return NULL;
    struct tile_map map;
    maze_options options = *input->options;
    if (options.in == &reader_literal) options.in = NULL;
    tile_map_init(&map, &options);
    maze_t *maze = are_strings ? readers_ask(input->later_readers, &options, rows.data, rows.size)
                               : tile_map_read(&map, (struct text){rows.data, rows.size, 0});
    context_release(context, rows.data);
    if (!maze) return blame_rows(context, whole, run);
    input->unread[0] = (struct text){whole.bytes, (size_t)(run.start - whole.bytes), 0};
    input->unread[1] = (struct text){run.end, (size_t)(whole.bytes + whole.size - run.end), 0};
    for (size_t i = 0; i < COUNT_OF(input->unread); i++)
        if (4 * span(find_run(context, input->unread[i])) > span(run) + 100)
            maze_warn(maze,
                      "The file has more than one list that could be a maze, and the longest was read.");
    return are_strings || tile_maze_use_gaps(maze) ? maze : NULL;
}

const struct reader reader_literal = {.name = "literal",
                                      .recognise = recognise,
                                      .read = read_literal,
                                      .stands_in_for = WORDS("tiles", "blocks")};
