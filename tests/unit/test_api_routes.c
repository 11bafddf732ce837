/* What each route does with a maze, and where the work is done. */
#include "support/ask.h"

#include <string.h>

#define ART "+---+---+\n| S     |\n+   +---+\n|     E |\n+---+---+\n"
#define FORM "multipart/form-data; charset=utf-8; boundary=\"b\""
#define FIELD(name, value) "--b\r\nContent-Disposition: form-data; name=\"" name "\"\r\n\r\n" value "\r\n"
#define UPLOAD(name, value)                                                                                  \
    "--b\r\ncontent-disposition: form-data; filename=\"x;name=y\"; name=" name                               \
    "\r\nContent-Type: a/b\r\n\r\n" value "\r\n"
#define END "--b--\r\n"

START_TEST(a_posted_maze_takes_the_same_course_as_a_made_one) {
    const char *maze = body_of(ASK("/maze?w=9&seed=1"));
    const char *queries[][2] = {{"/braid?rate=0.5", "grid"},        {"/cull?rate=0.5,0.5", "grid"},
                                {"/solve?ends=longest", "path"},    {"/solve?solver=random-walk", "walk"},
                                {"/analyze?end=3,3", "difficulty"}, {"/render?fmt=json&keys=2", "items"}};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const struct api_reply *posted =
            ASK(context_format(context, "%s&seed=1", queries[i][0]), .body = maze);
        const struct api_reply *made = ASK(context_format(context, "%s&w=9&seed=1", queries[i][0]));
        ck_assert_str_ne(member_of(made, queries[i][1]), "absent");
        ck_assert_msg(strcmp(member_of(posted, queries[i][1]), member_of(made, queries[i][1])) == 0, "%s",
                      queries[i][0]);
        ck_assert_str_eq(member_of(posted, "url"), "absent");
    }
}
END_TEST

START_TEST(a_posted_maze_has_a_seed_only_if_chance_took_part) {
    ck_assert_ptr_null(header_of(ASK("/solve", .body = ART), "Maze-Seed"));
    const char *maze = body_of(ASK("/maze?w=8&fmt=ascii"));
    const char *targets[] = {"/braid?rate=0.5", "/solve?solver=random-walk"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        const struct api_reply *first = ASK(targets[i], .body = maze);
        const char *again = context_format(context, "%s&seed=%s", targets[i], header_of(first, "Maze-Seed"));
        assert_same_body(ASK(again, .body = maze), first);
    }
}
END_TEST

START_TEST(other_formats_mark_the_findings_on_the_maze) {
    ck_assert_str_eq(body_of(ASK("/solve?fmt=ascii", .body = ART)),
                     "+---+---+\n| *     |\n+   +---+\n| *   * |\n+---+---+\n");
    ck_assert_str_eq(body_of(ASK("/analyze?fmt=ascii", .body = ART)),
                     "+---+---+\n| *   * |\n+   +---+\n| *   * |\n+---+---+\n");
    ck_assert_ptr_nonnull(strstr(body_of(ASK("/solve?fmt=hex42", .body = ART)), "\nSE\n"));
    assert_problem(ASK("/solve?fmt=digits"), 400, "fmt", "svg");
}
END_TEST

START_TEST(a_solution_that_cannot_be_shown_gives_a_warning) {
    ck_assert_pstr_eq(header_of(ASK("/solve?fmt=png", .body = "[[[], []]]"), "Maze-Warning"),
                      "No solution is shown. There is no way from the start to the finish.");
    const struct api_reply *tired = ASK("/solve?fmt=ascii&solver=random-walk&max_steps=3");
    ck_assert_ptr_nonnull(strstr(header_of(tired, "Maze-Warning"), "steps"));
    ck_assert_ptr_null(header_of(ASK("/solve?fmt=ascii"), "Maze-Warning"));
}
END_TEST

START_TEST(requests_that_do_not_suit_the_route_are_refused) {
    assert_problem(ASK("/solve?w=5", .body = ART), 400, "w", "in the body");
    assert_problem(ASK("/solve", .body = ""), 422, NULL, "no maze");
    assert_problem(ASK("/combine", .body = "{}"), 400, "op", "join");
    assert_problem(ASK("/combine?op=join", .body = "{\"a\": [[[]]]}"), 422, NULL, "b is missing");
    assert_problem(ASK("/chunk?cx=1"), 400, "seed", "needs a seed");
    assert_problem(ASK("/batch?count=1001"), 400, "count", "1000");
    assert_problem(ASK("/batch?fmt=png"), 400, "fmt", "/book");
    assert_problem(ASK("/book?fmt=json"), 400, "fmt", "/batch");
    assert_problem(ASK("/stream?fmt=svg"), 400, "fmt", "ascii");
    assert_problem(ASK("/stream?w=65537"), 400, "w", "65536");
}
END_TEST

