/* The stages after the tree: ends, arrows, braiding, culling, items and combining. */
#include "change/change.h"
#include "generate/algorithm.h"
#include "grid/maze.h"
#include "solve/measure.h"
#include "support/model.h"
#include "support/suite.h"

enum { SQUARE, HEX, TRIANGLE, UPSILON, POLAR, LEVELS, TORUS, MASKED, WOVEN, WOVEN_LEVELS, KINDS };

/* One recipe of each kind of grid, all in one piece. */
static maze_recipe kind_of_recipe(int kind, int seed) {
    static const char *const shapes[KINDS] = {"square", "hex", "triangle", "upsilon", "polar"};
    maze_recipe recipe = recipe_of(seed % 2 ? "kruskal" : "backtracker", 10, 8, seed);
    recipe.shape = shapes[kind];
    if (kind == POLAR) {
        recipe.width = recipe.height = MAZE_UNSET;
        recipe.rings = 6;
    }
    if (kind == LEVELS || kind == WOVEN_LEVELS) recipe.levels = 2;
    if (kind == TORUS) recipe.wrap = MAZE_WRAP_BOTH;
    if (kind == MASKED)
        recipe.mask =
            "x........x/........../...xx...../...xx...../........../........../......x.../x........x";
    if (kind >= WOVEN) recipe.weave = 1;
    return recipe;
}

static bool reaches_all(const struct model *model, int origin) {
    const int *distances = model_distances(model, origin, MODEL_NONE);
    for (int i = 0; i < model->count; i++)
        if (model->cells[i].exists && distances[i] == MODEL_NONE) return false;
    return true;
}

static int longest_by_brute_force(const struct model *model) {
    int longest = 0;
    for (int from = 0; from < model->count; from++) {
        const int *distances = model_distances(model, from, MODEL_NONE);
        for (int to = 0; to < model->count; to++) longest = MAX(longest, distances[to]);
    }
    return longest;
}

static int solution_length(const struct model *model) {
    return model_distances(model, model->start, MODEL_NONE)[model->finish];
}

START_TEST(corners_are_those_of_the_largest_region) {
    maze_recipe recipe = recipe_of(NULL, MAZE_UNSET, MAZE_UNSET, 1);
    recipe.mask = ".x..x../xx..x..";
    const maze_t *maze = make_maze(&recipe);
    ck_assert(maze->start == 2 && maze->finish == 10);
    ck_assert_pstr_eq(maze_warning_get(maze, 0),
                      "The cells lie in 3 separate regions, and each is a maze of its own.");
    recipe = kind_of_recipe(POLAR, 1);
    maze = make_maze(&recipe);
    ck_assert(maze_start(maze).y == 5 && maze_finish(maze).y == 0 && !maze_warning_get(maze, 0));
}
END_TEST

START_TEST(moving_one_end_leaves_the_other_even_on_the_same_cell) {
    maze_recipe recipe = recipe_of(NULL, 4, 4, 1);
    recipe.changes.ends = _i % 2 ? MAZE_ENDS_CORNERS : MAZE_ENDS_UNSET;
    *(_i < 2 ? &recipe.changes.start : &recipe.changes.finish) =
        _i < 2 ? (maze_position){3, 3, 0} : (maze_position){0};
    const maze_t *maze = make_maze(&recipe);
    ck_assert_uint_eq(maze->start, _i < 2 ? 15 : 0);
    ck_assert_uint_eq(maze->finish, maze->start);
}
END_TEST

START_TEST(a_level_keeps_its_ends_unless_its_keys_are_placed_afresh) {
    maze_recipe recipe = recipe_of(NULL, 8, 8, 1);
    recipe.changes.keys = 2;
    maze_changes changes = maze_changes_defaults();
    changes.start = (maze_position){0, 7, 0};
    ck_assert(!maze_change(make_maze(&recipe), &changes, "1"));
    assert_error(MAZE_BAD_PARAMETER, "start", "keys=0");
    changes.keys = 2;
    ASSERT_OK(maze_change(make_maze(&recipe), &changes, "1"));
}
END_TEST

