/* Tells the words above and below a maze from its rows. Taking a row for a title would be a silent misread,
 * while the opposite slip only gives an error, so a line must clearly be words. */
#include "read/text.h"

#include "base/utf8.h"

enum { LETTERS_IN_A_WORD = 3, LETTERS_IN_A_FOREIGN_WORD = 2, MOST_TITLE_LINES = 100 };

/* The blocks that hold the world's letters; the symbols that mazes are drawn with lie between them. */
static bool is_foreign_letter(uint32_t code_point) {
    return (code_point >= 0xC0 && code_point < 0x2000) || (code_point >= 0x3040 && code_point < 0xD800);
}

#define LETTER(letter) (1u << ((letter) - 'a'))

/* Tile maps with walls of X or W have rows such as "XSXXEX". */
static bool makes_word(uint32_t letters, uint32_t foreign) {
    const uint32_t walls = LETTER('x') | LETTER('w');
    const uint32_t marks = LETTER('s') | LETTER('a') | LETTER('e') | LETTER('g') | LETTER('b') | LETTER('f');
    if (!foreign && letters & walls && !(letters & ~(walls | marks))) return false;
    return foreign >= LETTERS_IN_A_FOREIGN_WORD ||
           (uint32_t)__builtin_popcount(letters) + foreign >= LETTERS_IN_A_WORD;
}

/* A word has three different letters. */
static bool has_word(struct text line) {
    uint32_t letters = 0, foreign = 0;
    for (size_t at = 0; at < line.size;) {
        uint32_t code_point = (uint8_t)ascii_lower(line.bytes[at]);
        size_t size = code_point < 0x80 ? 1 : utf8_decode(line.bytes + at, line.size - at, &code_point);
        at += MAX(size, 1);
        if (code_point >= 'a' && code_point <= 'z') {
            letters |= LETTER(code_point);
        } else if (size && is_foreign_letter(code_point)) {
            foreign++;
        } else {
            if (letters | foreign && makes_word(letters, foreign)) return true;
            letters = foreign = 0;
        }
    }
    return makes_word(letters, foreign);
}

static size_t count_hex_digits(struct text line) {
    size_t count = 0;
    for (size_t i = 0; i < line.size; i++) count += ascii_hex_value(line.bytes[i]) >= 0;
    return count;
}

static bool has_fields(struct text line) {
    return memchr(line.bytes, ',', line.size) || memchr(line.bytes, ';', line.size) ||
           memchr(line.bytes, '\t', line.size);
}

/* Whether the line has enough of the other's walls, digits and commas to make most of such a row. */
static bool is_mostly_like(struct text line, struct text other) {
    bool seen[256] = {false};
    size_t shared = 0;
    for (size_t i = 0; i < other.size; i++) seen[(uint8_t)other.bytes[i]] = !ascii_is_letter(other.bytes[i]);
    for (size_t i = 0; i < line.size; i++) shared += seen[(uint8_t)line.bytes[i]] && line.bytes[i] != ' ';
    return 3 * shared >= 2 * other.size && 4 * shared >= line.size;
}

/* Whether a line that has a word in it is really a row like `other`: hex digits that spell a word, or a row
 * with a typing mistake. A banner such as "### Maze ###" is no row. */
static bool is_row_beside(struct text line, struct text other) {
    size_t digits = count_hex_digits(line), other_digits = count_hex_digits(other);
    bool is_as_long = line.size == other.size;
    maze_position entry;
    if (digits == line.size) return 3 * other_digits >= 2 * other.size || text_to_position(other, &entry);
    if (is_as_long && other_digits == other.size) return 3 * digits >= 2 * line.size;
    if (is_as_long && (text_starts_with(line, "+-") || text_starts_with(line, "o-"))) return true;
    return other.size && (is_as_long || has_fields(line) || !memchr(line.bytes, ' ', line.size)) &&
           is_mostly_like(line, other);
}

/* Such as "20x10" or "20 x 10". */
static bool is_size(struct text line) {
    uint32_t width, height;
    return text_take_number(&line, &width) && (text_skip(&line, "x") || text_skip(&line, "×")) &&
           text_take_number(&line, &height) && !line.size && width > 1 && height > 1;
}

