/* Series whose mazes differ by ranges and lists, and the numeric difficulty. */
#include "option/option.h"
#include "support/ask.h"

static json_t *mazes_of(const char *query) {
    const char *body = body_of(ASK(context_format(context, "/batch?seed=1&%s", query)));
    json_t *reply = json_loads(body, 0, NULL), *mazes = json_incref(json_object_get(reply, "mazes"));
    json_decref(reply);
    return mazes;
}

/* The query, and each maze's url less its seed. */
static const char *const series[][2] = {
    {"count=3&w=5..9", "w=5 w=7 w=9 "},
    {"count=4&w=+9+..+5+&h=3", "w=9&h=3 w=8&h=3 w=6&h=3 w=5&h=3 "},
    {"count=1&w=5..9", "w=5 "},
    {"count=3&w=6&keys=0..2&treasures=4..4",
     "w=6&keys=0&treasures=4 w=6&keys=1&treasures=4 w=6&keys=2&treasures=4 "},
    {"count=3&w=5&difficulty=0..100", "w=5&difficulty=0 w=5&difficulty=50 w=5&difficulty=100 "},
    {"count=3&w=5&difficulty=easy..hard", "w=5&difficulty=easy w=5&difficulty=medium w=5&difficulty=hard "},
    {"count=3&w=6..10&shape=square,+Polar", "w=6&shape=square shape=polar&rings=4 w=10&shape=square "},
    {"count=2&rings=3&shape=hex,polar", "w=6&shape=hex shape=polar&rings=3 "},
    {"count=2&w=9&rings=2&wrap=x&shape=square,polar", "w=9&shape=square&wrap=x shape=polar&rings=2 "},
    {"count=2&w=4&algo=prim,eller&bias=0.8", "algo=prim&w=4 algo=eller&w=4&bias=0.8 "},
};

START_TEST(each_maze_has_its_own_values_and_a_url_that_repeats_it) {
    json_t *mazes = mazes_of(series[_i][0]), *maze;
    const char *urls = "";
    size_t index;
    json_array_foreach(mazes, index, maze) {
        const char *url = json_string_value(json_object_get(maze, "url")), *seed = strstr(url, "seed=");
        json_t *alone = json_loads(body_of(ASK(url)), 0, NULL);
        ck_assert_msg(json_equal(alone, maze), "%s is another maze", url);
        json_decref(alone);
        const char *query = strchr(url, '?') + 1, *rest = seed + strcspn(seed, "&");
        urls = seed == query
                   ? context_format(context, "%s%s ", urls, rest + 1)
                   : context_format(context, "%s%.*s%s ", urls, (int)(seed - 1 - query), query, rest);
    }
    json_decref(mazes);
    ck_assert_str_eq(urls, series[_i][1]);
}
END_TEST

static const char *const refusals[][3] = {
    {"/maze?w=5..9", "w", "A range is for a batch or a book"},
    {"/chunk?seed=1&algo=prim,eller", "algo", "A list is for a batch or a book"},
    {"/stream?h=2..5", "h", "A range is for a batch or a book"},
    {"/batch?w=5..", "w", "both its ends"},
    {"/batch?w=0..5", "w", "from 1 up"},
    {"/batch?w=3..5..7", "w", "whole number"},
    {"/batch?levels=1..3", "levels", "whole number"},
    {"/batch?w=5..9&w=5..8", "w", "as \"5..9\" and as \"5..8\""},
    {"/batch?shape=square,hax", "shape", "hex"},
    {"/batch?difficulty=easy..100", "difficulty", "two numbers or two words"},
    {"/maze?difficulty=101", "difficulty", "from 0 to 100"},
    {"/maze?difficulty=0.5", "difficulty", "whole number"},
    {"/maze?w=3&keys=9&difficulty=50", "keys", "at most"},
    {"/batch?algo=prim,wilson&bias=0.2", "bias", "algo=prim cannot use bias"},
    {"/batch?algo=kruskal,prim&shape=hex,square&weave=1", "weave", "cannot use weave"},
    {"/batch?count=3&shape=hex&wrap=x&w=4..6", "wrap", "maze 2 of 3"},
    {"/batch?count=2&shape=square,hex&fmt=tiles", "fmt", "maze 2 of 2"},
    {"/batch?count=1000&w=5..1000", "count", "cells in all"},
    {"/batch?count=50&w=2..3", "count", "no more different"},
};