START_TEST(braiding_a_tile_map_digs_through_its_walls) {
    maze_recipe recipe = recipe_of(NULL, MAZE_UNSET, MAZE_UNSET, 1);
    recipe.mask = "xxxxx/x.x.x/x.x.x/x...x/xxxxx";
    maze_changes changes = maze_changes_defaults();
    changes.braid = 1;
    maze_t *maze = make_maze(&recipe);
    maze->is_tiles = _i;
    ASSERT_OK(maze_change(maze, &changes, "1"));
    struct census census = model_census(model_of(maze));
    ck_assert(census.cells == 7 + _i && census.loops == _i && census.dead_ends == 2 - 2 * _i);
}
END_TEST

START_TEST(longest_ends_are_farthest_apart) {
    maze_recipe recipe = kind_of_recipe(_i, 1);
    const struct model *plain = model_of(make_maze(&recipe));
    recipe.changes.ends = MAZE_ENDS_LONGEST;
    const struct model *model = model_of(make_maze(&recipe));
    ck_assert(model_same(model, plain));
    ck_assert_int_eq(solution_length(model), longest_by_brute_force(model));

    recipe.changes.braid = 0.5;
    recipe.changes.oneway = _i % 2 ? 0.3 : 0;
    const maze_t *looped = make_maze(&recipe);
    struct path path;
    bool exact;
    ASSERT_OK(longest_path(&looped->grid, &path, &exact));
    ck_assert(exact);
    ck_assert_int_eq(path.count - 1, longest_by_brute_force(model_of(looped)));
}
END_TEST

START_TEST(a_large_maze_with_loops_gets_a_lower_bound) {
    maze_recipe recipe = recipe_of(NULL, 60, 60, 1);
    struct path path;
    bool exact;
    ASSERT_OK(longest_path(&make_maze(&recipe)->grid, &path, &exact));
    ck_assert(exact);
    recipe.changes.braid = 1;
    ASSERT_OK(longest_path(&make_maze(&recipe)->grid, &path, &exact));
    ck_assert(!exact && path.count > 100);
}
END_TEST

START_TEST(directed_trees_lead_to_or_from_the_root) {
    for (int seed = 0; seed < 4; seed++) {
        maze_recipe recipe = kind_of_recipe(_i, seed);
        const struct model *plain = model_of(make_maze(&recipe));
        recipe.changes.directed = MAZE_FROM_ROOT;
        const struct model *outward = model_of(make_maze(&recipe));
        recipe.changes.directed = MAZE_TO_ROOT;
        const struct model *inward = model_of(make_maze(&recipe));
        int passages = model_census(plain).passages;
        ck_assert(model_within(outward, plain) && model_within(inward, plain) &&
                  reaches_all(outward, outward->start));
        ck_assert(model_census(outward).arcs == passages && model_census(inward).one_way == passages);
        for (int i = 0; i < inward->count; i++)
            ck_assert_int_eq(inward->cells[i].exit_count, inward->cells[i].exists && i != inward->finish);
    }
}
END_TEST

START_TEST(two_passes_let_every_cell_reach_every_other) {
    for (size_t second = 0; algorithm_at(second); second++) {
        maze_recipe recipe = kind_of_recipe(_i, (int)second);
        int crossings = model_census(model_of(make_maze(&recipe))).crossings;
        recipe.changes.directed = MAZE_TWO_PASS;
        recipe.changes.algo2 = algorithm_at(second)->name;
        const struct model *model = model_of(make_maze(&recipe));
        bool connected = true;
        for (int i = 0; i < model->count; i++) connected &= !model->cells[i].exists || reaches_all(model, i);
        struct census census = model_census(model);
        ck_assert_msg(connected && census.one_way > 0 && census.crossings == crossings, "algo2=%s",
                      recipe.changes.algo2);
    }
}
END_TEST

START_TEST(the_root_follows_the_corner) {
    maze_recipe recipe = recipe_of("wilson", 5, 4, 1);
    recipe.corner = MAZE_CORNER_NE;
    recipe.changes.directed = MAZE_TO_ROOT;
    ck_assert_uint_eq(make_maze(&recipe)->root, 4);
    recipe.changes.root = (maze_position){2, 1, 0};
    ck_assert_uint_eq(make_maze(&recipe)->root, 7);
}
END_TEST

