/* An I/O thread. It has an HTTP daemon of its own, which no other thread calls: they post to it. */
#ifndef SERVER_LOOP_H
#define SERVER_LOOP_H

#include "server/address.h"
#include "server/queue.h"
#include "server/server.h"

#include <pthread.h>

struct connection;
struct exchange;

struct loop {
    struct server *server;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    int mail[2]; /* a pipe */
    struct connection *connections;
    struct queue backlog; /* of exchanges that came when the turn was over */
    uint64_t turn_began_ns;
    struct exchange *spare; /* one that has ended, with its context, to spare the next request two mallocs */
    bool told_to_stop;
    bool freed_much; /* since the loop last looked: its heap may have memory to give back */
    atomic_bool ended;
    uint64_t next_id; /* of a request; it starts at random */
    uint64_t entropy[32];
    size_t entropy_left;
};

/* NULL if it cannot start. */
struct loop *loop_start(struct server *server);
void loop_post_socket(struct loop *loop, int fd, const union address *client);
/* Hands back a connection that was suspended. */
void loop_post_resume(struct loop *loop, struct MHD_Connection *http);
/* The loop ends once its connections have. */
void loop_post_stop(struct loop *loop);
bool loop_has_ended(struct loop *loop);
void loop_free(struct loop *loop);

#endif
