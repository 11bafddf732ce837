#include "server/arena/player.h"

#include "base/utf8.h"
#include "server/arena/run.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PING_MS = 25000, /* under the minute after which proxies drop a quiet connection */
    MOST_UNASKED_MESSAGES = 64,
};

static void schedule_ping(struct player *player) {
    player->due_ns = ms_from_now(MIN(PING_MS, player->arena->settings.idle_timeout_ms));
}

static bool is_fit_name(const char *name) {
    char safe[LONGEST_NAME + 1];
    if (!name || !*name || snprintf(safe, sizeof safe, "%s", name) > LONGEST_NAME) return false;
    utf8_make_safe(safe);
    return strcmp(safe, name) == 0;
}

static void enrol(struct player *player, const json_t *message) {
    const char *action = json_string_value(json_object_get(message, "action"));
    const char *name = json_string_value(json_object_get(message, "name"));
    if (!action || strcmp(action, "solver.register") != 0) {
        websocket_close(&player->socket, WSLAY_CODE_POLICY_VIOLATION,
                        "The first message must be {\"action\": \"solver.register\", \"name\": \"...\"}.");
    } else if (!is_fit_name(name)) {
        websocket_close(&player->socket, WSLAY_CODE_POLICY_VIOLATION,
                        "A name must be text of 1 to %d bytes with no control characters.", LONGEST_NAME);
    } else {
        snprintf(player->name, sizeof player->name, "%" PRIu64 ":%s", ++player->arena->registrations, name);
        player->arena->solver_count++;
        schedule_ping(player);
    }
}

/* A reply for a run that has ended is only late, and one for another's run is not this player's to give. */
static void pass_on(struct player *player, const json_t *message, const char *text, size_t size) {
    const char *id = json_string_value(json_object_get(message, "id"));
    struct run *run = id ? run_find(player->arena, id) : NULL;
    if (!id)
        websocket_close(
            &player->socket, WSLAY_CODE_POLICY_VIOLATION,
            "The solver sent a message with no id; a reply repeats the id of the request, as text.");
    else if (--player->replies_owed < -MOST_UNASKED_MESSAGES)
        websocket_close(&player->socket, WSLAY_CODE_POLICY_VIOLATION,
                        "The solver keeps sending replies that nobody asked for.");
    else if (run && run->player == player)
        run_take_reply(run, message, text, size);
}

static void take_text(void *owner, const char *text, size_t size) {
    struct player *player = owner;
    json_t *message = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    if (!json_is_object(message))
        websocket_close(&player->socket, WSLAY_CODE_POLICY_VIOLATION,
                        "The solver sent a message that is not a JSON object.");
    else if (player_is_listed(player))
        pass_on(player, message, text, size);
    else
        enrol(player, message);
    json_decref(message);
}

static void release(struct player *player) {
    websocket_release(&player->socket);
    free(player);
}

/* Acts on what has become of the socket. Only here does a player leave, so sending never ends a run. */
static void settle(struct player *player) {
    struct arena *arena = player->arena;
    if (!websocket_is_open(&player->socket) && player_is_listed(player)) {
        *player->name = '\0';
        arena->solver_count--;
        runs_abandon(arena, player, RUN_AT_FAULT, player->socket.ending);
    }
    if (!player->socket.finished) return;
    size_t place = 0;
    while (arena->players[place] != player) place++;
    size_t after = --arena->player_count - place;
    memmove(&arena->players[place], &arena->players[place + 1], after * sizeof *arena->players);
    release(player);
}

void player_serve(struct player *player) {
    websocket_serve(&player->socket);
    settle(player);
}

static void seat(struct arena *arena, struct task *arrival) {
    struct player *player = (struct player *)arrival;
    if (!websocket_open(&player->socket, arena->epoll, arena->settings.max_message_bytes)) {
        release(player);
    } else if (arena->player_count == arena->settings.max_solvers) {
        /* The handshake saw a seat, and another took it first. */
        websocket_close(&player->socket, WSLAY_CODE_POLICY_VIOLATION, "The arena is full.");
        release(player);
    } else {
        arena->players[arena->player_count++] = player;
        player->due_ns = ms_from_now(arena->settings.idle_timeout_ms);
        player_serve(player);
    }
}

void player_arrive(void *arena, struct MHD_Connection *connection, void *request, const char *early,
                   size_t early_size, MHD_socket fd, struct MHD_UpgradeResponseHandle *upgrade) {
    (void)connection, (void)request;
    struct player *player = malloc(sizeof *player + early_size);
    if (!player) {
        MHD_upgrade_action(upgrade, MHD_UPGRADE_ACTION_CLOSE);
        return;
    }
    *player = (struct player){
        .arrival.begin = seat,
        .arena = arena,
        .socket = {.fd = fd,
                   .upgrade = upgrade,
                   .early = player->early,
                   .early_size = early_size,
                   .on_text = take_text,
                   .owner = player},
    };
    if (early_size) memcpy(player->early, early, early_size);
    if (!arena_post(arena, &player->arrival)) release(player);
}

void player_send(struct player *player, const char *text, size_t size) {
    player->replies_owed++;
    websocket_send(&player->socket, text, size);
}

struct player *player_find(const struct arena *arena, const char *name) {
    for (size_t i = 0; *name && i < arena->player_count; i++)
        if (strcmp(arena->players[i]->name, name) == 0) return arena->players[i];
    return NULL;
}

bool player_has_left(const struct arena *arena, const char *name) {
    size_t digits = strspn(name, "0123456789");
    if (*name == '0' || !digits || name[digits] != ':' || strtoull(name, NULL, 10) > arena->registrations)
        return false;
    for (size_t i = 0; i < arena->player_count; i++)
        if (strncmp(arena->players[i]->name, name, digits + 1) == 0) return false;
    return true;
}

void players_tick(struct arena *arena, uint64_t now_ns) {
    for (size_t i = arena->player_count; i-- > 0;) {
        struct player *player = arena->players[i];
        if (now_ns > player->due_ns && player_is_listed(player)) {
            websocket_ping(&player->socket);
            schedule_ping(player);
        } else if (now_ns > player->due_ns) {
            websocket_close(&player->socket, WSLAY_CODE_POLICY_VIOLATION,
                            "The solver did not register in time.");
        }
        websocket_tick(&player->socket, now_ns);
        settle(player);
    }
}

void players_dismiss(struct arena *arena) {
    for (size_t i = 0; i < arena->player_count; i++) {
        websocket_close(&arena->players[i]->socket, WSLAY_CODE_GOING_AWAY, "The server is stopping.");
        release(arena->players[i]);
    }
    arena->player_count = 0;
    arena->solver_count = 0;
}
