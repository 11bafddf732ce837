/* A request in, a reply out, with no sockets: the server, `mazed get`, the tests and the fuzzers all use it.
 *
 * Everything here lives in the caller's context, so the reply is good until that is freed. */
#ifndef API_API_H
#define API_API_H

#include "base/context.h"

#include <maze/options.h>

/* What the operator has set, beyond the limits in the context's options. */
struct api_settings {
    uint32_t max_batch;
    size_t max_body;
    size_t max_memory;
    bool arena; /* whether the server has the arena's routes, which /catalog reports */
};

struct api_settings api_default_settings(void);

/* The texts must last as long as the call. A header that was not sent is NULL. */
struct api_request {
    const char *method;
    const char *target; /* the path and the query as they were sent, still percent-encoded */
    const char *accept, *accept_encoding, *content_type, *if_none_match;
    const char *body;
    size_t body_size;
    uint64_t entropy; /* random bits for a seed, should one be needed; 0: ask the system */
    bool has_helper;  /* another thread stands ready, so api_begin leaves all but the slightest work to it */
};

enum { API_MOST_HEADERS = 16 };

struct api_header {
    const char *name, *value;
};

struct api_stream;

struct api_reply {
    unsigned status;
    const char *route; /* one of a fixed few, for metrics; "other" where there is no such route */
    struct api_header headers[API_MOST_HEADERS];
    size_t header_count;
    const char *body; /* for HEAD too: leaving it out is the server's job */
    size_t body_size;
    struct api_stream *stream; /* in place of a body */
    char problem[4096];        /* holds an error's body, which so needs no allocation */
};

struct api_call;

/* Parses and checks the request, in time that is small whatever it holds. Gives NULL when the reply is
 * complete already: an error, a page, a 304, or a maze so cheap that handing it over would cost more. */
struct api_call *api_begin(maze_context *context, const struct api_settings *settings,
                           const struct api_request *request, struct api_reply *reply);
/* A high guess at the time that the call will take. Until a large body is read, it covers only
 * the reading. */
double api_expected_ns(const struct api_call *call);
/* Reads a body that api_begin left, if any. False if that completes the reply, with a refusal. */
bool api_prepare(struct api_call *call);
/* Prepares if need be, does the work and completes the reply. Any thread may call it. */
void api_finish(struct api_call *call);
/* Both steps at once. */
void api_answer(maze_context *context, const struct api_settings *settings, const struct api_request *request,
                struct api_reply *reply);

/* The paths that are answered here, besides those of static files. NULL past the last. */
const char *api_route_path(size_t index);

/* Copies a stream's next bytes, in time proportional to `size`. 0 at its end. It cannot fail. */
size_t api_stream_read(struct api_stream *stream, char *out, size_t size);

/* Empties the reply, but for its route, and gives it the headers that every reply has: CORS, nosniff, and the
 * Content-Type unless that is NULL. */
void api_reply_start(struct api_reply *reply, unsigned status, const char *media_type);
/* For a route whose methods are `allowed` ("GET, HEAD, OPTIONS"): answers OPTIONS, a CORS preflight or not,
 * or refuses a method that is not listed. False, with the reply untouched, if the route should go on. */
bool api_reply_to_method(struct api_reply *reply, const char *method, const char *allowed);
/* The texts must last as long as the reply. */
void api_reply_header(struct api_reply *reply, const char *name, const char *value);
/* Each makes the reply a problem document with its headers, whatever it held. They cannot fail. */
void api_reply_problem(struct api_reply *reply, unsigned status, const char *format, ...) PRINTF_LIKE(3, 4);
void api_reply_error(struct api_reply *reply, const maze_error *error);

/* Reads a race's query: a recipe, which gets a seed if it has none, and the rules. */
bool api_parse_race(maze_context *context, const char *query, maze_options *options);

#endif
