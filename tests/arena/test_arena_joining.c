/* The handshake, registering, and what gets a connection closed. */
#include "base/context.h"
#include "support/arena.h"
#include "support/suite.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BUILT_IN = 3 };

static size_t listed(const struct test_server *server) {
    return json_array_size(request_json(server, "GET", "/solvers", NULL, 200)) - BUILT_IN;
}

static struct http_reply knock(const struct test_server *server, const char *target, const char *headers) {
    int fd = http_connect(server);
    http_send(fd, "GET %s HTTP/1.1\r\nHost: maze.test:8080\r\n%s\r\n", target, headers);
    struct http_reply reply = http_read(fd);
    close(fd);
    return reply;
}

START_TEST(only_a_true_handshake_from_a_program_or_our_own_page_is_accepted) {
    static const struct {
        int status;
        const char *headers;
    } cases[] = {
        {101, WS_HANDSHAKE},
        {101, "Connection: keep-alive\r\nUpgrade: h2c\r\n" WS_HANDSHAKE},
        {101,
         "upgrade: WebSocket\r\nconnection: keep-alive, Upgrade\r\n" WS_KEY "Sec-WebSocket-Version: 13\r\n"},
        {101, WS_UPGRADE WS_KEY "Sec-WebSocket-Version: 8\r\n"},
        {101, WS_HANDSHAKE "Origin: http://maze.test:8080\r\n"},
        {101, WS_HANDSHAKE "Origin: https://MAZE.test:8080\r\n"},
        {101, WS_HANDSHAKE "Origin: maze.test:8080\r\n"},
        {403, WS_HANDSHAKE "Origin: http://other.test:8080\r\n"},
        {403, WS_HANDSHAKE "Origin: http://maze.test:8081\r\n"},
        {403, WS_HANDSHAKE "Origin: http://maze.test\r\n"},
        {403, WS_HANDSHAKE "Origin: http://maze.test:8080.other.test\r\n"},
        {403, WS_HANDSHAKE "Origin: null\r\n"},
        {403, WS_UPGRADE WS_KEY "Sec-WebSocket-Version: 8\r\nSec-WebSocket-Origin: http://other.test\r\n"},
        {426, WS_UPGRADE WS_KEY "Sec-WebSocket-Version: 12\r\n"},
        {426, WS_UPGRADE WS_KEY},
        {400, WS_UPGRADE "Sec-WebSocket-Version: 13\r\n"},
        {400, WS_UPGRADE "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c2hvcnQ=\r\n"},
        {400, "Upgrade: websocket\r\n" WS_KEY "Sec-WebSocket-Version: 13\r\n"},
    };
    struct test_server server = SERVER_START(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct http_reply reply = knock(&server, "/", cases[i].headers);
        ck_assert_msg(reply.status == cases[i].status, "%d for %s", reply.status, cases[i].headers);
        if (reply.status != 426) continue;
        ck_assert_pstr_eq(http_header(&reply, "Sec-WebSocket-Version"), "13");
        ck_assert_pstr_eq(http_header(&reply, "Upgrade"), "websocket");
        ck_assert_pstr_eq(http_header(&reply, "Connection"), "Upgrade");
    }
    server_stop(&server);
}
END_TEST

