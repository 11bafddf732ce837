/* Checks a text against the grammar of JSON, in one pass and in constant memory. */
#include "base/utf8.h"
#include "read/document/scanner.h"

enum { DEEPEST = 64, BYTES_BETWEEN_POLLS = 1 << 16 };

/* Each step takes the place to begin at, and gives the place after; NULL if it has failed. */

static inline const char *skip_space(const struct source *source, const char *at) {
    while (at < source->end && ascii_is_space(*at)) at++;
    return at;
}

static const char *refuse(const struct source *source, const char *at, const char *wanted) {
    uint32_t letter;
    size_t length = utf8_decode(at, (size_t)(source->end - at), &letter);
    if (at == source->end)
        source_fail(source, at, "The JSON ends too soon: expected %s.", wanted);
    else
        source_fail(source, at, "This is not valid JSON: expected %s, not '%.*s'.", wanted,
                    (int)MAX(length, 1), at);
    return NULL;
}

static const char *check_escape(const struct source *source, const char *at) {
    if (at == source->end || !*at || !strchr("\"\\/bfnrtu", *at))
        return refuse(source, at, "one of \" \\ / b f n r t u after a backslash");
    for (int digits = *at++ == 'u' ? 4 : 0; digits > 0; digits--, at++)
        if (at == source->end || !*at || !strchr("0123456789abcdefABCDEF", *at))
            return refuse(source, at, "four hex digits after \\u");
    return at;
}

static inline const char *check_string(const struct source *source, const char *at) {
    const char *end = source->end;
    for (at++; at && at < end && (unsigned char)*at >= ' ';) {
        char letter = *at++;
        if (letter == '"') return at;
        if (UNLIKELY(letter == '\\')) at = check_escape(source, at);
    }
    return at ? refuse(source, at, "the closing quote") : NULL;
}

static inline bool next_is(const struct source *source, const char *at, char letter) {
    return at && at < source->end && *at == letter;
}

static inline const char *check_digits(const struct source *source, const char *at) {
    const char *first = at;
    while (at < source->end && ascii_is_digit(*at)) at++;
    return at > first ? at : refuse(source, at, "a digit");
}

static inline const char *check_number(const struct source *source, const char *at) {
    at += *at == '-';
    at = next_is(source, at, '0') ? at + 1 : check_digits(source, at);
    if (next_is(source, at, '.')) at = check_digits(source, at + 1);
    if (!next_is(source, at, 'e') && !next_is(source, at, 'E')) return at;
    at++;
    return check_digits(source, at + (next_is(source, at, '+') || next_is(source, at, '-')));
}

static inline const char *check_scalar(const struct source *source, const char *at) {
    if (next_is(source, at, '"')) return check_string(source, at);
    if (at < source->end && scanner_is_number(at)) return check_number(source, at);
    const char *word = next_is(source, at, 'n') ? "null" : next_is(source, at, 't') ? "true" : "false";
    size_t size = strlen(word);
    if ((size_t)(source->end - at) >= size && memcmp(at, word, size) == 0) return at + size;
    return refuse(source, at, next_is(source, at, '\'') ? "a text in double quotes" : "a value");
}

static const char *check_key(const struct source *source, const char *at) {
    if (!next_is(source, at, '"')) return refuse(source, at, "a name in double quotes");
    at = check_string(source, at);
    if (!at) return NULL;
    at = skip_space(source, at);
    return next_is(source, at, ':') ? skip_space(source, at + 1) : refuse(source, at, "a colon");
}

/* The closing brackets that are owed, innermost last. Below them is one that matches nothing. */
struct nesting {
    char closers[DEEPEST + 1];
    size_t depth;
};

/* From where a value is due to where the next one is, or to the end of the outermost. */
static inline const char *advance(const struct source *source, const char *at, struct nesting *nesting) {
    if (nesting->closers[nesting->depth] == '}' && !(at = check_key(source, at))) return NULL;
    if (next_is(source, at, '[') || next_is(source, at, '{')) {
        if (nesting->depth == DEEPEST) {
            source_fail(source, at, "The JSON is nested more than %d deep, which no maze is.", DEEPEST);
            return NULL;
        }
        char closer = nesting->closers[++nesting->depth] = *at == '[' ? ']' : '}';
        at = skip_space(source, at + 1);
        if (!next_is(source, at, closer)) return at;
    } else if (!(at = check_scalar(source, at))) {
        return NULL;
    }
    for (; nesting->depth > 0; nesting->depth--, at++) {
        char closer = nesting->closers[nesting->depth];
        at = skip_space(source, at);
        if (next_is(source, at, ',')) return skip_space(source, at + 1);
        if (!next_is(source, at, closer))
            return refuse(source, at, closer == ']' ? "a comma or ]" : "a comma or }");
    }
    return at;
}

bool scanner_check(struct source *source) {
    const char *root = skip_space(source, source->text), *at = root, *counted = root;
    if (!next_is(source, at, '[') && !next_is(source, at, '{')) return refuse(source, at, "{ or [");
    struct nesting nesting = {0};
    do {
        at = advance(source, at, &nesting);
        if (!at) return false;
        if (at - counted < BYTES_BETWEEN_POLLS) continue;
        if (!context_poll(source->context)) return false;
        counted = at;
    } while (nesting.depth > 0);
    at = skip_space(source, at);
    if (at < source->end) return refuse(source, at, "nothing after the document");
    source->root = root;
    return true;
}
