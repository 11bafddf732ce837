/* Tidies the ragged edge that is left when tiles are chosen by their centres. It is for the built-in tilings,
 * whose cells are about a PATCH_UNIT across. */
#include "shape/patch/patch.h"

/* The bits of `kept`. A round marks its changes before it makes any, so that a symmetric rim stays so. */
enum { KEPT = 1, CHANGES = 2 };

static bool faces_rim(const patch_t *patch, const uint8_t *kept, uint32_t side) {
    uint32_t across = patch->across[patch_index(patch, side)];
    return across == ACROSS_RIM || !(kept[across_polygon(across)] & KEPT);
}

static unsigned count_neighbours(const patch_t *patch, const uint8_t *kept, uint32_t polygon) {
    unsigned count = 0;
    for (unsigned i = 0; i < patch_sides(patch, polygon); i++)
        count += !faces_rim(patch, kept, across_to(polygon, i));
    return count;
}

/* A spike hangs on by one side, or sticks out with a corner that is well under a right angle. */
static bool is_spike(const patch_t *patch, const uint8_t *kept, uint32_t polygon) {
    unsigned sides = patch_sides(patch, polygon), neighbours = count_neighbours(patch, kept, polygon);
    for (unsigned i = 0; i < sides && neighbours < sides; i++) {
        uint32_t side = across_to(polygon, i), next = across_to(polygon, (i + 1) % sides);
        if (!faces_rim(patch, kept, side) || !faces_rim(patch, kept, next)) continue;
        struct vertex a = patch_side_start(patch, side), tip = patch_side_end(patch, side),
                      b = patch_side_end(patch, next);
        if ((a.x - tip.x) * (b.x - tip.x) + (a.y - tip.y) * (b.y - tip.y) > PATCH_UNIT * PATCH_UNIT / 4)
            return true;
    }
    return neighbours < 2;
}

/* A notch is a missing tile with others on all its sides but one. */
static bool is_notch(const patch_t *patch, const uint8_t *kept, uint32_t polygon) {
    return count_neighbours(patch, kept, polygon) + 1 >= patch_sides(patch, polygon);
}

void patch_tidy_rim(const patch_t *patch, unsigned rounds, uint8_t *kept) {
    for (unsigned round = 0; round <= rounds; round++) {
        for (uint32_t polygon = 0; polygon < patch->count; polygon++)
            if (round < rounds ? kept[polygon] && is_spike(patch, kept, polygon)
                               : !kept[polygon] && is_notch(patch, kept, polygon))
                kept[polygon] |= CHANGES;
        for (uint32_t polygon = 0; polygon < patch->count; polygon++)
            kept[polygon] = kept[polygon] == KEPT || kept[polygon] == CHANGES;
    }
}

void patch_smooth(const struct layout *layout, bool spare_corners, uint8_t *kept) {
    (void)spare_corners; /* no tile lines up with a silhouette's corner */
    patch_tidy_rim(layout->data, 1, kept);
}
