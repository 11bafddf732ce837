/* Queries and parameter bodies: what they mean, how they are spelled back, and how they are refused. */
#include "api/arguments.h"
#include "base/sink.h"
#include "support/ask.h"

static const struct {
    const char *target, *url;
} spellings[] = {
    {"/maze?seed=42&h=2&w=2&algo=eller", "/maze?algo=eller&w=2&h=2&seed=42"},
    {"/maze?ALGO=Prim's&Width=007&HEIGHT=%2B3&seed=1", "/maze?algo=prim&w=7&h=3&seed=1"},
    {"/maze?algo=Hunt_and+KILL&shape=sigma&seed=1", "/maze?algo=hunt-and-kill&seed=1&shape=hex"},
    {"/maze?w=3&width=03&seed=1&seed=1", "/maze?w=3&seed=1"},
    {"/maze?&&w=&algo=&cx=&seed=1&_=5&UTM_source=x&_ga", "/maze?seed=1"},
    {"/maze?seed=+A%26b%3D%2B%E8%BF%B7%", "/maze?seed=%20A%26b%3D%2B%E8%BF%B7%25"},
    {"/maze?seed=1&braid=.50&oneway=1e-1&solvable=OFF", "/maze?seed=1&braid=0.5&oneway=0.1&solvable=false"},
    {"/maze?seed=1&braid=-0&trace", "/maze?seed=1&trace=true&braid=0"},
    {"/maze?seed=1&braid=0.30000000000000004", "/maze?seed=1&braid=0.30000000000000004"},
    {"/maze?seed=1&end=[3,+4]&start=(1,2,0)", "/maze?seed=1&start=1,2&finish=3,4"},
    {"/maze?seed=1&algo=kruskal&crossings=3,2;+7,7", "/maze?algo=kruskal&seed=1&crossings=3,2%3B7,7"},
    {"/maze?seed=1&mask=..%23/...&invert=0", "/maze?seed=1&mask=..%23/...&invert=false"},
    {"/maze?seed=1&cell=7&fmt=json&solver=astar", "/maze?seed=1"},
    {"/braid?seed=1", "/maze?seed=1&braid=1"},
    {"/braid?seed=1&rate=0.4&braid=.4", "/maze?seed=1&braid=0.4"},
    {"/cull?seed=1&rate=0.6,+.6", "/maze?seed=1&cull=0.6,0.6"},
    {"/cull?seed=1", "/maze?seed=1&cull=1"},
    {"/chunk?cy=-02147483648&cx=-0&seed=w", "/chunk?seed=w&cx=0&cy=-2147483648"},
};

START_TEST(a_url_is_the_recipe_in_its_true_spelling) {
    const char *target = spellings[_i].target, *url = spellings[_i].url;
    ck_assert_str_eq(member_of(ASK(target), "url"), context_format(context, "\"%s\"", url));
    assert_same_body(ASK(url), ASK(target));
}
END_TEST

static const struct {
    const char *target, *param, *mention;
} refusals[] = {
    {"/maze?w=0", "w", "from 1 up"},
    {"/maze?w=-1", "w", "from 1 up"},
    {"/maze?w=2.5", "w", "whole number"},
    {"/maze?w=+", "w", "whole number"},
    {"/maze?w=18446744073709551621", "w", "16777216 cells"},
    {"/maze?w=5%000", "w", "NUL"},
    {"/maze?w%00x=5", "w", "NUL"},
    {"/maze?w=3&width=4", "w", "twice"},
    {"/maze?seed=a&seed=A", "seed", "twice"},
    {"/maze?seed=%FF", "seed", "UTF-8"},
    {"/maze?braid=nan", "braid", "0 to 1"},
    {"/maze?braid=0x.8", "braid", "0 to 1"},
    {"/maze?braid=-1", "braid", "0 to 1"},
    {"/maze?braid=1e999", "braid", "0 to 1"},
    {"/maze?braid=0,5", "braid", "0.5"},
    {"/maze?cull=0.5,,1", "cull", "0 to 1"},
    {"/maze?trace=maybe", "trace", "true or false"},
    {"/maze?start=1", "start", "x,y"},
    {"/maze?start=1,2,3,4", "start", "x,y"},
    {"/maze?start=-1,0", "start", "x,y"},
    {"/maze?start=[1,2", "start", "x,y"},
    {"/maze?start=4294967296,0", "start", "x,y"},
    {"/maze?algo=kruskal&crossings=3,2,5,4", "crossings", ";"},
    {"/maze?wrap=z", "wrap", "both"},
    {"/maze?show=solution,solutoin", "show", "Did you mean solution?"},
    {"/maze?algo=elller", "algo", "Did you mean eller?"},
    {"/maze?widht=5", "widht", "Did you mean width?"},
    {"/maze?algorithm=prim", "algorithm", "Did you mean algo?"},
    {"/maze?format=png", "format", "Did you mean fmt?"},
    {"/maze?fmt=txt", "fmt", "Did you mean ascii"},
    {"/maze?rows=5", "rows", "Did you mean h?"},
    {"/maze?solution", "solution", "Did you mean show=solution?"},
    {"/maze?zzzzzz", "zzzzzz", "/catalog"},
    {"/maze?%FF%0A=1", "??", "no parameter"},
    {"/maze?rate=1", "rate", "/braid, /cull"},
    {"/maze?answers", "answers", "/book"},
    {"/maze?in=mask", "in", "POST"},
    {"/maze?hand=left", "hand", "bfs"},
    {"/braid?rate=0.5&braid=0.6", "braid", "twice"},
    {"/braid?rate=0.5,0.5", "rate", "0 to 1"},
    {"/chunk?seed=1&shape=hex", "shape", "/chunk does not take"},
    {"/chunk?seed=1&cx=2147483648", "cx", "2147483647"},
    {"/stream?braid=1", "braid", "/stream does not take"},
};

