/* /generators/ and /solvers/, used as the protocol's own page uses them. */
#include "base/context.h"
#include "support/arena.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ROOM "{\"x\":0,\"y\":0,\"z\":0,\"exits\":[{\"x\":1,\"y\":0,\"z\":0},{\"x\":0,\"y\":1,\"z\":0}]}"

struct relayed {
    const char *id, *path;
};

static struct relayed run_at(const char *solver_path, const json_t *created) {
    ck_assert_str_eq(text_at(created, "action"), "created");
    const char *id = text_at(created, "id");
    return (struct relayed){id, context_format(context, "%s/%s", solver_path, id)};
}

static struct relayed create(const struct test_server *server, const struct test_solver *solver) {
    int caller = request_begin(server, "POST", solver->path, NULL);
    solver_accept(solver);
    return run_at(solver->path, request_end(caller, 200));
}

static struct relayed create_built_in(const struct test_server *server, const char *name) {
    const char *path = context_format(context, "/solvers/%s", name);
    return run_at(path, request_json(server, "POST", path, NULL, 200));
}

static void assert_steps(const struct test_server *server, const struct test_solver *solver,
                         struct relayed run, const char *body) {
    int caller = request_begin(server, "PUT", run.path, body);
    const json_t *request = solver_expect(solver, "next");
    ck_assert(json_equal(json_object_get(request, "room"), lasting_json(ROOM)));
    solver_move(solver, request, 1);
    ck_assert(json_equal(json_object_get(request_end(caller, 200), "location"),
                         lasting_json("{\"x\":0,\"y\":1,\"z\":0}")));
}

START_TEST(generators_give_rooms) {
    struct test_server server = SERVER_START(NULL);
    const json_t *names = request_json(&server, "GET", "/generators/", NULL, 200);
    ck_assert_uint_eq(json_array_size(names), 11);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        ck_assert_str_eq(
            http_get(&server, context_format(context, "/generators/%s?width=4&length=3&seed=1", name)).body,
            http_get(&server, context_format(context, "/maze?algo=%s&w=4&h=3&seed=1&fmt=rooms", name)).body);
    }
    const json_t *maze =
        request_json(&server, "GET", "/generators/depthFirstSearch?length=2&width=5", NULL, 200);
    ck_assert_uint_eq(json_array_size(json_object_get(maze, "rooms")), 10);
    assert_mentions(request_json(&server, "GET", "/generators/nope", NULL, 404), "detail", "/generators/");
    const json_t *problem = request_json(&server, "GET", "/generators/prim?length=0", NULL, 400);
    ck_assert_str_eq(text_at(problem, "param"), "length");
    assert_mentions(problem, "detail", "length must be");
    request_json(&server, "GET", "/generators/prim?width=99999&length=99999", NULL, 400);
    server_stop(&server);
}
END_TEST

START_TEST(routes_name_their_methods) {
    const char *const routes[][2] = {
        {"/generators/", "GET, HEAD, OPTIONS"},
        {"/solvers/", "GET, HEAD, OPTIONS"},
        {"/solvers/a", "POST, OPTIONS"},
        {"/solvers/a/b", "PUT, DELETE, OPTIONS"},
        {"/race", "POST, OPTIONS"},
    };
    struct test_server server = SERVER_START(NULL);
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        struct http_reply reply =
            http_ask(&server, "OPTIONS", routes[i][0], "Origin: http://other.test\r\n", NULL);
        ck_assert_int_eq(reply.status, 204);
        ck_assert_pstr_eq(http_header(&reply, "Access-Control-Allow-Methods"), routes[i][1]);
        reply = http_ask(&server, "PATCH", routes[i][0], NULL, NULL);
        ck_assert_int_eq(reply.status, 405);
        ck_assert_pstr_eq(http_header(&reply, "Allow"), routes[i][1]);
    }
    request_json(&server, "PUT", "/solvers/a/b/c", ROOM, 404);
    request_json(&server, "PUT", "/solvers//b", ROOM, 404);
    request_json(&server, "POST", "/solvers/bfs", NULL, 404);
    request_json(&server, "POST", "/solvers/tremaux%00", NULL, 400);
    server_stop(&server);
}
END_TEST

