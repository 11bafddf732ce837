/* A race on the arena's thread. Each answer brings that solver its next room, so none waits for another. */
#include "server/arena/race.h"

#include "server/arena/player.h"

#include <stdio.h>

static void count_down(struct race *race) {
    if (--race->running == 0) race_report(race);
}

/* For one whose run is gone already. */
static void retire(struct entrant *entrant, const char *error) {
    entrant_end(entrant, error);
    count_down(entrant->race);
}

static void stop(struct entrant *entrant, const char *error) {
    run_end(entrant->run);
    retire(entrant, error);
}

static run_listener take_answer;

static void go_on(struct entrant *entrant) {
    const struct race *race = entrant->race;
    maze_context *context = race->ticket.context;
    struct room room;
    const struct grid *grid = &race->maze->grid;
    room_of_cell(grid, entrant->at, locks_exits(&entrant->locks, grid, entrant->at), &room);
    if (entrant->at == race->maze->finish) {
        stop(entrant, NULL);
    } else if (context_failed(context) || !context_poll(context)) {
        stop(entrant, "The race was called off.");
    } else if (room.exit_count == 0) {
        stop(entrant, "The solver is in a room with no way out.");
    } else if (clock_ns() > race->deadline_ns) {
        char error[80];
        snprintf(error, sizeof error, "The solver had not finished within the race's %u ms.",
                 race->ticket.arena->settings.race_timeout_ms);
        stop(entrant, error);
    } else {
        run_ask(entrant->run, ACTION_NEXT, &room, take_answer, entrant);
    }
}

static void take_answer(void *user, const struct answer *answer) {
    struct entrant *entrant = user;
    const struct race *race = entrant->race;
    if (answer->outcome == RUN_SHUT_DOWN)
        context_fail(race->ticket.context, MAZE_CANCELLED, NULL, "%s", answer->problem);
    if (answer->outcome == RUN_ANSWERED) {
        if (entrant->run->asked == ACTION_NEXT)
            entrant_move(entrant, grid_cell(&race->maze->grid, answer->location));
        go_on(entrant);
    } else if (answer->outcome == RUN_DECLINED && entrant->run->asked == ACTION_NEXT) {
        stop(entrant, answer->problem);
    } else {
        retire(entrant, answer->problem);
    }
}

static bool enter_players(const struct arena *arena, struct race *race) {
    if (race->count + arena->solver_count > MOST_ENTRANTS)
        return context_refuse(race->ticket.context, "solvers",
                              "A race takes at most %d solvers, and more are listed. Name them in the body, "
                              "as {\"solvers\": [names]}.",
                              MOST_ENTRANTS);
    for (size_t i = 0; i < arena->player_count; i++)
        if (player_is_listed(arena->players[i]) && !race_enter(race, arena->players[i]->name)) return false;
    return true;
}

/* A solver that has just left costs only its own result, but a name that was never listed is a mistake. */
static bool check_field(const struct arena *arena, struct race *race) {
    maze_context *context = race->ticket.context;
    uint32_t runs = 0, most_runs = arena->settings.max_runs;
    for (struct entrant *entrant = race->entrants; entrant < race->entrants + race->count; entrant++) {
        if (entrant->has_ended) continue;
        if (player_find(arena, entrant->name))
            runs++;
        else if (player_has_left(arena, entrant->name))
            entrant_end(entrant, "The solver has left the arena.");
        else
            return context_refuse(context, "solvers",
                                  "There is no solver \"%.130s\". GET /solvers/ lists them.", entrant->name);
    }
    if (runs > most_runs)
        return context_refuse(context, "solvers", "The race needs %u runs, and the arena's limit is %u.",
                              runs, most_runs);
    if (runs > most_runs - arena->run_count)
        return context_fail(context, MAZE_BUSY, NULL, "The arena is at its limit of %u runs. Try again soon.",
                            most_runs);
    return true;
}

static void start(struct arena *arena, struct entrant *entrant) {
    entrant->race->running++;
    entrant->run = run_begin(arena);
    if (!entrant->run) {
        retire(entrant, "The server could not begin the run.");
        return;
    }
    entrant->run->player = player_find(arena, entrant->name);
    entrant->run->in_race = true;
    run_ask(entrant->run, ACTION_CREATE, NULL, take_answer, entrant);
}

void race_begin(struct arena *arena, struct task *task) {
    struct race *race = (struct race *)task;
    if ((race->takes_everyone && !enter_players(arena, race)) || !check_field(arena, race)) {
        ticket_fail(&race->ticket);
        return;
    }
    race->deadline_ns = ms_from_now(arena->settings.race_timeout_ms);
    race->running = 1;
    for (size_t i = 0; i < race->count; i++)
        if (!race->entrants[i].has_ended) start(arena, &race->entrants[i]);
    count_down(race);
}
