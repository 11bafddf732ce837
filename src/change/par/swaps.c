/* Swaps whose stretches of the route do not overlap leave each other alone, and their gains add up. Finding
 * the best such set is weighted interval scheduling, so one pass over the maze can change all of
 * the route. */
#include "change/par/rerouting.h"

enum { NO_SWAP = 0 }; /* swaps are numbered from 1 */

struct swap {
    cell_t cell; /* the one with the later anchor */
    uint32_t port;
    uint32_t from;     /* the earlier anchor */
    uint32_t progress; /* moves gained toward the wish */
    uint32_t next;     /* swap with the same later anchor */
};

/* A place on the route. */
struct place {
    uint32_t cuts_before; /* steps of the route up to here that may be closed */
    uint32_t swaps;       /* the first of those that end here */
    uint32_t chosen;      /* the one of them that is in the best set up to here */
    uint64_t worth;       /* of that set */
};

struct swapping {
    struct rerouting *rerouting;
    const struct grid *grid;
    struct wish wish;
    struct place *places;
    struct swap *swaps;
    size_t count, capacity;
    uint32_t enough, enough_count; /* one of the swaps that grant the wish alone, and how many do */
};

/* The port by which the route leaves a place. */
static unsigned step_from(const struct swapping *swapping, uint32_t place) {
    const cell_t *cells = swapping->rerouting->route.cells;
    port_set exits = grid_exits(swapping->grid, cells[place]);
    while (grid_move(swapping->grid, cells[place], port_first(exits)) != cells[place + 1]) exits &= exits - 1;
    return port_first(exits);
}

static void count_cuts(struct swapping *swapping) {
    const struct rerouting *rerouting = swapping->rerouting;
    for (uint32_t place = 0; place + 1 < rerouting->route.count; place++)
        swapping->places[place + 1].cuts_before =
            swapping->places[place].cuts_before +
            rerouting_may_change(rerouting, rerouting->route.cells[place], step_from(swapping, place));
}

static bool add_swap(struct swapping *swapping, struct swap swap, uint32_t to) {
    struct swap *swaps = context_grow(swapping->grid->context, swapping->swaps, swapping->count + 1,
                                      &swapping->capacity, sizeof swap);
    if (!swaps) return false;
    uint32_t number = (uint32_t)++swapping->count;
    swap.next = swapping->places[to].swaps;
    swapping->places[to].swaps = number;
    swapping->swaps = swaps;
    swaps[number] = swap;
    if (swap.progress >= swapping->wish.least &&
        random_below(&swapping->rerouting->random, ++swapping->enough_count) == 0)
        swapping->enough = number;
    return true;
}

/* Where the side is open already, it closes a loop, and the swap is only the cut. */
static bool consider(struct swapping *swapping, cell_t cell, unsigned port, bool is_open) {
    struct rerouting *rerouting = swapping->rerouting;
    const struct wish *wish = &swapping->wish;
    cell_t other =
        is_open ? grid_move(swapping->grid, cell, port) : grid_neighbour(swapping->grid, cell, port);
    uint32_t from = rerouting->anchor[other], to = rerouting->anchor[cell];
    if (from >= to) return true;
    int64_t depths = (int64_t)rerouting->depth[cell] + rerouting->depth[other];
    int64_t progress = wish->sign * (depths + 1 - (to - from));
    bool helps = progress <= wish->most && (progress > 0 || (progress == 0 && (wish->is_stuck || is_open)));
    if (!helps || !(is_open ? depths > 0 : rerouting_may_change(rerouting, cell, port)) ||
        rerouting->doors_before[from] != rerouting->doors_before[to + 1] ||
        swapping->places[from].cuts_before == swapping->places[to].cuts_before ||
        (wish->is_stuck && random_next(&rerouting->random) & 1))
        return true;
    return add_swap(swapping, (struct swap){cell, port, from, (uint32_t)progress, NO_SWAP}, to);
}

