/* The table of options, and the C functions that take options by name. */
#include "option/option.h"
#include "support/ask.h"
#include "support/documents.h"

START_TEST(every_row_is_whole_and_reachable) {
    const struct option *option = &option_table[_i];
    ck_assert(option->tasks && option->size == option->type->size);
    ck_assert(!option->conflicts == !option->conflict_reason);
    FOR_EACH_ID (id, option->taken_by) ck_assert_ptr_nonnull(option_table[*id].registry);
    if (!option->type->parse) return;
    ck_assert(option->group && option->summary);
    ck_assert_ptr_eq(option_find(option_name(option), option->tasks), option);

    char *usual = option_spell(context, option, option_value(&default_options, option));
    if (option->has_no_default || !*usual) return;
    maze_options *options = options_of("");
    ASSERT_OK(option_set(options, option, context_format(context, "%s", usual)));
    ck_assert_str_eq(option_spell(context, option, option_value(options, option)), usual);
}
END_TEST

static bool is_asked_of(const struct registry *registry, const char *name) {
    FOR_EACH_OPTION (option)
        FOR_EACH_ID (id, option->taken_by)
            if (option_table[*id].registry == registry &&
                strcmp(name, option->taken_as ? option->taken_as : option_name(option)) == 0)
                return true;
    return false;
}

/* A slip in a `takes` would quietly deny an entry its option. */
START_TEST(every_entry_takes_only_options_that_ask_it) {
    FOR_EACH_OPTION (chooser) {
        for (size_t i = 0; chooser->registry && chooser->registry->entries[i]; i++) {
            struct entry entry = entry_of(chooser->registry->entries[i]);
            for (const char *const *taken = entry.takes; taken && *taken; taken++)
                ck_assert_msg(is_asked_of(chooser->registry, *taken), "%s takes %s", entry.name, *taken);
        }
    }
}
END_TEST

static bool append(void *sink, const void *bytes, size_t size) {
    sink_bytes(sink, bytes, size);
    return true;
}

static const char *written(const maze_t *maze, const char *query) {
    struct sink sink = sink_in_memory(context);
    ASSERT_OK(maze && maze_write_with(maze, options_of(query), append, &sink));
    sink_char(&sink, '\0');
    return sink.data;
}

static const char *const queries[] = {
    "seed=1&w=9&h=4&keys=2&show=solution,items&fmt=unicode",
    "seed=a%20b&shape=hex&braid=0.5&cull=0.5,1&fmt=svg&cell=9&fg=red&show=solution&solver=tremaux",
    "seed=2&width=8&algo=Kruskal%27s&crossings=2,2&directed=two-pass&fmt=svg",
    "seed=3&w=15&keys=3&locks=false&show=solution&fmt=blocks&wall_tiles=2",
};

START_TEST(a_query_means_in_c_what_it_means_over_http) {
    const char *query = queries[_i];
    ck_assert_str_eq(written(maze_of(query), query), ASK(context_format(context, "/maze?%s", query))->body);
}
END_TEST

START_TEST(a_later_value_replaces_an_earlier_and_null_restores_the_default) {
    maze_options *options = options_of("w=5&h=3");
    ASSERT_OK(maze_options_set(options, "Width", " 7") && maze_options_parse(options, "h=2&h=2&seed="));
    maze_position size = maze_size(maze_make(options));
    ck_assert(size.x == 7 && size.y == 2);
    ASSERT_OK(maze_options_set(options, "h", NULL));
    ck_assert_int_eq(maze_size(maze_make(options)).y, 7);

    ck_assert(!maze_options_set(options, "w", "0"));
    assert_error(MAZE_BAD_PARAMETER, "w", "from 1 up");
    ck_assert_int_eq(maze_size(maze_make(options)).x, 7);
}
END_TEST

static const char *const refusals[][3] = {
    {"w=3&w=4", "w", "twice"},
    {"briad=1", "briad", "Did you mean braid?"},
    {"columns=3", "columns", "Did you mean w?"},
    {"qqqq=1", "qqqq", "maze_option_name"},
    {"mask_file=1", "mask_file", "no parameter"},
    {"braid=2", "braid", "from 0 to 1"},
    {"braid=0x1p-1", "braid", "from 0 to 1"},
    {"rings=3", "rings", "shape=square cannot use rings. It is an option of polar."},
    {"shape=hex&weave=1", "weave", "shape=hex"},
    {"algo=prim&weave=1", "weave", "algo=prim"},
    {"algo=prim&directed=two-pass&algo2=kruskal&weave=1", "weave", "algo=prim"},
    {"invert", "invert", "one of these: mask, text"},
    {"root=0,0", "root", "needs directed"},
    {"directed=to-root&algo2=prim", "algo2", "needs directed=two-pass"},
    {"keys=1&oneway=0.5", "keys", "cannot go with oneway"},
};

