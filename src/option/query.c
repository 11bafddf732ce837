/* Options as a query, `w=20&h=10`: reading one, and writing one. */
#include "option/option.h"

#include "base/percent.h"
#include "option/variation.h"

enum { USUAL_QUERY = 256 };

static bool read_pairs(maze_context *context, char *pair, char *stop, query_pair_fn *take, void *user) {
    for (char *end; pair < stop; pair = end + 1) {
        end = memchr(pair, '&', (size_t)(stop - pair));
        if (!end) end = stop;
        if (end == pair) continue;
        char *equals = memchr(pair, '=', (size_t)(end - pair)), *value = equals ? equals + 1 : end;
        size_t value_size = percent_decode(value, (size_t)(end - value), true);
        size_t name_size = percent_decode(pair, (size_t)((equals ? equals : end) - pair), true);
        if (strlen(pair) != name_size)
            return context_refuse(context, pair, "A parameter's name cannot hold a NUL.");
        if (!take(user, pair, value, value_size)) return false;
    }
    return true;
}

bool query_read(maze_context *context, const char *query, size_t size, query_pair_fn *take, void *user) {
    char *copy = context_copy_text(context, query, size);
    bool is_read = copy && read_pairs(context, copy, copy + size, take, user);
    context_release(context, copy);
    return is_read;
}

/* A sink's own first block is too large to come from the context's pocket. */
static struct sink small_sink(maze_context *context) {
    char *data = context_alloc(context, USUAL_QUERY, 1);
    return (struct sink){
        .context = context, .data = data, .capacity = data ? USUAL_QUERY : 0, .failed = !data};
}

static char *finish_text(struct sink *sink) {
    sink_char(sink, '\0');
    if (!sink->failed) return sink->data;
    context_release(sink->context, sink->data);
    return NULL;
}

char *option_spell(maze_context *context, const struct option *option, const void *value) {
    struct sink sink = small_sink(context);
    option->type->spell(&sink, option, value);
    return finish_text(&sink);
}

char *option_spell_in(const maze_options *options, const struct option *option) {
    struct sink sink = small_sink(options->context);
    option_spell_given(&sink, options, option);
    return finish_text(&sink);
}

char *options_query(const maze_options *options, unsigned tasks, const char *prefix) {
    struct sink query = small_sink(options->context), value = small_sink(options->context);
    char separator = '?';
    sink_text(&query, prefix);
    FOR_EACH_GIVEN (option, options) {
        if (!(option->tasks & tasks) || !option->type->spell) continue;
        value.size = 0;
        option_spell_given(&value, options, option);
        sink_char(&value, '\0');
        const char *name = option_name(option);
        char *out = value.failed ? NULL : sink_reserve(&query, 2 + strlen(name) + 3 * value.size);
        if (!out) break;
        *out++ = separator;
        separator = '&';
        out = put_text(put_text(out, name), "=");
        sink_commit(&query, percent_encode(out, value.data, ",/:"));
    }
    query.failed |= value.failed;
    context_release(options->context, value.data);
    return finish_text(&query);
}

bool options_hold_file(const maze_options *options) {
    FOR_EACH_GIVEN (option, options)
        if (!option->type->spell) return true;
    return false;
}
