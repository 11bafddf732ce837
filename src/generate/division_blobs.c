/* Division where no straight cut will do: two blobs grow from random cells until they fill the area, and
 * their border becomes a wall with one door. Each blob is connected, so it is an area in its turn.
 *
 * An area is a slice of one list of all the cells. Its inner walls are open and its border is not yet, for
 * the doors are kept aside until the end; so a blob spreads through open walls and needs no test for the
 * border. */
#include "generate/division.h"
#include "generate/step.h"
#include "grid/search.h"

#include <string.h>

enum { UNCLAIMED, FIRST_BLOB, SECOND_BLOB };

struct slice {
    uint32_t begin, end;
};

struct blobs {
    struct carver *carver;
    cell_t *cells;   /* area by area */
    cell_t *growing; /* the cells whose neighbours are still to be claimed */
    uint8_t *owner;  /* UNCLAIMED between divisions */
    wall_t *border;  /* between the two blobs, from the first one's side */
    size_t border_count, border_capacity;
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
    if (division_room_size(carver->options) == 0 && carver->options->corridor == 1) return false;
    maze_position low = grid_position(grid, blobs->cells[area.begin]), high = low;
    for (uint32_t i = area.begin + 1; i < area.end; i++) {
        maze_position at = grid_position(grid, blobs->cells[i]);
        if (at.z != low.z) return false;
        low = (maze_position){MIN(low.x, at.x), MIN(low.y, at.y), at.z};
        high = (maze_position){MAX(high.x, at.x), MAX(high.y, at.y), at.z};
    }
    uint32_t width = (uint32_t)(high.x - low.x + 1), height = (uint32_t)(high.y - low.y + 1);
    if (grid->row_starts) width = (area.end - area.begin + height - 1) / height;
    return division_stays_open(carver->options, &carver->random, width, height);
}

static bool note_border(struct blobs *blobs, cell_t cell, unsigned ports) {
    FOR_EACH_PORT (port, ports) {
        wall_t *border = context_grow(blobs->carver->grid->context, blobs->border, blobs->border_count,
                                      &blobs->border_capacity, sizeof *border);
        if (!border) return false;
        blobs->border = border;
        border[blobs->border_count++] = wall_at(cell, port);
    }
    return true;
}

/* Once a cell has spread, all its neighbours are claimed, so its part of the border is known. Whether a
 * neighbour is free is a coin toss, and so decides no branch. */
SPECIALISED bool grow_blobs(struct blobs *blobs, struct slice area, unsigned form) {
    const struct grid grid = *blobs->carver->grid;
    struct random random = blobs->carver->random;
    uint8_t *owner = blobs->owner;
    cell_t *growing = blobs->growing;
    uint32_t size = area.end - area.begin, first = random_below(&random, size), count = 2;
    uint32_t second = random_below(&random, size - 1);
    owner[growing[0] = blobs->cells[area.begin + first]] = FIRST_BLOB;
    owner[growing[1] = blobs->cells[area.begin + second + (second >= first)]] = SECOND_BLOB;
    blobs->border_count = 0;
    while (count > 0) {
        cell_t *slot = &growing[random_scale((uint32_t)random_next(&random), count)], cell = *slot;
        *slot = growing[--count];
        unsigned own = owner[cell], border = 0;
        const int32_t *offsets = stencil_in_form(&grid, cell, form)->offset;
        FOR_EACH_PORT (port, grid.open[cell]) {
            cell_t other = cell + (cell_t)offsets[port];
            unsigned theirs = owner[other], is_free = theirs == UNCLAIMED;
            owner[other] = (uint8_t)(theirs | (own & -is_free));
            growing[count] = other;
            count += is_free;
            border |= (unsigned)(theirs > own) << port; /* the second blob, seen from the first */
        }
        if (UNLIKELY(border) && !note_border(blobs, cell, border)) return false;
    }
    blobs->carver->random = random;
    return true;
}

/* Puts the first blob's cells first, keeping their order for the cache's sake, and lets them all go. Gives
 * where the second begins. */
static uint32_t sort_blobs(struct blobs *blobs, struct slice area) {
    cell_t *cells = blobs->cells, *aside = blobs->growing;
    uint8_t *owner = blobs->owner;
    uint32_t firsts = area.begin, seconds = 0;
    for (uint32_t i = area.begin; i < area.end; i++) {
        cell_t cell = cells[firsts] = aside[seconds] = cells[i];
        firsts += owner[cell] == FIRST_BLOB;
        seconds += owner[cell] == SECOND_BLOB;
        owner[cell] = UNCLAIMED;
    }
    memcpy(cells + firsts, aside, seconds * sizeof *cells);
    return firsts;
}

static void build_wall(struct blobs *blobs) {
    struct carver *carver = blobs->carver;
    uint32_t door = random_below(&carver->random, (uint32_t)blobs->border_count);
    for (uint32_t i = 0; i < blobs->border_count; i++) {
        cell_t cell = wall_cell(blobs->border[i]), port = wall_port(blobs->border[i]);
        cell_t other = grid_unlink(carver->grid, cell, port);
        if (i == door)
            blobs->doors[cell] |= PORT_BIT(port);
        else
            trace_step(carver->trace, cell, other);
    }
}

static bool divide_areas(struct blobs *blobs) {
    while (blobs->area_count > 0) {
        struct slice area = blobs->areas[--blobs->area_count];
        if (!context_work(blobs->carver->grid->context, area.end - area.begin)) return false;
        if (stays_open(blobs, area)) continue;
        if (!IN_BEST_STEPPING_FORM(blobs->carver->grid, grow_blobs, blobs, area)) return false;
        build_wall(blobs);
        uint32_t split = sort_blobs(blobs, area);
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
        .growing = context_alloc(grid->context, grid->count + 1, sizeof *blobs.growing),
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
    memset(blobs.owner, UNCLAIMED, grid->count);
    if (!divide_areas(&blobs)) return false;
    for (cell_t cell = 0; cell < grid->count; cell++)
        FOR_EACH_PORT (port, blobs.doors[cell]) grid_link(grid, cell, port);
    search_release(&search);
    context_release(grid->context, blobs.growing);
    context_release(grid->context, blobs.border);
    context_release(grid->context, blobs.doors);
    context_release(grid->context, blobs.areas);
    return true;
}
