/* JSON that people write by hand or get from other programs: other names for the ends, rows as strings, and a
 * row to a line. */
#include "base/sink.h"
#include "read/document/document.h"
#include "read/tile_map/tile_map.h"

bool looks_like_an_end(const char *name) {
    static const char *const parts[] = {"start", "finish", "goal", "exit", "entr", "target", "dest"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strcasestr(name, parts[i])) return true;
    return strncasecmp(name, "end", strlen("end")) == 0;
}

int end_named(const char *name) {
    if (keyword_index(name, WORDS("start", "entry", "entrance", "begin")) >= 0) return 0;
    return keyword_index(name, WORDS("finish", "end", "goal", "exit", "target", "destination")) >= 0 ? 1 : -1;
}

void give_end(maze_t *maze, size_t end, cell_t cell) {
    *(end ? &maze->finish : &maze->start) = cell;
    *(end ? &maze->reading.finish : &maze->reading.start) = END_GIVEN;
    if (end) maze->goal_count = 0;
}

bool informal_find_ends(const struct document *document, maze_t *maze, const char *ends[2]) {
    enum { MOST_WARNINGS = 4 };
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
        int end = end_named(name);
        if (end >= 0 && !given[end]) {
            if (ends[end])
                return source_fail(source, key, "Two members give the %s. Keep one, as \"%s\".",
                                   tile_role_names[TILE_START + end], tile_role_names[TILE_START + end]);
            ends[end] = value;
        } else if (maze && end < 0 && looks_like_an_end(name) && warnings++ < MOST_WARNINGS &&
                   !maze_warn(
                       maze, "\"%s\" was passed over. The ends are \"start\" and \"finish\", each as [x, y].",
                       name)) {
            return false;
        }
    }
    return true;
}

static bool is_cell(const struct grid *grid, maze_position at) {
    return grid_cell(grid, at) != NO_CELL && !grid_is_hole(grid, grid_cell(grid, at));
}

bool informal_read_ends(const struct document *document, maze_t *maze) {
    const char *ends[2];
    maze_position at[2] = {0};
    if (!informal_find_ends(document, maze, ends)) return false;
    /* Other programs' tile maps as often have [row, column]. */
    bool fits = true, fits_swapped = *maze->reading.legend.symbols[TILE_FLOOR];
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (!ends[i]) continue;
        if (!position_read(document->source, ends[i], &at[i])) return false;
        fits &= is_cell(&maze->grid, at[i]);
        fits_swapped &= *ends[i] == '[' && is_cell(&maze->grid, (maze_position){at[i].y, at[i].x, at[i].z});
    }
    bool swaps = fits_swapped && !fits;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        cell_t cell;
        if (!ends[i]) continue;
        if (swaps) at[i] = (maze_position){at[i].y, at[i].x, at[i].z};
        if (!position_require(document->source, ends[i], &maze->grid, at[i], &cell)) return false;
        give_end(maze, i, cell);
    }
    return !swaps ||
           maze_warn(maze, "The ends lie on floor only as [row, column], so they were read that way. "
                           "Positions in the reply are [x, y].");
}

const char *informal_find_cells(const struct document *document) {
    const char *best = NULL;
    ptrdiff_t longest = 0;
    for (const char *key = document->value + 1, *end; scanner_more(&key); key = end) {
        const char *value = scanner_value_of(key), *first = *value == '[' ? scanner_item(value, 0) : NULL;
        end = scanner_after(value);
        /* A list of pairs is a path. */
        bool has_rows =
            first && scanner_item(value, 1) && (*first == '"' || (*first == '[' && scanner_item(first, 2)));
        if (end - value > longest && (has_rows || walled_cells_are_at(document->source, value)))
            best = value, longest = end - value;
    }
    return best;
}

/* The caller's options, with the document's ends where it gives none. They tell the rule what is floor. */
static bool options_for_rows(const struct document *document, maze_options *options) {
    const char *ends[2];
    options_init(options, document->source->context);
    if (document->options) *options = *document->options;
    if (!informal_find_ends(document, NULL, ends)) return false;
    bool *is_given[] = {&options->given.start, &options->given.finish};
    maze_position *at[] = {&options->start, &options->finish};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends[i] && !*is_given[i] && !(*is_given[i] = position_read(document->source, ends[i], at[i])))
            return false;
    return true;
}

maze_t *informal_read_lists(const struct document *document, const char *rows) {
    const struct source *source = document->source;
    maze_options options;
    struct tile_map map;
    for (const char *row = rows + 1; scanner_more(&row); row = scanner_after(row)) {
        const char *tile = scanner_unwrap(row);
        if (!scanner_expect(source, tile, '[', "a row, which is a list")) return NULL;
        for (tile++; scanner_more(&tile); tile = scanner_after(tile))
            if (*tile == '[' || *tile == '{' || scanner_is_null(tile))
                return scanner_refuse(source, tile, "a tile, such as 0 for floor or 1 for wall"), NULL;
    }
    if (!options_for_rows(document, &options)) return NULL;
    tile_map_init(&map, &options);
    maze_t *maze = tile_map_read_lists(&map, (struct text){rows, (size_t)(scanner_after(rows) - rows), 0});
    if (maze) return maze;
    source->context->error.line = 0;
    if (map.culprit == 0)
        context_add_to_error(source->context, "Cells as bits need a \"bits\" legend beside the \"grid\".");
    return source_blame(source, rows), NULL;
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
    maze_options options;
    if (!join_strings(source, rows, &text, &widest) || !options_for_rows(document, &options)) return NULL;
    options.in = NULL;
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
