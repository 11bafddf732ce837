/* The stages after the tree, in their fixed order: ends, arrows, doors, braid, keys and treasures, cull,
 * oneway. */
#include "change/change.h"
#include "change/ends.h"
#include "generate/weave.h"
#include "recipe/stages.h"

/* The cell nearest the corner along the outermost row that has any, on the lowest level that has any. */
static cell_t corner_cell(const struct grid *grid, const struct carve_options *options) {
    for (uint32_t row = 0; row < grid->height * grid->levels; row++) {
        uint32_t y = options->toward_north ? row % grid->height : grid->height - 1 - row % grid->height;
        cell_t begin = grid_row_start(grid, y, row / grid->height), length = grid_row_length(grid, y);
        for (uint32_t i = 0; i < length; i++) {
            cell_t cell = begin + (options->toward_west ? i : length - 1 - i);
            if (!grid_is_hole(grid, cell)) return cell;
        }
    }
    return NO_CELL;
}

static void overlay(maze_t *maze, const struct grid *second) {
    struct grid *grid = &maze->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port, maze->trace ? grid_exits(second, cell) & ~grid_passages(grid, cell) : 0) {
            trace_step(maze->trace, cell, grid_move(grid, cell, port));
        }
        grid->open[cell] |= second->open[cell];
    }
}

/* Lays a second tree, which leads away from the root, over a maze that leads toward it. */
static bool add_second_pass(maze_t *maze, struct carver *carver) {
    maze_context *context = maze_context_of(maze);
    struct grid second;
    struct regions regions;
    if (!grid_copy(&second, &maze->grid) || !regions_find(&regions, &second)) return false;
    grid_close_all(&second);
    carver->grid = &second;
    carver->regions = &regions;
    carver->options.weave = carver->options.crossing_count = 0;
    if (!carve(carver) || (maze->grid.woven && !weave_copy_crossings(carver, &maze->grid)) ||
        !direct_tree(&second, maze->root, false))
        return false;
    overlay(maze, &second);
    grid_release(&second);
    context_release(context, regions.list);
    return !context_failed(context);
}

static bool direct(maze_t *maze, const maze_recipe *recipe, const char *seed) {
    const maze_changes *changes = &recipe->changes;
    struct recipe_plan plan;
    if (!check_algorithm(maze_context_of(maze), recipe, &plan)) return false;
    struct carver carver = {.algorithm = changes->algo2 ? algorithm_find(changes->algo2) : plan.algorithm,
                            .options = plan.options,
                            .random = random_stream(seed, STREAM_SECOND_TREE)};
    cell_t root = changes->root.x != MAZE_UNSET ? cell_from_parameter(&maze->grid, "root", changes->root)
                  : recipe->corner              ? corner_cell(&maze->grid, &carver.options)
                  : changes->directed == MAZE_TO_ROOT ? maze->finish
                                                      : maze->start;
    if (root == NO_CELL) return false;
    maze->root = root;
    return direct_tree(&maze->grid, root, changes->directed != MAZE_FROM_ROOT) &&
           (changes->directed != MAZE_TWO_PASS || add_second_pass(maze, &carver));
}

/* The recipe's own conflicts are found earlier. These are with what a maze that was read has already. */
static bool check_items_stay_reachable(const maze_t *maze, const maze_changes *changes) {
    maze_context *context = maze_context_of(maze);
    if (maze->grid.directed && (changes->keys > 0 || changes->treasures > 0))
        return context_refuse(context, changes->keys > 0 ? "keys" : "treasures",
                              "Keys and treasures cannot go in a maze with one-way passages.");
    if (maze->item_count > 0 && (changes->directed || changes->oneway > 0))
        return context_refuse(context, changes->directed ? "directed" : "oneway",
                              "One-way passages could shut a player out of this maze's items. Add keys=0 and "
                              "treasures=0 to take them out.");
    return true;
}

/* Doors were placed for the ends that the maze had. */
static bool move_ends(maze_t *maze, const maze_changes *changes) {
    cell_t start = maze->start, finish = maze->finish;
    if (!ends_change(maze, changes)) return false;
    if (maze->start == start && maze->finish == finish) return true;
    const char *param = changes->ends ? "ends" : changes->start.x != MAZE_UNSET ? "start" : "finish";
    for (size_t i = 0; i < maze->item_count; i++) {
        const struct item *item = &maze->items[i];
        if (item->type != MAZE_ITEM_TREASURE)
            return context_refuse(
                maze_context_of(maze), param,
                "With other ends, this maze's keys could lie behind their doors. Add keys=N to "
                "place them afresh, or keys=0 to take them out.");
        if (item->cell == maze->start || item->cell == maze->finish)
            return context_refuse(
                maze_context_of(maze), param,
                "That would put an end on a treasure. Add treasures=N to place them afresh.");
    }
    return true;
}

bool apply_changes(maze_t *maze, const maze_recipe *recipe, const char *seed) {
    const maze_changes *changes = &recipe->changes;
    if (changes->keys != MAZE_UNSET) {
        remove_items(maze, MAZE_ITEM_KEY);
        remove_items(maze, MAZE_ITEM_DOOR);
    }
    if (changes->treasures != MAZE_UNSET) remove_items(maze, MAZE_ITEM_TREASURE);
    cell_t start = maze->start, finish = maze->finish;
    if (!check_items_stay_reachable(maze, changes) || !move_ends(maze, changes) ||
        !warn_of_surprises(maze, recipe, maze->start != start || maze->finish != finish))
        return false;

    if (changes->directed || changes->braid > 0 || changes->cull_passes || changes->oneway > 0)
        maze_forget_picture(maze);
    if (changes->directed && !direct(maze, recipe, seed)) return false;
    if (changes->keys > 0 && !place_doors(maze, (uint32_t)changes->keys, random_stream(seed, STREAM_DOORS)))
        return false;
    if (changes->braid > 0 && !braid(maze, chance_from(changes->braid), random_stream(seed, STREAM_BRAID)))
        return false;
    if (changes->keys > 0 && !place_keys(maze, random_fork(random_stream(seed, STREAM_ITEMS), MAZE_ITEM_KEY)))
        return false;
    if (changes->treasures > 0 &&
        !place_treasures(maze, (uint32_t)changes->treasures,
                         random_fork(random_stream(seed, STREAM_ITEMS), MAZE_ITEM_TREASURE)))
        return false;
    if (changes->cull_passes &&
        !cull(maze, changes->cull, changes->cull_passes, random_stream(seed, STREAM_CULL)))
        return false;
    return changes->oneway <= 0 || direct_at_random(maze, chance_from(changes->oneway), changes->solvable,
                                                    random_stream(seed, STREAM_ONEWAY));
}

bool maze_change(maze_t *maze, const maze_changes *changes, const char *seed) {
    maze_context *context = maze_context_of(maze);
    char picked[RANDOM_SEED_SIZE];
    if (!check_seed(context, seed) || !check_changes(context, changes)) return false;
    maze_recipe recipe = maze_recipe_defaults();
    recipe.changes = *changes;
    return apply_changes(maze, &recipe, seed_or_pick(seed, picked));
}
