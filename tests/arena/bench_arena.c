/* What a step costs on loopback, and what idle solvers cost /maze. It borrows the tests' harness, and judges
 * nothing. */
#include "base/context.h"
#include "support/arena.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { SAMPLES = 4001, SOLVERS = 50 };

static int compare_times(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

static double median_us(uint64_t times_ns[SAMPLES]) {
    qsort(times_ns, SAMPLES, sizeof *times_ns, compare_times);
    uint64_t median_ns = times_ns[SAMPLES / 2];
    return (double)median_ns / 1000;
}

static void send_text(int fd, const char *text) {
    if (send(fd, text, strlen(text), 0) < 0) ck_abort_msg("could not send");
}

/* In few system calls, so that the time is the server's and not the harness's. */
static void skip_reply(int fd) {
    char reply[1 << 15];
    for (size_t size = 0, wanted = SIZE_MAX; size < wanted;) {
        ssize_t got = recv(fd, reply + size, sizeof reply - 1 - size, 0);
        if (got <= 0) ck_abort_msg("no reply");
        reply[size += got] = '\0';
        const char *length = strstr(reply, "Content-Length: "), *body = strstr(reply, "\r\n\r\n");
        if (length && body) wanted = body + 4 - reply + strtoul(length + 16, NULL, 10);
    }
    if (strncmp(reply, "HTTP/1.1 200", 12) != 0) ck_abort_msg("%.500s", reply);
}

START_TEST(a_step) {
    static uint64_t times_ns[SAMPLES];
    struct test_server server = SERVER_START(NULL);
    struct test_solver solver = solver_join(&server, "pacer");

    const char *body = context_format(context, "{\"solvers\":[\"%s\"]}", solver.name);
    int caller = request_begin(&server, "POST", "/race?w=30&seed=1", body);
    const char *id = solver_accept(&solver);
    const json_t *request = solver_expect(&solver, "next");
    for (int i = 0; i < SAMPLES; i++) {
        uint64_t began_ns = clock_ns();
        solver_move(&solver, request, 0);
        request = solver_expect(&solver, "next");
        times_ns[i] = clock_ns() - began_ns;
    }
    ws_send(solver.fd, "{\"action\":\"error\",\"id\":\"%s\"}", id);
    solver_expect(&solver, "destroy");
    request_end(caller, 200);
    printf("arena: a step of a race          %7.1f µs (median round trip)\n", median_us(times_ns));

    caller = request_begin(&server, "POST", solver.path, NULL);
    const char *room = "{\"x\":0,\"y\":0,\"z\":0,\"exits\":[{\"x\":1,\"y\":0,\"z\":0}]}";
    const char *put =
        context_format(context, "PUT %s/%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n%s",
                       solver.path, solver_accept(&solver), strlen(room), room);
    skip_reply(caller);
    for (int i = 0; i < SAMPLES; i++) {
        uint64_t began_ns = clock_ns();
        send_text(caller, put);
        solver_move(&solver, solver_expect(&solver, "next"), 0);
        skip_reply(caller);
        times_ns[i] = clock_ns() - began_ns;
    }
    printf("arena: a step relayed over HTTP  %7.1f µs (median round trip)\n", median_us(times_ns));
    fflush(stdout);
    server_stop(&server);
}
END_TEST

/* Two servers take requests in turn, so that whatever else the machine is doing falls on both. */
START_TEST(a_maze_beside_solvers) {
    static uint64_t times_ns[2][SAMPLES];
    struct test_server servers[] = {SERVER_START(NULL), SERVER_START(NULL)};
    for (int i = 0; i < SOLVERS; i++) solver_join(&servers[1], context_format(context, "idle-%d", i));
    const int callers[] = {http_connect(&servers[0]), http_connect(&servers[1])};
    for (int i = 0; i < 2 * SAMPLES; i++) {
        uint64_t began_ns = clock_ns();
        send_text(callers[i % 2], "GET /maze?algo=eller&w=25&h=8 HTTP/1.1\r\nHost: localhost\r\n\r\n");
        skip_reply(callers[i % 2]);
        times_ns[i % 2][i / 2] = clock_ns() - began_ns;
    }
    double alone = median_us(times_ns[0]), beside = median_us(times_ns[1]);
    printf("arena: /maze beside %d solvers    %7.1f µs, %.2f times its %.1f µs beside none\n", SOLVERS,
           beside, beside / alone, alone);
    fflush(stdout);
    server_stop(&servers[0]);
    server_stop(&servers[1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_step);
    tcase_add_test(tests, a_maze_beside_solvers);
}
