/* Triangles. `cell` is the side of one.
 *        ________
 *       /\ 1,0  /\        One points up, and so has a south side, where x + y is even.
 *      /  \    /  \       Columns are half a side apart, so a row is one column wider than its count.
 *     /0,0 \  /2,0 \      A single column falls apart into pairs.
 *    /______\/______\     */
#include "shape/layout.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_PITCH = 866 };

static bool across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there) {
    unsigned tip = (x + y) & 1 ? PORT_SOUTH : PORT_NORTH;
    return side != tip && shape_square.across(layout, x, y, side, there);
}

static bool is_connected(const struct layout *layout) {
    return layout->size.width > 1;
}

static int32_t half_down(int32_t value) {
    return (value - (value & 1)) / 2;
}

/* Three families of parallel lines make the tiling, and each move crosses one line. */
static int32_t least_moves(const struct layout *layout, maze_position from, maze_position to) {
    (void)layout;
    return abs(from.y - to.y) + abs(half_down(from.x + from.y) - half_down(to.x + to.y)) +
           abs(half_down(from.x - from.y + 1) - half_down(to.x - to.y + 1));
}

static struct int_point center(const struct layout *layout, uint32_t x, uint32_t y) {
    return lattice_center(layout, x, y, (x + y) % 2 ? -ROW_PITCH / 3 : ROW_PITCH / 3);
}

static uint8_t kept_at(const struct layout *layout, const uint8_t *kept, uint32_t x, uint32_t y) {
    return x < layout->width && y < layout->height ? kept[y * layout->width + x] : 0;
}

/* An edge that runs with the triangles comes out straight or as a saw, depending on the size. This removes
 * the saw's teeth: cells with one neighbour. A tooth with no other near it is a corner. */
static void smooth(const struct layout *layout, bool spare_corners, uint8_t *kept) {
    enum { TOOTH = 2 };
    static const int near[][2] = {{-2, 0}, {2, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    assert(layout->width > 0 && layout->height > 0);
    uint8_t *cell = kept, *end = kept + layout->count;
    for (uint32_t y = 0; y < layout->height; y++)
        for (uint32_t x = 0, width = layout->width; x < width; x++, cell++) {
            int beside = *cell ? (x > 0 && cell[-1]) + (x + 1 < width && cell[1]) : 2;
            if (beside < 2 && beside + !!kept_at(layout, kept, x, (x + y) % 2 ? y - 1 : y + 1) == 1)
                *cell |= TOOTH;
        }
    for (cell = kept; (cell = memchr(cell, 1 | TOOTH, (size_t)(end - cell))); cell++) {
        uint32_t x = (uint32_t)(cell - kept) % layout->width, y = (uint32_t)(cell - kept) / layout->width;
        for (size_t i = 0; i < COUNT_OF(near); i++)
            if (!spare_corners ||
                kept_at(layout, kept, x + (uint32_t)near[i][0], y + (uint32_t)near[i][1]) & TOOTH)
                *cell = TOOTH;
    }
    for (cell = kept; cell < end; cell++) *cell &= 1;
}

static double row_pitch(const struct placement *placement) {
    return snapped(placement, sqrt(3) / 2);
}

static struct point extent(const struct placement *placement) {
    return (struct point){(placement->layout->size.width + 1.0) * placement->cell / 2,
                          placement->layout->size.height * row_pitch(placement)};
}

static void outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *out) {
    double half = placement->cell / 2, pitch = row_pitch(placement), base = pitch / 3, tip = 2 * base;
    const struct corner up[] = {{0, -tip, PORT_EAST}, {half, base, PORT_SOUTH}, {-half, base, PORT_WEST}};
    const struct corner down[] = {{-half, -base, PORT_NORTH}, {half, -base, PORT_EAST}, {0, tip, PORT_WEST}};
    bool points_up = (x + y) % 2 == 0;
    struct point center = {placement->origin.x + (x + 1) * half,
                           placement->origin.y + y * pitch + (points_up ? tip : base)};
    outline_polygon(out, center, base, points_up ? up : down, COUNT_OF(up));
}

static unsigned spans(const struct placement *placement, uint32_t y, struct band band, struct span *out) {
    return whole_row(placement, y * row_pitch(placement), row_pitch(placement), band, out);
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
    .row_pitch = ROW_PITCH,
    .across = across,
    .least_sides = 3,
    .is_connected = is_connected,
    .least_moves = least_moves,
    .extra_columns = 1,
    .center = center,
    .smooth = smooth,
    .clearance = 0.28,
    .inset = 0.06,
    .bore = 0.17,
    .jamb = 0, /* sharp corners would leave every cell a knob on its corridors */
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
