/* Squares in straight rows. `cell` is the side of one. */
#include "shape/layout.h"

#include <stdlib.h>

static bool across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there) {
    (void)layout;
    static const int8_t east[] = {0, 1, 0, -1}, south[] = {-1, 0, 1, 0};
    *there = (struct across){x + east[side], y + south[side], side ^ 2, false};
    return true;
}

static int32_t least_moves(const struct layout *layout, maze_position from, maze_position to) {
    (void)layout;
    return abs(from.x - to.x) + abs(from.y - to.y);
}

static struct point extent(const struct placement *placement) {
    return (struct point){placement->layout->size.width * placement->cell,
                          placement->layout->size.height * placement->cell};
}

static void outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *out) {
    struct point center = point_step(placement->origin, (struct point){x + 0.5, y + 0.5}, placement->cell);
    outline_box(out, center, placement->cell / 2, placement->cell / 2);
}

static unsigned spans(const struct placement *placement, uint32_t y, struct band band, struct span *out) {
    return whole_row(placement, y * placement->cell, placement->cell, band, out);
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
    .is_square = true,
    .least_sides = 4,
    .least_moves = least_moves,
    .clearance = 0.5,
    .inset = 0.15,
    .bore = 0.27,
    .jamb = 1,
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
