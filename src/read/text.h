/* Text as people save it, made plain: UTF-8 with '\n' between lines. */
#ifndef READ_TEXT_H
#define READ_TEXT_H

#include "base/context.h"

#include <maze/cells.h>

#include <string.h>

/* No NUL follows the bytes. */
struct text {
    const char *bytes;
    size_t size;
    size_t lines_before; /* in the file, so that an error can name the place */
};

/* Drops a byte-order mark and terminal control codes, and converts UTF-16, UTF-32 and foreign line ends.
 * Fails, saying what it seems to be, on a file that is no text. The result is a part of `bytes`, or else a
 * block of the context. Malformed UTF-8 stays as it is, because in a comment or a title it does no harm. */
bool text_clean(maze_context *context, const void *bytes, size_t size, struct text *clean);
/* Frees what text_clean made from `bytes`, if it made anything. */
void text_release(maze_context *context, struct text text, const void *bytes, size_t size);

/* Takes the first line, without its '\n', off `rest`. False at the end. */
bool text_next_line(struct text *rest, struct text *line);
/* These drop blank lines too. */
struct text text_trim_start(struct text text);
struct text text_trim(struct text text);
bool text_is_one_line(struct text text);

static inline size_t text_count(struct text text, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) count += text.bytes[i] == byte;
    return count;
}

/* These ignore letter case. */
bool text_starts_with(struct text text, const char *prefix);
bool text_mentions(struct text text, const char *word);
/* Takes the prefix off, if it is there. */
bool text_skip(struct text *text, const char *prefix);

/* Takes off a whole number up to INT32_MAX, with the white space around it. */
bool text_take_number(struct text *text, uint32_t *number);
/* Spreadsheets and NumPy write 1 as "1.", "1,0" or "1.000e+00". Any other word comes back whole. */
struct text without_zero_decimals(struct text word);
/* Reads "1,2", "(1, 2)", "[1, 2]" or "1 2". */
bool text_to_position(struct text text, maze_position *at);

bool text_is_json(struct text text);
bool text_is_tmx(struct text text);
/* From the first line that is neither blank nor words, or that `begins_maze`, which may be NULL, accepts. */
struct text text_skip_title(struct text text, bool (*begins_maze)(struct text text, const void *user),
                            const void *user);
/* Drops the lines of words at the end. True if there were any. */
bool text_cut_notes(struct text *text);

/* Each fails, saying what the file is and what to use instead, if it is of a kind that cannot be read. */
bool foreign_binary_check(maze_context *context, const void *bytes, size_t size);
bool foreign_text_check(maze_context *context, struct text text);

#define refuse_file(context, ...) context_fail(context, MAZE_BAD_INPUT, NULL, __VA_ARGS__)
/* Puts the number of the line before the message. */
bool refuse_line(maze_context *context, struct text line, size_t column, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* In place of <ctype.h>, which follows the locale of whatever program the library is in. */
static inline char ascii_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

static inline bool ascii_is_letter(char letter) {
    return ascii_lower(letter) >= 'a' && ascii_lower(letter) <= 'z';
}

static inline bool ascii_is_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
}

static inline bool ascii_is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* -1 if it is no hex digit. */
static inline int ascii_hex_value(char letter) {
    char lower = ascii_lower(letter);
    return ascii_is_digit(letter) ? letter - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

#endif
