/* HTTP as the server speaks it: framing, bodies, HEAD, streams and many callers. */
#include "requests.h"

#include "support/arena.h"

#include <microhttpd.h>

static struct test_server server;

static void start(void) {
    server = SERVER_START("--max-body", "64KiB");
}

static void stop(void) {
    server_await_metric(&server, MEMORY, 0);
    server_stop(&server);
}

static struct http_reply ask_raw(const char *text) {
    int fd = http_connect(&server);
    http_send(fd, "%s", text);
    struct http_reply reply = http_read(fd);
    close(fd);
    return reply;
}

/* After a head that states no length nothing more may come. Where the daemon can, it keeps the connection. */
static void assert_ends_with_head(int fd, struct http_reply reply, int status) {
    ck_assert_int_eq(reply.status, status);
    ck_assert_ptr_null(http_header(&reply, "Content-Length"));
    ck_assert_ptr_null(http_header(&reply, "Transfer-Encoding"));
#if MHD_VERSION >= 0x00097701
    http_send(fd, "GET " TINY " HTTP/1.1\r\nHost: x\r\n\r\n");
    ck_assert_int_eq(http_read(fd).status, 200);
#else
    ck_assert_uint_eq(http_drain(fd), 0);
#endif
}

START_TEST(pipelined_requests_are_answered_in_order_across_workers) {
    const char *targets[] = {SHORT, TINY, SHORT "&braid=1", "/healthz"};
    int fd = http_connect(&server);
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        http_send(fd, "GET %s HTTP/1.1\r\nHost: x\r\n\r\n", targets[i]);
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        struct http_reply reply = http_read(fd);
        ck_assert_int_eq(reply.status, 200);
        ck_assert(strcmp(reply.body, http_get(&server, targets[i]).body) == 0);
    }
}
END_TEST

START_TEST(head_gives_the_length_and_no_body) {
    int fd = http_connect(&server);
    http_send(fd, "HEAD " SHORT " HTTP/1.1\r\nHost: x\r\n\r\nHEAD " STREAM " HTTP/1.1\r\nHost: x\r\n\r\n");
    struct http_reply maze = http_read_head(fd);
    ck_assert_str_eq(http_header(&maze, "Content-Length"),
                     context_format(context, "%zu", http_get(&server, SHORT).size));
    assert_ends_with_head(fd, http_read_head(fd), 200);
}
END_TEST

START_TEST(the_headers_that_negotiate_reach_the_api) {
    struct http_reply png = http_ask(&server, "GET", TINY, "accept: image/png\r\n", NULL);
    ck_assert_str_eq(http_header(&png, "Content-Type"), "image/png");
    struct http_reply packed = http_ask(&server, "GET", SHORT, "Accept-Encoding: gzip\r\n", NULL);
    ck_assert_str_eq(http_header(&packed, "Content-Encoding"), "gzip");
    const char *known =
        context_format(context, "Accept: image/png\r\nIf-None-Match: %s\r\n", http_header(&png, "ETag"));
    int fd = http_connect(&server);
    http_send(fd, "GET " TINY " HTTP/1.1\r\nHost: x\r\n%s\r\n", known);
    assert_ends_with_head(fd, http_read_head(fd), 304);
}
END_TEST

START_TEST(every_line_of_a_list_counts) {
    const char *accept = "Accept: image/svg+xml;q=0.5\r\nAccept: image/png\r\naccept: text/plain;q=0.1\r\n";
    struct http_reply png = http_ask(&server, "GET", TINY, accept, NULL);
    ck_assert_str_eq(http_header(&png, "Content-Type"), "image/png");
    const char *known = context_format(context, "If-None-Match: \"old\"\r\n%sIf-None-Match: %s\r\n", accept,
                                       http_header(&png, "ETag"));
    ck_assert_int_eq(http_ask(&server, "GET", TINY, known, NULL).status, 304);
    struct http_reply packed =
        http_ask(&server, "GET", SHORT, "Accept-Encoding: br\r\nAccept-Encoding: gzip\r\n", NULL);
    ck_assert_pstr_eq(http_header(&packed, "Content-Encoding"), "gzip");
    assert_problem(
        http_ask(&server, "POST", "/maze", "Content-Encoding: identity\r\nContent-Encoding: br\r\n", "w=3"),
        415, "br");
}
END_TEST

