/* Callers that trickle, fall silent or never read. */
#include "requests.h"

#include <poll.h>

/* Sends a byte every few milliseconds until the server speaks. */
static struct http_reply trickle(int fd) {
    struct pollfd socket = {.fd = fd, .events = POLLIN};
    EVENTUALLY(poll(&socket, 1, 10) || send(fd, "x", 1, MSG_NOSIGNAL) < 0);
    return http_read(fd);
}

START_TEST(trickled_headers_are_cut_off) {
    struct test_server server = SERVER_START("--header-timeout", "2s");
    int silent = http_connect(&server), slow = http_connect(&server);
    http_send(slow, "GET /maze HTTP/1.1\r\nHost: ");
    assert_problem(trickle(slow), 408, "2000 ms");
    ck_assert_uint_eq(http_drain(silent), 0);
    server_stop(&server);
    ck_assert_ptr_nonnull(strstr(server_log(&server), "\"status\":408"));
}
END_TEST

START_TEST(a_trickled_body_is_cut_off) {
    struct test_server server = SERVER_START("--transfer-timeout", "200ms");
    int fd = http_connect(&server);
    http_send(fd, "POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 100000\r\n\r\n");
    assert_problem(trickle(fd), 408, "4096 bytes a second");
    server_await_metric(&server, MEMORY, 0);
    server_stop(&server);
}
END_TEST

START_TEST(a_body_that_keeps_its_pace_may_outlast_the_period) {
    struct test_server server = SERVER_START("--transfer-timeout", "2s", "--min-rate", "1");
    int fd = http_connect(&server);
    http_send(fd, "POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n{}", 2 + 250 * 10);
    for (int i = 0; i < 250; i++) {
        usleep(10000);
        http_send(fd, "%10s", "");
    }
    ck_assert_int_eq(http_read(fd).status, 200);
    server_stop(&server);
}
END_TEST

START_TEST(a_hang_up_that_arrives_with_the_last_bytes_is_noticed) {
    struct test_server server = SERVER_START("--transfer-timeout", "1h");
    int fd = http_connect(&server);
    server_await_metric(&server, "mazed_connections", 2);
    kill(server.pid, SIGSTOP);
    http_send(fd, "POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{");
    close(fd);
    kill(server.pid, SIGCONT);
    server_await_metric(&server, "mazed_requests_total{route=\"other\",status=\"499\"}", 1);
    server_await_metric(&server, MEMORY, 0);
    server_stop(&server);
}
END_TEST

START_TEST(an_idle_connection_is_closed) {
    struct test_server server = SERVER_START("--idle-timeout", "100ms");
    int fd = http_begin_get(&server, TINY);
    ck_assert_int_eq(http_read(fd).status, 200);
    ck_assert_uint_eq(http_drain(fd), 0);
    server_stop(&server);
}
END_TEST

START_TEST(callers_that_never_read_are_cut_off) {
    struct test_server server =
        SERVER_START("--transfer-timeout", "200ms", "--stream-timeout", "200ms", NO_TIME_LIMITS);
    int reply = http_begin_get(&server, BULKY), stream = http_begin_get(&server, STREAM);
    server_await_metric(&server, CUTS("slow-reader"), 2);
    server_await_metric(&server, MEMORY, 0);
    ck_assert_uint_lt(http_drain(reply) + http_drain(stream), 16 << 20);
    server_stop(&server);
}
END_TEST

#define NO_CUTS_BY_TIME "--transfer-timeout", "1h", "--stream-timeout", "1h", NO_TIME_LIMITS
#define IN_TRANSFER "mazed_memory_in_transfer_bytes"

static const char *const hoards[] = {"/maze?w=20&fmt=tiles&wall_tiles=64&path_tiles=64", "/stream?w=65536"};

START_TEST(stalled_readers_get_only_a_share_of_the_memory) {
    struct test_server server = SERVER_START("--max-memory", "64MiB", NO_CUTS_BY_TIME);
    for (int i = 0; i < 24; i++) http_read_head(http_begin_get(&server, hoards[_i]));
    ck_assert_int_eq(http_get(&server, "/maze?w=150").status, 200);
    EVENTUALLY(server_metric(&server, CUTS("slow-reader")) > 0 && http_get(&server, "/readyz").status == 200);
    ck_assert_double_le(server_metric(&server, IN_TRANSFER), 48 << 20);
    /* This needs more than the rest, so more readers must go. */
    EVENTUALLY(http_get(&server, BULKY).status == 200);
}
END_TEST

