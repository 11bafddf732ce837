/* A reply's headers, and problem documents (RFC 9457). Nothing here allocates, so nothing can fail. */
#include "api/api.h"

#include "base/sink.h"
#include "base/utf8.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void api_reply_header(struct api_reply *reply, const char *name, const char *value) {
    assert(reply->header_count < API_MOST_HEADERS);
    reply->headers[reply->header_count++] = (struct api_header){name, value};
}

void api_reply_start(struct api_reply *reply, unsigned status, const char *media_type) {
    reply->status = status;
    reply->header_count = 0;
    reply->body = "";
    reply->body_size = 0;
    reply->stream = NULL;
    if (media_type) api_reply_header(reply, "Content-Type", media_type);
    api_reply_header(reply, "X-Content-Type-Options", "nosniff");
    api_reply_header(reply, "Access-Control-Allow-Origin", "*");
    api_reply_header(reply, "Access-Control-Expose-Headers",
                     "ETag, Maze-Seed, Maze-Warning, Maze-Pages, Server-Timing, Content-Disposition, "
                     "Retry-After, X-Request-Id");
}

static const char *title_of(unsigned status) {
    static const struct {
        unsigned status;
        const char *title;
    } titles[] = {
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {408, "Request Timeout"},
        {409, "Conflict"},
        {413, "Content Too Large"},
        {414, "URI Too Long"},
        {415, "Unsupported Media Type"},
        {422, "Unprocessable Content"},
        {426, "Upgrade Required"},
        {429, "Too Many Requests"},
        {431, "Request Header Fields Too Large"},
        {500, "Internal Server Error"},
        {501, "Not Implemented"},
        {502, "Bad Gateway"},
        {503, "Service Unavailable"},
        {504, "Gateway Timeout"},
    };
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (titles[i].status == status) return titles[i].title;
    return "Error";
}

static void write_problem(struct api_reply *reply, unsigned status, const maze_error *error) {
    /* The sink asks for six bytes a character, so with this much room it never tries to grow. */
    static_assert(sizeof reply->problem > 6 * sizeof *error + 256, "a problem must fit");
    struct sink sink = {.data = reply->problem, .capacity = sizeof reply->problem};
    sink_format(&sink,
                "{\"type\":\"about:blank\",\"title\":\"%s\",\"status\":%u,\"detail\":", title_of(status),
                status);
    sink_json_string(&sink, error->detail);
    if (*error->param) {
        sink_text(&sink, ",\"param\":");
        sink_json_string(&sink, error->param);
    }
    if (error->line) sink_format(&sink, ",\"line\":%u", error->line);
    if (error->column) sink_format(&sink, ",\"column\":%u", error->column);
    sink_text(&sink, "}\n");
    sink.data[sink.size] = '\0';

    api_reply_start(reply, status, "application/problem+json");
    api_reply_header(reply, "Cache-Control", "no-store");
    if (status == 503) api_reply_header(reply, "Retry-After", "1");
    reply->body = sink.data;
    reply->body_size = sink.size;
}

void api_reply_problem(struct api_reply *reply, unsigned status, const char *format, ...) {
    maze_error error = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.detail, sizeof error.detail, format, arguments);
    va_end(arguments);
    utf8_make_safe(error.detail);
    write_problem(reply, status, &error);
}

static unsigned http_status(maze_status status) {
    switch (status) {
    case MAZE_BAD_PARAMETER:
    case MAZE_OVER_LIMIT:
        return 400;
    case MAZE_INPUT_TOO_LARGE:
        return 413;
    case MAZE_BAD_INPUT:
    case MAZE_TIMED_OUT:
        return 422;
    case MAZE_CANCELLED:
    case MAZE_BUSY:
    case MAZE_NO_MEMORY:
        return 503;
    case MAZE_OK:
    case MAZE_WRITE_FAILED:
        break;
    }
    return 500;
}

void api_reply_error(struct api_reply *reply, const maze_error *error) {
    write_problem(reply, http_status(error->status), error);
}

static bool is_listed(const char *method, const char *list) {
    size_t size = strlen(method);
    for (const char *at = list; *at; at += strspn(at, ", ")) {
        size_t length = strcspn(at, ",");
        if (length == size && memcmp(at, method, size) == 0) return true;
        at += length;
    }
    return false;
}

bool api_reply_to_method(struct api_reply *reply, const char *method, const char *allowed) {
    if (strcmp(method, "OPTIONS") == 0) {
        api_reply_start(reply, 204, NULL);
        api_reply_header(reply, "Access-Control-Allow-Methods", allowed);
        /* The wildcard does not cover Authorization. */
        api_reply_header(reply, "Access-Control-Allow-Headers",
                         "Content-Type, If-None-Match, Authorization, *");
        api_reply_header(reply, "Access-Control-Max-Age", "86400");
    } else if (!is_listed(method, allowed)) {
        api_reply_problem(reply, 405, "This route takes %s; it does not take %.20s.", allowed, method);
    } else {
        return false;
    }
    api_reply_header(reply, "Allow", allowed);
    return true;
}
