/* Solving. */
// clang-format off
OPTION(const struct solver *, solver, &solver_bfs, NAME(solver_registry), IN("solve", FOR_SOLVING),
    .summary = "How the solution is found.")
OPTION(maze_hand, hand, MAZE_HAND_LEFT, KEYWORD(MAZE_HAND_LEFT, WORDS("left", "right")), IN("solve", FOR_SOLVING),
    OF_SOLVER, .summary = "The hand that stays on the wall.")
OPTION(int32_t, max_steps, 1000000, INTEGER(1, MAZE_MOST_STEPS), IN("solve", FOR_SOLVING), OF_SOLVER,
    .summary = "Steps after which a walking solver gives up.")
OPTION(bool, locks, true, BOOLEAN, IN("solve", FOR_PLAYING),
    .summary = "Whether a solution must fetch each door's key before it goes through.")
OPTION(maze_position, from, {0}, NO_DEFAULT, POSITION, IN("solve", FOR_SOLVING | FOR_VERIFYING),
    .summary = "Where the player stands, if not at the start. It does not change the maze.")
OPTION(struct list, held, {0}, .type = &type_integers, .most = INT32_MAX, IN("solve", FOR_SOLVING | FOR_VERIFYING),
    .summary = "The ids of the keys that the player holds already: 0,1.")
OPTION(const char *, moves, NULL, TEXT(MAZE_MOST_CELLS), .separators = ",", .may_be_empty = true,
    IN("solve", FOR_VERIFYING), .summary = "A player's moves: directions with commas, or the letters NESW.")
