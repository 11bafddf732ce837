/* One HTTP request to the arena, from the worker that reads it to the thread that completes its reply. */
#ifndef SERVER_ARENA_TICKET_H
#define SERVER_ARENA_TICKET_H

#include "base/sink.h"
#include "server/arena/state.h"

#include <jansson.h>

/* The first member of a route's own state, which is a block of the context. */
struct ticket {
    struct task task;
    struct arena *arena;
    maze_context *context;
    struct api_reply *reply;
    void (*done)(void *user);
    void *user;
};

/* What a route is asked. It lasts only as long as the worker's call. */
struct petition {
    const struct api_request *request;
    const char *name, *id; /* the path's second and third parts, decoded; NULL if it has none */
    const char *query;     /* "" if there is none */
};

/* A route begins on a worker. False leaves a failure in the context; after true, the route has called or will
 * call one of the endings below, and the ticket may be gone already. */
typedef bool route_fn(const struct ticket *ticket, const struct petition *petition);
route_fn route_generators, route_generator, route_solvers, route_relay, route_race;

/* A zeroed block of `size` bytes that begins with a copy of the ticket, or NULL. */
void *ticket_extend(const struct ticket *ticket, size_t size);
/* Goes on with `begin` on the arena's thread, or ends with a 503 if that is stopping. Returns true. */
bool ticket_post(struct ticket *ticket, void (*begin)(struct arena *arena, struct task *task));
/* A body of JSON, small enough to be parsed whole. The caller releases it. */
json_t *ticket_parse(maze_context *context, const char *text, size_t size);

/* The endings, which return true. This one is for a reply that is complete. */
bool ticket_end(const struct ticket *ticket);
/* A 200 with the sink's JSON, or the context's failure if it has one. */
bool ticket_end_with(const struct ticket *ticket, struct sink *json);
bool ticket_fail(const struct ticket *ticket);
#define ticket_refuse(ticket, ...) (api_reply_problem((ticket)->reply, __VA_ARGS__), ticket_end(ticket))

#endif
