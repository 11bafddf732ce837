#include "grid/shape.h"

static bool across(int32_t x, int32_t y, unsigned side, struct across *there) {
    static const int8_t east[] = {0, 1, 0, -1}, south[] = {-1, 0, 1, 0};
    *there = (struct across){x + east[side], y + south[side], side ^ 2};
    return true;
}

const struct shape shape_square = {
    .name = "square",
    .summary = "The classic grid, four sides to a cell.",
    .aliases = WORDS("orthogonal", "rectangular"),
    .takes = WORDS("w", "h", "wrap", "weave", "crossings"),
    .side_count = 4,
    .side_names = {"north", "east", "south", "west"},
    .clockwise = {PORT_NORTH, PORT_EAST, PORT_SOUTH, PORT_WEST},
    .column_pitch = 1000,
    .row_pitch = 1000,
    .across = across,
};
