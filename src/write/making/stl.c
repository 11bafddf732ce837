/* Binary STL, for 3D printers: a header, a count, and each triangle's normal and corners. */
#include "write/making/solid.h"

static bool write_stl(struct sink *sink, const struct view *view) {
    /* It must not begin with "solid", which marks the text form. */
    static const char header[80] = "A maze, in millimetres";
    static const char no_attributes[2];
    struct solid solid;
    if (!solid_init(&solid, view)) return false;
    sink_bytes(sink, header, sizeof header);
    sink_word(sink, (uint32_t)(solid.parts[SOLID_FLOOR].count + solid.parts[SOLID_WALLS].count));
    for (const struct facets *part = solid.parts; part < solid.parts + SOLID_PARTS; part++)
        for (size_t i = 0; i < part->count && !sink->failed; i++) {
            sink_floats(sink, part->list[i].normal, 3);
            for (unsigned corner = 0; corner < 3; corner++)
                sink_floats(sink, part->list[i].corners[corner], 3);
            sink_bytes(sink, no_attributes, sizeof no_attributes);
        }
    solid_release(&solid);
    return true;
}

const struct format format_stl = {
    .name = "stl",
    .summary = "One watertight solid in millimetres, for a 3D printer.",
    SOLID_FORMAT,
    .media_type = "model/stl",
    .extension = "stl",
    .bulk = {.usual_per_cell = 2000},
    .write = write_stl,
};
