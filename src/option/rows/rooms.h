/* Rooms and symmetry, which are settled before the tree is carved. */
// clang-format off
OPTION(struct list, rooms, {0}, .type = &type_rooms, .most = MAZE_MOST_CELLS, IN("rooms", FOR_MAKING),
    CONFLICTS("That is for the rooms that division leaves.", OPTION_room_rate),
    .summary = "How many rooms to place, or their boxes as x,y,w,h;x,y,w,h.")
OPTION(int32_t, center, 0, SIZE(0, MAZE_MOST_CELLS), IN("rooms", FOR_MAKING), .guesses = WORDS("centre"),
    .summary = "A room in the middle that holds the finish, this many cells or rings across.")
OPTION(enum symmetry, symmetry, SYMMETRY_NONE, KEYWORD(SYMMETRY_NONE, WORDS("none", "x", "y", "both", "rotate")),
    IN("rooms", FOR_MAKING), .guesses = WORDS("mirror"),
    CONFLICTS("Those places would have no images.", OPTION_crossings, OPTION_config),
    .summary = "Mirrors the walls left to right (x), top to bottom (y) or both, or gives them a half turn.")
