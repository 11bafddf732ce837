/* The log and the metrics. */
#include "requests.h"

#include <fcntl.h>
#include <jansson.h>

/* Every line must be an object of JSON. */
static json_t *logged_requests(const struct test_server *server) {
    json_t *requests = json_array();
    for (const char *line = server_log(server); *line; line = strchr(line, '\n') + 1) {
        json_t *event = json_loadb(line, strcspn(line, "\n"), JSON_REJECT_DUPLICATES, NULL);
        ck_assert_msg(json_object_get(event, "time"), "not a log line: %.300s", line);
        if (json_object_get(event, "status")) json_array_append(requests, event);
        json_decref(event);
    }
    return requests;
}

static const char *text_at(const json_t *requests, size_t index, const char *key) {
    return json_string_value(json_object_get(json_array_get(requests, index), key));
}

START_TEST(a_request_is_a_line_of_json_with_its_id) {
    struct test_server server = SERVER_START("--io-threads", "1");
    struct http_reply first = http_get(&server, "/maze?w=3");
    struct http_reply given =
        http_ask(&server, "GET", "/\"\\\xff", "X-Request-Id: from-the.proxy_1\r\n", NULL);
    struct http_reply unsafe =
        http_ask(&server, "GET", repeated("/\xc3\xa9", 1000), "X-Request-Id: <a>\r\n", NULL);
    http_get(&server, "/healthz");
    http_get(&server, "/?token=hunter2");
    server_stop(&server);

    json_t *requests = logged_requests(&server);
    ck_assert_uint_eq(json_array_size(requests), 4);
    ck_assert_str_eq(text_at(requests, 0, "id"), http_header(&first, "X-Request-Id"));
    ck_assert_str_eq(text_at(requests, 0, "seed"), http_header(&first, "Maze-Seed"));
    ck_assert_str_eq(text_at(requests, 0, "client"), "127.0.0.1");
    ck_assert_int_eq(json_integer_value(json_object_get(json_array_get(requests, 0), "bytes")), first.size);
    ck_assert_str_eq(http_header(&given, "X-Request-Id"), "from-the.proxy_1");
    ck_assert_str_eq(text_at(requests, 1, "id"), "from-the.proxy_1");
    ck_assert_str_eq(text_at(requests, 1, "target"), "/\"\\\xef\xbf\xbd");
    ck_assert_uint_eq(strlen(http_header(&unsafe, "X-Request-Id")), 16);
    ck_assert_str_ne(text_at(requests, 2, "id"), text_at(requests, 0, "id"));
    ck_assert_uint_lt(strlen(text_at(requests, 2, "target")), 520);
    ck_assert_ptr_null(strstr(server_log(&server), "hunter2"));
    json_decref(requests);
}
END_TEST

START_TEST(the_log_can_keep_to_errors) {
    struct test_server server = SERVER_START("--log", "errors");
    http_get(&server, TINY);
    http_get(&server, "/maze?w=0");
    server_stop(&server);
    json_t *requests = logged_requests(&server);
    ck_assert_uint_eq(json_array_size(requests), 1);
    ck_assert_str_eq(text_at(requests, 0, "target"), "/maze?w=0");
    json_decref(requests);
}
END_TEST

/* First with a reader that has stalled, then with one that has gone. */
START_TEST(the_reader_of_the_log_cannot_stall_the_service) {
    int ends[2];
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    struct test_server server = {
        .pid = mazed_spawn((const char *[]){"--listen", "127.0.0.1:0", NULL}, -1, ends[1], -1)};
    close(ends[1]);
    char first_line[256] = "";
    ck_assert_int_gt(read(ends[0], first_line, sizeof first_line - 1), 0);
    server.port = (int)strtol(strrchr(first_line, ':') + 1, NULL, 10);
    if (_i) close(ends[0]);

    const char *wordy = repeated("/\xff", 250);
    for (int round = 0; !server_metric(&server, "mazed_log_lines_dropped_total"); round++) {
        ck_assert_int_lt(round, 1000);
        for (int i = 0; i < 50; i++) ck_assert_int_eq(http_get(&server, wordy).status, 404);
    }
    server_stop(&server);
}
END_TEST

START_TEST(metrics_count_by_route_and_never_by_what_a_caller_sent) {
    struct test_server server = SERVER_START(NULL);
    size_t bytes = http_get(&server, TINY).size + http_get(&server, SHORT).size;
    http_get(&server, "/solve?w=0");
    http_get(&server, "/planted");
    http_ask(&server, "PLANTED", "/metrics", NULL, NULL);
    server_await_metric(&server, "mazed_requests_total{route=\"/maze\",status=\"200\"}", 2);
    server_await_metric(&server, "mazed_requests_total{route=\"/solve\",status=\"400\"}", 1);
    server_await_metric(&server, "mazed_requests_total{route=\"other\",status=\"404\"}", 1);
    server_await_metric(&server, "mazed_requests_total{route=\"/metrics\",status=\"405\"}", 1);
    server_await_metric(&server, "mazed_reply_bytes_total{route=\"/maze\"}", bytes);
    server_await_metric(&server, "mazed_request_duration_seconds_bucket{route=\"/maze\",le=\"+Inf\"}", 2);
    ck_assert_double_gt(server_metric(&server, "mazed_request_duration_seconds_sum{route=\"/maze\"}"), 0);
    ck_assert_ptr_null(strcasestr(http_get(&server, "/metrics").body, "planted"));
    server_stop(&server);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_request_is_a_line_of_json_with_its_id);
    tcase_add_test(tests, the_log_can_keep_to_errors);
    tcase_add_loop_test(tests, the_reader_of_the_log_cannot_stall_the_service, 0, 2);
    tcase_add_test(tests, metrics_count_by_route_and_never_by_what_a_caller_sent);
}
