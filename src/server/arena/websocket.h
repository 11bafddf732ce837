/* One upgraded connection. wslay does the framing; this adds fairness, bounds and a close that arrives. */
#ifndef SERVER_ARENA_WEBSOCKET_H
#define SERVER_ARENA_WEBSOCKET_H

#include "base/common.h"

#include <microhttpd.h>
#include <wslay/wslay.h>

struct websocket {
    /* The owner sets these. */
    int fd;
    struct MHD_UpgradeResponseHandle *upgrade;
    const char *early; /* bytes that came with the handshake */
    size_t early_size;
    void (*on_text)(void *owner, const char *text, size_t size);
    void *owner; /* also the socket's epoll data */

    char ending[124]; /* empty while it is open; then why it is not, as a sentence that fits a close frame */
    bool finished;    /* nothing is left to do but websocket_release */

    wslay_event_context_ptr frames;
    int epoll;
    bool may_read, waits_to_write;
    uint64_t linger_ends_ns;
};

bool websocket_open(struct websocket *socket, int epoll, uint32_t max_message_bytes);
/* Reads a share of what has come, calling on_text, and writes what is due. */
void websocket_serve(struct websocket *socket);
void websocket_tick(struct websocket *socket, uint64_t now_ns);

/* These three never call on_text, and do nothing once the socket has an ending. */
void websocket_send(struct websocket *socket, const char *text, size_t size);
void websocket_ping(struct websocket *socket);
void websocket_close(struct websocket *socket, enum wslay_status_code code, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Hands the connection back to the HTTP server, to be closed. It need not have been opened. */
void websocket_release(struct websocket *socket);

static inline bool websocket_is_open(const struct websocket *socket) {
    return !*socket->ending;
}

#endif
