/* Octagons where x + y is even, with small squares between them. `cell` is the distance from an octagon's
 * centre to that of the square beside it. */
#include "shape/layout.h"

#include <stdlib.h>

enum { PORT_NE = PORT_WEST + 1, PORT_SE, PORT_SW, PORT_NW };

static bool across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there) {
    (void)layout;
    static const int8_t east[] = {0, 1, 0, -1, 1, 1, -1, -1}, south[] = {-1, 0, 1, 0, -1, 1, 1, -1};
    *there = (struct across){x + east[side], y + south[side], side ^ 2, false};
    return side < PORT_NE || (x + y) % 2 == 0;
}

/* A move changes x and y by at most 1 each. */
static int32_t least_moves(const struct layout *layout, maze_position from, maze_position to) {
    (void)layout;
    return MAX(abs(from.x - to.x), abs(from.y - to.y));
}

/* Half a square; half an octagon is the rest of `cell`. */
static double half_square(const struct placement *placement) {
    return snapped(placement, 1 - sqrt(0.5));
}

static struct point extent(const struct placement *placement) {
    double overhang = placement->cell - 2 * half_square(placement);
    return (struct point){placement->layout->size.width * placement->cell + overhang,
                          placement->layout->size.height * placement->cell + overhang};
}

static void outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *out) {
    double near = half_square(placement), far = placement->cell - near;
    struct point center = {placement->origin.x + x * placement->cell + far,
                           placement->origin.y + y * placement->cell + far};
    const struct corner octagon[] = {
        {-near, -far, PORT_NORTH}, {near, -far, PORT_NE}, {far, -near, PORT_EAST}, {far, near, PORT_SE},
        {near, far, PORT_SOUTH},   {-near, far, PORT_SW}, {-far, near, PORT_WEST}, {-far, -near, PORT_NW}};
    if ((x + y) % 2)
        outline_box(out, center, near, near);
    else
        outline_polygon(out, center, far, octagon, COUNT_OF(octagon));
}

static unsigned spans(const struct placement *placement, uint32_t y, struct band band, struct span *out) {
    return whole_row(placement, y * placement->cell, 1.5 * placement->cell, band, out);
}

const struct shape shape_upsilon = {
    .name = "upsilon",
    .summary = "Octagons and squares, with diagonal passages between the octagons.",
    .aliases = WORDS("octagon"),
    .takes = WORDS("w", "h", "wrap"),
    .side_count = 8,
    .side_names = {"north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"},
    .clockwise = {PORT_NORTH, PORT_NE, PORT_EAST, PORT_SE, PORT_SOUTH, PORT_SW, PORT_WEST, PORT_NW},
    .columns_alternate = true,
    .rows_alternate = true,
    .column_pitch = 1000,
    .row_pitch = 1000,
    .across = across,
    .least_sides = 4,
    .least_moves = least_moves,
    .clearance = 0.28,
    .inset = 0.06,
    .bore = 0.2,
    .jamb = 0, /* a square's doorways and an octagon's would not line up */
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