START_TEST(bad_options_are_named) {
    maze_options *options = maze_options_new(context);
    ck_assert(!maze_options_parse(options, refusals[_i][0]) || !maze_make(options));
    assert_error(MAZE_BAD_PARAMETER, refusals[_i][1], refusals[_i][2]);
}
END_TEST

START_TEST(an_option_that_means_none_breaks_no_rule) {
    ck_assert_str_eq(
        written(maze_of("seed=1&shape=polar&algo=prim&weave=0&wrap=none&invert=0&keys=0&oneway=1"),
                "fmt=forest"),
        written(maze_of("seed=1&shape=polar&algo=prim&oneway=1"), "fmt=forest"));
}
END_TEST

START_TEST(options_and_their_choices_can_be_listed) {
    size_t count = 0;
    for (; maze_option_name(count); count++)
        ck_assert_ptr_nonnull(maze_option_summary(maze_option_name(count)));
    ck_assert_uint_gt(count, 50);
    ck_assert_str_eq(maze_option_choice("algo", 0), "backtracker");
    ck_assert_str_eq(maze_option_choice("shape", 4), "polar");
    ck_assert_str_eq(maze_option_choice("fmt", 0), "json");
    ck_assert_str_eq(maze_option_choice("hand", 1), "right");
    ck_assert(!maze_option_choice("hand", 2) && !maze_option_choice("hand", 99) &&
              !maze_option_choice("w", 0));
    ck_assert(!maze_option_choice("nothing", 0) && !maze_option_summary("nothing"));
}
END_TEST

START_TEST(one_set_serves_reading_changing_and_solving) {
    const char *file = written(maze_of("seed=1&w=6"), "fmt=digits");
    const maze_options *options =
        options_of("in=digits&seed=5&braid=1&finish=2,2&solver=wall-follower&hand=right&fmt=ascii");
    maze_t *maze = maze_read_with(options, file, strlen(file));
    ASSERT_OK(maze && maze_change_with(maze, options));
    ck_assert_str_eq(
        written(maze, "fmt=ascii&show=ends"),
        ASK("/render?in=digits&seed=5&braid=1&finish=2,2&fmt=ascii&show=ends", .body = file)->body);
    ck_assert_int_gt(maze_solution_walk_length(maze_solve_with(maze, options)), 0);
    ck_assert_int_eq(maze_solution_walk_length(maze_solve_with(maze, options_of(""))), -1);
}
END_TEST

START_TEST(chunks_series_and_rows_take_options_too) {
    ck_assert_str_eq(written(maze_chunk_make(options_of("seed=1&w=5&cx=-2&cy=7&doors=1")), "fmt=ascii"),
                     ASK("/chunk?seed=1&w=5&cx=-2&cy=7&doors=1&fmt=ascii")->body);
    ck_assert(!maze_chunk_make(options_of("seed=1&keys=1")));
    assert_error(MAZE_BAD_PARAMETER, "keys", "A chunk cannot take");

    maze_series *series = maze_series_begin_with(options_of("seed=1&w=4&count=1"));
    ck_assert_ptr_nonnull(
        strstr(ASK("/batch?seed=1&w=4&count=1")->body, maze_seed(maze_series_next(series))));
    ck_assert(!maze_series_next(series));
    assert_error(MAZE_BAD_PARAMETER, "count", "All 1");

    maze_rows *rows = maze_rows_begin_with(options_of("w=3&h=1"));
    ck_assert_uint_eq(maze_rows_next(rows)[1], MAZE_EAST | MAZE_WEST);
    ck_assert(!maze_rows_next(rows));
}
END_TEST

START_TEST(setting_and_freeing_holds_no_memory) {
    maze_context_options limits = maze_context_defaults();
    limits.budget = maze_budget_new(1 << 20);
    maze_context *own = maze_context_new(&limits);
    for (int round = 0; round < 200; round++) {
        maze_options *options = maze_options_new(own);
        maze_mask *mask = maze_mask_read(own, "..\n..\n", 6);
        ck_assert(maze_options_parse(options, "seed=1&cull=0.5&cull=0.5&w=4&count=2") &&
                  maze_options_set(options, "seed", "2"));
        ck_assert(!maze_options_set(options, "cull", "1,2"));
        maze_context_clear_error(own);
        maze_series *series = maze_series_begin_with(options);
        maze_t *maze = maze_series_next(series);
        maze_distances_free(maze_distances_from(maze, maze_start(maze)));
        maze_free(maze);
        maze_series_free(series);
        ck_assert(maze_options_set(options, "cull", NULL));
        maze_rows_free(maze_rows_begin_with(options));
        maze_mask_free(own, mask);
        maze_options_free(options);
        ck_assert_uint_eq(maze_budget_used(limits.budget), 0);
    }
    maze_context_free(own);
    maze_budget_free(limits.budget);
}
END_TEST

