/* The Cairo tiling. Four pentagons meet like the sails of a windmill at each point of a square lattice. */
#include "shape/patch/patch.h"

/* The lattice's step, and how far from the two sides of its square the end of a short side lies. */
enum { STEP = 1414, HALF = STEP / 2, NEAR = 408, FAR = STEP - NEAR };

static const struct motif motif = {
    {STEP, STEP},
    {{5, {{0, 0}, {NEAR, HALF}, {0, STEP}, {-HALF, FAR}, {-HALF, NEAR}}},
     {5, {{0, 0}, {-HALF, NEAR}, {-STEP, 0}, {-FAR, -HALF}, {-NEAR, -HALF}}},
     {5, {{0, 0}, {-NEAR, -HALF}, {0, -STEP}, {HALF, -FAR}, {HALF, -NEAR}}},
     {5, {{0, 0}, {HALF, -NEAR}, {STEP, 0}, {FAR, HALF}, {NEAR, HALF}}}},
};

static bool build(struct layout *layout, const char *seed) {
    (void)seed;
    return cut_periodic(layout, &motif);
}

const struct shape shape_cairo = {
    .name = "cairo",
    .summary = "Pentagons in pairs, which lie across and upright in turn.",
    .takes = WORDS("w", "h"),
    .build = build,
    .smooth = patch_smooth,
    PATCH_SHAPE(5, 5),
    .clearance = 0.29,
    .inset = 0.1,
    .bore = 0.2,
};
