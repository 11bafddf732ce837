/* The Node, Ruby and Java clients, as the server hands them out. */
#include "base/context.h"
#include "support/arena.h"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NODE, RUBY, JAVA, LANGUAGES };

struct program {
    pid_t pid;
    int output;
    const char *name;
};

#define START(folder, ...) start(folder, (const char *const[]){__VA_ARGS__, NULL})

static struct program start(const char *folder, const char *const *command) {
    struct program program = {.output = memfd_create("output", MFD_CLOEXEC), .name = command[0]};
    program.pid = fork();
    if (program.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(program.output, STDOUT_FILENO);
        dup2(program.output, STDERR_FILENO);
        if (chdir(folder) == 0) execvp(command[0], (char *const *)command);
        _exit(127);
    }
    ck_assert_int_gt(program.pid, 0);
    return program;
}

static void assert_exits(struct program program, int code, const char *mention) {
    int status;
    ck_assert_int_eq(waitpid(program.pid, &status, 0), program.pid);
    const char *output = file_contents(program.output, NULL);
    ck_assert_msg(WIFEXITED(status) && WEXITSTATUS(status) == code && strstr(output, mention),
                  "%s ended with wait status %#x: %.1500s", program.name, status, output);
}

static void start_clients(const char *folder, const char *url, struct program clients[LANGUAGES]) {
    clients[NODE] = START(folder, "node", "runner.js", url, "explorer.js");
    clients[RUBY] = START(folder, "ruby", "runner.rb", url, "explorer.rb");
    clients[JAVA] = START(folder, "java", "Runner", url, "Explorer");
}

static void check_their_own_tests(const char *folder) {
    assert_exits(START(folder, "node", "--test", "explorer.test.js"), 0, "pass 3");
    assert_exits(START(folder, "ruby", "explorer_test.rb"), 0, "3 runs");
    assert_exits(START(folder, "java", "ExplorerTest"), 0, "All passed");
}

static void check_a_refusal_is_reported(const char *folder, const char *url) {
    struct program clients[LANGUAGES];
    start_clients(folder, url, clients);
    for (int i = 0; i < LANGUAGES; i++) assert_exits(clients[i], 1, "401");
}

/* The others are frozen until the victim is dead, so that it dies while they are all still racing. */
static const json_t *race_with_a_death(const struct test_server *server, const char *recipe,
                                       const struct program others[LANGUAGES], struct program victim) {
    int status;
    for (int i = 0; i < LANGUAGES; i++) kill(others[i].pid, SIGSTOP);
    int caller = request_begin(server, "POST", context_format(context, "/race?%s&seed=7", recipe), NULL);
    ck_assert(waitpid(victim.pid, &status, WUNTRACED) == victim.pid && WIFSTOPPED(status));
    kill(victim.pid, SIGKILL);
    ck_assert_int_eq(waitpid(victim.pid, &status, 0), victim.pid);
    for (int i = 0; i < LANGUAGES; i++) kill(others[i].pid, SIGCONT);
    return request_end(caller, 200);
}

/* They are one algorithm in three languages, so they must take the very same walk. */
static void assert_all_solved(const json_t *race, const char *const names[LANGUAGES]) {
    for (int i = 0; i < LANGUAGES; i++) {
        ck_assert_msg(json_is_true(json_object_get(result_of(race, names[i]), "solved")), "%s failed",
                      names[i]);
        ck_assert(json_equal(json_object_get(result_of(race, names[i]), "walk"),
                             json_object_get(result_of(race, names[NODE]), "walk")));
    }
    ck_assert(json_is_true(json_object_get(result_of(race, "tremaux"), "solved")));
}

START_TEST(the_three_clients_race_and_outlive_a_fourth) {
    struct test_server server = SERVER_START("--arena-token", "letmein", "--arena-reply-timeout", "60s",
                                             "--arena-race-timeout", "200s");
    char folder[] = "/tmp/mazed-clients-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(folder));
    const char *host = context_format(context, "127.0.0.1:%d", server.port);
    assert_exits(START(".", "tests/arena/fetch-clients", context_format(context, "http://%s", host), folder),
                 0, "");
    check_their_own_tests(folder);
    check_a_refusal_is_reported(folder, context_format(context, "ws://%s", host));

    const char *url = context_format(context, "ws://%s/?token=letmein", host);
    struct program clients[LANGUAGES], victim = START(folder, "node", "runner.js", url, "stalling.js");
    start_clients(folder, url, clients);
    const char *const names[] = {solver_await(&server, "node:explorer"),
                                 solver_await(&server, "ruby:explorer"),
                                 solver_await(&server, "java:Explorer")};
    const char *victim_name = solver_await(&server, "node:stalling");

    const json_t *race = race_with_a_death(&server, "w=12", clients, victim);
    assert_race_is_sound(&server, "w=12", race);
    assert_all_solved(race, names);
    ck_assert_uint_eq(json_array_size(json_object_get(race, "results")), 7);
    assert_mentions(result_of(race, victim_name), "error", "lost");
    ck_assert_int_eq(json_integer_value(json_object_get(result_of(race, victim_name), "steps")), 9);

    const char *recipe = "shape=hex&w=6&levels=2&directed=two-pass";
    race = request_json(&server, "POST", context_format(context, "/race?%s&seed=7", recipe), NULL, 200);
    assert_race_is_sound(&server, recipe, race);
    assert_all_solved(race, names);

    server_stop(&server);
    for (int i = 0; i < LANGUAGES; i++) assert_exits(clients[i], 0, "The server is stopping.");
    assert_exits(START(".", "rm", "-r", folder), 0, "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_three_clients_race_and_outlive_a_fourth);
}
