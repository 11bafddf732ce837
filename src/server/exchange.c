/* Reads a request, and accounts for it at the end. */
#include "server/exchange.h"

#include "server/log.h"
#include "server/metrics.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CALLER_LEFT = 499, MUCH_MEMORY = 256 << 10 };

static void make_id(struct exchange *exchange) {
    uint64_t number = exchange->connection->loop->next_id++;
    for (int i = 15; i >= 0; i--, number >>= 4) exchange->id[i] = "0123456789abcdef"[number & 15];
}

/* One system call serves many requests. */
static uint64_t take_entropy(struct loop *loop) {
    if (!loop->entropy_left && getentropy(loop->entropy, sizeof loop->entropy) == 0)
        loop->entropy_left = COUNT_OF(loop->entropy);
    return loop->entropy_left ? loop->entropy[--loop->entropy_left] : 0;
}

/* A proxy's id is kept, so that its log and ours can be joined. */
static void adopt_id(struct exchange *exchange, const char *id) {
    size_t size = strspn(id, "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_.");
    if (size && size <= LONGEST_ID && !id[size]) memcpy(exchange->id, id, size + 1);
}

/* A cleared exchange, which keeps its context if it was the loop's spare one. */
static struct exchange *take_exchange(struct loop *loop) {
    struct exchange *exchange = loop->spare;
    if (!exchange) return calloc(1, sizeof *exchange);
    loop->spare = NULL;
    maze_context *context = exchange->context;
    memset(exchange, 0, offsetof(struct exchange, reply.problem));
    exchange->context = context;
    return exchange;
}

static struct exchange *make_exchange(struct loop *loop, const char *target) {
    struct exchange *exchange = take_exchange(loop);
    if (!exchange) return NULL;
    exchange->request.target = exchange->target = strdup(target);
    if (!exchange->target) {
        exchange_free(exchange);
        return NULL;
    }
    exchange->server = loop->server;
    exchange->request.entropy = take_entropy(loop);
    exchange->reply.route = "other";
    exchange->began_ns = clock_ns();
    return exchange;
}

void exchange_free(struct exchange *exchange) {
    if (exchange) maze_context_free(exchange->context);
    free(exchange);
}

void *exchange_begin(void *unused, const char *target, struct MHD_Connection *http) {
    (void)unused;
    struct connection *connection =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection || !target) return NULL;
    struct exchange *exchange = make_exchange(connection->loop, head_origin_form(target));
    if (!exchange) return NULL;
    exchange->connection = connection;
    make_id(exchange);
    connection->exchange = exchange;
    if (connection->phase == IDLE) connection_enter(connection, READING_HEAD);
    if (!head_target_fits(target, exchange->server->settings, &exchange->reply))
        connection_cut(connection, CUT_OVERSIZE, &exchange->reply);
    return exchange;
}

/* A refusal waits for the end of the body where it can, because most callers read nothing until they have
 * sent everything. A reply from here closes the connection. */
static enum MHD_Result take_head(struct exchange *exchange, const char *method, const char *version) {
    struct connection *connection = exchange->connection;
    struct head *head = &exchange->head;
    size_t max_body = exchange->server->api.max_body;
    exchange->request.method = method;
    memcpy(exchange->method, method, strnlen(method, LONGEST_METHOD));
    if (!head_fits(connection->http, exchange->server->settings, &exchange->reply)) {
        connection_cut(connection, CUT_OVERSIZE, &exchange->reply);
        return MHD_NO;
    }
    if (!head_read(connection->http, version, head, &exchange->request, &exchange->reply))
        return respond(exchange);
    if (head->request_id) adopt_id(exchange, head->request_id);

    if (!head_allows_body(head, max_body, &exchange->reply)) {
        exchange->refused = true;
        if (head->expect || head->content_length > 2 * (uint64_t)max_body) return respond(exchange);
    }
    exchange->too_late = exchange->server->state >= STOPPING;
    connection_enter(connection, READING_BODY);
    return MHD_YES;
}

/* The room follows the bytes that have come, so a length that is only declared reserves nothing. */
static bool store(struct exchange *exchange, const char *bytes, size_t size) {
    if (!work_open_context(exchange)) return false;
    maze_context *context = exchange->context;
    size_t used = exchange->request.body_size, needed = used + size;
    if (needed > exchange->body_capacity) {
        size_t most = exchange->head.chunked ? exchange->server->api.max_body : exchange->head.content_length;
        size_t capacity = MIN(most, needed + needed / 2);
        char *body = context_resize(context, exchange->body, capacity + 1, 1);
        if (!body) {
            context_blame_input(context);
            transfer_note_refusal(exchange);
            api_reply_error(&exchange->reply, maze_context_error(context));
            return false;
        }
        exchange->request.body = exchange->body = body;
        exchange->body_capacity = capacity;
        transfer_hold(exchange);
    }
    memcpy(exchange->body + used, bytes, size);
    exchange->body[needed] = '\0';
    exchange->request.body_size = needed;
    return true;
}

