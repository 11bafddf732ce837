/* The snub square tiling. Squares stand at the points of a square lattice, turned 30° one way and the other
 * in turn, and a pair of triangles fills each gap between them. */
#include "shape/patch/patch.h"

/* The lattice's step, and a corner of the square at 0, 0. */
enum { STEP = 1732, FAR = STEP / 2, NEAR = 232 };

static const struct motif motif = {
    {STEP, STEP},
    {{4, {{FAR, NEAR}, {-NEAR, FAR}, {-FAR, -NEAR}, {NEAR, -FAR}}},
     {4, {{FAR, NEAR}, {STEP - NEAR, -FAR}, {STEP + FAR, -NEAR}, {STEP + NEAR, FAR}}},
     {3, {{FAR, NEAR}, {STEP + NEAR, FAR}, {FAR, STEP - NEAR}}},
     {3, {{FAR, NEAR}, {FAR, STEP - NEAR}, {-NEAR, FAR}}},
     {3, {{-NEAR, FAR}, {-FAR, STEP + NEAR}, {NEAR - STEP, FAR}}},
     {3, {{-NEAR, FAR}, {NEAR - STEP, FAR}, {-FAR, -NEAR}}}},
};

static bool build(struct layout *layout, const char *seed) {
    (void)seed;
    return cut_periodic(layout, &motif);
}

const struct shape shape_snub_square = {
    .name = "snub-square",
    .summary = "Tilted squares, with pairs of triangles between them.",
    .takes = WORDS("w", "h"),
    .build = build,
    .smooth = patch_smooth,
    PATCH_SHAPE(3, 4),
    .clearance = 0.35,
    .inset = 0.1,
    .bore = 0.21,
};
