/* POST /race, with solvers that the test plays. */
#include "base/context.h"
#include "support/arena.h"
#include "support/suite.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static int begin_race(const struct test_server *server, const char *query, const char *first,
                      const char *second) {
    return request_begin(server, "POST", context_format(context, "/race?%s", query),
                         context_format(context, "{\"solvers\":[\"%s\",\"%s\"]}", first, second));
}

static json_int_t steps_of(const json_t *race, const char *name) {
    return json_integer_value(json_object_get(result_of(race, name), "steps"));
}

static void assert_solved(const json_t *race, const char *name) {
    ck_assert_msg(json_is_true(json_object_get(result_of(race, name), "solved")), "%s failed", name);
}

START_TEST(every_kind_of_maze_can_be_raced) {
    const char *const recipes[] = {"w=1",
                                   "w=7",
                                   "shape=hex&w=5",
                                   "shape=polar&rings=4",
                                   "shape=triangle&w=6&wrap=both",
                                   "shape=upsilon&w=3&levels=3",
                                   "w=8&weave=1",
                                   "mask=heart&w=9"};
    struct test_server server = SERVER_START(NULL);
    struct test_solver solver = solver_join(&server, "tourist");
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        int caller = request_begin(&server, "POST", context_format(context, "/race?%s", recipes[i]), NULL);
        int moves = solver_play(&solver);
        const json_t *race = request_end(caller, 200);
        assert_race_is_sound(&server, recipes[i], race);
        ck_assert_uint_eq(json_array_size(json_object_get(race, "results")), 4);
        assert_solved(race, solver.name);
        assert_solved(race, "tremaux");
        ck_assert_int_eq(steps_of(race, solver.name), moves);
    }
    server_stop(&server);
}
END_TEST

START_TEST(a_seeded_race_repeats) {
    struct test_server server = SERVER_START(NULL);
    const json_t *race = request_end(begin_race(&server, "w=6&seed=a+%22b", "Random_Walk", "tremaux"), 200);
    ck_assert_str_eq(text_at(race, "seed"), "a \"b");
    ck_assert(
        json_equal(race, request_end(begin_race(&server, "w=6&seed=a+%22b", "random-walk", "tremaux"), 200)));
    const json_t *solved = request_json(&server, "GET", "/solve?w=6&seed=a+%22b&solver=tremaux", NULL, 200);
    ck_assert(
        json_equal(json_object_get(result_of(race, "tremaux"), "walk"), json_object_get(solved, "walk")));
    ck_assert(json_equal(json_object_get(race, "shortest"), json_object_get(solved, "length")));
    server_stop(&server);
}
END_TEST

/* The finish is two rooms west of the start, behind a door whose key can only be to the east. */
START_TEST(a_shut_door_is_no_exit) {
    struct test_server server = SERVER_START(NULL);
    struct test_solver solver = solver_join(&server, "tourist");
    for (int locks = 0; locks < 2; locks++) {
        const char *query = context_format(context, "w=4&h=1&start=2,0&finish=0,0&keys=1&locks=%d", locks);
        int caller = begin_race(&server, query, solver.name, "tremaux");
        solver_accept(&solver);
        for (int step = 0; step < (locks ? 4 : 2); step++) {
            const json_t *request = solver_expect(&solver, "next");
            size_t exits = json_array_size(json_object_get(json_object_get(request, "room"), "exits"));
            ck_assert_uint_eq(exits, locks && step < 2 ? 1 : 2);
            solver_move(&solver, request, exits - 1);
        }
        solver_expect(&solver, "destroy");
        const json_t *race = request_end(caller, 200);
        assert_solved(race, solver.name);
        ck_assert_int_eq(json_integer_value(json_object_get(race, "shortest")), locks ? 4 : 2);
        ck_assert_int_ge(steps_of(race, "tremaux"), locks ? 4 : 2);
    }
    server_stop(&server);
}
END_TEST

static void cheat(const struct test_solver *solver, const json_t *request) {
    ws_send(solver->fd, "{\"action\":\"next\",\"id\":\"%s\",\"location\":{\"x\":5,\"y\":5,\"z\":0}}",
            text_at(request, "id"));
}

