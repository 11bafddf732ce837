/* The stage that carves the passages, a spanning tree of each region, and gives the maze its usual ends. */
#include "change/ends.h"
#include "generate/carver.h"
#include "generate/cost.h"
#include "generate/grain.h"
#include "grid/stage.h"
#include "recipe/difficulty.h"
#include "solve/measure.h"

/* The trees that easy, medium and hard choose among. */
enum { CANDIDATES = 11 };

static bool plan_tree(struct plan *plan) {
    const maze_options *options = plan->options;
    struct carver carver;
    if (!carver_init(&carver, options->algo, options)) return false;
    if (options->stairs == 0)
        return context_refuse(plan->context, "stairs",
                              "stairs must be above 0, or the levels could not be joined.");

    if (options->room_size.least != options->room_size.most && !options->rooms.count)
        return context_refuse(plan->context, "room_size",
                              "A range is for the sides of rooms. Add rooms, or give division one number.");

    if (options->given.room_size || options->corridor > 1) plan->outlook.is_tree = false;
    if (options->weave > 0 || options->crossings.count) plan->outlook.traits |= TRAIT_WEAVE;
    struct cost tree = {0};
    algorithm_cost(options->algo, "algo", &plan->outlook, &tree);
    if (grain_is_wanted(&carver)) tree.expected_ns += plan->outlook.cells * GRAIN_NS_PER_CELL;
    cost_add(&plan->cost, &tree, difficulty_is_word(options) ? CANDIDATES + 1 : 1);
    plan_passes(plan, 2 * ((difficulty_is_word(options) ? CANDIDATES : 0) + options->trace));
    return true;
}

static bool carve_tree(const struct build *build, struct carver *carver) {
    return build->has_fixed_passages ? carve_round_fixed(carver) : carve(carver);
}

/* Each candidate is carved on a copy, so the maze's own grid stays as it was. */
static bool score_candidate(const struct build *build, struct carver carver, uint64_t *score) {
    maze_t candidate = *build->maze;
    if (!grid_copy(&candidate.grid, &build->maze->grid)) return false;
    carver.grid = &candidate.grid;
    bool scored = carve_tree(build, &carver) && difficulty_score(&candidate, score);
    grid_release(&candidate.grid);
    return scored;
}

/* Leaves the carver with the random stream of the easiest candidate, the middle one or the hardest. */
static bool choose_by_difficulty(const struct build *build, struct carver *carver) {
    struct random family = carver->random;
    uint64_t scores[CANDIDATES];
    for (unsigned i = 0; i < CANDIDATES; i++) {
        carver->random = random_fork(family, i);
        if (!score_candidate(build, *carver, &scores[i])) return false;
    }
    unsigned wanted =
        (unsigned)(build->options->difficulty - MAZE_EASY) * (CANDIDATES - 1) / (MAZE_HARD - MAZE_EASY);
    for (unsigned i = 0; i < CANDIDATES; i++) {
        unsigned rank = 0;
        for (unsigned j = 0; j < CANDIDATES; j++) rank += scores[j] < scores[i] + (j < i);
        if (rank == wanted) carver->random = random_fork(family, i);
    }
    return true;
}

static bool grow_tree(struct build *build) {
    maze_t *maze = build->maze;
    maze_context *context = maze_context_of(maze);
    const maze_options *options = build->options;
    struct regions regions;
    struct carver carver;
    if (!carver_init(&carver, options->algo, options) || !regions_find(&regions, &maze->grid)) return false;
    if (regions.count == 0) return context_refuse(context, "mask", "The mask leaves no cells.");
    if (regions.count > 1 &&
        !maze_warn(maze, "The cells lie in %u separate regions, and each is a maze of its own.",
                   regions.count))
        return false;
    if (!ends_at_corners(maze, &regions)) return false;

    carver.grid = &maze->grid;
    carver.maze = maze;
    carver.spare_halls = build->spare_halls;
    carver.regions = &regions;
    carver.random = build_random(build, STREAM_TREE);
    if (difficulty_is_word(options) && !choose_by_difficulty(build, &carver)) return false;
    if (options->trace) {
        carver.trace = maze->trace = context_alloc(context, 1, sizeof *maze->trace);
        if (!maze->trace) return false;
        *maze->trace = (struct trace){.context = context};
    }
    bool carved = carve_tree(build, &carver);
    context_release(context, regions.list);
    return carved;
}

const struct stage stage_tree = {
    .tasks = FOR_MAKING | FOR_CHUNKS | FOR_ROWS,
    .plan = plan_tree,
    .run = grow_tree,
};
