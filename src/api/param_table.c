/* The table itself. A range here is the widest that a value can have: the library knows the rest, such as
 * whether a position is on the grid. */
#include "api/arguments.h"

#include "draw/draw.h"
#include "format/read.h"
#include "grid/grid.h"
#include "solve/solver.h"

enum {
    POSTED = ON_SOLVE | ON_BRAID | ON_CULL | ON_RENDER | ON_ANALYZE,
    MADE = ON_MAZE | POSTED | ON_BATCH | ON_BOOK | ON_RACE,
    CARVED = MADE | ON_CHUNK,
    ROWS = CARVED | ON_STREAM,
    CHANGED = MADE | ON_COMBINE,
    WRITTEN = ON_MAZE | POSTED | ON_COMBINE | ON_CHUNK | ON_BATCH,
    SOLVED = WRITTEN & ~ON_ANALYZE,
    DRAWN = WRITTEN | ON_BOOK,
};

enum { LONGEST_WORDS = 1024, LONGEST_MASK = 1 << 20, MOST_PIXELS = 32767, MOST_TILES = 64 };

#define FIELD(field) .offset = offsetof(struct arguments, field)

#define INTEGER(field, from, to) FIELD(field), .type = TYPE_INTEGER, .least = (from), .most = (to)
#define SIZE(field, from, to) INTEGER(field, from, to), .is_size = true
#define CHANCE(field) FIELD(field), .type = TYPE_CHANCE, .most = 1
#define CHANCES(field) FIELD(field), .type = TYPE_CHANCES, .most = 1000
#define BOOLEAN(field) FIELD(field), .type = TYPE_BOOLEAN
#define KEYWORD(field, first, words) FIELD(field), .type = TYPE_KEYWORD, .least = (first), .keywords = (words)
#define NAME(field, entries) FIELD(field), .type = TYPE_NAME, .registry = &(entries)
#define TEXT(field, bytes) FIELD(field), .type = TYPE_TEXT, .most = (bytes)
#define COLOR(field) FIELD(field), .type = TYPE_COLOR, .most = LONGEST_WORDS
#define POSITION(field) FIELD(field), .type = TYPE_POSITION

#define MAKES(group_name, on) .stage = STAGE_MAKE, .group = (group_name), .routes = (on)
#define CHANGES(group_name, on) .stage = STAGE_CHANGE, .group = (group_name), .routes = (on)
#define READS(on) .stage = STAGE_READ, .group = "input", .routes = (on)
#define REPLIES(group_name, on) .stage = STAGE_REPLY, .group = (group_name), .routes = (on)