START_TEST(a_token_guards_joining_and_stays_out_of_the_log) {
    struct test_server server = SERVER_START("--arena-token", "open sesame");
    ck_assert_int_eq(knock(&server, "/?token=open%20sesame", WS_HANDSHAKE).status, 101);
    ck_assert_int_eq(knock(&server, "/", WS_HANDSHAKE "Authorization: Bearer open sesame\r\n").status, 101);
    ck_assert_int_eq(knock(&server, "/", WS_HANDSHAKE "Authorization: Bearer open\r\n").status, 401);
    const char *const wrong[] = {"/", "/?token", "/?token=", "/?token=open", "/?token=open%20sesame%00"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_int_eq(knock(&server, wrong[i], WS_HANDSHAKE).status, 401);
    ck_assert_uint_eq(listed(&server), 0);
    server_stop(&server);
    ck_assert_ptr_null(strstr(server_log(&server), "sesame"));
}
END_TEST

START_TEST(with_the_arena_off_its_routes_are_gone) {
    struct test_server server = SERVER_START("--arena", "off");
    request_json(&server, "GET", "/solvers/", NULL, 404);
    request_json(&server, "GET", "/generators/", NULL, 404);
    request_json(&server, "POST", "/solvers/tremaux", NULL, 404);
    request_json(&server, "POST", "/race", NULL, 404);
    ck_assert_int_ne(knock(&server, "/", WS_HANDSHAKE).status, 101);
    server_stop(&server);
}
END_TEST

START_TEST(names_are_made_unique_and_stay_text) {
    const char *name = "<img src=x> \"a/b\" 100% é?&\\";
    struct test_server server = SERVER_START(NULL);
    struct test_solver odd = solver_join(&server, name);
    ck_assert_str_eq(odd.name, context_format(context, "1:%s", name));
    int caller = request_begin(&server, "POST", odd.path, NULL);
    solver_accept(&odd);
    request_end(caller, 200);

    ck_assert_str_eq(solver_join(&server, "tremaux").name, "2:tremaux");
    ws_send(ws_connect(&server), "{\"action\":\"solver.register\",\"name\":\"tremaux\"}");
    EVENTUALLY(listed(&server) == 3);
    ck_assert_ptr_nonnull(strstr(http_get(&server, "/solvers/").body, "\"2:tremaux\",\"3:tremaux\"]"));
    close(odd.fd);
    EVENTUALLY(listed(&server) == 2);
    server_stop(&server);
}
END_TEST

START_TEST(a_bad_first_message_is_told_what_would_be_right) {
    const char *const cases[][2] = {
        {"hello", "not a JSON object"},
        {"", "not a JSON object"},
        {"[1]", "not a JSON object"},
        {"{\"action\":\"next\",\"id\":\"0\"}", "solver.register"},
        {"{\"action\":\"solver.register\"}", "1 to 100 bytes"},
        {"{\"action\":\"solver.register\",\"name\":7}", "1 to 100 bytes"},
        {"{\"action\":\"solver.register\",\"name\":\"\"}", "1 to 100 bytes"},
        {"{\"action\":\"solver.register\",\"name\":\"a\\u001b[2J\"}", "control"},
        {context_format(context, "{\"action\":\"solver.register\",\"name\":\"%0101d\"}", 0),
         "1 to 100 bytes"},
    };
    struct test_server server = SERVER_START(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int fd = ws_connect(&server);
        ws_send(fd, "%s", cases[i][0]);
        ws_expect_close(fd, 1008, cases[i][1]);
    }
    ck_assert_uint_eq(listed(&server), 0);
    solver_join(&server, context_format(context, "%0100d", 0));
    server_stop(&server);
}
END_TEST

START_TEST(fragments_pings_and_a_polite_close_are_understood) {
    struct test_server server = SERVER_START(NULL);
    int fd = ws_connect(&server);
    const char *greeting = "{\"action\":\"solver.register\",\"name\":\"piecemeal\"}";
    ws_send_frame(fd, WS_TEXT, greeting, 10);
    ws_send_frame(fd, WS_FINAL | WS_PING, "hi", 2);
    ws_send_frame(fd, WS_FINAL, greeting + 10, strlen(greeting) - 10);
    struct ws_frame pong = ws_read_frame(fd);
    ck_assert_int_eq(pong.opcode, WS_PONG);
    ck_assert_str_eq(pong.payload, "hi");
    solver_await(&server, "piecemeal");
    ws_send_frame(fd, WS_FINAL | WS_CLOSE, "\x03\xE8", 2);
    ws_expect_close(fd, 1000, "");
    ck_assert_uint_eq(listed(&server), 0);
    server_stop(&server);
}
END_TEST

START_TEST(a_message_that_comes_with_the_handshake_is_not_lost) {
    static const char both[] = "GET / HTTP/1.1\r\nHost: localhost\r\n" WS_HANDSHAKE "\r\n"
                               "\x81\xAB\0\0\0\0{\"action\":\"solver.register\",\"name\":\"eager\"}";
    struct test_server server = SERVER_START(NULL);
    ck_assert_int_eq(send(http_connect(&server), both, sizeof both - 1, 0), sizeof both - 1);
    ck_assert_str_eq(solver_await(&server, "eager"), "1:eager");
    server_stop(&server);
}
END_TEST

START_TEST(bad_frames_get_their_close_codes) {
    enum { HUGE_SIZE = 200000 };
    char *spaces = memset(context_alloc(context, HUGE_SIZE, 1), ' ', HUGE_SIZE);
    const struct {
        int first, code;
        const char *payload;
        size_t size;
    } cases[] = {
        {WS_FINAL | WS_BINARY, 1003, "{}", 2},
        {WS_FINAL | WS_TEXT, 1007, "\xFF", 1},
        {WS_FINAL | 3, 1002, "", 0},
        {WS_FINAL | WS_TEXT, 1008, spaces, 1000},
        {WS_FINAL | WS_TEXT, 1009, spaces, 1001},
        {WS_FINAL | WS_TEXT, 1009, spaces, HUGE_SIZE},
    };
    struct test_server server = SERVER_START("--arena-max-message", "1000");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int fd = ws_connect(&server);
        ws_send_frame(fd, cases[i].first, cases[i].payload, cases[i].size);
        ws_expect_close(fd, cases[i].code, "");
    }
    int fd = ws_connect(&server);
    ws_send_frame(fd, WS_TEXT, spaces, 600);
    ws_send_frame(fd, WS_FINAL, spaces, 600);
    ws_expect_close(fd, 1009, "");
    server_stop(&server);
}
END_TEST