START_TEST(the_query_overrides_a_config) {
    const char *config = "WIDTH=12\nHEIGHT=9\nENTRY=1,0\nEXIT=3,8\nSEED=7\nPERFECT=True\n";
    const struct api_reply *plain = ASK("/maze", .body = config);
    ck_assert_str_eq(header_of(plain, "Maze-Seed"), "7");
    ck_assert_str_eq(member_of(plain, "url"), "absent");
    const struct api_reply *changed = ASK("/maze?w=15&seed=8&finish=0,0", .body = config);
    ck_assert_str_eq(member_of(changed, "width"), "15");
    ck_assert_str_eq(member_of(changed, "height"), "9");
    ck_assert_str_eq(member_of(changed, "seed"), "\"8\"");
    ck_assert_str_eq(member_of(changed, "start"), "[1,0]");
    ck_assert_str_eq(member_of(changed, "finish"), "[0,0]");
}
END_TEST

START_TEST(a_form_brings_a_file_and_parameters) {
    const struct api_reply *wanted = ASK("/render?fmt=unicode", .body = ART);
    const char *forms[] = {
        UPLOAD("anything", ART) FIELD("fmt", "unicode") END,
        "a preamble\r\n" FIELD("fmt", "unicode") FIELD("cell", "") UPLOAD("unused", "") FIELD("pasted", ART)
            END,
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_same_body(ASK("/render", .content_type = FORM, .body = forms[i]), wanted);
    assert_same_body(ASK("/render?fmt=unicode", .content_type = FORM, .body = ART), wanted);

    const char *mask = UPLOAD("mask", "..x\n...") FIELD("seed", "2") END;
    ck_assert_str_eq(member_of(ASK("/maze?seed=1", .content_type = FORM, .body = mask), "grid"),
                     member_of(ASK("/maze?seed=1&mask=..x/..."), "grid"));
    const char *pair =
        UPLOAD("b", "[[[\"east\"],[\"west\"]],[[],[]]]") UPLOAD("a", ART) FIELD("op", "meet") END;
    ck_assert_str_eq(member_of(ASK("/combine", .content_type = FORM, .body = pair), "grid"),
                     "[[[\"east\"],[\"west\"]],[[],[]]]");
}
END_TEST

START_TEST(a_bad_form_is_refused) {
    assert_problem(ASK("/solve", .content_type = FORM, .body = UPLOAD("a", ART)), 422, NULL, "cut short");
    assert_problem(ASK("/solve", .content_type = FORM, .body = "--b"), 422, NULL, "cut short");
    assert_problem(ASK("/solve", .content_type = FORM, .body = END), 422, NULL, "no maze");
    assert_problem(ASK("/solve", .content_type = FORM, .body = UPLOAD("x", ART) UPLOAD("y", ART) END), 422,
                   NULL, "too many");
    assert_problem(ASK("/maze", .content_type = FORM, .body = FIELD("widht", "5") END), 400, "widht",
                   "width");
}
END_TEST

START_TEST(each_url_of_a_batch_repeats_its_maze) {
    json_t *batch = json_loads(body_of(ASK("/batch?count=5&shape=hex&w=4&braid=0.5&seed=1")), 0, NULL);
    const json_t *mazes = json_object_get(batch, "mazes");
    ck_assert_uint_eq(json_array_size(mazes), 5);
    for (size_t i = 0; i < json_array_size(mazes); i++) {
        const json_t *maze = json_array_get(mazes, i);
        json_t *alone = json_loads(body_of(ASK(json_string_value(json_object_get(maze, "url")))), 0, NULL);
        ck_assert(json_equal(alone, maze));
        json_decref(alone);
    }
    json_decref(batch);
}
END_TEST

START_TEST(a_stream_reads_alike_in_pieces_of_any_size) {
    const char *whole = body_of(ASK("/maze?algo=eller&w=7&h=9&seed=1&fmt=ascii"));
    for (size_t piece = 1; piece < 1000; piece *= 7) {
        struct api_stream *stream = ASK("/stream?w=7&h=9&seed=1&fmt=ascii")->stream;
        char *text = context_zalloc(context, strlen(whole) + 1000, 1);
        for (size_t used = 0, got; (got = api_stream_read(stream, text + used, piece)) > 0;) used += got;
        ck_assert_str_eq(text, whole);
        ck_assert_uint_eq(api_stream_read(stream, text, piece), 0);
    }
}
END_TEST

START_TEST(an_endless_stream_outlives_the_deadline_and_allocates_nothing) {
    struct api_stream *stream = ASK("/stream?w=1000&algo=sidewinder&bias=0.9")->stream;
    const struct block *newest = context->blocks;
    context->deadline_ns = 1;
    context->credit = 0;
    static char piece[1 << 16];
    for (int i = 0; i < 50; i++)
        ck_assert_uint_eq(api_stream_read(stream, piece, sizeof piece), sizeof piece);
    ck_assert_ptr_eq(context->blocks, newest);
}
END_TEST

enum { LEFT_FOR_A_WORKER };

static const struct {
    const char *target, *body;
    unsigned status; /* once api_begin returns */
} beginnings[] = {
    {"/maze?algo=eller&w=25&h=8&fmt=png", NULL, 200},
    {"/maze?algo=eller&w=100", NULL, 200},
    {"/maze", "{\"w\": 25}", 200},
    {"/solve", ART, 200},
    {"/maze?w=1000", NULL, LEFT_FOR_A_WORKER},
    {"/maze?w=2&cell=8000&fmt=png", NULL, LEFT_FOR_A_WORKER},
    {"/maze?w=30&fmt=tiles&wall_tiles=64", NULL, LEFT_FOR_A_WORKER},
    {"/maze?algo=aldous-broder&w=1&h=3000&fmt=digits", NULL, LEFT_FOR_A_WORKER},
    {"/solve?w=9&solver=random-walk", NULL, LEFT_FOR_A_WORKER},
    {"/analyze?w=30&braid=1", NULL, LEFT_FOR_A_WORKER},
    {"/batch?count=1000", NULL, LEFT_FOR_A_WORKER},
    {"/maze", "{\"w\": 1000}", LEFT_FOR_A_WORKER},
    {"/solve", "{\"edges\": [[[998, 999], [999, 999]]]}", LEFT_FOR_A_WORKER},
    {"/solve", "\x89PNG\r\n\x1a\n", 422},
    {"/maze?w=4000&shape=hex&fmt=ascii", NULL, 400},
    {"/maze?w=4000&weave=0.5&fmt=tiles", NULL, 400},
    {"/maze?w=4000&oneway=0.5&fmt=tiles", NULL, 400},
    {"/maze?w=4000&cell=20&fmt=png", NULL, 400},
    {"/maze?w=4000&fg=nocolour&fmt=png", NULL, 400},
    {"/maze?w=4000&wall_tiles=64&fmt=tmj", NULL, 400},
    {"/maze?w=4097&h=4096", NULL, 400},
    {"/batch?w=1000&count=100", NULL, 400},
};

START_TEST(only_cheap_work_and_refusals_are_done_at_once) {
    struct api_settings settings = api_default_settings();
    struct api_request request =
        completed((struct api_request){.target = beginnings[_i].target, .body = beginnings[_i].body});
    struct api_reply reply;
    struct api_call *call = api_begin(context, &settings, &request, &reply);
    ck_assert_uint_eq(call ? LEFT_FOR_A_WORKER : reply.status, beginnings[_i].status);
    ck_assert_uint_eq(context->options.max_cells, maze_context_defaults().max_cells);
}
END_TEST

START_TEST(with_a_helper_only_the_slightest_work_is_done_at_once) {
    struct api_settings settings = api_default_settings();
    struct api_request request = {.method = "GET", .target = "/maze?w=25&h=8&fmt=png"};
    struct api_reply reply;
    ck_assert_ptr_null(api_begin(context, &settings, &request, &reply));
    request.has_helper = true;
    ck_assert_ptr_nonnull(api_begin(context, &settings, &request, &reply));
    request.target = "/maze?w=25&h=8";
    ck_assert_ptr_null(api_begin(context, &settings, &request, &reply));
    ck_assert_uint_eq(reply.status, 200);
}
END_TEST

START_TEST(a_small_body_may_hold_a_large_maze) {
    const char *body = "{\"width\": 200, \"height\": 200, \"edges\": [[[198, 199], [199, 199]]]}";
    ck_assert_str_eq(member_of(ASK("/render?fmt=json", .body = body), "width"), "200");
    ck_assert_str_eq(member_of(ASK("/maze", .body = "WIDTH=200\nHEIGHT=100\n"), "height"), "100");
    context->options.max_cells = 20000;
    assert_problem(ASK("/render?fmt=json", .body = body), 413, NULL, "20000");
}
END_TEST

static const struct api_request samples[] = {
    {.target = "/solve?w=40&seed=1&start=1,1&cull=0.5&show=distances", .accept_encoding = "gzip"},
    {.target = "/batch?count=3&w=9&seed=1"},
    {.target = "/catalog", .accept_encoding = "gzip"},
    {.target = "/maze", .body = "{\"seed\": 1, \"braid\": 0.5}"},
    {.target = "/braid?seed=1", .content_type = FORM, .body = UPLOAD("a", ART) FIELD("fmt", "ascii") END},
};

START_TEST(any_budget_gives_the_right_reply_or_a_refusal) {
    struct api_settings settings = api_default_settings();
    struct api_request request = completed(samples[_i]);
    struct api_reply reply = {0};
    for (size_t bytes = 0; reply.status != 200; bytes += 16 + bytes / 64) {
        maze_context_options options = maze_context_defaults();
        options.budget = maze_budget_new(bytes);
        maze_context *tight = maze_context_new(&options);
        api_answer(tight, &settings, &request, &reply);
        if (reply.status == 200)
            assert_same_body(&reply, ask(request));
        else
            assert_problem(&reply, reply.status == 413 ? 413 : 400,
                           *tight->error.param ? tight->error.param : NULL, "memory limit");
        maze_context_free(tight);
        ck_assert_uint_eq(maze_budget_used(options.budget), 0);
        maze_budget_free(options.budget);
    }
}
END_TEST

START_TEST(a_combination_tells_how_each_file_was_read) {
    const char *form =
        UPLOAD("a", ART) UPLOAD("b", "+---+---+\n| K     |\n+   +---+\n|       |\n+---+---+\n") END;
    const struct api_reply *reply = ASK("/combine?op=join", .content_type = FORM, .body = form);
    ck_assert_str_eq(member_of(reply, "read"),
                     "{\"as\":\"ascii\",\"ends\":\"marks\",\"b\":{\"as\":\"ascii\",\"ends\":\"guessed\"}}");
    ck_assert_ptr_nonnull(strstr(member_of(reply, "warnings"), "In b: K, D and $"));

    const char *pair = "{\"a\": [[0,0,0],[0,1,1]], \"b\": [[0,0,0],[0,1,1]]}";
    reply = ASK("/combine?op=meet&legend=wall:0&ends=longest", .body = pair);
    ck_assert_ptr_nonnull(strstr(member_of(reply, "grid"), "[[null,null,null],"));
    ck_assert_ptr_nonnull(strstr(member_of(reply, "read"), "{\"as\":\"tiles\",\"ends\":\"given\""));
    ck_assert_ptr_null(strstr(member_of(ASK("/combine?op=complement", .body = pair), "read"), "\"b\""));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_posted_maze_takes_the_same_course_as_a_made_one);
    tcase_add_test(tests, a_posted_maze_has_a_seed_only_if_chance_took_part);
    tcase_add_test(tests, other_formats_mark_the_findings_on_the_maze);
    tcase_add_test(tests, a_solution_that_cannot_be_shown_gives_a_warning);
    tcase_add_test(tests, requests_that_do_not_suit_the_route_are_refused);
    tcase_add_test(tests, the_query_overrides_a_config);
    tcase_add_test(tests, a_form_brings_a_file_and_parameters);
    tcase_add_test(tests, a_bad_form_is_refused);
    tcase_add_test(tests, each_url_of_a_batch_repeats_its_maze);
    tcase_add_test(tests, a_stream_reads_alike_in_pieces_of_any_size);
    tcase_add_test(tests, an_endless_stream_outlives_the_deadline_and_allocates_nothing);
    tcase_add_loop_test(tests, only_cheap_work_and_refusals_are_done_at_once, 0, COUNT_OF(beginnings));
    tcase_add_test(tests, with_a_helper_only_the_slightest_work_is_done_at_once);
    tcase_add_test(tests, a_small_body_may_hold_a_large_maze);
    tcase_add_loop_test(tests, any_budget_gives_the_right_reply_or_a_refusal, 0, COUNT_OF(samples));
    tcase_add_test(tests, a_combination_tells_how_each_file_was_read);
}
