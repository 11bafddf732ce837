/* One HTTP request to the arena, from the worker that reads it to the thread that completes its reply. */
#ifndef SERVER_ARENA_EXCHANGE_H
#define SERVER_ARENA_EXCHANGE_H

#include "base/sink.h"
#include "server/arena/state.h"

#include <jansson.h>

/* The first member of a route's own state, which is a block of the context. */
struct exchange {
    struct job job;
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
 * call one of the endings below, and the exchange may be gone already. */
typedef bool route_fn(const struct exchange *exchange, const struct petition *petition);
route_fn route_generators, route_generator, route_solvers, route_relay, route_race;

/* A zeroed block of `size` bytes that begins with a copy of the exchange, or NULL. */
void *exchange_extend(const struct exchange *exchange, size_t size);
/* Goes on with `begin` on the arena's thread, or ends with a 503 if that is stopping. Returns true. */
bool exchange_post(struct exchange *exchange, void (*begin)(struct arena *arena, struct job *job));
/* A body of JSON, small enough to be parsed whole. The caller releases it. */
json_t *exchange_parse(maze_context *context, const char *text, size_t size);

/* The endings, which return true. This one is for a reply that is complete. */
bool exchange_end(const struct exchange *exchange);
/* A 200 with the sink's JSON, or the context's failure if it has one. */
bool exchange_end_with(const struct exchange *exchange, struct sink *json);
bool exchange_fail(const struct exchange *exchange);
#define exchange_refuse(exchange, ...)                                                                       \
    (api_reply_problem((exchange)->reply, __VA_ARGS__), exchange_end(exchange))

#endif
