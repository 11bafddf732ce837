#include "change/places.h"

#include "grid/areas.h"
#include "grid/regions.h"
#include "grid/search.h"

#include <stdlib.h>

/* With loops, two sweeps may miss the farthest pair. Every pair is tried if that takes no more than this. */
enum { MOST_STEPS_FOR_ALL_PAIRS = 1 << 21 };

cell_t position_nearest(const struct grid *grid, struct int_point point, uint32_t z) {
    cell_t nearest = 0;
    int64_t least = INT64_MAX;
    for (cell_t cell = 0; cell < grid->level_size; cell++) {
        struct int_point center = grid_center(grid, cell);
        int64_t distance = llabs(center.x - point.x) + llabs(center.y - point.y);
        if (distance < least) nearest = cell;
        least = MIN(least, distance);
    }
    return nearest + z * grid->level_size;
}

/* Begins a search, and covers the largest region with it, through walls or not. */
static bool search_mainland(struct search *search, const struct grid *grid, enum search_rule rule) {
    struct regions regions;
    if (!search_init(search, grid) || !regions_find(&regions, grid)) return false;
    cell_t first = regions.list[regions.largest].first;
    context_release(grid->context, regions.list);
    return search_run(search, rule, first, NO_CELL);
}

/* Lower is better. Being in the middle of a rim counts for more than being far out, and a cell with no outer
 * wall must be much better to win. `at` is measured from the middle. */
static int64_t score_place(const struct grid *grid, cell_t cell, struct int_point at, enum place_name name) {
    if (name == PLACE_CENTER) return llabs(at.x) + llabs(at.y);
    bool is_upright = name == PLACE_TOP || name == PLACE_BOTTOM;
    int64_t along = is_upright ? at.y : at.x, aside = is_upright ? at.x : at.y;
    bool is_inland = !(grid_stencil(grid, cell)->sides & ~grid->ports[cell]);
    return 2 * llabs(aside) + (name == PLACE_TOP || name == PLACE_LEFT ? along : -along) +
           (is_inland ? 2 * CELL_SPAN : 0);
}

cell_t cell_named(const struct grid *grid, enum place_name name, bool is_highest) {
    struct search search;
    if (!search_mainland(&search, grid, SEARCH_TOUCHING)) return NO_CELL;
    struct int_point low = {INT64_MAX, INT64_MAX}, high = {INT64_MIN, INT64_MIN};
    cell_t outermost = search.order[0];
    for (uint32_t i = 0; i < search.reached; i++) {
        struct int_point center = grid_center(grid, search.order[i]);
        low = (struct int_point){MIN(low.x, center.x), MIN(low.y, center.y)};
        high = (struct int_point){MAX(high.x, center.x), MAX(high.y, center.y)};
        if (is_highest) outermost = MAX(outermost, search.order[i]);
    }
    cell_t best = NO_CELL, level = outermost - outermost % grid->level_size;
    int64_t least = INT64_MAX;
    for (cell_t cell = level; cell < level + grid->level_size; cell++) {
        if (!search_has_reached(&search, cell)) continue;
        struct int_point at = grid_center(grid, cell);
        at = (struct int_point){at.x - (low.x + high.x) / 2, at.y - (low.y + high.y) / 2};
        int64_t score = score_place(grid, cell, at, name);
        if (score < least) best = cell;
        least = MIN(least, score);
    }
    search_release(&search);
    return best;
}

/* The candidate farthest from a cell, and not in its room; NO_CELL if it can reach none. */
static cell_t farthest_candidate(const maze_t *maze, struct search *search, const uint8_t *is_candidate,
                                 cell_t from) {
    search_reset(search);
    if (!search_run(search, SEARCH_PASSAGES, from, NO_CELL)) return NO_CELL;
    for (uint32_t i = search->reached; i-- > 1;) {
        cell_t cell = search->order[i];
        if (is_candidate[cell] && (!area_at(maze, from) || area_at(maze, cell) != area_at(maze, from)))
            return cell;
    }
    return NO_CELL;
}

/* Gives the maze the end that it lacks: the farthest candidate, or if there is none the farthest cell. */
static void choose_other_end(maze_t *maze, struct search *search, const uint8_t *is_candidate) {
    bool has_start = maze->start != NO_CELL;
    cell_t far = farthest_candidate(maze, search, is_candidate, has_start ? maze->start : maze->finish);
    if (far == NO_CELL && search->reached) far = search->order[search->reached - 1];
    *(has_start ? &maze->finish : &maze->start) = far;
}

/* The last candidate that a search reached, or else its origin. */
static cell_t last_candidate(const struct search *search, const uint8_t *is_candidate) {
    uint32_t i = search->reached - 1;
    while (i > 0 && !is_candidate[search->order[i]]) i--;
    return search->order[i];
}

static bool has_loops(const struct search *search) {
    uint64_t passage_ends = 0;
    for (uint32_t i = 0; i < search->reached; i++)
        passage_ends += port_total(grid_passages(search->grid, search->order[i]));
    return passage_ends / 2 >= search->reached;
}

