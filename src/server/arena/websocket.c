#include "server/arena/websocket.h"

#include "server/arena/state.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>

enum {
    LINGER_MS = 1000,
    UNACKNOWLEDGED_MS = 30000, /* after which the peer's machine counts as gone */
    MOST_QUEUED = 4096,        /* messages and pongs, beyond what the kernel holds */
};

static ssize_t outcome(wslay_event_context_ptr frames, ssize_t size) {
    if (size > 0) return size;
    bool later = size < 0 && (errno == EAGAIN || errno == EINTR);
    wslay_event_set_error(frames, later ? WSLAY_ERR_WOULDBLOCK : WSLAY_ERR_CALLBACK_FAILURE);
    return -1;
}

/* wslay reads until it is told to wait, so one read a turn is what keeps a flood from starving the others. */
static ssize_t read_bytes(wslay_event_context_ptr frames, uint8_t *out, size_t size, int flags, void *user) {
    (void)flags;
    struct websocket *socket = user;
    if (socket->early_size) {
        size = MIN(size, socket->early_size);
        memcpy(out, socket->early, size);
        socket->early += size;
        socket->early_size -= size;
        return (ssize_t)size;
    }
    if (!socket->may_read) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    socket->may_read = false;
    return outcome(frames, recv(socket->fd, out, size, MSG_DONTWAIT));
}

/* A frame's head and its payload come apart, and MSG_MORE puts them in one packet. */
static ssize_t write_bytes(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags,
                           void *user) {
    const struct websocket *socket = user;
    int more = flags & WSLAY_MSG_MORE ? MSG_MORE : 0;
    return outcome(frames, send(socket->fd, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL | more));
}

static void take_message(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *message,
                         void *user) {
    (void)frames;
    struct websocket *socket = user;
    if (message->opcode == WSLAY_TEXT_FRAME)
        socket->on_text(socket->owner, message->msg ? (const char *)message->msg : "", message->msg_length);
    else if (message->opcode == WSLAY_BINARY_FRAME)
        websocket_close(socket, WSLAY_CODE_UNSUPPORTED_DATA,
                        "The solver sent a binary message; send JSON as text.");
}

static void set_ending(struct websocket *socket, const char *ending) {
    if (!websocket_is_open(socket)) return;
    snprintf(socket->ending, sizeof socket->ending, "%s", ending);
    socket->linger_ends_ns = ms_from_now(LINGER_MS);
}

static void give_up(struct websocket *socket, const char *ending) {
    set_ending(socket, ending);
    socket->finished = true;
}

static void flush(struct websocket *socket) {
    if (wslay_event_send(socket->frames) != 0)
        give_up(socket, "The solver's connection was lost.");
    else if (wslay_event_get_queued_msg_count(socket->frames) > MOST_QUEUED)
        give_up(socket, "The solver does not read what it is sent.");
    if (wslay_event_get_close_sent(socket->frames)) shutdown(socket->fd, SHUT_WR);

    bool waits = wslay_event_want_write(socket->frames);
    struct epoll_event interest = {.events = EPOLLIN | (waits ? EPOLLOUT : 0), .data.ptr = socket->owner};
    if (waits != socket->waits_to_write) epoll_ctl(socket->epoll, EPOLL_CTL_MOD, socket->fd, &interest);
    socket->waits_to_write = waits;
}

bool websocket_open(struct websocket *socket, int epoll, uint32_t max_message_bytes) {
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = read_bytes,
        .send_callback = write_bytes,
        .on_msg_recv_callback = take_message,
    };
    wslay_event_context_ptr frames;
    if (wslay_event_context_server_init(&frames, &callbacks, socket) != 0) return false;
    wslay_event_config_set_max_recv_msg_length(frames, max_message_bytes);
    socket->frames = frames;
    socket->epoll = epoll;
    setsockopt(socket->fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(socket->fd, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){UNACKNOWLEDGED_MS}, sizeof(int));
    struct epoll_event interest = {.events = EPOLLIN, .data.ptr = socket->owner};
    return epoll_ctl(epoll, EPOLL_CTL_ADD, socket->fd, &interest) == 0;
}

/* Closing a socket with bytes unread resets it, and the peer would never learn why. So they are dropped until
 * it hangs up too, or has had its time. */
static void linger(struct websocket *socket) {
    char dropped[4096];
    ssize_t size = recv(socket->fd, dropped, sizeof dropped, MSG_DONTWAIT);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) socket->finished = true;
}

/* For a close that wslay has begun by itself. */
static const char *ending_of(wslay_event_context_ptr frames) {
    if (wslay_event_get_close_received(frames)) return "The solver closed its connection.";
    if (wslay_event_get_status_code_sent(frames) == WSLAY_CODE_MESSAGE_TOO_BIG)
        return "The solver sent a message that is over the size limit.";
    return "The solver broke the WebSocket protocol.";
}

void websocket_serve(struct websocket *socket) {
    socket->may_read = true;
    if (!websocket_is_open(socket))
        linger(socket);
    else if (wslay_event_recv(socket->frames) != 0)
        set_ending(socket, "The solver's connection was lost.");
    flush(socket);
    if (!wslay_event_get_read_enabled(socket->frames)) set_ending(socket, ending_of(socket->frames));
}

void websocket_tick(struct websocket *socket, uint64_t now_ns) {
    if (!websocket_is_open(socket) && now_ns > socket->linger_ends_ns) socket->finished = true;
}

static void queue(struct websocket *socket, struct wslay_event_msg message) {
    if (!websocket_is_open(socket)) return;
    if (wslay_event_queue_msg(socket->frames, &message) == WSLAY_ERR_NOMEM)
        give_up(socket, "The server is out of memory.");
    else
        flush(socket);
}

void websocket_send(struct websocket *socket, const char *text, size_t size) {
    queue(socket, (struct wslay_event_msg){WSLAY_TEXT_FRAME, (const uint8_t *)text, size});
}

/* With no payload, MSG_MORE is not set, so nothing holds the head back. */
void websocket_ping(struct websocket *socket) {
    queue(socket, (struct wslay_event_msg){.opcode = WSLAY_PING});
}

void websocket_close(struct websocket *socket, enum wslay_status_code code, const char *format, ...) {
    if (!websocket_is_open(socket)) return;
    char reason[sizeof socket->ending];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    set_ending(socket, reason);
    wslay_event_shutdown_read(socket->frames);
    wslay_event_queue_close(socket->frames, (uint16_t)code, (const uint8_t *)reason, strlen(reason));
    flush(socket);
}

void websocket_release(struct websocket *socket) {
    if (socket->frames) epoll_ctl(socket->epoll, EPOLL_CTL_DEL, socket->fd, NULL);
    wslay_event_context_free(socket->frames);
    shutdown(socket->fd, SHUT_WR); /* the HTTP server closes it only at its next turn */
    MHD_upgrade_action(socket->upgrade, MHD_UPGRADE_ACTION_CLOSE);
}
