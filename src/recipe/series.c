/* Many mazes of one recipe. Each has a seed of its own, drawn from the series' seed, and a repeat is passed
 * over. No formula counts the mazes that an algorithm can make, so the series ends when only repeats
 * turn up. */
#include "option/variation.h"
#include "recipe/drafts.h"

#include <stdio.h>

/* With n mazes found, a last one that is as likely as the rest is missed once in e^40 series. */
enum { TRIES_PER_MAZE_FOUND = 40, FEWEST_TRIES = 8, SPARE_TRIES = 200, MOST_CELLS_TRIED = 1 << 22 };
enum { WORK_PER_MAZE = 100 };

struct maze_series {
    maze_options options;
    maze_options own; /* of the maze in hand */
    char seed[RANDOM_SEED_SIZE];
    struct plan plan;
    struct random random;
    uint32_t count, made;
    uint64_t *seen; /* an open hash table of fingerprints, half empty; 0 is a free slot */
};

bool series_blame(const maze_options *options, uint32_t index) {
    if (!options->variation_count) return false;
    char sentence[64];
    snprintf(sentence, sizeof sentence, "That is in maze %u of %d.", index + 1, options->count);
    context_add_to_error(options->context, sentence);
    return false;
}

/* Checks every maze's recipe, and their cells together against the limit. */
static bool check_series(const maze_options *options) {
    maze_context *context = options->context;
    uint32_t count = (uint32_t)options->count, limit = MIN(context->options.max_cells, MAZE_MOST_CELLS);
    uint64_t total = 0;
    for (uint32_t index = 0; index < count; index++) {
        maze_options own;
        struct plan plan;
        options_of_maze(options, index, &own);
        if (!plan_making(&plan, &own, FOR_MAKING)) return series_blame(options, index);
        uint32_t cells = (uint32_t)plan.outlook.cells;
        if (!options->variation_count)
            return count <= limit / cells ||
                   context_fail(context, MAZE_OVER_LIMIT, "count",
                                "count can be from 1 to %u, not %u: these mazes have %u cells each, and the "
                                "limit is %u in all.",
                                limit / cells, count, cells, context->options.max_cells);
        total += cells;
        if (total > limit)
            return context_fail(
                context, MAZE_OVER_LIMIT, "count",
                "The first %u of these mazes pass the limit of %u cells in all. Ask for fewer "
                "or smaller ones.",
                index + 1, context->options.max_cells);
        if (!context_work(context, WORK_PER_MAZE)) return false;
    }
    return true;
}

maze_series *maze_series_begin_with(const maze_options *options) {
    maze_context *context = options->context;
    if (!check_series(options)) return NULL;
    uint32_t count = (uint32_t)options->count;
    char picked[RANDOM_SEED_SIZE];
    struct random random = random_stream(random_seed_or_pick(options->seed, picked), STREAM_SERIES);
    uint64_t *seen = context_zalloc(context, 2 * (size_t)count, sizeof *seen);
    maze_series *series = seen ? context_alloc(context, 1, sizeof *series) : NULL;
    if (!series) return NULL;
    *series = (maze_series){.options = *options, .random = random, .count = count, .seen = seen};
    return series;
}

static uint64_t fingerprint(const struct grid *grid) {
    uint64_t hash = 0;
    for (cell_t cell = 0; cell < grid->count; cell++)
        hash = random_mix(hash + RANDOM_STRIDE + grid->open[cell]);
    return hash ? hash : 1;
}

static bool remember_if_new(maze_series *series, uint64_t print) {
    size_t size = 2 * (size_t)series->count, slot = print % size;
    while (series->seen[slot] && series->seen[slot] != print) slot = (slot + 1) % size;
    bool is_new = !series->seen[slot];
    series->seen[slot] = print;
    return is_new;
}

/* A seed with which the recipe is refused, as for keys that do not fit, is passed over too. */
static maze_t *make_with_next_seed(maze_series *series) {
    const struct plan *plan = &series->plan;
    struct refusals refusals = {0};
    maze_t *maze;
    do {
        random_seed_text(random_next(&series->random), series->seed);
        bool has_time = context_work(plan->context, (size_t)plan->outlook.cells + WORK_PER_MAZE);
        maze = has_time ? plan_make(plan, series->seed) : NULL;
    } while (!maze && may_try_again(plan->context, &refusals, plan->outlook.cells));
    return maze;
}

static maze_t *make_new_maze(maze_series *series) {
    uint32_t cells = (uint32_t)series->plan.outlook.cells;
    uint64_t tries = (uint64_t)TRIES_PER_MAZE_FOUND * series->made + SPARE_TRIES;
    for (tries = MIN(tries, FEWEST_TRIES + MOST_CELLS_TRIED / cells); tries > 0; tries--) {
        maze_t *maze = make_with_next_seed(series);
        if (!maze || remember_if_new(series, fingerprint(&maze->grid))) return maze;
        maze_free(maze);
    }
    if (series->options.variation_count)
        context_refuse(series->plan.context, "count",
                       "This recipe gave no more different mazes. Ask for fewer, or for a larger size.");
    else
        context_refuse(series->plan.context, "count",
                       "count can be at most %u, not %u: this recipe gave no more different mazes. A larger "
                       "size gives more.",
                       series->made, series->count);
    return NULL;
}

maze_t *maze_series_next(maze_series *series) {
    if (series->made == series->count) {
        context_refuse(series->options.context, "count", "All %u mazes of the series have been made.",
                       series->count);
        return NULL;
    }
    options_of_maze(&series->options, series->made, &series->own);
    OPTION_SET(&series->own, seed, series->seed);
    maze_t *maze = plan_making(&series->plan, &series->own, FOR_MAKING) ? make_new_maze(series) : NULL;
    if (maze)
        series->made++;
    else
        series_blame(&series->options, series->made);
    return maze;
}

const maze_options *series_latest_options(const maze_series *series) {
    return &series->own;
}

void maze_series_free(maze_series *series) {
    if (!series) return;
    context_release(series->options.context, series->seen);
    context_release(series->options.context, series);
}
