/* The stage that moves the start and the finish, and where they lie otherwise. */
#include "change/ends.h"

#include "change/places.h"
#include "grid/areas.h"
#include "grid/stage.h"
#include "shape/patch/patch.h"
#include "solve/cost.h"
#include "solve/measure.h"

/* The first and last cells of a patch may lie just within its rim. This goes north, or south, to reach it. */
static cell_t out_to_rim(const struct grid *grid, cell_t cell, int south) {
    for (cell_t before = NO_CELL;
         cell != before && !(grid_stencil(grid, cell)->sides & ~grid->ports[cell]);) {
        const struct vertex *centers = ((const patch_t *)grid->layout->data)->centers;
        before = cell;
        FOR_EACH_PORT (port, grid_stencil(grid, before)->sides) {
            cell_t other = grid_neighbour(grid, before, port);
            if (south * (centers[other % grid->level_size].y - centers[cell % grid->level_size].y) > 0)
                cell = other;
        }
    }
    return cell;
}

/* Walls aside. Of those equally far it takes the last, which is on the lower rim if any is. */
static bool find_opposite(const struct grid *grid, cell_t from, cell_t *opposite) {
    struct search search;
    if (!search_init(&search, grid)) return false;
    search_restart(&search, from);
    for (uint32_t next = 0; next < search.reached;) {
        *opposite = 0;
        for (uint32_t end = search.reached; next < end; next++) {
            cell_t cell = search.order[next];
            *opposite = MAX(*opposite, cell);
            FOR_EACH_PORT (port, grid->ports[cell]) {
                cell_t beside = grid_neighbour(grid, cell, port);
                if (search_has_reached(&search, beside)) continue;
                search_bar(&search, beside);
                search.order[search.reached++] = beside;
            }
            if (!context_work(grid->context, 1)) return false;
        }
    }
    search_release(&search);
    return true;
}

bool ends_at_corners(maze_t *maze, const struct regions *regions) {
    const struct region *region = &regions->list[regions->largest];
    cell_t near = region->first, far = region->last;
    if (maze->grid.shape->is_patch) {
        near = out_to_rim(&maze->grid, near, -1);
        far = out_to_rim(&maze->grid, far, 1);
    }
    if (maze->grid.shape->default_ends) maze->grid.shape->default_ends(maze->grid.layout, &near, &far);
    if (size_is_surface(&maze->grid.layout->size) && !find_opposite(&maze->grid, near, &far)) return false;
    if (maze->start == NO_CELL) maze->start = maze->finish == near ? far : near;
    if (maze->finish == NO_CELL) maze->finish = maze->start == far ? near : far;
    return true;
}

/* The first goal stands in if none can be reached. */
static bool choose_nearest_goal(maze_t *maze) {
    uint32_t *distances = grid_distances(&maze->grid, maze->start);
    if (!distances) return false;
    maze->finish = maze->goals[0];
    for (size_t i = 1; i < maze->goal_count; i++)
        if (distances[maze->goals[i]] < distances[maze->finish]) maze->finish = maze->goals[i];
    context_release(maze_context_of(maze), distances);
    return true;
}

bool ends_complete(maze_t *maze) {
    maze_context *context = maze_context_of(maze);
    bool wants_goal = maze->finish == NO_CELL && maze->goal_count > 0;
    if (maze->start == NO_CELL || maze->finish == NO_CELL) {
        struct regions regions;
        if (!regions_find(&regions, &maze->grid)) return false;
        if (regions.count == 0) return context_fail(context, MAZE_BAD_INPUT, NULL, "The maze has no cells.");
        if (!ends_at_corners(maze, &regions)) return false;
        context_release(context, regions.list);
    }
    return !wants_goal || choose_nearest_goal(maze);
}

static cell_t cell_of_end(const struct grid *grid, const char *param, maze_position at, bool is_finish) {
    return at.x == NAMED_PLACE ? cell_named(grid, (enum place_name)at.y, is_finish)
                               : cell_from_parameter(grid, param, at);
}

static bool choose_farthest(const struct grid *grid, enum search_rule rule, cell_t from, cell_t *farthest) {
    struct search search;
    if (!search_init(&search, grid) || !search_run(&search, rule, from, NO_CELL)) return false;
    *farthest = search.order[search.reached - 1];
    search_release(&search);
    return true;
}

/* With one end fixed, the longest path is the longest from there. */
static bool choose_longest(maze_t *maze) {
    const struct grid *grid = &maze->grid;
    if (maze->start != NO_CELL)
        return maze->finish != NO_CELL || choose_farthest(grid, SEARCH_EXITS, maze->start, &maze->finish);
    if (maze->finish != NO_CELL) return choose_farthest(grid, SEARCH_ENTRANCES, maze->finish, &maze->start);
    struct path path;
    bool exact;
    if (!longest_path(grid, &path, &exact)) return false;
    if (path.count > 0) {
        maze->start = path.cells[0];
        maze->finish = path.cells[path.count - 1];
    }
    context_release(grid->context, path.cells);
    return true;
}

