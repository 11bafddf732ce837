/* POST /race, on a worker: makes the maze, and walks the built-in solvers, which need wait for nothing. */
#include "server/arena/race.h"

#include "option/options.h"

/* Trémaux's method solves a perfect maze of this size within the usual limit of steps. */
enum { MOST_CELLS = 40000 };

static bool walk_built_in(struct entrant *entrant, const struct solver *solver) {
    const struct race *race = entrant->race;
    maze_options options = default_options;
    options.solver = solver;
    options.max_steps = (int32_t)MIN(race->ticket.arena->settings.max_steps, MAZE_MOST_STEPS);
    maze_solution *solution = solve_by_rules(race->maze, &options, &race->rules);
    if (!solution) return false;
    for (size_t i = 1; i < solution->walk.count; i++) entrant_move(entrant, solution->walk.cells[i]);
    entrant_end(entrant, solution->stopped);
    maze_solution_free(solution);
    return !context_failed(race->ticket.context);
}

static bool enter(struct race *race, const char *name) {
    const struct solver *solver = registry_find(&solver_registry, name);
    if (solver && !solver->walks)
        return context_refuse(
            race->ticket.context, "solvers",
            "%s sees the whole maze, so it cannot race. GET /solvers/ lists those that can.", solver->name);
    struct entrant *entrant = race_enter(race, solver ? solver->name : name);
    return entrant && (!solver || walk_built_in(entrant, solver));
}

static bool check_entries(maze_context *context, const json_t *body) {
    const json_t *names = json_object_get(body, "solvers");
    bool all_text = json_is_array(names) && json_object_size(body) == 1;
    for (size_t i = 0; i < json_array_size(names); i++) all_text &= json_is_string(json_array_get(names, i));
    if (!all_text)
        return context_fail(
            context, MAZE_BAD_INPUT, "solvers",
            "The body must be {\"solvers\": [names]} and no more; the recipe goes in the query.");
    if (json_array_size(names) < 1 || json_array_size(names) > MOST_ENTRANTS)
        return context_refuse(context, "solvers", "A race takes 1 to %d solvers, not %zu.", MOST_ENTRANTS,
                              json_array_size(names));
    return true;
}

static bool make_maze(struct race *race, const char *query) {
    maze_context *context = race->ticket.context;
    context->options.max_cells = MIN(context->options.max_cells, MOST_CELLS);
    maze_options options;
    if (!api_parse_race(context, query, &options)) return false;
    race->rules = solve_rules_of(&options);
    race->maze = maze_make(&options);
    maze_solution *solution = race->maze ? maze_solve_with(race->maze, &options) : NULL;
    if (!solution || !locks_init(&race->locks, race->maze, &race->rules)) return false;
    race->shortest = maze_solution_length(solution);
    maze_solution_free(solution);
    return true;
}

static bool prepare_for_named(struct race *race, const struct petition *petition) {
    maze_context *context = race->ticket.context;
    json_t *body = ticket_parse(context, petition->request->body, petition->request->body_size);
    const json_t *names = json_object_get(body, "solvers");
    bool ready = body && check_entries(context, body) && make_maze(race, petition->query);
    for (size_t i = 0; ready && i < json_array_size(names); i++)
        ready = enter(race, json_string_value(json_array_get(names, i)));
    json_decref(body);
    return ready;
}

static bool prepare_for_everyone(struct race *race, const struct petition *petition) {
    bool ready = make_maze(race, petition->query);
    for (size_t i = 0; ready && built_in_at(i); i++) ready = enter(race, built_in_at(i)->name);
    return ready;
}

bool route_race(const struct ticket *ticket, const struct petition *petition) {
    struct race *race = ticket_extend(ticket, sizeof *race);
    if (!race) return false;
    race->takes_everyone = petition->request->body_size == 0;
    return (race->takes_everyone ? prepare_for_everyone : prepare_for_named)(race, petition) &&
           ticket_post(&race->ticket, race_begin);
}
