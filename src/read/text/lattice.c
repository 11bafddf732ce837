/* Finds the frame and the pitch of wall art. The pitch is the greatest common divisor of the places where
 * walls stand. Where one misplaced line spoils that, the pitch of the top wall is taken instead, so that the
 * reader reports that line. */
#include "read/text/lattice.h"

enum { USUAL_PITCH_X = 4, USUAL_PITCH_Y = 2, COMPACT_PITCH = 2 };

struct border {
    uint32_t left, top, right, bottom;
};

/* A line above or below the frame may point at a gap. */
static bool is_margin(const struct sheet *sheet, uint32_t y) {
    for (uint32_t x = 0; x < sheet->rows[y].length; x++)
        if (!glyph_is_among(sheet_row(sheet, y)[x], " SEGFvV^")) return false;
    return true;
}

static uint32_t first_column(const struct sheet *sheet, uint32_t y) {
    uint32_t x = 0;
    while (x < sheet->rows[y].length && sheet_row(sheet, y)[x] == ' ') x++;
    return x;
}

static struct border border_of(const struct sheet *sheet, enum art_kind kind) {
    struct border border = {0, 0, sheet->width - 1, sheet->height - 1};
    if (kind != ART_POSTS) return border;
    while (border.top < border.bottom && is_margin(sheet, border.top)) border.top++;
    while (border.top < border.bottom && is_margin(sheet, border.bottom)) border.bottom--;
    uint32_t left = MIN(first_column(sheet, border.top), first_column(sheet, border.bottom));
    /* With blanks for posts, the top wall stops short of the corners. */
    if (sheet_at(sheet, left, border.top) == '-' && left > 0) return border;
    border.left = left;
    border.right = MAX(sheet->rows[border.top].length, sheet->rows[border.bottom].length) - 1;
    return border;
}

static inline bool is_corner(uint8_t glyph) {
    return glyph_is_box(glyph) && !glyph_is_across(glyph) && !glyph_is_upright(glyph);
}

static bool is_wall_line(const struct lattice *lattice, uint32_t y) {
    const struct sheet *sheet = lattice->sheet;
    const uint8_t *row = sheet_row(sheet, y);
    for (uint32_t x = lattice->left; x < sheet->rows[y].length; x++)
        if (glyph_is_across(row[x]) || is_corner(row[x])) return true;
    /* Between holes there are no posts, and '+' is seldom anything else. */
    return sheet_at(sheet, lattice->left, y) == lattice->post ||
           (sheet->census[':'] && memchr(row, '+', sheet->rows[y].length));
}

/* The greatest common divisor of `pitch` and the columns of the line's posts and upright walls. */
static uint32_t fold_columns(const struct lattice *lattice, uint32_t y, uint32_t right, bool has_posts,
                             uint32_t pitch) {
    const struct sheet *sheet = lattice->sheet;
    const uint8_t *row = sheet_row(sheet, y);
    uint32_t end = MIN(sheet->rows[y].length, right + 1);
    for (uint32_t x = lattice->left, next_post = x; x < end && pitch != 1; x++) {
        if (x == next_post) {
            next_post += pitch;
            continue;
        }
        if (row[x] == ' ' || glyph_is_across(row[x])) continue;
        if (!glyph_is_upright(row[x]) && !(has_posts && (row[x] == lattice->post || is_corner(row[x]))))
            continue;
        pitch = common_divisor(pitch, x - lattice->left);
        next_post = x + pitch;
    }
    return pitch;
}

/* Box art has no mark where a straight wall passes a post, so a plain corridor or an open room hides its
 * pitch. Dots for lone posts give it away, and otherwise the usual one is taken where it fits. */
static void refine_box_pitch(struct lattice *lattice, struct border border) {
    const struct sheet *sheet = lattice->sheet;
    uint32_t across = lattice->pitch_x, down = lattice->pitch_y;
    for (uint32_t y = border.top; y <= border.bottom && sheet->census[GLYPH_DOT]; y++) {
        for (uint32_t x = border.left; x < sheet->rows[y].length; x++) {
            if (sheet_row(sheet, y)[x] != GLYPH_DOT) continue;
            across = common_divisor(across, x - border.left);
            down = common_divisor(down, y - border.top);
        }
    }
    if (across < 2 || down < 2) across = lattice->pitch_x, down = lattice->pitch_y;
    bool fits_usual = across % USUAL_PITCH_X == 0 && down % USUAL_PITCH_Y == 0;
    bool is_usual = fits_usual && (across == USUAL_PITCH_X || down == USUAL_PITCH_Y);
    lattice->pitch_x = is_usual ? USUAL_PITCH_X : across;
    lattice->pitch_y = is_usual ? USUAL_PITCH_Y : down;
}

/* Whether the top line has a post at every step of this pitch, and more than two. Then the pitch
 * is certain. */
static bool shows_every_post(const struct lattice *lattice, struct border border, uint32_t pitch) {
    for (uint32_t x = border.left; x <= border.right; x += pitch)
        if (sheet_at(lattice->sheet, x, border.top) != lattice->post) return false;
    return pitch < border.right - border.left;
}

