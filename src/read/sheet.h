/* A text as rows of glyphs, a byte each, so that a reader can look at any column of any line. */
#ifndef READ_SHEET_H
#define READ_SHEET_H

#include "grid/maze.h"
#include "read/text.h"

/* A glyph is printable ASCII, a tab, or one of these. */
enum {
    NO_GLYPH,         /* for a character with no width */
    GLYPH_BOX = 0x80, /* plus the arms of a box-drawing character, as the bits of a cell's sides */
    GLYPH_BLOCK = 0x90,
    GLYPH_SHADE,
    GLYPH_DOT,
    GLYPH_OTHER,
};

/* The same as strings, for lists of glyphs. */
#define BLOCKS "\x90"
#define SHADES "\x91"
#define OTHERS "\x93"

uint8_t glyph_of(uint32_t code_point);

struct sheet_row {
    uint32_t start, length; /* in `glyphs`, without the indentation that all share, or trailing spaces */
};

struct sheet {
    maze_context *context;
    uint8_t *glyphs;
    struct sheet_row *rows;
    uint32_t width, height; /* the longest row; from the first line that is not blank to the last */
    size_t lines_before, indent;
    size_t padded_to;   /* the bytes in a line, with its trailing blanks, if all lines have as many; else 0 */
    size_t glyph_count; /* of all but the space */
    uint32_t census[256]; /* how many there are of each glyph but the space */
};

/* A text with no glyph gives a height of 0. */
bool sheet_init(struct sheet *sheet, maze_context *context, struct text text);
void sheet_release(struct sheet *sheet);

static inline const uint8_t *sheet_row(const struct sheet *sheet, uint32_t y) {
    return sheet->glyphs + sheet->rows[y].start;
}

/* A space past the end of the row. */
static inline uint8_t sheet_at(const struct sheet *sheet, uint32_t x, uint32_t y) {
    return x < sheet->rows[y].length ? sheet_row(sheet, y)[x] : ' ';
}

static inline bool glyph_is_box(uint8_t glyph) {
    return (glyph & 0xF0) == GLYPH_BOX;
}

static inline bool glyph_is_among(uint8_t glyph, const char *glyphs) {
    return strchr(glyphs, glyph) != NULL;
}

/* The greatest. Rows and columns that are evenly spaced have their spacing in common. */
static inline uint32_t common_divisor(uint32_t a, uint32_t b) {
    while (a) {
        uint32_t rest = b % a;
        b = a;
        a = rest;
    }
    return b;
}

/* How many of these glyphs the sheet has. */
size_t sheet_count(const struct sheet *sheet, const char *glyphs);
/* How many box-drawing characters it has. */
size_t sheet_count_boxes(const struct sheet *sheet);
/* How many glyphs that are solid walls in a tile map. */
size_t sheet_count_blocks(const struct sheet *sheet);
/* Fails where short rows would make the rectangle out of all proportion to the text. */
bool sheet_check_area(const struct sheet *sheet);

/* Each fails with the line and column in the file, and returns false. */
bool sheet_fail(const struct sheet *sheet, uint32_t x, uint32_t y, const char *format, ...) PRINTF_LIKE(4, 5);
/* Quotes the glyph that is there. `wanted` is a sentence that says what would be right. */
bool sheet_refuse_glyph(const struct sheet *sheet, uint32_t x, uint32_t y, const char *wanted);

enum end_mark { MARKS_START, MARKS_FINISH };

/* The ends that a sheet marks, gathered while it is read. */
struct marked {
    cell_t start; /* NO_CELL until one is seen */
    uint32_t start_x, start_y;
    cell_t *goals;
    size_t goal_count, goal_capacity;
};

#define NOTHING_MARKED ((struct marked){.start = NO_CELL})

/* Takes the mark at x,y of the sheet as that of `cell`. Fails on a second start. */
bool marked_add(struct marked *marked, enum end_mark mark, cell_t cell, const struct sheet *sheet, uint32_t x,
                uint32_t y);
bool marked_add_goal(struct marked *marked, maze_context *context, cell_t cell);
/* Hands the ends, and their memory, to the maze. */
void marked_give(const struct marked *marked, maze_t *maze);

#endif
