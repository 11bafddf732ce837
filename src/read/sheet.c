#include "read/sheet.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

enum { BOX_DRAWING = 0x2500, FULL_WIDTH_ASCII = 0xFF01, SKIN_TONES = 0x1F3FB, SKIN_TONE_COUNT = 5 };
enum { AREA_PER_GLYPH = 64, AREA_ALWAYS_ALLOWED = 1 << 20 };

/* The arms of U+2500 to U+257F as hex digits, whatever their weight. The three diagonals have none. */
static const char box_arms[] = "AA55AA55AA556666CCCC333399997777"
                               "7777DDDDDDDDEEEEEEEEBBBBBBBBFFFF"
                               "FFFFFFFFFFFFAA55A5666CCC33399977"
                               "7DDDEEEBBBFFF6C9300081248124A5A5";

uint8_t glyph_of(uint32_t code_point) {
    if (code_point >= ' ' && code_point <= '~') return (uint8_t)code_point;
    if (code_point - FULL_WIDTH_ASCII <= '~' - '!') return (uint8_t)(code_point - FULL_WIDTH_ASCII + '!');
    if (code_point - SKIN_TONES < SKIN_TONE_COUNT) return NO_GLYPH;
    if (code_point - BOX_DRAWING < sizeof box_arms - 1) {
        char digit = box_arms[code_point - BOX_DRAWING];
        return digit == '0' ? GLYPH_OTHER : (uint8_t)(GLYPH_BOX + ascii_hex_value(digit));
    }
    switch (code_point) {
    case U'█':
    case U'▓':
    case U'▒':
    case U'■':
    case U'⬛':
    case U'🧱':
        return GLYPH_BLOCK;
    case U'░':
        return GLYPH_SHADE;
    case U'·':
    case U'•':
    case U'●':
    case U'←':
    case U'↑':
    case U'→':
    case U'↓':
    case U'□':
    case U'⬜':
        return GLYPH_DOT;
    case U'–':
    case U'—':
        return '-';
    case 0x00A0: /* the spaces that web pages and word processors put in */
    case 0x2007:
    case 0x202F:
    case 0x3000:
        return ' ';
    case 0x200B: /* these have no width */
    case 0x200D:
    case 0xFE0E:
    case 0xFE0F:
    case 0xFEFF:
        return NO_GLYPH;
    default:
        return GLYPH_OTHER;
    }
}

static bool is_blank(uint8_t glyph) {
    return glyph == ' ' || glyph == '\t';
}

/* Whether eight bytes are all from ' ' to '~'. */
static inline bool is_plain_word(const char *text) {
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return !(((word - ones * ' ') | word | (word + ones)) & ones * 0x80);
}

/* Returns how many glyphs there are, without the trailing blanks. */
static uint32_t decode_line(struct text line, uint8_t *glyphs) {
    uint32_t count = 0;
    for (size_t at = 0; at < line.size;) {
        if (line.size - at >= sizeof(uint64_t) && is_plain_word(line.bytes + at)) {
            memcpy(glyphs + count, line.bytes + at, sizeof(uint64_t));
            count += sizeof(uint64_t);
            at += sizeof(uint64_t);
            continue;
        }
        uint8_t glyph = (uint8_t)line.bytes[at];
        size_t size = 1;
        if (UNLIKELY((glyph < ' ' && glyph != '\t') || glyph > '~')) {
            uint32_t code_point = 0;
            size = utf8_decode(line.bytes + at, line.size - at, &code_point);
            glyph = size ? glyph_of(code_point) : GLYPH_OTHER;
        }
        if (glyph != NO_GLYPH) glyphs[count++] = glyph;
        at += MAX(size, 1);
    }
    while (count && is_blank(glyphs[count - 1])) count--;
    return count;
}

static bool decode_lines(struct sheet *sheet, struct text text) {
    size_t capacity = 0;
    uint32_t used = 0, rows = 0;
    for (struct text line; text_next_line(&text, &line);) {
        if (!context_work(sheet->context, line.size + 1)) return false;
        uint32_t length = decode_line(line, sheet->glyphs + used);
        if (!length && !rows) continue;
        if (!rows) sheet->lines_before = line.lines_before, sheet->padded_to = line.size;
        if (length && line.size != sheet->padded_to) sheet->padded_to = 0;
        struct sheet_row *grown = context_grow(sheet->context, sheet->rows, rows, &capacity, sizeof *grown);
        if (!grown) return false;
        sheet->rows = grown;
        grown[rows++] = (struct sheet_row){used, length};
        used += length;
        if (length) sheet->height = rows;
    }
    return true;
}

static uint32_t common_indent(const struct sheet *sheet) {
    uint32_t indent = UINT32_MAX;
    for (uint32_t y = 0; y < sheet->height; y++) {
        if (!sheet->rows[y].length) continue;
        uint32_t blanks = 0;
        while (is_blank(sheet_row(sheet, y)[blanks])) blanks++;
        indent = MIN(indent, blanks);
    }
    return indent;
}

