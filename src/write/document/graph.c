/* Writes `forest` and `rooms`: the maze as places and the moves between them. */
#include "write/document/members.h"

/* Gaps in the outer wall lead to no place, so they are listed apart. */
static void member_openings(struct sink *sink, const struct view *view) {
    const struct grid *grid = view->grid;
    bool any = false;
    for (cell_t cell = 0; cell < grid->count && !sink->failed; cell++)
        FOR_EACH_PORT (side, view_open(view, cell) & CELL_SIDES & (port_set)~grid->ports[cell]) {
            sink_text(sink, any ? ",{\"side\":" : ",\"openings\":[{\"side\":");
            sink_json_string(sink, grid_port_name(grid, side));
            member_cell(sink, "at", grid, cell);
            sink_char(sink, '}');
            any = true;
        }
    if (any) sink_char(sink, ']');
}

/* The cells whose `open` value has `wanted` among the bits of `mask`. */
static void member_matching(struct sink *sink, const char *name, const struct grid *grid, port_set mask,
                            port_set wanted) {
    member_name(sink, name);
    sink_char(sink, '[');
    for (cell_t cell = 0; cell < grid->count && !sink->failed; cell++)
        if ((grid->open[cell] & mask) == wanted)
            write_position(sink, grid, grid_position(grid, cell), AS_ARRAY);
    close_list(sink, ']');
}

static bool close_graph(struct sink *sink, const struct view *view) {
    close_list(sink, ']');
    member_openings(sink, view);
    /* Where the grid wraps, a tunnel's two ends do not tell which way round it runs. */
    if (view->grid->woven && view->grid->wrap != MAZE_WRAP_NONE) {
        member_matching(sink, "under_ns", view->grid, CELL_CROSSING, CELL_UNDER_NS);
        member_matching(sink, "under_ew", view->grid, CELL_CROSSING, CELL_UNDER_EW);
    }
    return close_document(sink, view);
}

static bool write_forest(struct sink *sink, const struct view *view) {
    const struct grid *grid = view->grid;
    open_document(sink, view->maze, AS_ARRAY);
    member_matching(sink, "nodes", grid, CELL_HOLE, 0);
    sink_text(sink, ",\"edges\":[");
    for (cell_t cell = 0; cell < grid->count && !sink->failed; cell++)
        FOR_EACH_PORT (port, grid_exits(grid, cell)) {
            cell_t other = grid_move(grid, cell, port);
            if (grid->directed || cell < other) write_cell_pair(sink, grid, cell, other);
        }
    return close_graph(sink, view);
}

static void write_room(struct sink *sink, const struct grid *grid, cell_t cell) {
    char *out = sink_reserve(sink, LONGEST_POSITION);
    if (!out) return;
    sink_commit(sink, put_position(out, grid, grid_position(grid, cell), AS_OBJECT) - strlen("}"));
    sink_text(sink, ",\"exits\":[");
    FOR_EACH_PORT (port, grid_exits(grid, cell))
        write_position(sink, grid, grid_position(grid, grid_move(grid, cell, port)), AS_OBJECT);
    close_list(sink, ']');
    sink_text(sink, "},");
}

static bool write_rooms(struct sink *sink, const struct view *view) {
    open_document(sink, view->maze, AS_OBJECT);
    sink_text(sink, ",\"rooms\":[");
    for (cell_t cell = 0; cell < view->grid->count && !sink->failed; cell++)
        if (!grid_is_hole(view->grid, cell)) write_room(sink, view->grid, cell);
    return close_graph(sink, view);
}

const struct format format_forest = {
    .name = "forest",
    .summary = "A graph: the cells as nodes and the passages as edges.",
    JSON_FILE,
    .holds = TRAIT_ALL,
    .shows = MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES,
    .bulk = {.usual_per_cell = 60, .per_cell = 6, .per_exit = 6, .has_positions = true},
    .write = write_forest,
};

const struct format format_rooms = {
    .name = "rooms",
    .summary = "A list of rooms, each with the rooms that its exits lead to.",
    JSON_FILE,
    .holds = TRAIT_ALL,
    .shows = MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES,
    .bulk = {.usual_per_cell = 120, .per_cell = 24, .per_exit = 14, .has_positions = true},
    .write = write_rooms,
};
