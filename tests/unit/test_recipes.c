/* Checking recipes, and the things made of many mazes: difficulty, chunks, series and streams. */
#include "generate/algorithm.h"
#include "grid/maze.h"
#include "solve/measure.h"
#include "support/ask.h"
#include "support/model.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

#define REFUSED(status, param, mention, ...)                                                                 \
    do {                                                                                                     \
        maze_recipe r = maze_recipe_defaults();                                                              \
        __VA_ARGS__;                                                                                         \
        ck_assert_ptr_null(maze_generate(context, &r));                                                      \
        assert_error(status, param, mention);                                                                \
    } while (0)

START_TEST(bad_recipes_name_the_parameter) {
    REFUSED(MAZE_BAD_PARAMETER, "algo", "Did you mean eller", r.algo = "elller");
    REFUSED(MAZE_BAD_PARAMETER, "shape", "hex", r.shape = "hxe");
    REFUSED(MAZE_BAD_PARAMETER, "w", "from 1", r.width = 0);
    REFUSED(MAZE_OVER_LIMIT, "w", "16777216: 4096 a side", r.width = 100000);
    REFUSED(MAZE_OVER_LIMIT, "levels", "41943 would fit", r.levels = 100000);
    REFUSED(MAZE_OVER_LIMIT, "rings", "too large", r.shape = "polar", r.rings = INT32_MAX);
    REFUSED(MAZE_BAD_PARAMETER, "rings", "option of polar", r.rings = 4);
    REFUSED(MAZE_BAD_PARAMETER, "wrap", "even width: 6 or 8", r.shape = "hex", r.width = 7,
            r.wrap = MAZE_WRAP_X);
    REFUSED(MAZE_BAD_PARAMETER, "wrap", "3 or more", r.height = 2, r.wrap = MAZE_WRAP_BOTH);
    REFUSED(MAZE_BAD_PARAMETER, "wrap", "polar cannot use wrap", r.shape = "polar", r.wrap = MAZE_WRAP_X);
    REFUSED(MAZE_BAD_PARAMETER, "weave", "square", r.shape = "hex", r.weave = 1);
    REFUSED(MAZE_BAD_PARAMETER, "room_size", "option of division", r.room_size = 3);
    REFUSED(MAZE_BAD_PARAMETER, "room_rate", "room_size", r.algo = "division", r.room_rate = 0.5);
    REFUSED(MAZE_BAD_PARAMETER, "stairs", "wilson cannot", r.algo = "wilson", r.stairs = 0.5);
    REFUSED(MAZE_BAD_PARAMETER, "stairs", "above 0", r.stairs = 0);
    REFUSED(MAZE_BAD_PARAMETER, "braid", "0 to 1", r.changes.braid = NAN);
    REFUSED(MAZE_BAD_PARAMETER, "seed", "UTF-8", r.seed = "\xFF");
    REFUSED(MAZE_BAD_PARAMETER, "start", "0 to 19", r.changes.start = (maze_position){20, 0, 0});
    REFUSED(MAZE_BAD_PARAMETER, "finish", "hole", r.mask = "..x",
            r.changes.finish = (maze_position){2, 0, 0});
    REFUSED(MAZE_BAD_PARAMETER, "root", "directed", r.changes.root = (maze_position){0});
    REFUSED(MAZE_BAD_PARAMETER, "algo2", "two-pass", r.changes.algo2 = "prim");
    REFUSED(MAZE_BAD_PARAMETER, "keys", "oneway", r.changes.keys = 1, r.changes.oneway = 0.1);
}
END_TEST

