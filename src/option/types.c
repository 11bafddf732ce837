/* The types of options: from what was typed to a value, and from a value to its one true spelling. */
#include "option/option.h"

#include "base/utf8.h"
#include "option/scan.h"

#include <stdlib.h>

static bool parse_integer(maze_context *context, const struct option *option, char *text, void *value) {
    const char *end = text, *name = option_name(option);
    int64_t number;
    bool is_whole = scan_integer(&end, &number) && !*end;
    if (is_whole && number >= option->least && number <= option->most) {
        *(int32_t *)value = (int32_t)number;
        return true;
    }
    if (!option->is_size)
        return context_refuse(context, name, "%s must be a whole number from %d to %d, not \"%.60s\".", name,
                              option->least, option->most, text);
    if (!is_whole || number < option->least)
        return context_refuse(context, name, "%s must be a whole number from %d up, not \"%.60s\".", name,
                              option->least, text);
    return context_fail(context, MAZE_OVER_LIMIT, name,
                        "%s=%.60s is too large. The limits are %u cells in all and %u pixels a side.", name,
                        text, context->options.max_cells, context->options.max_pixels);
}

static void spell_integer(struct sink *sink, const struct option *option, const void *value) {
    (void)option;
    sink_integer(sink, *(const int32_t *)value);
}

const struct option_type type_integer = {"integer", sizeof(int32_t), parse_integer, spell_integer,
                                         .is_literal = true};

static bool parse_chance(maze_context *context, const struct option *option, char *text, void *value) {
    const char *end = text;
    double number;
    if (!scan_number(&end, &number) || *end || number < 0 || number > 1)
        return context_refuse(context, option_name(option),
                              "%s must be a number from 0 to 1, such as 0.5, not \"%.60s\".",
                              option_name(option), text);
    *(double *)value = number;
    return true;
}

static void spell_chance(struct sink *sink, const struct option *option, const void *value) {
    (void)option;
    spell_number(sink, *(const double *)value);
}

const struct option_type type_chance = {"number", sizeof(double), parse_chance, spell_chance,
                                        .is_literal = true};

static bool parse_boolean(maze_context *context, const struct option *option, char *text, void *value) {
    bool is_true = keyword_index(text, WORDS("", "true", "1", "yes", "on")) >= 0;
    *(bool *)value = is_true;
    return is_true || keyword_index(text, WORDS("false", "0", "no", "off")) >= 0 ||
           context_refuse(context, option_name(option),
                          "%s must be true or false (or 1 or 0, yes or no, on or off), not \"%.60s\".",
                          option_name(option), text);
}

static void spell_boolean(struct sink *sink, const struct option *option, const void *value) {
    (void)option;
    sink_text(sink, *(const bool *)value ? "true" : "false");
}

const struct option_type type_boolean = {"boolean", sizeof(bool), parse_boolean, spell_boolean,
                                         .is_literal = true};

static int require_keyword(maze_context *context, const struct option *option, const char *text) {
    int index = keyword_index(text, option->keywords);
    if (index < 0) keyword_refuse(context, option_name(option), text, option_choice, option);
    return index;
}

static bool parse_keyword(maze_context *context, const struct option *option, char *text, void *value) {
    int index = require_keyword(context, option, text);
    *(int *)value = option->least + index;
    return index >= 0;
}

/* A C caller's enum may hold anything. What is no keyword comes out as its number, which `parse` refuses. */
static void spell_keyword(struct sink *sink, const struct option *option, const void *value) {
    int stored = *(const int *)value, index = 0;
    while (option->keywords[index] && option->least + index != stored) index++;
    if (option->keywords[index])
        sink_text(sink, option->keywords[index]);
    else
        sink_integer(sink, stored);
}

const struct option_type type_keyword = {"choice", sizeof(int), parse_keyword, .spell = spell_keyword};

/* Stored as a bit for each keyword. */
static bool parse_keywords(maze_context *context, const struct option *option, char *text, void *value) {
    unsigned bits = 0;
    while (text) {
        int index = require_keyword(context, option, trim_blanks(strsep(&text, ",")));
        if (index < 0) return false;
        bits |= 1u << index;
    }
    *(unsigned *)value = bits;
    return true;
}

