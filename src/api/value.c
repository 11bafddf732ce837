/* One parameter's value: from what was typed to what is stored, and to the spelling that a `url` uses. */
#include "api/arguments.h"

#include "base/utf8.h"

#include <stdlib.h>

static const char blanks[] = " \t\r\n";

static char *trim(char *text) {
    while (*text && strchr(blanks, *text)) text++;
    for (char *end = text + strlen(text); end > text && strchr(blanks, end[-1]);) *--end = '\0';
    return text;
}

static size_t count_items(const char *text, char separator) {
    size_t count = 1;
    for (; *text; text++) count += *text == separator;
    return count;
}

/* Moves past a whole number. One with too many digits comes out as something out of every range. */
static bool scan_integer(const char **cursor, int64_t *value) {
    const char *at = *cursor;
    bool negative = *at == '-';
    if (negative || *at == '+') at++;
    const char *digits = at;
    int64_t size = 0;
    for (; *at >= '0' && *at <= '9'; at++)
        if (size <= UINT32_MAX) size = 10 * size + (*at - '0');
    *value = negative ? -size : size;
    *cursor = at;
    return at > digits;
}

/* The text that the sink holds, in a block of its own size. */
static const char *keep(struct sink *sink) {
    const char *text = sink->failed ? NULL : context_copy_text(sink->context, sink->data, sink->size);
    context_release(sink->context, sink->data);
    return text;
}

void value_write_number(struct sink *sink, double number) {
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    sink_text(sink, text);
}

static void refuse_integer(maze_context *context, const struct param *param, const char *text,
                           bool is_too_large) {
    const char *name = param->name;
    if (!param->is_size)
        context_refuse(context, name, "%s must be a whole number from %d to %d, not \"%.60s\".", name,
                       param->least, param->most, text);
    else if (!is_too_large)
        context_refuse(context, name, "%s must be a whole number from %d up, not \"%.60s\".", name,
                       param->least, text);
    else
        context_refuse(context, name,
                       "%s=%.60s is too large. The limits are %u cells in all and %u pixels a side.", name,
                       text, context->options.max_cells, context->options.max_pixels);
}

static const char *parse_integer(maze_context *context, const struct param *param, char *text,
                                 int32_t *field) {
    const char *end = text;
    int64_t value;
    bool is_whole = scan_integer(&end, &value) && !*end;
    if (!is_whole || value < param->least || value > param->most) {
        refuse_integer(context, param, text, is_whole && value > param->most);
        return NULL;
    }
    *field = (int32_t)value;
    /* The true spelling is never the longer one. */
    *put_decimal(text + (value < 0), (uint64_t)llabs(value)) = '\0';
    return text;
}

static bool parse_chance(const struct param *param, const char *text, double *field, struct sink *spelling) {
    char *end;
    double value = strtod(text, &end);
    /* strtod also takes nan, inf and hexadecimal. */
    bool is_decimal = end > text && !*end && !text[strspn(text, "0123456789.eE+-")];
    if (!is_decimal || value < 0 || value > 1)
        return context_refuse(spelling->context, param->name,
                              "%s must be a number from 0 to 1, such as 0.5, not \"%.60s\".", param->name,
                              text);
    *field = value == 0 ? 0 : value; /* never minus zero */
    value_write_number(spelling, *field);
    return true;
}

/* Brackets are allowed, because people copy positions from JSON and from Python. */
static bool scan_position(const char *at, maze_position *position) {
    const char *closing = *at == '[' ? "]" : *at == '(' ? ")" : "";
    int32_t parts[3] = {0};
    size_t count = 0;
    for (at += strlen(closing); count < COUNT_OF(parts); at++) {
        int64_t value;
        at += strspn(at, blanks);
        if (!scan_integer(&at, &value) || value < 0 || value > INT32_MAX) return false;
        parts[count++] = (int32_t)value;
        at += strspn(at, blanks);
        if (*at == ',') continue;
        *position = (maze_position){parts[0], parts[1], parts[2]};
        return count >= 2 && strcmp(at, closing) == 0;
    }
    return false;
}

static bool parse_position(const struct param *param, const char *text, maze_position *field,
                           struct sink *spelling) {
    if (!scan_position(text, field))
        return context_refuse(
            spelling->context, param->name,
            "%s must be %s in whole numbers from 0, such as 3,4; not \"%.60s\".", param->name,
            param->type == TYPE_POSITIONS ? "positions parted by \";\", each x,y or x,y,z" : "x,y or x,y,z",
            text);
    sink_format(spelling, "%d,%d", field->x, field->y);
    if (field->z) sink_format(spelling, ",%d", field->z);
    return true;
}

