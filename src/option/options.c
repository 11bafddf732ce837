/* A set of options: its life, and giving it values. */
#include "option/option.h"

#include "base/random.h"
#include "option/scan.h"
#include "option/variation.h"

enum { WORK_PER_VALUE = 64 };

/* Room for a value of any type. */
union value {
#define OPTION(type, name, ...) type name;
#include "option/table.h"
};

maze_options *maze_options_new(maze_context *context) {
    maze_options *options = context_alloc(context, 1, sizeof *options);
    if (options) options_init(options, context);
    return options;
}

static void replace(maze_options *options, const struct option *option, const void *value, bool is_given) {
    if (options->is_given[option->id] && option->type->owns_block)
        context_release(options->context, option_pointer(option_value(options, option)));
    memcpy((char *)options + option->offset, value, option->size);
    options->is_given[option->id] = is_given;
    if (option->varies) variation_forget(options, option);
}

static void restore_default(maze_options *options, const struct option *option) {
    replace(options, option, option_value(&default_options, option), false);
}

void options_release(maze_options *options) {
    FOR_EACH_OPTION (option)
        if (options->is_given[option->id]) restore_default(options, option);
}

void maze_options_free(maze_options *options) {
    if (!options) return;
    options_release(options);
    context_release(options->context, options);
}

bool option_set(maze_options *options, const struct option *option, char *text) {
    if (variation_is_meant(option, text)) return variation_set(options, option, text);
    union value value;
    if (!option->type->parse(options->context, option, option->type->keeps_blanks ? text : trim_blanks(text),
                             &value))
        return false;
    replace(options, option, &value, true);
    return true;
}

static bool set_again(maze_options *options, const struct option *option, char *text) {
    maze_context *context = options->context;
    char *before = option_spell_in(options, option);
    char *after = before && option_set(options, option, text) ? option_spell_in(options, option) : NULL;
    bool agrees = after && (strcmp(before, after) == 0 ||
                            context_refuse(context, option_name(option),
                                           "%s is given twice, as \"%.60s\" and as \"%.60s\". Give one.",
                                           option_name(option), before, after));
    context_release(context, before);
    context_release(context, after);
    return agrees;
}

bool option_add(maze_options *options, const struct option *option, char *text, size_t size, bool seen[]) {
    if (!size && option->type != &type_boolean && !option->may_be_empty) return true;
    if (!context_work(options->context, WORK_PER_VALUE + size)) return false;
    if (strlen(text) != size)
        return context_refuse(options->context, option_name(option), "%s cannot hold a NUL.",
                              option_name(option));
    if (seen[option->id]) return set_again(options, option, text);
    return seen[option->id] = option_set(options, option, text);
}

static const struct option *require(const maze_options *options, const char *name) {
    const struct option *option = option_find(name, PUBLIC_TASKS);
    if (!option) option_refuse_name(options->context, name, PUBLIC_TASKS, "maze_option_name lists them all.");
    return option;
}

bool maze_options_set(maze_options *options, const char *name, const char *value) {
    const struct option *option = require(options, name);
    if (option && !value) restore_default(options, option);
    if (!option || !value) return option;
    char *text = context_copy_text(options->context, value, strlen(value));
    bool is_set = text && option_set(options, option, text);
    context_release(options->context, text);
    return is_set;
}

struct parsing {
    maze_options *options;
    bool seen[OPTION_COUNT];
};

static bool take_pair(void *user, const char *name, char *value, size_t size) {
    struct parsing *parsing = user;
    const struct option *option = require(parsing->options, name);
    return option && option_add(parsing->options, option, value, size, parsing->seen);
}

bool maze_options_parse(maze_options *options, const char *query) {
    struct parsing parsing = {.options = options};
    return query_read(options->context, query, strlen(query), take_pair, &parsing);
}

bool maze_options_set_mask(maze_options *options, const char *name, const maze_mask *mask) {
    const struct option *option = require(options, name);
    if (!option) return false;
    if (!option->as_file)
        return context_refuse(options->context, name,
                              "%s cannot be a picture. Give it with maze_options_set.", option_name(option));
    replace(options, option->as_file, &mask, mask);
    return true;
}

bool options_pick_seed(maze_options *options, uint64_t entropy) {
    if (options->seed) return true;
    char seed[RANDOM_SEED_SIZE];
    if (entropy)
        random_seed_text(entropy, seed);
    else
        random_pick_seed(seed);
    return option_set(options, &option_table[OPTION_seed], seed);
}
