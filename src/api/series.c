/* Many mazes of one recipe: /batch, or a section of a book. */
#include "api/call.h"

#include "option/variation.h"

/* Nobody can say how many tries it will take to find mazes that differ, so no series is cheap. */
enum { SPARE_TRIES_NS = 2000000 };

/* Checks one maze against the solver and the format, and adds the cost of `times` like it. */
static bool plan_member(struct api_call *call, uint32_t index, double times) {
    struct api_call alone = *call;
    maze_options own;
    options_of_maze(call->options, index, &own);
    alone.options = &own;
    if (!plan_making(&alone.recipe, &own, FOR_MAKING)) return false;
    alone.cost = alone.recipe.cost;
    if (!plan_maze(&alone)) return false;
    call->solves = alone.solves;
    if (alone.recipe.outlook.cells > call->recipe.outlook.cells) call->recipe.outlook = alone.recipe.outlook;
    call->series_cells += alone.recipe.outlook.cells * times;
    cost_add(&call->cost, &alone.cost, times);
    return true;
}

bool series_plan(struct api_call *call) {
    maze_options *options = call->options;
    uint32_t most = call->settings.max_batch;
    if (!options->given.count) OPTION_SET(options, count, (int32_t)MIN((uint32_t)options->count, most));
    if ((uint32_t)options->count > most)
        return context_fail(call->context, MAZE_OVER_LIMIT, "count", "count may be at most %u, not %d.", most,
                            options->count);
    uint32_t count = (uint32_t)options->count, kinds = options->variation_count ? count : 1;
    for (uint32_t index = 0; index < kinds; index++)
        if (!plan_member(call, index, (double)count / kinds)) return series_blame(options, index);
    call->series = maze_series_begin_with(options);
    cost_repeat(&call->cost, 1, (struct blame){"count", "Ask for fewer mazes."});
    call->cost.expected_ns += SPARE_TRIES_NS;
    return call->series && plan_check_cost(call);
}

bool series_finish(struct api_call *call, struct payload *payload) {
    if (!headers_start(call, 200, call->format->media_type) || !payload_finish(payload, call->reply))
        return false;
    call_end_phase(call, PHASE_WRITE);
    return true;
}

static bool write_next(struct api_call *call, struct sink *sink) {
    maze_t *maze = maze_series_next(call->series);
    if (!maze) return false;
    const maze_options *own = series_latest_options(call->series);
    const char *url = options_query(own, FOR_RECIPES, "/maze");
    if (!url) return false;
    maze->url = url;
    call_end_phase(call, PHASE_GEN);
    if (!pipeline_write(call, own, maze, sink)) return false;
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
    return series_finish(call, &payload);
}
