/* The algorithm, the seed and the grid. */
// clang-format off
OPTION(const struct algorithm *, algo, &backtracker, NAME(algorithm_registry), IN("algorithm", ANY_MAKING),
    .guesses = WORDS("algorithm"), MAY_BE_LIST, .summary = "The algorithm that carves the passages.")
OPTION(int32_t, w, 20, SIZE(1, MAZE_MOST_CELLS), IN("grid", ANY_MAKING), OF_SHAPE,
    .alias = "width", .guesses = WORDS("size", "cols", "columns"), MAY_BE_RANGE, .summary = "Width in cells.")
OPTION(int32_t, h, 0, NO_DEFAULT, SIZE(1, INT32_MAX), IN("grid", ANY_MAKING), OF_SHAPE,
    .alias = "height", .guesses = WORDS("rows"), MAY_BE_RANGE, .summary = "Height in cells; the same as the width unless given.")
OPTION(const char *, seed, NULL, TEXT(MAZE_LONGEST_SEED), IN("algorithm", ANY_MAKING | FOR_CHANGING),
    .summary = "Any text. The same recipe and seed always give the same maze.")
OPTION(const struct shape *, shape, &shape_square, NAME(shape_registry), IN("grid", FOR_MAKING),
    MAY_BE_LIST, .summary = "The shape of the cells.")
OPTION(int32_t, rings, 10, SIZE(1, MOST_RINGS), IN("grid", FOR_MAKING), OF_SHAPE,
    MAY_BE_RANGE, .summary = "Rings of a polar maze, the centre included.")
OPTION(int32_t, levels, 1, SIZE(1, MAZE_MOST_CELLS), IN("grid", FOR_MAKING),
    .guesses = WORDS("floors"), .summary = "Levels, joined by stairs.")
OPTION(maze_wrap, wrap, MAZE_WRAP_NONE, KEYWORD(MAZE_WRAP_NONE, wrap_names), IN("grid", FOR_MAKING), OF_SHAPE,
    .summary = "Joins opposite edges, into a cylinder or a torus; with a twist, into a Möbius band or a Klein bottle.")
OPTION(const struct maze_polygons *, polygons, NULL, FROM_FILE("polygons"))
