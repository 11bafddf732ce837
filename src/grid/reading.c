/* Tells how a file was understood, for every format that is JSON. */
#include "base/sink.h"
#include "grid/maze.h"

const char *const tile_role_names[] = {"wall", "floor", "start", "finish", NULL};

/* Leaves the object open. */
static void write_members(struct sink *sink, const char *name, const struct reading *reading) {
    static const char *const sources[] = {"guessed", "middle", "gaps", "marks", "given"};
    /* A pair of ends is only as sure as the less sure of the two. */
    sink_format(sink, ",\"%s\":{\"as\":\"%s\",\"ends\":\"%s\"", name, reading->as,
                sources[MIN(reading->start, reading->finish)]);
    bool has_legend = false;
    for (size_t role = 0; role < TILE_ROLES; role++) {
        if (!*reading->legend.symbols[role]) continue;
        sink_format(sink, "%s\"%s\":", has_legend ? "," : ",\"legend\":{", tile_role_names[role]);
        sink_json_string(sink, reading->legend.symbols[role]);
        has_legend = true;
    }
    if (has_legend) sink_char(sink, '}');
}

void reading_write(struct sink *sink, const struct reading *reading) {
    if (!reading->as) return;
    write_members(sink, "read", reading);
    if (reading->b) write_members(sink, "b", reading->b);
    sink_text(sink, reading->b ? "}}" : "}");
}
