/* The solvers and the analysis, against a reference that knows only maze_cell_exits and relaxes distances
 * until they settle. */
#include "api/api.h"
#include "solve/estimate.h"
#include "solve/solver.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PLACES = 512, FAR = 1 << 20, SEEDS = 6 };

/* ck_assert writes to a file at each call, which is too slow for every step of every walk. */
#define EXPECT(condition) ((condition) ? (void)0 : (void)ck_abort_msg("%s, on %s", #condition, described))

static const char *described = "";

static const char *const grids[] = {
    "w=1",
    "w=2&h=1",
    "w=9&h=7",
    "w=7&h=3&wrap=both",
    "w=4&h=3&levels=3&wrap=x",
    "w=11&mask=heart",
    "mask=...x../...x../.x.x..",
    "w=9&weave=1",
    "w=3&h=9&weave=1&wrap=both&algo=kruskal",
    "w=9&h=8&weave=1&wrap=both&algo=kruskal",
    "w=5&weave=0.8&levels=2",
    "shape=hex&w=7",
    "shape=hex&w=8&h=3&wrap=both",
    "shape=hex&w=4&h=9&wrap=y&levels=2",
    "shape=triangle&w=11&h=6",
    "shape=triangle&w=10&h=4&wrap=both",
    "shape=triangle&w=4&h=10&wrap=both",
    "shape=upsilon&w=7",
    "shape=upsilon&w=6&h=4&wrap=both&levels=2",
    "shape=polar&rings=8",
    "shape=polar&rings=3&levels=3",
};

static const char *const changes[] = {
    "",
    "&braid=0.5",
    "&braid=1&ends=longest",
    "&directed=two-pass",
    "&directed=to-root",
    "&braid=1&oneway=0.3",
    "&braid=1&oneway=0.3&solvable=false",
    "&cull=1,1",
};

static struct {
    int count, start, finish;
    maze_position places[MOST_PLACES];
    int exits[MOST_PLACES][MAZE_MOST_EXITS], exit_count[MOST_PLACES];
    int distances[MOST_PLACES]; /* from the start */
} graph;

static int number_of(maze_position at) {
    int number = 0;
    while (number < graph.count && memcmp(&graph.places[number], &at, sizeof at) != 0) number++;
    EXPECT(number < graph.count);
    return number;
}

static void relax(int origin, int distances[MOST_PLACES]) {
    for (int i = 0; i < MOST_PLACES; i++) distances[i] = i == origin ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int from = 0; from < graph.count; from++) {
            for (int i = 0; i < graph.exit_count[from]; i++) {
                int *distance = &distances[graph.exits[from][i]];
                changed |= distances[from] + 1 < *distance;
                *distance = MIN(*distance, distances[from] + 1);
            }
        }
    }
}

static void study(const maze_t *maze) {
    graph.count = 0;
    for (maze_position at = {0}; at.z < maze_size(maze).z; at.z++)
        for (at.y = 0; at.y < maze_size(maze).y; at.y++)
            for (at.x = 0; at.x < maze_row_length(maze, at.y); at.x++)
                if (maze_cell_exists(maze, at)) graph.places[graph.count++] = at;
    for (int from = 0; from < graph.count; from++) {
        maze_exit exits[MAZE_MOST_EXITS];
        graph.exit_count[from] = maze_cell_exits(maze, graph.places[from], exits);
        for (int i = 0; i < graph.exit_count[from]; i++) graph.exits[from][i] = number_of(exits[i].to);
    }
    graph.start = number_of(maze_start(maze));
    graph.finish = number_of(maze_finish(maze));
    relax(graph.start, graph.distances);
}

static int ways(int from, int to) {
    int count = 0;
    for (int i = 0; i < graph.exit_count[from]; i++) count += graph.exits[from][i] == to;
    return count;
}

static int shortest(void) {
    return graph.distances[graph.finish] == FAR ? -1 : graph.distances[graph.finish];
}

static maze_t *make(const char *query) {
    maze_t *maze = maze_of(query);
    described = query;
    return maze;
}

