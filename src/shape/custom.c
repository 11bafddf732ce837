/* The caller's own polygons. It has no `build`, since its layouts are made from a patch that is at hand. */
#include "shape/patch/patch.h"

const struct shape shape_custom = {
    .name = "custom",
    .summary = "Polygons of your own.",
    PATCH_SHAPE(3, 9),
    .is_uneven = true,
    .clearance = 0.28,
    .inset = 0.08,
    .bore = 0.18,
};
