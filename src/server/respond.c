/* Turns a reply into the daemon's response. The bytes stay where they are, in the exchange. */
#include "server/exchange.h"

#include <inttypes.h>
#include <string.h>

enum { STREAM_PIECE = 16 << 10 };

/* Called only when the socket has room, so the stream goes at the reader's pace. */
static ssize_t read_stream(void *user, uint64_t position, char *out, size_t room) {
    (void)position;
    struct exchange *exchange = user;
    size_t size = api_stream_read(exchange->reply.stream, out, MIN(room, STREAM_PIECE));
    exchange->bytes_sent += size;
    return size ? (ssize_t)size : MHD_CONTENT_READER_END_OF_STREAM;
}

static bool is_head(const struct exchange *exchange) {
    return strcmp(exchange->method, "HEAD") == 0;
}

static struct MHD_Response *make_stream(struct exchange *exchange) {
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_PIECE, read_stream, exchange, NULL);
}

/* Headers that say nothing of a body's length, for a 304 and for the HEAD of a stream. */
static struct MHD_Response *make_bare_head(struct exchange *exchange) {
#if MHD_VERSION >= 0x00097701
    (void)exchange;
    return MHD_create_response_empty(MHD_RF_HEAD_ONLY_RESPONSE);
#else
    /* An older daemon states a false length unless the size is unknown, and then sends a last chunk. Only
     * closing the connection avoids both. */
    struct MHD_Response *response = make_stream(exchange);
    if (response) MHD_set_response_options(response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
    return response;
#endif
}

static struct MHD_Response *make_response(struct exchange *exchange) {
    const struct api_reply *reply = &exchange->reply;
    if (reply->status == MHD_HTTP_NOT_MODIFIED || (reply->stream && is_head(exchange)))
        return make_bare_head(exchange);
    if (reply->stream) return make_stream(exchange);
    return MHD_create_response_from_buffer(reply->body_size, (void *)reply->body, MHD_RESPMEM_PERSISTENT);
}

static bool add_headers(const struct exchange *exchange, struct MHD_Response *response) {
    const struct api_reply *reply = &exchange->reply;
    for (const struct api_header *header = reply->headers; header < reply->headers + reply->header_count;
         header++)
        if (*header->value && !MHD_add_response_header(response, header->name, header->value)) return false;
    return MHD_add_response_header(response, "X-Request-Id", exchange->id) &&
           (exchange->server->state == SERVING || MHD_add_response_header(response, "Connection", "close"));
}

/* Streams are made on the loops, so there is a limit to how many may share them. */
static bool admit_stream(struct exchange *exchange) {
    struct server *server = exchange->server;
    if (server->streams++ < server->settings->max_streams) return true;
    server->streams--;
    api_reply_problem(&exchange->reply, 503, "All %" PRIu64 " streams are in use. Try again soon.",
                      server->settings->max_streams);
    return false;
}

/* From here the memory that the exchange holds waits on the caller. */
static void admit_reply(struct exchange *exchange) {
    if (!exchange->context || exchange->is_probe) return;
    if (exchange->reply.status == 503) transfer_note_refusal(exchange);
    if (exchange->reply.status == 200 && !is_head(exchange) && !transfer_admit(exchange))
        api_reply_problem(&exchange->reply, 503, "%s", transfers_crowded_text);
    /* A problem needs none of the work that was given up, and the caller may be slow to take it. */
    if (exchange->call && exchange->reply.body == exchange->reply.problem) {
        exchange->call = NULL;
        exchange_empty_context(exchange);
    }
    transfer_hold(exchange);
}

enum MHD_Result respond(struct exchange *exchange) {
    struct connection *connection = exchange->connection;
    const struct api_reply *reply = &exchange->reply;
    /* Work that stopped because the caller left is not the server's failure, and is not counted as one. */
    if (connection->phase == WORKING && reply->status == 503 && connection_is_abandoned(connection))
        return MHD_NO;
    admit_reply(exchange);
    bool streams = reply->stream && !is_head(exchange) && admit_stream(exchange);
    connection_enter(connection, streams ? STREAMING : SENDING);

    struct MHD_Response *response = make_response(exchange);
    if (!response) return MHD_NO;
    bool queued =
        add_headers(exchange, response) && MHD_queue_response(connection->http, reply->status, response);
    MHD_destroy_response(response);
    if (!queued) return MHD_NO;
    exchange->status_sent = reply->status;
    if (!reply->stream && !is_head(exchange)) exchange->bytes_sent = reply->body_size;
    return MHD_YES;
}

enum MHD_Result respond_to_upgrade(struct exchange *exchange) {
    struct connection *connection = exchange->connection;
    struct MHD_Response *response = NULL;
    if (exchange->head.may_upgrade)
        response = arena_upgrade(exchange->server->arena, connection->http, &exchange->reply);
    else
        api_reply_problem(&exchange->reply, 400, "A WebSocket handshake must be a GET in HTTP/1.1.");
    exchange->reply.route = "websocket";
    if (!response) return respond(exchange);
    connection_enter(connection, UPGRADED);
    enum MHD_Result queued = MHD_queue_response(connection->http, MHD_HTTP_SWITCHING_PROTOCOLS, response);
    MHD_destroy_response(response);
    if (queued) exchange->status_sent = MHD_HTTP_SWITCHING_PROTOCOLS;
    return queued;
}
