/* /generators/: the algorithms, under the names and the parameters that the protocol's own page uses. */
#include "server/arena/ticket.h"

#include "base/keyword.h"
#include "generate/algorithm.h"

#include <stdio.h>

bool route_generators(const struct ticket *ticket, const struct petition *petition) {
    (void)petition;
    struct sink json = sink_in_memory(ticket->context);
    for (size_t i = 0; algorithm_at(i); i++) {
        sink_char(&json, i ? ',' : '[');
        sink_json_string(&json, algorithm_at(i)->name);
    }
    sink_char(&json, ']');
    return ticket_end_with(ticket, &json);
}

/* The same request as /maze would take it, where `length` is `height`. */
static const char *maze_target(maze_context *context, const char *algo, const char *query) {
    static const char length[] = "length=", height[] = "height=";
    char *target = context_format(context, "/maze?algo=%s&fmt=rooms&%s", algo, query);
    for (char *pair = target; pair && (pair = strchr(pair, '&'));)
        if (strncasecmp(++pair, length, sizeof length - 1) == 0) memcpy(pair, height, sizeof height - 1);
    return target;
}

/* So that the caller is not told of a parameter that it never sent. */
static void blame_length(const maze_error *error, struct api_reply *reply) {
    maze_error renamed = {.status = error->status, .param = "length"};
    bool names_it = strncmp(error->detail, "h ", 2) == 0;
    snprintf(renamed.detail, sizeof renamed.detail, "%s%.500s", names_it ? "length" : "",
             error->detail + names_it);
    api_reply_error(reply, &renamed);
}

bool route_generator(const struct ticket *ticket, const struct petition *petition) {
    const char *name = keyword_equals(petition->name, "depthFirstSearch") ? "backtracker" : petition->name;
    const struct algorithm *algorithm = registry_find(&algorithm_registry, name);
    if (!algorithm)
        return ticket_refuse(ticket, 404, "There is no generator \"%.60s\". GET /generators/ lists them.",
                             name);
    struct api_request request = *petition->request;
    request.target = maze_target(ticket->context, algorithm->name, petition->query);
    if (!request.target) return false;
    const char *route = ticket->reply->route;
    struct api_settings settings = api_default_settings();
    api_answer(ticket->context, &settings, &request, ticket->reply);
    ticket->reply->route = route;
    if (strcmp(ticket->context->error.param, "h") == 0 && strcasestr(petition->query, "length="))
        blame_length(&ticket->context->error, ticket->reply);
    return ticket_end(ticket);
}
