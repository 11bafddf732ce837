/* A caller's connection: what it is waiting for, and how long it may. Only its loop touches it. */
#ifndef SERVER_CONNECTION_H
#define SERVER_CONNECTION_H

#include "server/loop.h"

enum phase {
    READING_HEAD,
    READING_BODY,
    WORKING, /* suspended, while the exchange is in a queue or with a worker or the arena */
    SENDING,
    STREAMING,
    IDLE,
    UPGRADED, /* the arena's */
};

struct connection {
    struct connection *next, **link;
    struct loop *loop;
    struct MHD_Connection *http;
    struct exchange *exchange; /* NULL between requests */
    int fd;
    enum phase phase;
    enum cut_reason cut;
    uint64_t since_ns;    /* the turn in which the phase began, or the caller last showed enough progress */
    uint64_t bytes_moved; /* both ways, when progress was last looked at */
    char client[INET6_ADDRSTRLEN];
};

extern const char *const cut_reason_names[CUT_REASONS];

/* Gives the socket to the loop's daemon, making room for it if need be, or refuses and closes it. */
void connection_admit(struct loop *loop, int fd, const union address *client);
/* For MHD_OPTION_NOTIFY_CONNECTION. */
void connection_notify(void *loop, struct MHD_Connection *http, void **connection,
                       enum MHD_ConnectionNotificationCode code);

void connection_enter(struct connection *connection, enum phase phase);
/* Received and acknowledged so far, by the kernel's count. */
uint64_t connection_bytes_moved(const struct connection *connection);
void connection_check_deadline(struct connection *connection, uint64_t now_ns);
/* Sends `last_word`, unless NULL, past the daemon, which then finds the socket shut and cleans up. */
void connection_cut(struct connection *connection, enum cut_reason reason, const struct api_reply *last_word);
/* Any thread may ask, while the connection is suspended. */
bool connection_is_abandoned(const struct connection *connection);

#endif
