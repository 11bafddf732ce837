/* A whole request. The input is lines, then the body: the target, Accept (which also serves as
 * Accept-Encoding and If-None-Match), and Content-Type. With no body it is a GET. */
#include "api/api.h"
#include "fuzz/harness.h"

#include <jansson.h>

static const char *take_line(char **rest, const char *end) {
    if (!*rest) return NULL;
    char *line = *rest, *stop = memchr(line, '\n', (size_t)(end - line));
    if (stop) *stop = '\0';
    *rest = stop ? stop + 1 : NULL;
    return line;
}

static const char *find_header(const struct api_reply *reply, const char *name) {
    for (size_t i = 0; i < reply->header_count; i++)
        if (strcmp(reply->headers[i].name, name) == 0) return reply->headers[i].value;
    return NULL;
}

static void require_sound_reply(const struct api_reply *reply) {
    REQUIRE(reply->status == 200 || reply->status == 304 || reply->status / 100 == 4);
    for (size_t i = 0; i < reply->header_count; i++)
        for (const char *letter = reply->headers[i].value; *letter; letter++)
            REQUIRE(*letter >= ' ' && *letter <= '~');
    const char *type = find_header(reply, "Content-Type");
    char piece[5000];
    if (reply->stream) {
        REQUIRE(api_stream_read(reply->stream, piece, sizeof piece) > 0);
    } else if (type && strstr(type, "json") && !find_header(reply, "Content-Encoding") &&
               reply->body_size < 1 << 14) {
        json_t *document = json_loadb(reply->body, reply->body_size, JSON_REJECT_DUPLICATES, NULL);
        REQUIRE(document);
        json_decref(document);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    maze_context *context = fuzz_begin();
    context->options.max_cells = 1 << 11;
    char *rest = context_copy_text(context, (const char *)data, size);
    REQUIRE(rest);
    const char *end = rest + size;
    struct api_request request = {.target = take_line(&rest, end)};
    request.accept = request.accept_encoding = request.if_none_match = take_line(&rest, end);
    request.content_type = take_line(&rest, end);
    request.method = rest ? "POST" : "GET";
    request.body_size = rest ? (size_t)(end - rest) : 0;
    /* The original has no NUL after it, so reading past the end is caught. */
    request.body = (const char *)data + size - request.body_size;

    struct api_settings settings = api_default_settings();
    settings.max_batch = 3;
    struct api_reply reply;
    api_answer(context, &settings, &request, &reply);
    require_sound_reply(&reply);
    fuzz_end(context, reply.status < 400 || reply.status == 404 || reply.status == 405);
    return 0;
}
