/* Flat-topped hexagons. Odd columns sit half a cell lower. */
#include "grid/shape.h"

static bool across(int32_t x, int32_t y, unsigned side, struct across *there) {
    static const int8_t east[] = {0, 1, 1, 0, -1, -1};
    static const int8_t south[2][6] = {{-1, -1, 0, 1, 0, -1}, {-1, 0, 1, 1, 1, 0}};
    *there = (struct across){x + east[side], y + south[x & 1][side], (side + 3) % 6};
    return true;
}

const struct shape shape_hex = {
    .name = "hex",
    .summary = "A honeycomb, six sides to a cell.",
    .aliases = WORDS("sigma", "hexagon", "hexagonal"),
    .takes = WORDS("w", "h", "wrap"),
    .side_count = 6,
    .side_names = {"north", "northeast", "southeast", "south", "southwest", "northwest"},
    .clockwise = {HEX_NORTH, HEX_NE, HEX_SE, HEX_SOUTH, HEX_SW, HEX_NW},
    .columns_alternate = true,
    .column_pitch = 866,
    .row_pitch = 1000,
    .across = across,
};