START_TEST(a_bad_parameter_is_named) {
    assert_problem(ASK(refusals[_i].target), 400, refusals[_i].param, refusals[_i].mention);
}
END_TEST

START_TEST(a_seed_may_have_128_bytes) {
    const char *longest = context_format(context, "/maze?w=2&seed=%0128d", 7);
    ck_assert_uint_eq(strlen(header_of(ASK(longest), "Maze-Seed")), 128);
    assert_problem(ASK(context_format(context, "%s7", longest)), 400, "seed", "128");
}
END_TEST

static const struct {
    const char *target, *body, *same_as;
} bodies[] = {
    {"/maze", "{\"algo\": \"eller\", \"w\": 4, \"seed\": 42, \"h\": null, \"_note\": {}}",
     "algo=eller&w=4&seed=42"},
    {"/maze", "{\"seed\": 1.5, \"w\": 4.0, \"braid\": 0.1, \"trace\": true}", "seed=1.5&w=4&braid=0.1&trace"},
    {"/maze",
     "{\"seed\": \"a\", \"start\": [1, 2], \"cull\": [0.5, 1], \"show\": [\"solution\", \"distances\"]}",
     "seed=a&start=1,2&cull=0.5,1&show=distances,solution"},
    {"/maze", "{\"seed\": 1, \"algo\": \"kruskal\", \"crossings\": [[3, 2], [7, 7]]}",
     "seed=1&algo=kruskal&crossings=3,2;7,7"},
    {"/maze", "\xEF\xBB\xBF{\"seed\": 1, \"fmt\": \"ascii\"}\r\n", "seed=1&fmt=ascii"},
    {"/maze", "algo=prim&w=5&seed=a+b\n", "algo=prim&w=5&seed=a%20b"},
    {"/maze?width=3&seed=2", "{\"w\": 9, \"h\": 5, \"seed\": 1}", "w=3&h=5&seed=2"},
    {"/maze?w=3&h=", "w=9&h=5&seed=1", "w=3&h=5&seed=1"},
    {"/maze?seed=1", "", "seed=1"},
    {"/maze", "{\"w\": 300, \"seed\": 1, \"fmt\": \"digits\"}", "w=300&seed=1&fmt=digits"},
};

START_TEST(a_body_of_parameters_means_what_the_query_would) {
    assert_same_body(ASK(bodies[_i].target, .body = bodies[_i].body),
                     ASK(context_format(context, "/maze?%s", bodies[_i].same_as)));
}
END_TEST

START_TEST(a_mask_in_the_body_leaves_no_url) {
    const struct api_reply *inline_mask = ASK("/maze?seed=1&mask=..x/...");
    const char *masks[] = {"{\"mask\": [\"..x\", \"...\"]}", "..x\n...\n"};
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        const struct api_reply *posted = ASK("/maze?seed=1", .body = masks[i]);
        ck_assert_str_eq(member_of(posted, "grid"), member_of(inline_mask, "grid"));
        ck_assert_str_eq(member_of(posted, "url"), "absent");
    }
}
END_TEST

START_TEST(a_key_that_is_repeated_takes_little_memory) {
    struct sink body = sink_in_memory(context);
    for (int i = 0; i < 2000; i++) sink_text(&body, i ? ",\"w\":3" : "{\"w\":3");
    sink_bytes(&body, "}", 2);
    maze_context_options options = maze_context_defaults();
    options.budget = maze_budget_new(2 << 20);
    maze_context *limited = maze_context_new(&options);
    struct api_settings settings = api_default_settings();
    struct api_request request = completed((struct api_request){.target = "/maze", .body = body.data});
    struct api_reply reply;
    api_answer(limited, &settings, &request, &reply);
    ck_assert_uint_eq(reply.status, 200);
    maze_context_free(limited);
    maze_budget_free(options.budget);
}
END_TEST

