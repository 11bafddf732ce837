/* mazed get: the server's answer, with no server. */
#include "base/sink.h"
#include "server/commands.h"
#include "server/head.h"
#include "server/log.h"

#include <errno.h>
#include <stdio.h>

enum { PIECE = 1 << 16 };

/* Stops a little past `limit`, so that endless input ends too. */
static void read_all(FILE *file, struct sink *body, size_t limit) {
    for (size_t got = PIECE; got == PIECE && body->size <= limit;) {
        char *room = sink_reserve(body, PIECE);
        if (!room) return;
        got = fread(room, 1, PIECE, file);
        room[got] = '\0';
        sink_commit(body, room + got);
    }
}

static bool read_body(const char *path, struct sink *body, size_t limit) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file) read_all(file, body, limit);
    bool readable = file && !ferror(file);
    if (!readable) complain("Cannot read %s: %s.", path, strerror(errno));
    if (file && file != stdin) fclose(file);
    return readable;
}

static bool print_reply(const struct api_reply *reply) {
    if (reply->status >= 400) {
        fwrite(reply->body, 1, reply->body_size, stderr);
        return false;
    }
    if (!reply->stream) return fwrite(reply->body, 1, reply->body_size, stdout) == reply->body_size;
    char piece[PIECE];
    for (size_t size; (size = api_stream_read(reply->stream, piece, sizeof piece));)
        if (fwrite(piece, 1, size, stdout) < size) return false;
    return true;
}

static bool answer(maze_context *context, const struct settings *settings, const char *target,
                   const char *body_file) {
    struct api_settings api = settings_for_api(settings);
    api.arena = false;
    struct sink body = sink_in_memory(context);
    context->deadline_ns = 0; /* waiting for the input is not work */
    if (body_file && !read_body(body_file, &body, api.max_body)) return false;
    context_restart_clock(context);

    struct api_request request = {.method = body_file ? "POST" : "GET",
                                  .target = head_origin_form(target),
                                  .body = body.data,
                                  .body_size = body.size};
    struct api_reply reply = {0};
    if (body.failed)
        api_reply_error(&reply, maze_context_error(context));
    else if (body.size > api.max_body)
        head_refuse_body_size(&reply, api.max_body);
    else
        api_answer(context, &api, &request, &reply);
    return print_reply(&reply);
}

bool command_get(const struct settings *settings, const char *target, const char *body_file) {
    maze_budget *budget = maze_budget_new((size_t)settings->max_memory);
    maze_context_options options = settings_for_context(settings, budget);
    maze_context *context = budget ? maze_context_new(&options) : NULL;
    bool answered = context ? answer(context, settings, target, body_file) : complain("Out of memory.");
    maze_context_free(context);
    maze_budget_free(budget);
    return answered;
}