/* Odd seeds move the ends to any two cells, so that some mazes have no way through. */
static void for_each_maze(const char *grid, void (*check)(const maze_t *maze)) {
    for (size_t change = 0; change < COUNT_OF(changes); change++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            maze_t *maze = make(context_format(context, "%s%s&seed=%d", grid, changes[change], seed));
            struct random random = random_stream(described, STREAM_SOLVER);
            for (int end = 0; end < 2 * (seed % 2); end++) {
                cell_t *cell = end ? &maze->finish : &maze->start;
                do *cell = random_below(&random, maze->grid.count);
                while (grid_is_hole(&maze->grid, *cell));
            }
            study(maze);
            check(maze);
            maze_free(maze);
        }
    }
}

static maze_solution *solve_with(const maze_t *maze, const char *solver, maze_hand hand, int32_t max_steps) {
    maze_solution *solution = maze_solve(maze, &(maze_solve_options){solver, hand, max_steps, NULL});
    if (!solution) ck_abort_msg("%s on %s: %s", solver, described, maze_context_error(context)->detail);
    return solution;
}

static maze_solution *solve(const maze_t *maze, const char *solver) {
    return solve_with(maze, solver, MAZE_HAND_UNSET, MAZE_UNSET);
}

static maze_solution *follow(const maze_t *maze, maze_hand hand) {
    return solve_with(maze, "wall-follower", hand, MAZE_UNSET);
}

static void check_shortest_paths(const maze_t *maze) {
    for (size_t i = 0; solver_at(i); i++) {
        if (solver_at(i)->walks) continue;
        maze_solution *solution = solve(maze, solver_at(i)->name);
        EXPECT(maze_solution_length(solution) == shortest());
        EXPECT(maze_solution_walk_length(solution) == -1 && !maze_solution_stopped(solution));
        int last = graph.finish, moves = 0, visited = maze_solution_visited(solution);
        EXPECT(visited > shortest() && visited <= graph.count);
        for (maze_position at; maze_solution_position(solution, moves, &at); moves++) {
            EXPECT(moves ? ways(last, number_of(at)) : number_of(at) == graph.start);
            last = number_of(at);
        }
        EXPECT(last == graph.finish && moves == shortest() + 1);
    }
}

START_TEST(the_searches_find_a_shortest_path_or_none) {
    for_each_maze(grids[_i], check_shortest_paths);
}
END_TEST

struct tally {
    int path[MOST_PLACES], path_count; /* the walk so far, with its loops erased */
    int last, visited;
    bool seen[MOST_PLACES];
    int crossings[MOST_PLACES][MAZE_MOST_EXITS];
};

static void tally_step(struct tally *tally, int to) {
    int place = 0;
    while (place < tally->path_count && tally->path[place] != to) place++;
    tally->path[place] = tally->last = to;
    tally->path_count = place + 1;
    tally->visited += !tally->seen[to];
    tally->seen[to] = true;
}

/* Gives the cell where it ended. With `once`, no passage may be walked twice in the same direction. */
static int check_walk(const maze_solution *solution, bool once) {
    struct tally tally = {0};
    size_t steps = 0;
    for (maze_position at; maze_solution_walk_position(solution, steps, &at); steps++) {
        int to = number_of(at), from = tally.last, exit = 0;
        EXPECT(steps ? ways(from, to) && from != graph.finish : to == graph.start);
        while (steps && graph.exits[from][exit] != to) exit++;
        EXPECT(!steps || !once || ++tally.crossings[from][exit] <= ways(from, to));
        tally_step(&tally, to);
    }
    bool arrived = tally.last == graph.finish;
    EXPECT(maze_solution_walk_length(solution) + 1 == (int64_t)steps);
    EXPECT((int)maze_solution_visited(solution) == tally.visited);
    EXPECT(arrived ? !maze_solution_stopped(solution)
                   : !strstr(maze_solution_stopped(solution), "most steps"));
    EXPECT(maze_solution_length(solution) == (arrived ? tally.path_count - 1 : -1));
    maze_position at;
    for (int i = 0; maze_solution_position(solution, i, &at); i++) EXPECT(number_of(at) == tally.path[i]);
    return tally.last;
}

