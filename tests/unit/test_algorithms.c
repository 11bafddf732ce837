/* Every algorithm on every grid, and what makes each the algorithm of its name. */
#include "generate/algorithm.h"
#include "grid/maze.h"
#include "support/model.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static int algorithm_count(void) {
    int count = 0;
    while (algorithm_at(count)) count++;
    return count;
}

static bool can_wrap(const struct shape *shape, maze_wrap wrap, int width, int height) {
    if (wrap && !entry_takes(shape, "wrap")) return false;
    if (wrap & MAZE_WRAP_X && (width < 3 || (width % 2 && shape->columns_alternate))) return false;
    return !(wrap & MAZE_WRAP_Y && (height < 3 || (height % 2 && shape->rows_alternate)));
}

static const char *noise_mask(int width, int height, unsigned seed) {
    char *rows = context_zalloc(context, (size_t)(width + 1) * height, 1);
    for (int i = 0; i < (width + 1) * height - 1; i++)
        rows[i] = (char)(i % (width + 1) == width ? '/' : i > 0 && rand_r(&seed) % 4 == 0 ? 'x' : '.');
    return rows;
}

static bool same_walls(const maze_t *a, const maze_t *b) {
    return memcmp(a->grid.open, b->grid.open, a->grid.count * sizeof(port_set)) == 0;
}

static void check_one_grid(maze_recipe recipe, const char *what) {
    const maze_t *maze = make_maze(&recipe);
    assert_perfect(maze, what);
    recipe.trace = true;
    const maze_t *traced = make_maze(&recipe);
    ck_assert_msg(same_walls(maze, traced), "%s: tracing changes the maze", what);
    assert_trace_replays(traced, what);
}

START_TEST(every_algorithm_is_perfect_on_every_grid) {
    static const int sizes[][2] = {{1, 1}, {1, 2}, {2, 1}, {1, 7}, {7, 1},
                                   {2, 2}, {3, 3}, {4, 4}, {5, 3}, {8, 6}};
    int made = 0;
    for (size_t s = 0; shape_at(s); s++) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            for (int variant = 0; variant < 4 * 3 * 2; variant++) {
                const struct shape *shape = shape_at(s);
                int width = sizes[i][0], height = sizes[i][1];
                maze_recipe recipe = recipe_of(algorithm_at(_i)->name, width, height, ++made);
                recipe.shape = shape->name;
                recipe.wrap = variant % 4;
                recipe.levels = 1 + variant / 4 % 3;
                recipe.mask = variant >= 12 ? noise_mask(width, height, made) : NULL;
                if (!can_wrap(shape, recipe.wrap, width, height)) continue;
                if (shape->net.faces) {
                    if (width != height || recipe.wrap) continue;
                    recipe.height = MAZE_UNSET;
                }
                if (shape->is_patch && recipe.mask) recipe.mask = "...../.x.../...../...x./.....";
                if (shape->is_round) {
                    recipe.rings = height;
                    recipe.width = recipe.height = MAZE_UNSET;
                    recipe.mask = recipe.mask ? "..x../x..../...../..x.x/....." : NULL;
                }
                check_one_grid(recipe, context_format(context, "%s %s %dx%d variant %d", recipe.algo,
                                                      shape->name, width, height, variant));
            }
        }
    }
}
END_TEST

START_TEST(rows_that_straddle_a_word_are_perfect) {
    static const int widths[] = {63, 64, 65, 128, 129};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        maze_recipe recipe = recipe_of(algorithm_at(_i)->name, widths[i], 4, 1);
        check_one_grid(recipe, recipe.algo);
    }
}
END_TEST

START_TEST(options_keep_the_maze_perfect) {
    static const char *const picks[] = {"newest",
                                        "oldest",
                                        "middle",
                                        "random",
                                        "cheapest",
                                        "middle:1, random:1",
                                        "oldest:1,newest:4",
                                        "Newest:.5,oldest,middle:2,random:3,cheapest:1.25"};
    const struct algorithm *algorithm = algorithm_at(_i);
    for (int seed = 0; seed < 96; seed++) {
        maze_recipe recipe = recipe_of(algorithm_at(_i)->name, 12, 10, seed);
        recipe.mask = seed % 3 == 1 ? noise_mask(12, 10, seed) : NULL;
        recipe.levels = seed % 7 == 6 ? 2 : 1;
        recipe.wrap = seed % 11 == 10 ? MAZE_WRAP_BOTH : MAZE_WRAP_NONE;
        if (entry_takes(algorithm, "corner")) recipe.corner = 1 + seed / 3 % 4;
        if (entry_takes(algorithm, "bias")) recipe.bias = seed % 5 / 4.0;
        if (entry_takes(algorithm, "pick")) recipe.pick = picks[seed % COUNT_OF(picks)];
        if (entry_takes(algorithm, "weave")) recipe.weave = seed % 5 / 4.0;
        if (entry_takes(algorithm, "stairs")) recipe.stairs = seed % 2 ? 1 : 0.001;
        check_one_grid(recipe, context_format(context, "%s seed %d", recipe.algo, seed));
    }
}
END_TEST