START_TEST(seats_are_limited_and_come_free_again) {
    struct test_server server = SERVER_START("--arena-max-solvers", "2");
    struct test_solver first = solver_join(&server, "first"), second = solver_join(&server, "second");
    ck_assert_int_eq(knock(&server, "/", WS_HANDSHAKE).status, 503);
    close(first.fd);
    ws_send(second.fd, "nonsense, from one that then never hangs up");
    EVENTUALLY(listed(&server) == 0);
    for (int seats = 0; seats < 2; seats++) {
        int fd, status = 0;
        for (int tries = 0; status != 101; tries++) {
            pause_or_give_up(tries, "a seat");
            fd = http_connect(&server);
            http_send(fd, "GET / HTTP/1.1\r\nHost: localhost\r\n" WS_HANDSHAKE "\r\n");
            if ((status = http_read(fd).status) != 101) close(fd);
        }
        ws_send(fd, "{\"action\":\"solver.register\",\"name\":\"%d\"}", seats);
        solver_await(&server, seats ? "1" : "0");
    }
    server_stop(&server);
}
END_TEST

START_TEST(one_that_never_registers_is_sent_away_and_a_quiet_solver_is_pinged) {
    struct test_server server = SERVER_START("--arena-idle-timeout", "500ms");
    struct test_solver quiet = solver_join(&server, "quiet");
    ws_expect_close(ws_connect(&server), 1008, "did not register");
    ck_assert_int_eq(ws_read_frame(quiet.fd).opcode, WS_PING);
    ck_assert_uint_eq(listed(&server), 1);
    server_stop(&server);
    ws_expect_close(quiet.fd, 1001, "stopping");
}
END_TEST

START_TEST(a_chatterer_and_one_that_never_reads_are_dropped) {
    struct test_server server = SERVER_START(NULL);
    struct test_solver chatterer = solver_join(&server, "chatterer"), deaf = solver_join(&server, "deaf");
    for (int i = 0; i < 65; i++) ws_send(chatterer.fd, "{\"action\":\"created\",\"id\":\"none\"}");
    ws_expect_close(chatterer.fd, 1008, "nobody asked for");

    const char ping[125] = "";
    int pings = 0;
    while (pings < 1000000 && ws_send_frame(deaf.fd, WS_FINAL | WS_PING, ping, sizeof ping)) pings++;
    ck_assert_int_lt(pings, 1000000);
    ck_assert_uint_eq(listed(&server), 0);
    server_stop(&server);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_a_true_handshake_from_a_program_or_our_own_page_is_accepted);
    tcase_add_test(tests, a_token_guards_joining_and_stays_out_of_the_log);
    tcase_add_test(tests, with_the_arena_off_its_routes_are_gone);
    tcase_add_test(tests, names_are_made_unique_and_stay_text);
    tcase_add_test(tests, a_bad_first_message_is_told_what_would_be_right);
    tcase_add_test(tests, fragments_pings_and_a_polite_close_are_understood);
    tcase_add_test(tests, a_message_that_comes_with_the_handshake_is_not_lost);
    tcase_add_test(tests, bad_frames_get_their_close_codes);
    tcase_add_test(tests, seats_are_limited_and_come_free_again);
    tcase_add_test(tests, one_that_never_registers_is_sent_away_and_a_quiet_solver_is_pinged);
    tcase_add_test(tests, a_chatterer_and_one_that_never_reads_are_dropped);
}