static void answer_twice(const struct test_solver *solver, const json_t *request) {
    solver_move(solver, request, 0);
    solver_move(solver, request, 0);
}

static void throw_error(const struct test_solver *solver, const json_t *request) {
    ws_send(solver->fd, "{\"action\":\"error\",\"id\":\"%s\",\"message\":\"<b>\\\"\\n\"}",
            text_at(request, "id"));
}

static void babble(const struct test_solver *solver, const json_t *request) {
    ws_send(solver->fd, "%s!", text_at(request, "id"));
}

static void omit_the_id(const struct test_solver *solver, const json_t *request) {
    ws_send(solver->fd, "{\"action\":\"%s\"}", text_at(request, "action"));
}

static void overflow(const struct test_solver *solver, const json_t *request) {
    ws_send_frame(solver->fd, WS_FINAL | WS_TEXT, context_format(context, "%16385s", text_at(request, "id")),
                  16385);
}

static void hang_up(const struct test_solver *solver, const json_t *request) {
    (void)request;
    close(solver->fd);
}

START_TEST(a_fault_ends_only_that_solvers_run) {
    static const struct {
        void (*commit)(const struct test_solver *solver, const json_t *request);
        const char *error;
        int steps;
    } faults[] = {
        {cheat, "not an exit", 1}, {answer_twice, "not an exit", 2}, {throw_error, "error: <b>\"?", 1},
        {babble, "not a JSON", 1}, {omit_the_id, "no id", 1},        {overflow, "size limit", 1},
        {hang_up, "was lost", 1},
    };
    struct test_server server = SERVER_START(NULL);
    struct test_solver honest = solver_join(&server, "honest");
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        struct test_solver faulty = solver_join(&server, context_format(context, "faulty-%zu", i));
        int caller = begin_race(&server, "w=6&seed=1", faulty.name, honest.name);
        solver_accept(&faulty);
        solver_move(&faulty, solver_expect(&faulty, "next"), 0);
        faults[i].commit(&faulty, solver_expect(&faulty, "next"));
        solver_play(&honest);
        const json_t *race = request_end(caller, 200);
        assert_race_is_sound(&server, "w=6", race);
        assert_solved(race, honest.name);
        assert_mentions(result_of(race, faulty.name), "error", faults[i].error);
        ck_assert_int_eq(steps_of(race, faulty.name), faults[i].steps);
    }
    server_stop(&server);
}
END_TEST

START_TEST(waiting_for_a_solver_holds_neither_a_worker_nor_a_rival) {
    enum { RACES = 6 };
    struct test_server server = SERVER_START("--workers", "1", "--arena-reply-timeout", "200s");
    struct test_solver idle = solver_join(&server, "idle"), brisk = solver_join(&server, "brisk");
    int callers[RACES];
    const char *ids[RACES];
    for (int i = 0; i < RACES; i++) {
        callers[i] = begin_race(&server, "w=5", idle.name, brisk.name);
        ids[i] = text_at(solver_expect(&idle, "create"), "id");
        ck_assert_int_gt(solver_play(&brisk), 0);
    }
    ck_assert_int_eq(http_get(&server, "/analyze?w=300").status, 200);
    request_json(&server, "DELETE", context_format(context, "%s/%s", idle.path, ids[0]), NULL, 404);
    for (int i = 0; i < RACES; i++) {
        ws_send(idle.fd, "{\"action\":\"error\",\"id\":\"%s\"}", ids[i]);
        const json_t *race = request_end(callers[i], 200);
        assert_solved(race, brisk.name);
        assert_mentions(result_of(race, idle.name), "error", "reported an error");
    }
    server_stop(&server);
}
END_TEST

START_TEST(silence_ends_a_run) {
    struct test_server server = SERVER_START("--arena-reply-timeout", "100ms");
    struct test_solver mute = solver_join(&server, "mute");
    const json_t *race = request_end(begin_race(&server, "w=5", mute.name, "tremaux"), 200);
    assert_race_is_sound(&server, "w=5", race);
    assert_mentions(result_of(race, mute.name), "error", "did not answer within 100 ms");
    server_stop(&server);
}
END_TEST

