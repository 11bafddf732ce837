/* The stage that places doors. Each bars the only way to the finish and has room for a key before it, and
 * they are spread as evenly as that allows. */
#include "change/change.h"
#include "grid/areas.h"
#include "grid/search.h"

/* What the route offers at one of its cells. */
struct stop {
    bool can_hold_door;
    bool is_doorway;    /* just outside a room that the route enters */
    uint32_t in_rooms;  /* free cells of rooms, but not the start's, that are reached before this one */
    bool is_free;       /* for a key */
    uint32_t side_room; /* free cells off the route that are reached before this one is entered */
    uint32_t own_room;  /* free cells on the route before this one */
};

struct survey {
    struct path route;
    struct stop *stops;
    enum {
        KEYS_IN_ROOMS,
        KEYS_OFF_ROUTE,
        KEYS_ANYWHERE
    } standard; /* the first wants doors in doorways too */
};

/* Floods the side passages of each route cell in turn, noting the furthest route cell that they touch. A cell
 * is a bottleneck if nothing before it touches one beyond it. */
static bool survey_route(const maze_t *maze, struct survey *survey) {
    const struct grid *grid = &maze->grid;
    const struct path *route = &survey->route;
    struct search search;
    uint8_t *occupied = occupied_cells(maze);
    uint32_t *place = context_zalloc(grid->context, grid->count, sizeof *place);
    survey->stops = context_alloc(grid->context, route->count, sizeof *survey->stops);
    if (!occupied || !place || !survey->stops || !search_init(&search, grid)) return false;
    for (uint32_t i = 0; i < route->count; i++) {
        place[route->cells[i]] = i;
        search_bar(&search, route->cells[i]);
    }
    uint32_t furthest = 0, side_room = 0, own_room = 0, in_rooms = 0;
    const struct area *home = area_at(maze, maze->start);
    for (uint32_t i = 0; i < route->count; i++) {
        cell_t cell = route->cells[i];
        bool is_free = !occupied[cell] && !(grid->open[cell] & CELL_CROSSING);
        survey->stops[i] = (struct stop){is_free && furthest <= i && !area_at(maze, cell),
                                         i + 1 < route->count && area_at(maze, route->cells[i + 1]),
                                         in_rooms,
                                         is_free,
                                         side_room,
                                         own_room};
        own_room += is_free;
        uint32_t first = search.reached;
        if (!search_run(&search, SEARCH_EXITS, cell, NO_CELL)) return false;
        for (uint32_t j = first; j < search.reached; j++) {
            cell_t found = search.order[j];
            in_rooms += area_at(maze, found) && area_at(maze, found) != home && !occupied[found];
            side_room += j > first && !occupied[found] && !(grid->open[found] & CELL_CROSSING);
            FOR_EACH_PORT (port, grid_exits(grid, found))
                furthest = MAX(furthest, place[grid_move(grid, found, port)]);
        }
    }
    search_release(&search);
    context_release(grid->context, place);
    context_release(grid->context, occupied);
    return true;
}

/* Whether a key fits after the door (or the start) at one stop and before a door at a later one. */
static bool key_fits(const struct survey *survey, uint32_t from, uint32_t to) {
    const struct stop *a = &survey->stops[from], *b = &survey->stops[to];
    if (survey->standard == KEYS_IN_ROOMS) return b->is_doorway && b->in_rooms > a->in_rooms;
    return b->side_room > a->side_room ||
           (survey->standard == KEYS_ANYWHERE && b->own_room > a->own_room + a->is_free);
}

/* Packs doors against the finish, which gives the latest stop for each, the last door first. Gives how many
 * fit. */
static uint32_t pack_doors(const struct survey *survey, uint32_t *latest, uint32_t wanted) {
    uint32_t count = 0;
    for (uint32_t stop = (uint32_t)survey->route.count; count < wanted && stop-- > 0;)
        if (survey->stops[stop].can_hold_door && key_fits(survey, 0, stop) &&
            (count == 0 || key_fits(survey, stop, latest[count - 1])))
            latest[count++] = stop;
    return count;
}

/* Each door takes the first stop that it can from a little before or after its even share of the route. */
static bool spread_doors(maze_t *maze, const struct survey *survey, const uint32_t *latest, uint32_t count,
                         struct random random) {
    uint32_t share = (uint32_t)survey->route.count / (count + 1);
    for (uint32_t id = 0, previous = 0; id < count; id++) {
        uint32_t aim = (uint32_t)(survey->route.count * (id + 1) / (count + 1)) - share / 4;
        aim += random_below(&random, share / 2 + 1);
        uint32_t last = latest[count - 1 - id], stop = MIN(MAX(aim, previous + 1), last);
        while (stop < last && !(survey->stops[stop].can_hold_door && key_fits(survey, previous, stop)))
            stop++;
        if (!maze_add_item(maze, MAZE_ITEM_DOOR, id, survey->route.cells[stop])) return false;
        previous = stop;
    }
    return true;
}

static bool place_doors(struct build *build) {
    maze_t *maze = build->maze;
    uint32_t count = (uint32_t)build->options->keys;
    struct random random = build_random(build, STREAM_DOORS);
    maze_context *context = maze_context_of(maze);
    struct survey survey = {.standard = maze->areas ? KEYS_IN_ROOMS : KEYS_OFF_ROUTE};
    if (!grid_shortest_path(&maze->grid, maze->start, maze->finish, &survey.route)) return false;
    if (survey.route.count == 0)
        return context_refuse(context, "keys",
                              "Doors need a way from the start to the finish, and there is none.");
    uint32_t *latest = context_alloc(context, MIN(count, survey.route.count), sizeof *latest);
    if (!latest || !survey_route(maze, &survey)) return false;

    uint32_t fit = pack_doors(&survey, latest, count);
    while (fit < count && survey.standard != KEYS_ANYWHERE) {
        survey.standard++;
        fit = pack_doors(&survey, latest, count);
    }
    if (fit < count)
        context_refuse(
            context, "keys",
            "keys can be at most %u in this maze, not %u. Each door needs a cell that the only way to "
            "the finish passes through, so ask for a longer way, as with ends=longest or a larger maze.",
            fit, count);
    bool placed = fit >= count && spread_doors(maze, &survey, latest, count, random);
    context_release(context, latest);
    context_release(context, survey.stops);
    context_release(context, survey.route.cells);
    return placed;
}

static bool plan_doors(struct plan *plan) {
    plan_passes(plan, 1);
    return true;
}

const struct stage stage_doors = {
    .tasks = FOR_CHANGING,
    .wanted_by = IDS(OPTION_keys),
    .plan = plan_doors,
    .run = place_doors,
};
