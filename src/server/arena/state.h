/* The inside of the arena. Its thread alone touches the players and the runs; other threads post tasks. */
#ifndef SERVER_ARENA_STATE_H
#define SERVER_ARENA_STATE_H

#include "server/arena/arena.h"
#include "server/clock.h"

#include <pthread.h>
#include <stdatomic.h>

/* The first member of whatever a task is about. */
struct task {
    struct task *next;
    void (*begin)(struct arena *arena, struct task *task);
};

struct arena {
    struct arena_settings settings;
    pthread_t thread;
    int epoll, doorbell;

    pthread_mutex_t lock; /* over the next three */
    struct task *tasks, **tasks_end;
    bool stopping;

    struct player **players; /* in the order that they came */
    atomic_size_t player_count;
    atomic_size_t solver_count; /* the players that are listed */
    uint64_t registrations;

    struct run *runs; /* max_runs slots */
    uint32_t run_count;
    uint32_t runs_end; /* no slot from here on has been used */
};

/* Has the arena's thread begin the task. False if it is stopping. */
bool arena_post(struct arena *arena, struct task *task);

static inline uint64_t ms_from_now(uint32_t ms) {
    return clock_ns() + ms_to_ns(ms);
}

#endif
