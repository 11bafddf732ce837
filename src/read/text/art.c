/* Reads wall art of any pitch: posts and dashes, box drawing, compact and NetHack rooms. Every character must
 * make sense where it is, since one out of place usually means a row that has slipped. */
#include "read/text/lattice.h"

/* What a glyph may be. */
enum {
    ACROSS = 1 << 0,
    UPRIGHT = 1 << 1,
    POST = 1 << 2,
    SHADE = 1 << 3,
    CLEAR = 1 << 4, /* in an opening: a blank, a dot of a path, an arrow */
    SOLID = 1 << 5, /* fills the closed cells of other programs */
    END = 1 << 6,
    WALLS = ACROSS | UPRIGHT | POST,
};

struct art {
    struct lattice lattice;
    const struct sheet *sheet;
    struct grid *grid;
    struct marked marked;
    uint8_t roles[256];
};

/* A rectangle of the sheet: an edge between two posts, or the inside of a cell. */
struct area {
    uint32_t x, y, width, height;
};

static void give_role(struct art *art, const char *glyphs, uint8_t role) {
    for (; *glyphs; glyphs++) art->roles[(uint8_t)*glyphs] |= role;
}

/* Letters are no marks where they are the digits of base-36 distances. */
static void assign_roles(struct art *art) {
    const struct sheet *sheet = art->sheet;
    for (unsigned code = 0; code < COUNT_OF(art->roles); code++) {
        uint8_t glyph = (uint8_t)code;
        art->roles[glyph] = glyph_is_across(glyph)    ? ACROSS
                            : glyph_is_upright(glyph) ? UPRIGHT
                            : glyph_is_box(glyph)     ? POST
                            : glyph_is_shade(glyph)   ? SHADE
                                                      : 0;
    }
    give_role(art, "+", POST);
    give_role(art, ".*o<>^vV@", CLEAR);
    give_role(art, " ", art->lattice.kind == ART_ROOM ? SHADE : CLEAR);
    /* A floor runs on under a gap. */
    if (art->lattice.kind == ART_COMPACT) give_role(art, "_", CLEAR);
    give_role(art, "#", SOLID);
    art->roles[GLYPH_DOT] = CLEAR;
    art->roles[GLYPH_BLOCK] = SOLID;
    art->roles['\t'] = POST;
    bool has_numbers = sheet_count(sheet, "0123456789");
    if (!has_numbers) give_role(art, "segf", CLEAR | END);
    if (!has_numbers || !sheet->census['A'] || !sheet->census['B']) give_role(art, "SEGF", CLEAR | END);
}

/* The roles that all of a area's glyphs have, and those that any has. */
struct roles {
    uint8_t all, any;
};

static inline struct roles roles_in(const struct art *art, struct area area) {
    struct roles roles = {UINT8_MAX, 0};
    for (uint32_t y = area.y; y < area.y + area.height; y++) {
        for (uint32_t x = area.x; x < area.x + area.width; x++) {
            roles.all &= art->roles[sheet_at(art->sheet, x, y)];
            roles.any |= art->roles[sheet_at(art->sheet, x, y)];
        }
    }
    return roles;
}

/* Fails on the first glyph that has one of `roles` or, if `has` is false, on the first that has none. */
static bool refuse_first(const struct art *art, struct area area, uint8_t roles, bool has,
                         const char *wanted) {
    for (uint32_t y = area.y; y < area.y + area.height; y++)
        for (uint32_t x = area.x; x < area.x + area.width; x++)
            if (!(art->roles[sheet_at(art->sheet, x, y)] & roles) != has)
                return sheet_refuse_glyph(art->sheet, x, y, wanted);
    return sheet_refuse_glyph(art->sheet, area.x, area.y, wanted);
}

