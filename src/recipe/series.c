/* Many mazes of one recipe. Each has a seed of its own, drawn from the series' seed, and a repeat is passed
 * over. No formula counts the mazes that an algorithm can make, so the series ends when only repeats turn up.
 */
#include "recipe/recipe.h"

/* With n mazes found, a last one that is as likely as the rest is missed once in e^40 series. */
enum { TRIES_PER_MAZE_FOUND = 40, FEWEST_TRIES = 8, SPARE_TRIES = 200, MOST_CELLS_TRIED = 1 << 22 };

struct maze_series {
    maze_options options;
    struct plan plan;
    struct random random;
    uint32_t count, made;
    uint64_t *seen; /* an open hash table of fingerprints, half empty; 0 is a free slot */
};

maze_series *maze_series_begin_with(const maze_options *options) {
    maze_context *context = options->context;
    struct plan plan;
    if (!plan_making(&plan, options, FOR_MAKING)) return NULL;
    uint32_t count = (uint32_t)options->count, cells = (uint32_t)plan.outlook.cells;
    uint32_t most = MIN(context->options.max_cells, MAZE_MOST_CELLS) / cells;
    if (count > most) {
        context_fail(
            context, MAZE_OVER_LIMIT, "count",
            "count can be from 1 to %u, not %u: these mazes have %u cells each, and the limit is %u in all.",
            most, count, cells, context->options.max_cells);
        return NULL;
    }
    char picked[RANDOM_SEED_SIZE];
    struct random random = random_stream(random_seed_or_pick(options->seed, picked), STREAM_SERIES);
    uint64_t *seen = context_zalloc(context, 2 * (size_t)count, sizeof *seen);
    maze_series *series = seen ? context_alloc(context, 1, sizeof *series) : NULL;
    if (!series) return NULL;
    *series = (maze_series){*options, plan, random, count, 0, seen};
    series->plan.options = &series->options;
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

maze_t *maze_series_next(maze_series *series) {
    maze_context *context = series->plan.context;
    uint32_t cells = (uint32_t)series->plan.outlook.cells;
    if (series->made == series->count) {
        context_refuse(context, "count", "All %u mazes of the series have been made.", series->count);
        return NULL;
    }
    uint64_t tries = (uint64_t)TRIES_PER_MAZE_FOUND * series->made + SPARE_TRIES;
    for (tries = MIN(tries, FEWEST_TRIES + MOST_CELLS_TRIED / cells); tries > 0; tries--) {
        char seed[RANDOM_SEED_SIZE];
        random_seed_text(random_next(&series->random), seed);
        maze_t *maze = context_work(context, cells + 100) ? plan_make(&series->plan, seed) : NULL;
        if (!maze) return NULL;
        if (remember_if_new(series, fingerprint(&maze->grid))) {
            series->made++;
            return maze;
        }
        maze_free(maze);
    }
    context_refuse(context, "count",
                   "count can be at most %u, not %u: this recipe gave no more different mazes. A larger size "
                   "gives more.",
                   series->made, series->count);
    return NULL;
}

void maze_series_free(maze_series *series) {
    if (!series) return;
    context_release(series->plan.context, series->seen);
    context_release(series->plan.context, series);
}
