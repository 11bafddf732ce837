#include "write/text/text.h"

enum { MOST_PAIRS_NUMBERED = 100, POSTS_AT_ONCE = 16 };

static void mark_solution(const struct view *view, struct mark *marks) {
    const cell_t *cells = view->path.cells;
    for (size_t i = 0; i < view->path.count; i++) {
        marks[cells[i]].letter = '*';
        if (i == 0) continue;
        cell_t first = MIN(cells[i - 1], cells[i]), second = MAX(cells[i - 1], cells[i]);
        bool upright = second - first == view->grid->width;
        marks[first].trail |= upright ? MAZE_SOUTH : MAZE_EAST;
        marks[second].trail |= upright ? MAZE_NORTH : MAZE_WEST;
    }
}

static void mark_items(const maze_t *maze, struct mark *marks) {
    for (size_t i = 0; i < maze->item_count; i++) {
        struct item item = maze->items[i];
        if (item.type == MAZE_ITEM_SPAWN) continue; /* text has no letter for one */
        marks[item.cell].letter = "KD$"[item.type];
        if (item_is_of_lock(&item) && item.id < MOST_PAIRS_NUMBERED)
            marks[item.cell].pair = (uint16_t)(item.id + 1);
    }
}

/* An end that `openings` cannot open is marked instead. */
static bool end_is_marked(const struct view *view, struct opening opening) {
    return view->show & MAZE_SHOW_ENDS || (view->with_openings && opening.cell == NO_CELL);
}

struct mark *marks_gather(const struct view *view) {
    const maze_t *maze = view->maze;
    bool start = end_is_marked(view, view->entrance), finish = end_is_marked(view, view->exit);
    if (!start && !finish && !(view->show & SHOWN_IN_TEXT)) return NULL;
    struct mark *marks = context_zalloc(view->grid->context, view->grid->count, sizeof *marks);
    if (!marks) return NULL;
    mark_solution(view, marks);
    if (view->show & MAZE_SHOW_ITEMS) mark_items(maze, marks);
    if (finish) marks[maze->finish] = (struct mark){'E', marks[maze->finish].trail, 0};
    if (start) marks[maze->start] = (struct mark){'S', marks[maze->start].trail, 0};
    return marks;
}

static size_t padded_width(const struct grid *grid) {
    return grid->width + 1 + POSTS_AT_ONCE;
}

static void load_row(const struct view *view, uint32_t y, port_set *row) {
    const struct grid *grid = view->grid;
    if (y == grid->height) {
        for (uint32_t x = 0; x < grid->width; x++) row[x] = CELL_HOLE;
        return;
    }
    cell_t first = y * grid->width;
    memcpy(row, grid->open + first, grid->width * sizeof *row);
    const cell_t opened[] = {view->entrance.cell, view->exit.cell};
    for (size_t i = 0; i < COUNT_OF(opened); i++)
        if (opened[i] - first < grid->width) row[opened[i] - first] = view_open(view, opened[i]);
}

/* `arm` if a wall stands between two neighbours, `no_edge` if both are holes. `first` has `side` toward the
 * other, which is east or south of it. */
static inline uint16_t edge(port_set first, port_set side, port_set second, uint16_t arm, uint16_t no_edge) {
    port_set back = side == MAZE_EAST ? MAZE_WEST : MAZE_NORTH, holes = first & second & CELL_HOLE;
    port_set unwalled = holes | (first & side) | (second & back);
    return (uint16_t)((unwalled ? 0 : arm) | (holes ? no_edge : 0));
}

/* The inner loop has a fixed length so that compilers make vector code of it at -O2. */
static void find_posts(uint8_t *restrict posts, const port_set *restrict above,
                       const port_set *restrict below, size_t count) {
    for (size_t first = 0; first < count; first += POSTS_AT_ONCE) {
        for (size_t i = 0, x = first; i < POSTS_AT_ONCE; i++, x++)
            posts[x] = (uint8_t)(edge(above[x], MAZE_EAST, above[x + 1], ARM_NORTH, 0) |
                                 edge(above[x + 1], MAZE_SOUTH, below[x + 1], ARM_EAST, VOID_EAST) |
                                 edge(below[x], MAZE_EAST, below[x + 1], ARM_SOUTH, VOID_SOUTH) |
                                 edge(above[x], MAZE_SOUTH, below[x], ARM_WEST, 0));
    }
}

static void scan_line(struct scan *scan) {
    const struct grid *grid = scan->view->grid;
    uint32_t width = grid->width, y = scan->y;
    port_set *below = scan->rows + y % 2 * padded_width(grid);
    load_row(scan->view, y, below + 1);
    scan->row = below + 1;

    uint8_t *posts = scan->posts;
    find_posts(posts, scan->rows + (y + 1) % 2 * padded_width(grid), below, width + 1);
    for (uint32_t x = 0; scan->marks && y < grid->height && x < width; x++) {
        unsigned trail = scan_mark(scan, x).trail;
        if (trail & MAZE_NORTH) posts[x] |= TRAIL_EAST;
        if (trail & MAZE_WEST) posts[x] |= TRAIL_SOUTH;
    }
}

bool scan_write(struct sink *sink, const struct view *view, size_t room, line_writer *put_lines,
                const void *user) {
    const struct grid *grid = view->grid;
    size_t padded = padded_width(grid);
    struct scan scan = {view, .posts = context_alloc(grid->context, padded, 1), .marks = marks_gather(view),
                        .rows = context_alloc(grid->context, 2 * padded, sizeof *scan.rows)};
    if (context_failed(grid->context)) return false;
    for (size_t i = 0; i < 2 * padded; i++) scan.rows[i] = CELL_HOLE;
    for (char *out;
         scan.y <= grid->height && context_work(grid->context, padded) && (out = sink_reserve(sink, room));
         scan.y++) {
        scan_line(&scan);
        sink_commit(sink, put_lines(out, &scan, user));
    }
    context_release(grid->context, scan.posts);
    context_release(grid->context, scan.marks);
    context_release(grid->context, scan.rows);
    return !context_failed(grid->context);
}
