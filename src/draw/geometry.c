/* The picture as data: where every cell, side and move lies, for programs that draw or play a maze. */
#include "draw/draw.h"
#include "draw/painter.h"
#include "geometry/detour.h"
#include "geometry/polygon.h"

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

static void put_position(const struct writer *writer, const char *before, cell_t cell) {
    maze_position at = grid_position(writer->grid, cell);
    sink_text(writer->sink, before);
    put_number(writer->sink, "[", at.x);
    put_number(writer->sink, ",", at.y);
    if (writer->grid->levels > 1) put_number(writer->sink, ",", at.z);
    sink_char(writer->sink, ']');
}

static void put_string(struct sink *sink, const char *before, const char *text) {
    if (!text) return;
    sink_text(sink, before);
    sink_json_string(sink, text);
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

static void put_sides(const struct writer *writer, cell_t cell, const struct outline *outline) {
    struct sink *sink = writer->sink;
    const struct grid *grid = writer->grid;
    port_set open = unwalled(writer->view, cell) | tunnel_sides(grid->open[cell]);
    for (unsigned i = 0; i < outline->count; i++) {
        const struct side *side = &outline->sides[i];
        put_string(sink, i ? ",{\"direction\":" : "{\"direction\":", grid_port_name(grid, side->port));
        put_command(sink, ",\"path\":\"M", side->edge.from);
        put_edge(sink, side->edge);
        put_point(sink, "\",\"middle\":", edge_middle(&side->edge));
        if (grid->ports[cell] & PORT_BIT(side->port))
            put_position(writer, ",\"across\":", grid_neighbour(grid, cell, side->port));
        else
            sink_text(sink, ",\"across\":null");
        sink_text(sink, open & PORT_BIT(side->port) ? ",\"wall\":false" : ",\"wall\":true");
        sink_text(sink, grid_seams(grid, cell) & PORT_BIT(side->port) ? ",\"seam\":true}" : "}");
    }
}

/* From the centre to the middle of the side, or back. */
static void put_half_passage(const struct writer *writer, const struct outline *outline,
                             const struct side *side, bool outward) {
    struct edge spine = outline_spine(outline, side);
    struct edge legs[MOST_DIAGONALS + 1];
    legs[0] = spine;
    legs[1] = edge_line(spine.to, edge_middle(&side->edge));
    unsigned count = 2;
    if (writer->grid->shape == &shape_custom && !outline_is_in_sight(outline)) {
        struct detour detour;
        detour_to_side(outline, side, &detour);
        for (count = 0; count + 1 < detour.count; count++)
            legs[count] = edge_line(detour.points[count], detour.points[count + 1]);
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
    const char *opening = "{\"direction\":";
    FOR_EACH_PORT (port, grid_exits(grid, cell)) {
        cell_t to = grid_move(grid, cell, port);
        put_string(sink, opening, grid_port_name(grid, port));
        put_position(writer, ",\"to\":", to);
        put_command(sink, ",\"path\":\"M", outline->center);
        if (grid_stairs(grid) & PORT_BIT(port)) {
            struct outline landing;
            outline_of(writer, to, &landing);
            put_command(sink, "M", landing.center);
            sink_text(sink, "\",\"stairs\":true");
        } else {
            sink_text(sink, put_passage(writer, cell, port) ? "\",\"seam\":true" : "\"");
        }
        sink_text(sink, to == grid_neighbour(grid, cell, port) ? "}" : ",\"tunnel\":true}");
        opening = ",{\"direction\":";
    }
}

static void put_cell(const struct writer *writer, cell_t cell) {
    struct sink *sink = writer->sink;
    const uint32_t *distances = writer->view->distances;
    port_set open = writer->grid->open[cell];
    struct outline outline;
    outline_of(writer, cell, &outline);
    put_position(writer, "{\"at\":", cell);
    put_point(sink, ",\"center\":", outline.center);
    put_number(sink, ",\"radius\":", outline.radius);
    put_command(sink, ",\"outline\":\"M", outline.sides[0].edge.from);
    for (unsigned i = 0; i < outline.count; i++) put_edge(sink, outline.sides[i].edge);
    sink_text(sink, "Z\"");
    if (open & CELL_CROSSING) put_string(sink, ",\"under\":", open & CELL_UNDER_NS ? "ns" : "ew");
    if (distances && distances[cell] == UNREACHABLE)
        sink_text(sink, ",\"distance\":null");
    else if (distances)
        put_number(sink, ",\"distance\":", distances[cell]);
    sink_text(sink, ",\"sides\":[");
    put_sides(writer, cell, &outline);
    sink_text(sink, "],\"exits\":[");
    put_exits(writer, cell, &outline);
    sink_text(sink, "]}");
}

static void put_head(const struct writer *writer) {
    struct sink *sink = writer->sink;
    const struct frame *frame = &writer->frame;
    const maze_t *maze = writer->view->maze;
    put_string(sink, "{\"version\":1,\"shape\":", maze->grid.shape->name);
    put_number(sink, ",\"width\":", frame->width);
    put_number(sink, ",\"height\":", frame->height);
    put_number(sink, ",\"cell\":", frame->placement.cell);
    put_number(sink, ",\"wall\":", frame->wall);
    sink_text(sink, maze->grid.directed ? ",\"directed\":true" : ",\"directed\":false");
    put_string(sink, ",\"seed\":", maze->seed);
    put_string(sink, ",\"url\":", maze->url);
    reading_write(sink, &maze->reading);
    for (size_t i = 0; i < maze->warning_count; i++)
        put_string(sink, i ? "," : ",\"warnings\":[", maze->warnings[i]);
    if (maze->warning_count) sink_char(sink, ']');
    put_position(writer, ",\"start\":", maze->start);
    put_position(writer, ",\"finish\":", maze->finish);
    if (maze->root != NO_CELL) put_position(writer, ",\"root\":", maze->root);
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
    const struct trace *trace = view->maze->trace;
    sink_text(sink, ",\"items\":[");
    for (size_t i = 0; i < view->maze->item_count && !sink->failed; i++) {
        const struct item *item = &view->maze->items[i];
        struct color color = color_of_item(item);
        put_string(sink, i ? ",{\"type\":" : "{\"type\":", item_type_names[item->type]);
        put_number(sink, ",\"id\":", item->id);
        put_position(writer, ",\"at\":", item->cell);
        sink_format(sink, ",\"color\":\"#%02x%02x%02x\"}", color.red, color.green, color.blue);
    }
    if (view->show & MAZE_SHOW_SOLUTION) sink_text(sink, "],\"solution\":[");
    for (size_t i = 0; i < view->path.count && !sink->failed; i++)
        put_position(writer, i ? "," : "", view->path.cells[i]);
    sink_char(sink, ']');
    if (!trace) return;
    put_string(sink, ",\"trace\":{\"from\":", trace->from_open ? "open" : "closed");
    sink_text(sink, ",\"steps\":[");
    for (size_t i = 0; i < trace->count && !sink->failed; i++) {
        put_position(writer, i ? ",[" : "[", trace->steps[i][0]);
        put_position(writer, ",", trace->steps[i][1]);
        sink_char(sink, ']');
    }
    sink_text(sink, "]}");
}

bool picture_write_geometry(struct sink *sink, const struct view *plain) {
    /* The format is no picture, but its openings are the picture's. */
    struct view view = *plain;
    if (!view_make_picture(&view)) return false;
    struct writer writer = {.sink = sink, .view = &view, .grid = view.grid};
    if (!frame_for_view(&writer.frame, &view, NULL)) return false;
    put_head(&writer);
    put_lists(&writer);
    sink_text(sink, ",\"cells\":[");
    const char *comma = "";
    for (cell_t cell = 0; cell < view.grid->count && !sink->failed; cell++) {
        if (grid_is_hole(view.grid, cell)) continue;
        sink_text(sink, comma);
        put_cell(&writer, cell);
        if (!context_work(sink->context, WORK_PER_CELL)) return false;
        comma = ",";
    }
    sink_text(sink, "]}\n");
    context_release(sink->context, view.solid);
    return !sink->failed;
}
