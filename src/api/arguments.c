/* What HTTP adds to the library's options: routes, forms' empty fields, and a query that overrides
 * the body. */
#include "api/arguments.h"

#include "api/api.h"

#include <strings.h>

void arguments_init(struct arguments *arguments, maze_context *context, const struct route *route) {
    *arguments = (struct arguments){.route = route, .options = default_options};
    arguments->options.context = context;
}

bool arguments_is_ignored(const char *name) {
    return *name == '_' || ((*name | 0x20) == 'u' && strncasecmp(name, "utm_", 4) == 0);
}

static bool is_rate(const struct route *route, const char *name) {
    return route->rate && keyword_equals(name, "rate");
}

const struct option *route_option(const struct route *route, const char *name) {
    return is_rate(route, name) ? route->rate : option_find(name, route->tasks);
}

static const struct option *option_of_any_route(const char *name) {
    const struct option *option = NULL;
    FOR_EACH_ROUTE (route)
        if (!option) option = route_option(route, name);
    return option;
}

bool is_parameter(const char *name) {
    return option_of_any_route(name);
}

bool arguments_refuse(const struct arguments *arguments, const char *name) {
    maze_context *context = arguments->options.context;
    struct name_list takers = {0};
    FOR_EACH_ROUTE (route)
        if (route_option(route, name)) name_list_add(&takers, route->path);
    if (!*takers.text)
        return option_refuse_name(context, name, arguments->route->tasks,
                                  "/docs and /catalog list them all.");
    return context_refuse(context, name, "%s does not take %s, which is for %s.", arguments->route->path,
                          name, takers.text);
}

bool arguments_add(struct arguments *arguments, const char *name, char *value, size_t size) {
    if (arguments_is_ignored(name)) return true;
    const struct option *option = route_option(arguments->route, name);
    if (!option) {
        /* A form sends its empty fields too, and may serve several routes. */
        const struct option *elsewhere = size ? NULL : option_of_any_route(name);
        return (elsewhere && elsewhere->type != &type_boolean) || arguments_refuse(arguments, name);
    }
    if (arguments->in_query[option->id]) return true;
    if (!is_rate(arguments->route, name))
        return option_add(&arguments->options, option, value, size, arguments->sent);
    struct option rate = route_rate(arguments->route);
    return option_add(&arguments->options, &rate, value, size, arguments->sent);
}

static bool take_pair(void *arguments, const char *name, char *value, size_t size) {
    return arguments_add(arguments, name, value, size);
}

bool arguments_read_form(struct arguments *arguments, const char *text, size_t size) {
    return query_read(arguments->options.context, text, size, take_pair, arguments);
}

bool arguments_read_query(struct arguments *arguments, const char *query) {
    if (!arguments_read_form(arguments, query, strlen(query))) return false;
    memcpy(arguments->in_query, arguments->sent, sizeof arguments->sent);
    return true;
}

bool arguments_settle(struct arguments *arguments) {
    const struct option *rate = arguments->route->rate;
    return !rate || arguments->sent[rate->id] || option_set(&arguments->options, rate, (char[]){"1"});
}

bool api_parse_race(maze_context *context, const char *query, maze_options *options) {
    struct arguments arguments;
    arguments_init(&arguments, context, &routes[ROUTE_RACE]);
    if (!arguments_read_query(&arguments, query ? query : "")) return false;
    *options = arguments.options;
    return options_pick_seed(options, 0);
}
