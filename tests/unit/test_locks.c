/* Solving with doors, against a search of every pair of a cell and a set of keys. */
#include "base/random.h"
#include "option/options.h"
#include "solve/solver.h"
#include "support/ask.h"
#include "support/model.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_IDS = 8, MOST_CELLS = 256, NOTHING = -1 };

/* ck_assert writes to a file at each call, which is too slow for every step of every walk. */
#define EXPECT(condition) ((condition) ? (void)0 : (void)ck_abort_msg("%s, on %s", #condition, described))

static const char *described = "";

static maze_t *make(const char *query) {
    described = query;
    return maze_of(query);
}

static maze_solution *solve(const maze_t *maze, const char *solver, struct solve_rules rules) {
    maze_options options = default_options;
    if (solver) options.solver = registry_find(&solver_registry, solver);
    maze_solution *solution = solve_by_rules(maze, &options, &rules);
    if (!solution) ck_abort_msg("%s, on %s", maze_context_error(context)->detail, described);
    return solution;
}

/* Keys are bits, by id. */
struct game {
    const struct model *model;
    unsigned gives[MOST_CELLS], needs[MOST_CELLS];
    int from;
    unsigned held;
};

static void place_items(struct game *game, const maze_t *maze) {
    EXPECT(game->model->count <= MOST_CELLS);
    memset(game->gives, 0, sizeof game->gives);
    memset(game->needs, 0, sizeof game->needs);
    maze_item item;
    for (size_t i = 0; maze_item_get(maze, i, &item); i++) {
        int cell = model_index(game->model, item.at);
        if (item.type == MAZE_ITEM_KEY) game->gives[cell] = 1u << item.id;
        if (item.type == MAZE_ITEM_DOOR) game->needs[cell] = 1u << item.id;
    }
}

static int fewest_moves(const struct game *game) {
    static struct standing {
        int cell, moves;
        unsigned held;
    } queue[MOST_CELLS << MOST_IDS];
    static bool seen[MOST_CELLS][1 << MOST_IDS];
    memset(seen, 0, sizeof seen);
    size_t count = 0;
    queue[count++] = (struct standing){game->from, 0, game->held | game->gives[game->from]};
    seen[game->from][queue[0].held] = true;
    for (size_t next = 0; next < count; next++) {
        struct standing now = queue[next];
        if (now.cell == game->model->finish) return now.moves;
        const struct model_cell *cell = &game->model->cells[now.cell];
        for (int i = 0; i < cell->exit_count; i++) {
            int to = cell->exits[i];
            unsigned held = now.held | game->gives[to];
            if (game->needs[to] & ~now.held || seen[to][held]) continue;
            seen[to][held] = true;
            queue[count++] = (struct standing){to, now.moves + 1, held};
        }
    }
    return NOTHING;
}

/* Fails the test at an illegal move. Gives the last cell. */
static int replay(const struct game *game, const maze_t *maze, struct path path) {
    unsigned held = game->held;
    int at = NOTHING;
    for (size_t i = 0; i < path.count; i++) {
        int to = model_index(game->model, grid_position(&maze->grid, path.cells[i]));
        EXPECT(i == 0 ? to == game->from : model_leads(game->model, at, to) && !(game->needs[to] & ~held));
        held |= game->gives[to];
        at = to;
    }
    return at;
}

/* Gives the fewest moves. */
static int check_solvers(const struct game *game, const maze_t *maze, struct solve_rules rules,
                         bool is_tree) {
    int best = fewest_moves(game);
    bool door_is_to_blame = best == NOTHING && model_distances(game->model, game->from,
                                                               MODEL_NONE)[game->model->finish] != MODEL_NONE;
    for (size_t i = 0; solver_at(i); i++) {
        const struct solver *solver = solver_at(i);
        maze_solution *solution = solve(maze, solver->name, rules);
        int64_t length = maze_solution_length(solution);
        bool is_sure = !solver->walks || (!maze->grid.directed && !game->needs[game->from] &&
                                          (is_tree || solver != &solver_wall_follower));
        EXPECT(replay(game, maze, solution->path) == (length == NOTHING ? NOTHING : game->model->finish));
        replay(game, maze, solution->walk);
        EXPECT(solver->walks || length == best);
        EXPECT(!is_sure || (length == NOTHING) == (best == NOTHING));
        EXPECT(solution->shut_door.why ? door_is_to_blame : !door_is_to_blame || !is_sure);
        EXPECT(!solution->shut_door.why ||
               game->needs[solution->shut_door.cell] == 1u << solution->shut_door.id);
        maze_solution_free(solution);
    }
    maze_analysis *analysis = analyze_by_rules(maze, &rules);
    EXPECT(analysis && maze_analysis_solution_length(analysis) == best);
    EXPECT(best == NOTHING ? analysis->difficulty == 0 : analysis->difficulty >= (uint64_t)best);
    maze_analysis_free(analysis);
    return best;
}

