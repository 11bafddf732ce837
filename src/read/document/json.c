/* Tells the kinds of JSON document apart, and reads one or a pair. */
#include "change/ends.h"
#include "read/document/document.h"
#include "read/read.h"

/* The format that each of the first members belongs to. */
static const char *const kind_names[] = {
    [MEMBER_GRID] = "json",   [MEMBER_EDGES] = "forest", [MEMBER_ROOMS] = "rooms",
    [MEMBER_TILES] = "tiles", [MEMBER_LAYERS] = "tmj",   NULL,
};
enum { KIND_COUNT = COUNT_OF(kind_names) - 1, ANY_KIND = -1 };

static void move_member(struct document *document, enum member from, enum member to) {
    const char *value = document->members[from];
    document->members[from] = NULL;
    document->members[to] = value;
}

static bool sort_bare_array(struct document *document, int kind) {
    bool numbers;
    unsigned depth = nested_rows_depth(document->value, &numbers);
    if ((kind == ANY_KIND || kind == MEMBER_GRID) && numbers && depth > 2)
        return source_fail(
            document->source, document->value,
            "This could be a list of edges or levels of tiles. Say which with in=forest or in=tiles.");
    const char *first = scanner_item(document->value, 0);
    if (kind == ANY_KIND && first && *first == '{') kind = MEMBER_ROOMS;
    if (kind == MEMBER_LAYERS)
        return scanner_refuse(document->source, document->value, "a Tiled map, which is an object");
    document->members[kind == ANY_KIND ? MEMBER_GRID : kind] = document->value;
    return true;
}

/* People keep rows of tiles under "grid" too. Cells there are lists, or numbers with a legend. */
static bool grid_is_tiles(const struct document *document) {
    const char *const *members = document->members, *rows = members[MEMBER_GRID];
    const char *row = rows && *rows == '[' ? scanner_item(rows, 0) : NULL;
    const char *tile = row && *scanner_unwrap(row) == '[' ? scanner_item(scanner_unwrap(row), 0) : NULL;
    return tile && !strchr("[{n", *tile) && !members[MEMBER_BITS] && !members[MEMBER_TILES] &&
           !members[MEMBER_VERSION];
}

static bool is_polylines(const struct document *document) {
    const char *lines = document->members[MEMBER_GRID];
    bool numbers;
    return document->members[MEMBER_THICKNESS] && lines && nested_rows_depth(lines, &numbers) == 3 && numbers;
}

/* Leaves the document with just one of the members that hold cells. */
static bool settle_kind(struct document *document, int kind) {
    const char **members = document->members;
    bool has_cells = false;
    for (int each = 0; each < KIND_COUNT; each++) has_cells |= members[each] != NULL;
    if (!has_cells && members[MEMBER_MAZE] && *members[MEMBER_MAZE] == '[')
        move_member(document, MEMBER_MAZE, MEMBER_GRID);
    else if (!has_cells && !members[MEMBER_VERSION])
        members[MEMBER_GRID] = informal_find_cells(document);
    if (!has_cells && is_polylines(document))
        return source_fail(document->source, document->value,
                           "This is fmt=walls, which is a drawing and cannot be read. Use fmt=json.");
    if ((kind == ANY_KIND || kind == MEMBER_GRID || kind == MEMBER_TILES) && grid_is_tiles(document)) {
        move_member(document, MEMBER_GRID, MEMBER_TILES);
        if (kind == MEMBER_GRID) kind = MEMBER_TILES;
    }
    int found = ANY_KIND;
    for (int each = 0; each < KIND_COUNT; each++) {
        /* in=json is also what people say for any JSON. */
        if (kind != ANY_KIND && each != kind && (members[kind] || kind != MEMBER_GRID)) members[each] = NULL;
        if (members[each] && found != ANY_KIND)
            return source_fail(document->source, document->value,
                               "This has both \"%s\" and \"%s\". Say which to read with in=%s or in=%s.",
                               member_names[found], member_names[each], kind_names[found], kind_names[each]);
        if (members[each]) found = each;
    }
    if (found != ANY_KIND) return true;
    if (kind != ANY_KIND)
        return source_fail(document->source, document->value, "A %s document needs \"%s\".", kind_names[kind],
                           member_names[kind]);
    return source_fail(
        document->source, document->value,
        "No maze is here: a document needs \"grid\", \"edges\", \"rooms\", \"tiles\" or \"layers\".");
}

