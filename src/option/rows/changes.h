/* Ends, changes and items. */
// clang-format off
OPTION(maze_ends, ends, MAZE_ENDS_CORNERS, KEYWORD(MAZE_ENDS_CORNERS,
    WORDS("corners", "longest", "rooms", "rim", "random")), IN("ends", FOR_CHANGING), .by_chance = WORDS("random"),
    DEFAULT_WITH(rooms, (const maze_ends){MAZE_ENDS_ROOMS}), .summary = "How the start and the finish are chosen.")
OPTION(maze_position, start, {0}, NO_DEFAULT, .type = &type_place, IN("ends", FOR_CHANGING),
    .summary = "The start, as x,y or x,y,z, or top, bottom, left, right or center.")
OPTION(maze_position, finish, {0}, NO_DEFAULT, .type = &type_place, IN("ends", FOR_CHANGING),
    .alias = "end", .summary = "The finish, as x,y or x,y,z, or top, bottom, left, right or center.")

OPTION(maze_directed, directed, MAZE_TWO_WAY, NO_DEFAULT,
    KEYWORD(MAZE_TO_ROOT, WORDS("to-root", "from-root", "two-pass")), IN("change", FOR_CHANGING),
    .by_chance = WORDS("two-pass"), .summary = "Makes the passages one-way.")
OPTION(maze_position, root, {0}, NO_DEFAULT, POSITION, IN("change", FOR_CHANGING), .needs = IDS(OPTION_directed),
    .summary = "The cell that one-way passages lead to or from.")
OPTION(const struct algorithm *, algo2, NULL, NAME(algorithm_registry), IN("change", FOR_CHANGING),
    .needs = IDS(OPTION_directed), .needs_value = "two-pass", .summary = "The algorithm of the second pass.")
OPTION(double, braid, 0, CHANCE, IN("change", FOR_CHANGING | FOR_CHUNKS), BY_CHANCE,
    .summary = "The chance that each dead end is linked to a neighbour, making a loop.")
OPTION(double, erode, 0, CHANCE, IN("change", FOR_CHANGING), BY_CHANCE,
    .summary = "The chance that each remaining wall opens, never round a door.")
OPTION(struct list, cull, {0}, .type = &type_passes, .most = 1000, IN("change", FOR_CHANGING), BY_CHANCE,
    .summary = "The chance that each dead end is removed, once for each pass: 0.6,0.6. all leaves none.")
OPTION(double, oneway, 0, CHANCE, IN("change", FOR_CHANGING), BY_CHANCE,
    .summary = "The chance that each two-way passage becomes one-way.")
OPTION(bool, solvable, true, BOOLEAN, IN("change", FOR_CHANGING), .needs = IDS(OPTION_oneway), .may_be_idle = true,
    .summary = "Keeps a way to the finish open when passages become one-way.")

OPTION(int32_t, keys, 0, SIZE(0, MAZE_MOST_CELLS), IN("items", FOR_CHANGING), BY_CHANCE,
    CONFLICTS("A player could be shut out of the keys.", OPTION_directed, OPTION_oneway),
    MAY_BE_RANGE, .summary = "Locked doors on the way to the finish, each with a key before it.")
OPTION(int32_t, treasures, 0, SIZE(0, MAZE_MOST_CELLS), IN("items", FOR_CHANGING), BY_CHANCE,
    CONFLICTS("A player could be shut out of the treasures.", OPTION_directed, OPTION_oneway),
    MAY_BE_RANGE, .summary = "Treasures, placed in rooms or dead ends first.")
OPTION(int32_t, spawns, 0, SIZE(0, MAZE_MOST_CELLS), IN("items", FOR_CHANGING), BY_CHANCE,
    .summary = "Places for monsters, spread over the rooms and away from the start.")
