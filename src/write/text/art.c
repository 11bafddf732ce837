/* Writes wall art, in ASCII or in box-drawing characters. A hole is shaded, so that it keeps its place. */
#include "write/text/text.h"

#include <assert.h>

enum { USUAL_CELL_WIDTH = 3, WIDEST_CELL = 7, LONGEST_GLYPH = 3, DISTANCE_BASE = 36 };

struct art_glyphs {
    const char *posts[ARMS + 1];
    const char *across, *upright, *shade;
};

static const struct art_glyphs ascii_glyphs = {
    {"+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"}, "-", "|", ":"};

/* A post that no wall touches is a dot, as without it an open room would not show its size. */
static const struct art_glyphs box_glyphs = {
    {"·", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"}, "─", "│", "░"};

/* Copied whole, whatever its size, since a copy of fixed length needs no call. */
struct piece {
    char bytes[31];
    uint8_t size;
};

_Static_assert((WIDEST_CELL + 1) * LONGEST_GLYPH < sizeof(struct piece), "a piece holds a post and a wall");

/* An edge's pieces are in the order open, wall, void, trail. */
struct artist {
    struct piece posts[ARMS + 1], across[4], upright[4];
    /* The common cases whole: a post with the edge after it, and an upright edge with an empty cell. */
    struct piece plain_posts[ARMS + 1], plain_cells[2];
    size_t cell_width, line_room;
};

static struct piece piece_of(const char *glyph, size_t count) {
    struct piece piece = {0};
    for (size_t i = 0; i < count; i++)
        for (const char *byte = glyph; *byte; byte++) piece.bytes[piece.size++] = *byte;
    return piece;
}

static struct piece join(struct piece first, struct piece second) {
    memcpy(first.bytes + first.size, second.bytes, second.size);
    first.size += second.size;
    return first;
}

static inline char *put(char *out, const struct piece *piece) {
    memcpy(out, piece, sizeof *piece);
    return out + piece->size;
}

static inline unsigned edge_piece(unsigned wall, unsigned no_edge, unsigned trail) {
    return (wall != 0) + 2u * (no_edge != 0) + 3u * (trail != 0);
}

/* The cells widen where a distance has more than three digits. */
static size_t cell_width_of(const struct view *view) {
    uint32_t farthest = 0;
    for (cell_t cell = 0; view->distances && cell < view->grid->count; cell++)
        if (view->distances[cell] != UNREACHABLE) farthest = MAX(farthest, view->distances[cell]);
    size_t digits = 1;
    for (; farthest >= DISTANCE_BASE; farthest /= DISTANCE_BASE) digits++;
    return MAX(digits | 1, USUAL_CELL_WIDTH);
}

static void artist_init(struct artist *artist, const struct art_glyphs *glyphs, const struct view *view) {
    size_t width = artist->cell_width = cell_width_of(view);
    artist->line_room = (view->grid->width + 1) * (width + 1) * strlen(glyphs->across) + sizeof(struct piece);
    for (unsigned arms = 0; arms <= ARMS; arms++) artist->posts[arms] = piece_of(glyphs->posts[arms], 1);
    const char *across[] = {" ", glyphs->across, glyphs->shade, " "},
               *upright[] = {" ", glyphs->upright, glyphs->shade, " "};
    for (size_t i = 0; i < COUNT_OF(across); i++) {
        artist->across[i] = piece_of(across[i], width);
        artist->upright[i] = piece_of(upright[i], 1);
    }
    for (unsigned arms = 0; arms <= ARMS; arms++)
        artist->plain_posts[arms] = join(artist->posts[arms], artist->across[(arms & ARM_EAST) != 0]);
    for (size_t i = 0; i < COUNT_OF(artist->plain_cells); i++)
        artist->plain_cells[i] = join(artist->upright[i], artist->across[0]);
    /* Where numbers fill the cells, the solution shows between them. */
    if (view->distances) artist->across[3].bytes[width / 2] = artist->upright[3].bytes[0] = '*';
}

/* The inner loop needs no bound: the last post always has VOID_EAST, which stops it. */
static char *put_wall_line(char *out, const struct artist *artist, const struct scan *scan) {
    for (const uint8_t *post = scan->posts, *last = post + scan->view->grid->width;; post++) {
        for (; *post <= ARMS; post++) out = put(out, &artist->plain_posts[*post]);
        bool is_void = scan_post_is_void(scan, (size_t)(post - scan->posts));
        out = put(out, is_void ? &artist->upright[2] : &artist->posts[*post & ARMS]);
        if (post == last) break;
        out = put(out, &artist->across[edge_piece(*post & ARM_EAST, *post & VOID_EAST, *post & TRAIL_EAST)]);
    }
    *out++ = '\n';
    return out;
}

/* Writes over the spaces of an empty cell. */
static void put_label(char *cell, size_t width, const struct scan *scan, uint32_t x) {
    const uint32_t *distances = scan->view->distances;
    struct mark mark = scan_mark(scan, x);
    char room[WIDEST_CELL], *end = room + sizeof room, *label = end;
    if (mark.letter && (mark.letter != '*' || !distances)) {
        label = room;
        *label = mark.letter;
        end = mark.pair ? put_decimal(label + 1, mark.pair - 1u) : label + 1;
    } else if (distances) {
        uint32_t distance = distances[scan->y * scan->view->grid->width + x];
        if (distance == UNREACHABLE) return;
        do *--label = "0123456789abcdefghijklmnopqrstuvwxyz"[distance % DISTANCE_BASE];
        while (distance /= DISTANCE_BASE);
    }
    size_t size = (size_t)(end - label);
    assert(size <= width);
    memcpy(cell + (width - size) / 2, label, size);
}

static char *put_cell_line(char *out, const struct artist *artist, const struct scan *scan) {
    bool has_labels = scan->marks || scan->view->distances;
    const uint8_t *posts = scan->posts;
    const port_set *row = scan->row;
    for (uint32_t x = 0, width = scan->view->grid->width;; x++) {
        for (; !has_labels && !(row[x] & CELL_HOLE); x++)
            out = put(out, &artist->plain_cells[(posts[x] & ARM_SOUTH) != 0]);
        unsigned post = posts[x];
        out = put(out, &artist->upright[edge_piece(post & ARM_SOUTH, post & VOID_SOUTH, post & TRAIL_SOUTH)]);
        if (x == width) break;
        char *cell = out;
        out = put(out, &artist->across[edge_piece(0, row[x] & CELL_HOLE, 0)]);
        if (has_labels) put_label(cell, artist->cell_width, scan, x);
    }
    *out++ = '\n';
    return out;
}

static char *put_lines(char *out, const struct scan *scan, const void *artist) {
    out = put_wall_line(out, artist, scan);
    return scan->y < scan->view->grid->height ? put_cell_line(out, artist, scan) : out;
}

static bool write_art(struct sink *sink, const struct view *view, const struct art_glyphs *glyphs) {
    struct artist artist;
    artist_init(&artist, glyphs, view);
    return scan_write(sink, view, 2 * artist.line_room, put_lines, &artist);
}

static bool write_ascii(struct sink *sink, const struct view *view) {
    return write_art(sink, view, &ascii_glyphs);
}

static bool write_unicode(struct sink *sink, const struct view *view) {
    return write_art(sink, view, &box_glyphs);
}

/* `cells` is the text of a cell that is closed on that side, then of one that is open. */
static void write_stream_line(struct sink *sink, const uint16_t *row, uint32_t width, unsigned side,
                              const char cells[8]) {
    char *out = sink_reserve(sink, 4 * (size_t)width + 2);
    if (!out) return;
    *out++ = cells[3];
    for (uint32_t x = 0; x < width; x++) out = mempcpy(out, cells + (row[x] & side ? 4 : 0), 4);
    *out++ = '\n';
    sink_commit(sink, out);
}

void ascii_write_row(struct sink *sink, const uint16_t *row, uint32_t width, bool is_first) {
    if (is_first) write_stream_line(sink, row, width, MAZE_NORTH, "---+   +");
    write_stream_line(sink, row, width, MAZE_EAST, "   |    ");
    write_stream_line(sink, row, width, MAZE_SOUTH, "---+   +");
}

const struct format format_ascii = {
    .name = "ascii",
    .summary = "+---+ art, four characters a cell.",
    PLAIN_TEXT,
    .shows = SHOWN_IN_TEXT | MAZE_SHOW_DISTANCES,
    .write = write_ascii,
};

const struct format format_unicode = {
    .name = "unicode",
    .summary = "Art in box-drawing characters, four a cell.",
    PLAIN_TEXT,
    .shows = SHOWN_IN_TEXT | MAZE_SHOW_DISTANCES,
    .write = write_unicode,
};
