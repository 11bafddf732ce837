#include "read/document/source.h"

#include "read/document/scanner.h"

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_PLACE = 96, LONGEST_KEY = 24 };

bool source_blame(const struct source *source, const char *at) {
    maze_error *error = &source->context->error;
    bool has_place = error->status == MAZE_BAD_INPUT || error->status == MAZE_INPUT_TOO_LARGE ||
                     error->status == MAZE_BAD_PARAMETER || error->status == MAZE_OVER_LIMIT;
    if (error->line || !has_place) return false;
    size_t line = source->lines_before + 1, column = 1;
    for (const char *letter = source->text; letter < at; letter++) {
        line += *letter == '\n';
        column = *letter == '\n' ? 1 : column + ((*letter & 0xC0) != 0x80);
    }
    error->line = (uint32_t)MIN(MAX(line, 1), UINT32_MAX); /* a bracket put round the text is on line 0 */
    error->column = (uint32_t)MIN(column, UINT32_MAX);
    return false;
}

/* Adds the step from a container to its value that holds `at`, and returns that value; NULL if none does. */
static const char *step_toward(const char *container, const char *at, char *place, size_t room, bool first) {
    const char *cursor = container + 1;
    for (size_t index = 0; scanner_more(&cursor); index++) {
        const char *key = cursor, *value = *container == '{' ? scanner_value_of(key) : key;
        cursor = scanner_after(value);
        if (at >= cursor) continue;
        if (*container == '[')
            snprintf(place, room, "[%zu]", index);
        else
            snprintf(place, room, "%s%.*s", first ? "" : ".",
                     (int)MIN(scanner_after(key) - key - 2, LONGEST_KEY), key + 1);
        return value;
    }
    return NULL;
}

bool source_fail(const struct source *source, const char *at, const char *format, ...) {
    if (context_failed(source->context)) return false;
    char place[LONGEST_PLACE] = "", detail[sizeof source->context->error.detail];
    for (const char *value = source->root; value && value < at && (*value == '[' || *value == '{');) {
        size_t used = strlen(place);
        value = step_toward(value, at, place + used, sizeof place - used, used == 0);
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    refuse_file(source->context, "%s%s%s", place, *place ? ": " : "", detail);
    return source_blame(source, at);
}

const char *decimal_read(const char *at, struct decimal *number) {
    bool negative = *at == '-', is_whole = true;
    at += negative;
    if (!ascii_is_digit(*at)) return NULL;
    int64_t magnitude = 0;
    for (; ascii_is_digit(*at); at++) magnitude = MIN(magnitude * 10 + (*at - '0'), (int64_t)1 << 40);
    if (*at == '.')
        for (at++; ascii_is_digit(*at); at++) is_whole &= *at == '0';
    *number = (struct decimal){negative ? -magnitude - !is_whole : magnitude, is_whole};
    return *at == 'e' || *at == 'E' ? NULL : at;
}
