/* How the tree is carved. */
// clang-format off
OPTION(double, stairs, 0.1, CHANCE, IN("algorithm", FOR_MAKING), OF_ALGORITHM,
    .needs = IDS(OPTION_levels), .may_be_idle = true,
    .summary = "How readily a stair is taken while the level offers a way; above 0.")
OPTION(double, weave, 0, CHANCE, IN("algorithm", FOR_MAKING), .taken_by = IDS(OPTION_algo, OPTION_shape),
    .summary = "How densely passages cross over and under each other.")
OPTION(struct list, crossings, {0}, POSITIONS(100000), IN("algorithm", FOR_MAKING),
    .taken_by = IDS(OPTION_algo, OPTION_shape), .summary = "Places where passages must cross, as x,y;x,y.")
OPTION(maze_corner, corner, MAZE_CORNER_SE, KEYWORD(MAZE_CORNER_SE, WORDS("se", "ne", "nw", "sw")),
    IN("algorithm", FOR_MAKING | FOR_CHUNKS), .taken_by = IDS(OPTION_algo), .or_by = IDS(OPTION_directed),
    .summary = "Where the long corridors lie.")
OPTION(double, bias, 0.5, CHANCE, IN("algorithm", ANY_MAKING), OF_ALGORITHM,
    .summary = "The chance of carving sideways, or round the rings.")
OPTION(const char *, pick, "newest:1,random:1", TEXT(LONGEST_WORDS), IN("algorithm", FOR_MAKING | FOR_CHUNKS),
    OF_ALGORITHM, .keywords = pick_names,
    .summary = "Which cell the tree grows from: one rule, or several with weights.")
OPTION(struct sides, room_size, {0}, NO_DEFAULT, .type = &type_sides, .least = 1, .most = INT32_MAX,
    IN("rooms", FOR_MAKING | FOR_CHUNKS), .taken_by = IDS(OPTION_algo), .or_by = IDS(OPTION_algo2, OPTION_rooms),
    DEFAULT_WITH(rooms, (const struct sides){3, 7}),
    .summary = "With rooms, their sides, such as 3..7. Else an area no larger than this both ways may stay open.")
OPTION(double, room_rate, 1, CHANCE, IN("rooms", FOR_MAKING | FOR_CHUNKS), OF_ALGORITHM,
    .needs = IDS(OPTION_room_size), .summary = "The chance that such an area stays open.")
OPTION(int32_t, corridor, 1, INTEGER(1, INT32_MAX), IN("algorithm", FOR_MAKING | FOR_CHUNKS), OF_ALGORITHM,
    .summary = "An area this narrow either way is not divided.")
OPTION(double, straight, 0, CHANCE, IN("algorithm", FOR_MAKING | FOR_CHUNKS), OF_ALGORITHM,
    .summary = "The chance that a passage keeps its direction where it can.")
