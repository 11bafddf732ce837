/* Pictures and pages. */
// clang-format off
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
