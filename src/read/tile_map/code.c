#include "read/tile_map/code.h"

#include <jansson.h>
#include <stdio.h>

/* Steps through the brackets and the whole strings. */
struct cursor {
    const char *start, *end, *limit;
    bool follows_newline, follows_code; /* code is anything but blanks, separators and comments */
    bool in_list;
};

/* A list or a string, with its brackets or quotes. */
struct row {
    const char *start, *end;
    bool follows_on; /* from the one before, with nothing between that would end a run */
};

typedef bool row_finder(struct cursor *cursor, struct row *row);

static struct cursor cursor_on(struct text text) {
    return (struct cursor){.end = text.bytes, .limit = text.bytes + text.size};
}

static bool is_opener(char letter) {
    return letter == '[' || letter == '{' || letter == '(';
}

static bool is_closer(char letter) {
    return letter == ']' || letter == '}' || letter == ')';
}

static bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

/* Past the closing quote. NULL if the line has none, as after an apostrophe. */
static const char *string_end(const char *quote, const char *limit) {
    for (const char *at = quote + 1; at < limit && *at != '\n'; at += *at == '\\' && at + 1 < limit ? 2 : 1)
        if (*at == *quote) return at + 1;
    return NULL;
}

/* Within a list, a # is a wall and begins no comment. */
static bool step(struct cursor *cursor) {
    const char *limit = cursor->limit;
    cursor->follows_newline = cursor->follows_code = false;
    for (const char *at = cursor->end; at < limit; at++) {
        if (*at == '\\' && at + 1 < limit) {
            at++;
            continue;
        }
        bool is_comment = (*at == '#' && !cursor->in_list) || (*at == '/' && at + 1 < limit && at[1] == '/');
        if (is_comment && !(at = memchr(at, '\n', (size_t)(limit - at)))) break;
        const char *end = is_quote(*at)                      ? string_end(at, limit)
                          : is_opener(*at) || is_closer(*at) ? at + 1
                                                             : NULL;
        if (end) {
            cursor->start = at, cursor->end = end;
            cursor->in_list = is_opener(*at);
            return true;
        }
        cursor->follows_newline |= *at == '\n';
        cursor->follows_code |= !ascii_is_space(*at) && *at != ',' && *at != '+' && *at != ';';
    }
    return false;
}

/* A string of one character is a tile. */
static bool next_string(struct cursor *cursor, struct row *row) {
    for (bool follows_on = true; step(cursor); follows_on = false) {
        *row = (struct row){cursor->start, cursor->end, follows_on && !cursor->follows_code};
        if (row->end - row->start > 3) return true;
    }
    return false;
}

/* A pair in round brackets is a position, and empty brackets belong to a type. */
static bool next_list(struct cursor *cursor, struct row *row) {
    *row = (struct row){.follows_on = true};
    while (step(cursor)) {
        if (is_quote(*cursor->start)) {
            cursor->in_list = row->start;
        } else if (is_opener(*cursor->start)) {
            row->follows_on &= !row->start;
            row->start = cursor->start;
        } else {
            struct text list = {row->start, row->start ? (size_t)(cursor->end - row->start) : 0, 0};
            if (!list.size || (*list.bytes == '(' && text_to_position(list, &(maze_position){0})))
                row->follows_on = false;
            else if (list.size > 2)
                return row->end = cursor->end, true;
            row->start = NULL;
        }
    }
    return false;
}

/* Strings that are rows stand one to a line, or all on one. Otherwise they are the fields of a table. */
static bool is_table(struct run run, size_t lines) {
    return is_quote(*run.text.bytes) && (run.rows == 1 || (lines > 1 && lines < run.rows));
}

