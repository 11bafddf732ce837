/* Reads a `grid`, whose cells are lists of directions or integers of bits. */
#include "base/keyword.h"
#include "read/document/document.h"

enum { MOST_DIRECTIONS = PORT_LIMIT + 2 };

struct direction {
    const char *name;
    size_t length;
    port_set bit;
    int64_t legend; /* what the document's `bits` call it, or 0 */
};

struct cell_reader {
    const struct source *source;
    struct grid *grid;
    struct direction directions[MOST_DIRECTIONS];
    size_t count;
    bool has_legend;
};

static void add_direction(struct cell_reader *reader, const char *name, port_set bit) {
    reader->directions[reader->count++] = (struct direction){name, strlen(name), bit, 0};
}

/* In any letter case, and with any escapes. */
static struct direction *find_direction(struct cell_reader *reader, const char *value) {
    char word[WORD_SIZE];
    scanner_word(reader->source, value, word);
    for (size_t i = 0; i < reader->count; i++)
        if (keyword_equals(word, reader->directions[i].name)) return &reader->directions[i];
    return NULL;
}

static bool refuse_direction(const struct cell_reader *reader, const char *value) {
    struct name_list names = {0};
    for (size_t i = 0; i < reader->count; i++) name_list_add(&names, reader->directions[i].name);
    char wanted[sizeof "one of " + sizeof names.text];
    stpcpy(stpcpy(wanted, "one of "), names.text);
    return scanner_refuse(reader->source, value, wanted);
}

/* A name that this grid has no use for is passed over; a cell that has its bit is refused later. */
static bool read_legend(struct cell_reader *reader, const char *legend) {
    if (!scanner_expect(reader->source, legend, '{', "a legend such as {\"north\": 1, \"east\": 2}"))
        return false;
    int64_t taken = 0;
    for (const char *key = legend + 1; scanner_more(&key); key = scanner_after(scanner_value_of(key))) {
        struct direction *direction = find_direction(reader, key);
        const char *value = scanner_value_of(key);
        int64_t bit = 0;
        if (!scanner_integer(reader->source, value, 1, INT32_MAX, &bit)) return false;
        if (bit & (bit - 1) || bit & taken)
            return scanner_refuse(reader->source, value, "a power of two of its own");
        taken |= bit;
        if (direction) direction->legend |= bit;
    }
    reader->has_legend = true;
    return true;
}

static const char *read_bits(const struct cell_reader *reader, const char *value, port_set *open) {
    int64_t bits = 0;
    if (!reader->has_legend) {
        source_fail(
            reader->source, value,
            "A cell that is a number needs a legend beside the grid, such as \"bits\": {\"north\": 1, "
            "\"east\": 2, \"south\": 4, \"west\": 8}.");
        return NULL;
    }
    if (!scanner_integer(reader->source, value, 0, INT32_MAX, &bits)) return NULL;
    for (size_t i = 0; i < reader->count; i++) {
        *open |= bits & reader->directions[i].legend ? reader->directions[i].bit : 0;
        bits &= ~reader->directions[i].legend;
    }
    if (!bits) return scanner_after(value);
    source_fail(reader->source, value, "The legend gives no direction of this grid for the bit %d.",
                (int)(bits & -bits));
    return NULL;
}

static const struct direction *match_exactly(const struct cell_reader *reader, const char *value) {
    size_t room = (size_t)(reader->source->end - value);
    for (const struct direction *each = reader->directions; each < reader->directions + reader->count; each++)
        if (value[1] == each->name[0] && each->length + 1 < room && value[each->length + 1] == '"' &&
            memcmp(value + 1, each->name, each->length) == 0)
            return each;
    return NULL;
}

static const char *read_directions(struct cell_reader *reader, const char *list, port_set *open) {
    const char *at = list + 1;
    while (scanner_more(&at)) {
        const struct direction *direction = *at == '"' ? match_exactly(reader, at) : NULL;
        const char *end = direction ? at + direction->length + 2 : scanner_after(at);
        if (!direction && !(direction = find_direction(reader, at))) {
            refuse_direction(reader, at);
            return NULL;
        }
        *open |= direction->bit;
        at = end;
    }
    return at;
}

static const char *read_cell(struct cell_reader *reader, const char *value, port_set *open) {
    if (*value == '[') return read_directions(reader, value, open);
    if (scanner_is_number(value)) return read_bits(reader, value, open);
    *open = CELL_HOLE;
    if (scanner_is_null(value)) return scanner_after(value);
    scanner_refuse(reader->source, value, "a cell: a list of directions, or null for a hole");
    return NULL;
}

static bool read_row(const char **cursor, cell_t first, uint32_t length, void *user) {
    struct cell_reader *reader = user;
    const char *row = *cursor, *at = row + 1;
    uint32_t x = 0;
    bool more;
    for (; (more = scanner_more(&at)) && x < length; x++) {
        port_set open = 0;
        if (!(at = read_cell(reader, at, &open))) return false;
        reader->grid->open[first + x] = open;
        if (open & CELL_CROSSING) reader->grid->woven = true;
    }
    *cursor = at;
    return (!more && x == length) ||
           source_fail(reader->source, row, "This row has %zu cells, and should have %u. A hole is null.",
                       scanner_length(row), length);
}

maze_t *document_read_grid(const struct document *document) {
    const struct source *source = document->source;
    const char *rows = document->members[MEMBER_GRID], *legend = document->members[MEMBER_BITS];
    maze_t *maze = nested_rows_measure(document, rows, false);
    if (!maze) return NULL;
    struct grid *grid = &maze->grid;
    struct cell_reader reader = {.source = source, .grid = grid};
    for (unsigned port = 0; port < grid->port_count; port++)
        add_direction(&reader, grid_port_name(grid, port), PORT_BIT(port));
    if (grid->shape->is_square) {
        add_direction(&reader, "under-ns", CELL_UNDER_NS);
        add_direction(&reader, "under-ew", CELL_UNDER_EW);
    }
    if ((legend && !read_legend(&reader, legend)) || !nested_rows_read(source, rows, grid, read_row, &reader))
        return NULL;
    cell_t culprit = 0;
    if (holes_settle(grid) && tunnels_check(grid, &culprit) && passages_check(grid, &culprit)) return maze;
    source_blame(source, nested_rows_find(rows, grid, culprit));
    return NULL;
}
