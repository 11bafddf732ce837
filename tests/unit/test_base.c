/* Contexts, budgets, sinks, keywords and random streams. */
#include "base/keyword.h"
#include "base/random.h"
#include "base/sink.h"
#include "base/utf8.h"
#include "grid/pick.h"
#include "support/suite.h"

START_TEST(the_first_failure_is_kept_and_made_safe) {
    ck_assert(!context_refuse(context, "a\nb", "bad \xFF\x1B[2J é"));
    ck_assert(!context_fail_at(context, 3, 4, "later"));
    ck_assert_uint_eq(maze_context_error(context)->line, 0);
    assert_error(MAZE_BAD_PARAMETER, "a?b", "bad ??[2J é");
}
END_TEST

START_TEST(a_budget_tells_too_large_from_busy) {
    maze_context_options options = maze_context_defaults();
    options.budget = maze_budget_new(100000);
    maze_context *first = maze_context_new(&options), *second = maze_context_new(&options);
    void *block = context_alloc(first, 60000, 1);
    ck_assert(block && !context_alloc(second, 60000, 1) && !context_resize(first, block, 100001, 1));
    ck_assert_int_eq(maze_context_error(second)->status, MAZE_BUSY);
    ck_assert_int_eq(maze_context_error(first)->status, MAZE_OVER_LIMIT);
    ck_assert(context_resize(first, block, 10, 1) && context_alloc(second, 60000, 1) &&
              context_charge(second, 100));
    maze_context_free(first);
    maze_context_free(second);
    ck_assert_uint_eq(maze_budget_used(options.budget), 0);
    maze_budget_free(options.budget);
}
END_TEST

START_TEST(a_size_that_overflows_is_refused) {
    ck_assert_ptr_null(context_alloc(context, SIZE_MAX / 2, 4));
    assert_error(MAZE_OVER_LIMIT, "", "memory");
}
END_TEST

START_TEST(a_sink_writes_numbers_and_json_texts) {
    struct sink sink = sink_in_memory(context);
    sink_integer(&sink, INT64_MIN);
    sink_json_string(&sink, "\"\\\n\xC0é");
    sink_format(&sink, "%300d", 7);
    sink_char(&sink, '\0');
    ck_assert(sink_finish(&sink));
    ck_assert_str_eq(sink.data,
                     context_format(context, "-9223372036854775808\"\\\"\\\\\\u000a\uFFFDé\"%300d", 7));
}
END_TEST

static bool take_up_to(void *room, const void *bytes, size_t size) {
    (void)bytes;
    return (*(long *)room -= (long)size) >= 0;
}

START_TEST(a_sink_passes_on_every_byte_or_fails) {
    long room = _i ? 1000 : 500000;
    struct sink sink = {.context = context, .write = take_up_to, .user = &room};
    for (int i = 0; i < 100000; i++) sink_text(&sink, "maze ");
    ck_assert_int_eq(sink_finish(&sink), !_i);
    ck_assert(_i ? maze_context_error(context)->status == MAZE_WRITE_FAILED : room == 0);
}
END_TEST

START_TEST(utf8_is_strict) {
    static const char *const malformed[] = {"\x80", "\xC0\x80", "\xE2\x82", "\xED\xA0\x80",
                                            "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        ck_assert(!utf8_is_valid(malformed[i], strlen(malformed[i])));
    for (uint32_t code_point = 1, decoded; code_point <= 0x10FFFF; code_point = code_point * 3 + 1) {
        char text[4];
        size_t size = utf8_encode(code_point, text);
        ck_assert(utf8_decode(text, size, &decoded) == size && decoded == code_point);
    }
}
END_TEST

START_TEST(keywords_forgive_case_and_suggest_the_nearest) {
    static const char *const words[] = {"w", "width", "room-size", NULL};
    ck_assert_int_eq(keyword_index("Room_Size", words), 2);
    ck_assert_int_eq(keyword_index("wid", words), -1);
    ck_assert_pstr_eq(keyword_nearest("widht", keyword_from_array, words), "width");
    ck_assert_ptr_null(keyword_nearest("q", keyword_from_array, words));
}
END_TEST

/* The published first outputs of SplitMix64 from the state 1234567. */
START_TEST(the_generator_is_splitmix64) {
    struct random random = {1234567};
    ck_assert_uint_eq(random_peek(random, 1), 3203168211198807973u);
    ck_assert_uint_eq(random_next(&random), 6457827717110365317u);
}
END_TEST

START_TEST(coins_fall_as_often_as_their_chance) {
    struct random random = random_stream("coins", STREAM_TREE);
    int heads = 0;
    for (int i = 0; i < 2000; i++)
        heads += __builtin_popcountll(random_coins(&random, chance_from(_i / 10.0)));
    ck_assert_double_eq_tol(heads / 128000.0, _i / 10.0, 0.005);
}
END_TEST

START_TEST(picking_reaches_every_port_of_a_set_and_no_other) {
    struct random random = random_stream("ports", STREAM_TREE);
    for (unsigned set = 1; set < 1 << PORT_LIMIT; set++) {
        unsigned seen = 0;
        for (int i = 0; i < 300; i++) seen |= 1u << pick_port(&random, set);
        if (seen != set) ck_abort_msg("set %x gave %x", set, seen);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_first_failure_is_kept_and_made_safe);
    tcase_add_test(tests, a_budget_tells_too_large_from_busy);
    tcase_add_test(tests, a_size_that_overflows_is_refused);
    tcase_add_test(tests, a_sink_writes_numbers_and_json_texts);
    tcase_add_loop_test(tests, a_sink_passes_on_every_byte_or_fails, 0, 2);
    tcase_add_test(tests, utf8_is_strict);
    tcase_add_test(tests, keywords_forgive_case_and_suggest_the_nearest);
    tcase_add_test(tests, the_generator_is_splitmix64);
    tcase_add_loop_test(tests, coins_fall_as_often_as_their_chance, 0, 11);
    tcase_add_test(tests, picking_reaches_every_port_of_a_set_and_no_other);
}