START_TEST(an_encoded_body_is_read_to_its_end_and_refused) {
    int fd = http_connect(&server);
    const char *request = "POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length: 3\r\nContent-Encoding: ";
    http_send(fd, "%sgzip\r\n\r\nw=3%sidentity\r\n\r\nw=3", request, request);
    struct http_reply refusal = http_read(fd);
    assert_problem(refusal, 415, "Unsupported Media Type");
    ck_assert_pstr_eq(http_header(&refusal, "Accept-Encoding"), "identity");
    ck_assert_int_eq(http_read(fd).status, 200);
}
END_TEST

START_TEST(only_a_get_in_http_1_1_opens_a_websocket) {
    assert_problem(http_ask(&server, "POST", "/", WS_HANDSHAKE, NULL), 400, "GET");
    ck_assert_int_eq(http_ask(&server, "HEAD", "/", WS_HANDSHAKE, NULL).status, 400);
    assert_problem(ask_raw("GET / HTTP/1.0\r\n" WS_HANDSHAKE "\r\n"), 400, "HTTP/1.1");
}
END_TEST

/* A header of any size is `start`, and then `piece` so many times. */
static const struct {
    const char *start, *piece;
} fillers[] = {
    {"X-Note: ", "b"},
    {"Cookie: a=", "b"},
    {"Cookie: a=b", "; preference=0123456789abcdef0123456789abcdef"},
    {"X-Note: a", "\r\nX-Note: 0123456789abcdef0123456789abcdef"},
};

static int status_with_filler(const char *target, size_t filler, size_t size) {
    const char *pieces = repeated(fillers[filler].piece, size / strlen(fillers[filler].piece));
    const char *header = context_format(context, "%s%s\r\n", fillers[filler].start, pieces);
    return http_ask(&server, "GET", target, header, NULL).status;
}

START_TEST(headers_are_served_up_to_the_limit_and_answered_beyond_it) {
    int status = 0;
    for (size_t size = 4000; size <= 31000; size += 200) {
        status = status_with_filler(TINY, _i, size);
        ck_assert_msg(status == 200 || (status == 431 && size > 8192), "%d for %zu bytes", status, size);
    }
    ck_assert_int_eq(status, 431);
    /* This is more than the daemon can hold, so it is the one that answers. */
    ck_assert_int_eq(status_with_filler(TINY, _i, 40000), 431);
}
END_TEST

START_TEST(the_longest_url_leaves_room_for_the_cookies) {
    const char *target = context_format(context, TINY "%s&_=%s", repeated("&_", 50), repeated("x", 8050));
    ck_assert_int_eq(status_with_filler(target, 1, 8150), 200);
}
END_TEST

static const struct {
    const char *request, *mention;
} unsound[] = {
    {"GET /maze HTTP/1.1\r\n\r\n", "Host"},
    {"GET /maze HTTP/1.1\r\nHost: a\r\nHost: b\r\n\r\n", "Host header is given twice"},
    {"GET /maze?seed=a b HTTP/1.1\r\nHost: x\r\n\r\n", "%20"},
    {"POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\nContent-Length: 3\r\n\r\n", "twice"},
    {"POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length : 3\r\n\r\n", "space"},
    {"POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length: 3\r\nTransfer-Encoding: chunked\r\n\r\n", "not both"},
    {"POST /maze HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: gzip\r\n\r\n", "only be chunked"},
};

