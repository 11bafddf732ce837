/* Methods, negotiation, caching, compression and the built-in files. */
#include "api/resource.h"
#include "support/ask.h"

#include <zlib.h>

static const struct {
    const char *target, *accept, *type;
} negotiations[] = {
    {"/maze", NULL, "application/json"},
    {"/render", NULL, "image/png"},
    {"/render", "*/*", "image/png"},
    {"/render", "application/json, image/png", "image/png"},
    {"/render", "image/png;q=0, */*", "application/json"},
    {"/maze", "application/json, text/plain, */*", "application/json"},
    {"/maze", "text/html,application/xml;q=0.9,*/*;q=0.8", "application/json"},
    {"/maze", "image/avif,image/svg+xml,image/*,*/*;q=0.8", "image/png"},
    {"/maze", "IMAGE/SVG+XML ; Q=0.501, image/* ; q=0.5", "image/svg+xml"},
    {"/maze", "text/*;charset=utf-8;q=.3, */*; q=.2", "text/plain; charset=utf-8"},
    {"/maze", "application/pdf", "application/pdf"},
    {"/maze", "video/mp4", "application/json"},
    {"/maze", ";;,q=,/", "application/json"},
    {"/maze?fmt=svg", "image/png", "image/svg+xml"},
    {"/maze?shape=hex", "text/plain, image/svg+xml;q=0.001", "image/svg+xml"},
    {"/maze?shape=hex", "text/plain", "application/problem+json"},
    {"/batch", "image/png", "application/json"},
    {"/book?count=1", "application/json", "application/pdf"},
    {"/stream", "image/png, text/plain;q=0.1", "text/plain; charset=utf-8"},
    {"/stream", NULL, "application/x-ndjson"},
};

START_TEST(accept_chooses_the_format) {
    const struct api_reply *reply = ASK(negotiations[_i].target, .accept = negotiations[_i].accept);
    ck_assert_str_eq(header_of(reply, "Content-Type"), negotiations[_i].type);
}
END_TEST

static void assert_unpacks_to(const struct api_reply *packed, const struct api_reply *plain) {
    ck_assert_pstr_eq(header_of(packed, "Content-Encoding"), "gzip");
    ck_assert_uint_lt(packed->body_size, plain->body_size);
    Bytef *out = context_alloc(context, plain->body_size + 1, 1);
    z_stream inflater = {.next_in = (Bytef *)packed->body,
                         .avail_in = packed->body_size,
                         .next_out = out,
                         .avail_out = plain->body_size + 1};
    ck_assert_int_eq(inflateInit2(&inflater, 16 + MAX_WBITS), Z_OK);
    ck_assert_int_eq(inflate(&inflater, Z_FINISH), Z_STREAM_END);
    inflateEnd(&inflater);
    ck_assert_uint_eq(inflater.avail_in, 0);
    ck_assert_uint_eq(inflater.total_out, plain->body_size);
    ck_assert(memcmp(out, plain->body, plain->body_size) == 0);
}

static const char *const texts[] = {
    "/maze?seed=1&w=4",     "/maze?seed=1&w=400",     "/maze?seed=1&w=70000&h=2&fmt=ascii",
    "/maze?seed=1&fmt=svg", "/batch?seed=1&count=30", "/catalog",
    "/openapi.json"};

START_TEST(gzip_gives_the_same_text_under_another_tag) {
    const struct api_reply *plain = ASK(texts[_i]),
                           *packed = ASK(texts[_i], .accept_encoding = "br, GZIP;q=0.5");
    ck_assert_ptr_null(header_of(plain, "Content-Encoding"));
    assert_unpacks_to(packed, plain);
    ck_assert_str_ne(header_of(packed, "ETag"), header_of(plain, "ETag"));
    ck_assert_ptr_nonnull(strstr(header_of(plain, "Vary"), "Accept-Encoding"));
}
END_TEST

START_TEST(gzip_is_left_out_where_it_is_unwanted_or_useless) {
    ck_assert_ptr_nonnull(header_of(ASK("/maze", .accept_encoding = "*"), "Content-Encoding"));
    ck_assert_ptr_null(header_of(ASK("/maze", .accept_encoding = "*, gzip;q=0"), "Content-Encoding"));
    ck_assert_ptr_null(header_of(ASK("/maze", .accept_encoding = "gzipped, br"), "Content-Encoding"));
    ck_assert_ptr_null(header_of(ASK("/render", .accept_encoding = "gzip"), "Content-Encoding"));
    ck_assert_str_eq(body_of(ASK("/maze?w=1&fmt=ascii", .accept_encoding = "gzip")), "+---+\n|   |\n+---+\n");
}
END_TEST

