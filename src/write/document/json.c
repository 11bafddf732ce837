/* Writes `json`: a grid of cells, each a list of directions or an integer of bits.
 *
 * A maze has few different cells. Each is spelt when it is first met, and after that copied. */
#include "option/options.h"
#include "write/document/members.h"

#include <assert.h>

enum {
    QUICK_COPY = 32, /* copied whatever the text's length, since a fixed size needs no call and no branch */
    LONGEST_CELL = 160, /* every direction of a polar cell */
    USUAL_CELL = 24,
    LARGEST_GUESS = 1 << 22,
    CELLS_AT_ONCE = 128,
    FLAG_SHIFT = 13, /* the three flags lie above this in an `open` value */
    FLAG_COUNT = 3,
};
_Static_assert(CELL_HOLE == 1 << FLAG_SHIFT, "the hole is the lowest flag");

struct spelling {
    uint32_t offset : 24, size : 8; /* the size is 0 until the cell is met */
};

struct speller {
    const struct view *view;
    struct spelling *spellings; /* NULL where all the cells are in square_cells */
    struct sink texts;
    size_t longest; /* the room that any cell may need */
};

/* Plain squares, as in every stream, have only these sixteen cells, and so need no speller. */
#define SPELT(text)                                                                                          \
    { text, sizeof(text) - 1 }
static const struct {
    char text[QUICK_COPY + 1];
    uint8_t size;
} square_cells[] = {
    SPELT("[],"),
    SPELT("[\"north\"],"),
    SPELT("[\"east\"],"),
    SPELT("[\"north\",\"east\"],"),
    SPELT("[\"south\"],"),
    SPELT("[\"north\",\"south\"],"),
    SPELT("[\"east\",\"south\"],"),
    SPELT("[\"north\",\"east\",\"south\"],"),
    SPELT("[\"west\"],"),
    SPELT("[\"north\",\"west\"],"),
    SPELT("[\"east\",\"west\"],"),
    SPELT("[\"north\",\"east\",\"west\"],"),
    SPELT("[\"south\",\"west\"],"),
    SPELT("[\"north\",\"south\",\"west\"],"),
    SPELT("[\"east\",\"south\",\"west\"],"),
    SPELT("[\"north\",\"east\",\"south\",\"west\"],"),
};

static void write_plain_cells(struct sink *sink, const port_set *cells, uint32_t count) {
    char *out = sink_reserve(sink, (size_t)count * QUICK_COPY);
    if (!out) return;
    for (uint32_t i = 0; i < count; i++) {
        size_t open = cells[i] % COUNT_OF(square_cells);
        memcpy(out, square_cells[open].text, QUICK_COPY);
        out += square_cells[open].size;
    }
    sink_commit(sink, out);
}

static char *put_name(char *out, const char *name) {
    *out++ = '"';
    while (*name) *out++ = *name++; /* too short to repay a call */
    return mempcpy(out, "\",", 2);
}

/* With a comma after it. */
static char *put_cell(char *out, const struct view *view, port_set open) {
    if (open & CELL_HOLE) return stpcpy(out, "null,");
    if (view->options->cells == CELLS_AS_BITS) return stpcpy(put_decimal(out, open), ",");
    *out++ = '[';
    FOR_EACH_PORT (port, open & CELL_SIDES) out = put_name(out, grid_port_name(view->grid, port));
    if (open & CELL_UNDER_NS) out = put_name(out, "under-ns");
    if (open & CELL_UNDER_EW) out = put_name(out, "under-ew");
    return stpcpy(open ? out - 1 : out, "],");
}

static bool learn(struct speller *speller, port_set open, struct spelling *spelling) {
    char *text = sink_reserve(&speller->texts, LONGEST_CELL);
    if (!text) return false;
    char *end = put_cell(text, speller->view, open);
    assert(end - text <= LONGEST_CELL);
    *spelling = (struct spelling){speller->texts.size & 0xFFFFFF, (uint8_t)(end - text)};
    sink_commit(&speller->texts, end);
    return true;
}

