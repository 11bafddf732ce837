/* The stages that place keys and treasures. Both go where it is most fun to look: rooms first, then dead
 * ends, then anywhere off the direct route. */
#include "change/change.h"
#include "grid/areas.h"
#include "grid/search.h"

enum appeal { SIDE_ROOM, ROOM_ON_ROUTE, DEAD_END, OFF_ROUTE, ON_ROUTE, TAKEN };

uint8_t *occupied_cells(const maze_t *maze) {
    uint8_t *occupied = context_zalloc(maze_context_of(maze), maze->grid.count, 1);
    if (!occupied) return NULL;
    occupied[maze->start] = occupied[maze->finish] = true;
    if (maze->root != NO_CELL) occupied[maze->root] = true;
    for (size_t i = 0; i < maze->item_count; i++) occupied[maze->items[i].cell] = true;
    return occupied;
}

/* The start's room is no better than a corridor. */
static bool rate_rooms(const maze_t *maze, struct path route, uint8_t *appeal) {
    const struct areas *areas = maze->areas;
    bool *is_on_route = context_zalloc(maze_context_of(maze), areas->count + 1, sizeof *is_on_route);
    if (!is_on_route) return false;
    for (size_t i = 0; i < route.count; i++) is_on_route[areas->numbers[route.cells[i]]] = true;
    for (size_t i = 0; i < areas->cell_count; i++) {
        cell_t cell = areas->cells[i];
        if (appeal[cell] < ON_ROUTE && areas->numbers[cell] != areas->numbers[maze->start])
            appeal[cell] = is_on_route[areas->numbers[cell]] ? ROOM_ON_ROUTE : SIDE_ROOM;
    }
    context_release(maze_context_of(maze), is_on_route);
    return true;
}

/* An enum appeal for each position. On a crossing nobody could tell if an item lay above or below. */
static uint8_t *rate_cells(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    struct path route;
    uint8_t *appeal = occupied_cells(maze);
    if (!appeal || !grid_shortest_path(grid, maze->start, maze->finish, &route)) return NULL;
    for (cell_t cell = 0; cell < grid->count; cell++)
        appeal[cell] = appeal[cell] || grid->open[cell] & CELL_CROSSING ? TAKEN
                       : grid_is_dead_end(grid, cell)                   ? DEAD_END
                                                                        : OFF_ROUTE;
    for (size_t i = 0; i < route.count; i++) appeal[route.cells[i]] = MAX(appeal[route.cells[i]], ON_ROUTE);
    bool rated = !maze->areas || rate_rooms(maze, route, appeal);
    context_release(grid->context, route.cells);
    return rated ? appeal : NULL;
}

/* Moves up to `wanted` cells to the front, at random among the most appealing. Gives how many there were. */
static uint32_t choose_cells(cell_t *cells, uint32_t count, const uint8_t *appeal, uint32_t wanted,
                             struct random *random) {
    uint32_t chosen = 0;
    for (unsigned grade = SIDE_ROOM; grade < TAKEN && chosen < wanted; grade++) {
        uint32_t end = chosen;
        for (uint32_t i = chosen; i < count; i++) {
            cell_t cell = cells[i];
            if (appeal[cell] != grade) continue;
            cells[i] = cells[end];
            cells[end++] = cell;
        }
        for (; chosen < MIN(wanted, end); chosen++) {
            cell_t *pick = &cells[chosen + random_below(random, end - chosen)], cell = *pick;
            *pick = cells[chosen];
            cells[chosen] = cell;
        }
    }
    return chosen;
}

/* With every door shut, the player's reach is flooded a stretch at a time: from the start, then from each
 * door. The doors' stage has left a free cell in each stretch. */
static bool place_keys(struct build *build) {
    maze_t *maze = build->maze;
    struct random random = random_fork(build_random(build, STREAM_ITEMS), MAZE_ITEM_KEY);
    struct search search;
    uint8_t *appeal = rate_cells(maze);
    if (!appeal || !search_init(&search, &maze->grid)) return false;
    size_t item_count = maze->item_count;
    for (size_t i = 0; i < item_count; i++)
        if (maze->items[i].type == MAZE_ITEM_DOOR) search_bar(&search, maze->items[i].cell);
    cell_t entry = maze->start;
    for (size_t i = 0; i < item_count; i++) {
        struct item door = maze->items[i];
        if (door.type != MAZE_ITEM_DOOR) continue;
        uint32_t first = search.reached;
        if (!search_run(&search, SEARCH_EXITS, entry, NO_CELL)) return false;
        choose_cells(search.order + first, search.reached - first, appeal, 1, &random);
        if (!maze_add_item(maze, MAZE_ITEM_KEY, door.id, search.order[first])) return false;
        entry = door.cell;
    }
    search_release(&search);
    context_release(maze_context_of(maze), appeal);
    return true;
}

static bool place_treasures(struct build *build) {
    maze_t *maze = build->maze;
    uint32_t count = (uint32_t)build->options->treasures;
    struct random random = random_fork(build_random(build, STREAM_ITEMS), MAZE_ITEM_TREASURE);
    maze_context *context = maze_context_of(maze);
    struct search search;
    uint8_t *appeal = rate_cells(maze);
    if (!appeal || !search_init(&search, &maze->grid) ||
        !search_run(&search, SEARCH_EXITS, maze->start, NO_CELL))
        return false;
    uint32_t fit = choose_cells(search.order, search.reached, appeal, count, &random);
    bool placed =
        fit == count ||
        context_refuse(context, "treasures", "treasures can be at most %u in this maze, not %u.", fit, count);
    for (uint32_t id = 0; placed && id < count; id++)
        placed = maze_add_item(maze, MAZE_ITEM_TREASURE, id, search.order[id]);
    search_release(&search);
    context_release(context, appeal);
    return placed;
}

static bool plan_items(struct plan *plan) {
    plan_passes(plan, 2);
    return true;
}

const struct stage stage_keys = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_keys),
    .plan = plan_items,
    .run = place_keys,
};

const struct stage stage_treasures = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_treasures),
    .plan = plan_items,
    .run = place_treasures,
};