/* A letter marks an end only when it stands alone. */
static bool take_marks(struct art *art, struct area area, cell_t cell) {
    const struct sheet *sheet = art->sheet;
    for (uint32_t y = area.y; y < area.y + area.height; y++) {
        for (uint32_t x = area.x; x < area.x + area.width; x++) {
            uint8_t glyph = sheet_at(sheet, x, y);
            char before = x > area.x ? (char)sheet_at(sheet, x - 1, y) : ' ';
            char after = x + 1 < area.x + area.width ? (char)sheet_at(sheet, x + 1, y) : ' ';
            if (!(art->roles[glyph] & END) || ascii_is_letter(before) || ascii_is_letter(after)) continue;
            if (grid_is_hole(art->grid, cell))
                return sheet_refuse_glyph(sheet, x, y,
                                          "An end must be on a cell, and this is beside a hole.");
            enum end_mark mark = ascii_lower((char)glyph) == 's' ? MARKS_START : MARKS_FINISH;
            if (!marked_add(&art->marked, mark, cell, sheet, x, y)) return false;
        }
    }
    return true;
}

/* Compact art has no lines of its own for walls: a cell's last line holds its floor. */
static struct area inside_of(const struct lattice *lattice, uint32_t x, uint32_t y) {
    return (struct area){lattice->left + x * lattice->pitch_x + 1, lattice->top + y * lattice->pitch_y + 1,
                         lattice->pitch_x - 1, lattice->pitch_y - (lattice->kind != ART_COMPACT)};
}

static bool read_inside(struct art *art, uint32_t x, uint32_t y) {
    struct area area = inside_of(&art->lattice, x, y);
    cell_t cell = y * art->grid->width + x;
    if (!area.height) return true;
    struct roles roles = roles_in(art, area);
    if (roles.all & SHADE) grid_remove_cell(art->grid, cell);
    uint8_t misplaced = art->lattice.kind == ART_COMPACT ? UPRIGHT | POST | END : WALLS;
    if (roles.any & misplaced)
        return refuse_first(
            art, area, misplaced, true,
            "This is the inside of a cell, to judge by the other walls: is the line out of step?");
    return !(roles.any & END) || take_marks(art, area, cell);
}

/* With no line between two lines of posts, an upright wall is the arms of the posts themselves. */
static bool posts_join(const struct sheet *sheet, struct area area) {
    uint8_t upper = sheet_at(sheet, area.x, area.y - 1), lower = sheet_at(sheet, area.x, area.y);
    return glyph_is_box(upper) && glyph_is_box(lower) && upper & ARM_SOUTH && lower & ARM_NORTH;
}

/* As in "+ - +". */
static bool is_padded_wall(const struct art *art, struct area area) {
    return area.width >= 3 && sheet_at(art->sheet, area.x, area.y) == ' ' &&
           sheet_at(art->sheet, area.x + area.width - 1, area.y) == ' ' &&
           roles_in(art, (struct area){area.x + 1, area.y, area.width - 2, 1}).all & ACROSS;
}

static cell_t cell_at(const struct grid *grid, uint32_t x, uint32_t y) {
    bool exists = x < grid->width && y < grid->height && !grid_is_hole(grid, y * grid->width + x);
    return exists ? y * grid->width + x : NO_CELL;
}

/* The edge on the north or west side of the place x,y, which may be just past the last row or column. */
SPECIALISED bool read_edge(struct art *art, uint32_t x, uint32_t y, bool is_north) {
    struct area area = inside_of(&art->lattice, x, y);
    area = is_north ? (struct area){area.x, area.y - 1, area.width, 1}
                    : (struct area){area.x - 1, area.y, 1, area.height};
    uint8_t wall = is_north ? ACROSS : UPRIGHT;
    struct roles roles = roles_in(art, area);
    if (!area.height) roles.all = posts_join(art->sheet, area) ? wall : CLEAR;
    if (roles.all & wall) return true;
    cell_t before = cell_at(art->grid, x - !is_north, y - is_north), after = cell_at(art->grid, x, y);
    if (roles.all & CLEAR && !(roles.any & wall)) {
        if (before != NO_CELL) art->grid->open[before] |= is_north ? MAZE_SOUTH : MAZE_EAST;
        if (after != NO_CELL) art->grid->open[after] |= is_north ? MAZE_NORTH : MAZE_WEST;
        cell_t beside = MIN(before, after);
        return !(roles.any & END) || beside == NO_CELL || take_marks(art, area, beside);
    }
    bool is_floor = is_north && art->lattice.kind == ART_COMPACT;
    if (roles.all & SHADE && before == NO_CELL && (after == NO_CELL || is_floor)) return true;
    if (is_north && is_padded_wall(art, area)) return true;
    return refuse_first(art, area, roles.any & wall ? wall : CLEAR, false,
                        "A wall between two posts must be whole or absent: is the line out of step?");
}