static bool write_cells(struct sink *sink, struct speller *speller, const port_set *cells, uint32_t count) {
    char *out = sink_reserve(sink, count * speller->longest + QUICK_COPY);
    if (!out) return false;
    struct spelling *spellings = speller->spellings;
    const char *texts = speller->texts.data;
    for (uint32_t i = 0; i < count; i++) {
        /* Rotating the three flags into the low bits keeps the index, and so the table, small. */
        uint16_t index = (uint16_t)(cells[i] << FLAG_COUNT | cells[i] >> FLAG_SHIFT);
        struct spelling spelling = spellings[index];
        if (UNLIKELY(spelling.size - 1u >= QUICK_COPY)) {
            if (!spelling.size && !learn(speller, cells[i], &spellings[index])) return false;
            texts = speller->texts.data;
            out = mempcpy(out, texts + spellings[index].offset, spellings[index].size);
            continue;
        }
        memcpy(out, texts + spelling.offset, QUICK_COPY);
        out += spelling.size;
    }
    sink_commit(sink, out);
    return true;
}

static void write_row(struct sink *sink, uint32_t y, uint32_t z, void *user) {
    struct speller *speller = user;
    const struct view *view = speller->view;
    cell_t cell = grid_row_start(view->grid, y, z), end = cell + grid_row_length(view->grid, y);
    for (; cell < end && !sink->failed; cell += CELLS_AT_ONCE) {
        uint32_t count = MIN(end - cell, CELLS_AT_ONCE);
        const port_set *cells = view->grid->open + cell;
        port_set opened[CELLS_AT_ONCE];
        if (view->entrance.cell - cell < count || view->exit.cell - cell < count) {
            for (uint32_t i = 0; i < count; i++) opened[i] = view_open(view, cell + i);
            cells = opened;
        }
        if (!speller->spellings)
            write_plain_cells(sink, cells, count);
        else if (!write_cells(sink, speller, cells, count))
            sink->failed = true;
    }
}

static void member_legend(struct sink *sink, const struct grid *grid) {
    for (unsigned port = 0; port < grid->port_count; port++) {
        sink_text(sink, port ? "," : ",\"bits\":{");
        sink_json_string(sink, grid_port_name(grid, port));
        sink_char(sink, ':');
        sink_integer(sink, PORT_BIT(port));
    }
    if (grid->woven) {
        member_integer(sink, "under-ns", CELL_UNDER_NS);
        member_integer(sink, "under-ew", CELL_UNDER_EW);
    }
    sink_char(sink, '}');
}

static bool speller_init(struct speller *speller, const struct view *view) {
    const struct grid *grid = view->grid;
    *speller = (struct speller){.view = view, .texts = sink_in_memory(grid->context)};
    if (grid->shape->is_square && grid->levels == 1 && !grid->holes && !grid->woven &&
        view->options->cells == CELLS_AS_NAMES)
        return true;
    char fullest[LONGEST_CELL];
    port_set everything = (port_set)(PORT_BIT(grid->port_count) - 1) | (grid->woven ? CELL_CROSSING : 0);
    speller->longest = (size_t)(put_cell(fullest, view, everything) - fullest) + strlen("null");
    speller->spellings =
        context_zalloc(grid->context, 1u << (grid->port_count + FLAG_COUNT), sizeof(struct spelling));
    return speller->spellings;
}

static bool write_json(struct sink *sink, const struct view *view) {
    const struct grid *grid = view->grid;
    struct speller speller;
    if (!speller_init(&speller, view)) return false;
    open_document(sink, view->maze, AS_ARRAY);
    if (view->options->cells == CELLS_AS_BITS) member_legend(sink, grid);
    /* A small block is copied each time that it doubles, which would cost as much as writing it. */
    if (!sink->write) sink_reserve(sink, MIN((size_t)grid->count * USUAL_CELL, LARGEST_GUESS));
    member_rows(sink, "grid", grid->height, grid->levels, write_row, &speller);
    context_release(grid->context, speller.spellings);
    context_release(grid->context, speller.texts.data);
    return close_document(sink, view);
}

const struct format format_json = {
    .name = "json",
    .summary = "A grid of cells, each listing the directions in which one may leave it.",
    .takes = WORDS("cells"),
    JSON_FILE,
    .holds = TRAIT_ALL,
    .shows = MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES,
    .bulk = {.per_cell = 2, .per_exit = 5},
    .write = write_json,
};

void document_write_row(struct sink *sink, const uint16_t *row, uint32_t width) {
    sink_char(sink, '[');
    for (uint32_t x = 0; x < width; x += CELLS_AT_ONCE)
        write_plain_cells(sink, row + x, MIN(width - x, CELLS_AT_ONCE));
    close_list(sink, ']');
    sink_char(sink, '\n');
}
