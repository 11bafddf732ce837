/* Finds a polygon's mirror image by its place, since the rows of a patch need not mirror one another. */
#include "shape/patch/patch.h"

#include <stdlib.h>

/* Rounding may have moved a corner and its image half a unit each, and the two rims as much. A centre is
 * rounded again. */
enum { SLACK = 3 };

static bool is_near(struct vertex a, struct vertex b) {
    return abs(a.x - b.x) <= SLACK && abs(a.y - b.y) <= SLACK;
}

static struct vertex flipped(const patch_t *patch, unsigned flip, struct vertex at) {
    return (struct vertex){flip & FLIP_X ? patch->extent.x - at.x : at.x,
                           flip & FLIP_Y ? patch->extent.y - at.y : at.y};
}

static bool is_on_rim(const patch_t *patch, uint32_t side) {
    return patch->across[patch_index(patch, side)] == ACROSS_RIM;
}

/* A mirror turns each side round, and a half turn does not. */
static bool is_image_of_side(const patch_t *patch, unsigned flip, uint32_t side, uint32_t other) {
    struct vertex from = flipped(patch, flip, patch_side_start(patch, side)),
                  to = flipped(patch, flip, patch_side_end(patch, side));
    return is_near(flip == FLIP_BOTH ? from : to, patch_side_start(patch, other)) &&
           is_near(flip == FLIP_BOTH ? to : from, patch_side_end(patch, other)) &&
           is_on_rim(patch, side) == is_on_rim(patch, other);
}

static bool is_image(const patch_t *patch, unsigned flip, uint32_t polygon, uint32_t other) {
    unsigned count = patch_sides(patch, polygon);
    if (patch_sides(patch, other) != count) return false;
    for (unsigned i = 0; i < count; i++) {
        unsigned k = 0;
        while (k < count && !is_image_of_side(patch, flip, across_to(polygon, i), across_to(other, k))) k++;
        if (k == count) return false;
    }
    return true;
}

/* The first row whose first centre lies below y. The rows are in order, but not the centres within one. */
static uint32_t row_below(const struct layout *layout, int32_t y) {
    const patch_t *patch = layout->data;
    uint32_t low = 0;
    for (uint32_t high = layout->height; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (patch->centers[layout->row_starts[middle]].y <= y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint32_t first_from(const struct layout *layout, uint32_t row, int32_t x) {
    const patch_t *patch = layout->data;
    uint32_t low = layout->row_starts[row];
    for (uint32_t high = layout->row_starts[row + 1]; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (patch->centers[middle].x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool patch_flip(const struct layout *layout, unsigned flip, maze_position *at) {
    enum { MOST_IN_A_COLUMN = 64 }; /* of one row, so that no list of slivers makes this slow */
    const patch_t *patch = layout->data;
    uint32_t polygon = layout->row_starts[at->y] + (uint32_t)at->x;
    struct vertex wanted = flipped(patch, flip, patch->centers[polygon]);
    uint32_t below = row_below(layout, wanted.y);
    for (uint32_t row = below - MIN(below, 2); row <= below && row < layout->height; row++) {
        uint32_t first = first_from(layout, row, wanted.x - SLACK),
                 end = MIN(layout->row_starts[row + 1], first + MOST_IN_A_COLUMN);
        for (uint32_t other = first; other < end && patch->centers[other].x <= wanted.x + SLACK; other++) {
            if (!is_image(patch, flip, polygon, other)) continue;
            at->x = (int32_t)(other - layout->row_starts[row]);
            at->y = (int32_t)row;
            return true;
        }
    }
    return false;
}
