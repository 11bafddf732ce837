/* /catalog: the registries and the parameter table, with enough said for a client to build its controls. */
#include "api/resource.h"

#include "api/call.h"
#include "generate/algorithm.h"
#include "solve/solver.h"

static const char *const type_names[] = {
    [TYPE_INTEGER] = "integer",   [TYPE_CHANCE] = "number",       [TYPE_CHANCES] = "numbers",
    [TYPE_BOOLEAN] = "boolean",   [TYPE_KEYWORD] = "choice",      [TYPE_KEYWORDS] = "choices",
    [TYPE_NAME] = "choice",       [TYPE_TEXT] = "text",           [TYPE_COLOR] = "color",
    [TYPE_POSITION] = "position", [TYPE_POSITIONS] = "positions",
};

static const char *const in_rows[] = {"square", "hex", "triangle", "upsilon", NULL};

/* A parameter means something only while `other` has one of these values; with NULL, any value but its
 * default. What algorithms, solvers and formats take is in their registries, and so is not here. */
static const struct condition {
    enum param_id id, other;
    const char *const *values;
} conditions[] = {
    {PARAM_W, PARAM_SHAPE, in_rows},
    {PARAM_H, PARAM_SHAPE, in_rows},
    {PARAM_WRAP, PARAM_SHAPE, in_rows},
    {PARAM_RINGS, PARAM_SHAPE, WORDS("polar")},
    {PARAM_WEAVE, PARAM_SHAPE, WORDS("square")},
    {PARAM_CROSSINGS, PARAM_SHAPE, WORDS("square")},
    {PARAM_INVERT, PARAM_MASK, NULL},
    {PARAM_INVERT, PARAM_TEXT, NULL},
    {PARAM_STAIRS, PARAM_LEVELS, NULL},
    {PARAM_ROOM_RATE, PARAM_ROOM_SIZE, NULL},
    {PARAM_ROOT, PARAM_DIRECTED, NULL},
    {PARAM_ALGO2, PARAM_DIRECTED, WORDS("two-pass")},
    {PARAM_SOLVABLE, PARAM_ONEWAY, NULL},
    {PARAM_CELLS, PARAM_FMT, WORDS("json")},
    {PARAM_WALL_TILES, PARAM_FMT, tile_format_names},
    {PARAM_PATH_TILES, PARAM_FMT, tile_format_names},
};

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

static void begin_entry(struct sink *sink, const char *name, const char *summary,
                        const char *const *aliases) {
    begin(sink, NULL, '{');
    put_string(sink, "name", name);
    put_string(sink, "summary", summary);
    put_names(sink, "aliases", aliases, UINT64_MAX);
}

static void put_algorithm(struct sink *sink, size_t index) {
    const struct algorithm *algorithm = algorithm_at(index);
    begin_entry(sink, algorithm->name, algorithm->summary, algorithm->aliases);
    put_names(sink, "options", algorithm_option_names, algorithm->options);
}

static void put_shape(struct sink *sink, size_t index) {
    const struct shape *shape = shape_at(index);
    begin_entry(sink, shape->name, shape->summary, shape->aliases);
    put_names(sink, "directions", shape->side_names, UINT64_MAX);
    put_flag(sink, "wraps", !shape->ring_length);
    put_flag(sink, "wrap_needs_even_width", shape->columns_alternate);
    put_flag(sink, "wrap_needs_even_height", shape->rows_alternate);
}

static void put_format(struct sink *sink, size_t index) {
    const struct format *format = format_at(index);
    begin_entry(sink, format->name, format->summary, NULL);
    put_string(sink, "media_type", format->media_type);
    put_string(sink, "extension", format->extension);
    put_flag(sink, "picture", format->is_picture);
    put_names(sink, "holds", trait_names, format->holds);
    put_names(sink, "shows", show_names, format->shows);
}

static unsigned solver_options(const struct solver *solver) {
    return (unsigned)solver->takes_hand | (unsigned)solver->walks << 1;
}

static const char *const solver_option_names[] = {"hand", "max_steps", NULL};

static void put_solver(struct sink *sink, size_t index) {
    const struct solver *solver = solver_at(index);
    begin_entry(sink, solver->name, solver->summary, solver->aliases);
    put_flag(sink, "walks", solver->walks);
    put_names(sink, "options", solver_option_names, solver_options(solver));
}

