/* Division where no straight cut will do: two blobs grow from random cells until they fill the area, and
 * their border becomes a wall with one door. Each blob is connected, so it is an area in its turn.
 *
 * An area is a slice of one list of all the cells. Its inner walls are open and its border is not yet, for
 * the doors are kept aside until the end; so a blob spreads through open walls and needs no test for the
 * border. */
#include "generate/division.h"
#include "grid/search.h"

enum { UNCLAIMED, FIRST_BLOB, SECOND_BLOB };

struct slice {
    uint32_t begin, end;
};

struct blobs {
    struct carver *carver;
    cell_t *cells;   /* area by area */
    cell_t *growing; /* the cells whose neighbours are still to be claimed */
    uint8_t *owner;
    port_set *doors;
    struct slice *areas;
    size_t area_count, area_capacity;
};

static bool push_area(struct blobs *blobs, uint32_t begin, uint32_t end) {
    if (end - begin < 2) return true;
    struct slice *areas = context_grow(blobs->carver->grid->context, blobs->areas, blobs->area_count,
                                       &blobs->area_capacity, sizeof *areas);
    if (!areas) return false;
    blobs->areas = areas;
    areas[blobs->area_count++] = (struct slice){begin, end};
    return true;
}

/* A room lies on one level. Rings differ in their x, so there the width is the average. */
static bool stays_open(struct blobs *blobs, struct slice area) {
    struct carver *carver = blobs->carver;
    const struct grid *grid = carver->grid;
    if (carver->options.room_size == 0 && carver->options.corridor == 1) return false;
    maze_position low = grid_position(grid, blobs->cells[area.begin]), high = low;
    for (uint32_t i = area.begin + 1; i < area.end; i++) {
        maze_position at = grid_position(grid, blobs->cells[i]);
        if (at.z != low.z) return false;
        low = (maze_position){MIN(low.x, at.x), MIN(low.y, at.y), at.z};
        high = (maze_position){MAX(high.x, at.x), MAX(high.y, at.y), at.z};
    }
    uint32_t width = (uint32_t)(high.x - low.x + 1), height = (uint32_t)(high.y - low.y + 1);
    if (grid->ring_starts) width = (area.end - area.begin + height - 1) / height;
    return division_stays_open(&carver->options, &carver->random, width, height);
}

static void grow_blobs(struct blobs *blobs, struct slice area) {
    const struct grid *grid = blobs->carver->grid;
    struct random *random = &blobs->carver->random;
    uint32_t size = area.end - area.begin, first = random_below(random, size), count = 0;
    uint32_t second = (first + 1 + random_below(random, size - 1)) % size;
    blobs->owner[blobs->growing[count++] = blobs->cells[area.begin + first]] = FIRST_BLOB;
    blobs->owner[blobs->growing[count++] = blobs->cells[area.begin + second]] = SECOND_BLOB;
    while (count > 0) {
        cell_t *slot = &blobs->growing[random_below(random, count)], cell = *slot;
        *slot = blobs->growing[--count];
        FOR_EACH_PORT (port, grid_exits(grid, cell)) {
            cell_t other = grid_neighbour(grid, cell, port);
            if (blobs->owner[other] != UNCLAIMED) continue;
            blobs->owner[other] = blobs->owner[cell];
            blobs->growing[count++] = other;
        }
    }
}

/* Puts the first blob's cells first, keeping their order for the cache's sake. Gives where the second begins.
 */
static uint32_t sort_blobs(struct blobs *blobs, struct slice area) {
    uint32_t firsts = area.begin, seconds = 0;
    for (uint32_t i = area.begin; i < area.end; i++) {
        cell_t cell = blobs->cells[i];
        if (blobs->owner[cell] == FIRST_BLOB)
            blobs->cells[firsts++] = cell;
        else
            blobs->growing[seconds++] = cell;
    }
    for (uint32_t i = 0; i < seconds; i++) blobs->cells[firsts + i] = blobs->growing[i];
    return firsts;
}

static unsigned border_ports(const struct blobs *blobs, cell_t cell) {
    const struct grid *grid = blobs->carver->grid;
    unsigned ports = 0;
    FOR_EACH_PORT (port, grid_exits(grid, cell))
        ports |= (unsigned)(blobs->owner[grid_neighbour(grid, cell, port)] == SECOND_BLOB) << port;
    return ports;
}

static void build_wall(struct blobs *blobs, struct slice first_blob) {
    struct carver *carver = blobs->carver;
    uint32_t walls = 0, border_cells = 0;
    for (uint32_t i = first_blob.begin; i < first_blob.end; i++) {
        unsigned ports = border_ports(blobs, blobs->cells[i]);
        walls += port_total(ports);
        if (ports) blobs->growing[border_cells++] = blobs->cells[i];
    }
    uint32_t door = random_below(&carver->random, walls);
    for (uint32_t i = 0, wall = 0; i < border_cells; i++) {
        cell_t cell = blobs->growing[i];
        FOR_EACH_PORT (port, border_ports(blobs, cell)) {
            cell_t other = grid_unlink(carver->grid, cell, port);
            if (wall++ == door)
                blobs->doors[cell] |= PORT_BIT(port);
            else
                trace_step(carver->trace, cell, other);
        }
    }
}

static bool divide_areas(struct blobs *blobs) {
    while (blobs->area_count > 0) {
        struct slice area = blobs->areas[--blobs->area_count];
        if (!context_work(blobs->carver->grid->context, area.end - area.begin)) return false;
        if (stays_open(blobs, area)) continue;
        for (uint32_t i = area.begin; i < area.end; i++) blobs->owner[blobs->cells[i]] = UNCLAIMED;
        grow_blobs(blobs, area);
        uint32_t split = sort_blobs(blobs, area);
        build_wall(blobs, (struct slice){area.begin, split});
        if (!push_area(blobs, split, area.end) || !push_area(blobs, area.begin, split)) return false;
    }
    return true;
}

bool divide_blobs(struct carver *carver) {
    struct grid *grid = carver->grid;
    struct search search;
    if (!search_init(&search, grid)) return false;
    struct blobs blobs = {
        .carver = carver,
        .cells = search.order,
        .owner = search.way_back, /* free once the regions are listed */
        .growing = context_alloc(grid->context, grid->count, sizeof *blobs.growing),
        .doors = context_zalloc(grid->context, grid->count, sizeof *blobs.doors),
    };
    if (!blobs.growing || !blobs.doors) return false;
    for (uint32_t i = 0; i < carver->regions->count; i++) {
        uint32_t begin = search.reached;
        if (!search_run(&search, SEARCH_TOUCHING, carver->regions->list[i].first, NO_CELL) ||
            !push_area(&blobs, begin, search.reached))
            return false;
    }
    for (cell_t cell = 0; cell < grid->count; cell++) grid->open[cell] |= grid->ports[cell];
    if (!divide_areas(&blobs)) return false;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, blobs.doors[cell]) grid_link(grid, cell, port);
    search_release(&search);
    context_release(grid->context, blobs.growing);
    context_release(grid->context, blobs.doors);
    context_release(grid->context, blobs.areas);
    return true;
}
