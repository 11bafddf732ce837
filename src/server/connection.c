#include "server/connection.h"

#include "server/clock.h"
#include "server/exchange.h"

#include <inttypes.h>
#include <linux/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A caller that has been silent for less than this may have a request on the way. */
enum { GRACE_MS = 200 };

const char *const cut_reason_names[CUT_REASONS] = {
    [CUT_IDLE] = "idle", [CUT_SLOW_REQUEST] = "slow-request", [CUT_SLOW_READER] = "slow-reader",
    [CUT_FULL] = "full", [CUT_OVERSIZE] = "oversize",         [CUT_STOPPING] = "stopping",
};

/* For the moments at which the daemon takes no reply. A problem document fits any socket's buffer. */
static void send_directly(int fd, const struct api_reply *reply) {
    dprintf(fd, "HTTP/1.1 %u %s\r\nConnection: close\r\nContent-Length: %zu\r\n", reply->status,
            MHD_get_reason_phrase_for(reply->status), reply->body_size);
    for (size_t i = 0; i < reply->header_count; i++)
        dprintf(fd, "%s: %s\r\n", reply->headers[i].name, reply->headers[i].value);
    dprintf(fd, "\r\n%.*s", (int)reply->body_size, reply->body);
}

void connection_cut(struct connection *connection, enum cut_reason reason,
                    const struct api_reply *last_word) {
    if (connection->cut) return;
    struct server *server = connection->loop->server;
    connection->cut = reason;
    server->cuts[reason]++;
    server->connections--;
    if (last_word) {
        send_directly(connection->fd, last_word);
        if (connection->exchange) connection->exchange->status_sent = last_word->status;
    } else if (connection->phase == SENDING || connection->phase == STREAMING) {
        /* A reset, or the kernel would go on holding the unread bytes. */
        const struct linger none = {.l_onoff = 1};
        setsockopt(connection->fd, SOL_SOCKET, SO_LINGER, &none, sizeof none);
    }
    shutdown(connection->fd, SHUT_RDWR);
}

uint64_t connection_bytes_moved(const struct connection *connection) {
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    getsockopt(connection->fd, IPPROTO_TCP, TCP_INFO, &info, &size);
    return info.tcpi_bytes_received + info.tcpi_bytes_acked;
}

/* The kernel is asked only as each period ends, so the first is credited with what came before it. */
static bool kept_pace(struct connection *connection, uint64_t least_bytes, uint64_t now_ns) {
    uint64_t moved = connection_bytes_moved(connection);
    if (moved - connection->bytes_moved < least_bytes) return false;
    connection->bytes_moved = moved;
    connection->since_ns = now_ns;
    return true;
}

static bool keeps_server_waiting(const struct connection *connection) {
    return !connection->cut && connection->phase != WORKING && connection->phase != UPGRADED;
}

/* Closes the connection that has waited longest for its caller, sparing a transfer that keeps its pace. */
static bool make_room(struct loop *loop) {
    const struct settings *settings = loop->server->settings;
    uint64_t now_ns = clock_ns();
    for (;;) {
        struct connection *oldest = NULL;
        for (struct connection *each = loop->connections; each; each = each->next)
            if (keeps_server_waiting(each) && (!oldest || each->since_ns <= oldest->since_ns)) oldest = each;
        if (!oldest || oldest->since_ns + ms_to_ns(GRACE_MS) > now_ns) return false;
        uint64_t due = (now_ns - oldest->since_ns) / ms_to_ns(1) * settings->min_rate / 1000;
        bool transfers = oldest->phase != READING_HEAD && oldest->phase != IDLE;
        if (transfers && kept_pace(oldest, MAX(due, 1), now_ns)) continue;
        connection_cut(oldest, CUT_FULL, NULL);
        return true;
    }
}

void connection_admit(struct loop *loop, int fd, const union address *client) {
    struct server *server = loop->server;
    if (server->connections < server->settings->max_connections || make_room(loop)) {
        MHD_add_connection(loop->daemon, fd, &client->any, address_size(client));
        return;
    }
    struct api_reply reply;
    api_reply_problem(&reply, 503, "All %" PRIu64 " connections are in use. Try again soon.",
                      server->settings->max_connections);
    send_directly(fd, &reply);
    server->cuts[CUT_FULL]++;
    shutdown(fd, SHUT_WR);
    close(fd);
}

