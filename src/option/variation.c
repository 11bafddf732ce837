/* Options that vary through a series: a range, `w=5..15`, is climbed evenly from the first maze to the last,
 * and the entries of a list, `shape=square,hex`, take turns. A row's `varies` says which it may be. */
#include "option/variation.h"

#include "option/scan.h"

#include <assert.h>

static const struct variation *variation_of(const maze_options *options, enum option_id id) {
    for (size_t i = 0; i < options->variation_count; i++)
        if (options->variations[i].id == id) return &options->variations[i];
    return NULL;
}

static void *field_of(maze_options *options, const struct option *option) {
    return (char *)options + option->offset;
}

/* Gives the option its value for maze number `index` of `count`. */
static void apply(maze_options *options, const struct variation *variation, uint32_t index, uint32_t count) {
    const struct option *option = &option_table[variation->id];
    if (variation->turn_count > 0) {
        const void *entry = option->registry->entries[variation->turns[index % variation->turn_count]];
        memcpy(field_of(options, option), &entry, sizeof entry);
    } else {
        int64_t rise = (int64_t)variation->last - variation->first, steps = MAX(count, 2) - 1;
        int64_t rounded = (rise * index + (rise < 0 ? -steps : steps) / 2) / steps;
        *(int32_t *)field_of(options, option) = (int32_t)(variation->first + rounded);
    }
}

bool variation_is_meant(const struct option *option, const char *text) {
    return option->varies && strstr(text, option->varies == CLIMBS ? ".." : ",");
}

static bool parse_range(maze_context *context, const struct option *option, char *text,
                        struct variation *range) {
    const char *name = option_name(option);
    char *first, *last;
    split_range(text, &first, &last);
    if (!*first || !*last)
        return context_refuse(context, name, "A range of %s needs both its ends, as in 5..15.", name);
    bool are_alike = (*first <= '9') == (*last <= '9');
    return option->type->parse(context, option, first, &range->first) &&
           option->type->parse(context, option, last, &range->last) &&
           (are_alike ||
            context_refuse(context, name, "A range of %s runs between two numbers or two words.", name));
}

static bool parse_turns(maze_context *context, const struct option *option, char *text,
                        struct variation *list) {
    do {
        const void *entry;
        if (list->turn_count == MOST_TURNS)
            return context_refuse(context, option_name(option), "%s takes at most %d values.",
                                  option_name(option), MOST_TURNS);
        if (!option->type->parse(context, option, trim_blanks(strsep(&text, ",")), &entry)) return false;
        uint8_t index = 0;
        while (option->registry->entries[index] != entry) index++;
        list->turns[list->turn_count++] = index;
    } while (text);
    return true;
}

bool variation_set(maze_options *options, const struct option *option, char *text) {
    struct variation variation = {.id = option->id};
    if (!(option->varies == CLIMBS ? parse_range : parse_turns)(options->context, option, text, &variation))
        return false;
    variation_forget(options, option);
    assert(options->variation_count < MOST_VARIATIONS);
    options->variations[options->variation_count++] = variation;
    options->is_given[option->id] = true;
    apply(options, &variation, 0, 1);
    return true;
}

void variation_forget(maze_options *options, const struct option *option) {
    const struct variation *old = variation_of(options, option->id);
    if (old) options->variations[old - options->variations] = options->variations[--options->variation_count];
}

void option_spell_given(struct sink *sink, const maze_options *options, const struct option *option) {
    const struct variation *variation = variation_of(options, option->id);
    if (!variation) {
        option->type->spell(sink, option, option_value(options, option));
    } else if (option->varies == CLIMBS) {
        option->type->spell(sink, option, &variation->first);
        sink_text(sink, "..");
        option->type->spell(sink, option, &variation->last);
    } else {
        for (size_t i = 0; i < variation->turn_count; i++) {
            if (i) sink_char(sink, ',');
            sink_text(sink, option_choice(option, variation->turns[i]));
        }
    }
}

bool variations_refuse(maze_context *context, const maze_options *options, unsigned tasks) {
    for (size_t i = 0; i < options->variation_count; i++) {
        const struct option *option = &option_table[options->variations[i].id];
        if (option->tasks & tasks)
            return context_refuse(context, option_name(option),
                                  "%s must be one value for one maze. A %s is for a batch or a book.",
                                  option_name(option), option->varies == CLIMBS ? "range" : "list");
    }
    return true;
}

bool series_can_use(const maze_options *series, const struct option *option) {
    maze_options maze = *series;
    uint32_t round = 1;
    FOR_EACH_ID (id, option->taken_by)
        if (variation_of(series, *id)) round *= variation_of(series, *id)->turn_count;
    for (uint32_t index = 0; index < round; index++) {
        FOR_EACH_ID (id, option->taken_by)
            if (variation_of(series, *id)) apply(&maze, variation_of(series, *id), index, round);
        if (!option_refuser(&maze, option)) return true;
    }
    return false;
}

/* Among shapes that take turns, one whose size is not given is as far across as the others. */
static void borrow_size(maze_options *own) {
    bool has_sides = own->given.w || own->given.h, has_rings = entry_takes(own->shape, "rings");
    int32_t side = own->given.h && own->given.w ? MIN(own->w, own->h) : own->given.h ? own->h : own->w;
    if (has_rings && has_sides && !own->given.rings)
        OPTION_SET(own, rings, MIN(side - side / 2, option_table[OPTION_rings].most));
    if (!has_rings && !has_sides && own->given.rings) OPTION_SET(own, w, 2 * own->rings);
}

void options_of_maze(const maze_options *series, uint32_t index, maze_options *own) {
    *own = *series;
    if (!series->variation_count) return;
    own->variation_count = 0;
    for (size_t i = 0; i < series->variation_count; i++)
        apply(own, &series->variations[i], index, (uint32_t)series->count);
    if (variation_of(series, OPTION_shape)) borrow_size(own);
    FOR_EACH_GIVEN (option, series) {
        if (!option_refuser(own, option) || !series_can_use(series, option)) continue;
        memcpy(field_of(own, option), option_value(&default_options, option), option->size);
        own->is_given[option->id] = false;
    }
}
