/* Finding a parameter, and the registries whose entries parameters name. */
#include "api/param.h"

#include "format/format.h"
#include "format/read.h"
#include "generate/algorithm.h"
#include "grid/mask.h"
#include "solve/solver.h"

const char *const param_route_names[] = {"/maze",    "/solve",   "/braid", "/cull",   "/render",
                                         "/analyze", "/combine", "/chunk", "/stream", "/batch",
                                         "/book",    "/race",    NULL};

const char *const show_names[] = {"solution", "distances", "dead-ends", "ends", "items", "root", NULL};

static const char *algorithm_name(size_t index) {
    return algorithm_at(index) ? algorithm_at(index)->name : NULL;
}

static const char *resolve_algorithm(maze_context *context, const char *param, const char *typed) {
    const struct algorithm *algorithm = algorithm_require(context, param, typed);
    return algorithm ? algorithm->name : NULL;
}

static const char *shape_name(size_t index) {
    return shape_at(index) ? shape_at(index)->name : NULL;
}

static const char *resolve_shape(maze_context *context, const char *param, const char *typed) {
    (void)param;
    const struct shape *shape = shape_require(context, typed);
    return shape ? shape->name : NULL;
}

static const char *solver_name(size_t index) {
    return solver_at(index) ? solver_at(index)->name : NULL;
}

static const char *resolve_solver(maze_context *context, const char *param, const char *typed) {
    (void)param;
    const struct solver *solver = solver_require(context, typed);
    return solver ? solver->name : NULL;
}

static const char *format_name(size_t index) {
    return format_at(index) ? format_at(index)->name : NULL;
}

static const char *resolve_format(maze_context *context, const char *param, const char *typed) {
    if (keyword_index(typed, WORDS("txt", "text", "plain")) >= 0)
        context_refuse(context, param, "%s cannot be \"%s\". Did you mean ascii, or unicode?", param, typed);
    const struct format *format = format_require(context, param, typed);
    return format ? format->name : NULL;
}

static const char *resolve_reader(maze_context *context, const char *param, const char *typed) {
    (void)param;
    for (size_t i = 0; read_format_name(i); i++)
        if (keyword_equals(typed, read_format_name(i))) return read_format_name(i);
    return read_format_check(context, typed) ? typed : NULL;
}

const struct registry algorithm_registry = {algorithm_name, resolve_algorithm};
const struct registry shape_registry = {shape_name, resolve_shape};
const struct registry solver_registry = {solver_name, resolve_solver};
const struct registry format_registry = {format_name, resolve_format};
const struct registry reader_registry = {read_format_name, resolve_reader};
const struct registry outline_registry = {mask_outline_name, NULL};

const char *param_choice(const void *set, size_t index) {
    const struct param *param = set;
    if (param->registry) return param->registry->name_at(index);
    return param->keywords ? param->keywords[index] : NULL;
}

/* Nearly every row is passed over by its first letter. */
static bool is_spelled(const char *typed, const char *name) {
    return name && (*typed | 0x20) == *name && keyword_equals(typed, name);
}

static bool is_called(const struct param *param, const char *typed) {
    return is_spelled(typed, param->name) || is_spelled(typed, param->alias);
}

const struct param *param_find(const char *name, unsigned routes) {
    for (const struct param *param = params; param < params + PARAM_TOTAL; param++)
        if (is_called(param, name) && param->routes & routes) return param;
    return NULL;
}

static const char *nearest_name(const char *typed, unsigned route) {
    /* Fair guesses, too far from the true names to be found by their spelling. */
    static const char *const guesses[][2] = {
        {"algorithm", "algo"}, {"size", "w"},        {"cols", "w"},         {"columns", "w"},
        {"rows", "h"},         {"floors", "levels"}, {"color", "fg"},       {"colour", "fg"},
        {"background", "bg"},  {"scale", "cell"},    {"cell_size", "cell"},
    };
    for (size_t i = 0; i < COUNT_OF(guesses); i++)
        if (keyword_equals(typed, guesses[i][0]) && param_find(guesses[i][1], route)) return guesses[i][1];

    const char *names[2 * PARAM_TOTAL + 1];
    size_t count = 0;
    for (const struct param *param = params; param < params + PARAM_TOTAL; param++) {
        if (!(param->routes & route)) continue;
        names[count++] = param->name;
        if (param->alias) names[count++] = param->alias;
    }
    names[count] = NULL;
    return keyword_nearest(typed, keyword_from_array, names);
}

bool param_refuse(maze_context *context, const char *name, unsigned route) {
    unsigned takers = 0;
    for (const struct param *param = params; param < params + PARAM_TOTAL; param++)
        if (is_called(param, name)) takers |= param->routes;
    if (takers) {
        struct name_list routes = {0};
        for (unsigned i = 0; param_route_names[i]; i++)
            if (takers >> i & 1) name_list_add(&routes, param_route_names[i]);
        return context_refuse(context, name, "%s does not take %s, which is for %s.",
                              param_route_names[__builtin_ctz(route)], name, routes.text);
    }
    if (keyword_index(name, show_names) >= 0 && params[PARAM_SHOW].routes & route)
        return context_refuse(context, name, "There is no parameter \"%s\". Did you mean show=%s?", name,
                              name);
    const char *nearest = nearest_name(name, route);
    if (nearest)
        return context_refuse(context, name, "There is no parameter \"%.60s\". Did you mean %s?", name,
                              nearest);
    return context_refuse(context, name, "There is no parameter \"%.60s\". /docs and /catalog list them all.",
                          name);
}
