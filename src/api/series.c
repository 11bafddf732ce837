/* /batch and /book: many mazes of one recipe. */
#include "api/call.h"

#include "draw/draw.h"

/* Nobody can say how many tries it will take to find mazes that differ, so no series is cheap. */
enum { SPARE_TRIES_NS = 2000000 };

bool series_plan(struct api_call *call) {
    maze_options *options = call->options;
    uint32_t most = call->settings.max_batch;
    if (!options->given.count) OPTION_SET(options, count, (int32_t)MIN((uint32_t)options->count, most));
    if ((uint32_t)options->count > most)
        return context_fail(call->context, MAZE_OVER_LIMIT, "count", "count may be at most %u, not %d.", most,
                            options->count);
    if (!plan_maze(call)) return false;
    call->series = maze_series_begin_with(options);
    cost_repeat(&call->cost, options->count, (struct blame){"count", "Ask for fewer mazes."});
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
    if (!maze) return false;
    maze_options own = *call->options;
    OPTION_SET(&own, seed, maze->seed);
    const char *url = options_query(&own, FOR_RECIPES, "/maze");
    if (!url) return false;
    maze->url = url;
    call_end_phase(call, PHASE_GEN);
    if (!pipeline_write(call, &own, maze, sink)) return false;
    maze_free(maze);
    context_release(call->context, url);
    call_end_phase(call, PHASE_WRITE);
    return true;
}

bool batch_run(struct api_call *call) {
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    sink_text(&payload.sink, "{\"mazes\":[");
    for (int32_t i = 0; i < call->options->count; i++) {
        if (i) sink_char(&payload.sink, ',');
        if (!write_next(call, &payload.sink)) return false;
    }
    sink_text(&payload.sink, "]}\n");
    return finish_series(call, &payload);
}

bool book_run(struct api_call *call) {
    size_t count = (size_t)call->options->count;
    const maze_t **mazes = context_alloc(call->context, count, sizeof *mazes);
    if (!mazes) return false;
    for (size_t i = 0; i < count; i++) {
        mazes[i] = maze_series_next(call->series);
        if (!mazes[i]) return false;
    }
    call_end_phase(call, PHASE_GEN);
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    return book_write(&payload.sink, mazes, count, call->options) && finish_series(call, &payload);
}
