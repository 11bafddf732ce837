/* Requests whose cost the tests of the server rely on. */
#ifndef HTTP_REQUESTS_H
#define HTTP_REQUESTS_H

#include "base/sink.h"
#include "support/server.h"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

/* Answered on an I/O thread. */
#define TINY "/maze?algo=eller&w=5&seed=1"
/* Needs a worker, since a random walk might be long, and is over in a few steps. */
#define SHORT "/maze?w=3&seed=1&solver=random-walk&show=solution"
/* Outlasts its trial, and then ends. ThreadSanitizer makes each step some twenty times slower. */
#ifdef __SANITIZE_THREAD__
#define LONG "/maze?algo=aldous-broder&w=200&seed=1&fmt=digits"
#define LONG_SIZE (200 * 201)
#else
#define LONG "/maze?algo=aldous-broder&w=700&seed=1&fmt=digits"
#define LONG_SIZE (700 * 701)
#endif
/* A random walk down a corridor needs about h × h steps, so this never ends by itself. */
#define ENDLESS "/maze?algo=aldous-broder&w=1&h=1000000&fmt=digits"
/* Quick to make, and at 18 MB more than a socket's buffers hold. */
#define BULKY "/maze?algo=binary-tree&w=1000&seed=1"
#define STREAM "/stream?algo=eller&w=200&seed=1"

#define NO_TIME_LIMITS "--time-limit", "1h", "--queue-timeout", "1h"
#define CUTS(reason) "mazed_connections_cut_total{reason=\"" reason "\"}"
#define MEMORY "mazed_memory_in_flight_bytes"

static inline void assert_problem(struct http_reply reply, int status, const char *mention) {
    ck_assert_msg(reply.status == status && strstr(reply.body, mention),
                  "wanted %d with \"%s\", got %d: %.300s", status, mention, reply.status, reply.body);
    ck_assert_str_eq(http_header(&reply, "Content-Type"), "application/problem+json");
    if (status == 503) ck_assert_ptr_nonnull(http_header(&reply, "Retry-After"));
}

static inline const char *repeated(const char *text, size_t times) {
    struct sink sink = sink_in_memory(context);
    while (times--) sink_text(&sink, text);
    sink_char(&sink, '\0');
    return sink.data;
}

/* Returns once the request is being worked on, and has been for long enough to need a place in the pool. */
static inline int occupy_worker(const struct test_server *server) {
    int fd = http_begin_get(server, ENDLESS);
    server_await_metric(server, "mazed_workers_busy", 1);
    return fd;
}

#endif
