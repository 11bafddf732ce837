/* JSON that people write by hand or get from other programs: other names for the ends, rows as strings, and a
 * row to a line. */
#include "base/sink.h"
#include "read/document/document.h"

static bool looks_like_an_end(const char *name) {
    static const char *const parts[] = {"start", "finish", "goal", "exit", "entr", "target", "dest"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strcasestr(name, parts[i])) return true;
    return strncasecmp(name, "end", strlen("end")) == 0;
}

bool informal_find_ends(const struct document *document, maze_t *maze, const char *ends[2]) {
    enum { MOST_WARNINGS = 4 };
    static const char *const aliases[2][8] = {{"start", "entry", "entrance", "begin"},
                                              {"finish", "end", "goal", "exit", "target", "destination"}};
    const struct source *source = document->source;
    const char *given[2] = {document->members[MEMBER_START], document->members[MEMBER_FINISH]};
    memcpy(ends, given, sizeof given);
    if (*document->value != '{' || (given[0] && given[1])) return true;
    unsigned warnings = 0;
    for (const char *key = document->value + 1; scanner_more(&key);
         key = scanner_after(scanner_value_of(key))) {
        char name[WORD_SIZE];
        const char *value = scanner_value_of(key);
        scanner_word(source, key, name);
        if (!context_work(source->context, WORD_SIZE)) return false;
        if (scanner_is_null(value)) continue;
        int end = keyword_index(name, aliases[0]) >= 0 ? 0 : keyword_index(name, aliases[1]) >= 0 ? 1 : -1;
        if (end >= 0 && !given[end]) {
            if (ends[end])
                return source_fail(source, key, "Two members give the %s. Keep one, as \"%s\".",
                                   aliases[end][0], aliases[end][0]);
            ends[end] = value;
        } else if (end < 0 && looks_like_an_end(name) && warnings++ < MOST_WARNINGS &&
                   !maze_warn(
                       maze, "\"%s\" was passed over. The ends are \"start\" and \"finish\", each as [x, y].",
                       name)) {
            return false;
        }
    }
    return true;
}

/* A line for each string. `widest` counts characters, without trailing spaces. */
static bool join_strings(const struct source *source, const char *rows, struct sink *text, size_t *widest) {
    for (const char *row = rows + 1, *end; scanner_more(&row); row = end) {
        end = scanner_after(row);
        size_t room = (size_t)(end - row);
        if (*row != '"') return scanner_refuse(source, row, "a row as a string, as the first one is");
        char *line = sink_reserve(text, room);
        if (!line || !scanner_text(source, row, line, room)) return false;
        if (strpbrk(line, "[{<\r\n"))
            return scanner_refuse(source, row, "one row of a maze, such as \"#S  #\"");
        size_t width = 0;
        for (; *line; line++) {
            width += (*line & 0xC0) != 0x80;
            if (*line != ' ') *widest = MAX(*widest, width);
        }
        if (*widest == 0) return source_fail(source, row, "The first row is blank. Write floor as a dot.");
        *line++ = '\n';
        sink_commit(text, line);
    }
    return true;
}

maze_t *informal_read_strings(const struct document *document, const char *rows) {
    const struct source *source = document->source;
    maze_context *context = source->context;
    struct sink text = sink_in_memory(context);
    size_t widest = 0;
    if (!join_strings(source, rows, &text, &widest)) return NULL;
    maze_options options;
    options_init(&options, context);
    maze_t *maze = readers_ask(document->text_readers, &options, text.data, text.size);
    context_release(context, text.data);
    if (!maze) {
        const char *row = scanner_item(rows, (size_t)context->error.line - 1);
        context->error.line = 0;
        source_blame(source, row ? row : rows);
        return NULL;
    }
    /* In a file a margin of spaces means nothing, but here dropping it would move every position. */
    if (!maze->is_tiles || (maze->grid.height == scanner_length(rows) && maze->grid.width >= widest))
        return maze;
    source_fail(source, rows,
                "Some of these rows or columns are blank or no part of the maze. Write floor as a dot.");
    return NULL;
}

/* Whether the first line is a whole array, and another begins after it. No JSON document is like that. */
static bool is_row_a_line(const char *at, const char *end) {
    if (at == end || *at != '[') return false;
    const char *line_end = memchr(at, '\n', (size_t)(end - at)), *next = line_end;
    while (next && next < end && ascii_is_space(*next)) next++;
    if (!next || next == end || *next != '[') return false;
    ptrdiff_t depth = 0;
    for (; at < line_end; at++) depth += (*at == '[') - (*at == ']');
    return depth == 0;
}

bool informal_join_lines(struct source *source, const char *first, char **copy) {
    if (!is_row_a_line(first, source->end)) return true;
    struct sink text = sink_in_memory(source->context);
    sink_text(&text, "[\n"); /* a line of its own, so that no column moves */
    for (const char *line = source->text, *end; line < source->end; line = end) {
        const char *line_end = memchr(line, '\n', (size_t)(source->end - line));
        const char *last = line_end ? line_end : source->end;
        end = last + (line_end != NULL);
        while (last > line && ascii_is_space(last[-1])) last--;
        sink_bytes(&text, line, (size_t)(last - line));
        sink_text(&text, last > line && last[-1] == ']' ? ",\n" : "\n");
    }
    while (text.size && (text.data[text.size - 1] == '\n' || text.data[text.size - 1] == ',')) text.size--;
    sink_char(&text, ']');
    if (text.failed) return false;
    *copy = text.data;
    *source =
        (struct source){source->context, text.data, text.data + text.size, source->lines_before - 1, NULL};
    return true;
}
