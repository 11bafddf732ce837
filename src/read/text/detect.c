/* Tells which kind of maze a text is, by the glyphs that it is mostly made of. The reader then holds every
 * glyph to that kind, so a wrong guess ends in an error and not in a wrong maze. */
#include "read/text/formats.h"

static size_t count_box_glyphs(const struct sheet *sheet) {
    size_t count = 0;
    for (unsigned glyph = GLYPH_BOX; glyph < GLYPH_BLOCK; glyph++) count += sheet->census[glyph];
    return count;
}

static size_t count_all(const struct sheet *sheet) {
    size_t count = 0;
    for (size_t glyph = 0; glyph < COUNT_OF(sheet->census); glyph++) count += sheet->census[glyph];
    return count;
}

static enum text_kind refuse_both(const struct sheet *sheet, const char *other, const char *name) {
    context_fail(sheet->context, MAZE_BAD_INPUT, "in",
                 "This could be a tile map or %s. Say which with in=blocks or in=%s.", other, name);
    return TEXT_UNKNOWN;
}

/* With its only cell marked, a room has no floor to show: all round the mark are walls. */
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

/* A room has something for floor, so blanks in it are holes, and those never reach its frame. */
static bool is_room(const struct sheet *sheet) {
    if (sheet->census['+'] || !glyph_is_among(sheet_at(sheet, 0, 0), "-|")) return false;
    if (memchr(sheet_row(sheet, 0), ' ', sheet->rows[0].length)) return false;
    return sheet_count(sheet, ".*") || has_walled_start(sheet) ||
           count_all(sheet) == (size_t)sheet->width * sheet->height;
}

static enum text_kind art_kind_of(const struct sheet *sheet) {
    if (sheet->census['_'] > sheet_count(sheet, "-+") + count_box_glyphs(sheet)) return TEXT_COMPACT;
    return is_room(sheet) ? TEXT_ROOM : TEXT_ART;
}

/* As digits, 0 and 1 alone mean no upright wall: a maze only if each floor has just one way down. */
static bool bits_could_be_digits(const struct sheet *sheet) {
    for (uint32_t y = 0; y < sheet->height; y++) {
        uint32_t zeros = 0;
        for (uint32_t x = 0; x < sheet->width; x++) zeros += sheet_at(sheet, x, y) == '0';
        if (sheet->rows[y].length != sheet->width || zeros != (y + 1 < sheet->height ? 1 : sheet->width))
            return false;
    }
    return true;
}

static bool counts_outer_wall(const struct sheet *sheet) {
    for (uint32_t y = 0; y < sheet->height; y++)
        if (glyph_is_among(sheet_at(sheet, sheet->width - 1, y), "23")) return true;
    const uint8_t *last_row = sheet_row(sheet, sheet->height - 1);
    return memchr(last_row, '1', sheet->width) || memchr(last_row, '3', sheet->width);
}

/* Some tile maps have a 2 for the start and a 3 for the finish. As digits they would be nearly all open. */
static enum text_kind numbers_kind_of(const struct sheet *sheet) {
    enum { CELLS_FOR_EACH_UPRIGHT = 16 };
    size_t uprights = sheet_count(sheet, "23");
    if (sheet->census['2'] > 1 || sheet->census['3'] > 1 || sheet->census[':']) return TEXT_DIGITS;
    if (counts_outer_wall(sheet) || (!uprights && !bits_could_be_digits(sheet))) return TEXT_TILES;
    bool is_sparse = count_all(sheet) > CELLS_FOR_EACH_UPRIGHT * uprights;
    return is_sparse ? refuse_both(sheet, "a maze in digits", "digits") : TEXT_DIGITS;
}

enum text_kind text_detect(const struct sheet *sheet) {
    size_t all = count_all(sheet), boxes = count_box_glyphs(sheet);
    size_t blocks = sheet_count(sheet, "#%XxW") + sheet->census[GLYPH_BLOCK];
    size_t uprights = sheet->census['|'] + boxes, lines = uprights + sheet_count(sheet, "-_+");
    if ((uprights || (sheet->census['-'] && sheet->census['+'])) && lines > blocks) return art_kind_of(sheet);

    size_t numbers = sheet_count(sheet, "0123:");
    if (numbers == all && all == (size_t)sheet->width * sheet->height) return numbers_kind_of(sheet);
    if (2 * numbers > all && sheet_count(sheet, "23") > 2 && !sheet_count(sheet, ",;\t")) return TEXT_DIGITS;
    if (sheet->census['#'] && sheet_count(sheet, "#*SEKD$") == all && corridor_is_plausible(sheet))
        return refuse_both(sheet, "NetHack corridors, with # for the floor", "nethack-corridor");

    size_t tiles =
        blocks + sheet_count(sheet, "01.*+-_,;\t\"") + sheet->census[GLYPH_DOT] + sheet->census[GLYPH_SHADE];
    if (2 * tiles >= all) return TEXT_TILES;
    if (tiles + sheet_count(sheet, "SA@EGBF") == all) return TEXT_TILES;
    sheet_fail(sheet, 0, 0, "This is no maze of a known kind. " KNOWN_KINDS);
    return TEXT_UNKNOWN;
}