static maze_t *read_cells(const struct document *document) {
    const char *const *members = document->members;
    const char *rows = members[MEMBER_GRID] ? members[MEMBER_GRID] : members[MEMBER_TILES];
    if (!rows) return document_read_graph(document);
    const char *first = *rows == '[' ? scanner_item(rows, 0) : NULL;
    if (first && *first == '"' && document->size.shape->is_square && document->size.wrap == MAZE_WRAP_NONE)
        return informal_read_strings(document, rows);
    if (members[MEMBER_GRID]) return document_read_grid(document);
    /* In this program's own documents, 1 is always the wall. */
    bool numbers, is_own = members[MEMBER_VERSION] || members[MEMBER_STAIRS] ||
                           document->size.wrap != MAZE_WRAP_NONE || !document->size.shape->is_square;
    if (!is_own && first && nested_rows_depth(rows, &numbers) == 2)
        return informal_read_lists(document, rows);
    maze_t *maze = document_read_tiles(document);
    if (maze) maze->reading.legend = (struct legend){{"1", "0"}};
    return maze;
}

static maze_t *read_value(const struct source *source, const char *value, int kind,
                          const void *const *text_readers, const maze_options *options) {
    struct document document = {
        .source = source, .text_readers = text_readers, .options = options, .value = value};
    const char **members = document.members;
    if (*value != '[' && !scanner_expect(source, value, '{', "a maze")) return NULL;
    bool sorted = *value == '[' ? sort_bare_array(&document, kind)
                                : scanner_members(source, value, member_names, members) != NULL;
    /* The head comes first, since a later version may keep its cells elsewhere. Tiled has no such head. */
    bool is_tiled = members[MEMBER_LAYERS] && (kind == ANY_KIND || kind == MEMBER_LAYERS || !members[kind]);
    if (!sorted || !(is_tiled || document_read_head(&document)) || !settle_kind(&document, kind)) return NULL;
    if (is_tiled) return tmj_read(source, options, value);
    int found = 0;
    while (!members[found]) found++;
    if (found != MEMBER_EDGES && walled_cells_are_at(source, members[found]))
        return with_gaps_as_ends(document_read_walled(&document, members[found]));
    maze_t *maze = read_cells(&document);
    if (maze && !maze->reading.as) maze->reading.as = kind_names[found];
    return maze && document_read_marks(&document, maze) ? with_gaps_as_ends(maze) : NULL;
}

static maze_t *read_json(struct input *input) {
    if (!input_text(input)) return NULL;
    struct source source = source_of(input->context, input->text);
    const struct reader *named = input->options->in;
    int kind = !named ? ANY_KIND : keyword_index(named == &reader_blocks ? "tiles" : named->name, kind_names);
    char *copy = NULL;
    if (!informal_join_lines(&source, text_trim_start(input->text).bytes, &copy) || !scanner_check(&source))
        return NULL;
    maze_t *maze = read_value(&source, source.root, kind, input->later_readers, input->options);
    context_release(input->context, copy);
    return maze;
}

static bool recognise(struct input *input) {
    return input_text(input) && text_is_json(input->text);
}

const struct reader reader_json = {.name = "json",
                                   .recognise = recognise,
                                   .read = read_json,
                                   .stands_in_for = WORDS("tiles", "blocks", "cells")};
const struct reader reader_forest = {.name = "forest", .read = read_json};
const struct reader reader_rooms = {.name = "rooms", .read = read_json};
const struct reader reader_tmj = {.name = "tmj", .read = read_json};

maze_t *json_read_value(const struct source *source, const char *value, const void *const *text_readers,
                        const maze_options *options) {
    return read_value(source, value, ANY_KIND, text_readers, options);
}
