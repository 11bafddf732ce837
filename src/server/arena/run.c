#include "server/arena/run.h"

#include "base/utf8.h"
#include "server/arena/player.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROBLEM_SIZE = 400, MESSAGE_SIZE = ROOM_TEXT_SIZE + 128 };

static const char *const questions[] = {"create", "next", "destroy"};
static const char *const replies[] = {"created", "next", "destroyed"};

struct run *run_begin(struct arena *arena) {
    uint64_t secret;
    if (arena->run_count == arena->settings.max_runs || getentropy(&secret, sizeof secret) != 0) return NULL;
    uint32_t slot = 0;
    while (arena->runs[slot].arena) slot++;
    arena->run_count++;
    arena->runs_end = MAX(arena->runs_end, slot + 1);
    struct run *run = &arena->runs[slot];
    *run = (struct run){.arena = arena, .deadline_ns = ms_from_now(arena->settings.idle_timeout_ms)};
    snprintf(run->id, sizeof run->id, "%" PRIu32 "-%016" PRIx64, slot, secret);
    return run;
}

struct run *run_find(const struct arena *arena, const char *id) {
    unsigned long slot = strtoul(id, NULL, 10);
    struct run *run = slot < arena->runs_end ? &arena->runs[slot] : NULL;
    return run && run->arena && strcmp(run->id, id) == 0 ? run : NULL;
}

/* All but the closing brace. */
static char *put_head(char *out, const char *action, const struct run *run) {
    return out + snprintf(out, MESSAGE_SIZE, "{\"action\":\"%s\",\"id\":\"%s\"", action, run->id);
}

static void send_question(const struct run *run, enum action action) {
    char text[MESSAGE_SIZE], *end = put_head(text, questions[action], run);
    if (action == ACTION_NEXT) end = room_put(stpcpy(end, ",\"room\":"), &run->room);
    *end++ = '}';
    player_send(run->player, text, (size_t)(end - text));
}

static void vacate(struct run *run) {
    built_in_free(run->built_in);
    run->arena->run_count--;
    run->arena = NULL;
}

void run_end(struct run *run) {
    if (run->player && run->asked != ACTION_DESTROY) send_question(run, ACTION_DESTROY);
    vacate(run);
}

/* Closes the open question, if there is one. The listener comes last, because it may ask the next. */
static void deliver(struct run *run, struct answer answer) {
    run_listener *listener = run->listener;
    void *user = run->user;
    run->listener = NULL;
    run->deadline_ns = ms_from_now(run->arena->settings.idle_timeout_ms);
    if (answer.outcome == RUN_DECLINED && run->asked == ACTION_CREATE)
        vacate(run);
    else if (answer.outcome > RUN_DECLINED || run->asked == ACTION_DESTROY)
        run_end(run);
    if (listener) listener(user, &answer);
}

PRINTF_LIKE(3, 4) static void fail(struct run *run, enum outcome outcome, const char *format, ...) {
    char problem[PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    utf8_make_safe(problem);
    deliver(run, (struct answer){.outcome = outcome, .problem = problem});
}

static void answer_at_once(struct run *run) {
    struct answer answer = {0};
    if (run->asked == ACTION_NEXT)
        answer.problem = built_in_next(run->built_in, &run->room, &answer.location);
    char text[MESSAGE_SIZE], *end = put_head(text, answer.problem ? "error" : replies[run->asked], run);
    if (answer.problem)
        end = stpcpy(stpcpy(stpcpy(end, ",\"message\":\""), answer.problem), "\"");
    else if (run->asked == ACTION_NEXT)
        end = location_put(stpcpy(end, ",\"location\":"), answer.location);
    *end++ = '}';
    answer.outcome = answer.problem ? RUN_DECLINED : RUN_ANSWERED;
    answer.text = text;
    answer.size = (size_t)(end - text);
    deliver(run, answer);
}

void run_ask(struct run *run, enum action action, const struct room *room, run_listener *listener,
             void *user) {
    const struct arena_settings *settings = &run->arena->settings;
    run->asked = action;
    run->listener = listener;
    run->user = user;
    run->deadline_ns = ms_from_now(settings->reply_timeout_ms);
    if (action == ACTION_NEXT) run->room = *room;
    if (action == ACTION_NEXT && run->steps++ == settings->max_steps)
        fail(run, RUN_OUT_OF_STEPS, "The solver has taken the most steps allowed, %u.", settings->max_steps);
    else if (run->player)
        send_question(run, action);
    else
        answer_at_once(run);
}

static void take_error(struct run *run, const json_t *message, struct answer answer) {
    const char *words = json_string_value(json_object_get(message, "message"));
    char problem[PROBLEM_SIZE];
    snprintf(problem, sizeof problem, "The solver reported an error: %s", words ? words : "(no message)");
    utf8_make_safe(problem);
    answer.outcome = RUN_DECLINED;
    answer.problem = problem;
    deliver(run, answer);
}

void run_take_reply(struct run *run, const json_t *message, const char *text, size_t size) {
    const char *action = json_string_value(json_object_get(message, "action"));
    struct answer answer = {.outcome = RUN_ANSWERED, .text = text, .size = size};
    maze_position from = run->room.at, *to = &answer.location;
    bool moves = run->asked == ACTION_NEXT;
    if (!run->listener)
        run_end(run); /* out of turn */
    else if (action && strcmp(action, "error") == 0)
        take_error(run, message, answer);
    else if (!action || strcmp(action, replies[run->asked]) != 0)
        fail(run, RUN_AT_FAULT,
             "The solver answered %s with the action \"%.40s\"; it must be \"%s\" or \"error\".",
             questions[run->asked], action ? action : "", replies[run->asked]);
    else if (moves && !location_read(json_object_get(message, "location"), to))
        fail(run, RUN_AT_FAULT,
             "The solver gave no location; it must be one of the room's exits, {\"x\", \"y\", \"z\"}.");
    else if (moves && !room_has_exit(&run->room, *to))
        fail(run, RUN_AT_FAULT, "The solver moved to %d,%d,%d, which is not an exit of %d,%d,%d.", to->x,
             to->y, to->z, from.x, from.y, from.z);
    else
        deliver(run, answer);
}

void runs_tick(struct arena *arena, uint64_t now_ns) {
    for (struct run *run = arena->runs; run < arena->runs + arena->runs_end; run++)
        if (run->arena && now_ns > run->deadline_ns)
            fail(run, RUN_SILENT, "The solver did not answer within %u ms.",
                 arena->settings.reply_timeout_ms);
}

void runs_abandon(struct arena *arena, const struct player *player, enum outcome outcome,
                  const char *problem) {
    for (struct run *run = arena->runs; run < arena->runs + arena->runs_end; run++)
        if (run->arena && (!player || run->player == player))
            deliver(run, (struct answer){.outcome = outcome, .problem = problem});
}