START_TEST(tags_differ_exactly_when_requests_do) {
    const struct api_reply *replies[] = {
        ASK("/maze?seed=1"),
        ASK("/maze?seed=2"),
        ASK("/maze?seed=1&w=5"),
        ASK("/maze?seed=1&h=5"),
        ASK("/solve?seed=1"),
        ASK("/maze?seed=1", .accept = "image/png"),
        ASK("/render?seed=1&fg=red"),
        ASK("/render?seed=1&bg=red"),
        ASK("/braid?seed=1"),
        ASK("/braid?seed=1&rate=0.5"),
        ASK("/batch?seed=1&count=2"),
        ASK("/batch?seed=1&count=3"),
        ASK("/stream?seed=1&h=5"),
        ASK("/chunk?seed=1&cx=1"),
        ASK("/chunk?seed=1&cy=1"),
        ASK("/catalog"),
        ASK("/tiles.png"),
        ASK("/openapi.json"),
    };
    for (size_t i = 0; i < COUNT_OF(replies); i++)
        for (size_t j = 0; j < i; j++)
            ck_assert_str_ne(header_of(replies[i], "ETag"), header_of(replies[j], "ETag"));
    ck_assert_str_eq(header_of(ASK("/maze?Width=05&_=9&seed=1"), "ETag"), header_of(replies[2], "ETag"));
    context->options.max_pixels = 200;
    ck_assert_str_ne(header_of(ASK("/maze?seed=1", .accept = "image/png"), "ETag"),
                     header_of(replies[5], "ETag"));
}
END_TEST

START_TEST(a_known_tag_gets_304_before_the_work) {
    const char *target = "/maze?seed=1&w=500&fmt=digits", *etag = header_of(ASK(target), "ETag");
    const char *known[] = {etag, "*", context_format(context, "\"other\", W/%s", etag)};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        struct api_settings settings = api_default_settings();
        struct api_request request = {.method = "GET", .target = target, .if_none_match = known[i]};
        struct api_reply reply;
        ck_assert_ptr_null(api_begin(context, &settings, &request, &reply));
        ck_assert_uint_eq(reply.status, 304);
        ck_assert_uint_eq(reply.body_size, 0);
        ck_assert_str_eq(header_of(&reply, "ETag"), etag);
        ck_assert_str_eq(header_of(&reply, "Vary"), "Accept, Accept-Encoding");
        ck_assert_ptr_nonnull(strstr(header_of(&reply, "Cache-Control"), "public"));
    }
    ck_assert_uint_eq(ASK(target, .if_none_match = "\"other\"")->status, 200);
    ck_assert_uint_eq(ASK("/catalog", .if_none_match = header_of(ASK("/catalog"), "ETag"))->status, 304);
}
END_TEST

START_TEST(what_cannot_be_repeated_is_not_stored) {
    const struct api_reply *replies[] = {ASK("/maze", .if_none_match = "*"), ASK("/stream?seed=1"),
                                         ASK("/maze?seed=1", .body = "w=3"), ASK("/maze?seed=1&w=0")};
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        ck_assert_str_eq(header_of(replies[i], "Cache-Control"), "no-store");
        ck_assert_ptr_null(header_of(replies[i], "ETag"));
    }
    assert_same_body(ASK(context_format(context, "/maze?seed=%s", header_of(replies[0], "Maze-Seed"))),
                     replies[0]);
    ck_assert_str_ne(header_of(ASK("/maze"), "Maze-Seed"), header_of(replies[0], "Maze-Seed"));
}
END_TEST

START_TEST(headers_hold_no_raw_text) {
    ck_assert_str_eq(header_of(ASK("/maze?seed=a%0D%0AX:+%C3%A9"), "Maze-Seed"), "a%0D%0AX%3A%20%C3%A9");
    const char *config = "WIDTH=9\nHEIGHT=9\nOUTPUT_FILE=../out.txt\nCOLOUR=red\n";
    const struct api_reply *reply = ASK("/maze?fmt=hex42", .body = config);
    ck_assert_pstr_eq(header_of(reply, "Content-Disposition"), "attachment; filename=\"out.txt\"");
    ck_assert_ptr_nonnull(strstr(header_of(reply, "Maze-Warning"), "COLOUR"));
    ck_assert_ptr_null(header_of(ASK("/maze"), "Maze-Warning"));
}
END_TEST

static const char *phases_of(const struct api_reply *reply) {
    const char *timing = header_of(reply, "Server-Timing");
    char *names = context_zalloc(context, strlen(timing), 1), name[8];
    for (int used = 0; sscanf(timing, " %7[a-z];dur=%*[0-9].%*3[0-9]%n", name, &used) == 1 && used;) {
        char *end = strchr(names, '\0');
        stpcpy(stpcpy(end, *names ? " " : ""), name);
        timing += used + (timing[used] == ',');
    }
    return names;
}

START_TEST(timing_names_the_phases_that_took_place) {
    ck_assert_str_eq(phases_of(ASK("/maze")), "gen write");
    ck_assert_str_eq(phases_of(ASK("/render?show=solution")), "gen solve write");
    ck_assert_str_eq(phases_of(ASK("/solve", .body = "[[[]]]")), "read solve write");
    ck_assert_str_eq(phases_of(ASK("/braid", .body = "[[[]]]")), "read gen write");
}
END_TEST

