/* The real server, the binary that $MAZED names, and a small HTTP client for it. Whatever goes wrong fails
 * the test. What is returned lives in the test's `context`, so call these from the test's own thread. */
#ifndef SUPPORT_SERVER_H
#define SUPPORT_SERVER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

struct test_server {
    pid_t pid;
    int port; /* on 127.0.0.1 */
    int log;  /* the file that is its standard output */
};

/* SERVER_START("--workers", "1"), or SERVER_START(NULL). It takes a free port, and dies with the test. */
#define SERVER_START(...) server_start((const char *const[]){__VA_ARGS__, NULL})
struct test_server server_start(const char *const *flags);
/* Sends SIGTERM, then does server_wait. */
void server_stop(struct test_server *server);
/* The server must exit with 0, which it does not after a sanitizer's report. */
void server_wait(struct test_server *server);
/* What it has logged so far. This works after it has exited too. */
const char *server_log(const struct test_server *server);
/* The value of a sample in /metrics, named with its labels. 0 if there is none. */
double server_metric(const struct test_server *server, const char *sample);
void server_await_metric(const struct test_server *server, const char *sample, double value);

/* Starts $MAZED with these arguments and standard streams. -1 leaves a stream as it is. */
pid_t mazed_spawn(const char *const *arguments, int in, int out, int err);
/* All of a file, from its start, with a NUL after it. `size` may be NULL. */
char *file_contents(int fd, size_t *size);

/* Fails the test if the condition, tried every few milliseconds, stays false for a minute. */
#define EVENTUALLY(condition)                                                                                \
    for (int tries_ = 0; !(condition); tries_++) pause_or_give_up(tries_, #condition)
void pause_or_give_up(int tries, const char *awaited);

struct http_reply {
    int status;       /* 0 if the connection ended with no reply */
    const char *head; /* the status line and the headers */
    const char *body; /* with a NUL after it */
    size_t size;
};

/* One request on a connection of its own. `headers` is NULL, or lines that each end in \r\n. */
struct http_reply http_ask(const struct test_server *server, const char *method, const char *target,
                           const char *headers, const char *body);
struct http_reply http_get(const struct test_server *server, const char *target);
/* NULL if the reply lacks it. */
const char *http_header(const struct http_reply *reply, const char *name);

/* The steps of http_ask. The socket blocks. */
int http_connect(const struct test_server *server);
void http_send(int fd, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Connects and sends a GET, leaving the reply unread. */
int http_begin_get(const struct test_server *server, const char *target);
/* Reads no further than the blank line, so that a stream or a WebSocket can follow. */
struct http_reply http_read_head(int fd);
struct http_reply http_read(int fd);
/* Reads and drops whatever comes until the connection ends. Returns how much that was. */
size_t http_drain(int fd);

#endif
