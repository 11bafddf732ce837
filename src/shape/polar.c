/* Rings round one centre cell. y is the ring and x runs clockwise from the east. `cell` is the depth of a
 * ring, and the radius of the centre.
 *
 *             outward-0   outward-1       A cell has two outward sides where the next ring is twice as long,
 *            +----------+----------+      and else one. The centre has six, and no others.
 *    counter- \                   / clockwise
 *    clockwise +-----------------+
 *                    inward
 */
#include "shape/layout.h"

#include <stdlib.h>

enum { POLAR_INWARD, POLAR_CLOCKWISE, POLAR_COUNTER, POLAR_OUTWARD /* and five more */ };
enum { ONE = 1 << 30, QUARTER_TURN = 1686629713 /* π/2 × ONE */ };

/* Ring r has p × round(2πr / p) cells, p being the ring before, which keeps the cells near square. After the
 * first ring's six that is a doubling whenever 2πr reaches 1.5p. 710/113 is 2π to seven digits. */
static uint32_t ring_length(uint32_t ring) {
    if (ring == 0) return 1;
    uint32_t length = 6;
    while ((uint64_t)ring * 710 * 2 >= (uint64_t)length * 113 * 3) length *= 2;
    return length;
}

static bool across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there) {
    (void)layout;
    int32_t length = (int32_t)ring_length((uint32_t)y);
    if (side >= POLAR_OUTWARD) {
        int32_t children = (int32_t)ring_length((uint32_t)y + 1) / length,
                child = (int32_t)side - POLAR_OUTWARD;
        *there = (struct across){x * children + child, y + 1, POLAR_INWARD, false};
        return child < children;
    }
    if (y == 0) return false;
    if (side == POLAR_INWARD) {
        int32_t inner = (int32_t)ring_length((uint32_t)y - 1), parent = x * inner / length;
        *there =
            (struct across){parent, y - 1, POLAR_OUTWARD + (unsigned)(x - parent * length / inner), false};
    } else if (side == POLAR_CLOCKWISE) {
        *there = (struct across){(x + 1) % length, y, POLAR_COUNTER, false};
    } else {
        *there = (struct across){(x + length - 1) % length, y, POLAR_CLOCKWISE, false};
    }
    return true;
}

/* The outermost ring that has fewer cells: ring_length, solved for the ring. */
static int32_t ring_shorter_than(int32_t length) {
    return (length / 2 * 113 * 3 - 1) / (710 * 2);
}

/* In to some ring, round it, and out again. Of rings with equal lengths only the outermost can be best. */
static int32_t least_moves(const struct layout *layout, maze_position from, maze_position to) {
    int32_t from_length = (int32_t)layout_row_length(layout, (uint32_t)from.y);
    int32_t to_length = (int32_t)layout_row_length(layout, (uint32_t)to.y);
    int32_t best = from.y + to.y; /* through the centre */
    for (int32_t ring = MIN(from.y, to.y); from.y + to.y - 2 * ring < best;) {
        int32_t length = (int32_t)layout_row_length(layout, (uint32_t)ring);
        int32_t apart = abs(from.x * length / from_length - to.x * length / to_length);
        best = MIN(best, from.y + to.y - 2 * ring + MIN(apart, length - apart));
        ring = ring_shorter_than(length);
    }
    return best;
}

/* From the rim to the centre. */
static void default_ends(const struct layout *layout, uint32_t *start, uint32_t *finish) {
    (void)layout;
    uint32_t innermost = *start;
    *start = *finish;
    *finish = innermost;
}

/* A ring's length is three times a power of two, which is much quicker to divide by than any number. */
static inline uint64_t divide(uint64_t value, uint64_t whole) {
    return (value >> __builtin_ctzll(whole)) / 3;
}

/* The sine of `part` out of `whole` of a turn, times ONE, by its series. Mirrored angles agree exactly. */
static inline int64_t sine(uint64_t part, uint64_t whole) {
    uint64_t quadrants = divide(4 * part, whole), within = 4 * part - quadrants * whole;
    uint64_t angle = divide((quadrants % 2 ? whole - within : within) * QUARTER_TURN, whole);
    uint64_t square = angle * angle / ONE, sum = ONE;
#pragma GCC unroll 5
    for (uint64_t n = 10; n > 0; n -= 2) sum = ONE - sum * square / ONE / (n * (n + 1));
    int64_t size = (int64_t)(angle * sum / ONE);
    return quadrants % 4 < 2 ? size : -size;
}

static struct int_point center(const struct layout *layout, uint32_t x, uint32_t y) {
    if (y == 0) return (struct int_point){0, 0};
    uint64_t length = layout_row_length(layout, y), part = 4 * (uint64_t)x + 2;
    int64_t radius = (int64_t)y * CELL_SPAN + CELL_SPAN / 2;
    return (struct int_point){radius * sine(part + length, 4 * length) / ONE,
                              radius * sine(part, 4 * length) / ONE};
}

