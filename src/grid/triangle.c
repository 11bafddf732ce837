/* Triangles. One points up, and so has a south side, where x + y is even. */
#include "grid/shape.h"

static bool across(int32_t x, int32_t y, unsigned side, struct across *there) {
    unsigned tip = (x + y) & 1 ? PORT_SOUTH : PORT_NORTH;
    return side != tip && shape_square.across(x, y, side, there);
}

const struct shape shape_triangle = {
    .name = "triangle",
    .summary = "Triangles that point up and down in turn, three sides to a cell.",
    .aliases = WORDS("delta", "triangular"),
    .takes = WORDS("w", "h", "wrap"),
    .side_count = 4,
    .side_names = {"north", "east", "south", "west"},
    .clockwise = {PORT_NORTH, PORT_EAST, PORT_SOUTH, PORT_WEST},
    .columns_alternate = true,
    .rows_alternate = true,
    .column_pitch = 500,
    .row_pitch = 866,
    .across = across,
};
