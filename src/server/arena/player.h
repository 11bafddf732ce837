/* Players: the solvers at the far ends of the WebSockets. */
#ifndef SERVER_ARENA_PLAYER_H
#define SERVER_ARENA_PLAYER_H

#include "server/arena/state.h"
#include "server/arena/websocket.h"

enum { LONGEST_NAME = 100, LISTED_NAME_SIZE = 21 + LONGEST_NAME + 1 };

struct player {
    struct task arrival;
    struct arena *arena;
    struct websocket socket;
    char name[LISTED_NAME_SIZE]; /* NUMBER:NAME from when it registers until it leaves; else empty */
    uint64_t due_ns;             /* of its registration, and after that of its next ping */
    int64_t replies_owed;
    char early[];
};

/* The upgrade handler, for any thread. `arena` is the arena. */
void player_arrive(void *arena, struct MHD_Connection *connection, void *request, const char *early,
                   size_t early_size, MHD_socket fd, struct MHD_UpgradeResponseHandle *upgrade);

/* Call when its socket is ready. It may free the player. */
void player_serve(struct player *player);
/* Sends a message that has a reply. A failure shows later, as the player leaving. */
void player_send(struct player *player, const char *text, size_t size);

/* NULL if none is listed under that name. */
struct player *player_find(const struct arena *arena, const char *name);
/* Whether a name that is not listed now could once have been. */
bool player_has_left(const struct arena *arena, const char *name);

static inline bool player_is_listed(const struct player *player) {
    return *player->name;
}

void players_tick(struct arena *arena, uint64_t now_ns);
/* Says goodbye to them all, and frees them. */
void players_dismiss(struct arena *arena);

#endif
