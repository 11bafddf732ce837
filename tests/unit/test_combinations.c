/* Recipes drawn at random from all the options at once, since faults hide where two of them meet. */
#include "base/random.h"
#include "generate/algorithm.h"
#include "grid/maze.h"
#include "option/options.h"
#include "support/model.h"
#include "support/suite.h"

#include <string.h>

enum { ROUNDS = 8, RECIPES_A_ROUND = 400 };

static struct random dice;

static bool one_in(uint32_t count) {
    return random_below(&dice, count) == 0;
}

/* Adds one of the choices, which have a | between them, to the query. */
static void add_any(const char **query, const char *name, const char *choices) {
    uint32_t count = 1;
    for (const char *at = choices; *at; at++) count += *at == '|';
    for (uint32_t skipped = random_below(&dice, count); skipped > 0; skipped--)
        choices = strchr(choices, '|') + 1;
    *query = context_format(context, "%s&%s=%.*s", *query, name, (int)strcspn(choices, "|"), choices);
}

static const struct algorithm *any_algorithm(void) {
    uint32_t count = 1;
    while (algorithm_at(count)) count++;
    return algorithm_at(random_below(&dice, count));
}

static const struct shape *any_shape(void) {
    uint32_t count = 1;
    while (shape_at(count)) count++;
    return one_in(3) ? &shape_square : shape_at(random_below(&dice, count));
}

static void add_grid(const char **query, const struct shape *shape) {
    add_any(query, "shape", shape->name);
    if (shape->is_round) {
        add_any(query, "rings", "1|2|3|5");
    } else if (shape->net.faces) {
        add_any(query, "w", "1|2|3|5");
    } else if (entry_takes(shape, "wrap") && one_in(3)) {
        add_any(query, "wrap", shape->is_square ? "x|y|both|mobius|klein" : "x|y|both");
        add_any(query, "w", "4|6|8");
        add_any(query, "h", "4|6");
    } else {
        add_any(query, "w", "1|2|3|6|9");
        add_any(query, "h", "1|2|3|6|7");
    }
    if (one_in(4)) add_any(query, "levels", "2|3");
    if (one_in(3)) add_any(query, "mask", "circle|heart|triangle|..x../x...x/..x..|.x../.x../..../xx.x");
}

static const char *any_tree(const struct algorithm *algorithm) {
    static const struct {
        const char *name, *choices;
    } options[] = {
        {"corner", "ne|nw|sw|se"}, {"bias", "0|0.2|1"},
        {"straight", "0.5|1"},     {"pick", "newest|oldest|middle|random|cheapest|cheapest:1,middle:2"},
        {"stairs", "0.01|0.5|1"},  {"weave", "0.3|1"},
    };
    const struct shape *shape = any_shape();
    const char *query =
        context_format(context, "seed=%u&algo=%s", random_below(&dice, 1000), algorithm->name);
    add_grid(&query, shape);
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (entry_takes(algorithm, options[i].name) &&
            (strcmp(options[i].name, "weave") != 0 || entry_takes(shape, "weave")) && one_in(2))
            add_any(&query, options[i].name, options[i].choices);
    if (one_in(10)) add_any(&query, "difficulty", "easy|hard");
    return query;
}

static const char *with_any_changes(const char *query, const struct algorithm *algorithm) {
    if (one_in(3)) add_any(&query, "ends", "corners|longest");
    if (one_in(2)) {
        bool two_pass = one_in(3);
        add_any(&query, "directed", two_pass ? "two-pass" : "to-root|from-root");
        /* A second pass by rows would take the bias for itself, and so change the tree. */
        const struct algorithm *second = any_algorithm();
        if (two_pass && !(second->rows && !algorithm->rows && strstr(query, "bias=")) && one_in(2))
            add_any(&query, "algo2", second->name);
        if (!entry_takes(algorithm, "corner") && one_in(2)) add_any(&query, "corner", "ne|nw|sw|se");
    } else if (one_in(3)) {
        add_any(&query, "oneway", "0.3|1");
    }
    if (one_in(3)) add_any(&query, "braid", "0.5|1");
    if (one_in(4)) add_any(&query, "cull", "0.5|1,1");
    return query;
}

/* NULL where the mask leaves nothing of so small a grid. */
static maze_t *make(const char *query) {
    maze_t *maze = maze_make(options_of(query));
    if (!maze) assert_error(MAZE_BAD_PARAMETER, "mask", "no cells");
    return maze;
}

static void assert_tree_is_kept(const struct model *tree, const struct model *changed, const char *query) {
    for (int from = 0; from < tree->count; from++) {
        for (int i = 0; changed->cells[from].exists && i < tree->cells[from].exit_count; i++) {
            int to = tree->cells[from].exits[i];
            if (changed->cells[to].exists && !model_leads(changed, from, to) &&
                !model_leads(changed, to, from))
                ck_abort_msg("%s lost a passage of its tree", query);
        }
    }
}

static void assert_arrows_are_right(const struct model *tree, const maze_t *maze, const struct model *model,
                                    maze_directed rule, const char *query) {
    if (rule == MAZE_TWO_WAY) {
        ck_assert_msg(model_distances(model, model->start, MODEL_NONE)[model->finish] != MODEL_NONE,
                      "%s cannot be solved", query);
        return;
    }
    int root = (int)maze->root;
    const int *in_region = model_distances(tree, root, MODEL_NONE),
              *from_root = model_distances(model, root, MODEL_NONE);
    for (int cell = 0; cell < model->count; cell++) {
        if (!model->cells[cell].exists || in_region[cell] == MODEL_NONE) continue;
        if ((rule != MAZE_TO_ROOT && from_root[cell] == MODEL_NONE) ||
            (rule != MAZE_FROM_ROOT && model_distances(model, cell, MODEL_NONE)[root] == MODEL_NONE))
            ck_abort_msg("%s cuts cell %d off from the root", query, cell);
    }
}

START_TEST(any_changes_keep_any_tree_and_their_own_promises) {
    dice = random_fork(random_stream("combinations", STREAM_TREE), _i);
    int made = 0;
    for (int i = 0; i < RECIPES_A_ROUND; i++) {
        const struct algorithm *algorithm = any_algorithm();
        const char *plain = any_tree(algorithm), *query = with_any_changes(plain, algorithm);
        const maze_t *tree = make(plain), *maze = make(query);
        if (!tree || !maze) continue;
        made++;
        assert_perfect(tree, plain);
        const struct model *before = model_of(tree), *after = model_of(maze);
        assert_tree_is_kept(before, after, query);
        assert_arrows_are_right(before, maze, after, options_of(query)->directed, query);
    }
    ck_assert_int_gt(made, RECIPES_A_ROUND * 9 / 10);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, any_changes_keep_any_tree_and_their_own_promises, 0, ROUNDS);
}
