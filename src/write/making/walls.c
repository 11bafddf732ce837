/* The walls as polylines in JSON, in the picture's units. */
#include "draw/painter.h"
#include "write/making/making.h"

struct writer {
    struct sink *sink;
    const struct drawing *drawing;
    bool has_line;
};

static void put_point(const struct writer *writer, const char *before, struct point point) {
    sink_text(writer->sink, before);
    sink_measure(writer->sink, point.x * writer->drawing->scale);
    sink_char(writer->sink, ',');
    sink_measure(writer->sink, point.y * writer->drawing->scale);
    sink_char(writer->sink, ']');
}

static void put_line(struct plotter *plotter, const struct edge *edges, size_t count) {
    enum { TOLERANCES_IN_A_CELL = 200 };
    struct writer *writer = plotter->user;
    double tolerance = writer->drawing->frame.placement.cell / TOLERANCES_IN_A_CELL;
    put_point(writer, writer->has_line ? ",\n[[" : "\n[[", edges->from);
    for (const struct edge *edge = edges; edge < edges + count; edge++)
        for (unsigned i = 1, chords = edge_chords(edge, tolerance); i <= chords; i++)
            put_point(writer, ",[", edge_chord_end(edge, i, chords));
    sink_char(writer->sink, ']');
    writer->has_line = true;
}

static void put_member(const struct writer *writer, const char *before, double pixels) {
    sink_text(writer->sink, before);
    sink_measure(writer->sink, pixels * writer->drawing->scale);
}

static bool write_walls(struct sink *sink, const struct view *view) {
    struct drawing drawing;
    if (!drawing_init(&drawing, view)) return false;
    const struct frame *frame = &drawing.frame;
    struct writer writer = {sink, &drawing, false};
    put_member(&writer, "{\"width\":", frame->size.x);
    put_member(&writer, ",\"height\":", frame->size.y);
    put_member(&writer, ",\"thickness\":", drawing_has_outlines(&drawing) ? 0 : frame->wall);
    sink_text(sink, frame->mm_per_unit > 0 ? ",\"unit\":\"mm\",\"walls\":[" : ",\"unit\":\"px\",\"walls\":[");
    if (!drawing_plot(&drawing, LAYER_WALLS, &(struct plotter){.stroke = put_line, .user = &writer}))
        return false;
    sink_text(sink, "\n]}\n");
    drawing_release(&drawing);
    return true;
}

const struct format format_walls = {
    .name = "walls",
    .summary = "Each wall once, merged into long polylines, for physics, plotters and drawing of your own.",
    .takes = WORDS("drawing"),
    JSON_FILE,
    .holds = TRAIT_ALL & ~TRAIT_ONE_WAY,
    .needs_walls = true,
    .bulk = {.usual_per_cell = 40},
    .write = write_walls,
};
