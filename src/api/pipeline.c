/* The routes that give one maze. They differ only in where it comes from and in their defaults. */
#include "api/call.h"

#include "format/document/document.h"
#include "solve/solver.h"

static bool refuse_pathless_format(const struct api_call *call) {
    struct name_list able = {0};
    for (size_t i = 0; format_at(i); i++)
        if (format_at(i)->shows & MAZE_SHOW_SOLUTION) name_list_add(&able, format_at(i)->name);
    return context_refuse(call->context, "fmt", "%s cannot show a path. These formats can: %s.",
                          call->format->name, able.text);
}

static bool changes_by_chance(const struct arguments *arguments) {
    const maze_changes *changes = &arguments->recipe.changes;
    return changes->directed == MAZE_TWO_PASS || changes->keys > 0 || changes->treasures > 0 ||
           changes->braid > 0 || changes->cull_passes || changes->oneway > 0;
}

bool pipeline_plan(struct api_call *call) {
    struct arguments *arguments = &call->arguments;
    unsigned route = call->route->bit;
    if (route == ON_CHUNK && !arguments->recipe.seed)
        return context_refuse(call->context, "seed",
                              "A chunk needs a seed, which names its world: /chunk?seed=earth&cx=0&cy=0.");
    if (call->posted && changes_by_chance(arguments) && !arguments_pick_seed(arguments)) return false;
    if (route & (ON_SOLVE | ON_ANALYZE) && !writes_findings(call)) {
        if (!(call->format->shows & MAZE_SHOW_SOLUTION)) return refuse_pathless_format(call);
        arguments->output.show |= MAZE_SHOW_SOLUTION | (route == ON_ANALYZE ? MAZE_SHOW_DEAD_ENDS : 0);
    }
    return plan_maze(call);
}

static maze_t *generate(const struct api_call *call) {
    const struct arguments *arguments = &call->arguments;
    const maze_recipe *recipe = &arguments->recipe;
    if (call->config) return config_generate(call->context, call->config, recipe);
    bool is_chunk = call->route->bit == ON_CHUNK;
    maze_t *maze =
        is_chunk ? maze_chunk_generate(call->context, recipe, arguments->cx, arguments->cy, arguments->doors)
                 : recipe_make(call->context, recipe, &call->recipe_plan);
    bool mask_was_posted = recipe->mask_image || (recipe->mask && !arguments->in_query[PARAM_MASK]);
    if (!maze || mask_was_posted) return maze;
    maze->url = arguments_url(arguments, is_chunk ? "/chunk" : "/maze", recipe->seed);
    return maze->url ? maze : NULL;
}

static maze_t *obtain(struct api_call *call) {
    const maze_recipe *recipe = &call->arguments.recipe;
    maze_t *maze = call->posted ? call->posted : generate(call);
    if (call->posted) {
        maze->url = NULL;
        if (!arguments_first_at(&call->arguments, STAGE_CHANGE)) return maze;
        if (!maze_change(maze, &recipe->changes, recipe->seed)) return NULL;
    }
    call_end_phase(call, PHASE_GEN);
    return maze;
}

static bool write_analysis(struct api_call *call, maze_t *maze, struct sink *sink) {
    maze_output output = call->arguments.output;
    const maze_analysis *analysis = analyze_by_rules(maze, &call->arguments.rules);
    if (!analysis) return false;
    call_end_phase(call, PHASE_SOLVE);
    if (writes_findings(call))
        return level_warn(maze, analysis->shut_door) && document_write_analysis(sink, analysis, output.show);
    const struct path *longest = &analysis->longest;
    maze->start = longest->cells[0];
    maze->finish = longest->cells[longest->count - 1];
    output.solution = &(maze_solution){.maze = maze, .path = *longest};
    return format_write(sink, maze, &output);
}

/* A maze with no path on it does not say why. */
static bool warn_if_unsolved(maze_t *maze, const maze_solution *solution) {
    return solution->path.count ||
           maze_warn(maze, "No solution is shown. %s",
                     solution->stopped ? solution->stopped : "There is no way from the start to the finish.");
}

bool pipeline_write(struct api_call *call, maze_t *maze, struct sink *sink) {
    if (call->route->bit == ON_ANALYZE) return write_analysis(call, maze, sink);
    maze_output output = call->arguments.output;
    maze_solution *solution = NULL;
    if (call->solver) {
        solution = solve_by_rules(maze, &call->arguments.solve, &call->arguments.rules);
        if (!solution || !level_warn(maze, solution->shut_door)) return false;
        call_end_phase(call, PHASE_SOLVE);
        if (!writes_findings(call) && !warn_if_unsolved(maze, solution)) return false;
    }
    output.solution = solution;
    bool written = writes_findings(call) ? document_write_solution(sink, solution, output.show)
                                         : format_write(sink, maze, &output);
    maze_solution_free(solution);
    return written;
}

bool pipeline_run(struct api_call *call) {
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    maze_t *maze = obtain(call);
    if (!maze || !pipeline_write(call, maze, &payload.sink) ||
        !headers_start(call, 200, call->format->media_type) || !headers_add_warnings(call, maze) ||
        !payload_finish(&payload, call->reply))
        return false;
    /* A slow reader may keep the reply for long, and should hold no more of the budget than that. */
    maze_free(maze);
    call_end_phase(call, PHASE_WRITE);
    return true;
}