static struct connection *track(struct loop *loop, struct MHD_Connection *http) {
    int fd = MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct connection *connection = malloc(sizeof *connection);
    if (!connection) {
        shutdown(fd, SHUT_RDWR);
        return NULL;
    }
    *connection = (struct connection){
        .next = loop->connections, .link = &loop->connections, .loop = loop, .http = http, .fd = fd};
    if (connection->next) connection->next->link = &connection->next;
    loop->connections = connection;
    loop->server->connections++;
    const void *client = MHD_get_connection_info(http, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    address_write_host(client, connection->client);
    connection_enter(connection, READING_HEAD);
    return connection;
}

static void forget(struct connection *connection) {
    *connection->link = connection->next;
    if (connection->next) connection->next->link = connection->link;
    if (!connection->cut) connection->loop->server->connections--;
    connection->loop->freed_much = true;
    free(connection);
}

void connection_notify(void *loop, struct MHD_Connection *http, void **connection,
                       enum MHD_ConnectionNotificationCode code) {
    if (code == MHD_CONNECTION_NOTIFY_STARTED)
        *connection = track(loop, http);
    else if (*connection)
        forget(*connection);
}

void connection_enter(struct connection *connection, enum phase phase) {
    connection->phase = phase;
    connection->since_ns = connection->loop->turn_began_ns;
}

static void cut_slow_request(struct connection *connection) {
    const struct settings *settings = connection->loop->server->settings;
    struct api_reply reply;
    if (connection->phase == READING_HEAD)
        api_reply_problem(&reply, 408, "The request's line and headers must arrive within %" PRIu64 " ms.",
                          settings->header_timeout_ms);
    else
        api_reply_problem(&reply, 408, "The body must arrive at %" PRIu64 " bytes a second or faster.",
                          settings->min_rate);
    connection_cut(connection, CUT_SLOW_REQUEST, &reply);
}

/* 1 if a byte is waiting to be read, 0 if the caller has hung up, and else -1. */
static ssize_t peek(const struct connection *connection) {
    char next;
    return recv(connection->fd, &next, 1, MSG_PEEK);
}

static bool holds_up_the_stop(const struct connection *connection, uint64_t waited_ms) {
    enum server_state state = connection->loop->server->state;
    if (state < STOPPING) return false;
    if (state == QUITTING) return true;
    bool between_requests = !connection->exchange && connection->phase != UPGRADED;
    return connection->phase == STREAMING ||
           (between_requests && waited_ms >= GRACE_MS && peek(connection) <= 0);
}

/* The daemon's epoll is edge-triggered, so it misses a hang-up that arrives with the last bytes. */
static void notice_hang_up(const struct connection *connection) {
    if (peek(connection) == 0) shutdown(connection->fd, SHUT_RDWR);
}

void connection_check_deadline(struct connection *connection, uint64_t now_ns) {
    const struct settings *settings = connection->loop->server->settings;
    uint64_t waited_ms = now_ns > connection->since_ns ? (now_ns - connection->since_ns) / ms_to_ns(1) : 0;
    if (holds_up_the_stop(connection, waited_ms)) connection_cut(connection, CUT_STOPPING, NULL);
    if (!keeps_server_waiting(connection)) return;
    if (connection->exchange && connection->phase <= READING_BODY && waited_ms >= GRACE_MS)
        notice_hang_up(connection);

    if (connection->phase == IDLE) {
        if (waited_ms >= settings->idle_timeout_ms) connection_cut(connection, CUT_IDLE, NULL);
    } else if (connection->phase == READING_HEAD) {
        if (waited_ms < settings->header_timeout_ms) return;
        /* A browser opens connections ahead of need, and could take a 408 for the answer to its next request.
         */
        if (connection->exchange)
            cut_slow_request(connection);
        else
            connection_cut(connection, CUT_IDLE, NULL);
    } else if (connection->phase == STREAMING) {
        if (waited_ms >= settings->stream_timeout_ms && !kept_pace(connection, 1, now_ns))
            connection_cut(connection, CUT_SLOW_READER, NULL);
    } else if (waited_ms >= settings->transfer_timeout_ms &&
               !kept_pace(connection, MAX(settings->min_rate * waited_ms / 1000, 1), now_ns)) {
        if (connection->phase == READING_BODY)
            cut_slow_request(connection);
        else
            connection_cut(connection, CUT_SLOW_READER, NULL);
    }
}

/* The daemon does not watch a suspended socket. A caller that has only stopped sending looks the same. */
bool connection_is_abandoned(const struct connection *connection) {
    struct pollfd socket = {.fd = connection->fd, .events = POLLRDHUP};
    return poll(&socket, 1, 0) > 0;
}