START_TEST(oneway_spares_a_route_unless_told_not_to) {
    maze_recipe recipe = kind_of_recipe(_i, 2);
    recipe.changes.finish = (maze_position){5, 4, 0};
    recipe.changes.braid = 0.3;
    const struct model *plain = model_of(make_maze(&recipe));
    recipe.changes.oneway = 1;
    const struct model *model = model_of(make_maze(&recipe));
    ck_assert_int_eq(solution_length(model), solution_length(plain));
    ck_assert_int_eq(model_census(model).one_way, model_census(plain).passages);
    recipe.changes.solvable = false;
    ck_assert_int_ne(solution_length(model_of(make_maze(&recipe))), solution_length(plain));
}
END_TEST

START_TEST(a_full_braid_leaves_only_dead_ends_with_no_wall_to_open) {
    for (int seed = 0; seed < 4; seed++) {
        maze_recipe recipe = kind_of_recipe(_i, seed);
        const struct model *before = model_of(make_maze(&recipe));
        recipe.changes.braid = 1;
        const struct model *after = model_of(make_maze(&recipe));
        ck_assert(model_within(before, after));
        for (int i = 0; i < after->count; i++) {
            const struct model_cell *cell = &after->cells[i];
            ck_assert(cell->exit_count != 1 || cell->touching_count == 1);
            ck_assert(!cell->tunnel || cell->exit_count == 2);
        }
    }
}
END_TEST

START_TEST(culling_keeps_the_maze_whole_and_its_route) {
    static const double rates[] = {1, 0.5, 1, 1, 1, 1};
    for (int seed = 0; seed < 4; seed++) {
        maze_recipe recipe = kind_of_recipe(_i, seed);
        const struct model *before = model_of(make_maze(&recipe));
        recipe.changes.cull = rates;
        recipe.changes.cull_passes = 1;
        const struct model *once = model_of(make_maze(&recipe));
        for (int i = 0; _i < WOVEN && i < once->count; i++)
            ck_assert_int_eq(before->cells[i].exists && !once->cells[i].exists,
                             before->cells[i].exit_count == 1 && i != once->start && i != once->finish);
        recipe.changes.cull_passes = COUNT_OF(rates);
        const maze_t *maze = make_maze(&recipe);
        assert_perfect(maze, "culled");
        const struct model *after = model_of(maze);
        ck_assert(model_within(after, before) && model_census(after).cells < model_census(once).cells);
        ck_assert_int_eq(solution_length(after), solution_length(before));
    }
}
END_TEST

static int item_cell(const maze_t *maze, const struct model *model, maze_item_type type, uint32_t id) {
    maze_item item;
    for (size_t i = 0; maze_item_get(maze, i, &item); i++)
        if (item.type == type && item.id == id) return model_index(model, item.at);
    ck_abort_msg("there is no item %d number %u", type, id);
    return 0;
}

static void assert_playable(const maze_t *maze, int keys, int treasures) {
    const struct model *model = model_of(maze);
    bool *taken = context_zalloc(context, model->count, sizeof *taken);
    taken[model->start] = taken[model->finish] = true;
    maze_item item;
    size_t count = 0;
    for (; maze_item_get(maze, count, &item); count++) {
        int cell = model_index(model, item.at);
        ck_assert(!taken[cell] && model_distances(model, model->start, MODEL_NONE)[cell] > 0);
        taken[cell] = true;
    }
    ck_assert_int_eq(count, 2 * keys + treasures);
    const int *before = NULL;
    for (int id = 0; id < keys; id++) {
        const int *reach = model_distances(model, model->start, item_cell(maze, model, MAZE_ITEM_DOOR, id));
        int key = item_cell(maze, model, MAZE_ITEM_KEY, id);
        ck_assert_msg(reach[model->finish] == MODEL_NONE, "door %d can be walked round", id);
        ck_assert_msg(reach[key] != MODEL_NONE && (!before || before[key] == MODEL_NONE),
                      "key %d is misplaced", id);
        before = reach;
    }
}

START_TEST(each_key_lies_between_its_door_and_the_one_before) {
    static const double rate = 1;
    for (int seed = 0; seed < 12; seed++) {
        maze_recipe recipe = kind_of_recipe(_i, seed);
        recipe.changes.ends = MAZE_ENDS_LONGEST;
        recipe.changes.keys = 3;
        recipe.changes.treasures = 4;
        recipe.changes.braid = seed % 3 / 2.0;
        recipe.changes.cull = &rate;
        recipe.changes.cull_passes = seed % 4 == 3;
        maze_t *maze = make_maze(&recipe);
        assert_playable(maze, 3, 4);
        maze_changes later = maze_changes_defaults();
        later.braid = 1;
        ASSERT_OK(maze_change(maze, &later, "later"));
        assert_playable(maze, 3, 4);
    }
}
END_TEST

