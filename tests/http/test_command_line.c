/* The commands, the flags and the variables. */
#include "requests.h"
#include "server/address.h"
#include "server/settings.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>

struct outcome {
    int status;
    const char *out, *err;
};

#define RUN(input, ...) run(input, (const char *const[]){__VA_ARGS__, NULL})

static struct outcome run(const char *input, const char *const *arguments) {
    int in = memfd_create("in", 0), out = memfd_create("out", 0), err = memfd_create("err", 0), status = 0;
    ck_assert_int_eq(pwrite(in, input, strlen(input), 0), strlen(input));
    pid_t pid = mazed_spawn(arguments, in, out, err);
    EVENTUALLY(waitpid(pid, &status, WNOHANG) == pid);
    ck_assert(WIFEXITED(status));
    return (struct outcome){WEXITSTATUS(status), file_contents(out, NULL), file_contents(err, NULL)};
}

static void assert_fails(struct outcome outcome, int status, const char *mention) {
    ck_assert_msg(outcome.status == status && strstr(outcome.err, mention) && !*outcome.out,
                  "wanted exit %d with \"%s\", got %d: %.300s", status, mention, outcome.status, outcome.err);
}

START_TEST(get_gives_what_the_server_gives) {
    struct test_server server = SERVER_START(NULL);
    const char *maze = http_get(&server, TINY).body;
    ck_assert_str_eq(RUN("", "get", TINY).out, maze);
    ck_assert_str_eq(RUN("", "get", "http://localhost:8080" TINY).out, maze);
    ck_assert_str_eq(RUN(maze, "get", "/solve", "--body", "-").out,
                     http_ask(&server, "POST", "/solve", NULL, maze).body);
    ck_assert(strcmp(RUN("", "get", STREAM "&h=99").out, http_get(&server, STREAM "&h=99").body) == 0);
    server_stop(&server);
}
END_TEST

START_TEST(get_fails_with_the_reason) {
    assert_fails(RUN("", "get", "/maze?algo=eler"), 1, "eller");
    assert_fails(RUN("", "get", ENDLESS, "--time-limit=20ms"), 1, "20 ms");
    assert_fails(RUN("", "get", "/solve", "--body", "no/such/file"), 1, "no/such/file");
    assert_fails(RUN("", "get", "/solve", "--body", "."), 1, "directory");
    assert_fails(RUN("", "get", "/solve", "--body", "/dev/zero", "--max-body", "1M"), 1, "1048576 bytes");

    int status, full = open("/dev/full", O_WRONLY), err = memfd_create("err", 0);
    waitpid(mazed_spawn((const char *[]){"get", TINY, NULL}, -1, full, err), &status, 0);
    assert_fails((struct outcome){WEXITSTATUS(status), "", file_contents(err, NULL)}, 1, "No space");
}
END_TEST

static const struct {
    const char *words[3], *mention;
} mistakes[] = {
    {{"--max-cell", "9"}, "Did you mean --max-cells?"},
    {{"--workers"}, "--workers needs a value"},
    {{"--workers", "--arena=off"}, "--workers needs a value"},
    {{"--workers", "0"}, "from 1 to 1024"},
    {{"--workers", "-1"}, "from 1 to 1024"},
    {{"--max-cells", "99999999999999999999"}, "--max-cells must be"},
    {{"--max-memory", "17179869185GiB"}, "--max-memory must be"},
    {{"--max-body", "1.5MiB"}, "KiB, MiB or GiB"},
    {{"--time-limit", "10"}, "with a unit"},
    {{"--arena", "maybe"}, "off|on"},
    {{"--arena-token="}, "needs a value"},
    {{"--body", "-"}, "mazed get"},
    {{"get"}, "needs a request"},
    {{"solve"}, "Unexpected \"solve\""},
};

START_TEST(a_mistake_stops_the_start_and_is_named) {
    assert_fails(run("", mistakes[_i].words), 2, mistakes[_i].mention);
}
END_TEST