/* Goes to and fro by the start, with a pause before each step, until the run is destroyed. */
static void dawdle(const struct test_solver *solver) {
    for (struct ws_frame frame; strstr((frame = ws_read_frame(solver->fd)).payload, "\"next\"");) {
        usleep(2000);
        solver_move(solver, lasting_json(frame.payload), 0);
    }
}

START_TEST(a_race_has_a_time_limit_of_its_own) {
    struct test_server server = SERVER_START("--arena-race-timeout", "300ms", "--time-limit", "200ms");
    struct test_solver slow = solver_join(&server, "slow");
    int caller = begin_race(&server, "w=9&seed=1", slow.name, "wall-follower");
    solver_accept(&slow);
    dawdle(&slow);
    const json_t *race = request_end(caller, 200);
    assert_mentions(result_of(race, slow.name), "error", "race's 300 ms");
    assert_solved(race, "wall-follower");
    server_stop(&server);
}
END_TEST

START_TEST(a_race_that_its_caller_has_left_is_called_off) {
    struct test_server server = SERVER_START("--arena-race-timeout", "1000s", "--arena-max-steps", "1000000");
    struct test_solver slow = solver_join(&server, "slow");
    int caller = begin_race(&server, "w=9&seed=1", slow.name, "wall-follower");
    solver_accept(&slow);
    close(caller);
    dawdle(&slow);
    caller = begin_race(&server, "w=3", slow.name, "wall-follower");
    solver_play(&slow);
    assert_solved(request_end(caller, 200), slow.name);
    server_stop(&server);
}
END_TEST

START_TEST(a_maze_with_no_way_through_ends_every_run) {
    const char *split = "mask=..x./..x.&finish=3,1", *shut_in = "mask=.x..&start=0,0";
    struct test_server server = SERVER_START("--arena-max-steps", "30");
    struct test_solver solver = solver_join(&server, "hopeful");
    int caller = request_begin(&server, "POST", context_format(context, "/race?%s", split), NULL);
    ck_assert_int_eq(solver_play(&solver), 30);
    const json_t *race = request_end(caller, 200);
    assert_race_is_sound(&server, split, race);
    ck_assert(json_is_null(json_object_get(race, "shortest")));
    assert_mentions(result_of(race, solver.name), "error", "most steps allowed, 30");
    assert_mentions(result_of(race, "wall-follower"), "error", "circle");

    caller = begin_race(&server, shut_in, solver.name, "tremaux");
    ck_assert_int_eq(solver_play(&solver), 0);
    assert_mentions(result_of(request_end(caller, 200), solver.name), "error", "no way out");
    server_stop(&server);
}
END_TEST

