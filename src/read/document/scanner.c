#include "read/document/scanner.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <jansson.h>

enum {
    LONGEST_QUOTATION = 40,
    LONGEST_ESCAPE = 6,     /* \u0041 for one byte */
    JANSSON_OVERHEAD = 256, /* beyond its three copies of a string */
};

static inline const char *after_string(const char *at) {
    for (at++; *at != '"'; at++)
        if (UNLIKELY(*at == '\\')) at++;
    return at + 1;
}

const char *scanner_after(const char *value) {
    static const int8_t deepens[256] = {['['] = 1, ['{'] = 1, [']'] = -1, ['}'] = -1};
    const char *at = value;
    if (*at == '"') return after_string(at);
    if (*at != '[' && *at != '{') {
        while (*at > ' ' && *at != ',' && *at != ']' && *at != '}') at++;
        return at;
    }
    /* No branch on a quote or a bracket, because in a maze they come at random. */
    int depth = 0, outside = -1;
    do {
        unsigned char letter = (unsigned char)*at++;
        if (UNLIKELY(letter == '\\')) at++;
        outside ^= -(letter == '"');
        depth += deepens[letter] & outside;
    } while (depth > 0);
    return at;
}

const char *scanner_value_of(const char *key) {
    const char *at = after_string(key);
    while (ascii_is_space(*at) || *at == ':') at++;
    return at;
}

size_t scanner_length(const char *array) {
    size_t length = 0;
    for (const char *at = array + 1; scanner_more(&at); at = scanner_after(at)) length++;
    return length;
}

const char *scanner_item(const char *array, size_t index) {
    for (const char *at = array + 1; scanner_more(&at); at = scanner_after(at))
        if (index-- == 0) return at;
    return NULL;
}

bool scanner_refuse(const struct source *source, const char *value, const char *wanted) {
    char quotation[LONGEST_QUOTATION + 1];
    size_t size = 0;
    const char *at = value, *end = scanner_after(value);
    for (; at < end && size < LONGEST_QUOTATION; at++)
        if (*value == '"' || !ascii_is_space(*at)) quotation[size++] = *at;
    quotation[size] = '\0';
    return source_fail(source, value, "Expected %s, not %s%s.", wanted, quotation, at < end ? ".." : "");
}

/* False, with no failure recorded unless the budget or the time ran out, if it does not fit or is no text. */
static bool decode(const struct source *source, const char *value, char *text, size_t size) {
    if (*value != '"') return false;
    size_t length = 0;
    for (; length < size && value[length + 1] != '\\'; length++) {
        bool ended = value[length + 1] == '"';
        text[length] = (char)(ended ? '\0' : value[length + 1]);
        if (ended) return true;
    }
    size_t spelt = (size_t)(after_string(value) - value), cost = 3 * spelt + JANSSON_OVERHEAD;
    if (length == size || spelt > LONGEST_ESCAPE * size || !context_work(source->context, cost) ||
        !context_charge(source->context, cost))
        return false;
    json_t *string = json_loadb(value, spelt, JSON_DECODE_ANY, NULL);
    bool fits = string && json_string_length(string) < size;
    if (fits) memcpy(text, json_string_value(string), json_string_length(string) + 1);
    json_decref(string);
    context_refund(source->context, cost);
    return fits;
}

const char *scanner_word(const struct source *source, const char *value, char word[WORD_SIZE]) {
    if (!value || !decode(source, value, word, WORD_SIZE)) word[0] = '\0';
    return word;
}

bool scanner_text(const struct source *source, const char *value, char *text, size_t size) {
    if (!value || (decode(source, value, text, size) && utf8_is_valid(text, strlen(text)))) return true;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a text of at most %zu bytes of UTF-8", size - 1);
    return scanner_refuse(source, value, wanted);
}

const char *scanner_members(const struct source *source, const char *object, const char *const *names,
                            const char **values) {
    if (!scanner_expect(source, object, '{', "an object")) return NULL;
    for (size_t i = 0; names[i]; i++) values[i] = NULL;
    const char *at = object + 1;
    while (scanner_more(&at)) {
        char key[WORD_SIZE];
        scanner_word(source, at, key);
        const char *value = scanner_value_of(at);
        size_t i = 0;
        while (names[i] && (names[i][0] != key[0] || strcmp(names[i], key) != 0)) i++;
        if (names[i] && values[i]) {
            source_fail(source, at, "This is given twice.");
            return NULL;
        }
        if (names[i] && !scanner_is_null(value)) values[i] = value;
        const char *end = scanner_after(value);
        if (!context_work(source->context, (size_t)(end - at)) || context_failed(source->context))
            return NULL;
        at = end;
    }
    return at;
}

bool scanner_integer(const struct source *source, const char *value, int64_t least, int64_t most,
                     int64_t *result) {
    struct decimal number;
    if (!value) return true;
    if (decimal_read(value, &number) && number.is_whole && number.floor >= least && number.floor <= most) {
        *result = number.floor;
        return true;
    }
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a whole number from %" PRId64 " to %" PRId64, least, most);
    return scanner_refuse(source, value, wanted);
}

bool scanner_flag(const struct source *source, const char *value, bool *result) {
    if (!value) return true;
    *result = *value == 't';
    return *value == 't' || *value == 'f' || scanner_refuse(source, value, "true or false");
}

const char *scanner_unwrap(const char *value) {
    const char *key = value + 1;
    if (*value != '{' || !scanner_more(&key)) return value;
    const char *row = scanner_value_of(key), *after = scanner_after(row);
    return *row == '[' && !scanner_more(&after) ? row : value;
}
