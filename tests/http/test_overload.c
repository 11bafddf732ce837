/* More work than there is time, memory or room for. */
#include "requests.h"

#include "server/queue.h"

#define MEDIUM "/maze?algo=eller&w=700&seed=1&fmt=digits"
/* A mask hides from the estimate that this is one corridor, which a random walk takes a minute to cover. */
static const char *endless_in_disguise(void) {
    const char *across = repeated(".", 700), *wall = repeated("x", 699);
    const char *bend = context_format(context, "%s/%s./%s/.%s/", across, wall, across, wall);
    return context_format(context, "{\"algo\": \"aldous-broder\", \"mask\": \"%s%s\"}", repeated(bend, 150),
                          across);
}

static int begin_post(const struct test_server *server, const char *body) {
    int fd = http_connect(server);
    http_send(fd, "POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length: %zu\r\n\r\n%s", strlen(body), body);
    return fd;
}

START_TEST(short_work_passes_long_work_and_the_queue_has_an_end) {
    struct test_server server = SERVER_START("--workers", "1", "--max-queue", "1", NO_TIME_LIMITS);
    int running = occupy_worker(&server), waiting = http_begin_get(&server, ENDLESS);
    EVENTUALLY(server_metric(&server, "mazed_queue_length{line=\"long\"}") == 1);
    ck_assert_int_eq(http_get(&server, TINY).status, 200);
    ck_assert_int_eq(http_get(&server, SHORT).status, 200);
    ck_assert_int_eq(http_get(&server, MEDIUM).status, 200);
    assert_problem(http_get(&server, ENDLESS), 503, "queue is full");

    close(waiting);
    server_await_metric(&server, "mazed_queue_length{line=\"long\"}", 0);
    close(running);
    server_await_metric(&server, "mazed_requests_total{route=\"/maze\",status=\"499\"}", 2);
    server_await_metric(&server, "mazed_workers_busy", 0);
    server_await_metric(&server, MEMORY, 0);
    server_stop(&server);
}
END_TEST

/* The body is too large to be read on an I/O thread, so the cost comes to light on a worker. */
START_TEST(work_that_gave_way_starts_again_with_its_body) {
    struct test_server server = SERVER_START("--workers", "1", NO_TIME_LIMITS);
    const char *body = context_format(
        context, "{\"w\": 1, \"h\": 12000, \"algo\": \"wilson\", \"seed\": 1%s}", repeated(" ", 10000));
    const char *wanted = http_ask(&server, "POST", "/maze", NULL, body).body;
    server_await_metric(&server, "mazed_workers_busy", 0);
    int running = occupy_worker(&server), waiting = begin_post(&server, body);
    server_await_metric(&server, "mazed_queue_length{line=\"long\"}", 1);
    close(running);
    struct http_reply reply = http_read(waiting);
    ck_assert_int_eq(reply.status, 200);
    ck_assert(strcmp(reply.body, wanted) == 0);
    server_stop(&server);
}
END_TEST

START_TEST(work_that_outlasts_its_estimate_leaves_the_medium_line) {
    struct test_server server = SERVER_START("--workers", "1", NO_TIME_LIMITS);
    int running = occupy_worker(&server), disguised = begin_post(&server, endless_in_disguise());
    server_await_metric(&server, "mazed_queue_length{line=\"long\"}", 1);
    ck_assert_int_eq(http_get(&server, MEDIUM).status, 200);
    close(running);
    close(disguised);
    server_stop(&server);
}
END_TEST

START_TEST(a_queue_is_in_order_of_rank_and_then_of_arrival) {
    struct job jobs[] = {{.rank = 5}, {.rank = 9}, {.rank = 1}, {.rank = 5}, {.rank = 9}};
    struct queue queue = {0};
    for (size_t i = 0; i < COUNT_OF(jobs); i++) queue_insert(&queue, &jobs[i]);
    for (const char *next = "20314"; *next; next++) ck_assert_ptr_eq(queue_take(&queue), &jobs[*next - '0']);
    ck_assert_uint_eq(queue.length, 0);
}
END_TEST

START_TEST(long_requests_run_side_by_side) {
    struct test_server server = SERVER_START("--workers", "3", NO_TIME_LIMITS);
    int callers[3];
    for (size_t i = 0; i < COUNT_OF(callers); i++) callers[i] = http_begin_get(&server, ENDLESS);
    server_await_metric(&server, "mazed_workers_busy", 3);
    for (size_t i = 0; i < COUNT_OF(callers); i++) close(callers[i]);
    server_stop(&server);
}
END_TEST

START_TEST(the_wait_for_a_worker_has_a_deadline) {
    struct test_server server = SERVER_START("--workers", "1", "--time-limit", "1h", "--queue-timeout", "2s");
    int running = occupy_worker(&server);
    assert_problem(http_get(&server, ENDLESS), 503, "No worker came free");
    close(running);
    server_stop(&server);
}
END_TEST

