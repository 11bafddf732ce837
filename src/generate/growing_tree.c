/* The growing tree: keep a list of cells, pick one, and carve from it to an unvisited neighbour or else drop
 * it. The way of picking sets the texture: the newest makes a backtracker, the cheapest wall makes Prim. */
#include "generate/frontier.h"
#include "generate/grain.h"
#include "generate/weave.h"

enum { CELLS_BETWEEN_POLLS = 1 << 13 };

/* The cells by age, `count` slots from `oldest`. One that leaves from between the ends is blanked, and blanks
 * are squeezed out now and then. Picks from the middle would pile them up there, so those keep a gap of `gap`
 * slots after the first `older` ones, into which a cell leaves at no cost. */
struct active {
    cell_t *slots;
    uint32_t oldest, count, older, gap;
    uint32_t blanks;
};

struct growth {
    struct carver *carver;
    chance_t up_to[PICK_KINDS]; /* the chance of each kind or one before it */
    cell_t *slots;
    struct frontier frontier;
};

/* The functions below are compiled in several forms. `usual` means that only the newest and the random are
 * picked, with no weave or grain, so that there is never a gap. Rank 0 is the oldest. */
SPECIALISED cell_t *slot_at(const struct active *active, uint32_t rank, bool usual) {
    return &active->slots[usual ? rank : active->oldest + rank + (rank < active->older ? 0 : active->gap)];
}

static inline void move_gap(struct active *active, uint32_t older) {
    cell_t *first = &active->slots[active->oldest];
    for (; active->older < older; active->older++) first[active->older] = first[active->older + active->gap];
    for (; active->older > older; active->older--)
        first[active->older - 1 + active->gap] = first[active->older - 1];
}

SPECIALISED void squeeze_out_blanks(struct active *active, bool usual) {
    uint32_t kept = 0;
    for (uint32_t rank = 0; rank < active->count; rank++) {
        cell_t cell = *slot_at(active, rank, usual);
        active->slots[kept] = cell;
        kept += cell != NO_CELL;
    }
    *active = (struct active){.slots = active->slots, .count = kept};
}

SPECIALISED void drop_if(bool spent, struct active *active, enum pick kind, uint32_t rank, bool usual) {
    cell_t *slot = slot_at(active, rank, usual);
    uint32_t blanked = spent & (kind == PICK_RANDOM);
    active->blanks += blanked - (*slot == NO_CELL);
    active->count -= spent - blanked;
    *slot |= -(cell_t)spent;
    if ((kind == PICK_OLDEST || kind == PICK_MIDDLE) && spent) {
        active->oldest += rank < active->older;
        active->gap += rank >= active->older;
        active->older -= rank < active->older;
    }
    if (!usual) active->older = MIN(active->older, active->count);
    if (UNLIKELY(active->blanks > active->count / 4)) squeeze_out_blanks(active, usual);
}

SPECIALISED uint32_t choose_rank(struct active *active, enum pick kind, uint32_t bits) {
    if (kind == PICK_OLDEST) return 0;
    if (kind == PICK_MIDDLE) {
        move_gap(active, active->count / 2);
        return active->older;
    }
    return random_scale(bits | -(uint32_t)(kind == PICK_NEWEST), active->count);
}

SPECIALISED enum pick choose_kind(const struct growth *growth, uint32_t bits, bool usual) {
    if (usual) return bits < growth->up_to[PICK_NEWEST] ? PICK_NEWEST : PICK_RANDOM;
    unsigned kind = 0;
    while (bits >= growth->up_to[kind]) kind++;
    return (enum pick)kind;
}

/* Picks until it adds a cell, and gives that cell. While the region has an unvisited cell, a neighbour of one
 * is in the list, so the list is never empty. */
