/* The stage that turns every passage toward a root or away from it, and may lay a second tree over
 * the first. */
#include "change/change.h"
#include "change/ends.h"
#include "generate/cost.h"
#include "generate/pieces.h"
#include "generate/weave.h"
#include "grid/search.h"

/* Makes a spanning tree of each part one-way: toward `root` or away from it, and likewise for the first cell
 * of every other part. Passages outside those trees, or within a room, stay as they are. */
static bool direct_tree(const maze_t *maze, struct grid *grid, cell_t root, bool toward_root) {
    struct search search;
    if (!search_init(&search, grid) || !search_run(&search, SEARCH_PASSAGES, root, NO_CELL)) return false;
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (!search_has_reached(&search, cell) && grid->ports[cell] &&
            !search_run(&search, SEARCH_PASSAGES, cell, NO_CELL))
            return false;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (!search_has_reached(&search, cell) || search.way_back[cell] == SEARCH_ORIGIN) continue;
        unsigned rootward = search.way_back[cell] - 1u;
        cell_t parent = grid_link(grid, cell, rootward);
        if (share_area(maze, cell, parent)) continue;
        if (toward_root)
            forbid(grid, parent, grid_back(grid, cell, rootward));
        else
            forbid(grid, cell, rootward);
    }
    grid->directed = true;
    search_release(&search);
    return true;
}

/* The cell nearest the corner along the outermost row that has any, on the lowest level that has any. */
static cell_t corner_cell(const struct grid *grid, maze_corner corner) {
    for (uint32_t row = 0; row < grid->height * grid->levels; row++) {
        uint32_t y = corner_is_north(corner) ? row % grid->height : grid->height - 1 - row % grid->height;
        cell_t begin = grid_row_start(grid, y, row / grid->height), length = grid_row_length(grid, y);
        for (uint32_t i = 0; i < length; i++) {
            cell_t cell = begin + (corner_is_west(corner) ? i : length - 1 - i);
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

/* Closes the sealed walls that the second tree went through, and joins its pieces by the maze's own ways. */
static bool restore_seals(const maze_t *maze, struct grid *second) {
    const struct grid *grid = &maze->grid;
    if (!maze->areas || !maze->areas->any_sealed) return true;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_exits(second, cell) & ~grid_passages(grid, cell))
            if (wall_is_sealed(maze, cell, grid_move(grid, cell, port))) grid_unlink(second, cell, port);
    set_link *pieces = pieces_of_grid(second);
    if (!pieces) return false;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_exits(grid, cell))
            if (sets_join(pieces, cell, grid_move(grid, cell, port))) grid_link(second, cell, port);
    context_release(grid->context, pieces);
    return true;
}

static const struct algorithm *second_algorithm(const maze_options *options) {
    return options->algo2 ? options->algo2 : options->algo;
}

/* Lays a second tree, which leads away from the root, over a maze that leads toward it. */
static bool add_second_pass(const struct build *build) {
    maze_t *maze = build->maze;
    maze_context *context = maze_context_of(maze);
    maze_options plain = *build->options; /* it takes its crossings from the first */
    plain.weave = 0;
    plain.crossings.count = 0;
    struct carver carver;
    struct grid second;
    struct regions regions;
    if (!carver_init(&carver, second_algorithm(&plain), &plain) || !grid_copy(&second, &maze->grid) ||
        !regions_find(&regions, &second))
        return false;
    grid_close_all(&second);
    carver.grid = &second;
    carver.regions = &regions;
    carver.random = build_random(build, STREAM_SECOND_TREE);
    if (!carve(&carver) || (maze->grid.woven && !weave_copy_crossings(&carver, &maze->grid)) ||
        !restore_seals(maze, &second) || !direct_tree(maze, &second, maze->root, false))
        return false;
    overlay(maze, &second);
    grid_release(&second);
    context_release(context, regions.list);
    return !context_failed(context);
}

static cell_t choose_root(const maze_t *maze, const maze_options *options) {
    if (options->given.root) return cell_from_parameter(&maze->grid, "root", options->root);
    if (options->given.corner) return corner_cell(&maze->grid, options->corner);
    return options->directed == MAZE_TO_ROOT ? maze->finish : maze->start;
}

static bool direct(struct build *build) {
    maze_t *maze = build->maze;
    maze_directed way = build->options->directed;
    cell_t root = choose_root(maze, build->options);
    if (root == NO_CELL) return false;
    maze->root = root;
    return direct_tree(maze, &maze->grid, root, way != MAZE_FROM_ROOT) &&
           (way != MAZE_TWO_PASS || add_second_pass(build));
}

static bool plan_directed(struct plan *plan) {
    const maze_options *options = plan->options;
    if (options->directed == MAZE_TWO_PASS)
        algorithm_cost(second_algorithm(options), options->algo2 ? "algo2" : "algo", &plan->outlook,
                       &plan->cost);
    outlook_add_arrows(&plan->outlook);
    plan_passes(plan, 2);
    return true;
}

const struct stage stage_directed = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_directed),
    .moves_walls = true,
    .plan = plan_directed,
    .run = direct,
};