static double dead_end_percent(const char *algo, const char *pick) {
    int dead_ends = 0;
    for (int seed = 0; seed < 4; seed++) {
        maze_recipe recipe = recipe_of(algo, 100, 100, seed);
        recipe.pick = pick;
        dead_ends += model_census(model_of(make_maze(&recipe))).dead_ends;
    }
    return dead_ends / 400.0;
}

/* A quarter is exact for the binary tree, and (8/π²)(1 − 2/π) = 29.45% for a uniform tree. */
static const struct {
    const char *algo, *pick;
    double percent, within;
} textures[] = {
    {"binary-tree", NULL, 25, 0.7},
    {"sidewinder", NULL, 27.7, 0.8},
    {"aldous-broder", NULL, 29.4, 0.7},
    {"wilson", NULL, 29.4, 0.7},
    {"backtracker", NULL, 10, 0.7},
    {"hunt-and-kill", NULL, 9.5, 1},
    {"kruskal", NULL, 30.6, 0.7},
    {"prim", NULL, 30.6, 0.7},
    {"eller", NULL, 29, 1.5},
    {"division", NULL, 26.5, 1.5},
    {"growing-tree", "newest", 10, 0.7},
    {"growing-tree", "cheapest", 30.6, 0.7},
};

START_TEST(each_has_its_known_share_of_dead_ends) {
    double percent = dead_end_percent(textures[_i].algo, textures[_i].pick);
    ck_assert_double_eq_tol(percent, textures[_i].percent, textures[_i].within);
}
END_TEST

/* The numbers of spanning trees are from Kirchhoff's theorem. */
static const struct {
    const char *shape, *mask;
    int width, height, rings, levels, trees;
} small_grids[] = {
    {"square", NULL, 3, 3, MAZE_UNSET, 1, 192},         {"square", NULL, 2, 2, MAZE_UNSET, 2, 384},
    {"square", ".../.../..x", 3, 3, MAZE_UNSET, 1, 56}, {"hex", NULL, 2, 3, MAZE_UNSET, 1, 55},
    {"triangle", NULL, 5, 2, MAZE_UNSET, 1, 35},        {"upsilon", NULL, 2, 2, MAZE_UNSET, 1, 8},
    {"polar", NULL, MAZE_UNSET, MAZE_UNSET, 2, 1, 320},
};

START_TEST(the_random_walks_are_uniform) {
    enum { EACH = 40, MOST_TREES = 400 };
    int trees = small_grids[_i / 2].trees, found = 0, counts[MOST_TREES] = {0};
    const maze_t *kinds[MOST_TREES];
    for (int seed = 0; seed < EACH * trees && found < MOST_TREES; seed++) {
        maze_recipe recipe = recipe_of(_i % 2 ? "wilson" : "aldous-broder", small_grids[_i / 2].width,
                                       small_grids[_i / 2].height, seed);
        recipe.shape = small_grids[_i / 2].shape;
        recipe.mask = small_grids[_i / 2].mask;
        recipe.rings = small_grids[_i / 2].rings;
        recipe.levels = small_grids[_i / 2].levels;
        maze_t *maze = make_maze(&recipe);
        int kind = 0;
        while (kind < found && !same_walls(kinds[kind], maze)) kind++;
        counts[kind]++;
        if (kind == found)
            kinds[found++] = maze;
        else
            maze_free(maze);
    }
    ck_assert_int_eq(found, trees);
    double chi_square = 0;
    for (int kind = 0; kind < trees; kind++)
        chi_square += (counts[kind] - EACH) * (counts[kind] - EACH) / (double)EACH;
    double excess = chi_square - (trees - 1); /* within four standard deviations */
    ck_assert_msg(excess * excess < 16 * 2 * (trees - 1), "chi-square is %.0f for %d trees", chi_square,
                  trees);
}
END_TEST

static const struct trace *trace_of(const char *algo) {
    maze_recipe recipe = recipe_of(algo, 12, 12, 5);
    recipe.trace = true;
    return make_maze(&recipe)->trace;
}