START_TEST(an_address_that_cannot_be_served_is_named) {
    const char *malformed[] = {"8080", "localhost", "localhost:", "::1:8080", "localhost:65536", "[::1]"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_fails(RUN("", "--listen", malformed[i]), 1, "HOST:PORT");
    struct test_server server = SERVER_START(NULL);
    const char *taken = context_format(context, "localhost:%d", server.port);
    assert_fails(RUN("", "--listen", taken), 1, context_format(context, "%s: Address already in use", taken));
    server_stop(&server);
}
END_TEST

START_TEST(a_flag_beats_its_variable) {
    setenv("MAZED_PORT", "tcp://mazed:8080", 1);
    setenv("MAZED_MAX_CELLS", "24", 1);
    assert_fails(RUN("", "get", TINY), 1, "24");
    ck_assert_int_eq(RUN("", "get", TINY, "--max-cells", "25").status, 0);
    setenv("MAZED_MAX_CELLS", "many", 1);
    assert_fails(RUN("", "get", TINY), 2, "MAZED_MAX_CELLS must be");
    setenv("MAZED_MAX_CELLS", "", 1);
    setenv("MAZED_ARENA_TOKEN", "", 1);
    assert_fails(RUN("", "get", TINY), 2, "MAZED_ARENA_TOKEN needs a value");
}
END_TEST

START_TEST(port_means_every_interface_unless_listen_is_given) {
    struct settings settings = settings_defaults();
    ck_assert_str_eq(settings.listen, "localhost:8080");
    setenv("PORT", "9000", 1);
    ck_assert(settings_read_environment(&settings));
    ck_assert_str_eq(settings.listen, ":9000");
    setenv("MAZED_LISTEN", "[::1]:9001", 1);
    ck_assert(settings_read_environment(&settings));
    ck_assert_str_eq(settings.listen, "[::1]:9001");
    setenv("PORT", "65536", 1);
    assert_fails(RUN("", "get", TINY), 2, "PORT must be");
}
END_TEST

static bool has_ipv6_loopback(void) {
    union address address = {.v6 = {.sin6_family = AF_INET6, .sin6_addr = IN6ADDR_LOOPBACK_INIT}};
    return bind(socket(AF_INET6, SOCK_STREAM, 0), &address.any, sizeof address.v6) == 0;
}

START_TEST(health_finds_localhost_on_both_loopbacks) {
    struct test_server server = SERVER_START("--listen", "localhost:0");
    ck_assert_int_eq(RUN("", "health", context_format(context, "--listen=127.0.0.1:%d", server.port)).status,
                     0);
    if (has_ipv6_loopback())
        ck_assert_int_eq(RUN("", "health", context_format(context, "--listen=[::1]:%d", server.port)).status,
                         0);
    setenv("PORT", context_format(context, "%d", server.port), 1);
    ck_assert_int_eq(RUN("", "health").status, 0);
    server_stop(&server);
    assert_fails(RUN("", "health"), 1, "No healthy server");
}
END_TEST

START_TEST(every_setting_is_in_the_help_and_the_manuals_with_its_default) {
    const char *help = RUN("", "--help").out, *manual = RUN("", "--man").out;
    const char *page = file_contents(open("docs/deployment.md", O_RDONLY), NULL);
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        char text[SETTING_TEXT_SIZE];
        ck_assert_ptr_nonnull(strstr(help, context_format(context, "--%s ", setting->name)));
        ck_assert_ptr_nonnull(strstr(manual, setting_variable(setting, text)));
        const char *row =
            context_format(context, "| `--%s` | %s |", setting->name, setting_default(setting, text));
        ck_assert_msg(strstr(page, row), "docs/deployment.md lacks %s", row);
    }
    ck_assert_str_eq(RUN("", "--version").out, "mazed " MAZE_VERSION "\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, get_gives_what_the_server_gives);
    tcase_add_test(tests, get_fails_with_the_reason);
    tcase_add_loop_test(tests, a_mistake_stops_the_start_and_is_named, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, an_address_that_cannot_be_served_is_named);
    tcase_add_test(tests, a_flag_beats_its_variable);
    tcase_add_test(tests, port_means_every_interface_unless_listen_is_given);
    tcase_add_test(tests, health_finds_localhost_on_both_loopbacks);
    tcase_add_test(tests, every_setting_is_in_the_help_and_the_manuals_with_its_default);
}