START_TEST(doors_in_a_maze_with_loops_stand_at_bottlenecks) {
    maze_recipe recipe = recipe_of("division", 20, 20, _i);
    recipe.room_size = 5;
    recipe.changes.keys = 4;
    assert_playable(make_maze(&recipe), 4, 0);
}
END_TEST

START_TEST(items_prefer_dead_ends_off_the_route) {
    maze_recipe recipe = recipe_of("kruskal", 15, 15, _i);
    recipe.changes.keys = 3;
    recipe.changes.treasures = 5;
    const maze_t *maze = make_maze(&recipe);
    const struct model *model = model_of(maze);
    maze_item item;
    for (size_t i = 0; maze_item_get(maze, i, &item); i++)
        ck_assert_int_eq(model_degree(model, model_index(model, item.at)) == 1, item.type != MAZE_ITEM_DOOR);
}
END_TEST

START_TEST(too_many_items_are_refused_with_what_would_fit) {
    maze_recipe recipe = recipe_of(NULL, 9, 1, 1);
    recipe.changes.keys = 3;
    recipe.changes.treasures = 1;
    assert_playable(make_maze(&recipe), 3, 1);
    recipe.changes.treasures = 2;
    ck_assert_ptr_null(maze_generate(context, &recipe));
    assert_error(MAZE_BAD_PARAMETER, "treasures", "at most 1 ");
    recipe.changes.keys = MAZE_MOST_CELLS;
    ck_assert_ptr_null(maze_generate(context, &recipe));
    assert_error(MAZE_BAD_PARAMETER, "keys", "at most 3 ");
}
END_TEST

START_TEST(combining_works_on_each_direction) {
    maze_recipe first = kind_of_recipe(_i, 1), second = kind_of_recipe(_i, 2);
    second.changes.oneway = 0.5;
    const maze_t *a = make_maze(&first), *b = make_maze(&second);
    const struct model *ma = model_of(a), *mb = model_of(b), *results[4];
    for (int op = 0; op < 4; op++)
        results[op] = model_of(maze_combine(op, a, op == MAZE_COMPLEMENT ? NULL : b));
    for (int from = 0; from < ma->count; from++) {
        for (int i = 0; i < ma->cells[from].touching_count; i++) {
            int to = ma->cells[from].touching[i];
            bool in_a = model_leads(ma, from, to), in_b = model_leads(mb, from, to);
            bool wanted[] = {in_a || in_b, in_a && in_b, in_a && !in_b, !in_a};
            for (int op = 0; op < 4; op++)
                if (model_leads(results[op], from, to) != wanted[op])
                    ck_abort_msg("operation %d is wrong", op);
        }
    }
}
END_TEST

START_TEST(combining_needs_the_same_grid_and_crossings) {
    maze_recipe square = kind_of_recipe(SQUARE, 1), hex = kind_of_recipe(HEX, 1);
    maze_recipe masked = kind_of_recipe(MASKED, 1), woven = kind_of_recipe(WOVEN, 1);
    const maze_t *a = make_maze(&square), *weave = make_maze(&woven);
    ck_assert_ptr_null(maze_combine(MAZE_JOIN, a, make_maze(&hex)));
    assert_error(MAZE_BAD_INPUT, "", "differ in shape");
    ck_assert_ptr_null(maze_combine(MAZE_JOIN, a, make_maze(&masked)));
    assert_error(MAZE_BAD_INPUT, "", "same holes");
    ck_assert_ptr_null(maze_combine(MAZE_MEET, a, weave));
    assert_error(MAZE_BAD_INPUT, "", "same crossings");
    ck_assert(model_same(model_of(maze_combine(MAZE_MEET, weave, weave)), model_of(weave)));
    struct census nothing = model_census(model_of(maze_combine(MAZE_DIFFERENCE, weave, weave)));
    ck_assert(nothing.arcs == 0 && nothing.crossings == 0);
}
END_TEST

