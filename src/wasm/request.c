#include "wasm/request.h"

#include "recipe/recipe.h"
#include "write/document/members.h"

static maze_context *context;
static char *target;

static maze_t *with_url(maze_t *maze, const maze_options *options, const char *path) {
    if (maze) maze->url = options_query(options, FOR_RECIPES, path);
    return maze && maze->url ? maze : NULL;
}

static maze_t *make(maze_options *options) {
    return options_pick_seed(options, 0) ? with_url(maze_make(options), options, "/maze") : NULL;
}

static bool answer_maze(struct sink *sink, maze_options *options) {
    const maze_t *maze = make(options);
    return maze && format_write(sink, maze, options, NULL);
}

static bool answer_chunk(struct sink *sink, maze_options *options) {
    const maze_t *maze = with_url(maze_chunk_make(options), options, "/chunk");
    return maze && format_write(sink, maze, options, NULL);
}

static bool answer_batch(struct sink *sink, maze_options *options) {
    maze_series *series = maze_series_begin_with(options);
    if (!series) return false;
    for (int32_t i = 0; i < options->count; i++) {
        const maze_options *own = series_latest_options(series);
        maze_t *maze = with_url(maze_series_next(series), own, "/maze");
        sink_text(sink, i ? "," : "{\"mazes\":[");
        if (!maze || !format_write(sink, maze, own, NULL)) return false;
        maze_free(maze);
    }
    sink_text(sink, "]}");
    return true;
}

static bool answer_solve(struct sink *sink, maze_options *options) {
    maze_t *maze = make(options);
    const maze_solution *solution = maze ? maze_solve_with(maze, options) : NULL;
    return solution && level_warn(maze, solution->shut_door) &&
           document_write_solution(sink, solution, options->show);
}

static bool answer_verify(struct sink *sink, maze_options *options) {
    const maze_t *maze = make(options);
    const maze_replay *replay = maze ? maze_verify_with(maze, options) : NULL;
    return replay && document_write_replay(sink, replay);
}

enum { MAKES = FOR_MAKING | FOR_CHANGING | FOR_PLAYING, WRITES = FOR_SOLVING | FOR_WRITING };

static const struct route {
    const char *path;
    unsigned tasks; /* whose options it takes */
    bool (*answer)(struct sink *sink, maze_options *options);
} routes[] = {
    {"/maze", MAKES | WRITES, answer_maze},
    {"/chunk", FOR_CHUNKS | FOR_PLAYING | WRITES, answer_chunk},
    {"/batch", MAKES | FOR_SERIES | WRITES, answer_batch},
    {"/solve", MAKES | WRITES, answer_solve},
    {"/verify", MAKES | FOR_VERIFYING, answer_verify},
};

static bool answer(struct sink *sink, const struct route *route, const char *query) {
    maze_options *options = maze_options_new(context);
    if (!options || !maze_options_parse(options, query)) return false;
    const struct option *stray = options_first_given(options, PUBLIC_TASKS, route->tasks);
    if (stray)
        return context_refuse(context, option_name(stray), "%s does not take %s.", route->path,
                              option_name(stray));
    return route->answer(sink, options);
}

char *request_begin(size_t size) {
    maze_context_free(context);
    context = maze_context_new(NULL);
    return target = context ? context_zalloc(context, size + 1, 1) : NULL;
}

const char *request_answer(void) {
    char *query = target;
    const char *path = strsep(&query, "?");
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (strcmp(path, route->path) != 0) continue;
        struct sink sink = sink_in_memory(context);
        if (!answer(&sink, route, query ? query : "")) return NULL;
        sink_char(&sink, '\0');
        return sink.failed ? NULL : sink.data;
    }
    context_refuse(context, NULL, "There is no %.60s offline.", path);
    return NULL;
}

const char *request_error_detail(void) {
    return context->error.detail;
}

const char *request_error_param(void) {
    return context->error.param;
}
