/* The arena's thread: it waits for sockets, tasks and the clock, and never for any one solver. */
#include "server/arena/player.h"
#include "server/arena/run.h"

#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { TICK_MS = 50, EVENTS_AT_ONCE = 64 };

struct arena_settings arena_default_settings(void) {
    return (struct arena_settings){
        .max_solvers = 100,
        .max_runs = 1024,
        .max_steps = 100000,
        .max_message_bytes = 16384,
        .reply_timeout_ms = 5000,
        .idle_timeout_ms = 60000,
        .race_timeout_ms = 30000,
    };
}

bool arena_post(struct arena *arena, struct task *task) {
    task->next = NULL;
    pthread_mutex_lock(&arena->lock);
    bool taken = !arena->stopping;
    if (taken) {
        *arena->tasks_end = task;
        arena->tasks_end = &task->next;
    }
    pthread_mutex_unlock(&arena->lock);
    if (taken) eventfd_write(arena->doorbell, 1);
    return taken;
}

/* False once no more can come. */
static bool begin_tasks(struct arena *arena) {
    eventfd_t rings;
    eventfd_read(arena->doorbell, &rings);
    pthread_mutex_lock(&arena->lock);
    struct task *task = arena->tasks;
    arena->tasks = NULL;
    arena->tasks_end = &arena->tasks;
    bool stopping = arena->stopping;
    pthread_mutex_unlock(&arena->lock);
    for (struct task *next; task; task = next) {
        next = task->next;
        task->begin(arena, task);
    }
    return !stopping;
}

static void *serve(void *user) {
    struct arena *arena = user;
    uint64_t next_tick_ns = 0;
    for (bool open = true; open;) {
        struct epoll_event events[EVENTS_AT_ONCE];
        int timeout_ms = arena->player_count || arena->run_count ? TICK_MS : -1;
        int count = epoll_wait(arena->epoll, events, EVENTS_AT_ONCE, timeout_ms);
        for (int i = 0; i < count; i++) {
            if (events[i].data.ptr)
                player_serve(events[i].data.ptr);
            else
                open = begin_tasks(arena);
        }
        uint64_t now_ns = clock_ns();
        if (now_ns < next_tick_ns) continue;
        runs_tick(arena, now_ns);
        players_tick(arena, now_ns);
        next_tick_ns = ms_from_now(TICK_MS);
    }
    runs_abandon(arena, NULL, RUN_SHUT_DOWN, "The server is stopping.");
    players_dismiss(arena);
    return NULL;
}

static void release(struct arena *arena) {
    if (arena->epoll >= 0) close(arena->epoll);
    if (arena->doorbell >= 0) close(arena->doorbell);
    pthread_mutex_destroy(&arena->lock);
    free(arena->players);
    free(arena->runs);
    free(arena);
}

struct arena *arena_start(const struct arena_settings *settings) {
    struct arena *arena = malloc(sizeof *arena);
    if (!arena) return NULL;
    *arena = (struct arena){
        .settings = *settings,
        .epoll = epoll_create1(EPOLL_CLOEXEC),
        .doorbell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .tasks_end = &arena->tasks,
        .players = calloc(settings->max_solvers, sizeof *arena->players),
        .runs = calloc(settings->max_runs, sizeof *arena->runs),
    };
    struct epoll_event ring = {.events = EPOLLIN};
    if (arena->players && arena->runs &&
        epoll_ctl(arena->epoll, EPOLL_CTL_ADD, arena->doorbell, &ring) == 0 &&
        pthread_create(&arena->thread, NULL, serve, arena) == 0)
        return arena;
    release(arena);
    return NULL;
}

size_t arena_solver_count(struct arena *arena) {
    return arena->solver_count;
}

void arena_stop(struct arena *arena) {
    pthread_mutex_lock(&arena->lock);
    bool running = !arena->stopping;
    arena->stopping = true;
    pthread_mutex_unlock(&arena->lock);
    if (!running) return;
    eventfd_write(arena->doorbell, 1);
    pthread_join(arena->thread, NULL);
}

void arena_free(struct arena *arena) {
    if (!arena) return;
    arena_stop(arena);
    release(arena);
}