static void expect_finish_or_no_way_on(int end) {
    int distances[MOST_PLACES];
    relax(end, distances);
    EXPECT(end == graph.finish || distances[graph.finish] == FAR);
}

static void check_walkers(const maze_t *maze) {
    bool is_forest = !maze->grid.directed && !strstr(described, "braid");
    expect_finish_or_no_way_on(check_walk(solve(maze, "tremaux"), !maze->grid.directed));
    if (graph.count < 100) expect_finish_or_no_way_on(check_walk(solve(maze, "random-walk"), false));
    for (maze_hand hand = MAZE_HAND_LEFT; hand <= MAZE_HAND_RIGHT; hand++) {
        int end = check_walk(follow(maze, hand), true);
        if (is_forest) expect_finish_or_no_way_on(end);
    }
}

START_TEST(the_walkers_keep_to_the_passages_and_end) {
    for_each_maze(grids[_i], check_walkers);
}
END_TEST

static void check_counts(const maze_analysis *analysis) {
    int passage_ends = 0, junctions = 0, dead_ends = 0, components = graph.count, part[MOST_PLACES];
    for (int i = 0; i < MOST_PLACES; i++) part[i] = i;
    for (int from = 0; from < graph.count; from++) {
        int degree = 0;
        for (int to = 0; to < graph.count; to++) {
            int joins = MAX(ways(from, to), ways(to, from)), lost = part[to];
            degree += joins;
            if (!joins || lost == part[from]) continue;
            for (int i = 0; i < graph.count; i++) part[i] = part[i] == lost ? part[from] : part[i];
            components--;
        }
        maze_position at;
        if (degree == 1)
            EXPECT(maze_analysis_dead_end_position(analysis, dead_ends++, &at) && number_of(at) == from);
        junctions += degree >= 3;
        passage_ends += degree;
    }
    EXPECT((int)maze_analysis_cells(analysis) == graph.count);
    EXPECT((int)maze_analysis_passages(analysis) == passage_ends / 2);
    EXPECT((int)maze_analysis_components(analysis) == components);
    EXPECT((int)maze_analysis_loops(analysis) == passage_ends / 2 - graph.count + components);
    EXPECT(maze_analysis_is_perfect(analysis) == (components == 1 && passage_ends / 2 == graph.count - 1));
    EXPECT((int)maze_analysis_junctions(analysis) == junctions);
    EXPECT((int)maze_analysis_dead_ends(analysis) == dead_ends);
}

static int farthest_from(int origin) {
    int distances[MOST_PLACES], farthest = 0;
    relax(origin, distances);
    for (int i = 0; i < graph.count; i++)
        if (distances[i] != FAR) farthest = MAX(farthest, distances[i]);
    return farthest;
}

static void check_analysis(const maze_t *maze) {
    const maze_analysis *analysis = maze_analyze(maze);
    EXPECT(analysis);
    check_counts(analysis);
    EXPECT(maze_analysis_solution_length(analysis) == shortest());
    EXPECT((int64_t)maze_analysis_difficulty(analysis) >= shortest());
    EXPECT(graph.distances[number_of(maze_analysis_farthest(analysis))] == farthest_from(graph.start));
    int longest = 0;
    for (int i = 0; i < graph.count; i++) {
        int reach = farthest_from(i);
        longest = MAX(longest, reach);
    }
    EXPECT(maze_analysis_longest_is_exact(analysis) && maze_analysis_longest_length(analysis) == longest);
    maze_position at;
    EXPECT(maze_analysis_longest_position(analysis, 0, &at) && farthest_from(number_of(at)) == longest);
    EXPECT(!maze_analysis_longest_position(analysis, longest + 1, &at));
}

START_TEST(the_analysis_agrees_with_the_reference) {
    for_each_maze(grids[_i], check_analysis);
}
END_TEST

static maze_t *make_open(const char *query) {
    maze_t *maze = make(query);
    for (cell_t cell = 0; cell < maze->grid.count; cell++) maze->grid.open[cell] = maze->grid.ports[cell];
    return maze;
}

