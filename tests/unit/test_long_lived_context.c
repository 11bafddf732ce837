/* A program that keeps one context: what it frees comes back, and what has gone stale is refused. */
#include "generate/algorithm.h"
#include "solve/solver.h"
#include "support/model.h"
#include "support/texts.h"
#include "write/format.h"

static maze_budget *budget;
static maze_context *counted;

/* With its pocket full, every block of the context counts against the budget. */
static void begin_counting(void) {
    maze_context_options options = maze_context_defaults();
    options.budget = budget = maze_budget_new(1 << 26);
    counted = maze_context_new(&options);
    counted->pocket_used = POCKET_SIZE;
}

static void end_counting(void) {
    maze_context_free(counted);
    maze_budget_free(budget);
}

static void free_and_assert_nothing_held(maze_t *maze, const char *what) {
    maze_free(maze);
    maze_context_clear_error(counted);
    ck_assert_msg(maze_budget_used(budget) == 0, "%s left %zu bytes", what, maze_budget_used(budget));
}

static bool accept_bytes(void *accepted, const void *bytes, size_t size) {
    (void)bytes, (void)size;
    return *(bool *)accepted;
}

static maze_output showing_all(const char *format) {
    maze_output output = maze_output_defaults();
    output.format = format;
    output.show = ~0u;
    return output;
}

START_TEST(generating_changing_and_solving_hold_nothing_once_freed) {
    static const char *const masks[] = {NULL, "circle", "..x.../..x.../..x.../..x.../..x.../..x..."};
    for (size_t i = 0; algorithm_at(i); i++) {
        maze_recipe recipe = recipe_of(algorithm_at(i)->name, 6, 6, 1);
        recipe.mask = masks[_i];
        recipe.levels = 1 + _i % 2;
        recipe.trace = true;
        recipe.difficulty = MAZE_HARD;
        recipe.changes.ends = MAZE_ENDS_LONGEST;
        recipe.changes.keys = recipe.changes.treasures = 1;
        maze_t *maze = maze_generate(counted, &recipe);
        ck_assert_msg(maze, "%s", maze_context_error(counted)->detail);
        for (size_t k = 0; solver_at(k); k++) {
            maze_solve_options options = maze_solve_defaults();
            options.solver = solver_at(k)->name;
            maze_solution_free(maze_solve(maze, &options));
        }
        maze_analysis_free(maze_analyze(maze));
        maze_free(maze_combine(MAZE_JOIN, maze, maze));
        maze_changes changes = maze_changes_defaults();
        changes.keys = changes.treasures = 0;
        changes.directed = MAZE_TWO_PASS;
        changes.braid = changes.oneway = 0.5;
        changes.cull = (const double[]){0.5, 0.5};
        changes.cull_passes = 2;
        ck_assert(maze_change(maze, &changes, NULL));
        free_and_assert_nothing_held(maze, recipe.algo);
    }
}
END_TEST

START_TEST(chunks_and_the_mazes_of_a_series_hold_nothing_once_freed) {
    maze_recipe recipe = recipe_of("prim", 3, 2, 1);
    free_and_assert_nothing_held(maze_chunk_generate(counted, &recipe, 1, 2, 0.5), "a chunk");
    maze_series *series = maze_series_begin(counted, &recipe, 8);
    size_t held = maze_budget_used(budget);
    for (int i = 0; i < 8; i++) maze_free(maze_series_next(series));
    ck_assert(!context_failed(counted));
    ck_assert_uint_eq(maze_budget_used(budget), held);
}
END_TEST

START_TEST(writing_holds_nothing_whether_or_not_the_bytes_are_taken) {
    maze_recipe recipe = recipe_of("prim", _i ? 150 : 6, _i ? 150 : 6, 1);
    recipe.changes.keys = 1;
    for (size_t i = 0; format_at(i); i++) {
        maze_t *maze = maze_generate(counted, &recipe);
        maze_output output = showing_all(format_at(i)->name);
        if (_i) output.show = MAZE_SHOW_SOLUTION, output.cell = 4;
        bool accepted = _i == 0;
        ck_assert_msg(maze_write(maze, &output, accept_bytes, &accepted) == accepted, "%s", output.format);
        free_and_assert_nothing_held(maze, output.format);
    }
    maze_t *maze = maze_generate(counted, &recipe);
    bool accepted = _i == 0;
    ck_assert(maze_book_write((const maze_t *[]){maze}, 1, NULL, true, accept_bytes, &accepted) == accepted);
    free_and_assert_nothing_held(maze, "a book");
}
END_TEST

