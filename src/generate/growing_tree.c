/* The growing tree: keep a list of cells, pick one, and carve from it to an unvisited neighbour or else drop
 * it. The way of picking sets the texture: the newest makes a backtracker, the cheapest wall makes Prim. */
#include "generate/frontier.h"
#include "generate/weave.h"

/* The cells by age, as two runs of slots: [oldest, gap) and [middle, end). With the gap kept at the middle, a
 * cell leaves from either end or from the middle at no cost. One that leaves from elsewhere is blanked. */
struct active {
    cell_t *slots;
    uint32_t oldest, gap, middle, end;
    uint32_t blanks;
};

struct growth {
    struct carver *carver;
    chance_t up_to[PICK_KINDS]; /* the chance of each kind or one before it */
    struct active active;
    struct frontier frontier;
};

static uint32_t slots_in_use(const struct active *active) {
    return active->gap - active->oldest + active->end - active->middle;
}

/* Moves the gap so that `older` slots lie before it. */
static void move_gap(struct active *active, uint32_t older) {
    while (active->gap - active->oldest < older)
        active->slots[active->gap++] = active->slots[active->middle++];
    while (active->gap - active->oldest > older)
        active->slots[--active->middle] = active->slots[--active->gap];
}

static void squeeze_out_blanks(struct active *active) {
    uint32_t kept = active->oldest;
    for (uint32_t i = 0, count = slots_in_use(active), older = active->gap - active->oldest; i < count; i++) {
        cell_t cell = active->slots[i < older ? active->oldest + i : active->middle + i - older];
        active->slots[kept] = cell;
        kept += cell != NO_CELL;
    }
    *active = (struct active){active->slots, active->oldest, active->oldest, active->oldest, kept, 0};
}

/* The slot that a pick looks at, which may be blank. The newest is always in the second run. */
static inline uint32_t choose_slot(struct active *active, enum pick kind, uint32_t bits) {
    uint32_t count = slots_in_use(active);
    if (UNLIKELY(kind == PICK_MIDDLE || active->middle == active->end)) move_gap(active, count / 2);
    uint32_t rank = kind == PICK_NEWEST   ? count - 1
                    : kind == PICK_RANDOM ? random_scale(bits, count)
                    : kind == PICK_MIDDLE ? count / 2
                                          : 0;
    uint32_t older = active->gap - active->oldest;
    return rank < older ? active->oldest + rank : active->middle + rank - older;
}

static inline void drop_slot(struct active *active, uint32_t slot) {
    active->blanks += active->slots[slot] != NO_CELL;
    active->slots[slot] = NO_CELL;
    if (slot == active->end - 1)
        active->end--;
    else if (slot == active->middle)
        active->middle++;
    else if (slot == active->oldest && slot < active->gap)
        active->oldest++;
    else
        return;
    active->blanks--;
}

static inline enum pick choose_kind(const struct growth *growth, uint32_t bits) {
    unsigned kind = 0;
    for (unsigned i = 0; i + 1 < PICK_KINDS; i++) kind += bits >= growth->up_to[i];
    return (enum pick)kind;
}

/* Makes one pick, and gives the cell that it added or NO_CELL. */
SPECIALISED cell_t grow_once(struct growth *growth, unsigned port_count) {
    struct carver *carver = growth->carver;
    struct active *active = &growth->active;
    uint64_t bits = random_next(&carver->random);
    enum pick kind = choose_kind(growth, (uint32_t)(bits >> 32));
    wall_t wall;
    if (UNLIKELY(kind == PICK_CHEAPEST))
        return frontier_take(&growth->frontier, carver->grid, &wall)
                   ? carver_link(carver, wall_cell(wall), wall_port(wall))
                   : NO_CELL;

    uint32_t slot = choose_slot(active, kind, (uint32_t)bits);
    while (active->slots[slot] == NO_CELL) {
        drop_slot(active, slot);
        if (active->blanks > slots_in_use(active) / 8) squeeze_out_blanks(active);
        slot = choose_slot(active, kind, (uint32_t)random_next(&carver->random));
    }
    cell_t cell = active->slots[slot],
           next = UNLIKELY(carver->grid->woven) ? weave_dig(carver, cell) : NO_CELL;
    if (next != NO_CELL) return next;
    unsigned choices = unvisited_ports(carver->grid, cell, port_count);
    if (choices) return carver_link(carver, cell, pick_port(&carver->random, choices));
    drop_slot(active, slot);
    return NO_CELL;
}

/* While the region has an unvisited cell, a neighbour of one is in the list, so it is never empty. */
SPECIALISED bool grow(struct growth *growth, const struct region *region, unsigned port_count) {
    struct carver *carver = growth->carver;
    const struct grid *grid = carver->grid;
    growth->active = (struct active){.slots = growth->active.slots};
    cell_t cell = carver_origin(carver, region);
    for (uint32_t grown = 1; grown < region->size; grown++) {
        growth->active.slots[growth->active.end++] = cell;
        if (carver->options.pick_weights[PICK_CHEAPEST] &&
            !frontier_add(&growth->frontier, &carver->random, cell, unvisited_ports(grid, cell, port_count)))
            return false;
        do {
            if (!context_work(grid->context, 1)) return false;
            cell = grow_once(growth, port_count);
        } while (cell == NO_CELL);
    }
    return true;
}

static bool carve_growing_tree(struct carver *carver) {
    maze_context *context = carver->grid->context;
    const struct regions *regions = carver->regions;
    const uint32_t *weights = carver->options.pick_weights;
    struct growth growth = {.carver = carver, .frontier.context = context};
    uint64_t total = 0, so_far = 0;
    for (int kind = 0; kind < PICK_KINDS; kind++) total += weights[kind];
    for (int kind = 0; kind < PICK_KINDS; kind++) {
        so_far += weights[kind];
        growth.up_to[kind] = (so_far << 30) / MAX(total, 1) << 2; /* in two shifts, or it could overflow */
    }

    growth.active.slots = context_alloc(context, regions->list[regions->largest].size, sizeof(cell_t));
    if (!growth.active.slots) return false;
    for (uint32_t i = 0; i < regions->count; i++)
        if (!WITH_PORT_COUNT(carver->grid, grow, &growth, &regions->list[i])) return false;
    context_release(context, growth.active.slots);
    context_release(context, growth.frontier.slots);
    return true;
}

const struct algorithm growing_tree = {
    .name = "growing-tree",
    .summary = "Grows from a cell of your choosing: anything from winding corridors to a starburst.",
    .aliases = (const char *const[]){NULL},
    .options = OPTION_PICK | OPTION_WEAVE | OPTION_STAIRS,
    .carve = carve_growing_tree,
};
