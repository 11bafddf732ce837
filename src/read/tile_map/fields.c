/* Splits a line into tiles: at a separator if the lines have one, or else a character at a time. */
#include "read/tile_map/rows.h"

#include "base/utf8.h"
#include "read/read.h"

enum { ZERO_WIDTH_JOINER = 0x200D, REPLACEMENT = 0xFFFD };

/* Takes a field off the line, without its quotes. With a blank for the separator, any run of them is one. */
static struct text next_field(struct text *line, char separator) {
    const char *at = line->bytes, *end = at + line->size;
    while (at < end && *at == ' ') at++;
    const char *quote =
        at < end && (*at == '"' || *at == '\'') ? memchr(at + 1, *at, (size_t)(end - at - 1)) : NULL;
    const char *stop = quote ? quote : at;
    while (stop < end && *stop != separator) stop++;
    *line = (struct text){stop + (stop < end), (size_t)(end - stop) - (stop < end), line->lines_before};
    while (stop > at && ascii_is_space(stop[-1])) stop--;
    if (quote && quote + 1 == stop) at++, stop--;
    return (struct text){at, (size_t)(stop - at), line->lines_before};
}

/* NumPy prints one in place of the middle of a large array. */
static bool is_ellipsis(struct text word) {
    return word.size == 3 && text_starts_with(word, "...");
}

static bool is_number(struct text word) {
    text_skip(&word, "-");
    for (size_t i = 0; i < word.size; i++)
        if (!ascii_is_digit(word.bytes[i]) && (!i || !strchr(".e+-", word.bytes[i]))) return false;
    return word.size;
}

static bool is_value(struct text word) {
    return text_starts_with(word, "true") || text_starts_with(word, "false") || is_number(word);
}

/* Whether blanks part values that are longer than a character, as in NumPy's "1. 0." and "True False". Runs
 * of 0 and 1 alone are tiles with blanks for floor. */
static bool has_words(const struct rows *rows) {
    size_t words = 0;
    bool has_long = false, has_more_than_bits = false;
    for (const struct text *row = rows->lines; row < rows->lines + rows->count; row++) {
        size_t count = 0;
        for (struct text line = *row; line.size; count++) {
            bool is_quoted = strchr("\"'", *text_trim_start(line).bytes);
            struct text word = next_field(&line, ' ');
            if (is_ellipsis(word) && count > 1 && is_value(next_field(&line, ' '))) return true;
            if (word.size > 1 && !is_quoted && !is_value(word)) return false;
            has_long |= is_quoted || word.size > 1;
            has_more_than_bits |= word.size == 1 || text_count(word, '1') + text_count(word, '0') < word.size;
        }
        if (count && (count < 2 || (words && count != words))) return false;
        words = MAX(words, count);
    }
    return has_long && has_more_than_bits;
}

char find_separator(const struct rows *rows) {
    for (const char *separator = "\t;,"; *separator; separator++) {
        size_t count = 0, filled = 0;
        for (const struct text *line = rows->lines; line < rows->lines + rows->count; line++) {
            filled += line->size > 0;
            if (memchr(line->bytes, *separator, line->size)) count += text_count(*line, *separator);
        }
        if (count >= filled) return *separator;
    }
    return has_words(rows) ? ' ' : 0;
}

/* Takes the field off if it is the next number of a ruler, which counts from 0 or 1. */
static bool counts_on(struct text *line, char separator, uint32_t index, uint32_t *origin) {
    struct text field = next_field(line, separator);
    uint32_t number;
    if (!text_take_number(&field, &number) || field.size) return false;
    if (!index) *origin = number;
    return *origin <= 1 && number == *origin + index;
}

/* Spreadsheets and pandas number the columns and the rows. */
void drop_rulers(struct rows *rows) {
    enum { SHORTEST_RULER = 4 };
    uint32_t index = 0, origin = 0;
    struct text line = filled_part(rows->lines[0]);
    text_skip(&line, (char[]){rows->separator, 0});
    bool is_ruler = rows->count > 1;
    while (is_ruler && line.size) is_ruler = counts_on(&line, rows->separator, index++, &origin);
    if (is_ruler && index >= SHORTEST_RULER)
        memmove(rows->lines, rows->lines + 1, --rows->count * sizeof line);
    for (index = 0; index < rows->count; index++)
        if (line = rows->lines[index], !counts_on(&line, rows->separator, index, &origin)) return;
    for (index = 0; rows->count >= SHORTEST_RULER && index < rows->count; index++)
        next_field(&rows->lines[index], rows->separator);
}

bool split_fields(struct rows *rows, uint32_t y) {
    struct tile_map *map = rows->map;
    uint8_t *tiles = map->tiles + (size_t)y * map->width;
    struct text line = rows->lines[y];
    rows->lengths[y] = 0;
    for (uint32_t x = 0; line.size; x++) {
        struct text field = next_field(&line, rows->separator);
        if (is_ellipsis(field))
            return refuse_line(map->context, line, 1,
                               "The ... stands for tiles that were left out. Print them all.");
        int symbol = tile_map_symbol(map, field.bytes, field.size);
        if (symbol == NO_SYMBOL) return false;
        tiles[x] = (uint8_t)symbol;
        /* A blank in quotes is a tile too. */
        if (field.size) rows->lengths[y] = x + 1;
    }
    return true;
}

bool split_characters(struct rows *rows, uint32_t y) {
    struct tile_map *map = rows->map;
    uint8_t *tiles = map->tiles + (size_t)y * map->width;
    struct text line = rows->lines[y];
    uint32_t count = 0;
    for (size_t at = 0, size; at < line.size; at += size) {
        uint32_t code_point = (uint8_t)line.bytes[at];
        size = 1;
        if (code_point < COUNT_OF(map->by_letter) && (map->by_letter[code_point] || code_point == ' ')) {
            tiles[count++] = map->by_letter[code_point];
            continue;
        }
        /* A byte that is not UTF-8 is a symbol of its own, as the blocks of old code pages are. */
        size = MAX(utf8_decode(line.bytes + at, line.size - at, &code_point), 1);
        if (code_point == ZERO_WIDTH_JOINER)
            size += utf8_decode(line.bytes + at + size, line.size - at - size, &(uint32_t){0});
        if (code_point < ' ' || code_point == REPLACEMENT)
            return context_fail_at(map->context, line.lines_before + 1, column_of(rows, count),
                                   "Line %zu, column %u: A %s does not belong among tiles.",
                                   line.lines_before + 1, column_of(rows, count),
                                   code_point == '\t' ? "tab" : "damaged character");
        if (glyph_of(code_point) == NO_GLYPH) continue;
        char name[4];
        int symbol = tile_map_symbol(map, name, utf8_encode(code_point, name));
        if (symbol == NO_SYMBOL) return false;
        tiles[count++] = (uint8_t)symbol;
    }
    while (count && tiles[count - 1] == BLANK) count--;
    rows->lengths[y] = count;
    return true;
}
