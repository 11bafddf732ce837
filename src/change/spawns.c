/* The stage that places spawns: where a game may put its monsters. It comes after the culling, so it moves no
 * wall. */
#include "change/change.h"
#include "grid/areas.h"
#include "grid/search.h"

enum { SAFE_MOVES = 3 };

struct spawning {
    maze_t *maze;
    struct random random;
    uint8_t *taken; /* per position: no spawn may go here */
    uint32_t placed, wanted;
};

static bool add_spawn(struct spawning *spawning, cell_t cell) {
    spawning->taken[cell] = true;
    return maze_add_item(spawning->maze, MAZE_ITEM_SPAWN, spawning->placed++, cell);
}

/* The search has come from the start, so its first cells are the nearest. */
static void rule_out_cells(struct spawning *spawning, const struct search *search) {
    const maze_t *maze = spawning->maze;
    const struct area *home = area_at(maze, maze->start);
    for (uint32_t i = 0; i < search->reached && search_depth(search, search->order[i]) <= SAFE_MOVES; i++)
        spawning->taken[search->order[i]] = true;
    for (cell_t cell = 0; cell < maze->grid.count; cell++)
        if (!search_has_reached(search, cell) || maze->grid.open[cell] & CELL_CROSSING ||
            (home && area_at(maze, cell) == home))
            spawning->taken[cell] = true;
}

/* A room's free cells. */
struct hand {
    cell_t *cells;
    uint32_t count;
};

static uint32_t gather_hands(const struct spawning *spawning, struct hand *hands, cell_t *cells) {
    const struct areas *areas = spawning->maze->areas;
    uint32_t count = 0;
    for (const struct area *room = areas->list; room < areas->list + areas->count; room++) {
        cell_t *own = cells + room->first;
        struct hand hand = {own, 0};
        for (uint32_t i = room->first; i < room->first + room->size; i++)
            if (!spawning->taken[areas->cells[i]]) hand.cells[hand.count++] = areas->cells[i];
        if (hand.count) hands[count++] = hand;
    }
    return count;
}

/* Every room gets one, in random order, before any gets another. */
static bool deal_to_rooms(struct spawning *spawning) {
    maze_context *context = maze_context_of(spawning->maze);
    struct hand *hands = context_alloc(context, spawning->maze->areas->count, sizeof *hands);
    cell_t *cells = context_alloc(context, spawning->maze->areas->cell_count, sizeof *cells);
    if (!hands || !cells) return false;
    for (uint32_t count = gather_hands(spawning, hands, cells);
         count && spawning->placed < spawning->wanted;) {
        uint32_t left = 0;
        for (uint32_t i = 0; i < count && spawning->placed < spawning->wanted; i++) {
            struct hand *pick = &hands[i + random_below(&spawning->random, count - i)], hand = *pick;
            *pick = hands[i];
            cell_t *cell = &hand.cells[random_below(&spawning->random, hand.count)];
            if (!add_spawn(spawning, *cell)) return false;
            *cell = hand.cells[--hand.count];
            if (hand.count) hands[left++] = hand;
        }
        count = left;
    }
    context_release(context, cells);
    context_release(context, hands);
    return true;
}

/* The cells are in order of their distance from the start. Each spawn gets an equal stretch of them. */
static bool spread_along(struct spawning *spawning, cell_t *cells, uint32_t reached) {
    uint64_t count = 0, left = spawning->wanted - spawning->placed;
    for (uint32_t i = 0; i < reached; i++)
        if (!spawning->taken[cells[i]]) cells[count++] = cells[i];
    if (count < left)
        return context_refuse(
            maze_context_of(spawning->maze), "spawns",
            "spawns can be at most %u in this maze, not %u. None may be in the start's room "
            "or within %d moves of the start.",
            spawning->placed + (uint32_t)count, spawning->wanted, SAFE_MOVES);
    if (left && spawning->placed &&
        !maze_warn(spawning->maze, "The rooms hold %u spawns, so the rest are in corridors.",
                   spawning->placed))
        return false;
    for (uint64_t i = 0; i < left; i++) {
        uint32_t begin = (uint32_t)(count * i / left), end = (uint32_t)(count * (i + 1) / left);
        if (!add_spawn(spawning, cells[begin + random_below(&spawning->random, end - begin)])) return false;
    }
    return true;
}

static bool place_spawns(struct build *build) {
    maze_t *maze = build->maze;
    struct spawning spawning = {maze, random_fork(build_random(build, STREAM_ITEMS), MAZE_ITEM_SPAWN),
                                occupied_cells(maze), 0, (uint32_t)build->options->spawns};
    struct search search;
    if (!spawning.taken || !search_init(&search, &maze->grid) ||
        !search_run(&search, SEARCH_PASSAGES, maze->start, NO_CELL))
        return false;
    rule_out_cells(&spawning, &search);
    bool placed =
        (!maze->areas || deal_to_rooms(&spawning)) && spread_along(&spawning, search.order, search.reached);
    search_release(&search);
    context_release(maze_context_of(maze), spawning.taken);
    return placed;
}

static bool plan_spawns(struct plan *plan) {
    plan_passes(plan, 2);
    return true;
}

const struct stage stage_spawns = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_spawns),
    .plan = plan_spawns,
    .run = place_spawns,
};
