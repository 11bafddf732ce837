/* Encodings and line ends, and the taking apart of lines. */
#include "read/text.h"

#include "base/sink.h"
#include "read/read.h"

#include <assert.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>

enum { END_OF_DOS_FILE = 0x1A, ESCAPE = 0x1B };

static const struct encoding {
    const char *name, *mark;
    size_t mark_size, unit;
} encodings[] = {
    {"UTF-32LE", "\xFF\xFE\0\0", 4, 4}, {"UTF-32BE", "\0\0\xFE\xFF", 4, 4}, {"UTF-16LE", "\xFF\xFE", 2, 2},
    {"UTF-16BE", "\xFE\xFF", 2, 2},     {"UTF-8", "\xEF\xBB\xBF", 3, 1},
};

static struct encoding encoding_of(const char *bytes, size_t size) {
    for (const struct encoding *each = encodings; each < encodings + COUNT_OF(encodings); each++)
        if (size >= each->mark_size && memcmp(bytes, each->mark, each->mark_size) == 0) return *each;
    /* Version 1.0.0 reads UTF-16 with no mark, by the zero half of the first two characters or of
     * a newline. */
    bool begins_wide =
        size >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] && !bytes[1] == !bytes[3];
    const char *ascii = begins_wide ? bytes + !bytes[0] : memchr(bytes, '\n', size);
    size_t at = ascii ? (size_t)(ascii - bytes) : size;
    if (size % 2 || at + 2 >= size || bytes[at ^ 1]) return (struct encoding){"UTF-8", .unit = 1};
    return (struct encoding){at % 2 ? "UTF-16BE" : "UTF-16LE", .unit = 2};
}

/* Replaces the text with UTF-8 at `out`, which has `room` bytes. A bad unit becomes U+FFFD. */
static bool convert_to_utf8(maze_context *context, struct encoding encoding, struct text *text, char *out,
                            size_t room) {
    iconv_t converter = iconv_open("UTF-8", encoding.name);
    if ((intptr_t)converter == -1)
        return refuse_file(context, "This system's iconv cannot read %s.", encoding.name);
    char *in = (char *)text->bytes, *end = out;
    size_t left = text->size - text->size % encoding.unit;
    for (; iconv(converter, &in, &left, &end, &room) == (size_t)-1;
         in += encoding.unit, left -= encoding.unit) {
        assert(room >= strlen("\uFFFD"));
        end = put_text(end, "\uFFFD");
        room -= strlen("\uFFFD");
    }
    iconv_close(converter);
    *text = (struct text){out, (size_t)(end - out), 0};
    return true;
}

/* The bell, a form feed, and the shifts between character sets. */
static bool is_lone_control(char letter) {
    return letter == '\a' || letter == '\f' || letter == '\016' || letter == '\017';
}

/* The last byte of the terminal control code that begins at `at`, by the grammar of ECMA-48. */
static size_t control_code_end(const char *text, size_t at, size_t size) {
    if (++at == size) return at - 1;
    if (text[at] == ']' || text[at] == 'P') { /* a string, such as a window's title */
        while (at + 1 < size && text[at] != '\a' && text[at + 1] != '\n' && text[at + 1] != ESCAPE) at++;
        return at;
    }
    int last_parameter = text[at] == '[' ? '?' : '/';
    at += text[at] == '[';
    while (at < size && text[at] >= ' ' && text[at] <= last_parameter) at++;
    return at < size && text[at] > ' ' ? at : at - 1;
}

/* Drops control codes. CR and CRLF become LF, and so does the CRCRLF of a file converted twice. `out` may be
 * `in`. */
static size_t make_plain(const char *in, size_t size, char *out) {
    size_t used = 0;
    for (size_t at = 0; at < size; at++) {
        if (in[at] == ESCAPE) {
            at = control_code_end(in, at, size);
            continue;
        }
        if (is_lone_control(in[at])) continue;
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

bool text_clean(maze_context *context, const void *bytes, size_t size, struct text *clean) {
    *clean = (struct text){"", 0, 0};
    if (!size) return true;
    if (!foreign_binary_check(context, bytes, size)) return false;
    struct encoding encoding = encoding_of(bytes, size);
    struct text text = {(const char *)bytes + encoding.mark_size, size - encoding.mark_size, 0};
    /* One byte too many is allowed if it is a newline, which a shell may have added. */
    if (text.size % encoding.unit > (text.size && text.bytes[text.size - 1] == '\n'))
        return refuse_file(
            context,
            "The text is %s and stops in the middle of a character. It is cut short, or " SAYS_FLATTENED ".",
            encoding.name);
    bool is_wide = encoding.unit > 1;
    if (is_wide || memchr(text.bytes, '\r', text.size) || memchr(text.bytes, ESCAPE, text.size) ||
        (text.size && is_lone_control(*text.bytes))) {
        size_t room = text.size + (is_wide ? text.size / 2 : 0);
        char *copy = context_alloc(context, room, 1);
        if (!copy || (is_wide && !convert_to_utf8(context, encoding, &text, copy, room))) return false;
        text = (struct text){copy, make_plain(text.bytes, text.size, copy), 0};
    }
    while (text.size && (text.bytes[text.size - 1] == END_OF_DOS_FILE || !text.bytes[text.size - 1]))
        text.size--;
    if (memchr(text.bytes, '\0', text.size))
        return refuse_file(context, "The file is binary data of no known kind. Use text, JSON or a picture.");
    if (!context_work(context, text.size) || !foreign_text_check(context, text)) return false;
    *clean = text;
    return true;
}

void text_release(maze_context *context, struct text text, const void *bytes, size_t size) {
    if (text.size && (uintptr_t)text.bytes - (uintptr_t)bytes > size) context_release(context, text.bytes);
}

bool refuse_line(maze_context *context, struct text line, size_t column, const char *format, ...) {
    char detail[sizeof context->error.detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    return context_fail_at(context, line.lines_before + 1, column, "Line %zu: %s", line.lines_before + 1,
                           detail);
}

bool text_next_line(struct text *rest, struct text *line) {
    if (!rest->size) return false;
    const char *end = memchr(rest->bytes, '\n', rest->size);
    *line = (struct text){rest->bytes, end ? (size_t)(end - rest->bytes) : rest->size, rest->lines_before};
    size_t taken = line->size + (end != NULL);
    *rest = (struct text){rest->bytes + taken, rest->size - taken, rest->lines_before + 1};
    return true;
}

struct text text_trim_start(struct text text) {
    for (; text.size && ascii_is_space(*text.bytes); text.bytes++, text.size--)
        text.lines_before += *text.bytes == '\n';
    return text;
}

struct text text_trim(struct text text) {
    text = text_trim_start(text);
    while (text.size && ascii_is_space(text.bytes[text.size - 1])) text.size--;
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

struct text without_zero_decimals(struct text word) {
    struct text rest = word;
    uint32_t number;
    text_skip(&rest, "-");
    if (!text_take_number(&rest, &number)) return word;
    size_t whole_part = word.size - rest.size;
    if (text_skip(&rest, ".") || text_skip(&rest, ","))
        while (text_skip(&rest, "0")) continue;
    if (text_skip(&rest, "e+0") || text_skip(&rest, "e0")) text_skip(&rest, "0");
    if (!rest.size) word.size = whole_part;
    return word;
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