static void put_registry(struct sink *sink, const char *key, const struct registry *registry,
                         void (*put_entry)(struct sink *, size_t)) {
    begin(sink, key, '[');
    for (size_t i = 0; registry->name_at(i); i++) {
        put_entry(sink, i);
        end(sink, '}');
    }
    end(sink, ']');
}

/* Those of a parameter's choices whose bits are set. */
static void put_choices(struct sink *sink, const char *key, const struct param *param, uint64_t bits) {
    begin(sink, key, '[');
    for (size_t i = 0; param_choice(param, i); i++)
        if (bits >> i & 1) put_string(sink, NULL, param_choice(param, i));
    end(sink, ']');
}

static void put_conditions(struct sink *sink, const struct param *param) {
    int of_algorithm = keyword_index(param->name, algorithm_option_names);
    int of_solver = keyword_index(param->name, solver_option_names);
    uint64_t algorithms = 0, solvers = 0, formats = 0;
    for (size_t i = 0; of_algorithm >= 0 && algorithm_at(i); i++)
        algorithms |= (uint64_t)(algorithm_at(i)->options >> of_algorithm & 1) << i;
    for (size_t i = 0; of_solver >= 0 && solver_at(i); i++)
        solvers |= (uint64_t)(solver_options(solver_at(i)) >> of_solver & 1) << i;
    for (size_t i = 0; strcmp(param->group, "drawing") == 0 && format_at(i); i++)
        formats |= (uint64_t)(param == &params[PARAM_PAGE] ? format_is(format_at(i), "pdf")
                                                           : format_draws(format_at(i)))
                   << i;

    begin(sink, "when", '{');
    if (algorithms) put_choices(sink, "algo", &params[PARAM_ALGO], algorithms);
    if (solvers) put_choices(sink, "solver", &params[PARAM_SOLVER], solvers);
    if (formats) put_choices(sink, "fmt", &params[PARAM_FMT], formats);
    for (const struct condition *row = conditions; row < conditions + COUNT_OF(conditions); row++)
        if (&params[row->id] == param && row->values)
            put_names(sink, params[row->other].name, row->values, UINT64_MAX);
    end(sink, '}');
    begin(sink, "needs", '[');
    for (const struct condition *row = conditions; row < conditions + COUNT_OF(conditions); row++)
        if (&params[row->id] == param && !row->values) put_string(sink, NULL, params[row->other].name);
    end(sink, ']');
}

static void put_param(struct sink *sink, const struct param *param) {
    enum param_type type = param->type;
    begin_entry(sink, param->name, param->summary, WORDS(param->alias));
    put_string(sink, "group", param->group);
    put_string(sink, "type", type_names[type]);
    if (type == TYPE_INTEGER || type == TYPE_CHANCE || type == TYPE_CHANCES) {
        put_integer(sink, "minimum", param->least);
        put_integer(sink, "maximum", type == TYPE_INTEGER ? param->most : 1);
    }
    if (type == TYPE_TEXT) put_integer(sink, "max_bytes", param->most);
    if (param_choice(param, 0)) put_choices(sink, "choices", param, UINT64_MAX);
    if (param->usual)
        (type == TYPE_INTEGER || type == TYPE_CHANCE || type == TYPE_BOOLEAN ? put_literal : put_string)(
            sink, "default", param->usual);
    put_names(sink, "routes", param_route_names, param->routes);
    put_flag(sink, "posted", param->stage != STAGE_MAKE);
    put_conditions(sink, param);
    end(sink, '}');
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
    put_choices(sink, "outlines", &params[PARAM_MASK], UINT64_MAX);
    begin(sink, "parameters", '[');
    for (size_t id = 0; id < PARAM_TOTAL; id++) put_param(sink, &params[id]);
    end(sink, ']');
    begin(sink, "limits", '{');
    put_integer(sink, "max_cells", limits->max_cells);
    put_integer(sink, "max_pixels", limits->max_pixels);
    put_integer(sink, "max_body", (int64_t)settings->max_body);
    put_integer(sink, "max_memory", (int64_t)settings->max_memory);
    put_integer(sink, "max_batch", settings->max_batch);
    put_integer(sink, "time_limit_ms", limits->time_limit_ms);
    end(sink, '}');
    end(sink, '}');
    if (whole.failed) return false;
    whole.data[whole.size - 1] = '\n';
    sink_bytes(out, whole.data, whole.size);
    context_release(out->context, whole.data);
    return !out->failed;
}
