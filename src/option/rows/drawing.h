/* Pictures and pages. */
// clang-format off
OPTION(maze_style, style, MAZE_STYLE_UNSET, NO_DEFAULT,
    KEYWORD(MAZE_STYLE_LINES, WORDS("lines", "inset", "bore", "centerline", "outline")), DRAWING,
    .summary = "How the maze is drawn: as lines, or inset if it weaves, unless given.")
OPTION(struct length, cell, PIXELS(20), PIXELS_OR_LENGTH(SMALLEST_CELL), DRAWING,
    .guesses = WORDS("scale", "cell_size"),
    .summary = "A cell's size, in pixels or as a length such as 8mm. Unless given, it shrinks to fit the limits.")
OPTION(struct length, wall, PIXELS(2), PIXELS_OR_LENGTH(1), DRAWING,
    .summary = "A wall's thickness, in pixels or as a length.")
OPTION(struct length, margin, PIXELS(10), PIXELS_OR_LENGTH(0), DRAWING,
    .summary = "The space round the maze, in pixels or as a length.")
OPTION(struct length, inset, PIXELS(0), NO_DEFAULT, PIXELS_OR_LENGTH(1), DRAWING,
    .summary = "How far the walls stand in from a cell's edges, in pixels or as a length.")
OPTION(int32_t, dpi, 300, INTEGER(10, 4800), DRAWING, .guesses = WORDS("ppi", "resolution"),
    .summary = "The pixels in an inch, where a picture has a true size.")
OPTION(const char *, fg, "black", COLOR, DRAWING, .guesses = WORDS("color", "colour"),
    .summary = "The colour of the walls: hex, a CSS name or transparent.")
OPTION(const char *, bg, "white", COLOR, DRAWING, .guesses = WORDS("background"),
    .summary = "The colour of the background.")
OPTION(const char *, path_color, NULL, COLOR, DRAWING, .summary = "The colour of the solution.")
OPTION(const char *, hole_color, NULL, COLOR, DRAWING,
    .summary = "The colour of the holes that the maze encloses: that of the walls, unless given.")
OPTION(const char *, title, NULL, TEXT(LONGEST_TITLE), DRAWING, .summary = "A caption.")
OPTION(const char *, start_label, NULL, TEXT(LONGEST_TITLE), DRAWING,
    .summary = "Words at the start. They bring show=arrows with them.")
OPTION(const char *, finish_label, NULL, TEXT(LONGEST_TITLE), DRAWING,
    .summary = "Words at the finish. They bring show=arrows with them.")
