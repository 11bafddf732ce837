/* The estimate of cost: it refuses the hopeless before any work, and never what could be served. */
#include "base/cost.h"
#include "support/ask.h"
#include "write/format.h"

static const struct blame first = {"a", "Less a."}, second = {"b", "Less b."};

START_TEST(the_largest_share_is_blamed) {
    struct cost cost = {0}, part = {.expected_ns = 5};
    need_add(&cost.ns, 3e6, first);
    need_add(&part.ns, 2e6, second);
    need_add(&part.ns, 1e6, first);
    cost_add(&cost, &part, 2);
    ck_assert_double_eq(cost.expected_ns, 10);
    ck_assert(cost_check(context, &cost));
    context->options.time_limit_ms = 9;
    ck_assert(cost_check(context, &cost));
    context->options.time_limit_ms = 8;
    ck_assert(!cost_check(context, &cost));
    assert_error(MAZE_TIMED_OUT, "b", "at least 9 ms, and the time limit is 8 ms. Less b.");
}
END_TEST

enum { LEFT_FOR_A_WORKER };

/* The reply that api_begin gives under these limits. Only a problem's text outlives the call. */
static const struct api_reply *begin_within(struct api_request request, size_t bytes, uint32_t ms) {
    static struct api_reply reply;
    struct api_settings settings = api_default_settings();
    maze_context_options options = maze_context_defaults();
    options.budget = maze_budget_new(bytes);
    options.time_limit_ms = ms;
    maze_context *limited = maze_context_new(&options);
    request = completed(request);
    if (api_begin(limited, &settings, &request, &reply)) reply.status = LEFT_FOR_A_WORKER;
    maze_context_free(limited);
    maze_budget_free(options.budget);
    return &reply;
}

static const struct {
    struct api_request request;
    size_t mebibytes;
    unsigned status;
    const char *param;
} verdicts[] = {
    {{.target = "/maze?w=1500&fmt=geometry"}, 1024, 400, "fmt"},
    {{.target = "/maze?w=4096&fmt=rooms"}, 1024, 400, "fmt"},
    {{.target = "/maze?w=4096&fmt=digits"}, 64, 400, "w"},
    {{.target = "/maze?w=400&h=40000&fmt=digits"}, 64, 400, "h"},
    {{.target = "/maze?w=150&fmt=tiles&wall_tiles=64"}, 64, 400, "wall_tiles"},
    {{.target = "/batch?w=100&count=1000&fmt=geometry"}, 1024, 400, "count"},
    {{.target = "/maze?algo=aldous-broder&w=1&h=1000000"}, 1024, 422, "algo"},
    {{.target = "/maze?w=2000000&h=2&directed=two-pass&algo2=wilson"}, 1024, 422, "algo2"},
    {{.target = "/maze?algo=wilson&w=1&h=500000&difficulty=hard"}, 1024, 422, "algo"},
    /* Each of these takes away what made one above hopeless. */
    {{.target = "/maze?w=4096&fmt=rooms", .accept_encoding = "gzip"}, 1024, LEFT_FOR_A_WORKER, NULL},
    {{.target = "/maze?w=1500&fmt=geometry&text=I"}, 1024, LEFT_FOR_A_WORKER, NULL},
    {{.target = "/maze?w=1500&fmt=geometry&cull=1,1,1"}, 1024, LEFT_FOR_A_WORKER, NULL},
    {{.target = "/maze?algo=aldous-broder&w=1&h=1000000&shape=triangle"}, 1024, LEFT_FOR_A_WORKER, NULL},
    {{.target = "/solve?w=2000"}, 64, LEFT_FOR_A_WORKER, NULL},
};

START_TEST(the_hopeless_is_refused_before_any_work) {
    const struct api_reply *reply = begin_within(verdicts[_i].request, verdicts[_i].mebibytes << 20, 10000);
    if (verdicts[_i].param)
        assert_problem(reply, verdicts[_i].status, verdicts[_i].param, "at least");
    else
        ck_assert_uint_eq(reply->status, LEFT_FOR_A_WORKER);
}
END_TEST

static const char *const recipes[] = {
    "w=70",
    "w=2&h=3000",
    "w=3000&h=1&algo=binary-tree",
    "w=70&shape=hex",
    "w=70&shape=triangle",
    "w=1&h=3000&shape=triangle",
    "w=70&shape=upsilon",
    "shape=polar&rings=40",
    "w=4&levels=300",
    "w=70&wrap=both",
    "w=70&weave=1&algo=kruskal",
    "w=70&directed=to-root",
    "w=70&oneway=1",
    "w=70&cull=1,1,1",
    "w=70&text=I",
};

/* The reply and the grid are certainly held together, so a budget of just that must not be refused. */
START_TEST(no_format_claims_more_than_it_writes) {
    size_t served = 0;
    for (size_t i = 0; format_at(i); i++) {
        if (format_at(i)->is_picture) continue;
        struct api_request request = {
            .target = context_format(context, "/maze?seed=1&%s&fmt=%s", recipes[_i], format_at(i)->name)};
        const struct api_reply *reply = ask(request);
        if (reply->status != 200) continue;
        served++;
        const size_t most_cells = 6000, grid_bytes = 6 * most_cells;
        reply = begin_within(request, reply->body_size + grid_bytes - POCKET_SIZE, 0);
        ck_assert_msg(reply->status != 400 || !strstr(reply->body, "at least"), "%s: %s", request.target,
                      reply->body);
    }
    ck_assert_uint_ge(served, 3);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_largest_share_is_blamed);
    tcase_add_loop_test(tests, the_hopeless_is_refused_before_any_work, 0, COUNT_OF(verdicts));
    tcase_add_loop_test(tests, no_format_claims_more_than_it_writes, 0, COUNT_OF(recipes));
}
