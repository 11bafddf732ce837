/* Rings round one centre cell. y is the ring and x runs clockwise from the east. */
#include "grid/shape.h"

/* Ring r has p × round(2πr / p) cells, p being the ring before, which keeps the cells near square. After the
 * first ring's six that is a doubling whenever 2πr reaches 1.5p. 710/113 is 2π to seven digits. */
static uint32_t ring_length(uint32_t ring) {
    if (ring == 0) return 1;
    uint32_t length = 6;
    while ((uint64_t)ring * 710 * 2 >= (uint64_t)length * 113 * 3) length *= 2;
    return length;
}

static bool across(int32_t x, int32_t y, unsigned side, struct across *there) {
    int32_t length = (int32_t)ring_length((uint32_t)y);
    if (side >= POLAR_OUTWARD) {
        int32_t children = (int32_t)ring_length((uint32_t)y + 1) / length,
                child = (int32_t)side - POLAR_OUTWARD;
        *there = (struct across){x * children + child, y + 1, POLAR_INWARD};
        return child < children;
    }
    if (y == 0) return false;
    if (side == POLAR_INWARD) {
        int32_t inner = (int32_t)ring_length((uint32_t)y - 1), parent = x * inner / length;
        *there = (struct across){parent, y - 1, POLAR_OUTWARD + (unsigned)(x - parent * length / inner)};
    } else if (side == POLAR_CLOCKWISE) {
        *there = (struct across){(x + 1) % length, y, POLAR_COUNTER};
    } else {
        *there = (struct across){(x + length - 1) % length, y, POLAR_CLOCKWISE};
    }
    return true;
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
    .ring_length = ring_length,
    .across = across,
};
