/* The body of POST /book: the book's own parameters, and sections that take them as their defaults. */
#include "api/call.h"

#include "book/book.h"
#include "option/variation.h"

enum { MOST_SECTIONS = 200 };

/* The book and each section have their own. */
static bool is_never_inherited(const struct option *option) {
    return option->id == OPTION_title || option->id == OPTION_note || option->id == OPTION_seed;
}

static bool is_for_whole_book(const struct option *option) {
    if (is_never_inherited(option)) return false;
    bool is_of_pages = option->taken_as && strcmp(option->taken_as, "page") == 0;
    return is_of_pages || option->id == OPTION_fmt ||
           (option->tasks & FOR_BOOKS && option->id != OPTION_per_page);
}

/* It is spelled and read again, so that the section owns its value, be it a text, a range or a list. */
static bool inherit(maze_options *section, const maze_options *book, const struct option *option) {
    struct sink text = sink_in_memory(book->context);
    option_spell_given(&text, book, option);
    sink_char(&text, '\0');
    bool is_set = !text.failed && option_set(section, option, text.data);
    context_release(book->context, text.data);
    return is_set;
}

/* Shapes and algorithms go first. A default that they cannot use, such as `w` for rings, is passed over. */
static bool inherit_defaults(struct arguments *section, const maze_options *book,
                             bool is_used[OPTION_COUNT]) {
    maze_options *own = &section->options;
    for (int are_chosen = 0; are_chosen < 2; are_chosen++)
        FOR_EACH_GIVEN (option, book) {
            if ((option->taken_by != NULL) != are_chosen) continue;
            bool is_its_own =
                section->sent[option->id] || is_never_inherited(option) || option->id == OPTION_fmt;
            if (!is_its_own && !series_can_use(own, option)) continue;
            is_used[option->id] = true;
            if (!is_its_own && !inherit(own, book, option)) return false;
        }
    return true;
}

static bool read_section(struct api_call *call, struct arguments *section, struct text text,
                         bool is_used[OPTION_COUNT]) {
    arguments_init(section, call->context, call->route);
    if (*text.bytes != '{')
        return context_refuse(call->context, "sections",
                              "It must be an object, such as {\"count\": 10, \"w\": 12}.");
    if (!arguments_read_json(section, text)) return false;
    if (section->sections.size)
        return context_refuse(call->context, "sections", "It cannot have sections of its own.");
    FOR_EACH_GIVEN (option, &section->options)
        if (is_for_whole_book(option))
            return context_refuse(call->context, option_name(option),
                                  "%s is for the whole book. Put it beside sections.", option_name(option));
    return inherit_defaults(section, call->options, is_used);
}

bool sections_take(struct api_call *call) {
    maze_context *context = call->context;
    struct text list = call->arguments.sections, item;
    if (!list.size) return true;
    bool is_used[OPTION_COUNT] = {0};
    for (size_t capacity = 0; arguments_next_item(context, &list, &item); call->section_count++) {
        size_t index = call->section_count;
        if (index == MOST_SECTIONS)
            return context_fail(context, MAZE_OVER_LIMIT, "sections", "A book may have at most %d sections.",
                                MOST_SECTIONS);
        call->sections = context_grow(context, call->sections, index, &capacity, sizeof *call->sections);
        if (!call->sections) return false;
        if (!read_section(call, &call->sections[index], item, is_used))
            return book_blame_section(context, index, call->sections[index].options.title);
    }
    if (context_failed(context)) return false;
    if (!call->section_count)
        return context_refuse(context, "sections", "sections must hold at least one section.");
    FOR_EACH_GIVEN (option, call->options)
        if (!is_used[option->id])
            return context_refuse(context, option_name(option), "No section's shape or algorithm can use %s.",
                                  option_name(option));
    return true;
}
