/* Reads a `forest` or `rooms`. Both are places and moves, which are gone through once for each thing that
 * must be known before the next: the size, the cells and the tunnels, then the passages. */
#include "base/keyword.h"
#include "read/document/document.h"

#include <stdlib.h>

struct graph {
    const struct document *document;
    const struct source *source;
    struct grid *grid;
    maze_position farthest;
    bool moves_name_cells; /* there is no list of them */
    bool tunnels_listed;
    cell_t culprit;
    const char *blamed;
};

/* `value` is the place in the text. Either function may be NULL. */
struct visitor {
    bool (*place)(struct graph *graph, const char *value, maze_position at);
    bool (*move)(struct graph *graph, const char *value, maze_position from, maze_position to);
};

static bool visit_places(struct graph *graph, const char *list, struct visitor visitor) {
    if (!list || !visitor.place) return true;
    if (!scanner_expect(graph->source, list, '[', "a list of positions")) return false;
    for (const char *value = list + 1, *end; scanner_more(&value); value = end) {
        maze_position at;
        if (!(end = position_read(graph->source, value, &at)) || !visitor.place(graph, value, at))
            return false;
    }
    return true;
}

static bool visit_edges(struct graph *graph, const char *edges, struct visitor visitor) {
    static const char wanted[] = "an edge such as [[0, 0], [1, 0]]";
    const struct source *source = graph->source;
    if (!scanner_expect(source, edges, '[', "a list of edges")) return false;
    for (const char *at = edges + 1; scanner_more(&at);) {
        const char *edge = at++;
        maze_position ends[2];
        if (!scanner_expect(source, edge, '[', wanted)) return false;
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            if (!scanner_more(&at) || scanner_is_number(at)) return scanner_refuse(source, edge, wanted);
            if (!(at = position_read(source, at, &ends[i]))) return false;
        }
        if (scanner_more(&at)) return scanner_refuse(source, edge, wanted);
        if (!visitor.move(graph, edge, ends[0], ends[1])) return false;
    }
    return true;
}

static bool visit_rooms(struct graph *graph, const char *rooms, struct visitor visitor) {
    enum { EXITS = 3 };
    static const char *const names[] = {"x", "y", "z", "exits", NULL};
    const struct source *source = graph->source;
    if (!scanner_expect(source, rooms, '[', "a list of rooms")) return false;
    for (const char *room = rooms + 1, *end; scanner_more(&room); room = end) {
        const char *values[COUNT_OF(names)];
        maze_position from, to;
        if (!(end = scanner_members(source, room, names, values)) ||
            !position_from_parts(source, room, values, &from))
            return false;
        const char *exits = values[EXITS];
        if (visitor.place && !visitor.place(graph, room, from)) return false;
        if (exits && !scanner_expect(source, exits, '[', "a list of positions")) return false;
        for (const char *exit = exits ? exits + 1 : "]", *next; scanner_more(&exit); exit = next)
            if (!(next = position_read(source, exit, &to)) || !visitor.move(graph, exit, from, to))
                return false;
    }
    return true;
}

static bool visit(struct graph *graph, struct visitor visitor) {
    const char *const *members = graph->document->members;
    if (members[MEMBER_ROOMS]) return visit_rooms(graph, members[MEMBER_ROOMS], visitor);
    return visit_places(graph, members[MEMBER_NODES], visitor) &&
           visit_edges(graph, members[MEMBER_EDGES], visitor);
}

static bool measure_place(struct graph *graph, const char *value, maze_position at) {
    (void)value;
    maze_position *farthest = &graph->farthest;
    *farthest = (maze_position){MAX(farthest->x, at.x), MAX(farthest->y, at.y), MAX(farthest->z, at.z)};
    return true;
}

static bool measure_move(struct graph *graph, const char *value, maze_position from, maze_position to) {
    return measure_place(graph, value, from) && measure_place(graph, value, to);
}