// clang-format off
const struct param params[PARAM_TOTAL] = {
    [PARAM_ALGO] = {"algo", NAME(recipe.algo, algorithm_registry), MAKES("algorithm", ROWS),
        .usual = "backtracker", .summary = "The algorithm that carves the passages."},
    [PARAM_W] = {"w", "width", SIZE(recipe.width, 1, MAZE_MOST_CELLS), MAKES("grid", ROWS), .usual = "20",
        .summary = "Width in cells."},
    [PARAM_H] = {"h", "height", SIZE(recipe.height, 1, INT32_MAX), MAKES("grid", ROWS),
        .summary = "Height in cells; the same as the width unless given."},
    [PARAM_SEED] = {"seed", TEXT(recipe.seed, MAZE_LONGEST_SEED), CHANGES("algorithm", ROWS | CHANGED),
        .summary = "Any text. The same recipe and seed always give the same maze."},
    [PARAM_SHAPE] = {"shape", NAME(recipe.shape, shape_registry), MAKES("grid", MADE), .usual = "square",
        .summary = "The shape of the cells."},
    [PARAM_RINGS] = {"rings", SIZE(recipe.rings, 1, MOST_RINGS), MAKES("grid", MADE), .usual = "10",
        .summary = "Rings of a polar maze, the centre included."},
    [PARAM_LEVELS] = {"levels", SIZE(recipe.levels, 1, MAZE_MOST_CELLS), MAKES("grid", MADE), .usual = "1",
        .summary = "Levels, joined by stairs."},
    [PARAM_WRAP] = {"wrap", KEYWORD(recipe.wrap, MAZE_WRAP_NONE, wrap_names), MAKES("grid", MADE),
        .usual = "none", .summary = "Joins opposite edges, into a cylinder or a torus."},

    [PARAM_MASK] = {"mask", TEXT(recipe.mask, LONGEST_MASK), .registry = &outline_registry, MAKES("mask", MADE),
        .summary = "An outline's name, or rows joined by / in which . is a cell and x a hole."},
    [PARAM_TEXT] = {"text", TEXT(recipe.text, LONGEST_WORDS), MAKES("mask", MADE),
        .summary = "Letters to cut out of the maze."},
    [PARAM_INVERT] = {"invert", BOOLEAN(recipe.invert), MAKES("mask", MADE), .usual = "false",
        .summary = "Swaps the cells and the holes of the mask or text."},

    [PARAM_STAIRS] = {"stairs", CHANCE(recipe.stairs), MAKES("algorithm", MADE), .usual = "0.1",
        .summary = "How readily a stair is taken while the level offers a way; above 0."},
    [PARAM_WEAVE] = {"weave", CHANCE(recipe.weave), MAKES("algorithm", MADE), .usual = "0",
        .summary = "How densely passages cross over and under each other."},
    [PARAM_CROSSINGS] = {"crossings", FIELD(crossings), .type = TYPE_POSITIONS, .most = 100000,
        MAKES("algorithm", MADE), .summary = "Places where passages must cross, as x,y;x,y."},
    [PARAM_CORNER] = {"corner", KEYWORD(recipe.corner, MAZE_CORNER_SE, WORDS("se", "ne", "nw", "sw")),
        MAKES("algorithm", CARVED), .usual = "se", .summary = "Where the long corridors lie."},
    [PARAM_BIAS] = {"bias", CHANCE(recipe.bias), MAKES("algorithm", ROWS), .usual = "0.5",
        .summary = "The chance of carving sideways."},
    [PARAM_PICK] = {"pick", TEXT(recipe.pick, LONGEST_WORDS), MAKES("algorithm", CARVED),
        .keywords = WORDS("newest", "oldest", "middle", "random", "cheapest"), .usual = "newest:1,random:1",
        .summary = "Which cell the tree grows from: one rule, or several with weights."},
    [PARAM_ROOM_SIZE] = {"room_size", INTEGER(recipe.room_size, 1, INT32_MAX), MAKES("algorithm", CARVED),
        .summary = "An area no larger than this both ways may stay open as a room."},
    [PARAM_ROOM_RATE] = {"room_rate", CHANCE(recipe.room_rate), MAKES("algorithm", CARVED), .usual = "1",
        .summary = "The chance that such an area stays open."},
    [PARAM_CORRIDOR] = {"corridor", INTEGER(recipe.corridor, 1, INT32_MAX), MAKES("algorithm", CARVED),
        .usual = "1", .summary = "An area this narrow either way is not divided."},
    [PARAM_DIFFICULTY] = {"difficulty", KEYWORD(recipe.difficulty, MAZE_EASY, WORDS("easy", "medium", "hard")),
        MAKES("algorithm", MADE), .summary = "Picks by difficulty among several mazes from the seed."},
    [PARAM_TRACE] = {"trace", BOOLEAN(recipe.trace), MAKES("algorithm", MADE), .usual = "false",
        .summary = "Adds the walls that the algorithm toggled, in order."},

    [PARAM_ENDS] = {"ends", KEYWORD(recipe.changes.ends, MAZE_ENDS_CORNERS, WORDS("corners", "longest")),
        CHANGES("ends", CHANGED), .usual = "corners", .summary = "How the start and the finish are chosen."},
    [PARAM_START] = {"start", POSITION(recipe.changes.start), CHANGES("ends", CHANGED),
        .summary = "The start, as x,y or x,y,z."},
    [PARAM_FINISH] = {"finish", "end", POSITION(recipe.changes.finish), CHANGES("ends", CHANGED),
        .summary = "The finish, as x,y or x,y,z."},

    [PARAM_DIRECTED] = {"directed",
        KEYWORD(recipe.changes.directed, MAZE_TO_ROOT, WORDS("to-root", "from-root", "two-pass")),
        CHANGES("change", CHANGED), .summary = "Makes the passages one-way."},
    [PARAM_ROOT] = {"root", POSITION(recipe.changes.root), CHANGES("change", CHANGED),
        .summary = "The cell that one-way passages lead to or from."},
    [PARAM_ALGO2] = {"algo2", NAME(recipe.changes.algo2, algorithm_registry), CHANGES("change", CHANGED),
        .summary = "The algorithm of the second pass."},
    [PARAM_BRAID] = {"braid", CHANCE(recipe.changes.braid), CHANGES("change", CHANGED | ON_CHUNK), .usual = "0",
        .summary = "The chance that each dead end is linked to a neighbour, making a loop."},
    [PARAM_CULL] = {"cull", CHANCES(cull), CHANGES("change", CHANGED),
        .summary = "The chance that each dead end is removed, once for each pass: 0.6,0.6."},
    [PARAM_ONEWAY] = {"oneway", CHANCE(recipe.changes.oneway), CHANGES("change", CHANGED), .usual = "0",
        .summary = "The chance that each two-way passage becomes one-way."},
    [PARAM_SOLVABLE] = {"solvable", BOOLEAN(recipe.changes.solvable), CHANGES("change", CHANGED),
        .usual = "true", .summary = "Keeps a way to the finish open when passages become one-way."},

    [PARAM_KEYS] = {"keys", SIZE(recipe.changes.keys, 0, MAZE_MOST_CELLS), CHANGES("items", CHANGED),
        .usual = "0", .summary = "Locked doors on the way to the finish, each with a key before it."},
    [PARAM_TREASURES] = {"treasures", SIZE(recipe.changes.treasures, 0, MAZE_MOST_CELLS),
        CHANGES("items", CHANGED), .usual = "0", .summary = "Treasures, placed in dead ends first."},

    [PARAM_CX] = {"cx", INTEGER(cx, INT32_MIN, INT32_MAX), MAKES("route", ON_CHUNK), .usual = "0",
        .summary = "Which chunk, counting to the east."},
    [PARAM_CY] = {"cy", INTEGER(cy, INT32_MIN, INT32_MAX), MAKES("route", ON_CHUNK), .usual = "0",
        .summary = "Which chunk, counting to the south."},
    [PARAM_DOORS] = {"doors", CHANCE(doors), MAKES("route", ON_CHUNK), .usual = "0",
        .summary = "The chance of a further opening on each side that two chunks share."},

    [PARAM_SOLVER] = {"solver", NAME(solve.solver, solver_registry), REPLIES("solve", SOLVED), .usual = "bfs",
        .summary = "How the solution is found."},
    [PARAM_HAND] = {"hand", KEYWORD(solve.hand, MAZE_HAND_LEFT, WORDS("left", "right")),
        REPLIES("solve", SOLVED), .usual = "left", .summary = "The hand that stays on the wall."},
    [PARAM_MAX_STEPS] = {"max_steps", INTEGER(solve.max_steps, 1, MAZE_MOST_STEPS), REPLIES("solve", SOLVED),
        .usual = "1000000", .summary = "Steps after which a walking solver gives up."},
    [PARAM_LOCKS] = {"locks", BOOLEAN(rules.locks), REPLIES("solve", DRAWN | ON_RACE), .usual = "true",
        .summary = "Whether a solution must fetch each door's key before it goes through."},

    [PARAM_FMT] = {"fmt", NAME(output.format, format_registry), REPLIES("output", DRAWN | ON_STREAM),
        .summary = "The format of the reply. Without it, the Accept header decides."},
    [PARAM_SHOW] = {"show", FIELD(output.show), .type = TYPE_KEYWORDS, .keywords = show_names,
        REPLIES("output", DRAWN), .summary = "What to add to the maze, parted by commas."},
    [PARAM_OPENINGS] = {"openings", BOOLEAN(openings), REPLIES("output", DRAWN),
        .summary = "Opens the outer wall at the start and the finish; pictures do unless told not to."},
    [PARAM_CELLS] = {"cells", KEYWORD(cell_bits, 0, WORDS("names", "bits")), REPLIES("output", DRAWN),
        .usual = "names", .summary = "Whether a cell in JSON is a list of directions or an integer."},
    [PARAM_WALL_TILES] = {"wall_tiles", INTEGER(output.wall_tiles, 1, MOST_TILES), REPLIES("output", DRAWN),
        .usual = "1", .summary = "The thickness of a wall, in tiles."},
    [PARAM_PATH_TILES] = {"path_tiles", INTEGER(output.path_tiles, 1, MOST_TILES), REPLIES("output", DRAWN),
        .usual = "1", .summary = "The width of a passage, in tiles."},

    [PARAM_STYLE] = {"style", KEYWORD(output.style, MAZE_STYLE_LINES, picture_style_names),
        REPLIES("drawing", DRAWN), .summary = "How the maze is drawn: as lines, or inset if it weaves, unless given."},
    [PARAM_CELL] = {"cell", SIZE(output.cell, PICTURE_SMALLEST_CELL, MOST_PIXELS), REPLIES("drawing", DRAWN),
        .usual = "20", .summary = "A cell's size in pixels. Unless given, it shrinks to fit the limits."},
    [PARAM_WALL] = {"wall", SIZE(output.wall, 1, MOST_PIXELS), REPLIES("drawing", DRAWN), .usual = "2",
        .summary = "A wall's thickness in pixels."},
    [PARAM_MARGIN] = {"margin", SIZE(output.margin, 0, MOST_PIXELS), REPLIES("drawing", DRAWN), .usual = "10",
        .summary = "The space round the maze, in pixels."},
    [PARAM_INSET] = {"inset", SIZE(output.inset, 1, MOST_PIXELS), REPLIES("drawing", DRAWN),
        .summary = "How far the walls stand in from a cell's edges, in pixels."},
    [PARAM_FG] = {"fg", COLOR(output.fg), REPLIES("drawing", DRAWN), .usual = "black",
        .summary = "The colour of the walls: hex, a CSS name or transparent."},
    [PARAM_BG] = {"bg", COLOR(output.bg), REPLIES("drawing", DRAWN), .usual = "white",
        .summary = "The colour of the background."},
    [PARAM_PATH_COLOR] = {"path_color", COLOR(output.path_color), REPLIES("drawing", DRAWN),
        .summary = "The colour of the solution."},
    [PARAM_TITLE] = {"title", TEXT(output.title, PICTURE_LONGEST_TITLE), REPLIES("drawing", DRAWN),
        .summary = "A caption."},
    [PARAM_PAGE] = {"page", KEYWORD(output.page, MAZE_PAGE_A4, picture_page_names), REPLIES("drawing", DRAWN),
        .usual = "a4", .summary = "The paper size of a PDF."},

    [PARAM_IN] = {"in", NAME(read.format, reader_registry), READS(POSTED | ON_COMBINE),
        .summary = "The format of the body. Without it, the content decides."},
    [PARAM_BODY_KIND] = {"in", KEYWORD(body_kind, 0, body_names), READS(ON_MAZE),
        .summary = "What the body holds. Without it, the content decides."},
    [PARAM_ORIGIN] = {"origin", INTEGER(read.origin, 0, 1), READS(ON_MAZE | POSTED | ON_COMBINE),
        .summary = "What the positions in a 42 file count from."},

    [PARAM_BRAID_RATE] = {"rate", CHANCE(recipe.changes.braid), CHANGES("route", ON_BRAID), .usual = "1",
        .summary = "The chance that each dead end is linked to a neighbour."},
    [PARAM_CULL_RATE] = {"rate", CHANCES(cull), CHANGES("route", ON_CULL), .usual = "1",
        .summary = "The chance that each dead end is removed, once for each pass."},
    [PARAM_OP] = {"op", KEYWORD(operation, MAZE_JOIN, WORDS("join", "meet", "difference", "complement")),
        REPLIES("route", ON_COMBINE), .summary = "How the passages are combined."},
    [PARAM_COUNT] = {"count", SIZE(count, 1, INT32_MAX), REPLIES("route", ON_BATCH | ON_BOOK), .usual = "10",
        .summary = "How many mazes, no two alike."},
    [PARAM_ANSWERS] = {"answers", BOOLEAN(answers), REPLIES("route", ON_BOOK), .usual = "true",
        .summary = "Adds the solutions at the back."},
};
// clang-format on
