/* From a recipe to a maze: the grid, the mask, the tree, and then the changes. */
#include "change/ends.h"
#include "grid/mask.h"
#include "recipe/stages.h"
#include "solve/measure.h"

#include <string.h>

const char *seed_or_pick(const char *seed, char picked[RANDOM_SEED_SIZE]) {
    if (!seed) random_pick_seed(picked);
    return seed ? seed : picked;
}

bool record_origin(maze_t *maze, const struct algorithm *algorithm, const char *seed) {
    maze_context *context = maze_context_of(maze);
    char picked[RANDOM_SEED_SIZE];
    seed = seed_or_pick(seed, picked);
    maze->algo = context_copy_text(context, algorithm->name, strlen(algorithm->name));
    maze->seed = context_copy_text(context, seed, strlen(seed));
    return maze->algo && maze->seed;
}

/* Carves and scores each candidate, and leaves the carver ready to make the chosen one again. */
static bool choose_by_difficulty(maze_t *maze, struct carver *carver, maze_difficulty difficulty) {
    struct random family = carver->random;
    uint64_t scores[DIFFICULTY_CANDIDATES];
    for (unsigned i = 0; i < DIFFICULTY_CANDIDATES; i++) {
        carver->random = random_fork(family, i);
        if (!carve(carver) || !difficulty_score(maze, &scores[i])) return false;
        grid_close_all(carver->grid);
    }
    unsigned wanted = (difficulty - MAZE_EASY) * (DIFFICULTY_CANDIDATES - 1) / (MAZE_HARD - MAZE_EASY);
    for (unsigned i = 0; i < DIFFICULTY_CANDIDATES; i++) {
        unsigned rank = 0;
        for (unsigned j = 0; j < DIFFICULTY_CANDIDATES; j++) rank += scores[j] < scores[i] + (j < i);
        if (rank == wanted) carver->random = random_fork(family, i);
    }
    return true;
}

bool recipe_carve(maze_t *maze, const maze_recipe *recipe, const struct recipe_plan *plan) {
    maze_context *context = maze_context_of(maze);
    struct regions regions;
    struct carver carver = {
        .algorithm = plan->algorithm, .options = plan->options, .grid = &maze->grid, .regions = &regions};
    if (!record_origin(maze, plan->algorithm, recipe->seed) || !regions_find(&regions, &maze->grid))
        return false;
    if (regions.count == 0) return context_refuse(context, "mask", "The mask leaves no cells.");
    if (regions.count > 1 &&
        !maze_warn(maze, "The cells lie in %u separate regions, and each is a maze of its own.",
                   regions.count))
        return false;
    ends_at_corners(maze, &regions);

    carver.random = random_stream(maze->seed, STREAM_TREE);
    if (recipe->difficulty && !choose_by_difficulty(maze, &carver, recipe->difficulty)) return false;
    if (recipe->trace) {
        carver.trace = maze->trace = context_alloc(context, 1, sizeof *maze->trace);
        if (!maze->trace) return false;
        *maze->trace = (struct trace){.context = context};
    }
    bool carved = carve(&carver);
    context_release(context, regions.list);
    return carved;
}

maze_t *recipe_make(maze_context *context, const maze_recipe *recipe, const struct recipe_plan *plan) {
    const struct block *mark = context_mark(context);
    maze_t *maze = maze_new(context, &plan->size);
    /* A place that is no cell is refused now, and not after the work. */
    const maze_changes *changes = &recipe->changes;
    if (maze && mask_apply(&maze->grid, recipe) &&
        (changes->start.x == MAZE_UNSET ||
         cell_from_parameter(&maze->grid, "start", changes->start) != NO_CELL) &&
        (changes->finish.x == MAZE_UNSET ||
         cell_from_parameter(&maze->grid, "finish", changes->finish) != NO_CELL) &&
        (changes->root.x == MAZE_UNSET ||
         cell_from_parameter(&maze->grid, "root", changes->root) != NO_CELL) &&
        recipe_carve(maze, recipe, plan) && apply_changes(maze, recipe, maze->seed))
        return maze;
    context_release_since(context, mark);
    return NULL;
}

maze_t *maze_generate(maze_context *context, const maze_recipe *recipe) {
    struct recipe_plan plan;
    return recipe_check(context, recipe, &plan) ? recipe_make(context, recipe, &plan) : NULL;
}