static cell_t best_start_of_all(const maze_t *maze, struct search *search, const uint8_t *is_candidate,
                                cell_t best) {
    for (cell_t cell = 0, most = 0; cell < maze->grid.count; cell++) {
        cell_t far = is_candidate[cell] ? farthest_candidate(maze, search, is_candidate, cell) : NO_CELL;
        uint32_t moves = far == NO_CELL ? 0 : search_depth(search, far);
        if (moves > most) best = cell;
        most = MAX(most, moves);
    }
    return best;
}

/* Releases `is_candidate`. To try every pair, `sweeps` is how many candidates there are; else 0. */
static bool choose_far_apart(maze_t *maze, uint8_t *is_candidate, uint64_t sweeps) {
    const struct grid *grid = &maze->grid;
    struct search search;
    if (maze->start != NO_CELL || maze->finish != NO_CELL) {
        if (!search_init(&search, grid)) return false;
    } else {
        if (!search_mainland(&search, grid, SEARCH_PASSAGES)) return false;
        maze->start = last_candidate(&search, is_candidate);
        if (sweeps && sweeps * grid->count <= MOST_STEPS_FOR_ALL_PAIRS && has_loops(&search))
            maze->start = best_start_of_all(maze, &search, is_candidate, maze->start);
        choose_other_end(maze, &search, is_candidate);
        /* Either would do as the start, so it is the one that comes first in reading order. */
        cell_t first = MIN(maze->start, maze->finish);
        if (maze->finish != NO_CELL && is_candidate[maze->finish]) {
            maze->finish = MAX(maze->start, maze->finish);
            maze->start = first;
        }
    }
    if (maze->start == NO_CELL || maze->finish == NO_CELL) choose_other_end(maze, &search, is_candidate);
    search_release(&search);
    context_release(grid->context, is_candidate);
    return !context_failed(grid->context);
}

bool ends_in_rooms(maze_t *maze) {
    maze_context *context = maze_context_of(maze);
    if (!maze_area_count(maze))
        return context_refuse(
            context, "ends", "ends=rooms needs a maze with rooms: add rooms, center or a mask with letters.");
    uint8_t *is_middle = context_zalloc(context, maze->grid.count, 1);
    if (!is_middle) return false;
    for (size_t i = 0; i < maze->areas->count; i++)
        is_middle[area_middle(maze, &maze->areas->list[i])] = true;
    return choose_far_apart(maze, is_middle, 0);
}

/* The outside reaches in through the holes that touch the rim. In a maze of tiles those are its walls, so it
 * stops at the first of them. Gives how many cells it touches, or 0 on failure too. */
static uint32_t find_rim(const maze_t *maze, uint8_t *is_rim) {
    const struct grid *grid = &maze->grid;
    struct search outside;
    if (!search_init(&outside, grid)) return 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        const struct stencil *stencil = grid_stencil(grid, cell);
        if (!(stencil->sides & ~stencil->ports)) continue;
        search_bar(&outside, cell);
        outside.order[outside.reached++] = cell;
    }
    uint32_t count = 0;
    for (uint32_t i = 0, on_rim = outside.reached; i < outside.reached; i++) {
        cell_t cell = outside.order[i];
        const struct stencil *stencil = grid_stencil(grid, cell);
        count += is_rim[cell] = !grid_is_hole(grid, cell);
        if (is_rim[cell] || (maze->is_tiles && i >= on_rim)) continue;
        FOR_EACH_PORT (port, stencil->sides & stencil->ports) {
            cell_t next = grid_neighbour(grid, cell, port);
            if (search_has_reached(&outside, next)) continue;
            search_bar(&outside, next);
            outside.order[outside.reached++] = next;
        }
    }
    search_release(&outside);
    return count;
}

bool ends_on_rim(maze_t *maze) {
    maze_context *context = maze_context_of(maze);
    uint8_t *is_rim = context_zalloc(context, maze->grid.count, 1);
    uint32_t count = is_rim ? find_rim(maze, is_rim) : 0;
    return count ? choose_far_apart(maze, is_rim, count)
                 : context_refuse(context, "ends",
                                  "This maze closes on itself, so it has no rim. Use ends=longest.");
}

bool ends_at_random(maze_t *maze, struct random random) {
    const struct grid *grid = &maze->grid;
    struct search search;
    cell_t given = MIN(maze->start, maze->finish);
    if (given == NO_CELL
            ? !search_mainland(&search, grid, SEARCH_PASSAGES)
            : !search_init(&search, grid) || !search_run(&search, SEARCH_PASSAGES, given, NO_CELL))
        return false;
    uint32_t count = 0;
    cell_t *cells = search.order, only = cells[0];
    for (uint32_t i = 0; i < search.reached; i++)
        if (cells[i] != given && !(grid->open[cells[i]] & CELL_CROSSING)) cells[count++] = cells[i];
    cell_t *ends[] = {&maze->start, &maze->finish};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (*ends[i] != NO_CELL) continue;
        cell_t *pick = count ? &cells[random_below(&random, count)] : &only;
        *ends[i] = *pick;
        if (count) *pick = cells[--count];
    }
    search_release(&search);
    return true;
}