bool sheet_init(struct sheet *sheet, maze_context *context, struct text text) {
    *sheet = (struct sheet){.context = context};
    if (text.size > INT32_MAX)
        return context_fail(context, MAZE_INPUT_TOO_LARGE, NULL, "A maze in text must be under 2 GiB.");
    sheet->glyphs = context_alloc(context, text.size, 1);
    if (!sheet->glyphs || !decode_lines(sheet, text)) return false;
    uint32_t indent = sheet->height ? common_indent(sheet) : 0;
    sheet->indent = indent;
    for (struct sheet_row *row = sheet->rows; row && row < sheet->rows + sheet->height; row++) {
        if (row->length) *row = (struct sheet_row){row->start + indent, row->length - indent};
        sheet->width = MAX(sheet->width, row->length);
        sheet->glyph_count += row->length;
        const uint8_t *glyph = sheet->glyphs + row->start;
        for (const uint8_t *end = glyph + row->length; glyph < end; glyph++) sheet->census[*glyph]++;
    }
    sheet->glyph_count -= sheet->census[' '];
    sheet->census[' '] = 0;
    return true;
}

void sheet_release(struct sheet *sheet) {
    context_release(sheet->context, sheet->glyphs);
    context_release(sheet->context, sheet->rows);
}

size_t sheet_count(const struct sheet *sheet, const char *glyphs) {
    size_t count = 0;
    for (; *glyphs; glyphs++) count += sheet->census[(uint8_t)*glyphs];
    return count;
}

size_t sheet_count_boxes(const struct sheet *sheet) {
    size_t count = 0;
    for (unsigned glyph = GLYPH_BOX; glyph < GLYPH_BLOCK; glyph++) count += sheet->census[glyph];
    return count;
}

size_t sheet_count_blocks(const struct sheet *sheet) {
    return sheet_count(sheet, "#%XxW" BLOCKS);
}

bool sheet_check_area(const struct sheet *sheet) {
    uint64_t glyphs = 0, area = (uint64_t)sheet->width * sheet->height;
    uint32_t longest = 0;
    for (uint32_t y = 0; y < sheet->height; y++) {
        glyphs += sheet->rows[y].length + 1;
        if (sheet->rows[y].length > sheet->rows[longest].length) longest = y;
    }
    return area <= AREA_ALWAYS_ALLOWED + AREA_PER_GLYPH * glyphs ||
           sheet_fail(sheet, 0, longest,
                      "This row has %u characters and most of the other %u have next to none. The rows of a "
                      "maze are of about one length.",
                      sheet->width, sheet->height - 1);
}

bool sheet_fail(const struct sheet *sheet, uint32_t x, uint32_t y, const char *format, ...) {
    char detail[sizeof sheet->context->error.detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    size_t line = sheet->lines_before + y + 1, column = sheet->indent + x + 1;
    return context_fail_at(sheet->context, line, column, "Line %zu, column %zu: %s", line, column, detail);
}

bool sheet_refuse_glyph(const struct sheet *sheet, uint32_t x, uint32_t y, const char *wanted) {
    uint8_t glyph = sheet_at(sheet, x, y);
    if (glyph > ' ' && glyph <= '~')
        return sheet_fail(sheet, x, y, "'%c' does not belong here. %s", glyph, wanted);
    const char *what = glyph == ' ' ? "A space" : glyph == '\t' ? "A tab" : "This character";
    return sheet_fail(sheet, x, y, "%s does not belong here. %s", what, wanted);
}

bool marked_add_goal(struct marked *marked, maze_context *context, cell_t cell) {
    marked->goals =
        context_grow(context, marked->goals, marked->goal_count, &marked->goal_capacity, sizeof cell);
    if (marked->goals) marked->goals[marked->goal_count++] = cell;
    return marked->goals;
}

bool marked_add(struct marked *marked, enum end_mark mark, cell_t cell, const struct sheet *sheet, uint32_t x,
                uint32_t y) {
    if (mark == MARKS_FINISH) return marked_add_goal(marked, sheet->context, cell);
    if (marked->start != cell) {
        if (marked->start != NO_CELL)
            return sheet_fail(sheet, x, y,
                              "'%c' marks a second start, after the '%c' on line %zu. A maze has one.",
                              sheet_at(sheet, x, y), sheet_at(sheet, marked->start_x, marked->start_y),
                              sheet->lines_before + marked->start_y + 1);
        marked->start = cell;
        marked->start_x = x;
        marked->start_y = y;
    }
    return true;
}

void marked_give(const struct marked *marked, maze_t *maze) {
    maze->start = marked->start;
    if (marked->start != NO_CELL) maze->reading.start = END_MARK;
    if (marked->goal_count) maze->reading.finish = END_MARK;
    if (marked->goal_count == 1) {
        maze->finish = marked->goals[0];
        context_release(maze_context_of(maze), marked->goals);
    } else {
        maze->goals = marked->goals;
        maze->goal_count = marked->goal_count;
    }
}
