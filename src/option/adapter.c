#include "option/adapter.h"

#include "option/variation.h"

/* The value is spelled and parsed back, so that it meets the very checks and messages that a typed
 * one does. */
bool option_lend(maze_options *options, enum option_id id, const void *value) {
    const struct option *option = &option_table[id];
    bool is_name = option->type == &type_name;
    maze_options parsed;
    options_init(&parsed, options->context);
    char *text = option_spell(options->context, is_name ? &option_table[OPTION_text] : option, value);
    bool is_sound = text && option_set(&parsed, option, text);
    is_sound = is_sound && variations_refuse(options->context, &parsed, option->tasks);
    if (is_sound) {
        memcpy((char *)options + option->offset, is_name ? option_value(&parsed, option) : value,
               option->size);
        options->is_given[id] = true;
    }
    options_release(&parsed);
    context_release(options->context, text);
    return is_sound;
}

static bool is_ignored(const maze_options *options, const struct option *option) {
    return option->taken_by && *option->taken_by == OPTION_fmt && !option_is_taken_by(option, options->fmt);
}

bool options_lend_fields(maze_options *options, const struct field *fields, const void *record,
                         const void *defaults) {
    for (const struct field *field = fields; field->id != OPTION_COUNT; field++) {
        const struct option *option = &option_table[field->id];
        const char *value = (const char *)record + field->offset;
        if (memcmp(value, (const char *)defaults + field->offset, option->size) != 0 &&
            !is_ignored(options, option) && !option_lend(options, field->id, value))
            return false;
    }
    return true;
}
