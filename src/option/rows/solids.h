/* Solids. */
// clang-format off
OPTION(struct length, wall_height, MILLIMETRES(8), LENGTH, IN("drawing", FOR_WRITING), OF_FORMAT,
    .summary = "How high a solid's walls stand above its floor.")
OPTION(struct length, floor_height, MILLIMETRES(2), LENGTH, IN("drawing", FOR_WRITING), OF_FORMAT,
    .summary = "The thickness of a solid's floor.")