START_TEST(create_next_and_destroy_are_relayed) {
    struct test_server server = SERVER_START(NULL);
    struct test_solver solver = solver_join(&server, "node:careful");
    struct relayed run = create(&server, &solver);
    assert_steps(&server, &solver, run, ROOM);
    assert_steps(&server, &solver, run, "\xEF\xBB\xBF " ROOM "\r\n");
    assert_steps(&server, &solver, run, "_=1&room=" ROOM "&more=2");
    assert_steps(
        &server, &solver, run,
        "room=%7B%22x%22%3A+0%2C%22y%22:0.0,%22exits%22:[{%22x%22:1,%22y%22:0},{%22x%22:0,%22y%22:1}]%7D");

    int caller = request_begin(&server, "PUT", run.path, ROOM);
    solver_expect(&solver, "next");
    request_json(&server, "DELETE", run.path, NULL, 409);
    ws_send(solver.fd, "{\"action\":\"error\",\"id\":\"%s\",\"message\":\"oops\",\"line\":7}", run.id);
    const json_t *reply = request_end(caller, 200);
    ck_assert_str_eq(text_at(reply, "message"), "oops");
    ck_assert_int_eq(json_integer_value(json_object_get(reply, "line")), 7);

    caller = request_begin(&server, "DELETE", run.path, NULL);
    ck_assert_str_eq(text_at(solver_expect(&solver, "destroy"), "id"), run.id);
    ws_send(solver.fd, "{\"action\":\"destroyed\",\"id\":\"%s\"}", run.id);
    ck_assert_str_eq(text_at(request_end(caller, 200), "action"), "destroyed");
    request_json(&server, "PUT", run.path, ROOM, 404);
    create(&server, &solver); /* so no second destroy was sent */
    server_stop(&server);
}
END_TEST

START_TEST(a_bad_room_is_refused_before_the_solver_sees_it) {
    const char *const cases[][2] = {
        {"", "form field"},
        {"{\"x\":", "not JSON"},
        {"room=", "not JSON"},
        {"[]", "whole numbers"},
        {"{\"x\":0.5,\"y\":0,\"exits\":[]}", "whole numbers"},
        {"{\"x\":4294967301,\"y\":0,\"exits\":[]}", "whole numbers"},
        {"{\"x\":0,\"y\":0,\"exits\":[]}", "1 to 12 exits"},
        {"{\"x\":0,\"y\":0,\"exits\":[0,0,0,0,0,0,0,0,0,0,0,0,0]}", "not 13"},
        {"{\"x\":0,\"y\":0,\"exits\":[{\"x\":1,\"y\":0},[0,1]]}", "exits[1]"},
    };
    struct test_server server = SERVER_START(NULL);
    struct test_solver solver = solver_join(&server, "patient");
    struct relayed run = create(&server, &solver);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_mentions(request_json(&server, "PUT", run.path, cases[i][0], 422), "detail", cases[i][1]);
    request_json(&server, "PUT", run.path, context_format(context, "%70000s", ROOM), 413);
    assert_steps(&server, &solver, run, ROOM);
    server_stop(&server);
}
END_TEST

START_TEST(the_largest_room_arrives_whole) {
    const char *far = "\"x\":-2147483647,\"y\":-2147483647,\"z\":-2147483647",
               *room = context_format(context, "{%s,\"exits\":[{%s}", far, far);
    for (int i = 1; i < 12; i++) room = context_format(context, "%s,{%s}%s", room, far, i == 11 ? "]}" : "");
    struct test_server server = SERVER_START(NULL);
    struct test_solver solver = solver_join(&server, "far");
    int caller = request_begin(&server, "PUT", create(&server, &solver).path, room);
    ck_assert(json_equal(json_object_get(solver_expect(&solver, "next"), "room"), lasting_json(room)));
    close(solver.fd);
    assert_mentions(request_end(caller, 502), "detail", "lost");
    const char *path = create_built_in(&server, "tremaux").path;
    for (int i = 0; i < 20; i++) request_json(&server, "PUT", path, room, 200);
    server_stop(&server);
}
END_TEST

