/* The 42 school's A-Maze-ing file: a hex digit a cell for its closed sides, then the entry, the exit and the
 * shortest path. */
#include "write/text/text.h"

enum { ALL_SIDES = 15 };

static void write_position(struct sink *sink, const struct grid *grid, cell_t cell) {
    sink_format(sink, "%u,%u\n", cell % grid->width, cell / grid->width);
}

/* The path is always there, whether it was asked for or not. */
static bool write_path(struct sink *sink, const struct view *view) {
    const struct grid *grid = view->grid;
    struct path path = view->path;
    bool is_known = view->show & MAZE_SHOW_SOLUTION;
    if (!is_known && !grid_shortest_path(grid, view->maze->start, view->maze->finish, &path)) return false;
    char *out = sink_reserve(sink, path.count + 1);
    for (size_t i = 1; out && i < path.count; i++) {
        cell_t from = path.cells[i - 1], to = path.cells[i];
        *out++ = to == from + grid->width ? 'S' : from == to + grid->width ? 'N' : to > from ? 'E' : 'W';
    }
    if (!is_known) context_release(grid->context, path.cells);
    if (!out) return false;
    *out++ = '\n';
    sink_commit(sink, out);
    return true;
}

/* A hole is closed all round and neighbours must agree, so a gap that faces a hole is left shut. */
static unsigned open_sides(const struct view *view, cell_t cell) {
    const struct grid *grid = view->grid;
    return view_open(view, cell) & (grid->ports[cell] | ~(unsigned)grid_stencil(grid, cell)->ports) &
           ALL_SIDES;
}

static bool write_hex42(struct sink *sink, const struct view *view) {
    const struct grid *grid = view->grid;
    for (cell_t cell = 0; cell < grid->count;) {
        char *out = sink_reserve(sink, grid->width + 1);
        if (!out) return false;
        for (uint32_t x = 0; x < grid->width; x++) *out++ = "FEDCBA9876543210"[open_sides(view, cell++)];
        *out++ = '\n';
        sink_commit(sink, out);
    }
    sink_char(sink, '\n');
    write_position(sink, grid,
                   view->path.count ? view->path.cells[0] : view->maze->start); /* as for a hint */
    write_position(sink, grid, view->maze->finish);
    return write_path(sink, view);
}

const struct format format_hex42 = {
    .name = "hex42",
    .summary = "The 42 school's A-Maze-ing file: a hex digit a cell, the entry, the exit and the path.",
    PLAIN_TEXT,
    .shows = MAZE_SHOW_SOLUTION,
    .write = write_hex42,
};
