/* Parameters as a JSON object. Each value is spelled as a query would have it, and then read like one. */
#include "api/arguments.h"

#include "option/scan.h"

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
        spell_number(sink, json_real_value(value));
    else if (json_is_boolean(value))
        sink_text(sink, json_is_true(value) ? "true" : "false");
    else
        return false;
    return true;
}

/* An array's items are parted by the first of the separators, and the items of those by the next. */
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are separators
static bool spell(struct sink *sink, const json_t *value, const char *separators) {
    if (!json_is_array(value)) return spell_scalar(sink, value);
    if (!separators || !*separators) return false;
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (i) sink_char(sink, *separators);
        if (!spell(sink, json_array_get(value, i), separators + 1)) return false;
    }
    return true;
}

static bool add_member(struct arguments *arguments, const char *name, const json_t *value) {
    maze_context *context = arguments->options.context;
    if (arguments_is_ignored(name) || (strcmp(name, "polygons") == 0 && json_is_null(value))) return true;
    const struct option *option = route_option(arguments->route, name);
    if (!option) return arguments_refuse(arguments, name);
    if (json_is_null(value)) return true;
    struct sink sink = sink_in_memory(context);
    if (!spell(&sink, value, option->separators ? option->separators : option->type->separators))
        return context_refuse(context, option_name(option), "%s cannot be this kind of JSON value. %s",
                              option_name(option), option->summary);
    /* A sink's block is large, and a body may repeat a key many times. */
    char *text = sink.failed ? NULL : context_copy_text(context, sink.data, sink.size);
    context_release(context, sink.data);
    return text && arguments_add(arguments, name, text, sink.size);
}

static const char *skip_separators(const char *at) {
    while (strchr(" \t\r\n,:", *at)) at++;
    return at;
}

/* The next key or value of an object that is known to be sound, or NULL if memory ran out. */
static json_t *take_part(const char **at, const char *end) {
    *at = skip_separators(*at);
    json_error_t where;
    json_t *part = json_loadb(*at, (size_t)(end - *at), JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &where);
    if (part) *at += where.position;
    return part;
}

bool arguments_next_item(maze_context *context, struct text *list, struct text *item) {
    const char *end = list->bytes + list->size, *begin = skip_separators(list->bytes), *at = begin;
    if (*at == ']') return false;
    json_t *part = take_part(&at, end);
    if (!part) return context_out_of_memory(context);
    json_decref(part);
    *item = (struct text){.bytes = begin, .size = (size_t)(at - begin)};
    *list = (struct text){.bytes = at, .size = (size_t)(end - at)};
    return true;
}

/* They are read later, when all their defaults are known. */
static bool set_sections_aside(struct arguments *arguments, const char *begin, const char *end) {
    maze_context *context = arguments->options.context;
    if (arguments->sections.size)
        return context_refuse(context, "sections", "sections is given twice. Give one.");
    if (*begin != '[') return context_refuse(context, "sections", "sections must be a list of objects.");
    arguments->sections = (struct text){.bytes = begin + 1, .size = (size_t)(end - begin - 1)};
    return true;
}

/* From the text, because a tree keeps only one value of a key that is given twice. */
static bool add_members(struct arguments *arguments, struct text text) {
    const char *end = text.bytes + text.size, *at = (const char *)memchr(text.bytes, '{', text.size) + 1;
    for (;;) {
        while (strchr(" \t\r\n", *at)) at++;
        if (*at == '}') return true;
        json_t *key = take_part(&at, end);
        const char *begin = key ? skip_separators(at) : at, *name = json_string_value(key);
        json_t *value = key ? take_part(&at, end) : NULL;
        bool added;
        if (!value || malloc_has_failed())
            added = context_out_of_memory(arguments->options.context);
        else if (arguments->route->tasks & FOR_BOOKS && keyword_equals(name, "sections"))
            added = json_is_null(value) || set_sections_aside(arguments, begin, at);
        else
            added = add_member(arguments, name, value);
        json_decref(key);
        json_decref(value);
        if (!added) return false;
    }
}

static bool check_is_no_maze(maze_context *context, const json_t *object) {
    static const char *const maze_fields[] = {"grid", "edges", "tiles", "layers"};
    /* `rooms` is a parameter too, but its boxes are no objects. */
    bool is_maze =
        json_is_array(object) || json_is_object(json_array_get(json_object_get(object, "rooms"), 0));
    for (size_t i = 0; i < COUNT_OF(maze_fields); i++)
        is_maze |= json_is_array(json_object_get(object, maze_fields[i]));
    return !is_maze ||
           context_fail(
               context, MAZE_BAD_INPUT, NULL,
               "This body looks like a maze, and this route takes an object of parameters. Post a maze "
               "to /render, /solve, /braid, /cull or /analyze.");
}

static bool refuse_json(maze_context *context, const json_error_t *error, size_t lines_before) {
    return context_fail_at(
        context, lines_before + (size_t)MAX(error->line, 1), (size_t)MAX(error->column, 0),
        "The parameters are not valid JSON: %s.%s", error->text,
        json_error_code(error) == json_error_numeric_overflow ? " Put the number in quotes." : "");
}

bool arguments_read_json(struct arguments *arguments, struct text text) {
    maze_context *context = arguments->options.context;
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
