/* libmicrohttpd is driven from outside: its own epoll thread stalls when exactly 128 sockets are ready, and
 * its poll thread pays for every idle connection on every request. */
#include "server/loop.h"

#include "server/clock.h"
#include "server/exchange.h"
#include "server/machine.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

enum { SWEEP_MS = 50, LETTERS_AT_ONCE = 256 };

/* Small enough that a pipe carries it whole. */
struct letter {
    enum { NEW_SOCKET, RESUME, STOP } kind;
    int fd;
    union address client;
    struct MHD_Connection *http;
};

static void post(struct loop *loop, const struct letter *letter) {
    while (write(loop->mail[1], letter, sizeof *letter) < 0 && errno == EINTR) continue;
}

void loop_post_socket(struct loop *loop, int fd, const union address *client) {
    post(loop, &(struct letter){.kind = NEW_SOCKET, .fd = fd, .client = *client});
}

void loop_post_resume(struct loop *loop, struct MHD_Connection *http) {
    post(loop, &(struct letter){.kind = RESUME, .http = http});
}

void loop_post_stop(struct loop *loop) {
    post(loop, &(struct letter){.kind = STOP});
}

static void read_mail(struct loop *loop) {
    struct letter letters[LETTERS_AT_ONCE];
    ssize_t size = read(loop->mail[0], letters, sizeof letters);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof *letters; i++) {
        const struct letter *letter = &letters[i];
        if (letter->kind == NEW_SOCKET)
            connection_admit(loop, letter->fd, &letter->client);
        else if (letter->kind == RESUME)
            MHD_resume_connection(letter->http);
        else
            loop->told_to_stop = true;
    }
}

static void sweep(struct loop *loop, uint64_t now_ns) {
    const struct server *server = loop->server;
    heap_mind_pressure(maze_budget_used(server->budget) > server->settings->max_memory / 8);
    for (struct connection *connection = loop->connections; connection; connection = connection->next) {
        if (connection->phase == WORKING) {
            work_check_wait(connection->exchange, now_ns);
            continue;
        }
        connection_check_deadline(connection, now_ns);
        if (connection->exchange) transfer_check_pace(connection->exchange, now_ns);
    }
}

static void *run(void *argument) {
    struct loop *loop = argument;
    int sockets = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd watched[] = {{.fd = loop->mail[0], .events = POLLIN}, {.fd = sockets, .events = POLLIN}};
    uint64_t next_sweep_ns = 0, tidy_at_ns = 0;
    while (!loop->told_to_stop || loop->connections) {
        /* The daemon has no time-outs of its own, so it names a time only when it has work at once. */
        MHD_UNSIGNED_LONG_LONG unused;
        bool has_work = loop->backlog.first || MHD_get_timeout(loop->daemon, &unused) == MHD_YES;
        int timeout_ms = has_work ? 0 : loop->connections || tidy_at_ns ? SWEEP_MS : -1;
        poll(watched, COUNT_OF(watched), timeout_ms);

        uint64_t now_ns = loop->turn_began_ns = clock_ns();
        if (watched[0].revents) read_mail(loop);
        if (now_ns >= next_sweep_ns) {
            sweep(loop, now_ns);
            next_sweep_ns = now_ns + ms_to_ns(SWEEP_MS);
        }
        work_take_backlog(loop);
        MHD_run(loop->daemon);

        if (loop->freed_much) {
            loop->freed_much = false;
            tidy_at_ns = now_ns + ms_to_ns(HEAP_IDLE_MS);
        } else if (tidy_at_ns && now_ns >= tidy_at_ns) {
            heap_give_back();
            tidy_at_ns = 0;
        }
    }
    loop->ended = true;
    return NULL;
}

static struct MHD_Daemon *start_daemon(struct loop *loop) {
    /* The server keeps its own count of connections, so that it can choose which to close. */
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME | MHD_ALLOW_UPGRADE, 0, NULL,
        NULL, exchange_advance, NULL,                          //
        MHD_OPTION_NOTIFY_CONNECTION, connection_notify, loop, //
        MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, NULL,     //
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, NULL,       //
        MHD_OPTION_CONNECTION_LIMIT, UINT_MAX,                 //
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,                  //
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, head_memory(loop->server->settings), MHD_OPTION_END);
}

static void release(struct loop *loop) {
    if (loop->daemon) MHD_stop_daemon(loop->daemon);
    exchange_free(loop->spare);
    close(loop->mail[0]);
    close(loop->mail[1]);
    free(loop);
}

struct loop *loop_start(struct server *server) {
    struct loop *loop = calloc(1, sizeof *loop);
    if (!loop || pipe2(loop->mail, O_CLOEXEC) != 0) {
        free(loop);
        return NULL;
    }
    loop->server = server;
    if (getrandom(&loop->next_id, sizeof loop->next_id, 0) < 0) loop->next_id = clock_ns() << 24;
    loop->daemon = start_daemon(loop);
    if (loop->daemon && pthread_create(&loop->thread, NULL, run, loop) == 0) return loop;
    release(loop);
    return NULL;
}

bool loop_has_ended(struct loop *loop) {
    return loop->ended;
}

void loop_free(struct loop *loop) {
    pthread_join(loop->thread, NULL);
    release(loop);
}