START_TEST(a_rectangle_is_swept_or_divided_in_order) {
    static const char *const sweepers[] = {"binary-tree", "sidewinder", "eller"};
    for (size_t i = 0; i < COUNT_OF(sweepers); i++) {
        const struct trace *trace = trace_of(sweepers[i]);
        for (size_t step = 1; step < trace->count; step++)
            ck_assert_uint_ge(trace->steps[step][0] / 12, trace->steps[step - 1][0] / 12);
    }
    /* Division's first wall goes right across, but for its door. */
    const struct trace *trace = trace_of("division");
    bool upright = trace->steps[0][1] == trace->steps[0][0] + 1;
    for (size_t step = 1; step < 11; step++)
        ck_assert(upright ? trace->steps[step][0] % 12 == trace->steps[0][0] % 12
                          : trace->steps[step][0] / 12 == trace->steps[0][0] / 12);
}
END_TEST

START_TEST(picking_the_oldest_grows_breadth_first) {
    maze_recipe recipe = recipe_of("growing-tree", 12, 12, 3);
    recipe.pick = "oldest";
    recipe.trace = true;
    const maze_t *maze = make_maze(&recipe);
    int origin = (int)maze->trace->steps[0][0];
    const int *distances = model_distances(model_of(maze), origin, MODEL_NONE);
    for (int cell = 0; cell < 144; cell++)
        ck_assert_int_eq(distances[cell], abs(cell % 12 - origin % 12) + abs(cell / 12 - origin / 12));
}
END_TEST

START_TEST(corridors_meet_at_the_corner) {
    static const int corner_x[] = {8, 8, 0, 0}, corner_y[] = {6, 0, 0, 6};
    maze_recipe recipe = recipe_of("binary-tree", 9, 7, 1);
    recipe.corner = MAZE_CORNER_SE + _i;
    const int *distances =
        model_distances(model_of(make_maze(&recipe)), corner_y[_i] * 9 + corner_x[_i], MODEL_NONE);
    for (int cell = 0; cell < 63; cell++)
        ck_assert_int_eq(distances[cell], abs(cell % 9 - corner_x[_i]) + abs(cell / 9 - corner_y[_i]));
    recipe.algo = "sidewinder";
    const struct model *model = model_of(make_maze(&recipe));
    for (int x = 0; x < 8; x++) ck_assert(model_leads(model, corner_y[_i] * 9 + x, corner_y[_i] * 9 + x + 1));
}
END_TEST

static int count_direction(const maze_recipe *recipe, const char *direction) {
    const struct model *model = model_of(make_maze(recipe));
    int count = 0;
    for (int i = 0; i < model->count; i++)
        for (int j = 0; j < model->cells[i].exit_count; j++)
            count += strcmp(model->cells[i].directions[j], direction) == 0;
    return count;
}

START_TEST(bias_is_the_chance_of_going_sideways) {
    maze_recipe recipe = recipe_of(_i ? "sidewinder" : "binary-tree", 101, 101, 1);
    recipe.bias = 0.3;
    ck_assert_double_eq_tol((count_direction(&recipe, "east") - 100) / 10000.0, 0.3, 0.02);
}
END_TEST

START_TEST(stairs_are_as_scarce_as_asked) {
    maze_recipe recipe = recipe_of(algorithm_at(_i)->name, 20, 20, 1);
    recipe.levels = 3;
    int usual = count_direction(&recipe, "up");
    recipe.stairs = 1;
    ck_assert_int_gt(count_direction(&recipe, "up"), 3 * usual);
    recipe.stairs = 1e-9;
    ck_assert_int_eq(count_direction(&recipe, "up"), 2);
    ck_assert_int_gt(usual, 2);
}
END_TEST

START_TEST(division_leaves_rooms_and_wide_corridors) {
    maze_recipe recipe = recipe_of("division", 20, 20, 1);
    recipe.shape = _i ? "hex" : "square";
    recipe.room_size = 20;
    ck_assert_int_eq(model_census(model_of(make_maze(&recipe))).passages, _i ? 1121 : 760);
    recipe.room_size = 4;
    struct census all = model_census(model_of(make_maze(&recipe)));
    recipe.room_rate = 0.2;
    struct census some = model_census(model_of(make_maze(&recipe)));
    ck_assert(all.parts == 1 && some.parts == 1 && all.loops > some.loops && some.loops > 0);
    recipe.room_size = MAZE_UNSET;
    recipe.room_rate = MAZE_UNSET;
    recipe.corridor = 2;
    ck_assert_int_gt(model_census(model_of(make_maze(&recipe))).loops, 20);
}
END_TEST

