/* The client half of server.h. */
#include "support/server.h"

#include "base/sink.h"
#include "support/suite.h"

#include <errno.h>
#include <netinet/in.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

int http_connect(const struct test_server *server) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(server->port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct timeval patience = {.tv_sec = 60};
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert_int_ge(fd, 0);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    ck_assert_msg(connect(fd, (struct sockaddr *)&address, sizeof address) == 0, "connect: %s",
                  strerror(errno));
    return fd;
}

void http_send(int fd, const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    ck_assert_int_ge(size, 0);
    ssize_t sent = send(fd, text, size, MSG_NOSIGNAL);
    free(text);
    ck_assert_msg(sent == size, "sent %zd bytes of %d: %s", sent, size, strerror(errno));
}

int http_begin_get(const struct test_server *server, const char *target) {
    int fd = http_connect(server);
    http_send(fd, "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n", target);
    return fd;
}

/* 0 at the end of the connection, be it a close or a reset. */
static size_t receive(int fd, char *out, size_t size, int flags) {
    ssize_t got = recv(fd, out, size, flags);
    if (got < 0 && errno != ECONNRESET) ck_abort_msg("recv: %s", strerror(errno));
    return got < 0 ? 0 : got;
}

/* NULL if the connection ends first. */
static const char *read_until(int fd, const char *end) {
    struct sink text = sink_in_memory(context);
    size_t end_size = strlen(end);
    while (text.size < end_size || memcmp(text.data + text.size - end_size, end, end_size) != 0) {
        char byte;
        if (!receive(fd, &byte, 1, 0)) return NULL;
        sink_char(&text, byte);
    }
    sink_char(&text, '\0');
    return text.data;
}

struct http_reply http_read_head(int fd) {
    const char *head = read_until(fd, "\r\n\r\n");
    if (!head) return (struct http_reply){.head = "", .body = ""};
    ck_assert_msg(strncmp(head, "HTTP/1.", 7) == 0, "not a reply: %.100s", head);
    return (struct http_reply){.status = (int)strtol(head + 9, NULL, 10), .head = head, .body = ""};
}

const char *http_header(const struct http_reply *reply, const char *name) {
    const char *start = context_format(context, "\r\n%s: ", name), *line = strcasestr(reply->head, start);
    if (!line) return NULL;
    const char *value = line + strlen(start);
    return context_copy_text(context, value, strcspn(value, "\r"));
}

static void read_exactly(int fd, struct sink *body, size_t size) {
    char *room = sink_reserve(body, size);
    ck_assert_ptr_nonnull(room);
    if (size) ck_assert_uint_eq(receive(fd, room, size, MSG_WAITALL), size);
    sink_commit(body, room + size);
}

static void read_chunks(int fd, struct sink *body) {
    for (size_t size = 1; size;) {
        const char *line = read_until(fd, "\r\n");
        ck_assert_msg(line, "the body was cut short");
        size = strtoul(line, NULL, 16);
        context_release(context, line);
        read_exactly(fd, body, size + 2);
        body->size -= 2;
    }
}

struct http_reply http_read(int fd) {
    struct http_reply reply = http_read_head(fd);
    struct sink body = sink_in_memory(context);
    const char *length = http_header(&reply, "Content-Length");
    if (http_header(&reply, "Transfer-Encoding"))
        read_chunks(fd, &body);
    else if (length && reply.status != 304)
        read_exactly(fd, &body, strtoul(length, NULL, 10));
    reply.size = body.size;
    sink_char(&body, '\0');
    reply.body = body.data;
    return reply;
}

size_t http_drain(int fd) {
    char piece[1 << 16];
    size_t total = 0;
    for (size_t size; (size = receive(fd, piece, sizeof piece, 0));) total += size;
    return total;
}

struct http_reply http_ask(const struct test_server *server, const char *method, const char *target,
                           const char *headers, const char *body) {
    int fd = http_connect(server);
    const char *length = body ? context_format(context, "Content-Length: %zu\r\n", strlen(body)) : "";
    http_send(fd, "%s %s HTTP/1.1\r\nHost: localhost\r\n%s%s\r\n%s", method, target, headers ? headers : "",
              length, body ? body : "");
    struct http_reply reply = strcmp(method, "HEAD") == 0 ? http_read_head(fd) : http_read(fd);
    close(fd);
    return reply;
}

struct http_reply http_get(const struct test_server *server, const char *target) {
    return http_ask(server, "GET", target, NULL, NULL);
}
