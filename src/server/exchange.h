/* One request and its reply. It is its loop's, except while the connection is WORKING. */
#ifndef SERVER_EXCHANGE_H
#define SERVER_EXCHANGE_H

#include "server/connection.h"
#include "server/head.h"
#include "server/pool.h"
#include "server/transfer.h"

enum { LONGEST_ID = 64, LONGEST_METHOD = 15 };

struct exchange {
    struct job job; /* first, so that the one points at the other */
    struct server *server;
    struct connection *connection;
    maze_context *context; /* holds the body, the work and the reply, so the budget counts them all */
    struct head head;
    struct api_request request;
    char *body;
    size_t body_capacity;
    uint64_t body_received; /* with what was dropped */
    bool refused;           /* the reply is ready, and the rest of the body is being dropped */
    bool too_late;          /* it came after the server began to stop */
    bool is_probe;

    struct api_call *call; /* NULL for the arena's routes */
    double outgrew_ns; /* if the work stopped for want of a place in the pool: how long it is known to be */
    struct transfer transfer;

    uint64_t began_ns, bytes_sent;
    unsigned status_sent; /* 0 until then */
    char id[LONGEST_ID + 1], method[LONGEST_METHOD + 1];
    char *target;
    struct api_reply reply; /* last, so that the room for a problem's text need not be cleared */
};

/* exchange.c: the daemon's callbacks, for the first line, for each later step, and for the end. */
void *exchange_begin(void *unused, const char *target, struct MHD_Connection *http);
enum MHD_Result exchange_advance(void *unused, struct MHD_Connection *http, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **state);
void exchange_end(void *unused, struct MHD_Connection *http, void **state,
                  enum MHD_RequestTerminationCode code);
/* Takes NULL. */
void exchange_free(struct exchange *exchange);

/* work.c */
/* False, with the refusal in the reply, if the exchange has no context and cannot get one. */
bool work_open_context(struct exchange *exchange);
/* Completes the reply, or suspends the connection until it is. */
void work_start(struct exchange *exchange);
/* Begins a turn with the requests that the loop's earlier turns had no time for: one at the least. */
void work_take_backlog(struct loop *loop);
void work_refuse_late(struct exchange *exchange);
/* Refuses a request that has been queued too long, or whose caller has gone. */
void work_check_wait(struct exchange *exchange, uint64_t now_ns);

/* Frees all that the exchange's context holds. */
void exchange_empty_context(struct exchange *exchange);

/* respond.c: each gives the daemon the exchange's reply. */
enum MHD_Result respond(struct exchange *exchange);
enum MHD_Result respond_to_upgrade(struct exchange *exchange);

/* probes.c: false if the request is not for /healthz, /readyz or /metrics. */
bool probe_answer(struct exchange *exchange);

#endif