void exchange_empty_context(struct exchange *exchange) {
    if (!exchange->context) return;
    transfer_release(exchange);
    if (exchange->context->charged > MUCH_MEMORY) exchange->connection->loop->freed_much = true;
    context_reset(exchange->context);
}

static void take_body(struct exchange *exchange, const char *bytes, size_t size) {
    size_t max_body = exchange->server->api.max_body;
    exchange->body_received += size;
    if (!exchange->refused) {
        bool fits = exchange->body_received <= max_body;
        if (!fits) head_refuse_body_size(&exchange->reply, max_body);
        exchange->refused = !fits || !store(exchange, bytes, size);
        if (exchange->refused) exchange_empty_context(exchange);
    }
    if (exchange->body_received > 2 * (uint64_t)max_body)
        connection_cut(exchange->connection, CUT_OVERSIZE, &exchange->reply);
}

static enum MHD_Result dispatch(struct exchange *exchange) {
    transfer_release(exchange);
    if (exchange->refused || probe_answer(exchange)) return respond(exchange);
    if (exchange->too_late) {
        work_refuse_late(exchange);
        return respond(exchange);
    }
    if (exchange->head.upgrade && exchange->server->arena && head_path_is(exchange->target, "/") &&
        strcasestr(exchange->head.upgrade, "websocket"))
        return respond_to_upgrade(exchange);
    work_start(exchange);
    return exchange->connection->phase == WORKING ? MHD_YES : respond(exchange);
}

enum MHD_Result exchange_advance(void *unused, struct MHD_Connection *http, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **state) {
    (void)unused, (void)http, (void)path;
    struct exchange *exchange = *state;
    if (!exchange || exchange->connection->cut) return MHD_NO;
    if (exchange->connection->phase == READING_HEAD) return take_head(exchange, method, version);
    if (exchange->connection->phase == WORKING) return respond(exchange);
    if (!*upload_size) return dispatch(exchange);
    take_body(exchange, upload, *upload_size);
    *upload_size = 0;
    return MHD_YES;
}

static const char *seed_of(const struct exchange *exchange) {
    const struct api_reply *reply = &exchange->reply;
    for (size_t i = 0; i < reply->header_count; i++)
        if (strcmp(reply->headers[i].name, "Maze-Seed") == 0) return reply->headers[i].value;
    return NULL;
}

static void account_for(struct exchange *exchange, bool completed) {
    struct server *server = exchange->server;
    enum cut_reason cut = exchange->connection->cut;
    /* With no method, the daemon itself refused the headers, or they never came in full. */
    unsigned status = exchange->status_sent ? exchange->status_sent : *exchange->method ? CALLER_LEFT : 400;
    uint64_t duration_ns = clock_ns() - exchange->began_ns;
    metrics_count(server->metrics, exchange->reply.route, status, exchange->bytes_sent, duration_ns);

    uint64_t level = server->settings->log_level;
    if (level == LOG_NONE || (status < 400 && (level == LOG_ERRORS || exchange->is_probe))) return;
    /* The query of a WebSocket's URL may hold the arena's token. */
    bool secret = head_path_is(exchange->target, "/");
    log_request(server->log, &(struct log_request){
                                 .id = exchange->id,
                                 .client = exchange->connection->client,
                                 .method = exchange->method,
                                 .target = secret ? "/" : exchange->target,
                                 .seed = seed_of(exchange),
                                 .cut = cut         ? cut_reason_names[cut]
                                        : completed ? NULL
                                                    : "closed",
                                 .status = status,
                                 .bytes = exchange->bytes_sent,
                                 .duration_ns = duration_ns,
                             });
}

void exchange_end(void *unused, struct MHD_Connection *http, void **state,
                  enum MHD_RequestTerminationCode code) {
    (void)unused, (void)http;
    struct exchange *exchange = *state;
    if (!exchange) return;
    struct connection *connection = exchange->connection;
    account_for(exchange, code == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    if (connection->phase == STREAMING) exchange->server->streams--;
    connection->exchange = NULL;
    connection_enter(connection, IDLE);
    exchange_empty_context(exchange);
    head_release(&exchange->head);
    free(exchange->target);
    /* A probe's context is outside the budget, so no other request may have it. */
    if (connection->loop->spare || exchange->is_probe)
        exchange_free(exchange);
    else
        connection->loop->spare = exchange;
    *state = NULL;
}
