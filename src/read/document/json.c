/* Tells the kinds of document apart, and reads one or a pair. */
#include "base/keyword.h"
#include "change/ends.h"
#include "read/document/document.h"
#include "read/read.h"
#include "read/tiles.h"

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

/* People keep rows of 0 and 1 under "grid" too. */
static bool grid_is_tiles(const struct document *document) {
    const char *const *members = document->members;
    bool numbers = false;
    if (!members[MEMBER_GRID] || nested_rows_depth(members[MEMBER_GRID], &numbers) != 2) return false;
    return numbers && !members[MEMBER_BITS] && !members[MEMBER_TILES] && !members[MEMBER_VERSION];
}

/* Leaves the document with just one of the members that hold cells. */
static bool settle_kind(struct document *document, int kind) {
    const char **members = document->members;
    bool has_cells = false;
    for (int each = 0; each < KIND_COUNT; each++) has_cells |= members[each] != NULL;
    if (!has_cells && members[MEMBER_MAZE] && *members[MEMBER_MAZE] == '[')
        move_member(document, MEMBER_MAZE, MEMBER_GRID);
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

/* Takes NULL. */
static maze_t *with_gaps_as_ends(maze_t *maze) {
    if (!maze || maze->is_chunk || (maze->start != NO_CELL && maze->finish != NO_CELL)) return maze;
    if (!maze->is_tiles) return open_sides_make_ends(maze) ? maze : NULL;
    return !grid_is_flat_square(&maze->grid) || tile_maze_use_gaps(maze) ? maze : NULL;
}

static maze_t *read_cells(const struct document *document) {
    const char *const *members = document->members;
    const char *rows = members[MEMBER_GRID] ? members[MEMBER_GRID] : members[MEMBER_TILES];
    if (!rows) return document_read_graph(document);
    const char *first = *rows == '[' ? scanner_item(rows, 0) : NULL;
    if (first && *first == '"' && document->size.shape->is_square && document->size.wrap == MAZE_WRAP_NONE)
        return informal_read_strings(document->source, rows);
    return members[MEMBER_GRID] ? document_read_grid(document) : document_read_tiles(document);
}

static maze_t *read_value(const struct source *source, const char *value, int kind) {
    struct document document = {.source = source, .value = value};
    const char **members = document.members;
    if (*value != '[' && !scanner_expect(source, value, '{', "a maze")) return NULL;
    bool sorted = *value == '[' ? sort_bare_array(&document, kind)
                                : scanner_members(source, value, member_names, members) != NULL;
    /* The head comes first, since a later version may keep its cells elsewhere. Tiled has no such head. */
    bool is_tiled = members[MEMBER_LAYERS] && (kind == ANY_KIND || kind == MEMBER_LAYERS || !members[kind]);
    if (!sorted || !(is_tiled || document_read_head(&document)) || !settle_kind(&document, kind)) return NULL;
    if (is_tiled) return with_gaps_as_ends(tmj_read(source, value));
    maze_t *maze = read_cells(&document);
    return maze && document_read_marks(&document, maze) ? with_gaps_as_ends(maze) : NULL;
}

static maze_t *read_text(struct source *source, const char *format) {
    const char *first = source->text;
    while (first < source->end && is_space(*first)) first++;
    if (format ? keyword_equals(format, "tmx") : first < source->end && *first == '<')
        return with_gaps_as_ends(tmx_read(source));
    char *copy = NULL;
    if (!informal_join_lines(source, first, &copy) || !scanner_check(source)) return NULL;
    maze_t *maze = read_value(source, source->root, format ? keyword_index(format, kind_names) : ANY_KIND);
    context_release(source->context, copy);
    return maze;
}

maze_t *document_read(maze_context *context, const char *text, size_t size, const char *format,
                      size_t lines_before) {
    struct source source = {context, text, text + size, lines_before, NULL};
    bool was_reading = context->reading;
    context->reading = true;
    maze_t *maze = read_text(&source, format);
    context->reading = was_reading;
    return context_failed(context) ? NULL : maze;
}

static bool read_one_of_pair(const struct source *source, const char *value, maze_t **maze) {
    *maze = value ? read_value(source, value, ANY_KIND) : NULL;
    return !value || (*maze && ends_complete(*maze));
}

static bool read_both(struct source *source, maze_t **a, maze_t **b) {
    static const char *const names[] = {"a", "b", NULL};
    const char *values[COUNT_OF(names)] = {NULL};
    if (!scanner_check(source) ||
        (*source->root == '{' && !scanner_members(source, source->root, names, values)))
        return false;
    if (!values[0])
        return source_fail(source, source->root,
                           "Expected {\"a\": maze, \"b\": maze}, and there is no \"a\".");
    return read_one_of_pair(source, values[0], a) && read_one_of_pair(source, values[1], b);
}

bool document_read_pair(maze_context *context, const char *text, size_t size, maze_t **a, maze_t **b) {
    struct source source = {context, text, text + size, 0, NULL};
    bool was_reading = context->reading;
    context->reading = true;
    bool read = read_both(&source, a, b);
    context->reading = was_reading;
    return read && !context_failed(context);
}
