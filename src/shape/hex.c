/* Flat-topped hexagons. `cell` is the height of one, from flat side to flat side.
 *      ___     ___
 *     /0,0\___/2,0\      Odd columns sit half a cell lower.
 *     \___/1,0\___/
 *     /0,1\___/2,1\      Columns are one and a half sides apart.
 *     \___/   \___/
 */
#include "shape/layout.h"

#include <stdlib.h>

enum { HEX_NORTH, HEX_NE, HEX_SE, HEX_SOUTH, HEX_SW, HEX_NW };

static bool across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there) {
    (void)layout;
    static const int8_t east[] = {0, 1, 1, 0, -1, -1};
    static const int8_t south[2][6] = {{-1, -1, 0, 1, 0, -1}, {-1, 0, 1, 1, 1, 0}};
    *there = (struct across){x + east[side], y + south[x & 1][side], (side + 3) % 6, false};
    return true;
}

/* A move to the next column also gains half a row. */
static int32_t least_moves(const struct layout *layout, maze_position from, maze_position to) {
    (void)layout;
    int32_t columns = abs(from.x - to.x), half_rows = abs(2 * (from.y - to.y) + (from.x & 1) - (to.x & 1));
    return MAX(columns, (columns + half_rows) / 2);
}

static struct int_point center(const struct layout *layout, uint32_t x, uint32_t y) {
    return lattice_center(layout, x, y, x % 2 ? CELL_SPAN / 4 : -CELL_SPAN / 4);
}

static double column_pitch(const struct placement *placement) {
    return snapped(placement, sqrt(3) / 2);
}

static struct point extent(const struct placement *placement) {
    return (struct point){(placement->layout->size.width + 1.0 / 3) * column_pitch(placement),
                          (placement->layout->size.height + (placement->layout->size.width > 1 ? 0.5 : 0)) *
                              placement->cell};
}

static void outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *out) {
    double pitch = column_pitch(placement), near = pitch / 3, far = 2 * near, half = placement->cell / 2;
    struct point center = {placement->origin.x + x * pitch + far,
                           placement->origin.y + (2 * y + 1 + x % 2) * half};
    const struct corner corners[] = {{-near, -half, HEX_NORTH}, {near, -half, HEX_NE}, {far, 0, HEX_SE},
                                     {near, half, HEX_SOUTH},   {-near, half, HEX_SW}, {-far, 0, HEX_NW}};
    outline_polygon(out, center, half, corners, COUNT_OF(corners));
}

static unsigned spans(const struct placement *placement, uint32_t y, struct band band, struct span *out) {
    return whole_row(placement, y * placement->cell, 1.5 * placement->cell, band, out);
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
    .least_sides = 6,
    .least_moves = least_moves,
    .center = center,
    .clearance = 0.28,
    .inset = 0.1,
    .bore = 0.22,
    .jamb = 0.5774, /* tan 30° */
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
