/* Several mazes at once. */
// clang-format off
OPTION(maze_operation, op, MAZE_JOIN, NO_DEFAULT,
    KEYWORD(MAZE_JOIN, WORDS("join", "meet", "difference", "complement")), IN("route", FOR_COMBINING),
    .summary = "How the passages are combined.")
OPTION(int32_t, count, 10, SIZE(1, INT32_MAX), IN("route", FOR_SERIES), .summary = "How many mazes, no two alike.")
OPTION(bool, answers, true, BOOLEAN, IN("route", FOR_BOOKS), .summary = "Adds the solutions at the back.")
