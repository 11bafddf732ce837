/* /catalog: the registries and the table of options, with enough said for a client to build its controls. */
#include "api/resource.h"

#include "api/call.h"
#include "generate/algorithm.h"
#include "solve/solver.h"

/* Every writer below ends its value with a comma, and `end` takes the last one back. */
static void end(struct sink *sink, char bracket) {
    if (sink->size && sink->data[sink->size - 1] == ',') sink->size--;
    sink_char(sink, bracket);
    sink_char(sink, ',');
}

static void put_key(struct sink *sink, const char *key) {
    sink_json_string(sink, key);
    sink_char(sink, ':');
}

static void begin(struct sink *sink, const char *key, char bracket) {
    if (key) put_key(sink, key);
    sink_char(sink, bracket);
}

static void put_string(struct sink *sink, const char *key, const char *text) {
    if (key) put_key(sink, key);
    sink_json_string(sink, text);
    sink_char(sink, ',');
}

static void put_literal(struct sink *sink, const char *key, const char *literal) {
    put_key(sink, key);
    sink_text(sink, literal);
    sink_char(sink, ',');
}

static void put_flag(struct sink *sink, const char *key, bool flag) {
    put_literal(sink, key, flag ? "true" : "false");
}

static void put_integer(struct sink *sink, const char *key, int64_t value) {
    put_key(sink, key);
    sink_integer(sink, value);
    sink_char(sink, ',');
}

/* Those of the names, which may be NULL, whose bits are set. */
static void put_names(struct sink *sink, const char *key, const char *const *names, uint64_t bits) {
    begin(sink, key, '[');
    for (size_t i = 0; names && names[i]; i++)
        if (bits >> i & 1) put_string(sink, NULL, names[i]);
    end(sink, ']');
}

static void put_algorithm(struct sink *sink, const void *entry) {
    put_names(sink, "options", entry_of(entry).takes, UINT64_MAX);
}

static void put_shape(struct sink *sink, const void *entry) {
    const struct shape *shape = entry;
    put_names(sink, "directions", shape->side_names, UINT64_MAX);
    put_flag(sink, "wraps", entry_takes(shape, "wrap"));
    put_flag(sink, "wrap_needs_even_width", shape->columns_alternate);
    put_flag(sink, "wrap_needs_even_height", shape->rows_alternate);
}

static void put_format(struct sink *sink, const void *entry) {
    const struct format *format = entry;
    put_string(sink, "media_type", format->media_type);
    put_string(sink, "extension", format->extension);
    put_flag(sink, "picture", format->is_picture);
    put_names(sink, "holds", trait_names, format->holds);
    put_names(sink, "shows", option_table[OPTION_show].keywords, format->shows);
}

static void put_solver(struct sink *sink, const void *entry) {
    const struct solver *solver = entry;
    put_flag(sink, "walks", solver->walks);
    put_names(sink, "options", solver->takes, UINT64_MAX);
}

static void begin_entry(struct sink *sink, struct entry entry) {
    begin(sink, NULL, '{');
    put_string(sink, "name", entry.name);
    put_string(sink, "summary", entry.summary);
    put_names(sink, "aliases", entry.aliases, UINT64_MAX);
}

static void put_registry(struct sink *sink, const char *key, const struct registry *registry,
                         void (*put_rest)(struct sink *, const void *entry)) {
    begin(sink, key, '[');
    for (const void *const *entry = registry->entries; *entry; entry++) {
        begin_entry(sink, entry_of(*entry));
        put_rest(sink, *entry);
        end(sink, '}');
    }
    end(sink, ']');
}

static void put_choices(struct sink *sink, const char *key, const struct option *option) {
    begin(sink, key, '[');
    for (size_t i = 0; option_choice(option, i); i++) put_string(sink, NULL, option_choice(option, i));
    end(sink, ']');
}

/* For each chooser, the entries that take the option: none, if it chooses from no registry. */
static void put_takers(struct sink *sink, const struct option *option, const enum option_id *choosers) {
    FOR_EACH_ID (id, choosers) {
        const struct registry *registry = option_table[*id].registry;
        begin(sink, option_name(&option_table[*id]), '[');
        for (size_t i = 0; registry && registry->entries[i]; i++)
            if (option_is_taken_by(option, registry->entries[i]))
                put_string(sink, NULL, registry_name(registry, i));
        end(sink, ']');
    }
}

/* The option means something only `when` others have one of the values listed, `or_when` one of some others
 * does, and only while one that it `needs` is in use. */
