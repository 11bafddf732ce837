/* Counts a maze's parts and measures its paths. */
#include "grid/picture.h"
#include "solve/measure.h"
#include "solve/solver.h"

static bool count_passages(const struct grid *grid, maze_analysis *analysis) {
    uint32_t passage_ends = 0;
    size_t capacity = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        unsigned passages = port_total(grid_passages(grid, cell));
        passage_ends += passages;
        analysis->junctions += passages >= 3;
        if (!context_work(grid->context, 1)) return false;
        if (passages != 1) continue;
        analysis->dead_ends = context_grow(grid->context, analysis->dead_ends, analysis->dead_end_count,
                                           &capacity, sizeof cell);
        if (!analysis->dead_ends) return false;
        analysis->dead_ends[analysis->dead_end_count++] = cell;
    }
    analysis->passages = passage_ends / 2;
    return true;
}

static bool search_whole(const maze_t *maze, maze_analysis *analysis) {
    const struct grid *grid = &maze->grid;
    struct search search;
    if (!search_init(&search, grid) || !search_run(&search, SEARCH_EXITS, maze->start, NO_CELL)) return false;
    analysis->farthest = search.order[search.reached - 1];

    /* With no arrows, that search has covered the start's component already. */
    analysis->components = !grid->directed;
    if (grid->directed) search_reset(&search);
    for (cell_t cell = 0; search.reached < analysis->cells; cell++) {
        if (grid_is_hole(grid, cell) || search_has_reached(&search, cell)) continue;
        if (!search_run(&search, SEARCH_PASSAGES, cell, NO_CELL)) return false;
        analysis->components++;
    }
    search_release(&search);
    return true;
}

static bool measure_solution(const maze_t *maze, const struct solve_rules *rules, maze_analysis *analysis) {
    struct locks locks;
    struct path route;
    if (!locks_init(&locks, maze, rules) || !level_route(maze, &locks, &route) ||
        !difficulty_of_route(&maze->grid, route, &locks, &analysis->difficulty))
        return false;
    if (locks.count > 0 && route.count == 0 &&
        !level_find_shut_door(maze, &locks, true, &analysis->shut_door))
        return false;
    analysis->solution_length = (int64_t)route.count - 1;
    context_release(maze_context_of(maze), route.cells);
    locks_release(&locks);
    return true;
}

maze_analysis *analyze_by_rules(const maze_t *maze, const struct solve_rules *rules) {
    if (!maze_check_has_cells(maze)) return NULL;
    const maze_t played = maze_as_played(maze, rules);
    const struct grid *grid = &maze->grid;
    maze_analysis *analysis = context_alloc(grid->context, 1, sizeof *analysis);
    if (!analysis) return NULL;
    *analysis = (maze_analysis){.maze = maze, .cells = grid->count - grid->holes};
    if (!count_passages(grid, analysis) || !search_whole(maze, analysis) ||
        !longest_path(grid, &analysis->longest, &analysis->longest_is_exact) ||
        !measure_solution(&played, rules, analysis))
        return NULL;
    analysis->loops = analysis->passages + analysis->components - analysis->cells;
    analysis->perfect = analysis->components == 1 && analysis->loops == 0;
    return analysis;
}

maze_analysis *maze_analyze(const maze_t *maze) {
    return analyze_by_rules(maze, &USUAL_SOLVE_RULES);
}

uint32_t maze_analysis_cells(const maze_analysis *analysis) {
    return analysis->cells;
}

uint32_t maze_analysis_passages(const maze_analysis *analysis) {
    return analysis->passages;
}

uint32_t maze_analysis_components(const maze_analysis *analysis) {
    return analysis->components;
}

uint32_t maze_analysis_loops(const maze_analysis *analysis) {
    return analysis->loops;
}

bool maze_analysis_is_perfect(const maze_analysis *analysis) {
    return analysis->perfect;
}

uint32_t maze_analysis_junctions(const maze_analysis *analysis) {
    return analysis->junctions;
}

uint32_t maze_analysis_dead_ends(const maze_analysis *analysis) {
    return (uint32_t)analysis->dead_end_count;
}

bool maze_analysis_dead_end_position(const maze_analysis *analysis, size_t index, maze_position *at) {
    return path_position(&analysis->maze->grid, (struct path){analysis->dead_ends, analysis->dead_end_count},
                         index, at);
}

maze_position maze_analysis_farthest(const maze_analysis *analysis) {
    return grid_position(&analysis->maze->grid, analysis->farthest);
}

int64_t maze_analysis_longest_length(const maze_analysis *analysis) {
    return (int64_t)analysis->longest.count - 1;
}

bool maze_analysis_longest_is_exact(const maze_analysis *analysis) {
    return analysis->longest_is_exact;
}

bool maze_analysis_longest_position(const maze_analysis *analysis, size_t moves, maze_position *at) {
    return path_position(&analysis->maze->grid, analysis->longest, moves, at);
}

int64_t maze_analysis_solution_length(const maze_analysis *analysis) {
    return analysis->solution_length;
}

uint64_t maze_analysis_difficulty(const maze_analysis *analysis) {
    return analysis->difficulty;
}

void maze_analysis_free(maze_analysis *analysis) {
    if (!analysis) return;
    maze_context *context = maze_context_of(analysis->maze);
    context_release(context, analysis->dead_ends);
    context_release(context, analysis->longest.cells);
    context_release(context, analysis);
}
