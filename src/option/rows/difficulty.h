/* Choosing among mazes, and watching one grow. */
// clang-format off
OPTION(int32_t, difficulty, MAZE_ANY_DIFFICULTY, NO_DEFAULT, .type = &type_difficulty,
    .keywords = WORDS("easy", "medium", "hard"), IN("algorithm", FOR_MAKING), MAY_BE_RANGE,
    .summary = "From 0 to 100: how hard the finished level is among those of its recipe. Or easy, medium or hard.")
OPTION(struct par, par, {0}, NO_DEFAULT, .type = &type_par, IN("algorithm", FOR_MAKING),
    CONFLICTS("Rerouting would undo it.", OPTION_symmetry, OPTION_directed,
        OPTION_config, OPTION_route, OPTION_route_file, OPTION_unicursal),
    .summary = "The fewest moves that finish the level, keys included: a number, or a range such as 80..100.")
OPTION(bool, trace, false, BOOLEAN, IN("algorithm", FOR_MAKING),
    .summary = "Adds the walls that the algorithm toggled, in order.")