static void put_conditions(struct sink *sink, const struct option *option) {
    begin(sink, "when", '{');
    put_takers(sink, option, option->taken_by);
    if (option->needs_value)
        put_names(sink, option_name(&option_table[*option->needs]), WORDS(option->needs_value), UINT64_MAX);
    end(sink, '}');

    begin(sink, "or_when", '{');
    put_takers(sink, option, option->or_by);
    end(sink, '}');

    begin(sink, "needs", '[');
    FOR_EACH_ID (id, option->needs)
        if (!option->needs_value && option_table[*id].type->parse)
            put_string(sink, NULL, option_name(&option_table[*id]));
    end(sink, ']');
}

static void put_default(struct sink *sink, const char *key, const struct option *option, const char *text) {
    if (text && *text) (option->type->is_literal ? put_literal : put_string)(sink, key, text);
}

static void put_changed_default(struct sink *sink, const struct option *option) {
    const char *text = option_spell(sink->context, option, option->changed_default);
    begin(sink, "default_with", '{');
    put_default(sink, option_name(option->default_changer), option, text);
    end(sink, '}');
    context_release(sink->context, text);
}

/* `only` is the one route that knows the option by this name, or NULL. */
static void put_option(struct sink *sink, const struct option *option, const char *usual,
                       const struct route *only) {
    const struct option_type *type = option->type;
    begin_entry(sink, (struct entry){option_name(option), option->summary, .aliases = WORDS(option->alias)});
    put_string(sink, "group", option->group);
    put_string(sink, "type", type->name);
    bool is_chance = type == &type_chance || type->item == &type_chance;
    if (is_chance || type == &type_integer || type == &type_pixels) {
        put_integer(sink, "minimum", option->least);
        put_integer(sink, "maximum", is_chance ? 1 : option->most);
    }
    if (type == &type_pixels || type == &type_length || type == &type_paper)
        put_names(sink, "units", unit_names, UINT64_MAX);
    if (type == &type_text) put_integer(sink, "max_bytes", option->most);
    if (option_choice(option, 0)) put_choices(sink, "choices", option);
    put_default(sink, "default", option, usual);
    if (option->default_changer) put_changed_default(sink, option);
    begin(sink, "routes", '[');
    FOR_EACH_ROUTE (route)
        if (only ? route == only : route->tasks & option->tasks) put_string(sink, NULL, route->path);
    end(sink, ']');
    if (option->varies) put_string(sink, "in_series", option->varies == CLIMBS ? "range" : "list");
    put_flag(sink, "posted", !(option->tasks & FOR_RECIPES) || option->tasks & FOR_CHANGING);
    put_conditions(sink, option);
    end(sink, '}');
}

static void put_options(struct sink *sink) {
    begin(sink, "parameters", '[');
    FOR_EACH_OPTION (option) {
        if (!option->type->parse) continue;
        const void *value = option_value(&default_options, option);
        const char *usual = option->has_no_default ? NULL : option_spell(sink->context, option, value);
        put_option(sink, option, usual, NULL);
        context_release(sink->context, usual);
    }
    FOR_EACH_ROUTE (route) {
        if (!route->rate) continue;
        struct option rate = route_rate(route);
        put_option(sink, &rate, "1", route);
    }
    end(sink, ']');
}

bool catalog_write(struct sink *out, const struct api_settings *settings) {
    const maze_context_options *limits = &out->context->options;
    struct sink whole = sink_in_memory(out->context), *sink = &whole; /* so that a comma can be taken back */
    begin(sink, NULL, '{');
    put_string(sink, "version", maze_version());
    put_flag(sink, "arena", settings->arena);
    put_registry(sink, "algorithms", &algorithm_registry, put_algorithm);
    put_registry(sink, "shapes", &shape_registry, put_shape);
    put_registry(sink, "formats", &format_registry, put_format);
    put_registry(sink, "solvers", &solver_registry, put_solver);
    put_choices(sink, "outlines", &option_table[OPTION_mask]);
    put_options(sink);

    begin(sink, "limits", '{');
    put_integer(sink, "max_cells", limits->max_cells);
    put_integer(sink, "max_pixels", limits->max_pixels);
    put_integer(sink, "max_body", (int64_t)settings->max_body);
    put_integer(sink, "max_memory", (int64_t)settings->max_memory);
    put_integer(sink, "max_batch", settings->max_batch);
    put_integer(sink, "time_limit_ms", limits->time_limit_ms);
    end(sink, '}');
    end(sink, '}');
    if (context_failed(out->context)) return false;
    whole.data[whole.size - 1] = '\n';
    sink_bytes(out, whole.data, whole.size);
    context_release(out->context, whole.data);
    return !out->failed;
}