START_TEST(a_position_needs_only_x_and_y) {
    maze_recipe recipe = recipe_of("kruskal", 6, 6, 1);
    maze_changes *changes = &recipe.changes;
    recipe.levels = 2;
    recipe.crossings = &(maze_position){4, 4, MAZE_UNSET};
    recipe.crossing_count = 1;
    changes->directed = MAZE_FROM_ROOT;
    changes->start.x = 1, changes->start.y = 2;
    changes->finish.x = 3, changes->finish.y = 0;
    changes->root.x = 5, changes->root.y = 1;
    const maze_t *maze = make_maze(&recipe);
    ck_assert(maze->start == 2 * 6 + 1 && maze->finish == 3 && maze->root == 6 + 5);
    ck_assert(maze->grid.open[4 * 6 + 4] & CELL_CROSSING);
}
END_TEST

/* The work that is counted is the cells that the passes look at: here the two ends of a long corridor, in
 * every pass whose rate is not 0. */
START_TEST(a_cull_pass_costs_by_its_dead_ends) {
    double rates[1000];
    for (size_t i = 0; i < COUNT_OF(rates); i++) rates[i] = i % 2 ? 1e-12 : 0;
    maze_t *corridor = maze_of("w=1&h=100000");
    maze_options options = *options_of("seed=1");
    OPTION_SET(&options, cull, ((struct list){rates, COUNT_OF(rates)}));
    context_restart_clock(context);
    int64_t credit = context->credit;
    ASSERT_OK(maze_change_with(corridor, &options));
    ck_assert_int_eq(credit - context->credit, COUNT_OF(rates));
}
END_TEST

START_TEST(many_cull_passes_leave_only_the_solution) {
    double rates[1000];
    for (size_t i = 0; i < COUNT_OF(rates); i++) rates[i] = 1;
    maze_recipe recipe = recipe_of("prim", 97, 130, 1);
    recipe.changes.cull = rates;
    recipe.changes.cull_passes = COUNT_OF(rates);
    const maze_t *maze = make_maze(&recipe);
    ck_assert_int_eq(model_census(model_of(maze)).cells, maze_solution_length(maze_solve(maze, NULL)) + 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, corners_are_those_of_the_largest_region);
    tcase_add_loop_test(tests, moving_one_end_leaves_the_other_even_on_the_same_cell, 0, 4);
    tcase_add_test(tests, a_level_keeps_its_ends_unless_its_keys_are_placed_afresh);
    tcase_add_loop_test(tests, braiding_a_tile_map_digs_through_its_walls, 0, 2);
    tcase_add_loop_test(tests, longest_ends_are_farthest_apart, 0, KINDS);
    tcase_add_test(tests, a_large_maze_with_loops_gets_a_lower_bound);
    tcase_add_loop_test(tests, directed_trees_lead_to_or_from_the_root, 0, KINDS);
    tcase_add_loop_test(tests, two_passes_let_every_cell_reach_every_other, 0, KINDS);
    tcase_add_test(tests, the_root_follows_the_corner);
    tcase_add_loop_test(tests, oneway_spares_a_route_unless_told_not_to, 0, KINDS);
    tcase_add_loop_test(tests, a_full_braid_leaves_only_dead_ends_with_no_wall_to_open, 0, KINDS);
    tcase_add_loop_test(tests, culling_keeps_the_maze_whole_and_its_route, 0, KINDS);
    tcase_add_loop_test(tests, each_key_lies_between_its_door_and_the_one_before, 0, KINDS);
    tcase_add_loop_test(tests, doors_in_a_maze_with_loops_stand_at_bottlenecks, 0, 5);
    tcase_add_loop_test(tests, items_prefer_dead_ends_off_the_route, 0, 5);
    tcase_add_test(tests, too_many_items_are_refused_with_what_would_fit);
    tcase_add_loop_test(tests, combining_works_on_each_direction, 0, WOVEN);
    tcase_add_test(tests, combining_needs_the_same_grid_and_crossings);
    tcase_add_test(tests, a_position_needs_only_x_and_y);
    tcase_add_test(tests, a_cull_pass_costs_by_its_dead_ends);
    tcase_add_test(tests, many_cull_passes_leave_only_the_solution);
}
