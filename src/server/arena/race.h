/* A race: several solvers, each on its own run through the same maze. */
#ifndef SERVER_ARENA_RACE_H
#define SERVER_ARENA_RACE_H

#include "server/arena/run.h"
#include "server/arena/ticket.h"
#include "solve/locks.h"

enum { MOST_ENTRANTS = 128 };

struct entrant {
    struct race *race;
    const char *name;
    bool has_ended;
    const char *error; /* NULL if it has reached the finish, or is still going */
    struct run *run;
    cell_t at;
    struct locks locks; /* the race's, with its own keys in hand */
    uint32_t steps;
    struct sink walk; /* as JSON, written step by step so that the arena's thread is never held for long */
};

struct race {
    struct ticket ticket;
    const maze_t *maze;
    struct solve_rules rules;
    struct locks locks;
    int64_t shortest; /* -1 for no way */
    bool takes_everyone;
    struct entrant entrants[MOST_ENTRANTS];
    size_t count;
    size_t running; /* and one more while they are being started */
    uint64_t deadline_ns;
};

/* Adds one, standing at the start. There must be a place. NULL for want of memory. */
struct entrant *race_enter(struct race *race, const char *name);
void entrant_move(struct entrant *entrant, cell_t to);
/* `error` is copied, and is NULL for one that has reached the finish. */
void entrant_end(struct entrant *entrant, const char *error);

/* Walks those that have not ended yet, on the arena's thread, and completes the reply. */
void race_begin(struct arena *arena, struct task *task);
/* Completes the reply with the ranking. */
void race_report(struct race *race);

#endif
