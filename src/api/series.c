/* /batch and /book: many mazes of one recipe. */
#include "api/call.h"

#include "draw/draw.h"

/* Nobody can say how many tries it will take to find mazes that differ, so no series is cheap. */
enum { SPARE_TRIES_NS = 2000000 };

bool series_plan(struct api_call *call) {
    struct arguments *arguments = &call->arguments;
    uint32_t most = call->settings.max_batch;
    if (!arguments->given[PARAM_COUNT]) arguments->count = (int32_t)MIN(USUAL_COUNT, most);
    if ((uint32_t)arguments->count > most)
        return context_fail(call->context, MAZE_OVER_LIMIT, "count", "count may be at most %u, not %d.", most,
                            arguments->count);
    if (!plan_maze(call)) return false;
    call->series = maze_series_begin(call->context, &arguments->recipe, (uint32_t)arguments->count);
    cost_repeat(&call->cost, arguments->count, (struct blame){"count", "Ask for fewer mazes."});
    call->cost.expected_ns += SPARE_TRIES_NS;
    return call->series && plan_check_cost(call);
}

static bool finish_series(struct api_call *call, struct payload *payload) {
    if (!headers_start(call, 200, call->format->media_type) || !payload_finish(payload, call->reply))
        return false;
    call_end_phase(call, PHASE_WRITE);
    return true;
}

static bool write_next(struct api_call *call, struct sink *sink) {
    maze_t *maze = maze_series_next(call->series);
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
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    sink_text(&payload.sink, "{\"mazes\":[");
    for (int32_t i = 0; i < call->arguments.count; i++) {
        if (i) sink_char(&payload.sink, ',');
        if (!write_next(call, &payload.sink)) return false;
    }
    sink_text(&payload.sink, "]}\n");
    return finish_series(call, &payload);
}

bool book_run(struct api_call *call) {
    const struct arguments *arguments = &call->arguments;
    size_t count = (size_t)arguments->count;
    const maze_t **mazes = context_alloc(call->context, count, sizeof *mazes);
    if (!mazes) return false;
    for (size_t i = 0; i < count; i++) {
        mazes[i] = maze_series_next(call->series);
        if (!mazes[i]) return false;
    }
    call_end_phase(call, PHASE_GEN);
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    return book_write(&payload.sink, mazes, count, &arguments->output, arguments->answers,
                      &arguments->rules) &&
           finish_series(call, &payload);
}