static bool parse_list(const struct param *param, char *text, struct list *field, struct sink *spelling) {
    bool of_positions = param->type == TYPE_POSITIONS;
    const char *separator = of_positions ? ";" : ",";
    size_t count = count_items(text, *separator);
    if (count > (size_t)param->most)
        return context_refuse(spelling->context, param->name, "%s takes at most %d values, not %zu.",
                              param->name, param->most, count);
    void *items =
        context_alloc(spelling->context, count, of_positions ? sizeof(maze_position) : sizeof(double));
    if (!items) return false;
    for (size_t i = 0; i < count; i++) {
        const char *item = trim(strsep(&text, separator));
        if (i) sink_text(spelling, separator);
        if (!(of_positions ? parse_position(param, item, (maze_position *)items + i, spelling)
                           : parse_chance(param, item, (double *)items + i, spelling)))
            return false;
    }
    *field = (struct list){items, count};
    return true;
}

static int find_keyword(maze_context *context, const struct param *param, const char *text) {
    int index = keyword_index(text, param->keywords);
    if (index < 0) keyword_refuse(context, param->name, text, param_choice, param);
    return index;
}

static const char *parse_keyword(maze_context *context, const struct param *param, const char *text,
                                 int *field) {
    int index = find_keyword(context, param, text);
    if (index < 0) return NULL;
    *field = param->least + index;
    return param->keywords[index];
}

static bool parse_keywords(const struct param *param, char *text, unsigned *field, struct sink *spelling) {
    *field = 0;
    while (text) {
        int index = find_keyword(spelling->context, param, trim(strsep(&text, ",")));
        if (index < 0) return false;
        *field |= 1u << index;
    }
    for (unsigned i = 0; param->keywords[i]; i++) {
        if (!(*field >> i & 1)) continue;
        if (spelling->size) sink_char(spelling, ',');
        sink_text(spelling, param->keywords[i]);
    }
    return true;
}

static const char *parse_boolean(maze_context *context, const struct param *param, const char *text,
                                 bool *field) {
    static const char *const yes[] = {"", "true", "1", "yes", "on", NULL};
    static const char *const no[] = {"false", "0", "no", "off", NULL};
    *field = keyword_index(text, yes) >= 0;
    if (*field || keyword_index(text, no) >= 0) return *field ? "true" : "false";
    context_refuse(context, param->name,
                   "%s must be true or false (or 1 or 0, yes or no, on or off), not \"%.60s\".", param->name,
                   text);
    return NULL;
}

static const char *parse_text(maze_context *context, const struct param *param, const char *text,
                              const char **field) {
    size_t size = strlen(text);
    if (size > (size_t)param->most)
        context_refuse(context, param->name, "%s may be at most %d bytes long, and this one is %zu.",
                       param->name, param->most, size);
    else if (!utf8_is_valid(text, size))
        context_refuse(context, param->name, "%s must be text in UTF-8.", param->name);
    else
        return *field = text;
    return NULL;
}

const char *value_parse(maze_context *context, const struct param *param, char *text, void *field) {
    struct sink spelling = sink_in_memory(context);
    if (param->type != TYPE_TEXT) text = trim(text);
    switch (param->type) {
    case TYPE_INTEGER:
        return parse_integer(context, param, text, field);
    case TYPE_BOOLEAN:
        return parse_boolean(context, param, text, field);
    case TYPE_KEYWORD:
        return parse_keyword(context, param, text, field);
    case TYPE_NAME:
        return *(const char **)field = param->registry->resolve(context, param->name, text);
    case TYPE_TEXT:
    case TYPE_COLOR:
        return parse_text(context, param, text, field);
    case TYPE_CHANCE:
        return parse_chance(param, text, field, &spelling) ? keep(&spelling) : NULL;
    case TYPE_KEYWORDS:
        return parse_keywords(param, text, field, &spelling) ? keep(&spelling) : NULL;
    case TYPE_POSITION:
        return parse_position(param, text, field, &spelling) ? keep(&spelling) : NULL;
    case TYPE_CHANCES:
    case TYPE_POSITIONS:
        break;
    }
    return parse_list(param, text, field, &spelling) ? keep(&spelling) : NULL;
}