static maze_t *make_maze(struct graph *graph) {
    struct grid_size size = graph->document->size;
    graph->farthest = (maze_position){-1, -1, 0};
    if (!(size.width && size.height && size.levels) &&
        !visit(graph, (struct visitor){measure_place, measure_move}))
        return NULL;
    return document_make_maze(graph->document, size.width ? size.width : (uint32_t)graph->farthest.x + 1,
                              size.height ? size.height : (uint32_t)graph->farthest.y + 1,
                              size.levels ? size.levels : (uint32_t)graph->farthest.z + 1);
}

static bool add_cell(struct graph *graph, const char *value, maze_position at) {
    cell_t cell = grid_cell(graph->grid, at);
    if (cell == NO_CELL) return position_require(graph->source, value, graph->grid, at, &cell);
    graph->grid->open[cell] &= (port_set)~CELL_HOLE;
    return true;
}

/* A move of more than one cell along a row or a column goes through a tunnel, the shorter way round. */
static bool infer_tunnel(struct graph *graph, maze_position from, maze_position to) {
    struct grid *grid = graph->grid;
    if (!grid->shape->is_square || from.z != to.z || (from.x != to.x && from.y != to.y)) return true;
    cell_t a = grid_cell(grid, from), b = grid_cell(grid, to);
    bool across = from.y == to.y, wraps = wrap_edges(grid->wrap) & (across ? MAZE_WRAP_X : MAZE_WRAP_Y);
    /* With a twist, only the middle row comes round to itself. */
    if (across && wrap_is_twisted(grid->wrap)) wraps = 2 * (uint32_t)from.y + 1 == grid->height;
    if (a == NO_CELL || b == NO_CELL) return true;
    uint32_t length = (uint32_t)abs(from.x - to.x + from.y - to.y),
             round = (across ? grid->width : grid->height) - length;
    bool by_seam = wraps && round < length;
    unsigned port = across ? PORT_EAST : PORT_SOUTH;
    cell_t cell = by_seam ? MAX(a, b) : MIN(a, b);
    for (uint32_t step = 1; step < (by_seam ? round : length); step++) {
        cell = grid_neighbour(grid, cell, port);
        if (grid->open[cell] & tunnel_flag(port)) break;
        grid->open[cell] |= tunnel_flag(port);
        grid->woven = true;
    }
    return true;
}

static bool survey_move(struct graph *graph, const char *value, maze_position from, maze_position to) {
    if (graph->moves_name_cells && !(add_cell(graph, value, from) && add_cell(graph, value, to)))
        return false;
    return graph->tunnels_listed || infer_tunnel(graph, from, to);
}

static bool add_crossing(struct graph *graph, const char *value, maze_position at, port_set flag) {
    cell_t cell;
    if (!position_require(graph->source, value, graph->grid, at, &cell)) return false;
    graph->grid->open[cell] |= flag;
    graph->grid->woven = true;
    return true;
}

static bool add_under_ns(struct graph *graph, const char *value, maze_position at) {
    return add_crossing(graph, value, at, CELL_UNDER_NS);
}

static bool add_under_ew(struct graph *graph, const char *value, maze_position at) {
    return add_crossing(graph, value, at, CELL_UNDER_EW);
}

/* Round a narrow cylinder a tunnel and the seam can join the same two cells. A tunnel is always in use, so
 * the first edge between them is taken as the tunnel and a second as the seam. */
static int choose_port(const struct grid *grid, cell_t from, cell_t to) {
    int chosen = -1, best = -1;
    FOR_EACH_PORT (port, grid->ports[from]) {
        if (grid->open[from] & tunnel_flag(port) || grid_move(grid, from, port) != to) continue;
        int merit = grid->open[from] & PORT_BIT(port) ? 0 : grid_neighbour(grid, from, port) == to ? 1 : 2;
        if (merit > best) chosen = (int)port;
        best = MAX(best, merit);
    }
    return chosen;
}

