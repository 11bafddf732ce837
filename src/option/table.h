/* The one table of options. Parsing, ranges, defaults, conflicts, a maze's `url`, /catalog and the C API all
 * come from it.
 *
 * A row is OPTION(C type, name, default, fields of its struct option). Whoever includes this file defines
 * OPTION first. A range is the widest that a value can have: the stage that reads it knows the rest, such as
 * whether a position is on the grid. A `url` lists the options in this order, so released rows keep theirs.
 */
// clang-format off

/* Making */

OPTION(const struct algorithm *, algo, &backtracker, NAME(algorithm_registry), IN("algorithm", ANY_MAKING),
    .guesses = WORDS("algorithm"), .summary = "The algorithm that carves the passages.")
OPTION(int32_t, w, 20, SIZE(1, MAZE_MOST_CELLS), IN("grid", ANY_MAKING), OF_SHAPE,
    .alias = "width", .guesses = WORDS("size", "cols", "columns"), .summary = "Width in cells.")
OPTION(int32_t, h, 0, NO_DEFAULT, SIZE(1, INT32_MAX), IN("grid", ANY_MAKING), OF_SHAPE,
    .alias = "height", .guesses = WORDS("rows"), .summary = "Height in cells; the same as the width unless given.")
OPTION(const char *, seed, NULL, TEXT(MAZE_LONGEST_SEED), IN("algorithm", ANY_MAKING | FOR_CHANGING),
    .summary = "Any text. The same recipe and seed always give the same maze.")
OPTION(const struct shape *, shape, &shape_square, NAME(shape_registry), IN("grid", FOR_MAKING),
    .summary = "The shape of the cells.")
OPTION(int32_t, rings, 10, SIZE(1, MOST_RINGS), IN("grid", FOR_MAKING), OF_SHAPE,
    .summary = "Rings of a polar maze, the centre included.")
OPTION(int32_t, levels, 1, SIZE(1, MAZE_MOST_CELLS), IN("grid", FOR_MAKING),
    .guesses = WORDS("floors"), .summary = "Levels, joined by stairs.")
OPTION(maze_wrap, wrap, MAZE_WRAP_NONE, KEYWORD(MAZE_WRAP_NONE, wrap_names), IN("grid", FOR_MAKING), OF_SHAPE,
    .summary = "Joins opposite edges, into a cylinder or a torus.")

OPTION(const char *, mask, NULL, TEXT(1 << 20), IN("mask", FOR_MAKING), .offers = mask_silhouette_name,
    .separators = "/", CONFLICTS("There can be only one mask.", OPTION_mask_file),
    .summary = "An outline's name, or rows joined by / in which . is a cell and x a hole.")
OPTION(const maze_mask *, mask_file, NULL, FROM_FILE("a mask from a file"))
OPTION(const struct config *, config, NULL, FROM_FILE("a 42 config"))
OPTION(const char *, text, NULL, TEXT(LONGEST_WORDS), IN("mask", FOR_MAKING),
    .summary = "Letters to cut out of the maze.")
OPTION(bool, invert, false, BOOLEAN, IN("mask", FOR_MAKING),
    .needs = IDS(OPTION_mask, OPTION_text, OPTION_mask_file),
    .summary = "Swaps the cells and the holes of the mask or text.")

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
    .summary = "The chance of carving sideways.")
OPTION(const char *, pick, "newest:1,random:1", TEXT(LONGEST_WORDS), IN("algorithm", FOR_MAKING | FOR_CHUNKS),
    OF_ALGORITHM, .keywords = pick_names,
    .summary = "Which cell the tree grows from: one rule, or several with weights.")
OPTION(int32_t, room_size, 0, NO_DEFAULT, INTEGER(1, INT32_MAX), IN("algorithm", FOR_MAKING | FOR_CHUNKS),
    OF_ALGORITHM, .summary = "An area no larger than this both ways may stay open as a room.")
OPTION(double, room_rate, 1, CHANCE, IN("algorithm", FOR_MAKING | FOR_CHUNKS), OF_ALGORITHM,
    .needs = IDS(OPTION_room_size), .summary = "The chance that such an area stays open.")
OPTION(int32_t, corridor, 1, INTEGER(1, INT32_MAX), IN("algorithm", FOR_MAKING | FOR_CHUNKS), OF_ALGORITHM,
    .summary = "An area this narrow either way is not divided.")