/* `rooms` changes the default, but is no option of a maze that was read. */
static maze_ends rule_for_ends(const struct build *build) {
    return build->plan->tasks & FOR_MAKING
               ? *(const maze_ends *)option_value_in_force(build->options, OPTION_ends)
               : build->options->ends;
}

static bool choose_missing_ends(const struct build *build) {
    switch (rule_for_ends(build)) {
    case MAZE_ENDS_LONGEST:
        return choose_longest(build->maze);
    case MAZE_ENDS_ROOMS:
        return ends_in_rooms(build->maze);
    case MAZE_ENDS_RIM:
        return ends_on_rim(build->maze);
    case MAZE_ENDS_RANDOM:
        return ends_at_random(build->maze, build_random(build, STREAM_ENDS));
    default:
        return true;
    }
}

/* An end that was not given makes way for one that was given by name, or by `center`. */
static void part_ends(maze_t *maze, const maze_options *options) {
    if (maze->start != maze->finish) return;
    if (!options->given.start && (!options->given.finish || options->finish.x == NAMED_PLACE))
        maze->start = NO_CELL;
    if (!options->given.finish && options->start.x == NAMED_PLACE) maze->finish = NO_CELL;
}

/* A mask can leave the middle on an island, as in the letter O. */
static bool check_center_is_reached(const maze_t *maze) {
    struct search search;
    if (!search_init(&search, &maze->grid) ||
        !search_run(&search, SEARCH_PASSAGES, maze->start, maze->finish))
        return false;
    bool is_reached = search_has_reached(&search, maze->finish);
    search_release(&search);
    return is_reached || context_refuse(maze_context_of(maze), "center",
                                        "Holes cut the room in the middle off from the start. Add connect.");
}

static bool choose_ends(const struct build *build) {
    maze_t *maze = build->maze;
    const maze_options *options = build->options;
    bool has_start = options->given.start, has_finish = options->given.finish;
    cell_t start = has_start ? cell_of_end(&maze->grid, "start", options->start, false) : NO_CELL;
    cell_t finish = has_finish ? cell_of_end(&maze->grid, "finish", options->finish, true) : NO_CELL;
    if ((has_start && start == NO_CELL) || (has_finish && finish == NO_CELL)) return false;

    if (options->given.ends || has_finish) maze->goal_count = 0;
    if (options->given.ends || rule_for_ends(build) == MAZE_ENDS_ROOMS) maze->start = maze->finish = NO_CELL;
    if (options->given.ends && options->ends == MAZE_ENDS_CORNERS && !ends_complete(maze)) return false;
    if (has_start && maze->goal_count) maze->finish = NO_CELL;
    if (has_start) maze->start = start;
    if (has_finish) maze->finish = finish;
    if (build->central_room && !has_finish &&
        !(has_start && maze->areas->numbers[start] == build->central_room))
        maze->finish = area_middle(maze, &maze->areas->list[build->central_room - 1]);
    part_ends(maze, options);
    return choose_missing_ends(build) && ends_complete(maze) &&
           (!build->central_room || has_finish || !maze->grid.holes || check_center_is_reached(maze));
}

/* Items were placed for the ends that the maze had. */
static bool check_items_allow_move(const maze_t *maze, const char *param) {
    for (size_t i = 0; i < maze->item_count; i++) {
        const struct item *item = &maze->items[i];
        if (item->type == MAZE_ITEM_SPAWN)
            return context_refuse(
                maze_context_of(maze), param,
                "With other ends, this maze's spawns could lie beside the start. Add spawns=N to "
                "place them afresh, or spawns=0 to take them out.");
        if (item_is_of_lock(item))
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

static bool move_ends(struct build *build) {
    maze_t *maze = build->maze;
    const maze_options *options = build->options;
    cell_t start = maze->start, finish = maze->finish;
    if (!choose_ends(build)) return false;
    build->ends_moved = maze->start != start || maze->finish != finish;
    return !build->ends_moved || check_items_allow_move(maze, options->given.ends    ? "ends"
                                                              : options->given.start ? "start"
                                                                                     : "finish");
}

static bool plan_ends(struct plan *plan) {
    if (plan->options->ends > MAZE_ENDS_LONGEST) plan_passes(plan, 4);
    if (plan->options->ends == MAZE_ENDS_LONGEST) longest_path_cost(&plan->outlook, &plan->cost);
    return true;
}

const struct stage stage_ends = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_ends, OPTION_start, OPTION_finish, OPTION_rooms, OPTION_center),
    .plan = plan_ends,
    .run = move_ends,
};

/* A position that is no cell is refused as soon as the holes are cut, and not after the work. */
static bool check_places(struct build *build) {
    FOR_EACH_GIVEN (option, build->options)
        if ((option->type == &type_position || option->type == &type_place) &&
            ((const maze_position *)option_value(build->options, option))->x != NAMED_PLACE &&
            option->tasks & FOR_CHANGING &&
            cell_from_parameter(&build->maze->grid, option_name(option),
                                *(const maze_position *)option_value(build->options, option)) == NO_CELL)
            return false;
    return true;
}

const struct stage stage_places = {
    .tasks = FOR_MAKING,
    .run = check_places,
};