START_TEST(reading_holds_nothing_once_freed_even_of_a_broken_file) {
    maze_recipe recipe = recipe_of("prim", 6, 6, 1);
    recipe.changes.keys = 1;
    const maze_t *original = make_maze(&recipe);
    for (size_t i = 0; maze_option_choice("in", i); i++) {
        maze_output output = maze_output_defaults();
        output.format = maze_option_choice("in", i);
        if (!registry_find(&format_registry, output.format)) continue;
        size_t size;
        const char *file = text_written(original, output, &size);
        maze_t *maze = maze_read(counted, file, size, &(maze_read_options){output.format, MAZE_UNSET});
        ck_assert_msg(maze, "%s: %s", output.format, maze_context_error(counted)->detail);
        free_and_assert_nothing_held(maze, output.format);
        for (size_t cut = 0; cut < size; cut += 1 + size / 40)
            free_and_assert_nothing_held(maze_read(counted, file, cut, NULL), output.format);
    }
    static const char *const saved[] = {"\xEF\xBB\xBF#####\r\n#S E#\r\n#E###\r\n",
                                        "\r\n\x1A",
                                        "A title\r\n1,0,1\r\n1,0,1\r\n",
                                        "[1,0,1]\n[1,0,1]\n",
                                        "[\"###\",\"S E\",\"###\"]",
                                        "type octile\nheight 1\nwidth 2\nmap\n..\n"};
    for (size_t i = 0; i < COUNT_OF(saved); i++)
        free_and_assert_nothing_held(maze_read(counted, saved[i], strlen(saved[i]), NULL), saved[i]);
}
END_TEST

START_TEST(a_refusal_holds_nothing) {
    maze_recipe recipe = recipe_of("kruskal", 4, 4, 1), greedy = recipe;
    *(_i ? &greedy.changes.keys : &greedy.changes.treasures) = 99;
    maze_t *maze = maze_generate(counted, &recipe);
    ck_assert(!maze_change(maze, &greedy.changes, NULL));
    free_and_assert_nothing_held(maze, "a change");
    ck_assert_ptr_null(maze_generate(counted, &greedy));
    free_and_assert_nothing_held(NULL, "a recipe");
    ck_assert_ptr_null(maze_mask_read(counted, "..\n.?\n", 6));
    free_and_assert_nothing_held(NULL, "a mask");
}
END_TEST

/* Tries every format that can show a solution of the maze. `refusal` is NULL where all should write it. */
static void assert_shown(const maze_t *maze, const maze_solution *solution, const char *refusal) {
    for (size_t i = 0; format_at(i); i++) {
        if (!(format_at(i)->shows & MAZE_SHOW_SOLUTION) || maze_traits(maze) & ~format_at(i)->holds) continue;
        maze_output output = showing_all(format_at(i)->name);
        output.solution = solution;
        ck_assert_msg(maze_write(maze, &output, accept_bytes, &(bool){true}) == !refusal, "%s",
                      output.format);
        if (refusal) assert_error(MAZE_BAD_PARAMETER, "solution", refusal);
    }
}

START_TEST(a_solution_is_shown_only_while_it_solves_the_maze) {
    enum { BRAIDED, MOVED, CULLED, REVERSED };
    static const char *const stale = "changed since it was solved";
    double rates[40];
    for (size_t i = 0; i < COUNT_OF(rates); i++) rates[i] = 1;
    maze_recipe recipe = recipe_of("backtracker", 6, 6, 1);
    maze_t *maze = make_maze(&recipe);
    const maze_solution *solution = maze_solve(maze, NULL);
    assert_shown(make_maze(&recipe), solution, "another maze");

    maze_changes changes = maze_changes_defaults();
    if (_i == BRAIDED) changes.braid = 1;
    if (_i == MOVED || _i == CULLED) changes.finish = (maze_position){1, 0, 0};
    if (_i == CULLED) changes.cull = rates, changes.cull_passes = COUNT_OF(rates);
    if (_i == REVERSED) changes.directed = MAZE_TO_ROOT, changes.root = maze_start(maze);
    ASSERT_OK(maze_change(maze, &changes, "1"));
    assert_shown(maze, solution, _i == BRAIDED ? NULL : stale);
    assert_shown(maze, maze_solve(maze, NULL), NULL);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, begin_counting, end_counting);
    tcase_add_loop_test(tests, generating_changing_and_solving_hold_nothing_once_freed, 0, 3);
    tcase_add_test(tests, chunks_and_the_mazes_of_a_series_hold_nothing_once_freed);
    tcase_add_loop_test(tests, writing_holds_nothing_whether_or_not_the_bytes_are_taken, 0, 2);
    tcase_add_test(tests, reading_holds_nothing_once_freed_even_of_a_broken_file);
    tcase_add_loop_test(tests, a_refusal_holds_nothing, 0, 2);
    tcase_add_loop_test(tests, a_solution_is_shown_only_while_it_solves_the_maze, 0, 4);
}