static bool add_passage(struct graph *graph, const char *value, maze_position from, maze_position to) {
    struct grid *grid = graph->grid;
    cell_t a, b;
    if (!position_require(graph->source, value, grid, from, &a) ||
        !position_require(graph->source, value, grid, to, &b))
        return false;
    int port = choose_port(grid, a, b);
    if (port < 0)
        return source_fail(
            graph->source, value,
            "No passage can join %s and %s on a %s grid: they are neither neighbours nor the ends of "
            "a tunnel.",
            name_position(grid, from).text, name_position(grid, to).text, grid->shape->name);
    if (grid->directed || graph->document->members[MEMBER_ROOMS])
        grid->open[a] |= PORT_BIT(port);
    else
        grid_link(grid, a, (unsigned)port);
    return true;
}

static bool read_openings(const struct source *source, const char *openings, struct grid *grid) {
    enum { AT, SIDE };
    static const char *const names[] = {"at", "side", NULL};
    if (!scanner_expect(source, openings, '[', "a list of openings")) return false;
    for (const char *opening = openings + 1; scanner_more(&opening); opening = scanner_after(opening)) {
        const char *values[COUNT_OF(names)];
        char word[WORD_SIZE];
        cell_t cell = NO_CELL;
        if (!scanner_members(source, opening, names, values)) return false;
        if (!values[AT] || !values[SIDE])
            return scanner_refuse(source, opening, "an opening with an \"at\" and a \"side\"");
        if (!cell_read(source, values[AT], grid, &cell)) return false;
        int side = keyword_index(scanner_word(source, values[SIDE], word), grid->shape->side_names);
        if (side < 0 || !(grid_stencil(grid, cell)->sides & ~grid->ports[cell] & PORT_BIT(side)))
            return scanner_refuse(source, values[SIDE], "a side of that cell which is on the outer wall");
        grid->open[cell] |= PORT_BIT(side);
    }
    return true;
}

static bool blame_place(struct graph *graph, const char *value, maze_position at) {
    if (!graph->blamed && grid_cell(graph->grid, at) == graph->culprit) graph->blamed = value;
    return !graph->blamed;
}

static bool blame_move(struct graph *graph, const char *value, maze_position from, maze_position to) {
    return blame_place(graph, value, from) && blame_place(graph, value, to);
}

/* Gives the failure the line of the first mention of the culprit. */
static bool blame(struct graph *graph) {
    maze_error failure = graph->source->context->error;
    maze_context_clear_error(graph->source->context);
    visit(graph, (struct visitor){blame_place, blame_move});
    graph->source->context->error = failure;
    return source_blame(graph->source, graph->blamed ? graph->blamed : graph->document->value);
}

static bool read_cells(struct graph *graph) {
    const struct document *document = graph->document;
    const char *const *members = document->members;
    struct grid *grid = graph->grid;
    /* With only edges to go by, the cells are all that the head's size takes in, or else those that are
     * named. */
    bool listed = members[MEMBER_ROOMS] || members[MEMBER_NODES];
    graph->moves_name_cells = !listed && !(document->size.width && document->size.height);
    graph->tunnels_listed = members[MEMBER_UNDER_NS] || members[MEMBER_UNDER_EW];
    for (cell_t cell = 0; cell < grid->count && (listed || graph->moves_name_cells); cell++)
        grid->open[cell] = CELL_HOLE;
    if (!visit(graph, (struct visitor){add_cell, survey_move}) ||
        !visit_places(graph, members[MEMBER_UNDER_NS], (struct visitor){.place = add_under_ns}) ||
        !visit_places(graph, members[MEMBER_UNDER_EW], (struct visitor){.place = add_under_ew}))
        return false;
    return (holes_settle(grid) && tunnels_check(grid, &graph->culprit)) || blame(graph);
}

maze_t *document_read_graph(const struct document *document) {
    struct graph graph = {.document = document, .source = document->source, .culprit = NO_CELL};
    const char *openings = document->members[MEMBER_OPENINGS];
    maze_t *maze = make_maze(&graph);
    if (!maze) return NULL;
    graph.grid = &maze->grid;
    bool read = read_cells(&graph) && visit(&graph, (struct visitor){.move = add_passage}) &&
                (!openings || read_openings(graph.source, openings, graph.grid)) &&
                (passages_check(graph.grid, &graph.culprit) || blame(&graph));
    return read ? maze : NULL;
}