START_TEST(one_that_has_left_loses_but_a_wrong_name_is_refused) {
    struct test_server server = SERVER_START(NULL);
    struct test_solver gone = solver_join(&server, "gone");
    solver_join(&server, "here");
    ws_send_frame(gone.fd, WS_FINAL | WS_CLOSE, "\x03\xE8", 2);
    ws_expect_close(gone.fd, 1000, "");
    assert_mentions(result_of(request_end(begin_race(&server, "w=3", gone.name, "tremaux"), 200), gone.name),
                    "error", "has left");
    const char *const wrong[] = {"2:her", "3:next", "here", "", "0:x"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_mentions(request_end(begin_race(&server, "w=3", "tremaux", wrong[i]), 400), "detail",
                        "no solver");
    server_stop(&server);
}
END_TEST

START_TEST(bad_entries_are_refused) {
    const char *crowd = "{\"solvers\":[\"tremaux\"";
    for (int i = 0; i < 128; i++)
        crowd = context_format(context, "%s,\"tremaux\"%s", crowd, i == 127 ? "]}" : "");
    const struct {
        int status;
        const char *target, *body, *mention;
    } cases[] = {
        {400, "/race?w=201&h=200", NULL, "40000"},
        {400, "/race?widht=3", NULL, "width"},
        {400, "/race?fmt=png", NULL, "fmt"},
        {400, "/race", "{\"solvers\":[]}", "not 0"},
        {400, "/race", crowd, "not 129"},
        {400, "/race", "{\"solvers\":[\"astar\"]}", "whole maze"},
        {422, "/race", "{\"solvers\":[", "not JSON"},
        {422, "/race", "{\"solvers\":\"tremaux\"}", "[names]"},
        {422, "/race", "{\"solvers\":[1]}", "[names]"},
        {422, "/race", "{\"solvers\":[\"tremaux\"],\"w\":5}", "query"},
        {413, "/race", context_format(context, "%70000s", "{}"), "65536"},
    };
    struct test_server server = SERVER_START(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_mentions(request_json(&server, "POST", cases[i].target, cases[i].body, cases[i].status),
                        "detail", cases[i].mention);
    assert_solved(request_json(&server, "POST", "/race?w=200", "{\"solvers\":[\"tremaux\"]}", 200),
                  "tremaux");
    server_stop(&server);
}
END_TEST

START_TEST(a_race_counts_against_the_memory_budget) {
    struct test_server server = SERVER_START("--max-memory", "1MiB");
    const json_t *problem =
        request_end(begin_race(&server, "w=150&seed=1", "random-walk", "random-walk"), 400);
    assert_mentions(problem, "detail", "memory limit");
    assert_solved(request_end(begin_race(&server, "w=5", "tremaux", "wall-follower"), 200), "tremaux");
    server_stop(&server);
}
END_TEST

START_TEST(stopping_answers_whoever_waits) {
    struct test_server server = SERVER_START("--arena-reply-timeout", "200s");
    struct test_solver mute = solver_join(&server, "mute");
    int racer = begin_race(&server, "w=5", mute.name, "tremaux"),
        relayer = request_begin(&server, "POST", mute.path, NULL);
    solver_expect(&mute, "create");
    solver_expect(&mute, "create");
    ck_assert_int_eq(kill(server.pid, SIGTERM), 0);
    assert_mentions(request_end(racer, 503), "detail", "stopping");
    assert_mentions(request_end(relayer, 503), "detail", "stopping");
    ws_expect_close(mute.fd, 1001, "stopping");
    server_wait(&server);
}
END_TEST

START_TEST(a_race_that_was_denied_the_processor_may_be_tried_again) {
    struct test_server server = SERVER_START("--time-limit", "2s");
    int fd =
        request_begin(&server, "POST", "/race?algo=aldous-broder&w=1&h=40000&difficulty=50&seed=1", NULL);
    EVENTUALLY(server_metric(&server, "mazed_memory_in_flight_bytes") > 200000);
    ck_assert_int_eq(kill(server.pid, SIGSTOP), 0);
    sleep(2);
    ck_assert_int_eq(kill(server.pid, SIGCONT), 0);
    assert_mentions(request_end(fd, 503), "detail", "too busy");
    server_stop(&server);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_kind_of_maze_can_be_raced);
    tcase_add_test(tests, a_seeded_race_repeats);
    tcase_add_test(tests, a_shut_door_is_no_exit);
    tcase_add_test(tests, a_fault_ends_only_that_solvers_run);
    tcase_add_test(tests, waiting_for_a_solver_holds_neither_a_worker_nor_a_rival);
    tcase_add_test(tests, silence_ends_a_run);
    tcase_add_test(tests, a_race_has_a_time_limit_of_its_own);
    tcase_add_test(tests, a_race_that_its_caller_has_left_is_called_off);
    tcase_add_test(tests, a_maze_with_no_way_through_ends_every_run);
    tcase_add_test(tests, one_that_has_left_loses_but_a_wrong_name_is_refused);
    tcase_add_test(tests, bad_entries_are_refused);
    tcase_add_test(tests, a_race_counts_against_the_memory_budget);
    tcase_add_test(tests, stopping_answers_whoever_waits);
    tcase_add_test(tests, a_race_that_was_denied_the_processor_may_be_tried_again);
}