/* Beside the frame only marks and arrows may stand, and a mark is that of the nearest cell. */
static bool read_margin(struct art *art, uint32_t y, uint32_t from, uint32_t to) {
    const struct lattice *lattice = &art->lattice;
    for (uint32_t x = from; x < MIN(to, art->sheet->rows[y].length); x++) {
        uint8_t glyph = sheet_row(art->sheet, y)[x];
        if (glyph != ' ' && !(art->roles[glyph] & CLEAR))
            return sheet_refuse_glyph(art->sheet, x, y,
                                      "It is outside the frame that the top and bottom walls set.");
        uint32_t column = MIN((MAX(x, lattice->left) - lattice->left) / lattice->pitch_x, lattice->width - 1);
        uint32_t row = MIN((MAX(y, lattice->top) - lattice->top) / lattice->pitch_y, lattice->height - 1);
        if (!take_marks(art, (struct area){x, y, 1, 1}, row * lattice->width + column)) return false;
    }
    return true;
}

static bool read_margins(struct art *art) {
    const struct lattice *lattice = &art->lattice;
    uint32_t right = lattice->left + lattice->width * lattice->pitch_x;
    uint32_t bottom = lattice->top + lattice->height * lattice->pitch_y;
    for (uint32_t y = 0; y < art->sheet->height; y++) {
        uint32_t left = y < lattice->top || y > bottom ? right + 1 : lattice->left;
        if (!read_margin(art, y, 0, left) || !read_margin(art, y, right + 1, UINT32_MAX)) return false;
    }
    return true;
}

static bool read_row(struct art *art, uint32_t y) {
    const struct lattice *lattice = &art->lattice;
    const struct sheet *sheet = art->sheet;
    uint32_t first_line = lattice->top + y * lattice->pitch_y;
    if (y < lattice->height && first_line + lattice->pitch_y >= sheet->height)
        return sheet_fail(sheet, 0, sheet->height - 1, "The art stops here, before its bottom wall.");
    for (uint32_t x = 0; y < lattice->height && x < lattice->width; x++)
        if (!read_inside(art, x, y)) return false;
    for (uint32_t x = 0; x < lattice->width; x++)
        if (!read_edge(art, x, y, true)) return false;
    for (uint32_t x = 0; y < lattice->height && x <= lattice->width; x++)
        if (!read_edge(art, x, y, false)) return false;
    return context_work(sheet->context, (size_t)sheet->width * lattice->pitch_y);
}

static void remove_solid_cells(struct art *art) {
    struct grid *grid = art->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (grid->open[cell]) continue;
        struct roles roles = roles_in(art, inside_of(&art->lattice, cell % grid->width, cell / grid->width));
        if (roles.all & roles.any & SOLID) grid_remove_cell(grid, cell);
    }
}

/* A character that stands once in a cell may be another program's mark for an end. */
static bool warn_of_strangers(const struct art *art, maze_t *maze) {
    const struct sheet *sheet = art->sheet;
    struct name_list strangers = {0};
    if ((art->marked.start != NO_CELL && art->marked.goal_count) || sheet_count(sheet, "01456789"))
        return true;
    for (unsigned glyph = '!'; glyph <= '~'; glyph++)
        if (sheet->census[glyph] == 1 && !(art->roles[glyph] & (WALLS | SHADE | SOLID | END)) &&
            !glyph_is_among((uint8_t)glyph, "KD$<>^vV.'"))
            name_list_add(&strangers, (char[]){(char)glyph, '\0'});
    if (sheet->census[GLYPH_OTHER] && sheet->census[GLYPH_OTHER] <= 2)
        name_list_add(&strangers, "a sign that is not ASCII");
    return !*strangers.text ||
           maze_warn(
               maze,
               "These were passed over: %.80s. In wall art S marks the start, and E, G or F the finish.",
               strangers.text);
}

