/* A run: one solver's way through one maze, as a series of questions with one answer each. */
#ifndef SERVER_ARENA_RUN_H
#define SERVER_ARENA_RUN_H

#include "server/arena/built_in.h"
#include "server/arena/state.h"

enum action { ACTION_CREATE, ACTION_NEXT, ACTION_DESTROY };

enum outcome {
    RUN_ANSWERED,
    RUN_DECLINED, /* the solver answered with an error of its own */
    /* After these the run is gone. */
    RUN_AT_FAULT,
    RUN_SILENT,
    RUN_OUT_OF_STEPS,
    RUN_SHUT_DOWN,
};

/* Good only during the call that it is given to. */
struct answer {
    enum outcome outcome;
    const char *problem; /* a sentence, unless it was answered */
    const char *text;    /* the solver's message, if it answered or declined */
    size_t size;
    maze_position location; /* for next: one of the room's exits */
};

typedef void run_listener(void *user, const struct answer *answer);

enum { RUN_ID_SIZE = 32 };

struct run {
    struct arena *arena;  /* NULL: the slot is free */
    char id[RUN_ID_SIZE]; /* its slot, and enough chance that nobody else can guess it */
    struct player *player;
    const struct solver *solver; /* in place of a player */
    struct built_in *built_in;
    bool in_race; /* so not the relay's to drive */
    uint32_t steps;
    uint64_t deadline_ns;

    run_listener *listener; /* set while a question is open */
    void *user;
    enum action asked;
    struct room room;
};

/* NULL if no slot is free. The caller gives it a player, or a solver and its built_in. */
struct run *run_begin(struct arena *arena);
/* NULL if there is none. */
struct run *run_find(const struct arena *arena, const char *id);
/* The listener is called exactly once, perhaps before this returns. The run is gone by then if the answer is
 * to a destroy, or declines a create. `room` is for next alone. */
void run_ask(struct run *run, enum action action, const struct room *room, run_listener *listener,
             void *user);
/* Ends a run that has no open question, and tells its player to forget it. */
void run_end(struct run *run);
/* A message with the run's id, from its own player. */
void run_take_reply(struct run *run, const json_t *message, const char *text, size_t size);

/* Ends the runs that have waited too long, for an answer or for a question. */
void runs_tick(struct arena *arena, uint64_t now_ns);
/* Ends all of a player's runs, or with NULL everyone's. */
void runs_abandon(struct arena *arena, const struct player *player, enum outcome outcome,
                  const char *problem);

#endif
