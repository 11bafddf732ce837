/* /batch and /book: many mazes of one recipe. */
#include "api/call.h"

#include "draw/draw.h"

/* A small size has few mazes, so finding different ones may take many tries. */
enum { TRIES_PER_MAZE = 8 };

bool series_plan(struct api_call *call) {
    struct arguments *arguments = &call->arguments;
    uint32_t most = call->settings.max_batch;
    if (!arguments->given[PARAM_COUNT]) arguments->count = (int32_t)MIN(USUAL_COUNT, most);
    if ((uint32_t)arguments->count > most)
        return context_fail(call->context, MAZE_OVER_LIMIT, "count", "count may be at most %u, not %d.", most,
                            arguments->count);
    return plan_mazes(call, (uint32_t)MIN((uint64_t)arguments->count * TRIES_PER_MAZE, UINT32_MAX));
}

static maze_series *begin_series(struct api_call *call) {
    return maze_series_begin(call->context, &call->arguments.recipe, (uint32_t)call->arguments.count);
}

static bool finish_series(struct api_call *call, struct payload *payload) {
    if (!headers_start(call, 200, call->format->media_type) || !payload_finish(payload, call->reply))
        return false;
    call_end_phase(call, PHASE_WRITE);
    return true;
}

static bool write_next(struct api_call *call, maze_series *series, struct sink *sink) {
    maze_t *maze = maze_series_next(series);
    const char *url = maze ? arguments_url(&call->arguments, "/maze", maze->seed) : NULL;
    if (!url) return false;
    maze->url = url;
    call_end_phase(call, PHASE_GEN);
    if (!pipeline_write(call, maze, sink)) return false;
    maze_free(maze);
    context_release(call->context, url);
    call_end_phase(call, PHASE_WRITE);
    return true;
}

bool batch_run(struct api_call *call) {
    maze_series *series = begin_series(call);
    if (!series) return false;
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    sink_text(&payload.sink, "{\"mazes\":[");
    for (int32_t i = 0; i < call->arguments.count; i++) {
        if (i) sink_char(&payload.sink, ',');
        if (!write_next(call, series, &payload.sink)) return false;
    }
    sink_text(&payload.sink, "]}\n");
    return finish_series(call, &payload);
}

bool book_run(struct api_call *call) {
    const struct arguments *arguments = &call->arguments;
    size_t count = (size_t)arguments->count;
    maze_series *series = begin_series(call);
    const maze_t **mazes = series ? context_alloc(call->context, count, sizeof *mazes) : NULL;
    if (!mazes) return false;
    for (size_t i = 0; i < count; i++) {
        mazes[i] = maze_series_next(series);
        if (!mazes[i]) return false;
    }
    call_end_phase(call, PHASE_GEN);
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    return book_write(&payload.sink, mazes, count, &arguments->output, arguments->answers) &&
           finish_series(call, &payload);
}