/* A blank line, an underline, a Markdown fence, or a spreadsheet's empty row. */
static bool is_filler(struct text line) {
    size_t at = 0;
    while (at < line.size && strchr("=~`,;\t\"", line.bytes[at])) at++;
    return at == line.size;
}

/* As "SOXOO" is: as long as its neighbour, with a few kinds of letter that recur in the two. */
static bool is_row_of_letters(struct text line, struct text beside) {
    enum { MOST_KINDS = 5 };
    size_t kinds = 0, shared = 0, recurring = 0;
    for (char letter = 'A'; letter <= 'z' && line.size == beside.size; letter++) {
        size_t own = ascii_is_letter(letter) ? text_count(line, letter) : 0;
        bool is_shared = own && text_count(beside, letter);
        kinds += own > 0;
        shared += is_shared;
        if (own > 1 || is_shared) recurring += own;
    }
    return shared && kinds <= MOST_KINDS && 2 * recurring >= line.size;
}

/* As "wall,path,wall" is: its first field comes again. */
static bool is_row_of_words(struct text line, struct text beside) {
    size_t size = *line.bytes == '"';
    while (size < line.size && ascii_is_letter(line.bytes[size])) size++;
    bool is_flag = text_starts_with(line, "true") || text_starts_with(line, "false");
    return size > 2 && size < line.size && (is_flag || strchr("\",;\t", line.bytes[size])) &&
           (memmem(line.bytes + size, line.size - size, line.bytes, size) ||
            memmem(beside.bytes, beside.size, line.bytes, size));
}

static bool is_words(struct text line, struct text beside) {
    beside = text_trim(beside);
    if (is_filler(beside)) beside.size = 0;
    return is_size(line) || (has_word(line) && !is_row_beside(line, beside) &&
                             !is_row_of_letters(line, beside) && !is_row_of_words(line, beside));
}

bool text_is_json(struct text text) {
    text = text_trim_start(text);
    if (text_starts_with(text, "{")) return true;
    if (!text_skip(&text, "[")) return false;
    text = text_trim_start(text);
    return !text.size || !ascii_is_letter(*text.bytes) || text_starts_with(text, "null") ||
           text_starts_with(text, "true") || text_starts_with(text, "false");
}

/* The fence that opens a block of Markdown goes with the title. */
static struct text without_closing_fence(struct text text) {
    static const char fence[] = "\n```";
    struct text content = text_trim(text);
    const char *end = content.bytes + content.size;
    if (content.size > strlen(fence) && memcmp(end - strlen(fence), fence, strlen(fence)) == 0)
        text.size = (size_t)(end - text.bytes) - strlen(fence);
    return text;
}

struct text text_skip_title(struct text text, bool (*begins_maze)(struct text text, const void *user),
                            const void *user) {
    unsigned titles = 0;
    bool in_comment = false;
    text = without_closing_fence(text);
    for (struct text rest = text, line; titles < MOST_TITLE_LINES && text_next_line(&rest, &line);
         text = rest) {
        line = text_trim(line);
        if (is_filler(line) || (in_comment && line.size == 1 && *line.bytes == '#')) continue;
        struct text after = text_trim_start(rest), next = after;
        text_next_line(&after, &next);
        if (text_is_json(line) || (begins_maze && begins_maze(text, user)) || !is_words(line, next)) break;
        in_comment = *line.bytes == '#';
        titles++;
    }
    return text;
}

static struct text last_line(struct text text) {
    const char *newline = memrchr(text.bytes, '\n', text.size), *start = newline ? newline + 1 : text.bytes;
    return (struct text){start, text.size - (size_t)(start - text.bytes), 0};
}

bool text_cut_notes(struct text *text) {
    unsigned notes = 0;
    for (struct text line; notes < MOST_TITLE_LINES && (line = last_line(*text)).size < text->size;) {
        struct text before = {text->bytes, text->size - line.size - 1, text->lines_before};
        line = text_trim(line);
        if (!is_filler(line) && !is_words(line, last_line(before))) break;
        notes += !is_filler(line);
        *text = before;
    }
    return notes > 0;
}