START_TEST(paths_and_methods_are_checked) {
    assert_problem(ASK("/mazes?w=3"), 404, NULL, "Did you mean /maze?");
    assert_problem(ASK("/maze%00junk"), 404, NULL, "nothing at");
    assert_problem(ASK("/static/../api/openapi.yaml"), 404, NULL, "nothing at");
    assert_problem(ASK(""), 404, NULL, "nothing at");
    assert_problem(ASK(context_format(context, "/%0999d", 0)), 404, NULL, "nothing at");
    assert_problem(ASK(context_format(context, "/maze?_=%099999d", 0)), 414, NULL, "body");
    ck_assert_str_eq(ASK("/nowhere")->route, "other");
    ck_assert_str_eq(ASK("/%6Daze?w=0")->route, "/maze");

    assert_problem(ASK("/combine"), 405, NULL, "POST");
    ck_assert_str_eq(header_of(ASK("/batch", .body = "x"), "Allow"), "GET, HEAD, OPTIONS");
    ck_assert_uint_eq(ASK("/catalog", .method = "GE")->status, 405);
    ck_assert_uint_eq(ASK("/maze", .method = "HEAD")->status, 200);
    assert_problem(ASK("/solve", .method = "GET", .body = "[[[]]]"), 400, NULL, "POST");
}
END_TEST

START_TEST(any_origin_may_call) {
    const struct api_reply *preflight = ASK("/solve?nonsense", .method = "OPTIONS");
    ck_assert_uint_eq(preflight->status, 204);
    ck_assert_str_eq(header_of(preflight, "Access-Control-Allow-Methods"), "GET, HEAD, POST, OPTIONS");
    const struct api_reply *replies[] = {preflight, ASK("/maze"), ASK("/nowhere"), ASK("/tiles.png")};
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        ck_assert_str_eq(header_of(replies[i], "Access-Control-Allow-Origin"), "*");
        ck_assert_str_eq(header_of(replies[i], "X-Content-Type-Options"), "nosniff");
        ck_assert_ptr_nonnull(strstr(header_of(replies[i], "Access-Control-Expose-Headers"), "Maze-Seed"));
    }
}
END_TEST

START_TEST(the_longest_problem_is_still_json) {
    maze_error error = {.status = MAZE_BUSY, .line = UINT32_MAX, .column = UINT32_MAX};
    memset(error.detail, '"', sizeof error.detail - 1);
    memset(error.param, '\\', sizeof error.param - 1);
    struct api_reply reply;
    api_reply_error(&reply, &error);
    assert_problem(&reply, 503, error.param, error.detail);
    ck_assert_str_eq(header_of(&reply, "Retry-After"), "1");
}
END_TEST

START_TEST(every_static_file_is_served_as_it_is_on_disk) {
    size_t served = 0;
    for (const struct asset *asset = assets; asset->path; asset++) {
        if (strncmp(asset->path, "/static/", strlen("/static/")) != 0) continue;
        const struct api_reply *reply = ASK(asset->path);
        char *expected = context_alloc(context, reply->body_size + 1, 1);
        FILE *file = fopen(asset->path + 1, "rb");
        ck_assert_ptr_nonnull(file);
        ck_assert_uint_eq(fread(expected, 1, reply->body_size + 1, file), reply->body_size);
        fclose(file);
        ck_assert(memcmp(body_of(reply), expected, reply->body_size) == 0);
        if (asset->gzipped) assert_unpacks_to(ASK(asset->path, .accept_encoding = "gzip"), reply);
        if (strcmp(strchr(asset->path, '\0') - strlen(".js"), ".js") == 0)
            ck_assert_str_eq(header_of(reply, "Content-Type"), "text/javascript; charset=utf-8");
        served++;
    }
    ck_assert_uint_gt(served, 0);
}
END_TEST

START_TEST(pages_have_short_paths_and_a_strict_policy) {
    assert_same_body(ASK("/?any=query"), ASK("/static/index.html"));
    const struct api_reply *docs = ASK("/docs");
    ck_assert_str_eq(header_of(docs, "Content-Type"), "text/html; charset=utf-8");
    const char *policy = header_of(docs, "Content-Security-Policy");
    ck_assert(strstr(policy, "default-src 'none'") && !strstr(policy, "unsafe"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, accept_chooses_the_format, 0, COUNT_OF(negotiations));
    tcase_add_loop_test(tests, gzip_gives_the_same_text_under_another_tag, 0, COUNT_OF(texts));
    tcase_add_test(tests, gzip_is_left_out_where_it_is_unwanted_or_useless);
    tcase_add_test(tests, tags_differ_exactly_when_requests_do);
    tcase_add_test(tests, a_known_tag_gets_304_before_the_work);
    tcase_add_test(tests, what_cannot_be_repeated_is_not_stored);
    tcase_add_test(tests, headers_hold_no_raw_text);
    tcase_add_test(tests, timing_names_the_phases_that_took_place);
    tcase_add_test(tests, paths_and_methods_are_checked);
    tcase_add_test(tests, any_origin_may_call);
    tcase_add_test(tests, the_longest_problem_is_still_json);
    tcase_add_test(tests, every_static_file_is_served_as_it_is_on_disk);
    tcase_add_test(tests, pages_have_short_paths_and_a_strict_policy);
}
