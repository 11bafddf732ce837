/* The main thread: starting, accepting and stopping. */
#include "server/server.h"

#include "server/clock.h"
#include "server/commands.h"
#include "server/log.h"
#include "server/loop.h"
#include "server/machine.h"
#include "server/metrics.h"
#include "server/pool.h"

#include <errno.h>
#include <inttypes.h>
#include <netdb.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { PAUSE_MS = 5, ACCEPTS_AT_ONCE = 64 };

struct front {
    struct server server;
    struct listeners listeners;
    int signals;
    struct loop **loops;
    size_t loop_count, next_loop;
};

/* Call before any thread starts, so that all of them inherit the mask. */
static int open_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &stops, SFD_NONBLOCK | SFD_CLOEXEC);
}

static bool start(struct front *front) {
    struct server *server = &front->server;
    const struct settings *settings = server->settings;
    struct arena_settings arena = settings_for_arena(settings);
    bool started = (front->signals = open_signals()) >= 0 &&
                   (front->loops = calloc(settings->io_threads, sizeof *front->loops)) &&
                   (server->budget = maze_budget_new(settings->max_memory)) &&
                   (server->metrics = metrics_new()) && (server->log = log_start(STDOUT_FILENO)) &&
                   (server->pool = pool_start(settings->workers, settings->max_queue)) &&
                   (!settings->arena || (server->arena = arena_start(&arena)));
    while (started && front->loop_count < settings->io_threads) {
        started = (front->loops[front->loop_count] = loop_start(server));
        front->loop_count += started;
    }
    return started || complain("Cannot start: the system has too little memory, or too few threads or files, "
                               "for this many --workers and --io-threads.");
}

static void accept_some(struct front *front, int listener, int most) {
    while (most--) {
        union address client;
        socklen_t size = sizeof client;
        int fd = accept4(listener, &client.any, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (fd >= 0) {
            loop_post_socket(front->loops[front->next_loop++ % front->loop_count], fd, &client);
        } else if (errno != ECONNABORTED) {
            /* Out of files or memory, the listener stays ready: let the loops close something. */
            if (errno != EAGAIN) poll(NULL, 0, PAUSE_MS);
            return;
        }
    }
}

/* Waits once, taking any connections that come. True if a signal came. */
static bool serve_or_signal(struct front *front, int timeout_ms) {
    size_t count = front->listeners.count;
    struct pollfd watched[MOST_ADDRESSES + 1] = {{.fd = front->signals, .events = POLLIN}};
    for (size_t i = 0; i < count; i++)
        watched[i + 1] = (struct pollfd){.fd = front->listeners.fds[i], .events = POLLIN};
    poll(watched, count + 1, timeout_ms);
    for (size_t i = 1; i <= count; i++)
        if (watched[i].revents) accept_some(front, watched[i].fd, ACCEPTS_AT_ONCE);
    struct signalfd_siginfo which;
    return watched[0].revents && read(front->signals, &which, sizeof which) > 0;
}

static void announce(struct server *server, const char *event, const char *key, const char *value) {
    if (server->settings->log_level != LOG_NONE) log_event(server->log, event, key, value);
}

/* A further signal ends the wait. */
static void drain(struct front *front) {
    front->server.state = DRAINING;
    announce(&front->server, "stopping", NULL, NULL);
    uint64_t until_ns = clock_ns() + ms_to_ns(front->server.settings->drain_delay_ms);
    while (clock_ns() < until_ns && !serve_or_signal(front, PAUSE_MS)) continue;
    /* Closing a listener resets the callers in its backlog. They get a 503 instead. */
    for (size_t i = 0; i < front->listeners.count; i++)
        accept_some(front, front->listeners.fds[i], SOMAXCONN);
}

/* Also undoes a start that failed part of the way. */
static void stop(struct front *front) {
    struct server *server = &front->server;
    listeners_close(&front->listeners);
    server->state = STOPPING;
    if (server->arena) arena_stop(server->arena);
    for (size_t i = 0; i < front->loop_count; i++) loop_post_stop(front->loops[i]);

    uint64_t until_ns = clock_ns() + ms_to_ns(server->settings->stop_timeout_ms);
    for (size_t i = 0; i < front->loop_count; i++)
        while (!loop_has_ended(front->loops[i]))
            if (serve_or_signal(front, PAUSE_MS) || clock_ns() > until_ns) server->state = QUITTING;

    pool_stop(server->pool);
    for (size_t i = 0; i < front->loop_count; i++) loop_free(front->loops[i]);
    if (server->arena) arena_free(server->arena);
    log_stop(server->log);
    free(server->metrics);
    maze_budget_free(server->budget);
    free(front->loops);
    if (front->signals >= 0) close(front->signals);
}

static void announce_address(struct front *front) {
    const char *listen = front->server.settings->listen;
    char url[NI_MAXHOST + 32];
    snprintf(url, sizeof url, "http://%s%.*s:%u/", *listen == ':' ? "0.0.0.0" : "",
             (int)(strrchr(listen, ':') - listen), listen, front->listeners.port);
    announce(&front->server, "listening", "url", url);
}

bool command_serve(const struct settings *settings) {
    uint64_t room = machine_connection_room(settings->io_threads);
    if (settings->max_connections > room)
        return complain("--max-connections is %" PRIu64 ", but the limit on open files (ulimit -Hn) leaves "
                        "room for %" PRIu64 ".",
                        settings->max_connections, room);
    struct front front = {.server = {.settings = settings, .api = settings_for_api(settings)}};
    if (!listeners_open(&front.listeners, settings->listen)) return false;
    heap_tune();
    bool started = start(&front);
    if (started) {
        announce_address(&front);
        while (!serve_or_signal(&front, -1)) continue;
        drain(&front);
    }
    stop(&front);
    return started;
}