OPTION(maze_difficulty, difficulty, MAZE_ANY_DIFFICULTY, NO_DEFAULT,
    KEYWORD(MAZE_EASY, WORDS("easy", "medium", "hard")), IN("algorithm", FOR_MAKING),
    .summary = "Picks by difficulty among several mazes from the seed.")
OPTION(bool, trace, false, BOOLEAN, IN("algorithm", FOR_MAKING),
    .summary = "Adds the walls that the algorithm toggled, in order.")

/* Changing */

OPTION(maze_ends, ends, MAZE_ENDS_CORNERS, KEYWORD(MAZE_ENDS_CORNERS, WORDS("corners", "longest")),
    IN("ends", FOR_CHANGING), .summary = "How the start and the finish are chosen.")
OPTION(maze_position, start, {0}, NO_DEFAULT, POSITION, IN("ends", FOR_CHANGING),
    .summary = "The start, as x,y or x,y,z.")
OPTION(maze_position, finish, {0}, NO_DEFAULT, POSITION, IN("ends", FOR_CHANGING),
    .alias = "end", .summary = "The finish, as x,y or x,y,z.")

OPTION(maze_directed, directed, MAZE_TWO_WAY, NO_DEFAULT,
    KEYWORD(MAZE_TO_ROOT, WORDS("to-root", "from-root", "two-pass")), IN("change", FOR_CHANGING),
    .by_chance = WORDS("two-pass"), .summary = "Makes the passages one-way.")
OPTION(maze_position, root, {0}, NO_DEFAULT, POSITION, IN("change", FOR_CHANGING), .needs = IDS(OPTION_directed),
    .summary = "The cell that one-way passages lead to or from.")
OPTION(const struct algorithm *, algo2, NULL, NAME(algorithm_registry), IN("change", FOR_CHANGING),
    .needs = IDS(OPTION_directed), .needs_value = "two-pass", .summary = "The algorithm of the second pass.")
OPTION(double, braid, 0, CHANCE, IN("change", FOR_CHANGING | FOR_CHUNKS), BY_CHANCE,
    .summary = "The chance that each dead end is linked to a neighbour, making a loop.")
OPTION(struct list, cull, {0}, CHANCES(1000), IN("change", FOR_CHANGING), BY_CHANCE,
    .summary = "The chance that each dead end is removed, once for each pass: 0.6,0.6.")
OPTION(double, oneway, 0, CHANCE, IN("change", FOR_CHANGING), BY_CHANCE,
    .summary = "The chance that each two-way passage becomes one-way.")
OPTION(bool, solvable, true, BOOLEAN, IN("change", FOR_CHANGING), .needs = IDS(OPTION_oneway), .may_be_idle = true,
    .summary = "Keeps a way to the finish open when passages become one-way.")

OPTION(int32_t, keys, 0, SIZE(0, MAZE_MOST_CELLS), IN("items", FOR_CHANGING), BY_CHANCE,
    CONFLICTS("A player could be shut out of the keys.", OPTION_directed, OPTION_oneway),
    .summary = "Locked doors on the way to the finish, each with a key before it.")
OPTION(int32_t, treasures, 0, SIZE(0, MAZE_MOST_CELLS), IN("items", FOR_CHANGING), BY_CHANCE,
    CONFLICTS("A player could be shut out of the treasures.", OPTION_directed, OPTION_oneway),
    .summary = "Treasures, placed in dead ends first.")

/* Chunks */

OPTION(int32_t, cx, 0, INTEGER(INT32_MIN, INT32_MAX), IN("route", FOR_CHUNKS),
    .summary = "Which chunk, counting to the east.")
OPTION(int32_t, cy, 0, INTEGER(INT32_MIN, INT32_MAX), IN("route", FOR_CHUNKS),
    .summary = "Which chunk, counting to the south.")
OPTION(double, doors, 0, CHANCE, IN("route", FOR_CHUNKS),
    .summary = "The chance of a further opening on each side that two chunks share.")

/* Solving */

OPTION(const struct solver *, solver, &solver_bfs, NAME(solver_registry), IN("solve", FOR_SOLVING),
    .summary = "How the solution is found.")
OPTION(maze_hand, hand, MAZE_HAND_LEFT, KEYWORD(MAZE_HAND_LEFT, WORDS("left", "right")), IN("solve", FOR_SOLVING),
    OF_SOLVER, .summary = "The hand that stays on the wall.")
OPTION(int32_t, max_steps, 1000000, INTEGER(1, MAZE_MOST_STEPS), IN("solve", FOR_SOLVING), OF_SOLVER,
    .summary = "Steps after which a walking solver gives up.")
