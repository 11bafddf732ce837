/* Finding options by name, and listing them and their choices. */
#include "option/option.h"

/* Nearly every row is passed over by its first letter. */
static bool is_spelled(const char *typed, const char *name) {
    return name && (*typed | 0x20) == *name && keyword_equals(typed, name);
}

static bool is_offered(const struct option *option, unsigned tasks) {
    return option->tasks & tasks && option->type->parse;
}

const struct option *option_find(const char *name, unsigned tasks) {
    FOR_EACH_OPTION (option)
        if ((is_spelled(name, option_name(option)) || is_spelled(name, option->alias)) &&
            is_offered(option, tasks))
            return option;
    return NULL;
}

static const char *nearest_name(const char *typed, unsigned tasks) {
    const char *names[2 * OPTION_COUNT + 1];
    size_t count = 0;
    FOR_EACH_OPTION (option) {
        if (!is_offered(option, tasks)) continue;
        if (keyword_index(typed, option->guesses) >= 0) return option_name(option);
        names[count++] = option_name(option);
        if (option->alias) names[count++] = option->alias;
    }
    names[count] = NULL;
    return keyword_nearest(typed, keyword_from_array, names);
}

bool option_refuse_name(maze_context *context, const char *name, unsigned tasks, const char *advice) {
    const struct option *show = &option_table[OPTION_show];
    if (show->tasks & tasks && keyword_index(name, show->keywords) >= 0)
        return context_refuse(context, name, "There is no parameter \"%s\". Did you mean show=%s?", name,
                              name);
    const char *nearest = nearest_name(name, tasks);
    if (nearest)
        return context_refuse(context, name, "There is no parameter \"%.60s\". Did you mean %s?", name,
                              nearest);
    return context_refuse(context, name, "There is no parameter \"%.60s\". %s", name, advice);
}

const char *option_choice(const void *option, size_t index) {
    const struct option *row = option;
    if (row->registry) return registry_name(row->registry, index);
    if (row->offers) return row->offers(NULL, index);
    return row->keywords ? row->keywords[index] : NULL;
}

const char *maze_option_name(size_t index) {
    FOR_EACH_OPTION (option)
        if (is_offered(option, PUBLIC_TASKS) && index-- == 0) return option_name(option);
    return NULL;
}

const char *maze_option_summary(const char *name) {
    const struct option *option = option_find(name, PUBLIC_TASKS);
    return option ? option->summary : NULL;
}

const char *maze_option_choice(const char *name, size_t index) {
    const struct option *option = option_find(name, PUBLIC_TASKS);
    for (size_t i = 0; option && option_choice(option, i); i++)
        if (i == index) return option_choice(option, i);
    return NULL;
}
