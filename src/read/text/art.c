/* Reads wall art of any pitch: posts and dashes, box drawing, compact and NetHack rooms. Every character must
 * make sense where it is, since one out of place usually means a row that has slipped. */
#include "read/text/lattice.h"
#include "read/text/marked.h"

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

struct reader {
    struct lattice lattice;
    const struct sheet *sheet;
    struct grid *grid;
    struct marked marked;
    uint8_t roles[256];
};

/* A rectangle of the sheet: an edge between two posts, or the inside of a cell. */
struct patch {
    uint32_t x, y, width, height;
};

static void give_role(struct reader *reader, const char *glyphs, uint8_t role) {
    for (; *glyphs; glyphs++) reader->roles[(uint8_t)*glyphs] |= role;
}

/* Letters are no marks where they are the digits of base-36 distances. */
static void assign_roles(struct reader *reader) {
    const struct sheet *sheet = reader->sheet;
    for (unsigned code = 0; code < COUNT_OF(reader->roles); code++) {
        uint8_t glyph = (uint8_t)code;
        reader->roles[glyph] = glyph_is_across(glyph)    ? ACROSS
                               : glyph_is_upright(glyph) ? UPRIGHT
                               : glyph_is_box(glyph)     ? POST
                               : glyph_is_shade(glyph)   ? SHADE
                                                         : 0;
    }
    give_role(reader, "+", POST);
    give_role(reader, ".*o<>^vV@", CLEAR);
    give_role(reader, " ", reader->lattice.kind == TEXT_ROOM ? SHADE : CLEAR);
    /* A floor runs on under a gap. */
    if (reader->lattice.kind == TEXT_COMPACT) give_role(reader, "_", CLEAR);
    give_role(reader, "#", SOLID);
    reader->roles[GLYPH_DOT] = CLEAR;
    reader->roles[GLYPH_BLOCK] = SOLID;
    reader->roles['\t'] = POST;
    bool has_numbers = sheet_count(sheet, "0123456789");
    if (!has_numbers) give_role(reader, "segf", CLEAR | END);
    if (!has_numbers || !sheet->census['A'] || !sheet->census['B']) give_role(reader, "SEGF", CLEAR | END);
}

/* The roles that all of a patch's glyphs have, and those that any has. */
struct roles {
    uint8_t all, any;
};

static inline struct roles roles_in(const struct reader *reader, struct patch patch) {
    struct roles roles = {UINT8_MAX, 0};
    for (uint32_t y = patch.y; y < patch.y + patch.height; y++) {
        for (uint32_t x = patch.x; x < patch.x + patch.width; x++) {
            roles.all &= reader->roles[sheet_at(reader->sheet, x, y)];
            roles.any |= reader->roles[sheet_at(reader->sheet, x, y)];
        }
    }
    return roles;
}

/* Fails on the first glyph whose having one of `roles` is as `has` says. */
static bool refuse_first(const struct reader *reader, struct patch patch, uint8_t roles, bool has,
                         const char *wanted) {
    for (uint32_t y = patch.y; y < patch.y + patch.height; y++)
        for (uint32_t x = patch.x; x < patch.x + patch.width; x++)
            if (!(reader->roles[sheet_at(reader->sheet, x, y)] & roles) != has)
                return sheet_refuse_glyph(reader->sheet, x, y, wanted);
    return sheet_refuse_glyph(reader->sheet, patch.x, patch.y, wanted);
}

/* A letter marks an end only when it stands alone. */
static bool take_marks(struct reader *reader, struct patch patch, cell_t cell) {
    const struct sheet *sheet = reader->sheet;
    for (uint32_t y = patch.y; y < patch.y + patch.height; y++) {
        for (uint32_t x = patch.x; x < patch.x + patch.width; x++) {
            uint8_t glyph = sheet_at(sheet, x, y);
            char before = x > patch.x ? (char)sheet_at(sheet, x - 1, y) : ' ';
            char after = x + 1 < patch.x + patch.width ? (char)sheet_at(sheet, x + 1, y) : ' ';
            if (!(reader->roles[glyph] & END) || ascii_is_letter(before) || ascii_is_letter(after)) continue;
            if (grid_is_hole(reader->grid, cell))
                return sheet_refuse_glyph(sheet, x, y,
                                          "An end must be on a cell, and this is beside a hole.");
            enum end_mark mark = ascii_lower((char)glyph) == 's' ? MARKS_START : MARKS_FINISH;
            if (!marked_add(&reader->marked, mark, cell, sheet, x, y)) return false;
        }
    }
    return true;
}

