/* Finds the route for a request. */
#include "server/arena/ticket.h"

#include "base/percent.h"

static const struct route {
    const char *root;
    size_t parts; /* after the root */
    const char *name, *methods;
    route_fn *begin;
} routes[] = {
    {"/generators", 0, "/generators/", "GET, HEAD, OPTIONS", route_generators},
    {"/generators", 1, "/generators/{name}", "GET, HEAD, OPTIONS", route_generator},
    {"/solvers", 0, "/solvers/", "GET, HEAD, OPTIONS", route_solvers},
    {"/solvers", 1, "/solvers/{name}", "POST, OPTIONS", route_relay},
    {"/solvers", 2, "/solvers/{name}/{id}", "PUT, DELETE, OPTIONS", route_relay},
    {"/race", 0, "/race", "POST, OPTIONS", route_race},
};

/* A slash at the end changes nothing. */
static size_t count_parts(const char *rest) {
    size_t parts = 0;
    for (; *rest && *rest != '?'; rest++) parts += rest[0] == '/' && rest[1] && rest[1] != '?';
    return parts;
}

static const struct route *find_route(const char *target) {
    size_t root_size = *target ? 1 + strcspn(target + 1, "/?") : 0;
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++)
        if (strlen(route->root) == root_size && memcmp(target, route->root, root_size) == 0 &&
            count_parts(target + root_size) == route->parts)
            return route;
    return NULL;
}

const char *arena_route(const char *target) {
    const struct route *route = find_route(target);
    return route ? route->name : NULL;
}

/* The path is split before it is decoded, so a name may hold a slash. */
static bool read_target(maze_context *context, const struct route *route, struct petition *petition) {
    const char *rest = petition->request->target + strlen(route->root), *query = strchr(rest, '?');
    petition->query = query ? query + 1 : "";
    for (size_t i = 0; i < route->parts; i++) {
        size_t size = strcspn(++rest, "/?");
        char *part = context_copy_text(context, rest, size);
        if (!part) return false;
        size_t decoded = percent_decode(part, size, false);
        if (strlen(part) != decoded) return context_refuse(context, NULL, "A path cannot hold %%00.");
        *(i ? &petition->id : &petition->name) = part;
        rest += size;
    }
    return true;
}

void arena_answer(struct arena *arena, maze_context *context, const struct api_request *request,
                  struct api_reply *reply, void (*done)(void *user), void *user) {
    const struct route *route = find_route(request->target);
    struct ticket ticket = {.arena = arena, .context = context, .reply = reply, .done = done, .user = user};
    struct petition petition = {.request = request};
    reply->route = route ? route->name : "other";
    if (!route)
        ticket_refuse(&ticket, 404, "The arena has no such route.");
    else if (api_reply_to_method(reply, request->method, route->methods))
        ticket_end(&ticket);
    else if (!read_target(context, route, &petition) || !route->begin(&ticket, &petition))
        ticket_fail(&ticket);
}
