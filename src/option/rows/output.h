/* The format, and what it holds. */
// clang-format off
OPTION(const struct format *, fmt, NULL, NAME(format_registry), IN("output", FOR_WRITING | FOR_ROWS),
    .guesses = WORDS("format"), .summary = "The format to write.")
OPTION(unsigned, show, 0, KEYWORDS("solution", "distances", "dead-ends", "ends", "items", "root", "arrows",
    "searched", "route"),
    IN("output", FOR_WRITING), .summary = "What to add to the maze, parted by commas.")
OPTION(bool, openings, false, NO_DEFAULT, BOOLEAN, IN("output", FOR_WRITING),
    .summary = "Opens the outer wall at the start and the finish; pictures do unless told not to.")
OPTION(enum cell_spelling, cells, CELLS_AS_NAMES, KEYWORD(CELLS_AS_NAMES, WORDS("names", "bits")),
    IN("output", FOR_WRITING), OF_FORMAT, .summary = "Whether a cell in JSON is a list of directions or an integer.")
OPTION(int32_t, wall_tiles, 1, INTEGER(1, MOST_TILES), TILING, .summary = "The thickness of a wall, in tiles.")
OPTION(int32_t, path_tiles, 1, INTEGER(1, MOST_TILES), TILING, .summary = "The width of a passage, in tiles.")
OPTION(bool, autotile, false, BOOLEAN, IN("output", FOR_WRITING), OF_FORMAT,
    .summary = "Uses the dungeon tileset, whose walls join up, with a floor beneath and a tile for each item.")
OPTION(int32_t, tile_size, 16, INTEGER(8, 128), IN("output", FOR_WRITING), OF_FORMAT,
    .summary = "The side of a tile, in pixels.")