SPECIALISED cell_t add_cell(struct growth *growth, const struct grid *grid, struct active *active,
                            struct random *random, bool usual, bool has_grain, unsigned form) {
    struct carver *carver = growth->carver;
    for (;;) {
        uint64_t bits = random_next(random);
        enum pick kind = choose_kind(growth, (uint32_t)(bits >> 32), usual);
        wall_t wall;
        if (kind == PICK_CHEAPEST && frontier_take(&growth->frontier, carver->grid, &wall))
            return step_through(grid, carver->trace, wall_cell(wall), wall_port(wall), form);

        uint32_t rank = choose_rank(active, kind, (uint32_t)bits);
        cell_t cell = *slot_at(active, rank, usual);
        bool weaving = !usual && grid->woven;
        cell_t beyond = weaving && cell != NO_CELL ? weave_dig(carver, cell) : NO_CELL;
        if (beyond != NO_CELL) return beyond;
        unsigned choices = cell == NO_CELL ? 0 : unvisited_ports(grid, cell, form);
        /* A cell leaves as it uses its last choice, unless a tunnel may yet give it another. */
        drop_if(!(choices & (weaving ? choices : choices - 1)), active, kind, rank, usual);
        if (has_grain && choices)
            return step_through(grid, carver->trace, cell, grain_pick(carver, random, cell, choices), form);
        /* Bits 16 to 47 of the draw are used again, for the direction. The kind and the rank came from the
         * top bits of each half, so they hardly depend on these. */
        if (choices)
            return step_through(grid, carver->trace, cell, pick_port_with((uint32_t)(bits >> 16), choices),
                                form);
    }
}

SPECIALISED bool add_walls(struct growth *growth, cell_t cell, unsigned ports, bool has_grain) {
    struct carver *carver = growth->carver;
    if (!has_grain) return frontier_add(&growth->frontier, &carver->random, cell, ports);
    FOR_EACH_PORT (port, ports) {
        wall_t wall = wall_at(cell, port);
        unsigned drawn = random_below(&carver->random, FRONTIER_WEIGHTS);
        if (!frontier_add_wall(&growth->frontier, wall, grain_weigh(carver, wall, drawn, FRONTIER_WEIGHTS)))
            return false;
    }
    return true;
}

/* Tunnels and weights draw from the carver's stream and picks from a fork of it, which can stay in a
 * register. */
SPECIALISED bool grow(struct growth *growth, const struct region *region, bool usual, bool has_grain,
                      unsigned form) {
    struct carver *carver = growth->carver;
    const struct grid grid = *carver->grid;
    struct active active = {.slots = growth->slots};
    struct random random = random_fork(carver->random, region->first);
    cell_t cell = carver_origin(carver, region);
    for (uint32_t left = region->size - 1; left > 0; left--) {
        if (UNLIKELY(left % CELLS_BETWEEN_POLLS == 0) && !context_poll(grid.context)) return false;
        *slot_at(&active, active.count++, usual) = cell;
        if (!usual && carver->pick_weights[PICK_CHEAPEST] &&
            !add_walls(growth, cell, unvisited_ports(&grid, cell, form), has_grain))
            return false;
        cell = add_cell(growth, &grid, &active, &random, usual, has_grain, form);
    }
    return context_work(grid.context, region->size);
}

/* Of all the forms, only plain squares are common enough here to be worth a copy of the loop. */
static bool grow_unusual(struct growth *growth, const struct region *region) {
    if (growth->carver->grain) return grow(growth, region, false, true, ANY_FORM);
    if (grid_is_flat_square(growth->carver->grid)) return grow(growth, region, false, false, FLAT);
    return grow(growth, region, false, false, ANY_FORM);
}

static bool carve_growing_tree(struct carver *carver) {
    maze_context *context = carver->grid->context;
    const struct regions *regions = carver->regions;
    const uint32_t *weights = carver->pick_weights;
    struct growth growth = {.carver = carver, .frontier.context = context};
    uint64_t total = 0, so_far = 0;
    for (int kind = 0; kind < PICK_KINDS; kind++) total += weights[kind];
    for (int kind = 0; kind < PICK_KINDS; kind++) {
        so_far += weights[kind];
        growth.up_to[kind] = (so_far << 30) / MAX(total, 1) << 2; /* in two shifts, or it could overflow */
    }

    growth.slots = context_alloc(context, regions->list[regions->largest].size, sizeof *growth.slots);
    if (!growth.slots) return false;
    bool usual = total == (uint64_t)weights[PICK_NEWEST] + weights[PICK_RANDOM] && !carver->grid->woven &&
                 !carver->grain;
    for (const struct region *region = regions->list; region < regions->list + regions->count; region++)
        if (!(usual ? IN_BEST_FORM(carver->grid, grow, &growth, region, true, false)
                    : grow_unusual(&growth, region)))
            return false;
    context_release(context, growth.slots);
    context_release(context, growth.frontier.slots);
    return true;
}

const struct algorithm growing_tree = {
    .name = "growing-tree",
    .summary = "Grows from a cell of your choosing: anything from winding corridors to a starburst.",
    .aliases = (const char *const[]){NULL},
    .takes = WORDS("pick", "bias", "straight", "weave", "stairs"),
    .carve = carve_growing_tree,
};