START_TEST(a_wrong_reply_ends_that_run_alone) {
    const char *const cases[][2] = {
        {"\"action\":\"next\",\"location\":{\"x\":5,\"y\":5,\"z\":0}",
         "5,5,0, which is not an exit of 0,0,0"},
        {"\"action\":\"next\",\"location\":{\"x\":4294967297,\"y\":0,\"z\":0}", "no location"},
        {"\"action\":\"next\",\"location\":null", "no location"},
        {"\"action\":\"created\"", "must be \"next\""},
        {"\"action\":5", "must be \"next\""},
    };
    struct test_server server = SERVER_START(NULL);
    struct test_solver solver = solver_join(&server, "erratic");
    struct relayed other = create(&server, &solver);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct relayed run = create(&server, &solver);
        int caller = request_begin(&server, "PUT", run.path, ROOM);
        solver_expect(&solver, "next");
        ws_send(solver.fd, "{\"id\":\"%s\",%s}", run.id, cases[i][0]);
        assert_mentions(request_end(caller, 502), "detail", cases[i][1]);
        solver_expect(&solver, "destroy");
        request_json(&server, "PUT", run.path, ROOM, 404);
    }
    struct relayed hasty = create(&server, &solver);
    ws_send(solver.fd, "{\"action\":\"next\",\"id\":\"%s\",\"location\":{\"x\":1,\"y\":0}}", hasty.id);
    ck_assert_str_eq(text_at(solver_expect(&solver, "destroy"), "id"), hasty.id);
    assert_mentions(request_json(&server, "PUT", hasty.path, ROOM, 404), "detail", "out of turn");
    assert_steps(&server, &solver, other, ROOM);
    server_stop(&server);
}
END_TEST

START_TEST(no_solver_can_answer_for_another) {
    struct test_server server = SERVER_START(NULL);
    struct test_solver owner = solver_join(&server, "owner"), meddler = solver_join(&server, "meddler");
    struct relayed run = create(&server, &owner);
    request_json(&server, "PUT", context_format(context, "%s/%s", meddler.path, run.id), ROOM, 404);
    request_json(&server, "PUT", context_format(context, "/solvers/tremaux/%s", run.id), ROOM, 404);

    int caller = request_begin(&server, "PUT", run.path, ROOM);
    const json_t *request = solver_expect(&owner, "next");
    solver_move(&meddler, request, 0);
    create(&server, &meddler); /* by now its forgery has been read */
    solver_move(&owner, request, 1);
    ck_assert_int_eq(
        json_integer_value(json_object_get(json_object_get(request_end(caller, 200), "location"), "y")), 1);
    server_stop(&server);
}
END_TEST

START_TEST(silence_ends_the_run_and_a_late_reply_is_harmless) {
    struct test_server server = SERVER_START("--arena-reply-timeout", "100ms");
    struct test_solver solver = solver_join(&server, "sleepy");
    assert_mentions(request_json(&server, "POST", solver.path, NULL, 504), "detail", "100 ms");
    const char *id = solver_accept(&solver);
    ck_assert_str_eq(text_at(solver_expect(&solver, "destroy"), "id"), id);
    request_json(&server, "PUT", context_format(context, "%s/%s", solver.path, id), ROOM, 404);
    ck_assert_str_eq(solver_await(&server, "sleepy"), solver.name);
    server_stop(&server);
}
END_TEST

START_TEST(runs_and_steps_are_limited) {
    struct test_server server = SERVER_START("--arena-max-runs", "2", "--arena-max-steps", "2");
    struct test_solver solver = solver_join(&server, "busy");
    struct relayed first = create(&server, &solver), second = create_built_in(&server, "random-walk");
    assert_mentions(request_json(&server, "POST", solver.path, NULL, 503), "detail", "2 runs");
    request_json(&server, "POST", "/race?w=2", NULL, 503);
    request_json(&server, "DELETE", second.path, NULL, 200);
    create(&server, &solver);

    assert_steps(&server, &solver, first, ROOM);
    assert_steps(&server, &solver, first, ROOM);
    assert_mentions(request_json(&server, "PUT", first.path, ROOM, 400), "detail", "most steps allowed, 2");
    solver_expect(&solver, "destroy");
    create(&server, &solver);
    server_stop(&server);
}
END_TEST

