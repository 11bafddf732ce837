/* Choosing among mazes, and watching one grow. */
// clang-format off
OPTION(maze_difficulty, difficulty, MAZE_ANY_DIFFICULTY, NO_DEFAULT,
    KEYWORD(MAZE_EASY, WORDS("easy", "medium", "hard")), IN("algorithm", FOR_MAKING),
    .summary = "Picks by difficulty among several mazes from the seed.")
OPTION(bool, trace, false, BOOLEAN, IN("algorithm", FOR_MAKING),
    .summary = "Adds the walls that the algorithm toggled, in order.")