START_TEST(a_wall_can_be_opened_and_closed_and_distances_follow) {
    maze_t *maze = maze_of("algo=binary-tree&bias=1&w=3&h=2&seed=1");
    const maze_position origin = {0, 0, 0}, below = {0, 1, 0};
    ck_assert_int_eq(maze_distance_to(maze_distances_from(maze, origin), below), 5);
    ASSERT_OK(maze_wall_set(maze, origin, "South", true));
    ck_assert_int_eq(maze_distance_to(maze_distances_from(maze, below), origin), 1);
    ASSERT_OK(maze_wall_set(maze, below, "north", false) && maze_wall_set(maze, origin, "east", false));
    const maze_distances *distances = maze_distances_from(maze, origin);
    ck_assert(maze_distance_to(distances, origin) == 0 && maze_distance_to(distances, below) == -1);
    ck_assert_int_eq(maze_distance_to(distances, (maze_position){9, 9, 0}), -1);

    ck_assert(!maze_wall_set(maze, origin, "west", true));
    assert_error(MAZE_BAD_PARAMETER, "direction", "No passage can lead west");
    ck_assert(!maze_wall_set(maze, origin, "up", true));
    assert_error(MAZE_BAD_PARAMETER, "direction", "north, east, south, west.");
    ck_assert(!maze_distances_from(maze, (maze_position){3, 0, 0}));
    assert_error(MAZE_BAD_PARAMETER, "from", "no cell");
}
END_TEST

START_TEST(a_solution_from_before_the_doors_or_the_way_is_not_shown) {
    maze_t *maze = maze_of("w=15&seed=0");
    maze_output output = output_as("ascii");
    output.show = MAZE_SHOW_SOLUTION;
    output.solution = maze_solve(maze, NULL);
    ASSERT_OK(maze_change_with(maze, options_of("seed=0&keys=3")));
    ck_assert(!maze_write_file(maze, &output, stdout));
    assert_error(MAZE_BAD_PARAMETER, "solution", "has changed");

    maze = maze_of("w=2&h=1");
    ASSERT_OK(maze_wall_set(maze, maze_start(maze), "east", false));
    output.solution = maze_solve(maze, NULL);
    ASSERT_OK(maze_wall_set(maze, maze_start(maze), "east", true));
    ck_assert(!maze_write_file(maze, &output, stdout));
    assert_error(MAZE_BAD_PARAMETER, "solution", "has changed");
}
END_TEST

START_TEST(a_picture_serves_as_a_mask_or_as_a_route) {
    const maze_mask *mask = maze_mask_read(context, "...\n.x.\n", 8);
    maze_options *options = options_of("seed=1");
    ASSERT_OK(maze_options_set_mask(options, "mask", mask));
    ck_assert(!maze_cell_exists(maze_make(options), (maze_position){1, 1, 0}));
    ASSERT_OK(maze_options_set_mask(options, "mask", NULL) && maze_options_set_mask(options, "route", mask));
    ck_assert_int_eq(maze_size(maze_make(options)).x, 2 * 3);
    ck_assert(!maze_options_set_mask(options, "text", mask));
    assert_error(MAZE_BAD_PARAMETER, "text", "cannot be a picture");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_row_is_whole_and_reachable, 0, OPTION_COUNT);
    tcase_add_test(tests, every_entry_takes_only_options_that_ask_it);
    tcase_add_loop_test(tests, a_query_means_in_c_what_it_means_over_http, 0, COUNT_OF(queries));
    tcase_add_test(tests, a_later_value_replaces_an_earlier_and_null_restores_the_default);
    tcase_add_loop_test(tests, bad_options_are_named, 0, COUNT_OF(refusals));
    tcase_add_test(tests, an_option_that_means_none_breaks_no_rule);
    tcase_add_test(tests, options_and_their_choices_can_be_listed);
    tcase_add_test(tests, one_set_serves_reading_changing_and_solving);
    tcase_add_test(tests, chunks_series_and_rows_take_options_too);
    tcase_add_test(tests, setting_and_freeing_holds_no_memory);
    tcase_add_test(tests, a_wall_can_be_opened_and_closed_and_distances_follow);
    tcase_add_test(tests, a_solution_from_before_the_doors_or_the_way_is_not_shown);
    tcase_add_test(tests, a_picture_serves_as_a_mask_or_as_a_route);
}