static struct http_reply readiness_during_unread(const struct test_server *server, const char *target) {
    int unread = http_begin_get(server, target);
    http_read_head(unread);
    struct http_reply ready = http_get(server, "/readyz");
    close(unread);
    return ready;
}

START_TEST(a_reply_over_the_share_is_sent_but_the_server_is_not_ready) {
    struct test_server server = SERVER_START("--max-memory", "16MiB", NO_CUTS_BY_TIME);
    ck_assert_int_eq(http_get(&server, hoards[0]).status, 200);
    server_await_metric(&server, IN_TRANSFER, 0);
    struct http_reply ready;
    EVENTUALLY((ready = readiness_during_unread(&server, hoards[0])).status != 200);
    assert_problem(ready, 503, "memory budget");
    EVENTUALLY(http_get(&server, "/readyz").status == 200);
    server_stop(&server);
}
END_TEST

START_TEST(a_stalled_body_gets_only_a_share_of_the_memory) {
    struct test_server server = SERVER_START("--max-memory", "1MiB", NO_CUTS_BY_TIME);
    int fd = http_connect(&server);
    http_send(fd, "POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length: 900001\r\n\r\n%s",
              repeated(" ", 900000));
    assert_problem(http_read(fd), 503, "memory budget");
    server_await_metric(&server, MEMORY, 0);
    server_stop(&server);
}
END_TEST

static bool is_healthy(const struct test_server *server) {
    struct http_reply reply = http_get(server, "/healthz");
    if (reply.status != 200) assert_problem(reply, 503, "connections are in use");
    return reply.status == 200;
}

static const char *const stalls[] = {
    "",
    "GET /maze HTTP/1.1\r\nHo",
    "POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n",
    "GET " TINY " HTTP/1.1\r\nHost: x\r\n\r\n",
    "GET " STREAM " HTTP/1.1\r\nHost: x\r\n\r\n",
};

START_TEST(stalled_callers_cannot_use_up_the_connections) {
    struct test_server server =
        SERVER_START("--max-connections", "4", "--io-threads", "1", "--header-timeout", "1h",
                     "--transfer-timeout", "1h", "--idle-timeout", "1h");
    for (int i = 0; i < 4; i++) http_send(http_connect(&server), "%s", stalls[_i]);
    EVENTUALLY(is_healthy(&server));
}
END_TEST

START_TEST(a_caller_that_is_being_served_is_not_displaced) {
    struct test_server server = SERVER_START("--max-connections", "1", NO_TIME_LIMITS);
    int served = http_begin_get(&server, ENDLESS);
    for (int i = 0; i < 10; i++) {
        usleep(50000);
        ck_assert(!is_healthy(&server));
    }
    close(served);
    EVENTUALLY(is_healthy(&server));
    server_stop(&server);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, trickled_headers_are_cut_off);
    tcase_add_test(tests, a_trickled_body_is_cut_off);
    tcase_add_test(tests, a_body_that_keeps_its_pace_may_outlast_the_period);
    tcase_add_test(tests, a_hang_up_that_arrives_with_the_last_bytes_is_noticed);
    tcase_add_test(tests, an_idle_connection_is_closed);
    tcase_add_test(tests, callers_that_never_read_are_cut_off);
    tcase_add_loop_test(tests, stalled_readers_get_only_a_share_of_the_memory, 0, COUNT_OF(hoards));
    tcase_add_test(tests, a_reply_over_the_share_is_sent_but_the_server_is_not_ready);
    tcase_add_test(tests, a_stalled_body_gets_only_a_share_of_the_memory);
    tcase_add_loop_test(tests, stalled_callers_cannot_use_up_the_connections, 0, COUNT_OF(stalls));
    tcase_add_test(tests, a_caller_that_is_being_served_is_not_displaced);
}
