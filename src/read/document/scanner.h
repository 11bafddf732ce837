/* JSON read where it lies, since a tree can be 78 times the size of its text.
 *
 * scanner_check goes through the text once. After that a value is a pointer to its first character, and
 * nothing here needs to look for bad syntax or for the end of the text. A NULL value is a member that is
 * absent. */
#ifndef READ_DOCUMENT_SCANNER_H
#define READ_DOCUMENT_SCANNER_H

#include "read/document/source.h"

/* Sets `root` if the text is one array or object. */
bool scanner_check(struct source *source);

/* With the cursor just inside a container or just after one of its values: moves to the next value, or to
 * the next key in an object. At the container's end it moves past that and gives false. */
static inline bool scanner_more(const char **cursor) {
    const char *at = *cursor;
    while ((unsigned char)*at <= ' ' || *at == ',') at++;
    bool ended = *at == ']' || *at == '}';
    *cursor = at + ended;
    return !ended;
}

static inline bool scanner_is_null(const char *value) {
    return *value == 'n';
}

static inline bool scanner_is_number(const char *value) {
    return ascii_is_digit(*value) || *value == '-';
}

const char *scanner_after(const char *value);
const char *scanner_value_of(const char *key);
size_t scanner_length(const char *array);
/* NULL past the last. */
const char *scanner_item(const char *array, size_t index);
/* The list in an object that holds nothing else, as in {"row": [1, 0]}; else the value itself. */
const char *scanner_unwrap(const char *value);

/* Fails with "Expected WANTED, not" and the value. */
bool scanner_refuse(const struct source *source, const char *value, const char *wanted);

/* Fails unless the value begins with this bracket. Counts as work. */
static inline bool scanner_expect(const struct source *source, const char *value, char bracket,
                                  const char *wanted) {
    return (*value == bracket || scanner_refuse(source, value, wanted)) && context_work(source->context, 16);
}

/* Finds the values of these names, the last of which is NULL; a null is as good as absent. Other members are
 * passed over. Returns the end of the object, or NULL if it is none or has one of the names twice. */
const char *scanner_members(const struct source *source, const char *object, const char *const *names,
                            const char **values);

/* Each leaves its result alone for an absent value. */
bool scanner_integer(const struct source *source, const char *value, int64_t least, int64_t most,
                     int64_t *result);
bool scanner_flag(const struct source *source, const char *value, bool *result);
/* With its escapes undone. Fails if it is longer than `size` allows. */
bool scanner_text(const struct source *source, const char *value, char *text, size_t size);

enum { WORD_SIZE = 32 };
/* For comparing with keywords: anything but a short string comes back empty, and is no failure. */
const char *scanner_word(const struct source *source, const char *value, char word[WORD_SIZE]);

#endif
