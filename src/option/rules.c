/* What the table says of options together: which need, exclude or can use which. */
#include "option/variation.h"

bool option_is_default(const maze_options *options, const struct option *option) {
    if (option->has_no_default) return !options->is_given[option->id];
    return memcmp(option_value(options, option), option_value(&default_options, option), option->size) == 0;
}

bool option_in_use(const maze_options *options, enum option_id id) {
    static const maze_options zeros;
    const struct option *option = &option_table[id];
    return options->is_given[id] && (memcmp(option_value(options, option), &zeros, option->size) != 0 ||
                                     !option_is_default(options, option));
}

const struct option *options_first_given(const maze_options *options, unsigned tasks, unsigned except) {
    FOR_EACH_GIVEN (option, options)
        if (option->tasks & tasks && !(option->tasks & except)) return option;
    return NULL;
}

/* For an option whose type is a keyword. */
static const char *keyword_of(const maze_options *options, const struct option *option) {
    return option->keywords[*(const int *)option_value(options, option) - option->least];
}

bool options_use_chance(const maze_options *options, unsigned tasks) {
    FOR_EACH_GIVEN (option, options)
        if (option->tasks & tasks && option->by_chance && option_in_use(options, option->id) &&
            (!*option->by_chance || keyword_index(keyword_of(options, option), option->by_chance) >= 0))
            return true;
    return false;
}

static bool check_needs(maze_context *context, const maze_options *options, const struct option *option) {
    if (!option->needs || option->may_be_idle) return true;
    const char *value = option->needs_value;
    FOR_EACH_ID (id, option->needs)
        if (option_in_use(options, *id) &&
            (!value || strcmp(keyword_of(options, &option_table[*id]), value) == 0))
            return true;

    struct name_list needed = {0};
    FOR_EACH_ID (id, option->needs) name_list_add(&needed, option_name(&option_table[*id]));
    return context_refuse(context, option_name(option), "%s needs %s%s%s%s.", option_name(option),
                          option->needs[1] == OPTION_COUNT ? "" : "one of these: ", needed.text,
                          value ? "=" : "", value ? value : "");
}

static bool check_conflicts(maze_context *context, const maze_options *options, const struct option *option) {
    FOR_EACH_ID (id, option->conflicts)
        if (option_in_use(options, *id))
            return context_refuse(context, option_name(option), "%s cannot go with %s. %s",
                                  option_name(option), option_name(&option_table[*id]),
                                  option->conflict_reason);
    return true;
}

bool option_is_taken_by(const struct option *option, const void *entry) {
    return entry_takes(entry, option->taken_as ? option->taken_as : option_name(option));
}

static bool is_taken_elsewhere(const maze_options *options, const struct option *option) {
    FOR_EACH_ID (id, option->or_by) {
        const struct option *other = &option_table[*id];
        if (option_in_use(options, *id) &&
            (!other->registry || option_is_taken_by(option, option_pointer(option_value(options, other)))))
            return true;
    }
    return false;
}

const struct option *option_refuser(const maze_options *options, const struct option *option) {
    FOR_EACH_ID (id, option->taken_by) {
        const struct option *chooser = &option_table[*id];
        const void *chosen = option_pointer(option_value(options, chooser));
        if (chosen && !chooser->registry->ignores_options && !option_is_taken_by(option, chosen) &&
            !is_taken_elsewhere(options, option))
            return chooser;
    }
    return NULL;
}

static bool check_is_taken(maze_context *context, const maze_options *options, const struct option *option) {
    const struct option *chooser = option_refuser(options, option);
    if (!chooser) return true;
    struct name_list takers = {0};
    for (const void *const *entry = chooser->registry->entries; *entry; entry++)
        if (option_is_taken_by(option, *entry)) name_list_add(&takers, entry_of(*entry).name);
    return context_refuse(context, option_name(option), "%s=%s cannot use %s. It is an option of %s.",
                          option_name(chooser), entry_of(option_pointer(option_value(options, chooser))).name,
                          option_name(option), takers.text);
}

bool options_check(maze_context *context, const maze_options *options, unsigned tasks) {
    if (!variations_refuse(context, options, tasks)) return false;
    FOR_EACH_GIVEN (option, options)
        if (option->tasks & tasks && (option->taken_by || option->needs || option->conflicts) &&
            option_in_use(options, option->id) &&
            !(check_is_taken(context, options, option) && check_needs(context, options, option) &&
              check_conflicts(context, options, option)))
            return false;
    return true;
}