/* A* is right if no move changes the estimate by more than 1, and gains most where the estimate is exact. */
START_TEST(the_estimate_is_consistent_and_on_open_ground_exact) {
    bool is_open = !strstr(grids[_i], "weave") && !strstr(grids[_i], "mask");
    const maze_t *maze =
        (is_open ? make_open : make)(context_format(context, "%s&braid=1&seed=1", grids[_i]));
    const struct grid *grid = &maze->grid;
    study(maze);
    for (int goal = 0; goal < graph.count; goal++) {
        struct estimate estimate;
        int distances[MOST_PLACES], guesses[MOST_PLACES];
        EXPECT(estimate_init(&estimate, grid, grid_cell(grid, graph.places[goal])));
        relax(goal, distances);
        for (int i = 0; i < graph.count; i++)
            guesses[i] = estimate_moves(&estimate, grid_cell(grid, graph.places[i]));
        for (int from = 0; from < graph.count; from++) {
            for (int i = 0; i < graph.exit_count[from]; i++)
                EXPECT(abs(guesses[from] - guesses[graph.exits[from][i]]) <= 1);
            EXPECT(guesses[from] <= distances[from]);
            EXPECT(!is_open || strstr(grids[_i], "upsilon") || guesses[from] == distances[from]);
        }
    }
}
END_TEST

START_TEST(astar_crosses_open_ground_without_looking_round) {
    const char *const queries[] = {"w=60",
                                   "w=60&wrap=both&finish=35,35",
                                   "w=20&levels=9",
                                   "shape=hex&w=60",
                                   "shape=triangle&w=60",
                                   "shape=upsilon&w=60&h=40",
                                   "shape=polar&rings=30&start=5,29&finish=60,25"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const maze_t *maze = make_open(queries[i]);
        const maze_solution *astar = solve(maze, "A*"), *bfs = maze_solve(maze, NULL);
        ck_assert_int_eq(maze_solution_length(astar), maze_solution_length(bfs));
        EXPECT(maze_solution_visited(astar) * 10 < maze_solution_visited(bfs));
    }
}
END_TEST

static const char *walk_of(const maze_solution *solution) {
    const char *text = "";
    maze_position at;
    for (size_t i = 0; maze_solution_walk_position(solution, i, &at); i++)
        text = context_format(context, "%s%d%d ", text, at.x, at.y);
    return text;
}

START_TEST(each_hand_keeps_to_its_own_wall) {
    ck_assert_str_eq(walk_of(follow(make_open("w=3"), MAZE_HAND_UNSET)), "00 10 20 21 22 ");
    ck_assert_str_eq(walk_of(follow(make_open("w=3"), MAZE_HAND_RIGHT)), "00 01 02 12 22 ");
    const maze_solution *circling = follow(make_open("w=3&finish=1,1"), MAZE_HAND_LEFT);
    ck_assert_str_eq(walk_of(circling), "00 10 20 21 22 12 02 01 00 ");
    ck_assert_ptr_nonnull(strstr(maze_solution_stopped(circling), "circle"));
}
END_TEST

START_TEST(a_hand_on_the_outer_wall_is_not_fooled_by_loops) {
    const char *const queries[] = {"w=9&start=4,8&finish=8,3", "shape=hex&w=9&start=0,4",
                                   "shape=triangle&w=9&start=8,4&finish=0,0", "shape=upsilon&w=9&start=4,0",
                                   "shape=polar&rings=5&start=3,4&finish=15,4"};
    for (size_t i = 0; i < COUNT_OF(queries) * 20; i++) {
        const maze_t *maze =
            make(context_format(context, "%s&algo=kruskal&braid=1&seed=%zu", queries[i / 20], i));
        EXPECT(!maze_solution_stopped(follow(maze, i % 2 ? MAZE_HAND_LEFT : MAZE_HAND_RIGHT)));
    }
}
END_TEST

START_TEST(a_seed_repeats_a_walk) {
    const maze_t *maze = make("w=6&algo=kruskal&braid=1&seed=own");
    for (int i = 0; i < 2; i++) {
        maze_solve_options options = maze_solve_defaults();
        options.solver = i ? "random-walk" : "tremaux";
        const char *unseeded = walk_of(maze_solve(maze, &options));
        options.seed = "own";
        ck_assert_str_eq(walk_of(maze_solve(maze, &options)), unseeded);
        options.seed = "other";
        ck_assert_str_ne(walk_of(maze_solve(maze, &options)), unseeded);
    }
}
END_TEST