static bool find_swaps(struct swapping *swapping, bool are_open) {
    const struct grid *grid = swapping->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (swapping->rerouting->anchor[cell] == UNREACHABLE) continue;
        FOR_EACH_PORT (port, grid->ports[cell] & (are_open ? grid->open[cell] : ~(unsigned)grid->open[cell]))
            if (!consider(swapping, cell, port, are_open)) return false;
    }
    return true;
}

/* Lists the set with the most progress, and gives its size. A swap that makes none still counts a little. */
static uint32_t schedule(struct swapping *swapping, uint32_t *set) {
    struct place *places = swapping->places;
    uint32_t last = (uint32_t)swapping->rerouting->route.count - 1, count = 0;
    for (uint32_t to = 1; to <= last; to++) {
        places[to].worth = places[to - 1].worth;
        for (uint32_t number = places[to].swaps; number != NO_SWAP; number = swapping->swaps[number].next) {
            const struct swap *swap = &swapping->swaps[number];
            uint64_t worth = places[swap->from].worth + 4 * (uint64_t)swap->progress + 1;
            if (worth <= places[to].worth) continue;
            places[to].worth = worth;
            places[to].chosen = number;
        }
    }
    for (uint32_t to = last; to > 0;) {
        uint32_t number = places[to].chosen;
        if (number != NO_SWAP) set[count++] = number;
        to = number == NO_SWAP ? to - 1 : swapping->swaps[number].from;
    }
    return count;
}

/* Cuts the route where that leaves the fewest dead ends, so that a braided maze stays so if it can. */
static void make_swap(struct swapping *swapping, const struct swap *swap) {
    struct rerouting *rerouting = swapping->rerouting;
    const struct grid *grid = swapping->grid;
    const cell_t *cells = rerouting->route.cells;
    if (!(grid->open[swap->cell] & PORT_BIT(swap->port))) rerouting_toggle(rerouting, swap->cell, swap->port);
    uint32_t span = rerouting->anchor[swap->cell] - swap->from,
             first = random_below(&rerouting->random, span);
    uint32_t cut = 0;
    int fewest = 3;
    for (uint32_t i = 0; i < span && fewest > 0; i++) {
        uint32_t place = swap->from + (first + i) % span;
        int dead_ends = (port_total(grid_exits(grid, cells[place])) == 2) +
                        (port_total(grid_exits(grid, cells[place + 1])) == 2);
        if (dead_ends >= fewest ||
            swapping->places[place].cuts_before == swapping->places[place + 1].cuts_before)
            continue;
        cut = place;
        fewest = dead_ends;
    }
    rerouting_toggle(rerouting, cells[cut], step_from(swapping, cut));
}

/* They are taken in random order, so that the changes are spread along the route. */
static void make_swaps(struct swapping *swapping) {
    uint32_t *set = swapping->rerouting->queue;
    int64_t progress = 0;
    for (uint32_t left = schedule(swapping, set); left > 0 && progress < swapping->wish.least; left--) {
        uint32_t *pick = &set[random_below(&swapping->rerouting->random, left)];
        const struct swap *swap = &swapping->swaps[*pick];
        *pick = set[left - 1];
        if (progress + swap->progress > swapping->wish.most) continue;
        progress += swap->progress;
        make_swap(swapping, swap);
    }
}

bool reroute_by_swaps(struct rerouting *rerouting, struct wish wish) {
    maze_context *context = maze_context_of(rerouting->maze);
    struct swapping swapping = {
        .rerouting = rerouting,
        .grid = &rerouting->maze->grid,
        .wish = wish,
        .places = context_zalloc(context, rerouting->route.count, sizeof *swapping.places),
    };
    if (!swapping.places) return false;
    count_cuts(&swapping);
    if (wish.may_cut_loops && wish.sign > 0 && !find_swaps(&swapping, true)) return false;
    if (swapping.count == 0 && !find_swaps(&swapping, false)) return false;
    if (swapping.enough != NO_SWAP)
        make_swap(&swapping, &swapping.swaps[swapping.enough]);
    else if (swapping.count > 0)
        make_swaps(&swapping);
    context_release(context, swapping.swaps);
    context_release(context, swapping.places);
    return !context_failed(context);
}
