/* Endless worlds. */
// clang-format off
OPTION(int32_t, cx, 0, INTEGER(INT32_MIN, INT32_MAX), IN("route", FOR_CHUNKS),
    .summary = "Which chunk, counting to the east.")
OPTION(int32_t, cy, 0, INTEGER(INT32_MIN, INT32_MAX), IN("route", FOR_CHUNKS),
    .summary = "Which chunk, counting to the south.")
OPTION(double, doors, 0, CHANCE, IN("route", FOR_CHUNKS),
    .summary = "The chance of a further opening on each side that two chunks share.")
