/* Encodings and line ends, and the taking apart of lines. */
#include "read/text.h"

#include "base/utf8.h"
#include "read/foreign.h"

#include <string.h>

enum { END_OF_DOS_FILE = 0x1A, REPLACEMENT = 0xFFFD };

struct encoding {
    size_t unit, mark_size;
    bool big_endian;
};

/* With no byte-order mark, the zeros of the first two characters tell, or else that of the first newline. */
static struct encoding encoding_of(const uint8_t *bytes, size_t size) {
    if (size >= 4 && memcmp(bytes, "\xFF\xFE\0\0", 4) == 0) return (struct encoding){4, 4, false};
    if (size >= 4 && memcmp(bytes, "\0\0\xFE\xFF", 4) == 0) return (struct encoding){4, 4, true};
    if (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) return (struct encoding){1, 3, false};
    if (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0) return (struct encoding){2, 2, false};
    if (size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0) return (struct encoding){2, 2, true};
    if (size >= 4 && size % 2 == 0 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return (struct encoding){2, 0, false};
    if (size >= 4 && size % 2 == 0 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3])
        return (struct encoding){2, 0, true};
    const uint8_t *newline = size % 2 ? NULL : memchr(bytes, '\n', size);
    size_t at = newline ? (size_t)(newline - bytes) : size;
    if (at + 2 < size && !bytes[at ^ 1]) return (struct encoding){2, 0, at % 2};
    return (struct encoding){1, 0, false};
}

static uint32_t unit_at(const uint8_t *bytes, struct encoding encoding) {
    uint32_t value = 0;
    for (size_t i = 0; i < encoding.unit; i++)
        value = value << 8 | bytes[encoding.big_endian ? i : encoding.unit - 1 - i];
    return value;
}

/* Returns the end of the UTF-8, which takes at most half as many bytes again. */
static char *transcode(const uint8_t *bytes, size_t size, struct encoding encoding, char *out) {
    for (size_t at = 0; at + encoding.unit <= size; at += encoding.unit) {
        uint32_t code_point = unit_at(bytes + at, encoding);
        uint32_t next = encoding.unit == 2 && at + 4 <= size ? unit_at(bytes + at + 2, encoding) : 0;
        if (code_point >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            code_point = 0x10000 + ((code_point & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        bool is_valid = code_point <= 0x10FFFF && code_point >> 11 != 0xD800 >> 11;
        out += utf8_encode(is_valid ? code_point : REPLACEMENT, out);
    }
    return out;
}

/* CR and CRLF become LF, and so does the CRCRLF of a file converted twice. `out` may be `in`. */
static size_t convert_line_ends(const char *in, size_t size, char *out) {
    size_t used = 0;
    for (size_t at = 0; at < size; at++) {
        if (in[at] != '\r') {
            out[used++] = in[at];
            continue;
        }
        size_t next = at + 1 + (at + 1 < size && in[at + 1] == '\r');
        if (next < size && in[next] == '\n') at = next;
        out[used++] = '\n';
    }
    return used;
}

bool text_clean(maze_context *context, const void *bytes, size_t size, struct text *text) {
    *text = (struct text){"", 0, 0};
    if (!size) return true;
    if (!foreign_binary_check(context, bytes, size)) return false;
    struct encoding encoding = encoding_of(bytes, size);
    const char *start = (const char *)bytes + encoding.mark_size;
    size -= encoding.mark_size;
    /* A lone last newline is what a shell adds to a file whose encoding it does not know. */
    if (size % encoding.unit > (size && start[size - 1] == '\n'))
        return context_fail(context, MAZE_BAD_INPUT, NULL,
                            "The text is UTF-%zu and stops in the middle of a character. Send all of it, "
                            "with --data-binary if you use curl.",
                            8 * encoding.unit);
    if (encoding.unit > 1 || memchr(start, '\r', size)) {
        char *copy = context_alloc(context, size + (encoding.unit > 1 ? size / 2 : 0), 1);
        if (!copy) return false;
        if (encoding.unit > 1) {
            size = (size_t)(transcode((const uint8_t *)start, size, encoding, copy) - copy);
            start = copy;
        }
        size = convert_line_ends(start, size, copy);
        start = copy;
    }
    while (size && (start[size - 1] == END_OF_DOS_FILE || start[size - 1] == '\0')) size--;
    if (memchr(start, '\0', size))
        return context_fail(context, MAZE_BAD_INPUT, NULL,
                            "The body is binary data of no known kind. Send text, JSON or a PNG.");
    *text = (struct text){start, size, 0};
    return context_work(context, size);
}

void text_release(maze_context *context, struct text text, const void *bytes, size_t size) {
    if (size && (uintptr_t)text.bytes - (uintptr_t)bytes > size) context_release(context, text.bytes);
}

bool text_next_line(struct text *rest, struct text *line) {
    if (!rest->size) return false;
    const char *end = memchr(rest->bytes, '\n', rest->size);
    *line = (struct text){rest->bytes, end ? (size_t)(end - rest->bytes) : rest->size, rest->lines_before};
    size_t taken = line->size + (end != NULL);
    *rest = (struct text){rest->bytes + taken, rest->size - taken, rest->lines_before + 1};
    return true;
}

static bool is_space(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n';
}

struct text text_trim_start(struct text text) {
    for (; text.size && is_space(*text.bytes); text.bytes++, text.size--)
        text.lines_before += *text.bytes == '\n';
    return text;
}

struct text text_trim(struct text text) {
    text = text_trim_start(text);
    while (text.size && is_space(text.bytes[text.size - 1])) text.size--;
    return text;
}

bool text_is_one_line(struct text text) {
    struct text line;
    text = text_trim_start(text);
    return text_next_line(&text, &line) && !text_trim_start(text).size;
}

bool text_starts_with(struct text text, const char *prefix) {
    size_t size = strlen(prefix);
    if (size > text.size) return false;
    for (size_t i = 0; i < size; i++)
        if (ascii_lower(text.bytes[i]) != ascii_lower(prefix[i])) return false;
    return true;
}

bool text_mentions(struct text text, const char *word) {
    for (; text.size; text.bytes++, text.size--)
        if (ascii_lower(*text.bytes) == ascii_lower(*word) && text_starts_with(text, word)) return true;
    return false;
}

bool text_skip(struct text *text, const char *prefix) {
    if (!text_starts_with(*text, prefix)) return false;
    text->bytes += strlen(prefix);
    text->size -= strlen(prefix);
    return true;
}

bool text_take_number(struct text *text, uint32_t *number) {
    struct text rest = text_trim_start(*text);
    size_t digits = 0;
    uint64_t value = 0;
    for (; digits < rest.size && ascii_is_digit(rest.bytes[digits]); digits++) {
        value = 10 * value + (uint64_t)(rest.bytes[digits] - '0');
        if (value > INT32_MAX) return false;
    }
    if (!digits) return false;
    *number = (uint32_t)value;
    *text = text_trim_start((struct text){rest.bytes + digits, rest.size - digits, rest.lines_before});
    return true;
}

bool text_to_position(struct text text, maze_position *at) {
    uint32_t x, y;
    text = text_trim(text);
    const char *closer = text_skip(&text, "(") ? ")" : text_skip(&text, "[") ? "]" : "";
    if (!text_take_number(&text, &x)) return false;
    text_skip(&text, ",");
    if (!text_take_number(&text, &y) || !text_skip(&text, closer) || text.size) return false;
    *at = (maze_position){(int32_t)x, (int32_t)y, 0};
    return true;
}
