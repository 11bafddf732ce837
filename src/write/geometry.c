/* The picture as data: where every cell, side and move lies, for programs that draw or play a maze. */
#include "draw/painter.h"
#include "geometry/polygon.h"
#include "write/document/areas.h"
#include "write/document/members.h"

enum { WORK_PER_CELL = 100 };

struct writer {
    struct sink *sink;
    const struct view *view;
    const struct grid *grid;
    struct frame frame;
};

/* To a hundredth of a pixel, whatever the locale. */
static void put_number(struct sink *sink, const char *before, double value) {
    sink_text(sink, before);
    char *out = sink_reserve(sink, 32);
    if (!out) return;
    uint64_t hundredths = (uint64_t)(MAX(value, 0) * 100 + 0.5), fraction = hundredths % 100;
    out = put_decimal(out, hundredths / 100);
    if (fraction) {
        *out++ = '.';
        *out++ = (char)('0' + fraction / 10);
        if (fraction % 10) *out++ = (char)('0' + fraction % 10);
    }
    sink_commit(sink, out);
}

static void put_point(struct sink *sink, const char *before, struct point point) {
    sink_text(sink, before);
    put_number(sink, "[", point.x);
    put_number(sink, ",", point.y);
    sink_char(sink, ']');
}

static void put_command(struct sink *sink, const char *command, struct point to) {
    put_number(sink, command, to.x);
    put_number(sink, " ", to.y);
}

/* No edge of a cell sweeps half a turn, so the large-arc flag is always 0. */
static void put_edge(struct sink *sink, struct edge edge) {
    if (point_touches(edge.from, edge.to)) return;
    if (edge.sweep != 0) {
        double radius = point_length(point_minus(edge.from, edge.hub));
        put_command(sink, "A", (struct point){radius, radius});
    }
    put_command(sink, edge.sweep == 0 ? "L" : edge.sweep > 0 ? " 0 0 1 " : " 0 0 0 ", edge.to);
}

static void outline_of(const struct writer *writer, cell_t cell, struct outline *outline) {
    frame_outline(&writer->frame, grid_position(writer->grid, cell), outline);
}

static void begin_way(const struct writer *writer, unsigned port) {
    sink_text(writer->sink, "{\"direction\":");
    sink_json_string(writer->sink, grid_port_name(writer->grid, port));
}

static void put_sides(const struct writer *writer, cell_t cell, const struct outline *outline) {
    struct sink *sink = writer->sink;
    const struct grid *grid = writer->grid;
    port_set open = unwalled(writer->view, cell) | tunnel_sides(grid->open[cell]);
    for (unsigned i = 0; i < outline->count; i++) {
        const struct side *side = &outline->sides[i];
        begin_way(writer, side->port);
        put_command(sink, ",\"path\":\"M", side->edge.from);
        put_edge(sink, side->edge);
        put_point(sink, "\",\"middle\":", edge_middle(&side->edge));
        if (grid->ports[cell] & PORT_BIT(side->port))
            member_cell(sink, "across", grid, grid_neighbour(grid, cell, side->port));
        else
            sink_text(sink, ",\"across\":null");
        member_boolean(sink, "wall", !(open & PORT_BIT(side->port)));
        sink_text(sink, grid_seams(grid, cell) & PORT_BIT(side->port) ? ",\"seam\":true}," : "},");
    }
    close_list(sink, ']');
}

/* From the centre to the middle of the side, or back. */
static void put_half_passage(const struct writer *writer, const struct outline *outline,
                             const struct side *side, bool outward) {
    struct parts parts;
    outline_parts(outline, &parts);
    struct edge legs[2 * COUNT_OF(parts.list)];
    unsigned count = 0;
    struct point at = outline->center;
    for (const struct part *part = parts.list; part;) {
        unsigned way = 0;
        while (!(part->beyond[way] & PORT_BIT(side->port))) way++;
        struct edge spine = outline_spine(&part->outline, &part->outline.sides[way]);
        legs[count++] = part == parts.list ? spine : edge_line(at, spine.to);
        at = edge_middle(&part->outline.sides[way].edge);
        legs[count++] = edge_line(spine.to, at);
        part = part_across(&parts, part, &way);
    }
    for (unsigned i = 0; i < count; i++)
        put_edge(writer->sink, outward ? legs[i] : edge_reversed(legs[count - 1 - i]));
}

/* Writes the path from one centre to the next, through any tunnel. Returns whether it crossed a seam. */
static bool put_passage(const struct writer *writer, cell_t cell, unsigned port) {
    const struct grid *grid = writer->grid;
    bool crossed_seam = false;
    struct outline here, there;
    outline_of(writer, cell, &here);
    for (cell_t end = grid_move(grid, cell, port); cell != end; here = there) {
        const struct side *out = outline_side(&here, port);
        put_half_passage(writer, &here, out, true);

        cell_t next = grid_neighbour(grid, cell, port);
        outline_of(writer, next, &there);
        const struct side *in = outline_side(&there, grid_back(grid, cell, port));
        if (grid_seams(grid, cell) & PORT_BIT(port)) {
            put_command(writer->sink, "M", edge_middle(&in->edge));
            crossed_seam = true;
        }
        put_half_passage(writer, &there, in, false);
        cell = next;
    }
    return crossed_seam;
}

