/* A drawing for CAD programs and cutters, in DXF of release 12, which all of them read.
 *
 * The file is pairs of lines, a group code and its value. y runs up, and an arc is a polyline's bulge. */
#include "base/utf8.h"
#include "draw/painter.h"
#include "write/making/making.h"

enum {
    CODE_X = 10,
    CODE_Y = 20,
    CODE_ALIGN_X = 11,
    CODE_TEXT_HEIGHT = 40,
    CODE_BULGE = 42,
    CODE_DEGREES = 50
};
enum { UNITS_NONE = 0, UNITS_MM = 4 };

static const struct layer {
    unsigned painted;
    const char *name;
    int color; /* AutoCAD's number for it */
} layers[] = {
    {LAYER_WALLS, "WALLS", 7},
    {LAYER_SOLUTION, "SOLUTION", 1},
    {LAYER_MARKS | LAYER_BADGES, "MARKS", 5},
    {0, "TEXT", 3},
};

struct writer {
    struct sink *sink;
    const struct drawing *drawing;
};

static void put_length(const struct writer *writer, int code, double pixels) {
    sink_integer(writer->sink, code);
    sink_char(writer->sink, '\n');
    sink_measure(writer->sink, pixels * writer->drawing->scale);
    sink_char(writer->sink, '\n');
}

static void put_point(const struct writer *writer, int x_code, struct point point) {
    put_length(writer, x_code, point.x);
    put_length(writer, x_code + CODE_Y - CODE_X, writer->drawing->frame.size.y - point.y);
}

static void begin_entity(const struct writer *writer, const char *type, unsigned painted) {
    const struct layer *layer = layers;
    while (layer->painted && !(layer->painted & painted)) layer++;
    sink_format(writer->sink, "0\n%s\n8\n%s\n", type, layer->name);
}

/* A bulge needs more digits than a length, since its error grows with the radius. */
static void put_vertex(const struct plotter *plotter, struct point at, double sweep) {
    const struct writer *writer = plotter->user;
    begin_entity(writer, "VERTEX", plotter->layer);
    put_point(writer, CODE_X, at);
    long long billionths = llround(tan(fabs(sweep) / 4) * 1e9);
    if (sweep != 0)
        sink_format(writer->sink, "%d\n%s%lld.%09lld\n", CODE_BULGE, sweep > 0 ? "-" : "",
                    billionths / 1000000000, billionths % 1000000000);
}

/* No bulge can say a whole circle, so an arc goes in pieces of up to half of one. */
static void put_polyline(struct plotter *plotter, const struct edge *edges, size_t count) {
    const struct writer *writer = plotter->user;
    bool is_closed = point_touches(edges->from, edges[count - 1].to);
    begin_entity(writer, "POLYLINE", plotter->layer);
    sink_format(writer->sink, "66\n1\n10\n0\n20\n0\n30\n0\n70\n%d\n", is_closed);
    for (const struct edge *edge = edges; edge < edges + count; edge++) {
        bool is_halved = fabs(edge->sweep) > M_PI;
        put_vertex(plotter, edge->from, is_halved ? edge->sweep / 2 : edge->sweep);
        if (is_halved) put_vertex(plotter, edge_middle(edge), edge->sweep / 2);
    }
    if (!is_closed) put_vertex(plotter, edges[count - 1].to, 0);
    begin_entity(writer, "SEQEND", plotter->layer);
}

/* What is not ASCII is escaped, in UTF-16. So are the signs that begin DXF's own codes. */
static void put_words(struct sink *sink, const char *text) {
    for (size_t left = strlen(text), length; left; text += length, left -= length) {
        uint32_t code;
        length = utf8_decode(text, left, &code);
        if (code > 0xFFFF)
            sink_format(sink, "\\U+%04X\\U+%04X", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
        else if (code > '~' || code == '\\' || code == '^' || (code == '%' && text[1] == '%'))
            sink_format(sink, "\\U+%04X", code);
        else
            sink_char(sink, *text);
    }
}

static void put_caption(struct plotter *plotter, const char *text, struct text_box box, double turn) {
    const struct writer *writer = plotter->user;
    begin_entity(writer, "TEXT", 0);
    put_point(writer, CODE_X, box.center);
    put_length(writer, CODE_TEXT_HEIGHT,
               MIN(box.size, box.room / text_width(text, box.bold)) * CAPITAL_HEIGHT);
    sink_format(writer->sink, "%d\n%ld\n1\n", CODE_DEGREES, lround(-turn * 180 / M_PI));
    put_words(writer->sink, text);
    sink_text(writer->sink, "\n72\n1\n73\n2\n"); /* centred both ways, on the next point */
    put_point(writer, CODE_ALIGN_X, box.center);
}

static void put_head(const struct writer *writer) {
    struct sink *sink = writer->sink;
    const struct frame *frame = &writer->drawing->frame;
    sink_format(sink, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n%d\n9\n$EXTMIN\n",
                frame->mm_per_unit > 0 ? UNITS_MM : UNITS_NONE);
    put_point(writer, CODE_X, (struct point){0, frame->size.y});
    sink_text(sink, "9\n$EXTMAX\n");
    put_point(writer, CODE_X, (struct point){frame->size.x, 0});
    sink_text(sink, "0\nENDSEC\n0\nSECTION\n2\nTABLES\n"
                    "0\nTABLE\n2\nLTYPE\n70\n1\n0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n72\n65\n73\n0\n40\n"
                    "0\n0\nENDTAB\n");
    sink_format(sink, "0\nTABLE\n2\nLAYER\n70\n%zu\n", COUNT_OF(layers));
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        sink_format(sink, "0\nLAYER\n2\n%s\n70\n0\n62\n%d\n6\nCONTINUOUS\n", layers[i].name, layers[i].color);
    sink_text(sink, "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
}

static bool write_dxf(struct sink *sink, const struct view *view) {
    struct drawing drawing;
    if (!drawing_init(&drawing, view)) return false;
    struct writer writer = {sink, &drawing};
    struct plotter plotter = {
        .stroke = put_polyline, .fill = put_polyline, .text = put_caption, .user = &writer};
    put_head(&writer);
    if (!drawing_plot(&drawing, LAYER_WALLS | LAYER_SOLUTION | LAYER_MARKS | LAYER_BADGES, &plotter))
        return false;
    sink_text(sink, "0\nENDSEC\n0\nEOF\n");
    drawing_release(&drawing);
    return true;
}

const struct format format_dxf = {
    .name = "dxf",
    .summary = "A drawing for CAD and cutters, with the walls and the solution on layers of their own.",
    .takes = WORDS("drawing"),
    .media_type = "image/vnd.dxf",
    .extension = "dxf",
    .holds = TRAIT_ALL,
    .shows = MAZE_SHOW_SOLUTION | MAZE_SHOW_ENDS | MAZE_SHOW_ITEMS | MAZE_SHOW_ROOT | MAZE_SHOW_ARROWS,
    .bulk = {.usual_per_cell = 200},
    .write = write_dxf,
};