START_TEST(bad_picks_are_refused) {
    static const char *const picks[] = {
        "",           "newest,",  "latest",        "newest:",       "newest:-1",
        "newest:1e3", "newest:0", "newest,newest", "newest:0.0001", "newest:99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(picks); i++)
        REFUSED(MAZE_BAD_PARAMETER, "pick", "pick", r.algo = "growing-tree", r.pick = picks[i]);
}
END_TEST

START_TEST(algorithms_answer_to_their_usual_names) {
    static const char *const names[][2] = {{"Prim's", "prim"},
                                           {"PRIM’S", "prim"},
                                           {"ellers", "eller"},
                                           {"HUNT_KILL", "hunt-and-kill"},
                                           {"Hunt and Kill", "hunt-and-kill"},
                                           {"depthFirstSearch", "backtracker"},
                                           {"recursive_division", "division"},
                                           {"dfs", "backtracker"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(entry_of(registry_find(&algorithm_registry, names[i][0])).name, names[i][1]);
    ck_assert(!registry_find(&algorithm_registry, "") && !registry_find(&algorithm_registry, "pri") &&
              !registry_find(&algorithm_registry, "primes"));
}
END_TEST

START_TEST(a_picked_seed_repeats_the_maze) {
    maze_recipe recipe = maze_recipe_defaults();
    const maze_t *first = make_maze(&recipe), *other = make_maze(&recipe);
    recipe.seed = maze_seed(first);
    ck_assert(model_same(model_of(first), model_of(make_maze(&recipe))));
    ck_assert(!model_same(model_of(first), model_of(other)));
}
END_TEST

static bool always(void *user) {
    (void)user;
    return true;
}

/* The walk would need about 10^12 steps, so only the deadline or the caller can end it. */
START_TEST(endless_work_is_stopped) {
    maze_context_options options = maze_context_defaults();
    options.time_limit_ms = _i % 2 ? 20 : 0;
    options.cancelled = _i % 2 ? NULL : always;
    maze_context *limited = maze_context_new(&options);
    maze_recipe recipe = recipe_of(_i < 2 ? "wilson" : "aldous-broder", 1, 2000000, 1);
    ck_assert_ptr_null(maze_generate(limited, &recipe));
    ck_assert_int_eq(maze_context_error(limited)->status, _i % 2 ? MAZE_TIMED_OUT : MAZE_CANCELLED);
    maze_context_free(limited);
}
END_TEST

START_TEST(the_score_counts_moves_and_wrong_turns) {
    maze_recipe recipe = recipe_of(NULL, MAZE_UNSET, MAZE_UNSET, 1);
    recipe.mask = "...../x.x.x/xxx.x/xxx.x/xxx.x"; /* four moves, past turns one and four deep */
    recipe.changes.finish = (maze_position){4, 0, 0};
    uint64_t score;
    ASSERT_OK(difficulty_score(make_maze(&recipe), &score));
    ck_assert_uint_eq(score, 4 + 5 + 10);
}
END_TEST

START_TEST(difficulties_are_in_order_and_clearly_apart) {
    uint64_t totals[4] = {0};
    for (int seed = 0; seed < 10; seed++) {
        uint64_t previous = 0, score;
        for (maze_difficulty level = MAZE_EASY; level <= MAZE_HARD; level++, previous = score) {
            maze_recipe recipe = recipe_of(_i ? "kruskal" : "backtracker", 15, 15, seed);
            recipe.difficulty = level;
            ASSERT_OK(difficulty_score(make_maze(&recipe), &score));
            ck_assert_uint_ge(score, previous);
            totals[level] += score;
        }
    }
    ck_assert(totals[MAZE_MEDIUM] > 1.1 * totals[MAZE_EASY] && totals[MAZE_HARD] > 1.1 * totals[MAZE_MEDIUM]);
}
END_TEST

/* Pastes 5×4 chunks of 4×3 into one grid. A door that two of them disagree on shows as a one-way passage. */
static struct census census_of_world(const char *algo, int32_t left, int32_t top, double doors) {
    maze_t *world = maze_new(context, &(struct grid_size){&shape_square, 20, 12, 1, MAZE_WRAP_NONE});
    maze_recipe recipe = recipe_of(algo, 4, 3, 7);
    for (int i = 0; i < 20; i++) {
        const maze_t *chunk = maze_chunk_generate(context, &recipe, left + i % 5, top + i / 5, doors);
        ASSERT_OK(chunk);
        for (int cell = 0; cell < 12; cell++)
            world->grid.open[(i / 5 * 3 + cell / 4) * 20 + i % 5 * 4 + cell % 4] = chunk->grid.open[cell];
    }
    world->start = world->finish = 0;
    return model_census(model_of(world));
}

START_TEST(chunks_round_the_origin_make_one_perfect_maze) {
    for (size_t i = 0; algorithm_at(i); i++) {
        struct census census = census_of_world(algorithm_at(i)->name, -(int)(i % 5), -(int)(i % 4), 0);
        ck_assert(census.parts == 1 && census.loops == 0 && census.one_way == 0);
    }
    struct census looped = census_of_world(NULL, -2, -1, 1),
                  far = census_of_world(NULL, INT32_MAX - 4, INT32_MIN, 1);
    ck_assert(looped.loops == 31 && looped.one_way == 0 && far.parts == 1 && far.one_way == 0);
}
END_TEST

START_TEST(a_chunk_needs_a_seed_and_a_plain_grid) {
    maze_recipe recipe = maze_recipe_defaults();
    ck_assert_ptr_null(maze_chunk_generate(context, &recipe, 0, 0, 0));
    assert_error(MAZE_BAD_PARAMETER, "seed", "needs a seed");
    recipe.seed = "world";
    recipe.levels = 2;
    ck_assert_ptr_null(maze_chunk_generate(context, &recipe, 0, 0, 0));
    assert_error(MAZE_BAD_PARAMETER, "levels", "cannot take");
}
END_TEST

START_TEST(a_series_finds_every_maze_once) {
    maze_recipe recipe = recipe_of("wilson", 3, 2, 1);
    maze_series *series = maze_series_begin(context, &recipe, 16);
    const struct model *models[15];
    for (int i = 0; i < 15; i++) {
        const maze_t *maze = maze_series_next(series);
        ASSERT_OK(maze);
        models[i] = model_of(maze);
        for (int j = 0; j < i; j++) ck_assert(!model_same(models[i], models[j]));
        maze_recipe again = recipe;
        again.seed = maze_seed(maze);
        ck_assert(model_same(models[i], model_of(make_maze(&again))));
    }
    ck_assert_ptr_null(maze_series_next(series));
    assert_error(MAZE_BAD_PARAMETER, "count", "at most 15,");
    recipe.width = recipe.height = 1000;
    ck_assert_ptr_null(maze_series_begin(context, &recipe, 17));
    assert_error(MAZE_OVER_LIMIT, "count", "1 to 16,");
}
END_TEST

START_TEST(streamed_rows_are_the_mazes_rows) {
    maze_recipe recipe = recipe_of(_i % 2 ? "eller" : "sidewinder", _i < 2 ? 1 : 70, 9, _i);
    recipe.bias = 0.4;
    const struct grid *grid = &make_maze(&recipe)->grid;
    maze_rows *rows = maze_rows_begin(context, &recipe);
    recipe.height = MAZE_UNSET;
    maze_rows *endless = maze_rows_begin(context, &recipe);
    for (uint32_t y = 0; y < 9; y++) {
        const port_set *row = grid->open + y * grid->width;
        ck_assert_mem_eq(maze_rows_next(rows), row, grid->width * sizeof *row);
        if (y < 8) ck_assert_mem_eq(maze_rows_next(endless), row, grid->width * sizeof *row);
    }
    ck_assert(!maze_rows_next(rows) && maze_rows_next(endless) && maze_rows_next(endless));
}
END_TEST

START_TEST(recipes_that_mislead_get_a_warning) {
    static const char *const numeric = "numeric difficulty, from 0 to 100", *const longest = "ends=longest";
    const char *const cases[][2] = {
        {"difficulty=hard&start=10,0&finish=10,10", numeric},
        {"difficulty=easy&ends=longest", numeric},
        {"difficulty=medium&braid=0.3", numeric},
        {"difficulty=hard&keys=2", numeric},
        {"difficulty=hard&erode=0.3", numeric},
        {"difficulty=easy&par=100..101", numeric},
        {"difficulty=hard&directed=two-pass", numeric},
        {"difficulty=hard&start=0,0&braid=0&keys=0&treasures=2", NULL},
        {"start=10,0&braid=1&keys=0", NULL},
        {"wrap=both", longest},
        {"wrap=both&shape=hex&ends=corners", longest},
        {"wrap=both&shape=triangle&levels=2", longest},
        {"wrap=x&h=1", longest},
        {"wrap=y&w=2&h=9", longest},
        {"wrap=x", NULL},
        {"wrap=both&mask=circle&levels=3", NULL},
        {"wrap=both&ends=longest", NULL},
        {"wrap=both&finish=10,10", NULL},
        {"w=2", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct api_reply *reply = ASK(context_format(context, "/maze?seed=10&%s", cases[i][0]));
        const char *warnings = member_of(reply, "warnings");
        ck_assert_uint_eq(reply->status, 200);
        ck_assert_msg(strstr(warnings, cases[i][1] ? cases[i][1] : "absent"), "%s: %s", cases[i][0],
                      warnings);
    }
}
END_TEST

START_TEST(the_catalog_says_where_division_is_not_straight) {
    ck_assert_ptr_nonnull(strstr(body_of(ASK("/catalog")), "With any mask, other shape, levels or wrap"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_catalog_says_where_division_is_not_straight);
    tcase_add_test(tests, bad_recipes_name_the_parameter);
    tcase_add_test(tests, bad_picks_are_refused);
    tcase_add_test(tests, algorithms_answer_to_their_usual_names);
    tcase_add_test(tests, a_picked_seed_repeats_the_maze);
    tcase_add_loop_test(tests, endless_work_is_stopped, 0, 4);
    tcase_add_test(tests, the_score_counts_moves_and_wrong_turns);
    tcase_add_loop_test(tests, difficulties_are_in_order_and_clearly_apart, 0, 2);
    tcase_add_test(tests, chunks_round_the_origin_make_one_perfect_maze);
    tcase_add_test(tests, a_chunk_needs_a_seed_and_a_plain_grid);
    tcase_add_test(tests, a_series_finds_every_maze_once);
    tcase_add_loop_test(tests, streamed_rows_are_the_mazes_rows, 0, 4);
    tcase_add_test(tests, recipes_that_mislead_get_a_warning);
}
