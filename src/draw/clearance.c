/* How much room the caller's own polygons leave for a passage. */
#include "draw/frame.h"
#include "geometry/polygon.h"

#include <stdlib.h>

static int compare_numbers(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

/* Half the width of a cell's narrowest part, or of its second longest side, since a way through takes two. */
static double room_in(const struct outline *outline) {
    double spans[MOST_SIDES];
    for (unsigned i = 0; i < outline->count; i++) spans[i] = edge_span(&outline->sides[i].edge);
    qsort(spans, outline->count, sizeof *spans, compare_numbers);
    double room = spans[outline->count - 2] / 2;
    struct parts parts;
    outline_parts(outline, &parts);
    for (unsigned i = 0; i < parts.count; i++) room = MIN(room, parts.list[i].outline.radius);
    return room;
}

double layout_usual_room(const struct layout *layout) {
    enum { SAMPLES = 64 };
    const struct placement placement = {layout, .cell = 1, .is_exact = true};
    double rooms[SAMPLES];
    uint32_t count = MIN(layout->count, SAMPLES);
    for (uint32_t i = 0, y = 0; i < count; i++) {
        uint32_t cell = (uint32_t)((uint64_t)i * layout->count / count);
        while (cell >= layout->row_starts[y + 1]) y++;
        struct outline outline;
        placement_outline(&placement, cell - layout->row_starts[y], y, &outline);
        rooms[i] = room_in(&outline);
    }
    qsort(rooms, count, sizeof *rooms, compare_numbers);
    return rooms[count / 4];
}
