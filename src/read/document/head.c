/* Reads what a document says beside its cells. */
#include "base/keyword.h"
#include "read/document/areas.h"
#include "write/document/members.h"

#include <maze/recipe.h>

enum { LONGEST_ALGO = 63 };

#define MEMBER_NAME(id, name) #name,
const char *const member_names[] = {DOCUMENT_MEMBERS(MEMBER_NAME) NULL};

static bool read_count(const struct document *document, enum member member, uint32_t *count) {
    int64_t given = 0;
    bool read = scanner_integer(document->source, document->members[member], 1, INT32_MAX, &given);
    *count = (uint32_t)given;
    return read;
}

bool document_read_head(struct document *document) {
    const struct source *source = document->source;
    const char *const *members = document->members;
    int64_t version = DOCUMENT_VERSION;
    if (!scanner_integer(source, members[MEMBER_VERSION], 1, INT32_MAX, &version)) return false;
    if (version > DOCUMENT_VERSION)
        return source_fail(source, members[MEMBER_VERSION],
                           "This document is of version %d, and this release reads up to version %d.",
                           (int)version, DOCUMENT_VERSION);
    if (members[MEMBER_CELLS] && members[MEMBER_LEVELS] && *members[MEMBER_LEVELS] == '[')
        return source_fail(source, document->value,
                           "This is fmt=geometry, which is a drawing and cannot be read. Use fmt=json.");
    char word[WORD_SIZE];
    struct grid_size *size = &document->size;
    size->shape = members[MEMBER_SHAPE]
                      ? registry_find(&shape_registry, scanner_word(source, members[MEMBER_SHAPE], word))
                      : &shape_square;
    if (!size->shape)
        return scanner_refuse(source, members[MEMBER_SHAPE], "one of the shapes, such as square or hex");
    int wrap = members[MEMBER_WRAP]
                   ? keyword_index(scanner_word(source, members[MEMBER_WRAP], word), wrap_names)
                   : 0;
    if (wrap < 0) return scanner_refuse(source, members[MEMBER_WRAP], "none, x, y, both, mobius or klein");
    size->wrap = (maze_wrap)wrap;
    return read_count(document, MEMBER_WIDTH, &size->width) &&
           read_count(document, MEMBER_HEIGHT, &size->height) &&
           read_count(document, MEMBER_LEVELS, &size->levels) &&
           scanner_flag(source, members[MEMBER_DIRECTED], &document->directed);
}

static bool agrees(const struct document *document, enum member member, uint32_t given, uint32_t found) {
    return !given || given == found ||
           source_fail(document->source, document->members[member], "This is %u, but the cells make it %u.",
                       given, found);
}

maze_t *document_make_maze(const struct document *document, size_t width, size_t height, size_t levels) {
    const struct grid_size *given = &document->size;
    struct grid_size size = {given->shape, (uint32_t)MIN(width, INT32_MAX), (uint32_t)MIN(height, INT32_MAX),
                             (uint32_t)MIN(levels, INT32_MAX), given->wrap};
    /* A net's first row is not its longest. */
    if (size.shape->net.faces) size.width = net_face_width(&size) * size.shape->net.across;
    if (!agrees(document, MEMBER_LEVELS, given->levels, size.levels) ||
        !agrees(document, MEMBER_HEIGHT, given->height, size.height))
        return NULL;
    maze_t *maze = size.shape->is_patch ? document_make_patch_maze(document, size)
                                        : maze_new(document->source->context, &size);
    if (!maze) source_blame(document->source, document->value);
    if (!maze || !agrees(document, MEMBER_WIDTH, given->width, maze->grid.width) ||
        !agrees(document, MEMBER_HEIGHT, given->height, maze->grid.height))
        return NULL;
    maze->grid.directed = document->directed;
    return maze;
}

static bool read_items(const struct source *source, const char *items, maze_t *maze) {
    enum { TYPE, ID, AT };
    static const char *const names[] = {"type", "id", "at", NULL};
    if (!scanner_expect(source, items, '[', "a list of items")) return false;
    int64_t seen[ITEM_TYPES] = {0};
    for (const char *item = items + 1; scanner_more(&item); item = scanner_after(item)) {
        const char *values[COUNT_OF(names)];
        char word[WORD_SIZE];
        if (!scanner_members(source, item, names, values)) return false;
        if (!values[TYPE] || !values[AT])
            return scanner_refuse(source, item, "an item with a \"type\" and an \"at\"");
        int type = keyword_index(scanner_word(source, values[TYPE], word), item_type_names);
        if (type < 0) return scanner_refuse(source, values[TYPE], "key, door, treasure or spawn");
        int64_t id = seen[type]++;
        cell_t cell = NO_CELL;
        if (!scanner_integer(source, values[ID], 0, INT32_MAX, &id) ||
            !cell_read(source, values[AT], &maze->grid, &cell) ||
            !maze_add_item(maze, (maze_item_type)type, (uint32_t)id, cell))
            return false;
    }
    size_t culprit = 0;
    return items_check(maze, &culprit) || source_blame(source, scanner_item(items, culprit));
}

/* A whole number stands for its digits. */
static bool read_label(const struct source *source, const char *value, size_t longest, const char **label) {
    if (!value) return true;
    char text[MAZE_LONGEST_SEED + 1];
    size_t size = (size_t)(scanner_after(value) - value);
    if (scanner_is_number(value) && size <= longest) {
        *label = context_copy_text(source->context, value, size);
        return *label;
    }
    if (!scanner_text(source, value, text, longest + 1)) return false;
    if (*text) *label = context_copy_text(source->context, text, strlen(text));
    return !context_failed(source->context);
}

static bool read_chunk(const struct source *source, const char *value, maze_t *maze) {
    int64_t x = 0, y = 0;
    if (*value != '[' || scanner_length(value) != 2) return scanner_refuse(source, value, "[cx, cy]");
    if (!grid_is_flat_square(&maze->grid))
        return source_fail(source, value, "A chunk has one level of square cells, and does not wrap.");
    if (!scanner_integer(source, scanner_item(value, 0), INT32_MIN, INT32_MAX, &x) ||
        !scanner_integer(source, scanner_item(value, 1), INT32_MIN, INT32_MAX, &y))
        return false;
    maze->is_chunk = true;
    maze->chunk_x = (int32_t)x;
    maze->chunk_y = (int32_t)y;
    return true;
}

bool document_read_marks(const struct document *document, maze_t *maze) {
    const struct source *source = document->source;
    const char *const *members = document->members;
    /* A chunk's tiles, read as cells, overlap its neighbours', so they are no chunk. */
    bool is_chunk = members[MEMBER_CHUNK] && !members[MEMBER_TILES];
    return informal_read_ends(document, maze) &&
           read_label(source, members[MEMBER_ALGO], LONGEST_ALGO, &maze->algo) &&
           read_label(source, members[MEMBER_SEED], MAZE_LONGEST_SEED, &maze->seed) &&
           (!is_chunk || read_chunk(source, members[MEMBER_CHUNK], maze)) &&
           cell_read(source, members[MEMBER_ROOT], &maze->grid, &maze->root) &&
           (!members[MEMBER_AREAS] || areas_read(source, members[MEMBER_AREAS], maze)) &&
           (!members[MEMBER_ITEMS] || read_items(source, members[MEMBER_ITEMS], maze));
}
