/* SIGTERM. */
#include "requests.h"

START_TEST(a_draining_server_serves_but_is_not_ready) {
    struct test_server server = SERVER_START("--drain-delay", "1h");
    ck_assert_int_eq(http_get(&server, "/readyz").status, 200);
    kill(server.pid, SIGTERM);
    EVENTUALLY(http_get(&server, "/readyz").status != 200);
    assert_problem(http_get(&server, "/readyz"), 503, "stopping");
    ck_assert_int_eq(http_get(&server, "/healthz").status, 200);
    struct http_reply reply = http_get(&server, SHORT);
    ck_assert_int_eq(reply.status, 200);
    ck_assert_str_eq(http_header(&reply, "Connection"), "close");
    kill(server.pid, SIGINT);
    server_wait(&server);
}
END_TEST

START_TEST(what_has_begun_is_finished_and_the_rest_is_closed) {
    struct test_server server =
        SERVER_START("--stop-timeout", "1h", "--header-timeout", "1h", NO_TIME_LIMITS);
    int idle = http_connect(&server), stream = http_begin_get(&server, STREAM);
    int unread = http_begin_get(&server, BULKY), upload = http_connect(&server), late = http_connect(&server);
    struct http_reply bulky = http_read_head(unread);
    ck_assert_int_eq(http_read_head(stream).status, 200);
    http_send(late, "GET " TINY " HTTP/1.1\r\n");
    const char *recipe = strchr(LONG, '?') + 1;
    http_send(upload, "POST /maze HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: %zu\r\n\r\n",
              strlen(recipe));
    ck_assert_int_eq(http_read_head(upload).status, 100);

    kill(server.pid, SIGTERM);
    ck_assert_uint_eq(http_drain(idle), 0);
    http_drain(stream);
    http_send(late, "Host: x\r\n\r\n");
    assert_problem(http_read(late), 503, "stopping");
    http_send(upload, "%s", recipe);
    ck_assert_uint_eq(http_read(upload).size, LONG_SIZE);
    ck_assert_uint_eq(http_drain(unread), strtoul(http_header(&bulky, "Content-Length"), NULL, 10));
    server_wait(&server);
}
END_TEST

START_TEST(the_stop_has_a_deadline) {
    struct test_server server = SERVER_START("--workers", "1", "--stop-timeout", "100ms", NO_TIME_LIMITS);
    int unread = http_begin_get(&server, BULKY);
    ck_assert_int_eq(http_read_head(unread).status, 200);
    server_await_metric(&server, "mazed_workers_busy", 0);
    int running = occupy_worker(&server), waiting = http_begin_get(&server, ENDLESS);
    server_await_metric(&server, "mazed_queue_length{line=\"long\"}", 1);
    server_stop(&server);
    assert_problem(http_read(running), 503, "stopping");
    assert_problem(http_read(waiting), 503, "stopping");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_draining_server_serves_but_is_not_ready);
    tcase_add_test(tests, what_has_begun_is_finished_and_the_rest_is_closed);
    tcase_add_test(tests, the_stop_has_a_deadline);
}