static const char *const grids[] = {
    "w=9&h=7",
    "w=12&algo=kruskal",
    "w=6&h=4&levels=2&wrap=x",
    "w=13&mask=heart",
    "w=9&weave=1",
    "shape=hex&w=8",
    "shape=triangle&w=14&h=8",
    "shape=upsilon&w=8",
    "shape=polar&rings=6",
};

START_TEST(a_generated_level_is_solved_in_the_fewest_moves) {
    for (int seed = 0; seed < 12; seed++) {
        int braid = seed % 3 * 4;
        const maze_t *maze =
            make(context_format(context, "%s&seed=%d&ends=longest&keys=%d&braid=0.%d&treasures=2", grids[_i],
                                seed, 1 + seed % 5, braid));
        struct game game = {.model = model_of(maze)};
        game.from = game.model->start;
        place_items(&game, maze);
        EXPECT(check_solvers(&game, maze, USUAL_SOLVE_RULES, braid == 0) != NOTHING);
    }
}
END_TEST

static cell_t any_cell(const maze_t *maze, struct random *random) {
    for (;;) {
        cell_t cell = random_below(random, maze->grid.count);
        if (!grid_is_hole(&maze->grid, cell)) return cell;
    }
}

/* Each id gets up to two keys and three doors, anywhere, the ends included. */
static void scatter_items(maze_t *maze, struct random *random) {
    static const uint32_t key_counts[] = {1, 1, 1, 1, 1, 1, 2, 2, 0};
    bool taken[MOST_CELLS] = {0};
    maze->item_count = 0;
    for (uint32_t id = 1 + random_below(random, MOST_IDS); id-- > 0;) {
        uint32_t keys = key_counts[random_below(random, COUNT_OF(key_counts))];
        for (uint32_t left = keys + random_below(random, 4); left-- > 0;) {
            cell_t cell = any_cell(maze, random);
            if (!taken[cell])
                EXPECT(maze_add_item(maze, left < keys ? MAZE_ITEM_KEY : MAZE_ITEM_DOOR, id, cell));
            taken[cell] = true;
        }
    }
}

START_TEST(so_is_one_with_its_items_anywhere_from_any_cell) {
    static const char *const changes[] = {"", "&braid=0.3", "&braid=1", "&braid=1&oneway=0.2",
                                          "&directed=two-pass"};
    int detours = 0, unsolved = 0;
    for (size_t change = 0; change < COUNT_OF(changes); change++) {
        maze_t *maze = make(context_format(context, "%s%s&seed=%d", grids[_i], changes[change], _i));
        struct game game = {.model = model_of(maze)};
        struct random random = random_stream(described, STREAM_DOORS);
        for (int round = 0; round < 150; round++) {
            uint32_t in_hand = random_below(&random, MOST_IDS);
            struct solve_rules rules = {true, any_cell(maze, &random), &in_hand, round % 3 == 0};
            scatter_items(maze, &random);
            place_items(&game, maze);
            game.from = model_index(game.model, grid_position(&maze->grid, rules.from));
            game.held = (unsigned)rules.held_count << in_hand;
            int best = check_solvers(&game, maze, rules, change == 0);
            rules.locks = false;
            int64_t direct = maze_solution_length(solve(maze, NULL, rules));
            EXPECT(direct == model_distances(game.model, game.from, MODEL_NONE)[game.model->finish]);
            detours += best > direct;
            unsolved += best == NOTHING;
        }
    }
    ck_assert_int_gt(detours, 50);
    ck_assert_int_gt(unsolved, 50);
}
END_TEST

/* Moves each key to anywhere before a door: the first if `together` is large, and its own if that is 1. */
static void shuffle_keys(maze_t *maze, uint32_t together) {
    struct search search;
    struct random random = random_stream(described, STREAM_DOORS);
    bool *taken = context_zalloc(context, maze->grid.count, sizeof *taken);
    ASSERT_OK(taken && search_init(&search, &maze->grid));
    size_t count = maze->item_count / 2; /* the doors come first, in their order */
    for (size_t i = 0; i < count; i++) {
        search_bar(&search, maze->items[i].cell);
        taken[maze->items[i].cell] = true;
    }
    ASSERT_OK(search_run(&search, SEARCH_EXITS, maze->start, NO_CELL));
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && i % together == 0)
            for (size_t door = i - together; door < i; door++)
                ASSERT_OK(search_run(&search, SEARCH_EXITS, maze->items[door].cell, NO_CELL));
        cell_t cell;
        do cell = search.order[random_below(&random, search.reached)];
        while (taken[cell]);
        taken[maze->items[count + i].cell = cell] = true;
    }
}