START_TEST(what_cannot_be_made_is_refused_by_name) {
    assert_problem(ASK(refusals[_i][0]), 400, refusals[_i][1], refusals[_i][2]);
}
END_TEST

START_TEST(two_ranges_with_one_beginning_are_cached_apart) {
    ck_assert_str_ne(header_of(ASK("/batch?seed=1&w=5..6"), "ETag"),
                     header_of(ASK("/batch?seed=1&w=5..7"), "ETag"));
}
END_TEST

START_TEST(a_plain_value_replaces_a_range) {
    maze_options *options = options_of("count=2&w=4..8&h=3..5");
    ASSERT_OK(maze_options_set(options, "w", "6"));
    maze_series *two = maze_series_begin_with(options);
    ck_assert_int_eq(maze_size(maze_series_next(two)).y, 3);
    maze_position size = maze_size(maze_series_next(two));
    ck_assert(size.x == 6 && size.y == 5);
}
END_TEST

START_TEST(a_set_has_room_for_every_variation_at_once) {
    int count = 0;
    FOR_EACH_OPTION (option) {
        count += option->varies != STAYS;
        ck_assert(option->varies != CLIMBS || option->size == sizeof(int32_t));
        ck_assert(option->varies != TAKES_TURNS || option->registry);
    }
    ck_assert_int_le(count, MOST_VARIATIONS);
}
END_TEST

/* Most mazes of this size have no room for so many keys. */
START_TEST(a_series_passes_over_seeds_whose_keys_do_not_fit) {
    json_t *mazes = mazes_of("count=30&w=5&keys=6");
    ck_assert_uint_eq(json_array_size(mazes), 30);
    json_decref(mazes);
}
END_TEST

static uint64_t score_of(const char *recipe, int seed, const char *more) {
    return maze_analysis_difficulty(
        maze_analyze(maze_of(context_format(context, "%s&seed=%d&%s", recipe, seed, more))));
}

static const char *const ranked[] = {
    "w=8",
    "w=8&algo=prim&ends=longest",
    "w=8&braid=0.6&keys=2",
    "shape=polar&rings=4&algo=wilson&keys=1",
    "shape=hex&w=5&levels=2&oneway=0.3&braid=1",
    "w=8&algo=kruskal&weave=0.5&cull=0.5",
};

START_TEST(a_higher_number_is_never_easier) {
    uint64_t first = score_of(ranked[_i], 1, "difficulty=0"), previous = first;
    for (int percentile = 5; percentile <= 100; percentile += 5) {
        uint64_t score = score_of(ranked[_i], 1, context_format(context, "difficulty=%d", percentile));
        ck_assert_uint_ge(score, previous);
        previous = score;
    }
    ck_assert_uint_gt(previous, first * 5 / 4);
}
END_TEST

START_TEST(the_number_is_a_percentile_among_other_seeds) {
    for (int percentile = 10; percentile < 100; percentile += 40) {
        uint64_t score = score_of(ranked[2], 0, context_format(context, "difficulty=%d", percentile));
        int easier = 0;
        for (int seed = 1; seed <= 200; seed++) easier += score_of(ranked[2], seed, "") < score;
        ck_assert_int_le(abs(easier / 2 - percentile), 15);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_maze_has_its_own_values_and_a_url_that_repeats_it, 0, COUNT_OF(series));
    tcase_add_loop_test(tests, what_cannot_be_made_is_refused_by_name, 0, COUNT_OF(refusals));
    tcase_add_test(tests, two_ranges_with_one_beginning_are_cached_apart);
    tcase_add_test(tests, a_plain_value_replaces_a_range);
    tcase_add_test(tests, a_set_has_room_for_every_variation_at_once);
    tcase_add_test(tests, a_series_passes_over_seeds_whose_keys_do_not_fit);
    tcase_add_loop_test(tests, a_higher_number_is_never_easier, 0, COUNT_OF(ranked));
    tcase_add_test(tests, the_number_is_a_percentile_among_other_seeds);
}
