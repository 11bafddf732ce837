/* From a query to arguments, and from arguments back to a query. */
#include "api/arguments.h"

#include "api/api.h"
#include "api/percent.h"
#include "base/random.h"

#include <strings.h>

enum { WORK_PER_VALUE = 64 };

void arguments_init(struct arguments *arguments, maze_context *context, unsigned route) {
    *arguments = (struct arguments){
        .context = context,
        .route = route,
        .recipe = maze_recipe_defaults(),
        .solve = maze_solve_defaults(),
        .rules = USUAL_SOLVE_RULES,
        .output = maze_output_defaults(),
        .read = maze_read_defaults(),
        .count = USUAL_COUNT,
        .answers = true,
    };
}

bool arguments_is_ignored(const char *name) {
    return *name == '_' || ((*name | 0x20) == 'u' && strncasecmp(name, "utm_", 4) == 0);
}

bool arguments_add(struct arguments *arguments, const char *name, char *value, size_t size) {
    maze_context *context = arguments->context;
    if (arguments_is_ignored(name)) return true;
    const struct param *param = param_find(name, arguments->route);
    if (!param) {
        /* A form sends its empty fields too, and may serve several routes. */
        const struct param *elsewhere = size ? NULL : param_find(name, ~0u);
        return (elsewhere && elsewhere->type != TYPE_BOOLEAN) ||
               param_refuse(context, name, arguments->route);
    }
    size_t id = (size_t)(param - params);
    if (arguments->in_query[id] || (!size && param->type != TYPE_BOOLEAN)) return true;
    if (!context_work(context, WORK_PER_VALUE + size)) return false;
    if (strlen(value) != size)
        return context_refuse(context, param->name, "%s cannot hold a NUL.", param->name);

    const char *before = arguments->given[id];
    const char *spelling = value_parse(context, param, value, (char *)arguments + param->offset);
    if (!spelling) return false;
    if (before && strcmp(before, spelling) != 0)
        return context_refuse(context, param->name,
                              "%s is given twice, as \"%.60s\" and as \"%.60s\". Give one.", param->name,
                              before, spelling);
    arguments->given[id] = spelling;
    arguments->stages |= 1u << param->stage;
    return true;
}

bool arguments_read_form(struct arguments *arguments, const char *text, size_t size) {
    char *pair = context_copy_text(arguments->context, text, size);
    if (!pair) return false;
    for (char *stop = pair + size, *end; pair < stop; pair = end + 1) {
        end = memchr(pair, '&', (size_t)(stop - pair));
        if (!end) end = stop;
        if (end == pair) continue;
        char *equals = memchr(pair, '=', (size_t)(end - pair));
        char *value = equals ? equals + 1 : end;
        size_t value_size = percent_decode(value, (size_t)(end - value), true);
        size_t name_size = percent_decode(pair, (size_t)((equals ? equals : end) - pair), true);
        if (strlen(pair) != name_size)
            return context_refuse(arguments->context, pair, "A parameter's name cannot hold a NUL.");
        if (!arguments_add(arguments, pair, value, value_size)) return false;
    }
    return true;
}

bool arguments_read_query(struct arguments *arguments, const char *query) {
    if (!arguments_read_form(arguments, query, strlen(query))) return false;
    for (size_t id = 0; id < PARAM_TOTAL; id++) arguments->in_query[id] = arguments->given[id];
    return true;
}

/* On /braid and /cull, `rate` is another name for the route's own parameter, which is 1 unless given. */
static bool settle_rate(struct arguments *arguments, enum param_id rate_id, enum param_id id) {
    const char *rate = arguments->given[rate_id], *own = arguments->given[id];
    if (rate && own && strcmp(rate, own) != 0)
        return context_refuse(arguments->context, "rate", "Here rate and %s are one thing. Give one of them.",
                              params[id].name);
    char usual[] = "1";
    if (!own)
        arguments->given[id] =
            rate ? rate
                 : value_parse(arguments->context, &params[id], usual, (char *)arguments + params[id].offset);
    arguments->given[rate_id] = NULL;
    arguments->stages |= 1u << params[id].stage;
    return arguments->given[id];
}

bool arguments_settle(struct arguments *arguments) {
    if (arguments->route == ON_BRAID && !settle_rate(arguments, PARAM_BRAID_RATE, PARAM_BRAID)) return false;
    if (arguments->route == ON_CULL && !settle_rate(arguments, PARAM_CULL_RATE, PARAM_CULL)) return false;
    maze_recipe *recipe = &arguments->recipe;
    recipe->crossings = arguments->crossings.items;
    recipe->crossing_count = arguments->crossings.count;
    recipe->changes.cull = arguments->cull.items;
    recipe->changes.cull_passes = arguments->cull.count;
    if (arguments->given[PARAM_OPENINGS]) arguments->output.openings = arguments->openings;
    arguments->output.cell_bits = arguments->cell_bits;
    return true;
}

bool arguments_pick_seed(struct arguments *arguments) {
    if (arguments->recipe.seed) return true;
    char *seed = context_alloc(arguments->context, RANDOM_SEED_SIZE, 1);
    if (!seed) return false;
    if (arguments->entropy)
        random_seed_text(arguments->entropy, seed);
    else
        random_pick_seed(seed);
    arguments->recipe.seed = seed;
    return true;
}

const struct param *arguments_first_at(const struct arguments *arguments, enum stage stage) {
    if (!(arguments->stages >> stage & 1)) return NULL;
    for (size_t id = 0; id < PARAM_TOTAL; id++)
        if (arguments->given[id] && params[id].stage == stage) return &params[id];
    return NULL;
}

const char *arguments_url(const struct arguments *arguments, const char *path, const char *seed) {
    struct {
        const char *name, *value;
    } pairs[PARAM_TOTAL];
    size_t count = 0, room = strlen(path) + 1;
    for (size_t id = 0; id < PARAM_TOTAL; id++) {
        const char *value = id == PARAM_SEED ? seed : arguments->given[id];
        if (!value || params[id].stage > STAGE_CHANGE) continue;
        pairs[count].name = params[id].name;
        pairs[count++].value = value;
        room += strlen(params[id].name) + 2 + 3 * strlen(value);
    }
    char *url = context_alloc(arguments->context, room, 1);
    if (!url) return NULL;
    char *out = stpcpy(url, path);
    for (size_t i = 0; i < count; i++) {
        *out++ = i ? '&' : '?';
        out = stpcpy(out, pairs[i].name);
        *out++ = '=';
        out = percent_encode(out, pairs[i].value, ",/:");
    }
    *out = '\0';
    return url;
}

uint64_t arguments_hash(const struct arguments *arguments) {
    uint64_t hash = random_mix(arguments->route);
    for (size_t id = 0; id < PARAM_TOTAL; id++) {
        const char *value = arguments->given[id];
        if (value) hash = random_mix(random_mix(hash + id) ^ random_hash(value, strlen(value)));
    }
    return hash;
}

bool api_parse_recipe(maze_context *context, const char *query, maze_recipe *recipe,
                      struct solve_rules *rules) {
    struct arguments arguments;
    arguments_init(&arguments, context, ON_RACE);
    if (!arguments_read_query(&arguments, query ? query : "") || !arguments_settle(&arguments) ||
        !arguments_pick_seed(&arguments))
        return false;
    *recipe = arguments.recipe;
    if (rules) *rules = arguments.rules;
    return true;
}
