/* Arrows, labels, matching letters, bridges and captions, as a reader sees them. */
#include "draw/signs.h"
#include "shape/shape.h"

#include "support/ask.h"
#include "support/picture.h"

#include <pthread.h>
#include <stdlib.h>

static const char *words_on_page(const char *query) {
    struct blob pdf = fetch_blob(NULL, "/maze?fmt=pdf&footer=none&seed=1&%s", query);
    return pipe_through(pdf, "pdftotext -raw - - | tr -s ' \\n\\f' '\\n' | LC_ALL=C sort | tr '\\n' ' '")
        .data;
}

static unsigned red_at(struct pixels pixels, struct point at) {
    return pixel_at(pixels, at) >> 24;
}

/* The point half a cell outside the end's gap in the rim. False if it has none. */
static bool find_doorstep(const json_t *geometry, const char *end, struct point *doorstep) {
    const json_t *cell = geometry_cell(geometry, json_object_get(geometry, end)), *side;
    size_t i;
    json_array_foreach(json_object_get(cell, "sides"), i, side) {
        if (json_is_true(json_object_get(side, "wall")) || !json_is_null(json_object_get(side, "across")))
            continue;
        struct edge chord = {0};
        const char *path = json_string_value(json_object_get(side, "path"));
        char *rest;
        chord.from.x = strtod(path + 1, &rest);
        chord.from.y = strtod(rest, NULL);
        chord.to = point_in(side, "middle");
        *doorstep = point_step(chord.to, edge_outward(&chord),
                               0.6 * json_number_value(json_object_get(geometry, "cell")));
        return true;
    }
    return false;
}

START_TEST(every_shape_has_an_arrow_or_a_mark_at_each_end) {
    for (size_t i = 0; shape_at(i); i++) {
        if (!entry_takes(shape_at(i), "w") && !entry_takes(shape_at(i), "rings")) continue;
        const char *query =
            context_format(context, "shape=%s&%s=6&cell=40&seed=1&show=arrows", shape_at(i)->name,
                           entry_takes(shape_at(i), "rings") ? "rings" : "w");
        json_t *geometry = fetch_drawing_json(query, "geometry");
        struct pixels pixels = fetch_pixels(query);
        ck_assert_int_eq(json_integer_value(json_object_get(geometry, "width")), pixels.width);
        for (const char *const *end = WORDS("start", "finish"); *end; end++) {
            struct point at = point_in(geometry_cell(geometry, json_object_get(geometry, *end)), "center");
            find_doorstep(geometry, *end, &at);
            ck_assert_msg(is_dark(pixels, at), "%s has no sign at its %s", query, *end);
        }
        json_decref(geometry);
        ck_assert_ptr_nonnull(strstr(
            words_on_page(context_format(context, "%s&start_label=in&finish_label=out", query)), "in out "));
    }
}

static size_t dark_in_row(struct pixels pixels, double y) {
    size_t count = 0;
    for (uint32_t x = 0; x < pixels.width; x++) count += is_dark(pixels, (struct point){x, y});
    return count;
}

/* Both point south here, so each is wider toward its foot than at its top. */
START_TEST(one_arrow_points_in_and_the_other_out) {
    struct pixels pixels = fetch_pixels("w=3&cell=100&margin=0&seed=1&show=arrows");
    double rim = (pixels.height - 300) / 2.0;
    ck_assert_uint_gt(dark_in_row(pixels, rim - 58), 2 * dark_in_row(pixels, rim - 100));
    ck_assert_uint_gt(dark_in_row(pixels, rim + 300 + 70), 2 * dark_in_row(pixels, rim + 300 + 25));
    ck_assert_uint_eq(dark_in_row(pixels, rim - 8), 0);
}

/* Between two cells with one hole between them there is room for neither a long arrow nor words. */
START_TEST(signs_keep_clear_of_the_walls) {
    const char *query = "mask=..x../..x../..x../"
                        ".....&start=1,2&finish=3,1&cell=40&seed=1&start_label=Here&finish_label=There";
    json_t *geometry = fetch_drawing_json(query, "geometry");
    struct pixels pixels = fetch_pixels(query);
    const json_t *cell;
    size_t i;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        struct point center = point_in(cell, "center");
        for (int along = -16; along <= 16; along++)
            for (int side = -16; side <= 16; side += 32)
                ck_assert(!is_dark(pixels, (struct point){center.x + side, center.y + along}));
    }
    json_decref(geometry);
    ck_assert_str_eq(words_on_page(query), "Here There ");
}