START_TEST(doubtful_framing_is_refused_and_ends_the_connection) {
    int fd = http_connect(&server);
    http_send(fd, "%s", unsound[_i].request);
    struct http_reply reply = http_read(fd);
    /* From version 1 the daemon answers some of these itself, with a page of its own and no id of ours. */
    if (MHD_VERSION < 0x01000000 || http_header(&reply, "X-Request-Id"))
        assert_problem(reply, 400, unsound[_i].mention);
    else if (reply.status == 301)
        ck_assert_pstr_eq(http_header(&reply, "Location"), "/maze?seed=a%20b");
    else
        ck_assert_int_eq(reply.status, 400);
    ck_assert_uint_eq(http_drain(fd), 0);
}
END_TEST

START_TEST(old_and_absolute_forms_work) {
    const char *wanted = http_get(&server, TINY).body;
    ck_assert_str_eq(ask_raw("GET " TINY " HTTP/1.0\r\n\r\n").body, wanted);
    ck_assert_str_eq(http_get(&server, "http://localhost:8080" TINY).body, wanted);
    ck_assert_int_eq(http_get(&server, "/healthz%00x").status, 404);
}
END_TEST

START_TEST(an_outsize_url_is_answered) {
    const char *longest =
        context_format(context, "/maze?_=%s%s", repeated("x", 8192 - 8 - 126), repeated("&_", 63));
    ck_assert_int_eq(http_get(&server, longest).status, 200);
    assert_problem(http_get(&server, context_format(context, "%sx", longest)), 414, "8192 bytes");
    assert_problem(http_get(&server, context_format(context, "/maze?%s", repeated("a&", 2000))), 414,
                   "64 parameters");
}
END_TEST

START_TEST(a_chunked_body_is_read_like_any_other) {
    struct http_reply reply = ask_raw("POST /maze HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
                                      "b\r\nalgo=eller&\r\na\r\nw=5&seed=1\r\n0\r\n\r\n");
    ck_assert_int_eq(reply.status, 200);
    ck_assert_str_eq(reply.body, http_ask(&server, "POST", "/maze", NULL, "algo=eller&w=5&seed=1").body);
}
END_TEST

START_TEST(a_body_over_the_limit_is_read_to_its_end_and_refused) {
    const char *largest = context_format(context, "{\"w\": 3%s}", repeated(" ", 65536 - 8));
    ck_assert_int_eq(http_ask(&server, "POST", "/maze", NULL, largest).status, 200);
    int fd = http_connect(&server);
    http_send(fd, "POST /maze HTTP/1.1\r\nHost: x\r\nContent-Length: 65537\r\n\r\n%s ", largest);
    assert_problem(http_read(fd), 413, "65536 bytes");
    http_send(fd,
              "POST /maze HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n10001\r\n%s \r\n0\r\n\r\n",
              largest);
    assert_problem(http_read(fd), 413, "65536 bytes");
    http_send(fd, "POST /maze HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nffffff\r\n%s%s ",
              largest, largest);
    assert_problem(http_read(fd), 413, "65536 bytes");
    ck_assert_uint_eq(http_drain(fd), 0);
}
END_TEST

START_TEST(a_body_that_need_not_be_read_is_refused_before_it_is_sent) {
    assert_problem(ask_raw("POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 131073\r\n\r\n"), 413,
                   "65536");
    assert_problem(
        ask_raw("POST /solve HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 65537\r\n\r\n"),
        413, "65536");
}
END_TEST

START_TEST(unseeded_requests_never_share_a_seed) {
    const char *seeds[200];
    int fd = http_connect(&server);
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        http_send(fd, "HEAD /maze?w=2 HTTP/1.1\r\nHost: x\r\n\r\n");
        struct http_reply reply = http_read_head(fd);
        seeds[i] = http_header(&reply, "Maze-Seed");
        for (size_t j = 0; j < i; j++)
            if (strcmp(seeds[i], seeds[j]) == 0) ck_abort_msg("requests %zu and %zu got %s", j, i, seeds[i]);
    }
}
END_TEST

