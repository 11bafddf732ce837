/* Reading pictures. */
// clang-format off
OPTION(maze_position, start_pixel, {0}, NO_DEFAULT, POSITION, IN("input", FOR_READING),
    CONFLICTS("Each says where the start is.", OPTION_start, OPTION_ends),
    .summary = "The start in a posted picture, as x,y from the top left.")
OPTION(maze_position, finish_pixel, {0}, NO_DEFAULT, POSITION, IN("input", FOR_READING),
    CONFLICTS("Each says where the finish is.", OPTION_finish, OPTION_ends),
    .summary = "The finish in a posted picture, as x,y from the top left.")