static const char *const leavers[] = {"w=6&wrap=both", "w=6&wrap=klein", "w=4&levels=3",
                                      "shape=hex&w=6&wrap=x&levels=2"};

START_TEST(words_stand_outside_a_maze_that_could_hold_them) {
    const maze_options *options = options_of("start_label=Go&finish_label=Home&fmt=png");
    struct view view;
    struct signs signs;
    ASSERT_OK(view_init(&view, maze_of("w=60&h=20&start=left&finish=right"), options, NULL, 0, true) &&
              signs_place(&signs, &view, 2.5, false));
    ck_assert(!signs_have_legend(&signs));
    ck_assert_double_lt(signs.ends[0].words_at.x, 0);
    ck_assert_double_gt(signs.ends[1].words_at.x, 0);
}
END_TEST

START_TEST(each_seam_and_stair_has_one_letter_at_both_ends) {
    json_t *geometry = fetch_drawing_json(context_format(context, "%s&seed=1", leavers[_i]), "geometry");
    size_t ends = 0, i, k;
    const json_t *cell, *exit;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell)
        json_array_foreach(json_object_get(cell, "exits"), k, exit) ends +=
        json_object_get(exit, "seam") || json_object_get(exit, "stairs");
    json_decref(geometry);
    struct blob pdf = fetch_blob(NULL, "/maze?fmt=pdf&footer=none&seed=1&show=arrows&%s", leavers[_i]);
    const char *pairs = pipe_through(pdf, "pdftotext -raw - - | grep -owE '[A-Z]+' | sort | uniq -c | awk "
                                          "'{print $1}' | uniq -c | tr -s ' '")
                            .data;
    ck_assert_uint_gt(ends, 0);
    ck_assert_str_eq(pairs, context_format(context, " %zu 2\n", ends / 2));
}

START_TEST(keys_count_from_one) {
    ck_assert_str_eq(words_on_page("w=8&keys=2&show=items"), "1 1 2 2 ");
}

static const char *const bridged_styles[] = {"inset", "lines", "bore"};

START_TEST(a_bridge_casts_a_shadow_on_its_tunnel_alone) {
    const char *query =
        context_format(context, "w=3&algo=kruskal&crossings=1,1&cell=60&seed=1&style=%s", bridged_styles[_i]);
    const char *geometry = fetch_blob(NULL, "/maze?fmt=geometry&%s", query).data;
    struct point center = {100, 100},
                 under = strstr(geometry, "\"under\":\"ns\"") ? (struct point){0, 1} : (struct point){1, 0};
    struct pixels pixels = fetch_pixels(query);
    for (int side = -25; side <= 25; side += 50) {
        unsigned shade = red_at(pixels, point_step(center, under, side));
        ck_assert_msg(shade > 120 && shade < 225, "%u", shade);
        ck_assert_uint_eq(red_at(pixels, point_step(center, point_right(under), side)), 255);
    }
}

START_TEST(a_tunnel_of_no_length_has_a_shadow_too) {
    struct pixels pixels = fetch_pixels("w=3&algo=kruskal&crossings=1,1&cell=60&seed=1&style=bore&wall=2");
    unsigned shade = MIN(red_at(pixels, (struct point){100, 135}), red_at(pixels, (struct point){135, 100}));
    ck_assert_msg(shade > 120 && shade < 225, "%u", shade);
}
END_TEST

/* Three hexagons round one corner: the way through the middle one turns by 120 degrees. */
START_TEST(a_sharp_turn_has_no_spike) {
    const char *body =
        "{\"shape\": \"hex\", \"start\": [0, 0], \"finish\": [0, 1], \"grid\": [[[\"southeast\"],"
        "[\"northwest\", \"southwest\"]], [[\"northeast\"], null]]}";
    struct pixels pixels =
        decode_png(fetch_blob(&(struct blob){body, strlen(body)}, "/solve?fmt=png&cell=100&margin=0"));
    struct point center = {145, 100};
    ck_assert_uint_eq(pixel_at(pixels, center), 0xFFFFFFFF);
    ck_assert_uint_eq(pixel_at(pixels, (struct point){center.x - 29, center.y}), 0xE5383BFF);
}

START_TEST(holes_take_their_own_colour) {
    struct pixels pixels = fetch_pixels("mask=..x/.x./...&seed=1&hole_color=gold&fg=navy");
    ck_assert_uint_eq(pixel_at(pixels, (struct point){40, 40}), 0xFFD700FF);
    ck_assert_uint_eq(pixel_at(pixels, (struct point){60, 20}), 0xFFFFFFFF);
    ck_assert_uint_eq(pixel_at(pixels, (struct point){30, 40}), 0x000080FF);
    assert_problem(ASK("/maze?fmt=png&hole_color=glod"), 400, "hole_color", "glod");
}