static void spell_keywords(struct sink *sink, const struct option *option, const void *value) {
    unsigned bits = *(const unsigned *)value;
    for (unsigned i = 0; option->keywords[i]; i++) {
        if (!(bits >> i & 1)) continue;
        if (bits & ((1u << i) - 1)) sink_char(sink, ',');
        sink_text(sink, option->keywords[i]);
    }
}

const struct option_type type_keywords = {"choices", sizeof(unsigned), parse_keywords, spell_keywords,
                                          .separators = ","};

/* Stored as a pointer to the registry's entry. */
static bool parse_name(maze_context *context, const struct option *option, char *text, void *value) {
    const char *name = option_name(option);
    if (!option->registry) return context_refuse(context, name, "libmaze-core cannot take %s.", name);
    const void *entry = registry_require(option->registry, context, name, text);
    memcpy(value, &entry, sizeof entry);
    return entry;
}

static void spell_name(struct sink *sink, const struct option *option, const void *value) {
    const void *entry = option_pointer(value);
    (void)option;
    if (entry) sink_text(sink, entry_of(entry).name);
}

const struct option_type type_name = {"choice", sizeof(void *), parse_name, .spell = spell_name};

static bool parse_text(maze_context *context, const struct option *option, char *text, void *value) {
    const char *name = option_name(option);
    size_t size = strlen(text);
    if (size > (size_t)option->most)
        return context_refuse(context, name, "%s may be at most %d bytes long, and this one is %zu.", name,
                              option->most, size);
    if (!utf8_is_valid(text, size)) return context_refuse(context, name, "%s must be text in UTF-8.", name);
    return (*(const char **)value = context_copy_text(context, text, size));
}

static void spell_text(struct sink *sink, const struct option *option, const void *value) {
    const char *text = *(const char *const *)value;
    (void)option;
    if (text) sink_text(sink, text);
}

const struct option_type type_text = {"text",     sizeof(char *),       parse_text,
                                      spell_text, .keeps_blanks = true, .owns_block = true};

/* A text that the painter reads. */
const struct option_type type_color = {"color", sizeof(char *), parse_text, spell_text, .owns_block = true};

static bool parse_position(maze_context *context, const struct option *option, char *text, void *value) {
    int32_t parts[3] = {0};
    if (scan_tuple(text, parts, COUNT_OF(parts)) < 2)
        return context_refuse(
            context, option_name(option),
            "%s must be %s in whole numbers from 0, such as 3,4; not \"%.60s\".", option_name(option),
            option->type == &type_positions ? "positions parted by \";\", each x,y or x,y,z" : "x,y or x,y,z",
            text);
    *(maze_position *)value = (maze_position){parts[0], parts[1], parts[2]};
    return true;
}

static void spell_position(struct sink *sink, const struct option *option, const void *value) {
    const maze_position *at = value;
    (void)option;
    sink_format(sink, at->z ? "%d,%d,%d" : "%d,%d", at->x, at->y, at->z);
}

const struct option_type type_position = {"position", sizeof(maze_position), parse_position, spell_position,
                                          .separators = ","};

bool parse_list(maze_context *context, const struct option *option, char *text, void *value) {
    const struct option_type *item = option->type->item;
    const char separator[] = {*option->type->separators, '\0'};
    size_t count = 1;
    for (const char *at = text; *at; at++) count += *at == *separator;
    if (count > (size_t)option->most)
        return context_refuse(context, option_name(option), "%s takes at most %d values, not %zu.",
                              option_name(option), option->most, count);

    char *items = context_alloc(context, count, item->size);
    for (size_t i = 0; items && i < count; i++) {
        if (item->parse(context, option, trim_blanks(strsep(&text, separator)), items + i * item->size))
            continue;
        context_release(context, items);
        return false;
    }
    *(struct list *)value = (struct list){items, count};
    return items;
}

void spell_list(struct sink *sink, const struct option *option, const void *value) {
    const struct option_type *item = option->type->item;
    const struct list *list = value;
    for (size_t i = 0; i < list->count; i++) {
        if (i) sink_char(sink, *option->type->separators);
        item->spell(sink, option, (const char *)list->items + i * item->size);
    }
}

const struct option_type type_integers = {"integers", LIST_OF(type_integer, ",")};
const struct option_type type_chances = {"numbers", LIST_OF(type_chance, ",")};
const struct option_type type_positions = {"positions", LIST_OF(type_position, ";,")};

/* Something that was read from a file, and so has no spelling. */
const struct option_type type_file = {"file", .size = sizeof(void *)};