START_TEST(a_stream_with_a_height_ends) {
    struct http_reply reply = http_get(&server, STREAM "&h=300");
    size_t rows = 0;
    for (size_t i = 0; i < reply.size; i++) rows += reply.body[i] == '\n';
    ck_assert_uint_eq(rows, 300);
}
END_TEST

/* The daemon's own epoll loop stalls at exactly this many. So many pictures also put the loop behind, and it
 * shares them with the workers, which must not fill their queue. */
START_TEST(callers_that_are_all_ready_at_once_are_answered) {
    struct test_server single = SERVER_START("--io-threads", "1", "--max-queue", "1");
    const char *target = _i ? "/maze?w=25&h=8&seed=1&fmt=png" : TINY;
    struct http_reply wanted = http_get(&server, target);
    int callers[128];
    for (size_t i = 0; i < COUNT_OF(callers); i++) callers[i] = http_connect(&single);
    server_await_metric(&single, "mazed_connections", 128 + 1);
    kill(single.pid, SIGSTOP);
    for (size_t i = 0; i < COUNT_OF(callers); i++)
        http_send(callers[i], "GET %s HTTP/1.1\r\nHost: x\r\n\r\n", target);
    kill(single.pid, SIGCONT);
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        struct http_reply reply = http_read(callers[i]);
        ck_assert_int_eq(reply.status, 200);
        ck_assert_uint_eq(reply.size, wanted.size);
        ck_assert_mem_eq(reply.body, wanted.body, wanted.size);
    }
    server_stop(&single);
}
END_TEST

/* A loop uses its last exchange and context again. */
START_TEST(a_request_inherits_nothing_from_the_one_before) {
    static const char *const before[] = {"/maze?w=0", "/metrics", "/maze?w=300&seed=1", "/catalog"};
    struct test_server single = SERVER_START("--io-threads", "1", "--max-memory", "4MiB");
    const char *wanted = http_get(&single, TINY).body;
    for (size_t i = 0; i < COUNT_OF(before); i++) {
        http_get(&single, before[i]);
        assert_problem(http_get(&single, "/maze?w=2000&fmt=digits"), 400, "memory limit");
        http_ask(&single, "POST", "/solve", NULL, "{\"grid\": [[");
        ck_assert_str_eq(http_get(&single, TINY).body, wanted);
    }
    server_await_metric(&single, "mazed_memory_in_flight_bytes", 0);
    server_stop(&single);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, pipelined_requests_are_answered_in_order_across_workers);
    tcase_add_test(tests, head_gives_the_length_and_no_body);
    tcase_add_test(tests, the_headers_that_negotiate_reach_the_api);
    tcase_add_test(tests, every_line_of_a_list_counts);
    tcase_add_test(tests, an_encoded_body_is_read_to_its_end_and_refused);
    tcase_add_test(tests, only_a_get_in_http_1_1_opens_a_websocket);
    tcase_add_loop_test(tests, headers_are_served_up_to_the_limit_and_answered_beyond_it, 0,
                        COUNT_OF(fillers));
    tcase_add_test(tests, the_longest_url_leaves_room_for_the_cookies);
    tcase_add_loop_test(tests, doubtful_framing_is_refused_and_ends_the_connection, 0, COUNT_OF(unsound));
    tcase_add_test(tests, old_and_absolute_forms_work);
    tcase_add_test(tests, an_outsize_url_is_answered);
    tcase_add_test(tests, a_chunked_body_is_read_like_any_other);
    tcase_add_test(tests, a_body_over_the_limit_is_read_to_its_end_and_refused);
    tcase_add_test(tests, a_body_that_need_not_be_read_is_refused_before_it_is_sent);
    tcase_add_test(tests, unseeded_requests_never_share_a_seed);
    tcase_add_test(tests, a_stream_with_a_height_ends);
    tcase_add_loop_test(tests, callers_that_are_all_ready_at_once_are_answered, 0, 2);
    tcase_add_test(tests, a_request_inherits_nothing_from_the_one_before);
}
