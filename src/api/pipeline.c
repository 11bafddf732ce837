/* The routes that give one maze. They differ only in where it comes from and in their defaults. */
#include "api/call.h"

#include "draw/draw.h"
#include "solve/cost.h"
#include "solve/solver.h"
#include "write/document/members.h"

static bool refuse_pathless_format(const struct api_call *call) {
    struct name_list able = {0};
    for (size_t i = 0; format_at(i); i++)
        if (format_at(i)->shows & MAZE_SHOW_SOLUTION) name_list_add(&able, format_at(i)->name);
    return context_refuse(call->context, "fmt", "%s cannot show a path. These formats can: %s.",
                          call->format->name, able.text);
}

bool pipeline_plan(struct api_call *call) {
    bool analyzes = call_is(call, ROUTE_ANALYZE);
    if ((analyzes || call_is(call, ROUTE_SOLVE)) && !writes_findings(call)) {
        if (!(call->format->shows & MAZE_SHOW_SOLUTION)) return refuse_pathless_format(call);
        call->options->show |= MAZE_SHOW_SOLUTION | (analyzes ? MAZE_SHOW_DEAD_ENDS : 0);
    }
    if (call_is(call, ROUTE_VERIFY)) {
        search_cost(&call->recipe.outlook, &call->cost);
        level_cost(call->posted, call->options->keys > 0, &call->recipe.outlook, &call->cost);
    }
    return plan_maze(call);
}

static maze_t *generate(const struct api_call *call) {
    const maze_options *options = call->options;
    maze_t *maze = plan_make(&call->recipe, options->seed);
    /* A mask that came in the body may be far too long for a URL. */
    if (!maze || options_hold_file(options) || (options->mask && !call->arguments.in_query[OPTION_mask]) ||
        (options->route && !call->arguments.in_query[OPTION_route]))
        return maze;
    maze->url = options_query(options, FOR_RECIPES, call_is(call, ROUTE_CHUNK) ? "/chunk" : "/maze");
    return maze->url ? maze : NULL;
}

static maze_t *obtain(struct api_call *call) {
    maze_t *maze = call->posted ? call->posted : generate(call);
    if (call->posted) {
        maze->url = NULL;
        if (!options_first_given(call->options, FOR_CHANGING, 0)) return maze;
        if (!plan_change(&call->recipe, maze, call->options->seed)) return NULL;
    }
    call_end_phase(call, PHASE_GEN);
    return maze;
}

static bool write_analysis(struct api_call *call, maze_t *maze, struct sink *sink) {
    const maze_options *options = call->options;
    struct solve_rules rules = solve_rules_of(options);
    const maze_analysis *analysis = analyze_by_rules(maze, &rules);
    if (!analysis) return false;
    call_end_phase(call, PHASE_SOLVE);
    if (writes_findings(call))
        return level_warn(maze, analysis->shut_door) &&
               document_write_analysis(sink, analysis, options->show);
    const struct path *longest = &analysis->longest;
    maze->start = longest->cells[0];
    maze->finish = longest->cells[longest->count - 1];
    return format_write(sink, maze, options,
                        &(maze_solution){.maze = maze, .revision = maze->revision, .path = *longest});
}

static bool write_replay(struct api_call *call, const maze_t *maze, struct sink *sink) {
    const maze_replay *replay = maze_verify_with(maze, call->options);
    call_end_phase(call, PHASE_SOLVE);
    return replay && document_write_replay(sink, replay);
}

/* A maze with no path on it does not say why. */
static bool warn_if_unsolved(maze_t *maze, const maze_solution *solution) {
    return solution->path.count ||
           maze_warn(maze, "No solution is shown. %s",
                     solution->stopped ? solution->stopped : "There is no way from the start to the finish.");
}

static bool warn_of_drawing(const struct api_call *call, maze_options options, maze_t *maze) {
    return format_complete_options(call->context, call->format, &options) && picture_warn(maze, &options);
}

bool pipeline_write(struct api_call *call, const maze_options *options, maze_t *maze, struct sink *sink) {
    if (entry_takes(call->format, "drawing") && !warn_of_drawing(call, *options, maze)) return false;
    if (call_is(call, ROUTE_ANALYZE)) return write_analysis(call, maze, sink);
    if (call_is(call, ROUTE_VERIFY)) return write_replay(call, maze, sink);
    maze_solution *solution = NULL;
    if (call->solves) {
        solution = maze_solve_with(maze, options);
        if (!solution || !level_warn(maze, solution->shut_door)) return false;
        call_end_phase(call, PHASE_SOLVE);
        if (!writes_findings(call) && !warn_if_unsolved(maze, solution)) return false;
    }
    bool written = writes_findings(call) ? document_write_solution(sink, solution, options->show)
                                         : format_write(sink, maze, options, solution);
    maze_solution_free(solution);
    return written;
}

bool pipeline_run(struct api_call *call) {
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    maze_t *maze = obtain(call);
    if (!maze || !pipeline_write(call, call->options, maze, &payload.sink) ||
        !headers_start(call, 200, call->format->media_type) || !headers_add_warnings(call, maze) ||
        !payload_finish(&payload, call->reply))
        return false;
    /* A slow reader may keep the reply for long, and should hold no more of the budget than that. */
    maze_free(maze);
    call_end_phase(call, PHASE_WRITE);
    return true;
}
