/* Gets a request answered: at once, by a worker, or by the arena. */
#include "server/exchange.h"

#include "server/clock.h"

/* A thousand cheap requests together are not cheap. A loop works on them for this long and then looks at its
 * sockets again, so that a probe waits for one turn and not for them all. */
enum { TURN_MS = 2 };
/* Handing a request over costs a tenth of this, so it pays only once callers have waited this long. */
enum { BEHIND_NS = 250000 };

static bool is_unwanted(const struct exchange *exchange) {
    return exchange->server->state == QUITTING || connection_is_abandoned(exchange->connection);
}

static bool keeps_place(struct exchange *exchange, double ns) {
    if (pool_may_take(ns)) return true;
    exchange->outgrew_ns = ns;
    return false;
}

/* The arena's work cannot start again, so it goes on with a place or without. */
static bool should_stop(void *user) {
    struct exchange *exchange = user;
    return is_unwanted(exchange) || (!keeps_place(exchange, (double)pool_time_used_ns()) && exchange->call);
}

bool work_open_context(struct exchange *exchange) {
    if (exchange->context) return true;
    maze_context_options options = settings_for_context(exchange->server->settings, exchange->server->budget);
    options.cancelled = should_stop;
    options.user = exchange;
    exchange->context = maze_context_new(&options);
    if (!exchange->context) api_reply_problem(&exchange->reply, 503, "The machine is out of memory.");
    return exchange->context;
}

void work_refuse_late(struct exchange *exchange) {
    api_reply_problem(&exchange->reply, 503, "The server is stopping. Try again soon.");
}

/* After this the exchange is its loop's again, and may be gone at any moment. */
static void hand_back(void *user) {
    const struct connection *connection = ((struct exchange *)user)->connection;
    loop_post_resume(connection->loop, connection->http);
}

static bool enqueue(struct exchange *exchange, double expected_ns) {
    if (pool_submit(exchange->server->pool, &exchange->job, expected_ns)) return true;
    api_reply_problem(&exchange->reply, 503, "The queue is full. Try again soon.");
    return false;
}

/* Moves the body to a new context and frees the old, with all the work done so far. */
static bool renew_context(struct exchange *exchange) {
    struct api_request *request = &exchange->request;
    maze_context *old = exchange->context;
    exchange->context = NULL;
    bool renewed = work_open_context(exchange);
    if (renewed && request->body) {
        request->body = context_copy_text(exchange->context, request->body, request->body_size);
        renewed = request->body;
        if (!renewed) api_reply_error(&exchange->reply, maze_context_error(exchange->context));
    }
    maze_context_free(old);
    return renewed;
}

/* False if the reply is complete already. */
static bool begin_call(struct exchange *exchange) {
    context_restart_clock(exchange->context);
    exchange->call =
        api_begin(exchange->context, &exchange->server->api, &exchange->request, &exchange->reply);
    return exchange->call;
}

/* Work that spent over a tenth of its time waiting for a processor might end in time on a quieter machine. */
static void excuse_time_out(struct exchange *exchange) {
    if (exchange->reply.status != 422 || exchange->context->error.status != MAZE_TIMED_OUT) return;
    uint64_t limit_ns = ms_to_ns(exchange->context->options.time_limit_ms);
    uint64_t began_ns = exchange->context->deadline_ns - limit_ns;
    if (clock_ns() - began_ns > pool_time_used_ns() + limit_ns / 10)
        api_reply_problem(&exchange->reply, 503,
                          "The machine was too busy to finish this within the time limit. Try again soon.");
}

static void run_call(struct job *job) {
    struct exchange *exchange = (struct exchange *)job;
    exchange->outgrew_ns = 0;
    context_restart_clock(exchange->context);
    /* Only once its body is read does a call know how long it is. */
    if (api_prepare(exchange->call) && keeps_place(exchange, api_expected_ns(exchange->call)))
        api_finish(exchange->call);
    if (exchange->server->state == QUITTING && (exchange->outgrew_ns > 0 || exchange->reply.status == 503)) {
        work_refuse_late(exchange);
    } else if (exchange->outgrew_ns > 0) {
        exchange->call = NULL;
        if (renew_context(exchange) && begin_call(exchange) && enqueue(exchange, exchange->outgrew_ns))
            return;
    } else {
        excuse_time_out(exchange);
    }
    hand_back(exchange);
}

static void hand_back_from_arena(void *exchange) {
    excuse_time_out(exchange);
    hand_back(exchange);
}

static void run_arena(struct job *job) {
    struct exchange *exchange = (struct exchange *)job;
    context_restart_clock(exchange->context);
    arena_answer(exchange->server->arena, exchange->context, &exchange->request, &exchange->reply,
                 hand_back_from_arena, exchange);
}

/* True if the pool has the exchange now, and false if the reply is complete. */
static bool launch(struct exchange *exchange, uint64_t turn_ns) {
    if (!work_open_context(exchange)) return false;
    exchange->request.has_helper = turn_ns > BEHIND_NS && pool_has_idle_worker(exchange->server->pool);
    const char *route = exchange->server->arena ? arena_route(exchange->target) : NULL;
    if (route)
        exchange->reply.route = route;
    else if (!begin_call(exchange))
        return false;
    exchange->job.run = route ? run_arena : run_call;
    return enqueue(exchange, route ? 0 : api_expected_ns(exchange->call));
}

static uint64_t time_in_turn(const struct loop *loop) {
    return clock_ns() - loop->turn_began_ns;
}

void work_start(struct exchange *exchange) {
    struct loop *loop = exchange->connection->loop;
    uint64_t turn_ns = time_in_turn(loop);
    if (loop->backlog.first || turn_ns > ms_to_ns(TURN_MS))
        queue_append(&loop->backlog, &exchange->job);
    else if (!launch(exchange, turn_ns))
        return;
    /* A worker may have finished already, but its letter is read only after this. */
    connection_enter(exchange->connection, WORKING);
    MHD_suspend_connection(exchange->connection->http);
}

void work_take_backlog(struct loop *loop) {
    for (uint64_t turn_ns = 0; loop->backlog.first && turn_ns <= ms_to_ns(TURN_MS);
         turn_ns = time_in_turn(loop)) {
        struct exchange *exchange = (struct exchange *)queue_take(&loop->backlog);
        if (!launch(exchange, turn_ns)) MHD_resume_connection(exchange->connection->http);
    }
}

void work_check_wait(struct exchange *exchange, uint64_t now_ns) {
    const struct connection *connection = exchange->connection;
    bool overdue = now_ns > connection->since_ns + ms_to_ns(exchange->server->settings->queue_timeout_ms);
    if (!(overdue || is_unwanted(exchange)) || !pool_withdraw(exchange->server->pool, &exchange->job)) return;
    if (exchange->server->state == QUITTING)
        work_refuse_late(exchange);
    else
        api_reply_problem(&exchange->reply, 503, "No worker came free in time. Try again soon.");
    MHD_resume_connection(connection->http);
}