START_TEST(max_steps_is_the_most_that_a_walker_takes) {
    const maze_t *maze = make("w=6&h=1&seed=1");
    ck_assert_int_eq(maze_solution_length(solve_with(maze, "tremaux", MAZE_HAND_UNSET, 5)), 5);
    for (size_t i = 0; solver_at(i); i++) {
        if (!solver_at(i)->walks) continue;
        const maze_solution *solution = solve_with(maze, solver_at(i)->name, MAZE_HAND_UNSET, 4);
        ck_assert_int_eq(maze_solution_walk_length(solution), 4);
        ck_assert_ptr_nonnull(strstr(maze_solution_stopped(solution), "most steps"));
    }
    ck_assert_int_eq(maze_solution_walk_length(solve(make("w=200&seed=1"), "random-walk")), 1000000);
}
END_TEST

START_TEST(an_option_that_does_not_suit_is_refused) {
    const struct {
        maze_solve_options options;
        const char *param, *mention;
    } cases[] = {
        {{"tremeaux", MAZE_HAND_UNSET, MAZE_UNSET, NULL}, "solver", "Did you mean tremaux?"},
        {{"tremaux", MAZE_HAND_LEFT, MAZE_UNSET, NULL}, "hand", "wall-follower"},
        {{"wall-follower", (maze_hand)3, MAZE_UNSET, NULL}, "hand", "left, right"},
        {{"dijkstra", MAZE_HAND_UNSET, 10, NULL}, "max_steps", "bfs cannot use"},
        {{"random-walk", MAZE_HAND_UNSET, 0, NULL}, "max_steps", "from 1 to"},
        {{"random-walk", MAZE_HAND_UNSET, MAZE_MOST_STEPS + 1, NULL}, "max_steps", "from 1 to"},
        {{"wall-follower", MAZE_HAND_UNSET, MAZE_UNSET, "1"}, "seed", "no seed"},
        {{"tremaux", MAZE_HAND_UNSET, MAZE_UNSET, context_format(context, "%0129d", 0)}, "seed", "128"},
    };
    const maze_t *maze = make("w=3");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_ptr_null(maze_solve(maze, &cases[i].options));
        assert_error(MAZE_BAD_PARAMETER, cases[i].param, cases[i].mention);
    }
}
END_TEST

START_TEST(every_solver_frees_its_scratch_and_minds_the_deadline) {
    const maze_t *maze = make("w=500&seed=1&ends=longest");
    const struct block *newest = context->blocks;
    for (size_t i = 0; solver_at(i); i++) maze_solution_free(solve(maze, solver_at(i)->name));
    maze_analysis_free(maze_analyze(maze));
    ck_assert_ptr_eq(context->blocks, newest);
    for (size_t i = 0; solver_at(i); i++) {
        context_restart_clock(context);
        context->deadline_ns = 1;
        ck_assert_ptr_null(
            maze_solve(maze, &(maze_solve_options){.solver = solver_at(i)->name, .max_steps = MAZE_UNSET}));
        assert_error(MAZE_TIMED_OUT, "", "time limit");
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_searches_find_a_shortest_path_or_none, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, the_walkers_keep_to_the_passages_and_end, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, the_analysis_agrees_with_the_reference, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, the_estimate_is_consistent_and_on_open_ground_exact, 0, COUNT_OF(grids));
    tcase_add_test(tests, astar_crosses_open_ground_without_looking_round);
    tcase_add_test(tests, each_hand_keeps_to_its_own_wall);
    tcase_add_test(tests, a_hand_on_the_outer_wall_is_not_fooled_by_loops);
    tcase_add_test(tests, a_seed_repeats_a_walk);
    tcase_add_test(tests, max_steps_is_the_most_that_a_walker_takes);
    tcase_add_test(tests, an_option_that_does_not_suit_is_refused);
    tcase_add_test(tests, every_solver_frees_its_scratch_and_minds_the_deadline);
}
