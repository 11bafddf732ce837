/* /solvers/: the list, and the relay through which an HTTP caller leads a solver from room to room. */
#include "server/arena/ticket.h"

#include "base/percent.h"
#include "server/arena/player.h"
#include "server/arena/run.h"

struct relay {
    struct ticket ticket;
    const char *name, *id;
    enum action action;
    struct room room;
};

static void write_list(struct arena *arena, struct task *task) {
    const struct ticket *ticket = (struct ticket *)task;
    struct sink json = sink_in_memory(ticket->context);
    for (size_t i = 0; built_in_at(i); i++) {
        sink_char(&json, i ? ',' : '[');
        sink_json_string(&json, built_in_at(i)->name);
    }
    for (size_t i = 0; i < arena->player_count; i++) {
        if (!player_is_listed(arena->players[i])) continue;
        sink_char(&json, ',');
        sink_json_string(&json, arena->players[i]->name);
    }
    sink_char(&json, ']');
    ticket_end_with(ticket, &json);
}

bool route_solvers(const struct ticket *ticket, const struct petition *petition) {
    (void)petition;
    struct ticket *listing = ticket_extend(ticket, sizeof *listing);
    return listing && ticket_post(listing, write_list);
}

static void pass_back(void *user, const struct answer *answer) {
    static const unsigned statuses[] = {
        [RUN_AT_FAULT] = 502,
        [RUN_SILENT] = 504,
        [RUN_OUT_OF_STEPS] = 400,
        [RUN_SHUT_DOWN] = 503,
    };
    const struct ticket *ticket = user;
    if (!answer->text) {
        ticket_refuse(ticket, statuses[answer->outcome], "%s The run has ended.", answer->problem);
        return;
    }
    struct sink json = sink_in_memory(ticket->context);
    sink_bytes(&json, answer->text, answer->size);
    ticket_end_with(ticket, &json);
}

static void create(struct relay *relay, struct player *player, const struct solver *solver) {
    struct ticket *ticket = &relay->ticket;
    struct run *run = run_begin(ticket->arena);
    if (!run) {
        ticket_refuse(ticket, 503, "The arena is at its limit of %u runs. DELETE those that are over.",
                      ticket->arena->settings.max_runs);
        return;
    }
    run->player = player;
    run->solver = solver;
    if (solver && !(run->built_in = built_in_new(solver, ticket->context->options.budget))) {
        run_end(run);
        ticket_refuse(ticket, 503, "There is no memory for another run. Try again soon.");
        return;
    }
    run_ask(run, ACTION_CREATE, NULL, pass_back, ticket);
}

static void pass_on(struct arena *arena, struct task *task) {
    struct relay *relay = (struct relay *)task;
    struct ticket *ticket = &relay->ticket;
    struct player *player = player_find(arena, relay->name);
    const struct solver *solver = built_in_find(relay->name);
    struct run *run = relay->id ? run_find(arena, relay->id) : NULL;
    if (!player && !solver)
        ticket_refuse(ticket, 404, "There is no solver \"%.130s\". GET /solvers/ lists them.", relay->name);
    else if (!relay->id)
        create(relay, player, solver);
    else if (!run || run->in_race || run->player != player || run->solver != solver)
        ticket_refuse(
            ticket, 404,
            "This solver has no such run. A run ends when its solver breaks a rule or answers out of turn, "
            "and after %u ms without a request. POST to the solver for a new one.",
            arena->settings.idle_timeout_ms);
    else if (run->listener)
        ticket_refuse(ticket, 409, "The solver has not answered this run's last request yet.");
    else
        run_ask(run, relay->action, &relay->room, pass_back, ticket);
}

/* The value of the form field `room`, decoded; else the whole body. The content tells which, because curl
 * calls every body a form. */
static json_t *parse_room(maze_context *context, const char *body, size_t size) {
    static const char field[] = "room=";
    char *text = context_copy_text(context, body, size), *pair = text;
    if (!text) return NULL;
    while (pair && strncmp(pair, field, strlen(field)) != 0) {
        pair += strcspn(pair, "&{");
        pair = *pair == '&' ? pair + 1 : NULL;
    }
    if (!pair) return ticket_parse(context, text, size);
    pair += strlen(field);
    return ticket_parse(context, pair, percent_decode(pair, strcspn(pair, "&"), true));
}

static bool read_room(maze_context *context, const struct api_request *request, struct room *room) {
    if (!request->body_size)
        return context_fail(context, MAZE_BAD_INPUT, "room",
                            "Send the room as JSON, or as the form field room.");
    json_t *object = parse_room(context, request->body, request->body_size);
    bool read = object && room_read(context, object, room);
    json_decref(object);
    return read;
}

bool route_relay(const struct ticket *ticket, const struct petition *petition) {
    struct relay *relay = ticket_extend(ticket, sizeof *relay);
    if (!relay) return false;
    relay->name = petition->name;
    relay->id = petition->id;
    relay->action = strcmp(petition->request->method, "PUT") == 0 ? ACTION_NEXT : ACTION_DESTROY;
    if (relay->action == ACTION_NEXT && !read_room(ticket->context, petition->request, &relay->room))
        return false;
    return ticket_post(&relay->ticket, pass_on);
}
