/* The solver arena, as the HTTP server sees it. It has one thread of its own. */
#ifndef SERVER_ARENA_ARENA_H
#define SERVER_ARENA_ARENA_H

#include "api/api.h"

#include <microhttpd.h>

struct arena;

struct arena_settings {
    const char *token; /* NULL: anyone may join */
    uint32_t max_solvers, max_runs, max_steps, max_message_bytes;
    uint32_t reply_timeout_ms; /* for a solver to answer one message */
    uint32_t idle_timeout_ms;  /* after which a run that nobody drives is dropped */
    uint32_t race_timeout_ms;  /* after which a race ends the runs that are still going */
};

struct arena_settings arena_default_settings(void);
/* NULL if it cannot start. */
struct arena *arena_start(const struct arena_settings *settings);

/* The route's name for metrics if the target is one of the arena's HTTP routes, else NULL. */
const char *arena_route(const char *target);
/* Answers such a request. Call it on a worker, with the connection suspended. It returns without waiting for
 * any solver, and `done` is called exactly once, on any thread, when the reply is complete. */
void arena_answer(struct arena *arena, maze_context *context, const struct api_request *request,
                  struct api_reply *reply, void (*done)(void *user), void *user);
/* Takes a request for `/` that has an Upgrade header, on the I/O thread. Gives the response to queue with
 * status 101 and then destroy, or NULL with the refusal in `reply`. */
struct MHD_Response *arena_upgrade(struct arena *arena, struct MHD_Connection *connection,
                                   struct api_reply *reply);

/* Solvers connected now. */
size_t arena_solver_count(struct arena *arena);
/* Closes every WebSocket and completes every waiting reply. Later requests are refused with 503. */
void arena_stop(struct arena *arena);
/* Call after the HTTP daemon has stopped. */
void arena_free(struct arena *arena);

#endif