static maze_t *read_art(struct input *input, enum art_kind kind) {
    const struct sheet *sheet = input_sheet(input);
    struct art art = {.sheet = sheet, .marked = NOTHING_MARKED};
    const struct lattice *lattice = &art.lattice;
    if (!sheet || !sheet_check_area(sheet) || !lattice_find(&art.lattice, sheet, kind, input->options->in))
        return NULL;
    maze_t *maze = flat_maze_new(sheet->context, lattice->width, lattice->height);
    if (!maze) return NULL;
    art.grid = &maze->grid;
    assign_roles(&art);
    for (uint32_t y = 0; y <= lattice->height; y++)
        if (!read_row(&art, y)) return NULL;
    if (sheet->census['#'] || sheet->census[GLYPH_BLOCK]) remove_solid_cells(&art);
    if (!read_margins(&art) || !warn_of_strangers(&art, maze)) return NULL;
    marked_give(&art.marked, maze);
    if (kind == ART_COMPACT && lattice->pitch_x > 2 && lattice->pitch_x % 2 == 0 &&
        !maze_warn(maze, "The cells were taken to be %u characters wide. With in=compact they are 2.",
                   lattice->pitch_x))
        return NULL;
    return open_sides_make_ends(maze) ? maze : NULL;
}

static bool is_art(struct input *input) {
    const struct sheet *sheet = input_sheet(input);
    if (!sheet) return false;
    size_t uprights = sheet->census['|'] + sheet_count_boxes(sheet);
    return (uprights || (sheet->census['-'] && sheet->census['+'])) &&
           uprights + sheet_count(sheet, "-_+") > sheet_count_blocks(sheet);
}

static bool is_compact(struct input *input) {
    const struct sheet *sheet = &input->sheet;
    return is_art(input) && sheet->census['_'] > sheet_count(sheet, "-+") + sheet_count_boxes(sheet);
}

/* A room of one cell shows no floor, only an S with walls all round it. */
static bool has_walled_start(const struct sheet *sheet) {
    for (uint32_t y = 1; y + 1 < sheet->height && sheet->census['S']; y++) {
        const uint8_t *start = memchr(sheet_row(sheet, y), 'S', sheet->rows[y].length);
        uint32_t x = start ? (uint32_t)(start - sheet_row(sheet, y)) : 0;
        if (x)
            return sheet_at(sheet, x - 1, y) == '|' && sheet_at(sheet, x + 1, y) == '|' &&
                   sheet_at(sheet, x, y - 1) == '-' && sheet_at(sheet, x, y + 1) == '-';
    }
    return false;
}

/* A NetHack room has no + posts, an unbroken top wall, and dots for its floor. */
static bool is_room(struct input *input) {
    const struct sheet *sheet = &input->sheet;
    if (!is_art(input) || sheet->census['+'] || !glyph_is_among(sheet_at(sheet, 0, 0), "-|")) return false;
    if (memchr(sheet_row(sheet, 0), ' ', sheet->rows[0].length)) return false;
    return sheet_count(sheet, ".*") || has_walled_start(sheet) ||
           sheet->glyph_count == (size_t)sheet->width * sheet->height;
}

static maze_t *read_posts(struct input *input) {
    return read_art(input, ART_POSTS);
}

static maze_t *read_compact(struct input *input) {
    return read_art(input, ART_COMPACT);
}

static maze_t *read_room(struct input *input) {
    return read_art(input, ART_ROOM);
}

const struct reader reader_ascii = {.name = "ascii", .recognise = is_art, .read = read_posts};
const struct reader reader_unicode = {.name = "unicode", .read = read_posts};
const struct reader reader_compact = {.name = "compact", .recognise = is_compact, .read = read_compact};
const struct reader reader_nethack_room = {.name = "nethack-room", .recognise = is_room, .read = read_room};
