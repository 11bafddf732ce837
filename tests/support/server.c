#include "support/server.h"

#include "base/context.h"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 64, PAUSE_US = 5000, MOST_PAUSES = 12000 };

void pause_or_give_up(int tries, const char *awaited) {
    ck_assert_msg(tries < MOST_PAUSES, "gave up waiting for %s", awaited);
    usleep(PAUSE_US);
}

static void append(const char *list[MOST_ARGUMENTS], size_t count, const char *const *more) {
    for (; *more; more++) {
        ck_assert_uint_lt(count + 1, MOST_ARGUMENTS);
        list[count++] = *more;
    }
}

pid_t mazed_spawn(const char *const *arguments, int in, int out, int err) {
    const char *named = getenv("MAZED"), *program = named ? named : "build/mazed";
    const char *command[MOST_ARGUMENTS] = {program};
    append(command, 1, arguments);
    pid_t pid = fork();
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const int streams[] = {in, out, err};
        for (int i = 0; i < 3; i++)
            if (streams[i] >= 0) dup2(streams[i], i);
        setenv("MAZED_IO_THREADS", "2", 0); /* a small machine's default is one, which could hide a race */
        execv(program, (char *const *)command);
        _exit(127);
    }
    ck_assert_int_gt(pid, 0);
    return pid;
}

char *file_contents(int fd, size_t *size) {
    struct stat file;
    ck_assert_int_eq(fstat(fd, &file), 0);
    char *text = context_zalloc(context, file.st_size + 1, 1);
    ck_assert_ptr_nonnull(text);
    ck_assert_int_eq(pread(fd, text, file.st_size, 0), file.st_size);
    if (size) *size = file.st_size;
    return text;
}

const char *server_log(const struct test_server *server) {
    return file_contents(server->log, NULL);
}

static int announced_port(const struct test_server *server) {
    ck_assert_msg(waitpid(server->pid, NULL, WNOHANG) == 0, "the server did not start");
    const char *log = server_log(server), *end = strstr(log, "/\"}\n");
    return end ? (int)strtol((const char *)memrchr(log, ':', end - log) + 1, NULL, 10) : 0;
}

struct test_server server_start(const char *const *flags) {
    const char *arguments[MOST_ARGUMENTS] = {"--listen", "127.0.0.1:0"};
    append(arguments, 2, flags);
    struct test_server server = {.log = memfd_create("log", MFD_CLOEXEC)};
    server.pid = mazed_spawn(arguments, -1, server.log, -1);
    EVENTUALLY((server.port = announced_port(&server)));
    return server;
}

void server_wait(struct test_server *server) {
    int status = 0;
    EVENTUALLY(waitpid(server->pid, &status, WNOHANG) == server->pid);
    ck_assert_msg(status == 0, "the server ended with wait status %#x", status);
}

void server_stop(struct test_server *server) {
    ck_assert_int_eq(kill(server->pid, SIGTERM), 0);
    server_wait(server);
}

double server_metric(const struct test_server *server, const char *sample) {
    struct http_reply reply = http_get(server, "/metrics");
    ck_assert_int_eq(reply.status, 200);
    const char *start = context_format(context, "\n%s ", sample), *line = strstr(reply.body, start);
    double value = line ? strtod(line + strlen(start), NULL) : 0;
    context_release(context, reply.body);
    return value;
}

void server_await_metric(const struct test_server *server, const char *sample, double value) {
    const char *awaited = context_format(context, "%s to be %g", sample, value);
    for (int tries = 0; server_metric(server, sample) != value; tries++) pause_or_give_up(tries, awaited);
}