/* On a busy machine the answer is rightly a 503, so it is asked until the worker has a core to itself. */
START_TEST(work_has_a_deadline) {
    struct test_server server = SERVER_START("--time-limit", "2ms");
    struct http_reply reply;
    EVENTUALLY((reply = http_get(&server, "/maze?algo=aldous-broder&w=1&h=13000&seed=1")).status != 503);
    assert_problem(reply, 422, "passed the time limit of 2 ms");
    assert_problem(http_get(&server, ENDLESS), 422, "needs at least");
    server_stop(&server);
}
END_TEST

START_TEST(work_that_was_denied_the_processor_may_be_tried_again) {
    struct test_server server = SERVER_START("--time-limit", "2s");
    int fd = http_begin_get(&server, "/maze?algo=aldous-broder&w=1&h=400000&seed=1");
    EVENTUALLY(server_metric(&server, MEMORY) > 1000000);
    kill(server.pid, SIGSTOP);
    sleep(2);
    kill(server.pid, SIGCONT);
    assert_problem(http_read(fd), 503, "too busy");
    server_stop(&server);
}
END_TEST

START_TEST(an_unread_reply_holds_the_budget) {
    struct test_server server = SERVER_START("--max-memory", "32MiB", NO_TIME_LIMITS);
    int unread = http_begin_get(&server, BULKY);
    ck_assert_int_eq(http_read_head(unread).status, 200);
    assert_problem(http_get(&server, BULKY), 503, "memory budget");
    ck_assert_int_eq(http_get(&server, TINY).status, 200);
    close(unread);
    server_await_metric(&server, MEMORY, 0);
    ck_assert_int_eq(http_get(&server, BULKY).status, 200);
    assert_problem(http_get(&server, "/maze?algo=binary-tree&w=2000"), 400, "memory limit");
    server_stop(&server);
}
END_TEST

START_TEST(a_body_holds_the_budget_as_it_arrives) {
    struct test_server server = SERVER_START("--max-memory", "1MiB");
    const char *body = context_format(context, "{\"w\": 3%s}", repeated(" ", 600000 - 8));
    int unfinished = http_connect(&server);
    http_send(unfinished,
              "POST /maze HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 600001\r\n\r\n");
    ck_assert_int_eq(http_read_head(unfinished).status, 100);
    ck_assert_double_eq(server_metric(&server, MEMORY), 0);
    http_send(unfinished, "%s", body);
    EVENTUALLY(server_metric(&server, MEMORY) >= 600000);
    assert_problem(http_ask(&server, "POST", "/maze", NULL, body), 503, "memory budget");
    close(unfinished);
    server_await_metric(&server, MEMORY, 0);
    assert_problem(http_ask(&server, "POST", "/maze", NULL, repeated(body, 2)), 413, "memory limit");
    server_stop(&server);
}
END_TEST

START_TEST(streams_hold_no_worker_and_have_a_limit) {
    struct test_server server = SERVER_START("--workers", "1", "--max-streams", "4", NO_TIME_LIMITS);
    int readers[4];
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        readers[i] = http_begin_get(&server, STREAM);
        ck_assert_int_eq(http_read_head(readers[i]).status, 200);
    }
    ck_assert_int_eq(http_get(&server, LONG).status, 200);
    assert_problem(http_get(&server, STREAM), 503, "4 streams");
    for (size_t i = 0; i < COUNT_OF(readers); i++) close(readers[i]);
    server_await_metric(&server, "mazed_streams", 0);
    server_await_metric(&server, MEMORY, 0);
    ck_assert_int_eq(http_get(&server, STREAM "&h=2").status, 200);
    server_stop(&server);
}
END_TEST

START_TEST(the_limits_reach_the_api) {
    struct test_server server = SERVER_START("--max-cells", "99", "--max-pixels", "88", "--max-batch", "3");
    assert_problem(http_get(&server, "/maze?w=10"), 400, "99");
    assert_problem(http_get(&server, "/render?w=5&cell=20"), 400, "88");
    assert_problem(http_get(&server, "/batch?w=3&count=4"), 400, "count");
    ck_assert_int_eq(http_get(&server, "/batch?w=3&count=3").status, 200);
    server_stop(&server);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, short_work_passes_long_work_and_the_queue_has_an_end);
    tcase_add_test(tests, work_that_gave_way_starts_again_with_its_body);
    tcase_add_test(tests, work_that_outlasts_its_estimate_leaves_the_medium_line);
    tcase_add_test(tests, a_queue_is_in_order_of_rank_and_then_of_arrival);
    tcase_add_test(tests, long_requests_run_side_by_side);
    tcase_add_test(tests, the_wait_for_a_worker_has_a_deadline);
    tcase_add_test(tests, work_has_a_deadline);
    tcase_add_test(tests, work_that_was_denied_the_processor_may_be_tried_again);
    tcase_add_test(tests, an_unread_reply_holds_the_budget);
    tcase_add_test(tests, a_body_holds_the_budget_as_it_arrives);
    tcase_add_test(tests, streams_hold_no_worker_and_have_a_limit);
    tcase_add_test(tests, the_limits_reach_the_api);
}