START_TEST(bad_bodies_of_parameters_are_named) {
    assert_problem(ASK("/maze", .body = "{\"w\": [3]}"), 400, "w", "JSON");
    assert_problem(ASK("/maze", .body = "{\"w\": true}"), 400, "w", "whole number");
    assert_problem(ASK("/maze", .body = "{\"start\": {\"x\": 1}}"), 400, "start", "x,y");
    assert_problem(ASK("/maze", .body = "{\"hieght\": 3}"), 400, "hieght", "height");
    assert_problem(ASK("/maze", .body = "{\"w\": 3, \"width\": 4}"), 400, "w", "twice");
    assert_problem(ASK("/maze", .body = "{\"w\": 3, \"w\": 4}"), 400, "w", "twice");
    const char *repeated =
        "{ \"w\":3,\"seed\" :\t\"é}\" ,\n\"_\":{\"a\":[1,{}]},\"trace\":false,\"w\": 3.0\r\n}";
    ck_assert_str_eq(ASK("/maze", .body = repeated)->body, ASK("/maze?w=3&seed=é}&trace=false")->body);
    assert_problem(ASK("/maze", .body = "{\"seed\": 99999999999999999999}"), 422, NULL, "quotes");
    assert_problem(ASK("/maze", .body = "{\"grid\": [[[]]]}"), 422, NULL, "/render");
    const struct api_reply *broken = ASK("/maze", .body = "\n\n{\"w\": 3,\n \"h\" 4}");
    assert_problem(broken, 422, NULL, "JSON");
    ck_assert_ptr_nonnull(strstr(broken->body, "\"line\":4,"));
}
END_TEST

/* Each target's reply depends on these parameters, and has no `url` to give them away. */
static const struct {
    const char *target, *names[10];
} defaults[] = {
    {"/maze?fmt=png", {"algo", "w", "shape", "levels", "wrap", "weave", "ends", "braid", "oneway"}},
    {"/maze?fmt=png&show=items", {"cell", "wall", "margin", "fg", "bg", "keys", "treasures"}},
    {"/maze?fmt=png&shape=polar&levels=2&oneway=1", {"rings", "stairs", "solvable"}},
    {"/maze?fmt=tiles", {"wall_tiles", "path_tiles"}},
    {"/maze?fmt=ascii&algo=binary-tree", {"corner", "bias"}},
    {"/maze?fmt=ascii&algo=growing-tree", {"pick"}},
    {"/maze?fmt=ascii&algo=division&room_size=4", {"room_rate", "corridor"}},
    {"/solve?w=9", {"solver"}},
    {"/solve?solver=wall-follower", {"hand", "max_steps"}},
    {"/chunk?fmt=ascii", {"cx", "cy", "doors"}},
    {"/book?w=4", {"count", "page", "answers"}},
};

static const char *default_of(const char *name) {
    const struct option *option = option_find(name, PUBLIC_TASKS);
    return option_spell(context, option, option_value(&default_options, option));
}

START_TEST(giving_a_stated_default_changes_nothing) {
    const char *plain = context_format(context, "%s&seed=1", defaults[_i].target);
    for (const char *const *name = defaults[_i].names; *name; name++)
        assert_same_body(ASK(context_format(context, "%s&%s=%s", plain, *name, default_of(*name))),
                         ASK(plain));
}
END_TEST

START_TEST(the_arena_gets_a_seeded_recipe_and_no_more) {
    maze_options recipe;
    ASSERT_OK(api_parse_race(context, "width=7&cull=0.5,1", &recipe));
    ck_assert_int_eq(recipe.w, 7);
    ck_assert_uint_eq(recipe.cull.count, 2);
    ck_assert_uint_gt(strlen(recipe.seed), 0);
    ck_assert(!api_parse_race(context, "fmt=png", &recipe));
    assert_error(MAZE_BAD_PARAMETER, "fmt", "/race does not take");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_url_is_the_recipe_in_its_true_spelling, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_bad_parameter_is_named, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_seed_may_have_128_bytes);
    tcase_add_loop_test(tests, a_body_of_parameters_means_what_the_query_would, 0, COUNT_OF(bodies));
    tcase_add_test(tests, a_mask_in_the_body_leaves_no_url);
    tcase_add_test(tests, a_key_that_is_repeated_takes_little_memory);
    tcase_add_test(tests, bad_bodies_of_parameters_are_named);
    tcase_add_loop_test(tests, giving_a_stated_default_changes_nothing, 0, COUNT_OF(defaults));
    tcase_add_test(tests, the_arena_gets_a_seeded_recipe_and_no_more);
}