/* Where the posts are blanks, the first stretch of wall is one cell long. */
static uint32_t pitch_of_top_line(const struct lattice *lattice, struct border border) {
    uint32_t pitch = fold_columns(lattice, border.top, border.right, true, 0), run = 0;
    if (sheet_at(lattice->sheet, border.left, border.top) == ' ')
        while (sheet_at(lattice->sheet, border.left + 1 + run, border.top) == '-') run++;
    return pitch ? pitch : run ? run + 1 : border.right - border.left;
}

/* Upright walls may show a finer pitch than the posts do. But if one line alone does, it has slipped. */
static bool has_one_slip(const struct lattice *lattice, struct border border, uint32_t of_posts) {
    uint32_t dissenters = 0;
    for (uint32_t y = border.top + 1; y <= border.bottom; y++)
        dissenters += fold_columns(lattice, y, border.right, false, of_posts) != of_posts;
    return dissenters == 1 && of_posts < border.right - border.left;
}

static void measure_art(struct lattice *lattice, struct border border) {
    const struct sheet *sheet = lattice->sheet;
    uint8_t corner = sheet_at(sheet, border.left, border.top);
    lattice->post = glyph_is_among(corner, "oO.*#") ? corner : '+';
    uint32_t top_pitch = pitch_of_top_line(lattice, border);
    uint32_t across = common_divisor(top_pitch, border.right - border.left), of_posts = across;
    uint32_t down = 0, first_step = 0, wall_lines = 1;
    for (uint32_t y = border.top + 1; y <= border.bottom; y++) {
        if (!is_wall_line(lattice, y)) {
            across = fold_columns(lattice, y, border.right, false, across);
            continue;
        }
        of_posts = fold_columns(lattice, y, border.right, true, of_posts);
        across = common_divisor(across, of_posts);
        down = common_divisor(down, y - border.top);
        if (wall_lines++ == 1) first_step = down;
    }
    if (across != of_posts && has_one_slip(lattice, border, of_posts)) across = of_posts;
    if (down && sheet_count(sheet, ":" SHADES)) down = common_divisor(down, border.bottom - border.top);
    bool is_box = !sheet->census[lattice->post] && !sheet->census['|'];
    bool has_no_cell_lines =
        is_box && 3 * (uint64_t)wall_lines > 2 * (uint64_t)(border.bottom - border.top + 1);
    lattice->pitch_x = across == 1 || shows_every_post(lattice, border, top_pitch) ? top_pitch : across;
    lattice->pitch_y = down > 1 || has_no_cell_lines ? down : MAX(first_step, USUAL_PITCH_Y);
    if (is_box) refine_box_pitch(lattice, border);
}

static bool floors_are_whole(const struct sheet *sheet, uint32_t pitch) {
    for (uint32_t y = 0; y < sheet->height; y++)
        for (uint32_t x = 2; x <= sheet->rows[y].length; x++)
            if (x % pitch > 1 && (sheet_at(sheet, x, y) == '_') != (sheet_at(sheet, x - 1, y) == '_'))
                return false;
    return true;
}

/* A wider pitch that is even could as well be the usual one with few walls, so it needs good evidence. */
static void measure_compact(struct lattice *lattice, struct border border, bool is_named) {
    const struct sheet *sheet = lattice->sheet;
    uint32_t across = border.right, down = border.bottom;
    for (uint32_t y = 1; y <= border.bottom; y++) {
        across = fold_columns(lattice, y, border.right, false, across);
        if (memchr(sheet_row(sheet, y), '_', sheet->rows[y].length)) down = common_divisor(down, y);
    }
    bool is_wide =
        across > COMPACT_PITCH &&
        (across % 2 || (!is_named && border.right >= 3 * across && floors_are_whole(sheet, across)));
    lattice->pitch_x = is_wide ? across : COMPACT_PITCH;
    lattice->pitch_y = is_wide ? down : 1;
}

bool lattice_find(struct lattice *lattice, const struct sheet *sheet, enum art_kind kind, bool is_named) {
    struct border border = border_of(sheet, kind);
    *lattice =
        (struct lattice){sheet, kind, border.left, border.top, .pitch_x = 2, .pitch_y = 2, .post = '+'};
    if (border.bottom == border.top || border.right < border.left + 2)
        return sheet_fail(sheet, 0, border.top,
                          "This is too small for wall art, which has a wall all round.");
    if (kind == ART_POSTS) measure_art(lattice, border);
    if (kind == ART_COMPACT) measure_compact(lattice, border, is_named);
    if (lattice->pitch_x < 2)
        return sheet_fail(sheet, border.left, border.top,
                          "The posts of this line are not evenly spaced, as in +---+---+.");
    /* Rounds up, so that the reader reaches a cell that is cut short and reports it. */
    lattice->width = (border.right - border.left - 1) / lattice->pitch_x + 1;
    lattice->height = (border.bottom - border.top - 1) / lattice->pitch_y + 1;
    if ((border.right - border.left) % lattice->pitch_x == 0) return true;
    uint32_t longest = border.top;
    while (sheet->rows[longest].length != border.right + 1) longest++;
    return sheet_fail(sheet, border.right, longest,
                      "This line ends in the middle of a cell. Cells are %u characters apart.",
                      lattice->pitch_x);
}