static void put_exits(const struct writer *writer, cell_t cell, const struct outline *outline) {
    struct sink *sink = writer->sink;
    const struct grid *grid = writer->grid;
    FOR_EACH_PORT (port, grid_exits(grid, cell)) {
        cell_t to = grid_move(grid, cell, port);
        begin_way(writer, port);
        member_cell(sink, "to", grid, to);
        put_command(sink, ",\"path\":\"M", outline->center);
        if (grid_stairs(grid) & PORT_BIT(port)) {
            struct outline landing;
            outline_of(writer, to, &landing);
            put_command(sink, "M", landing.center);
            sink_text(sink, "\",\"stairs\":true");
        } else {
            sink_text(sink, put_passage(writer, cell, port) ? "\",\"seam\":true" : "\"");
        }
        sink_text(sink, to == grid_neighbour(grid, cell, port) ? "}," : ",\"tunnel\":true},");
    }
    close_list(sink, ']');
}

static void put_cell(const struct writer *writer, cell_t cell) {
    struct sink *sink = writer->sink;
    const uint32_t *distances = writer->view->distances;
    port_set open = writer->grid->open[cell];
    struct outline outline;
    outline_of(writer, cell, &outline);
    sink_text(sink, "{\"at\":");
    write_position(sink, writer->grid, grid_position(writer->grid, cell), AS_ARRAY);
    put_point(sink, "\"center\":", outline.center);
    put_number(sink, ",\"radius\":", outline.radius);
    put_command(sink, ",\"outline\":\"M", outline.sides[0].edge.from);
    for (unsigned i = 0; i < outline.count; i++) put_edge(sink, outline.sides[i].edge);
    sink_text(sink, "Z\"");
    if (open & CELL_CROSSING) member_text(sink, "under", open & CELL_UNDER_NS ? "ns" : "ew");
    if (distances)
        member_count(sink, "distance", distances[cell] == UNREACHABLE ? -1 : (int64_t)distances[cell]);
    sink_text(sink, ",\"sides\":[");
    put_sides(writer, cell, &outline);
    sink_text(sink, ",\"exits\":[");
    put_exits(writer, cell, &outline);
    sink_text(sink, "},");
}

static void put_head(const struct writer *writer) {
    struct sink *sink = writer->sink;
    const struct frame *frame = &writer->frame;
    const maze_t *maze = writer->view->maze;
    sink_text(sink, "{\"version\":1");
    member_text(sink, "shape", maze->grid.shape->name);
    member_integer(sink, "width", frame->width);
    member_integer(sink, "height", frame->height);
    put_number(sink, ",\"cell\":", frame->placement.cell);
    put_number(sink, ",\"wall\":", frame->wall);
    member_boolean(sink, "directed", maze->grid.directed);
    members_of_origin(sink, maze);
    member_cell(sink, "start", writer->grid, maze->start);
    member_cell(sink, "finish", writer->grid, maze->finish);
    if (maze->root != NO_CELL) member_cell(sink, "root", writer->grid, maze->root);
    for (uint32_t z = 0; z < frame->levels && !sink->failed; z++) {
        struct placement placement = frame_placement(frame, z);
        put_number(sink, z ? "},{\"x\":" : ",\"levels\":[{\"x\":", placement.origin.x);
        put_number(sink, ",\"y\":", placement.origin.y);
        put_number(sink, ",\"width\":", frame->extent.x);
        put_number(sink, ",\"height\":", frame->extent.y);
    }
    sink_text(sink, "}]");
}

static void put_lists(const struct writer *writer) {
    struct sink *sink = writer->sink;
    const struct view *view = writer->view;
    sink_text(sink, ",\"items\":[");
    for (size_t i = 0; i < view->maze->item_count && !sink->failed; i++) {
        const struct item *item = &view->maze->items[i];
        struct color color = color_of_item(item);
        sink_format(sink, "%s{\"type\":\"%s\"", i ? "," : "", item_type_names[item->type]);
        member_integer(sink, "id", item->id);
        member_cell(sink, "at", view->grid, item->cell);
        sink_format(sink, ",\"color\":\"#%02x%02x%02x\"}", color.red, color.green, color.blue);
    }
    sink_char(sink, ']');
    member_areas(sink, view->maze, NULL);
    if (view->show & MAZE_SHOW_SOLUTION)
        member_cells(sink, "solution", view->grid, view->path.cells, view->path.count);
    if (view->maze->trace) member_trace(sink, view->grid, view->maze->trace);
}

static bool write_geometry(struct sink *sink, const struct view *plain) {
    /* The format is no picture, but its openings are the picture's. */
    struct view view = *plain;
    if (!view_make_picture(&view)) return false;
    struct writer writer = {.sink = sink, .view = &view, .grid = view.grid};
    if (!frame_for_view(&writer.frame, &view, NULL)) return false;
    put_head(&writer);
    put_lists(&writer);
    sink_text(sink, ",\"cells\":[");
    for (cell_t cell = 0; cell < view.grid->count && !sink->failed; cell++) {
        if (grid_is_hole(view.grid, cell)) continue;
        put_cell(&writer, cell);
        if (!context_work(sink->context, WORK_PER_CELL)) return false;
    }
    close_list(sink, ']');
    sink_text(sink, "}\n");
    context_release(sink->context, view.solid);
    return !sink->failed;
}

const struct format format_geometry = {
    .name = "geometry",
    .summary = "Where each cell, wall and move lies in the picture, for drawing on it or playing it.",
    .takes = WORDS("drawing"),
    JSON_FILE,
    .holds = TRAIT_ALL,
    .shows = MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES,
    .bulk = {.usual_per_cell = 1000, .per_cell = 75, .per_side = 80, .per_exit = 50, .has_positions = true},
    .write = write_geometry,
};
