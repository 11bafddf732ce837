/* Octagons where x + y is even, with small squares between them. */
#include "grid/shape.h"

static bool across(int32_t x, int32_t y, unsigned side, struct across *there) {
    static const int8_t east[] = {0, 1, 0, -1, 1, 1, -1, -1}, south[] = {-1, 0, 1, 0, -1, 1, 1, -1};
    *there = (struct across){x + east[side], y + south[side], side ^ 2};
    return side < PORT_NE || (x + y) % 2 == 0;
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
};