static size_t caption_difference(const char *a, const char *b) {
    return count_differences(fetch_pixels(context_format(context, "w=12&h=1&title=%s", a)),
                             fetch_pixels(context_format(context, "w=12&h=1&title=%s", b)), 32);
}

/* U+202D forces its letters to run from the left, and U+FExx are Arabic's joined forms as characters. */
START_TEST(captions_are_ordered_and_joined) {
    ck_assert_uint_eq(caption_difference("\u05E9\u05E8\u05D4", "%E2%80%AD\u05D4\u05E8\u05E9"), 0);
    ck_assert_uint_gt(caption_difference("\u05E9\u05E8\u05D4", "%E2%80%AD\u05E9\u05E8\u05D4"), 20);
    ck_assert_uint_eq(caption_difference("\u0628\u064A\u062A", "\uFE91\uFEF4\uFE96"), 0);
    ck_assert_uint_gt(caption_difference("\u0628\u064A\u062A", "\uFE8F\uFEF1\uFE95"), 20);
}

START_TEST(a_character_with_no_font_is_a_warning) {
    ck_assert_ptr_null(
        header_of(ASK("/maze?fmt=png&title=\u8FF7\u8DEF+\u0915\u093F+\u0E01+\uD55C"), "Maze-Warning"));
    ck_assert_ptr_nonnull(strstr(header_of(ASK("/maze?fmt=svg&finish_label=a\U0010FFF0"), "Maze-Warning"),
                                 "U+10FFF0 of finish_label"));
    const struct api_reply *book = ASK("/book", .body = "{\"sections\": [{}, {\"title\": \"\U0010FFF0\"}]}");
    ck_assert_ptr_nonnull(strstr(header_of(book, "Maze-Warning"), "U+10FFF0 of title"));
}

START_TEST(labels_stay_text) {
    ck_assert_str_eq(words_on_page("w=4&start_label=%3Cb%3E%26amp;&finish_label=)%25s%5C"),
                     ")%s\\ <b>&amp; ");
    assert_problem(ASK("/maze?fmt=svg&start_label=a%0Ab"), 400, "start_label", "one line");
}

static const char *const lettered[] = {"png", "svg", "pdf"};

struct drawing {
    const char *target;
    maze_context *context;
    struct api_reply reply;
};

static void *draw_alone(void *user) {
    struct drawing *drawing = user;
    struct api_settings settings = api_default_settings();
    drawing->context = maze_context_new(NULL);
    api_answer(drawing->context, &settings, &(struct api_request){.method = "GET", .target = drawing->target},
               &drawing->reply);
    return NULL;
}

START_TEST(threads_set_the_same_bytes) {
    const char *target = context_format(
        context, "/maze?w=6&seed=1&start_label=\u05E9\u05E8&title=A\u8FF7\u0915&fmt=%s", lettered[_i]);
    struct drawing drawings[4];
    pthread_t threads[COUNT_OF(drawings)];
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        drawings[i] = (struct drawing){.target = target};
        ck_assert_int_eq(pthread_create(&threads[i], NULL, draw_alone, &drawings[i]), 0);
    }
    const struct api_reply *wanted = ASK(target);
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        pthread_join(threads[i], NULL);
        assert_same_body(&drawings[i].reply, wanted);
        maze_context_free(drawings[i].context);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_shape_has_an_arrow_or_a_mark_at_each_end);
    tcase_add_test(tests, one_arrow_points_in_and_the_other_out);
    tcase_add_test(tests, signs_keep_clear_of_the_walls);
    tcase_add_loop_test(tests, each_seam_and_stair_has_one_letter_at_both_ends, 0, COUNT_OF(leavers));
    tcase_add_test(tests, keys_count_from_one);
    tcase_add_loop_test(tests, a_bridge_casts_a_shadow_on_its_tunnel_alone, 0, COUNT_OF(bridged_styles));
    tcase_add_test(tests, a_tunnel_of_no_length_has_a_shadow_too);
    tcase_add_test(tests, a_sharp_turn_has_no_spike);
    tcase_add_test(tests, holes_take_their_own_colour);
    tcase_add_test(tests, captions_are_ordered_and_joined);
    tcase_add_test(tests, a_character_with_no_font_is_a_warning);
    tcase_add_test(tests, labels_stay_text);
    tcase_add_test(tests, words_stand_outside_a_maze_that_could_hold_them);
    tcase_add_loop_test(tests, threads_set_the_same_bytes, 0, COUNT_OF(lettered));
}
