/* Parameters as a JSON object. Each value is spelled as a query would have it, and then read like one. */
#include "api/arguments.h"

#include <errno.h>

#include <jansson.h>

/* The most that jansson's tree has been seen to take for each byte of text. */
enum { TREE_BYTES_PER_BYTE = 80 };

static bool spell_scalar(struct sink *sink, const json_t *value) {
    if (json_is_string(value))
        sink_bytes(sink, json_string_value(value), json_string_length(value));
    else if (json_is_integer(value))
        sink_integer(sink, json_integer_value(value));
    else if (json_is_real(value))
        value_write_number(sink, json_real_value(value));
    else if (json_is_boolean(value))
        sink_text(sink, json_is_true(value) ? "true" : "false");
    else
        return false;
    return true;
}

static bool spell_joined(struct sink *sink, const json_t *array, char separator,
                         bool (*spell_item)(struct sink *, const json_t *)) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (i) sink_char(sink, separator);
        if (!spell_item(sink, json_array_get(array, i))) return false;
    }
    return true;
}

static bool spell_list(struct sink *sink, const json_t *value) {
    return json_is_array(value) ? spell_joined(sink, value, ',', spell_scalar) : spell_scalar(sink, value);
}

static bool spell(struct sink *sink, const struct param *param, const json_t *value) {
    if (!json_is_array(value)) return spell_scalar(sink, value);
    if (param == &params[PARAM_MASK]) return spell_joined(sink, value, '/', spell_scalar);
    if (param->type == TYPE_POSITIONS) return spell_joined(sink, value, ';', spell_list);
    bool is_list =
        param->type == TYPE_POSITION || param->type == TYPE_CHANCES || param->type == TYPE_KEYWORDS;
    return is_list && spell_list(sink, value);
}

static bool add_member(struct arguments *arguments, const char *name, const json_t *value) {
    maze_context *context = arguments->context;
    if (arguments_is_ignored(name)) return true;
    const struct param *param = param_find(name, arguments->route);
    if (!param) return param_refuse(context, name, arguments->route);
    if (json_is_null(value)) return true;
    struct sink sink = sink_in_memory(context);
    if (!spell(&sink, param, value))
        return context_refuse(context, param->name, "%s cannot be this kind of JSON value. %s", param->name,
                              param->summary);
    /* A sink's block is large, and a body may repeat a key many times. */
    char *text = sink.failed ? NULL : context_copy_text(context, sink.data, sink.size);
    context_release(context, sink.data);
    return text && arguments_add(arguments, name, text, sink.size);
}

/* The next key or value of an object that is known to be sound, or NULL if memory ran out. */
static json_t *take_part(const char **at, const char *end) {
    while (strchr(" \t\r\n,:", **at)) ++*at;
    json_error_t where;
    json_t *part = json_loadb(*at, (size_t)(end - *at), JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &where);
    if (part) *at += where.position;
    return part;
}

/* From the text, because a tree keeps only one value of a key that is given twice. */
static bool add_members(struct arguments *arguments, struct text text) {
    const char *end = text.bytes + text.size, *at = (const char *)memchr(text.bytes, '{', text.size) + 1;
    for (;;) {
        while (strchr(" \t\r\n", *at)) at++;
        if (*at == '}') return true;
        json_t *key = take_part(&at, end), *value = key ? take_part(&at, end) : NULL;
        bool added = value && !malloc_has_failed() ? add_member(arguments, json_string_value(key), value)
                                                   : context_out_of_memory(arguments->context);
        json_decref(key);
        json_decref(value);
        if (!added) return false;
    }
}

static bool check_is_no_maze(maze_context *context, const json_t *object) {
    static const char *const maze_fields[] = {"grid", "edges", "rooms", "tiles", "layers"};
    bool is_maze = json_is_array(object);
    for (size_t i = 0; i < COUNT_OF(maze_fields); i++)
        is_maze |= json_is_array(json_object_get(object, maze_fields[i]));
    return !is_maze ||
           context_fail(context, MAZE_BAD_INPUT, NULL,
                        "This body looks like a maze, and /maze takes an object of parameters. Post a maze "
                        "to /render, /solve, /braid, /cull or /analyze.");
}

static bool refuse_json(maze_context *context, const json_error_t *error, size_t lines_before) {
    return context_fail_at(
        context, lines_before + (size_t)MAX(error->line, 1), (size_t)MAX(error->column, 0),
        "The parameters are not valid JSON: %s.%s", error->text,
        json_error_code(error) == json_error_numeric_overflow ? " Put the number in quotes." : "");
}

bool arguments_read_json(struct arguments *arguments, struct text text) {
    maze_context *context = arguments->context;
    size_t size = text.size;
    if (!context_charge(context, size * TREE_BYTES_PER_BYTE)) return false;
    json_error_t error;
    errno = 0;
    json_t *object = json_loadb(text.bytes, size, 0, &error);
    /* jansson reports many a failed allocation as bad syntax, and some not at all. */
    bool read = malloc_has_failed() ? context_out_of_memory(context)
                : object            ? check_is_no_maze(context, object)
                                    : refuse_json(context, &error, text.lines_before);
    json_decref(object);
    read = read && add_members(arguments, text);
    context_refund(context, size * TREE_BYTES_PER_BYTE);
    return read;
}
