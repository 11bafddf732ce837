/* The rhombille tiling: hexagons that stand on a corner, each cut into three rhombs like the faces of
 * a cube. */
#include "shape/patch/patch.h"

/* A rhomb's side, and half of its long diagonal. */
enum { SIDE = 1074, HALF = SIDE / 2, WIDE = 930 };

static const struct motif motif = {
    {WIDE, SIDE + HALF},
    {{4, {{0, 0}, {-WIDE, -HALF}, {0, -SIDE}, {WIDE, -HALF}}},
     {4, {{0, 0}, {WIDE, -HALF}, {WIDE, HALF}, {0, SIDE}}},
     {4, {{0, 0}, {0, SIDE}, {-WIDE, HALF}, {-WIDE, -HALF}}}},
};

static bool build(struct layout *layout, const char *seed) {
    (void)seed;
    return cut_periodic(layout, &motif);
}

const struct shape shape_rhombille = {
    .name = "rhombille",
    .summary = "Rhombs in threes, which look like a stack of cubes.",
    .takes = WORDS("w", "h"),
    .build = build,
    .smooth = patch_smooth,
    PATCH_SHAPE(4, 4),
    .clearance = 0.36,
    .inset = 0.11,
    .bore = 0.22,
};
