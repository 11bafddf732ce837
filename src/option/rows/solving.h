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