/* Compact art has no lines of its own for walls: a cell's last line holds its floor. */
static struct patch inside_of(const struct lattice *lattice, uint32_t x, uint32_t y) {
    return (struct patch){lattice->left + x * lattice->pitch_x + 1, lattice->top + y * lattice->pitch_y + 1,
                          lattice->pitch_x - 1, lattice->pitch_y - (lattice->kind != TEXT_COMPACT)};
}

static bool read_inside(struct reader *reader, uint32_t x, uint32_t y) {
    struct patch patch = inside_of(&reader->lattice, x, y);
    cell_t cell = y * reader->grid->width + x;
    if (!patch.height) return true;
    struct roles roles = roles_in(reader, patch);
    if (roles.all & SHADE) grid_remove_cell(reader->grid, cell);
    uint8_t misplaced = reader->lattice.kind == TEXT_COMPACT ? UPRIGHT | POST | END : WALLS;
    if (roles.any & misplaced)
        return refuse_first(
            reader, patch, misplaced, true,
            "This is the inside of a cell, to judge by the other walls: is the line out of step?");
    return !(roles.any & END) || take_marks(reader, patch, cell);
}

/* With no line between two lines of posts, an upright wall is the arms of the posts themselves. */
static bool posts_join(const struct sheet *sheet, struct patch patch) {
    uint8_t upper = sheet_at(sheet, patch.x, patch.y - 1), lower = sheet_at(sheet, patch.x, patch.y);
    return glyph_is_box(upper) && glyph_is_box(lower) && upper & ARM_SOUTH && lower & ARM_NORTH;
}

/* As in "+ - +". */
static bool is_padded_wall(const struct reader *reader, struct patch patch) {
    return patch.width >= 3 && sheet_at(reader->sheet, patch.x, patch.y) == ' ' &&
           sheet_at(reader->sheet, patch.x + patch.width - 1, patch.y) == ' ' &&
           roles_in(reader, (struct patch){patch.x + 1, patch.y, patch.width - 2, 1}).all & ACROSS;
}

static cell_t cell_at(const struct grid *grid, uint32_t x, uint32_t y) {
    bool exists = x < grid->width && y < grid->height && !grid_is_hole(grid, y * grid->width + x);
    return exists ? y * grid->width + x : NO_CELL;
}

/* The edge on the north or west side of the place x,y, which may be just past the last row or column. */
SPECIALISED bool read_edge(struct reader *reader, uint32_t x, uint32_t y, bool is_north) {
    struct patch patch = inside_of(&reader->lattice, x, y);
    patch = is_north ? (struct patch){patch.x, patch.y - 1, patch.width, 1}
                     : (struct patch){patch.x - 1, patch.y, 1, patch.height};
    uint8_t wall = is_north ? ACROSS : UPRIGHT;
    struct roles roles = roles_in(reader, patch);
    if (!patch.height) roles.all = posts_join(reader->sheet, patch) ? wall : CLEAR;
    if (roles.all & wall) return true;
    cell_t before = cell_at(reader->grid, x - !is_north, y - is_north), after = cell_at(reader->grid, x, y);
    if (roles.all & CLEAR && !(roles.any & wall)) {
        if (before != NO_CELL) reader->grid->open[before] |= is_north ? MAZE_SOUTH : MAZE_EAST;
        if (after != NO_CELL) reader->grid->open[after] |= is_north ? MAZE_NORTH : MAZE_WEST;
        cell_t beside = MIN(before, after);
        return !(roles.any & END) || beside == NO_CELL || take_marks(reader, patch, beside);
    }
    bool is_floor = is_north && reader->lattice.kind == TEXT_COMPACT;
    if (roles.all & SHADE && before == NO_CELL && (after == NO_CELL || is_floor)) return true;
    if (is_north && is_padded_wall(reader, patch)) return true;
    return refuse_first(reader, patch, roles.any & wall ? wall : CLEAR, false,
                        "A wall between two posts must be whole or absent: is the line out of step?");
}