START_TEST(weaves_cross_as_densely_as_asked) {
    maze_recipe recipe = recipe_of(algorithm_at(_i)->name, 40, 40, 1);
    recipe.weave = 1;
    int dense = model_census(model_of(make_maze(&recipe))).crossings;
    recipe.weave = 0.1;
    int sparse = model_census(model_of(make_maze(&recipe))).crossings;
    ck_assert_msg(sparse > 0 && dense > 2 * sparse, "%s: %d and %d crossings", recipe.algo, sparse, dense);
}
END_TEST

START_TEST(listed_crossings_are_built_or_refused) {
    static const maze_position apart[] = {{3, 2, 0}, {1, 1, 0}}, touching[] = {{2, 2, 0}, {3, 2, 0}},
                               rim[] = {{0, 2, 0}};
    maze_recipe recipe = recipe_of("kruskal", 7, 7, 1);
    recipe.crossings = apart;
    recipe.crossing_count = 2;
    const maze_t *maze = make_maze(&recipe);
    assert_perfect(maze, "listed crossings");
    const struct model *model = model_of(maze);
    ck_assert(model->cells[17].tunnel && model->cells[8].tunnel && model_census(model).crossings == 2);

    recipe.crossings = touching;
    ck_assert_ptr_null(maze_generate(context, &recipe));
    assert_error(MAZE_BAD_PARAMETER, "crossings", "3,2: it is next to another");
    recipe.crossings = rim;
    recipe.crossing_count = 1;
    ck_assert_ptr_null(maze_generate(context, &recipe));
    assert_error(MAZE_BAD_PARAMETER, "crossings", "four sides");
    recipe = recipe_of("kruskal", 3, 3, 1);
    recipe.mask = "x.x/.../x.x";
    recipe.crossings = apart + 1;
    recipe.crossing_count = 1;
    ck_assert_ptr_null(maze_generate(context, &recipe));
    assert_error(MAZE_BAD_PARAMETER, "crossings", "cut part of the maze off");
}
END_TEST

START_TEST(crossings_that_can_be_made_are_made_by_every_seed) {
    static const maze_position middle[] = {{1, 1, 0}},
                               corners[] = {{1, 1, 0}, {3, 1, 0}, {1, 3, 0}, {3, 3, 0}};
    for (int seed = 0; seed < 200; seed++) {
        maze_recipe recipe = recipe_of("kruskal", 3, 3, seed);
        recipe.levels = 2;
        recipe.crossings = middle;
        recipe.crossing_count = 1;
        assert_perfect(make_maze(&recipe), "a crossing on the only stair");
        recipe.mask = "x.x/.../x.x";
        assert_perfect(make_maze(&recipe), "two ways that only the level above can join");

        recipe = recipe_of("kruskal", 5, 5, seed);
        recipe.mask = "x.x.x/...../x...x/...../x.x.x";
        recipe.weave = 1;
        recipe.crossings = corners;
        recipe.crossing_count = COUNT_OF(corners);
        assert_perfect(make_maze(&recipe), "a random crossing on the cell that joins the given ones");
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_algorithm_is_perfect_on_every_grid, 0, algorithm_count());
    tcase_add_loop_test(tests, rows_that_straddle_a_word_are_perfect, 0, algorithm_count());
    tcase_add_loop_test(tests, options_keep_the_maze_perfect, 0, algorithm_count());
    tcase_add_loop_test(tests, each_has_its_known_share_of_dead_ends, 0, COUNT_OF(textures));
    tcase_add_loop_test(tests, the_random_walks_are_uniform, 0, 2 * COUNT_OF(small_grids));
    tcase_add_test(tests, a_rectangle_is_swept_or_divided_in_order);
    tcase_add_test(tests, picking_the_oldest_grows_breadth_first);
    tcase_add_loop_test(tests, corridors_meet_at_the_corner, 0, 4);
    tcase_add_loop_test(tests, bias_is_the_chance_of_going_sideways, 0, 2);
    tcase_add_loop_test(tests, division_leaves_rooms_and_wide_corridors, 0, 2);
    tcase_add_test(tests, listed_crossings_are_built_or_refused);
    for (int i = 0; i < algorithm_count(); i++) {
        if (entry_takes(algorithm_at(i), "stairs"))
            tcase_add_loop_test(tests, stairs_are_as_scarce_as_asked, i, i + 1);
        if (entry_takes(algorithm_at(i), "weave"))
            tcase_add_loop_test(tests, weaves_cross_as_densely_as_asked, i, i + 1);
    }
    tcase_add_test(tests, crossings_that_can_be_made_are_made_by_every_seed);
}