START_TEST(the_order_of_many_keys_is_the_best) {
    for (int seed = 0; seed < 60; seed++) {
        maze_t *maze = make(context_format(context, "w=16&keys=%d&seed=%d&braid=0.%d&ends=longest", MOST_IDS,
                                           seed, seed % 4 * 3));
        shuffle_keys(maze, (const uint32_t[]){MOST_IDS, 3, 1}[seed % 3]);
        struct game game = {.model = model_of(maze)};
        game.from = game.model->start;
        place_items(&game, maze);
        EXPECT(check_solvers(&game, maze, USUAL_SOLVE_RULES, seed % 4 == 0) != NOTHING);
    }
}
END_TEST

/* A corridor runs east under a comb of teeth, each with a key at its tip, and then through all
 * their doors. */
static maze_t *comb(uint32_t teeth, bool has_loops) {
    uint32_t width = 2 * teeth + 1;
    maze_t *maze = maze_new(context, &(struct grid_size){&shape_square, width, 2, 1, MAZE_WRAP_NONE});
    ASSERT_OK(maze);
    for (cell_t x = 0; x + 1 < width; x++) grid_link(&maze->grid, width + x, PORT_EAST);
    for (cell_t x = 0; x < teeth; x++) {
        grid_link(&maze->grid, x, PORT_SOUTH);
        if (has_loops && x % 3 == 1) grid_link(&maze->grid, x, PORT_WEST);
        ASSERT_OK(maze_add_item(maze, MAZE_ITEM_KEY, 1000 * x, x) &&
                  maze_add_item(maze, MAZE_ITEM_DOOR, 1000 * x, 2 * width - 2 - x));
    }
    maze->start = width + teeth / 2;
    maze->finish = 2 * width - 1;
    return maze;
}

/* The budget outlives the test's context. */
static void limit_memory(size_t bytes) {
    static maze_budget *volatile budget;
    context->options.budget = budget = maze_budget_new(bytes);
}

/* A search of every set of keys would pass the budget at once. */
START_TEST(many_keys_take_little_memory) {
    limit_memory(32 << 20);
    ck_assert_int_eq(maze_solution_length(solve(comb(200, false), NULL, USUAL_SOLVE_RULES)),
                     100 + 2 * 200 + 400);
    const maze_t *maze = make("w=300&keys=2000&seed=1&braid=0.1");
    int64_t best = maze_solution_length(solve(maze, NULL, USUAL_SOLVE_RULES));
    ck_assert_int_gt(best, maze_solution_length(solve(maze, NULL, (struct solve_rules){.from = NO_CELL})));
}
END_TEST

START_TEST(so_do_shuffled_keys_among_loops) {
    limit_memory(8 << 20);
    maze_t *maze = make(_i % 2 ? "w=100&keys=60&braid=0.5&ends=longest&seed=1"
                               : "w=60&keys=60&braid=0.5&ends=longest&seed=2");
    shuffle_keys(maze, (const uint32_t[]){1, 4, 20}[_i / 2]);
    const maze_solution *solution = solve(maze, NULL, USUAL_SOLVE_RULES);
    ck_assert_int_gt(maze_solution_length(solution), 0);
    ck_assert_int_le(maze_solution_length(solution),
                     maze_solution_length(solve(maze, "tremaux", USUAL_SOLVE_RULES)));
}
END_TEST

START_TEST(a_walker_does_not_go_round_again_for_each_key) {
    const maze_t *maze = make("w=100&keys=200&seed=1");
    for (int i = 0; i < 2; i++) {
        const maze_solution *solution = solve(maze, i ? "tremaux" : "wall-follower", USUAL_SOLVE_RULES);
        ck_assert_int_gt(maze_solution_length(solution), 0);
        ck_assert_int_lt(maze_solution_walk_length(solution), 4 * 100 * 100);
    }
}
END_TEST

START_TEST(a_level_that_is_too_hard_fails_and_is_not_guessed_at) {
    limit_memory(4 << 20);
    const maze_t *maze = comb(200, true);
    ck_assert_ptr_null(maze_solve(maze, NULL));
    assert_error(MAZE_OVER_LIMIT, "locks", "memory limit");
}
END_TEST

START_TEST(so_does_one_that_takes_too_long) {
    const maze_t *maze = comb(200, true);
    context->options.time_limit_ms = 100;
    context_restart_clock(context);
    ck_assert_ptr_null(maze_solve(maze, NULL));
    ck_assert_int_eq(maze_context_error(context)->status, MAZE_TIMED_OUT);
}
END_TEST