START_TEST(an_idle_run_expires) {
    struct test_server server = SERVER_START("--arena-idle-timeout", "500ms", "--arena-max-runs", "1");
    struct test_solver solver = solver_join(&server, "forgotten");
    struct relayed run = create(&server, &solver);
    ck_assert_str_eq(text_at(solver_expect(&solver, "destroy"), "id"), run.id);
    request_json(&server, "PUT", run.path, ROOM, 404);
    create(&server, &solver);
    server_stop(&server);
}
END_TEST

static bool is_at(const json_t *room, const json_t *at) {
    for (const char *const *axis = (const char *const[]){"x", "y", "z", NULL}; *axis; axis++)
        if (!json_equal(json_object_get(room, *axis), json_object_get(at, *axis))) return false;
    return true;
}

/* Gives the steps to the finish, or -1 if the solver gives up. */
static int lead(const struct test_server *server, const char *name, const char *recipe) {
    const json_t *maze =
        request_json(server, "GET", context_format(context, "/maze?fmt=rooms&%s", recipe), NULL, 200);
    const json_t *rooms = json_object_get(maze, "rooms"), *at = json_object_get(maze, "start");
    const char *path = create_built_in(server, name).path;
    int steps = 0;
    for (; at && !is_at(at, json_object_get(maze, "finish")); steps++) {
        size_t index = 0;
        while (!is_at(json_array_get(rooms, index), at)) index++;
        char *room = json_dumps(json_array_get(rooms, index), JSON_COMPACT);
        at = json_object_get(request_json(server, "PUT", path, room, 200), "location");
        char *exit = at ? json_dumps(at, JSON_COMPACT) : NULL;
        ck_assert(!at || strstr(room, exit));
        free(exit);
        free(room);
    }
    return at ? steps : -1;
}

START_TEST(the_built_in_solvers_walk_from_rooms_alone) {
    const char *const recipes[] = {"w=8&seed=1", "shape=hex&w=5&seed=2", "shape=polar&rings=4&seed=3",
                                   "w=3&levels=3&wrap=both&seed=4"};
    struct test_server server = SERVER_START(NULL);
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        ck_assert_int_gt(lead(&server, "wall-follower", recipes[i]), 0);
        ck_assert_int_gt(lead(&server, "tremaux", context_format(context, "%s&braid=1", recipes[i])), 0);
    }
    ck_assert_int_gt(lead(&server, "random-walk", "w=3&seed=1"), 0);
    ck_assert_int_eq(lead(&server, "tremaux", "mask=..x./..x.&finish=3,1"), -1);
    ck_assert_int_eq(lead(&server, "wall-follower", "mask=..x./..x.&finish=3,1"), -1);

    /* It is the same left hand as when it is given the whole maze. */
    const json_t *solved =
        request_json(&server, "GET", "/solve?w=7&seed=5&braid=0.5&solver=wall-follower", NULL, 200);
    ck_assert_int_eq(lead(&server, "wall-follower", "w=7&seed=5&braid=0.5"),
                     json_array_size(json_object_get(solved, "walk")) - 1);
    server_stop(&server);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, generators_give_rooms);
    tcase_add_test(tests, routes_name_their_methods);
    tcase_add_test(tests, create_next_and_destroy_are_relayed);
    tcase_add_test(tests, a_bad_room_is_refused_before_the_solver_sees_it);
    tcase_add_test(tests, the_largest_room_arrives_whole);
    tcase_add_test(tests, a_wrong_reply_ends_that_run_alone);
    tcase_add_test(tests, no_solver_can_answer_for_another);
    tcase_add_test(tests, silence_ends_the_run_and_a_late_reply_is_harmless);
    tcase_add_test(tests, runs_and_steps_are_limited);
    tcase_add_test(tests, an_idle_run_expires);
    tcase_add_test(tests, the_built_in_solvers_walk_from_rooms_alone);
}