/* Beside the frame only marks and arrows may stand, and a mark is that of the nearest cell. */
static bool read_margin(struct reader *reader, uint32_t y, uint32_t from, uint32_t to) {
    const struct lattice *lattice = &reader->lattice;
    for (uint32_t x = from; x < MIN(to, reader->sheet->rows[y].length); x++) {
        uint8_t glyph = sheet_row(reader->sheet, y)[x];
        if (glyph != ' ' && !(reader->roles[glyph] & CLEAR))
            return sheet_refuse_glyph(reader->sheet, x, y,
                                      "It is outside the frame that the top and bottom walls set.");
        uint32_t column = MIN((MAX(x, lattice->left) - lattice->left) / lattice->pitch_x, lattice->width - 1);
        uint32_t row = MIN((MAX(y, lattice->top) - lattice->top) / lattice->pitch_y, lattice->height - 1);
        if (!take_marks(reader, (struct patch){x, y, 1, 1}, row * lattice->width + column)) return false;
    }
    return true;
}

static bool read_margins(struct reader *reader, uint32_t from, uint32_t to) {
    const struct lattice *lattice = &reader->lattice;
    uint32_t right = lattice->left + lattice->width * lattice->pitch_x;
    uint32_t bottom = lattice->top + lattice->height * lattice->pitch_y;
    for (uint32_t y = from; y < to; y++) {
        uint32_t left = y < lattice->top || y > bottom ? right + 1 : lattice->left;
        if (!read_margin(reader, y, 0, left) || !read_margin(reader, y, right + 1, UINT32_MAX)) return false;
    }
    return true;
}

static bool read_row(struct reader *reader, uint32_t y) {
    const struct lattice *lattice = &reader->lattice;
    const struct sheet *sheet = reader->sheet;
    uint32_t first_line = lattice->top + y * lattice->pitch_y;
    if (y < lattice->height && first_line + lattice->pitch_y >= sheet->height)
        return sheet_fail(sheet, 0, sheet->height - 1, "The art stops here, before its bottom wall.");
    for (uint32_t x = 0; y < lattice->height && x < lattice->width; x++)
        if (!read_inside(reader, x, y)) return false;
    for (uint32_t x = 0; x < lattice->width; x++)
        if (!read_edge(reader, x, y, true)) return false;
    for (uint32_t x = 0; y < lattice->height && x <= lattice->width; x++)
        if (!read_edge(reader, x, y, false)) return false;
    return context_work(sheet->context, (size_t)sheet->width * lattice->pitch_y);
}

static void remove_solid_cells(struct reader *reader) {
    struct grid *grid = reader->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (grid->open[cell]) continue;
        struct roles roles =
            roles_in(reader, inside_of(&reader->lattice, cell % grid->width, cell / grid->width));
        if (roles.all & roles.any & SOLID) grid_remove_cell(grid, cell);
    }
}

maze_t *art_read(const struct sheet *sheet, enum text_kind kind, bool is_named) {
    struct reader reader = {.sheet = sheet, .marked = NOTHING_MARKED};
    const struct lattice *lattice = &reader.lattice;
    if (!sheet_check_area(sheet) || !lattice_find(&reader.lattice, sheet, kind, is_named)) return NULL;
    maze_t *maze = flat_maze_new(sheet->context, lattice->width, lattice->height);
    if (!maze) return NULL;
    reader.grid = &maze->grid;
    assign_roles(&reader);
    for (uint32_t y = 0; y <= lattice->height; y++)
        if (!read_row(&reader, y)) return NULL;
    if (sheet->census['#'] || sheet->census[GLYPH_BLOCK]) remove_solid_cells(&reader);
    if (!read_margins(&reader, 0, sheet->height)) return NULL;
    marked_give(&reader.marked, maze);
    if (kind == TEXT_COMPACT && lattice->pitch_x > 2 && lattice->pitch_x % 2 == 0 &&
        !maze_warn(maze, "The cells were taken to be %u characters wide. With in=compact they are 2.",
                   lattice->pitch_x))
        return NULL;
    return open_sides_make_ends(maze) ? maze : NULL;
}