START_TEST(scratch_is_given_back) {
    maze_t *maze = make("w=150&keys=5&seed=1");
    shuffle_keys(maze, 5);
    for (int round = 0; round < 2; round++, maze->item_count--) { /* then a key is missing */
        const struct block *newest = context->blocks;
        for (size_t i = 0; solver_at(i); i++)
            maze_solution_free(solve(maze, solver_at(i)->name, USUAL_SOLVE_RULES));
        maze_analysis_free(maze_analyze(maze));
        ck_assert_ptr_eq(context->blocks, newest);
    }
}
END_TEST

static const char *text_of(const char *target, const char *body) {
    return body_of(ASK(target, .body = body));
}

/* The finish lies west of the start, behind a door. The items follow. */
#define CORRIDOR                                                                                             \
    "{\"grid\":[[[\"east\"],[\"west\",\"east\"],[\"west\",\"east\"],[\"west\",\"east\"],[\"west\"]]],"       \
    "\"start\":[2,0],\"finish\":[0,0],\"items\":[{\"type\":\"door\",\"id\":7,\"at\":[1,0]}"
#define KEY_AT(x) ",{\"type\":\"key\",\"id\":7,\"at\":[" #x ",0]}"

START_TEST(every_reply_shows_the_way_to_the_key) {
    const char *level = CORRIDOR KEY_AT(4) "]}", *cells = "[[2,0],[3,0],[4,0],[3,0],[2,0],[1,0],[0,0]]";
    ck_assert_str_eq(member_of(ASK("/solve", .body = level), "path"), cells);
    ck_assert_str_eq(member_of(ASK("/render?fmt=json&show=solution", .body = level), "solution"), cells);
    ck_assert_str_eq(member_of(ASK("/solve?fmt=geometry", .body = level), "solution"), cells);
    ck_assert_str_eq(member_of(ASK("/solve?fmt=tiles", .body = level), "solution"),
                     "[[5,1],[6,1],[7,1],[8,1],[9,1],[8,1],[7,1],[6,1],[5,1],[4,1],[3,1],[2,1],[1,1]]");
    ck_assert_str_eq(text_of("/solve?fmt=blocks", level), "###########\n#*********#\n###########\n");
    ck_assert_ptr_nonnull(strstr(text_of("/solve?fmt=hex42", level), "\nEEWWWW\n"));
    ck_assert_str_eq(member_of(ASK("/analyze", .body = level), "difficulty"), "6");
}
END_TEST

START_TEST(locks_false_opens_every_door) {
    ck_assert_str_eq(member_of(ASK("/solve?w=15&seed=0&keys=3"), "length"), "204");
    ck_assert_str_eq(member_of(ASK("/solve?w=15&seed=0&keys=3&locks=false"), "length"), "50");
    ck_assert_str_eq(member_of(ASK("/analyze?w=15&seed=0&keys=3"), "solution_length"), "204");
    ck_assert_str_eq(member_of(ASK("/analyze?w=15&seed=0&keys=3&locks=false"), "difficulty"),
                     member_of(ASK("/analyze?w=15&seed=0"), "difficulty"));
    ck_assert_uint_gt(ASK("/book?count=3&w=30&seed=0&keys=9")->body_size,
                      ASK("/book?count=3&w=30&seed=0&keys=9&locks=false")->body_size + 500);
}
END_TEST

START_TEST(a_warning_names_the_door_that_stays_shut) {
    const char *behind = CORRIDOR KEY_AT(0) "]}";
    ck_assert_str_eq(member_of(ASK("/solve", .body = behind), "solved"), "false");
    ck_assert_str_eq(member_of(ASK("/solve?solver=tremaux", .body = behind), "warnings"),
                     "[\"Door 7 at 1,0 bars the way to the finish: its key cannot be reached.\"]");
    ck_assert_str_eq(member_of(ASK("/analyze", .body = CORRIDOR "]}"), "warnings"),
                     "[\"Door 7 at 1,0 bars the way to the finish: it has no key.\"]");
    ck_assert_str_eq(member_of(ASK("/solve?locks=false", .body = behind), "warnings"), "absent");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_generated_level_is_solved_in_the_fewest_moves, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, so_is_one_with_its_items_anywhere_from_any_cell, 0, COUNT_OF(grids));
    tcase_add_test(tests, the_order_of_many_keys_is_the_best);
    tcase_add_test(tests, many_keys_take_little_memory);
    tcase_add_loop_test(tests, so_do_shuffled_keys_among_loops, 0, 6);
    tcase_add_test(tests, a_walker_does_not_go_round_again_for_each_key);
    tcase_add_test(tests, a_level_that_is_too_hard_fails_and_is_not_guessed_at);
    tcase_add_test(tests, so_does_one_that_takes_too_long);
    tcase_add_test(tests, scratch_is_given_back);
    tcase_add_test(tests, every_reply_shows_the_way_to_the_key);
    tcase_add_test(tests, locks_false_opens_every_door);
    tcase_add_test(tests, a_warning_names_the_door_that_stays_shut);
}