static struct point extent(const struct placement *placement) {
    double diameter = 2 * placement->layout->size.height * placement->cell;
    return (struct point){diameter, diameter};
}

static struct point hub_of(const struct placement *placement) {
    return point_step(placement->origin, extent(placement), 0.5);
}

static struct point bearing(double angle) {
    return (struct point){cos(angle), sin(angle)};
}

static void add_side(struct outline *out, struct edge edge, unsigned port) {
    out->sides[out->count++] = (struct side){edge, port};
}

static void outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *out) {
    uint32_t length = ring_length(y), children = ring_length(y + 1) / length;
    double sweep = 2 * M_PI / length, inner = y * placement->cell, outer = inner + placement->cell;
    struct point hub = hub_of(placement), first = bearing(x * sweep), last = bearing((x + 1) * sweep);
    struct point low = point_step(hub, first, inner), high = point_step(hub, last, inner);
    struct point from = point_step(hub, first, outer);

    out->count = 0;
    out->curved = y > 0;
    out->has_parts = false;
    out->center = hub;
    out->radius = placement->cell;
    if (y > 0) {
        struct point between = point_unit(point_step(first, last, 1));
        out->center = point_step(hub, between, (inner + outer) / 2);
        out->radius = MIN(placement->cell / 2, point_cross(first, between) * (inner + outer) / 2);
        add_side(out, (struct edge){high, low, hub, -sweep}, POLAR_INWARD);
        add_side(out, edge_line(low, from), POLAR_COUNTER);
    }
    for (uint32_t child = 1; child <= children; child++) {
        struct point toward = child == children ? last : bearing((x + (double)child / children) * sweep);
        struct point to = point_step(hub, toward, outer);
        add_side(out, (struct edge){from, to, hub, sweep / children}, POLAR_OUTWARD + child - 1);
        from = to;
    }
    if (y > 0) add_side(out, edge_line(from, high), POLAR_CLOCKWISE);
}

/* A band cuts a ring once on the left and once on the right, where x starts again from 0. */
static unsigned spans(const struct placement *placement, uint32_t y, struct band band, struct span *out) {
    int32_t length = (int32_t)ring_length(y), quarter = length / 4;
    double inner = y * placement->cell, outer = inner + placement->cell;
    double top = band.top - hub_of(placement).y, bottom = band.bottom - hub_of(placement).y;
    if (top >= outer || bottom <= -outer) return 0;
    out[0] = (struct span){0, (uint32_t)length};
    if (length % 4 || (top <= -inner && bottom >= inner)) return 1;

    double lowest = MAX(top / (top > 0 ? outer : inner), -1),
           highest = MIN(bottom / (bottom > 0 ? inner : outer), 1);
    int32_t from = MAX((int32_t)floor(asin(lowest) / M_PI_2 * quarter), -quarter);
    int32_t to = MIN((int32_t)ceil(asin(highest) / M_PI_2 * quarter), quarter);
    unsigned count = 0;
    if (to > 0) out[count++] = (struct span){(uint32_t)MAX(from, 0), (uint32_t)to};
    out[count++] = (struct span){(uint32_t)(2 * quarter - to), (uint32_t)(2 * quarter - from)};
    if (from < 0) out[count++] = (struct span){(uint32_t)(length + from), (uint32_t)(length + MIN(to, 0))};
    return count;
}

const struct shape shape_polar = {
    .name = "polar",
    .summary = "Rings round a centre, split outward so that the cells stay near square.",
    .aliases = WORDS("theta", "circular"),
    .takes = WORDS("rings"),
    .side_count = 9,
    .side_names = {"inward", "clockwise", "counter-clockwise", "outward-0", "outward-1", "outward-2",
                   "outward-3", "outward-4", "outward-5"},
    .clockwise = {POLAR_INWARD, POLAR_COUNTER, POLAR_OUTWARD, POLAR_OUTWARD + 1, POLAR_OUTWARD + 2,
                  POLAR_OUTWARD + 3, POLAR_OUTWARD + 4, POLAR_OUTWARD + 5, POLAR_CLOCKWISE},
    .column_pitch = 1000,
    .row_pitch = 1000,
    .row_length = ring_length,
    .across = across,
    .is_round = true,
    .size_param = "rings",
    .least_sides = 4 /* but for the centre, which has 6 */,
    .least_moves = least_moves,
    .default_ends = default_ends,
    .center = center,
    .clearance = 0.37,
    .inset = 0.13,
    .bore = 0.27,
    .jamb = 1,
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