OPTION(bool, locks, true, BOOLEAN, IN("solve", FOR_PLAYING),
    .summary = "Whether a solution must fetch each door's key before it goes through.")

/* Writing */

OPTION(const struct format *, fmt, NULL, NAME(format_registry), IN("output", FOR_WRITING | FOR_ROWS),
    .summary = "The format to write.")
OPTION(unsigned, show, 0, KEYWORDS("solution", "distances", "dead-ends", "ends", "items", "root"),
    IN("output", FOR_WRITING), .summary = "What to add to the maze, parted by commas.")
OPTION(bool, openings, false, NO_DEFAULT, BOOLEAN, IN("output", FOR_WRITING),
    .summary = "Opens the outer wall at the start and the finish; pictures do unless told not to.")
OPTION(enum cell_spelling, cells, CELLS_AS_NAMES, KEYWORD(CELLS_AS_NAMES, WORDS("names", "bits")),
    IN("output", FOR_WRITING), OF_FORMAT, .summary = "Whether a cell in JSON is a list of directions or an integer.")
OPTION(int32_t, wall_tiles, 1, INTEGER(1, MOST_TILES), TILING, .summary = "The thickness of a wall, in tiles.")
OPTION(int32_t, path_tiles, 1, INTEGER(1, MOST_TILES), TILING, .summary = "The width of a passage, in tiles.")

OPTION(maze_style, style, MAZE_STYLE_UNSET, NO_DEFAULT,
    KEYWORD(MAZE_STYLE_LINES, WORDS("lines", "inset", "bore", "centerline")), DRAWING,
    .summary = "How the maze is drawn: as lines, or inset if it weaves, unless given.")
OPTION(int32_t, cell, 20, SIZE(SMALLEST_CELL, MOST_PIXELS), DRAWING, .guesses = WORDS("scale", "cell_size"),
    .summary = "A cell's size in pixels. Unless given, it shrinks to fit the limits.")
OPTION(int32_t, wall, 2, SIZE(1, MOST_PIXELS), DRAWING, .summary = "A wall's thickness in pixels.")
OPTION(int32_t, margin, 10, SIZE(0, MOST_PIXELS), DRAWING, .summary = "The space round the maze, in pixels.")
OPTION(int32_t, inset, 0, NO_DEFAULT, SIZE(1, MOST_PIXELS), DRAWING,
    .summary = "How far the walls stand in from a cell's edges, in pixels.")
OPTION(const char *, fg, "black", COLOR, DRAWING, .guesses = WORDS("color", "colour"),
    .summary = "The colour of the walls: hex, a CSS name or transparent.")
OPTION(const char *, bg, "white", COLOR, DRAWING, .guesses = WORDS("background"),
    .summary = "The colour of the background.")
OPTION(const char *, path_color, NULL, COLOR, DRAWING, .summary = "The colour of the solution.")
OPTION(const char *, title, NULL, TEXT(LONGEST_TITLE), DRAWING, .summary = "A caption.")
OPTION(maze_page, page, MAZE_PAGE_A4, KEYWORD(MAZE_PAGE_A4, WORDS("a4", "letter")), IN("drawing", FOR_WRITING),
    OF_FORMAT, .summary = "The paper size of a PDF.")

/* Reading */

OPTION(const struct reader *, in, NULL, NAME(reader_registry), IN("input", FOR_READING),
    .summary = "The format of the file. Without it, the content decides.")
OPTION(enum recipe_file, file_kind, RECIPE_FILE_UNKNOWN, NO_DEFAULT, .name = "in",
    KEYWORD(RECIPE_FILE_MASK, WORDS("mask", "params", "config")), IN("input", FOR_RECIPE_FILES),
    .summary = "What the file holds. Without it, the content decides.")
OPTION(int32_t, origin, 0, NO_DEFAULT, INTEGER(0, 1), IN("input", FOR_READING | FOR_RECIPE_FILES),
    .summary = "What the positions in a 42 file count from.")

/* Several mazes */

OPTION(maze_operation, op, MAZE_JOIN, NO_DEFAULT,
    KEYWORD(MAZE_JOIN, WORDS("join", "meet", "difference", "complement")), IN("route", FOR_COMBINING),
    .summary = "How the passages are combined.")
OPTION(int32_t, count, 10, SIZE(1, INT32_MAX), IN("route", FOR_SERIES), .summary = "How many mazes, no two alike.")
OPTION(bool, answers, true, BOOLEAN, IN("route", FOR_BOOKS), .summary = "Adds the solutions at the back.")

// clang-format on
#undef OPTION
