/* Tells how a file was understood, for every format that is JSON. */
#include "base/sink.h"
#include "grid/maze.h"

const char *const tile_role_names[] = {"wall", "floor", "start", "finish", NULL};

void reading_write(struct sink *sink, const struct reading *reading) {
    static const char *const sources[] = {"guessed", "middle", "gaps", "marks", "given"};
    if (!reading->as) return;
    /* A pair of ends is only as sure as the less sure of the two. */
    sink_format(sink, ",\"read\":{\"as\":\"%s\",\"ends\":\"%s\"", reading->as,
                sources[MIN(reading->start, reading->finish)]);
    bool has_legend = false;
    for (size_t role = 0; role < TILE_ROLES; role++) {
        if (!*reading->legend.symbols[role]) continue;
        sink_format(sink, "%s\"%s\":", has_legend ? "," : ",\"legend\":{", tile_role_names[role]);
        sink_json_string(sink, reading->legend.symbols[role]);
        has_legend = true;
    }
    sink_text(sink, has_legend ? "}}" : "}");
}