static struct run longest_run(maze_context *context, struct text code, row_finder *next) {
    struct run best = {0}, run = {0};
    struct cursor cursor = cursor_on(code);
    struct row row;
    for (size_t lines = 0;;) {
        bool has_row = next(&cursor, &row) && context_work(context, (size_t)(row.end - row.start));
        if (run.rows && !(has_row && row.follows_on && *row.start == *run.text.bytes)) {
            if (run.text.size > best.text.size && !is_table(run, lines)) best = run;
            run.rows = lines = 0;
        }
        if (!has_row) return best;
        if (!run.rows++) run.text.bytes = row.start;
        run.text.size = (size_t)(row.end - run.text.bytes);
        lines += !lines || cursor.follows_newline;
    }
}

/* After the ]] that ends a map, a third level has another bracket. */
static bool has_levels(struct text code) {
    unsigned closers = 0;
    for (struct cursor cursor = cursor_on(code); step(&cursor);) {
        char letter = *cursor.start;
        if (closers > 1 && !cursor.follows_code && (letter == '[' || letter == ']')) return true;
        closers = letter == ']' ? closers + 1 : 0;
    }
    return false;
}

struct run code_find_run(maze_context *context, struct text code) {
    if (has_levels(code)) return (struct run){0};
    struct run lists = longest_run(context, code, next_list),
               strings = longest_run(context, code, next_string);
    bool holds_strings = lists.rows == 1 && strings.rows && strings.text.bytes > lists.text.bytes;
    return holds_strings || strings.text.size > lists.text.size ? strings : lists;
}

bool code_has_open_bracket(struct text code) {
    ptrdiff_t depth = 0;
    for (struct cursor cursor = cursor_on(code); step(&cursor);)
        depth +=
            (*cursor.start == '[' || *cursor.start == '{') - (*cursor.start == ']' || *cursor.start == '}');
    return depth > 0;
}

/* Returns the bytes that the escape took. An emoji is two escapes, of which the first begins \ud8. */
static size_t put_escape(struct sink *lines, struct text escape) {
    char letter = escape.bytes[1], quoted[sizeof "'\\ud83e\\uddf1'"];
    if (letter != 'u') {
        if (letter != 'n' && letter != 'r') sink_char(lines, letter);
        return 2;
    }
    size_t size = MIN(escape.size, strlen("\\u2588") * (text_starts_with(escape, "\\ud8") ? 2 : 1));
    snprintf(quoted, sizeof quoted, "\"%.*s\"", (int)size, escape.bytes);
    json_t *string = json_loads(quoted, JSON_DECODE_ANY, NULL);
    sink_text(lines, string ? json_string_value(string) : "\uFFFD");
    json_decref(string);
    return size;
}

/* A row may run over several lines. But a list that stands alone is the whole map, with its rows on lines or
 * between semicolons. */
static void put_row(struct sink *lines, struct text row, bool is_alone) {
    for (size_t at = 0; at < row.size && context_work(lines->context, 1); at++) {
        char letter = row.bytes[at];
        if (letter == '\\' && at + 1 < row.size)
            at += put_escape(lines, (struct text){row.bytes + at, row.size - at, 0}) - 1;
        else if (!is_alone || (letter != '\n' && letter != ';'))
            sink_char(lines, letter == '\n' || letter == '\t' ? ' ' : letter);
        else if (lines->size && lines->data[lines->size - 1] != '\n')
            sink_char(lines, '\n');
    }
    sink_char(lines, '\n');
}

static struct text inside(const char *start, const char *end) {
    return (struct text){start + 1, (size_t)(end - start) - 2, 0};
}

bool code_put_rows(struct run run, struct sink *lines) {
    bool are_lists = !is_quote(*run.text.bytes), are_strings = true;
    struct cursor cursor = cursor_on(run.text);
    for (struct row row; (are_lists ? next_list : next_string)(&cursor, &row);) {
        struct text text = inside(row.start, row.end);
        if (are_lists) {
            /* Some programs put each string in a list of its own. */
            text = text_trim(text);
            const char *end = text.bytes + text.size;
            bool is_string = text.size > 3 && is_quote(*text.bytes) && string_end(text.bytes, end) == end;
            if (is_string) text = inside(text.bytes, end);
            are_strings &= is_string;
        }
        put_row(lines, text, run.rows == 1);
    }
    return are_strings;
}
