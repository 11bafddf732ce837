/* Eller: join some neighbours in a row unless they are connected already, then carry each set down at least
 * once. It has an even texture, yet remembers only one row. */
#include "generate/rows.h"

/* Each set is a ring through the row's cells, from west to east. Sets in a plane cannot cross, so two
 * neighbours are in one set just when they are next to each other in its ring. Joining such a pair, like
 * taking a lone cell out of its ring, changes nothing, and so neither needs a branch. */
struct rings {
    uint32_t *west, *east;
};

/* Gives back the coins that joined two sets. */
static uint64_t join_rings(struct rings rings, uint32_t first, uint64_t coins) {
    uint64_t joined = 0;
    for (; coins; coins &= coins - 1) {
        uint32_t x = first + (uint32_t)__builtin_ctzll(coins), after = rings.east[x],
                 before = rings.west[x + 1];
        joined |= coins & -coins & -(uint64_t)(after != x + 1);
        rings.west[after] = before;
        rings.east[before] = after;
        rings.east[x] = x + 1;
        rings.west[x + 1] = x;
    }
    return joined;
}

/* Leaves the chosen cells behind, but never the last of a set. Gives back those that go down. */
static uint64_t leave_rings(struct rings rings, uint32_t first, uint64_t chosen) {
    uint64_t going_down = ~chosen;
    for (; chosen; chosen &= chosen - 1) {
        uint32_t x = first + (uint32_t)__builtin_ctzll(chosen), after = rings.east[x], before = rings.west[x];
        going_down |= chosen & -chosen & -(uint64_t)(after == x);
        rings.west[after] = before;
        rings.east[before] = after;
        rings.west[x] = rings.east[x] = x;
    }
    return going_down;
}

static void carve_plain(struct plain_rows *rows, port_set *row, port_set *next) {
    uint32_t width = rows->width;
    struct rings rings = {rows->scratch, rows->scratch + width};
    if (!rows->begun)
        for (uint32_t x = 0; x < width; x++) rings.west[x] = rings.east[x] = x;
    rows->begun = true;
    for (uint32_t first = 0; first < width; first += 64)
        open_sideways(row, width, first, join_rings(rings, first, sideways_coins(rows, first, !next)));
    for (uint32_t first = 0; next && first < width; first += 64) {
        uint32_t count = MIN(64, width - first);
        uint64_t going_down = leave_rings(rings, first, random_next(&rows->random) >> (64 - count));
        open_onward(rows, row + first, next + first, count, going_down);
    }
}

static void carry_down(struct sweep *sweep, cell_t cell) {
    unsigned onward = sweep_onward(sweep, cell);
    sweep_join(sweep, cell, onward);
    if (onward) sweep->marks[sets_find(sweep->sets, cell)] = true;
}

static void carve_swept(struct sweep *sweep) {
    struct carver *carver = sweep->carver;
    for (cell_t cell = sweep->begin; cell < sweep->end; cell++)
        if (random_chance(&carver->random, chance_from(carver->options->bias)) || !sweep_onward(sweep, cell))
            sweep_join(sweep, cell, sweep_sideways(sweep, cell));
    for (cell_t cell = sweep->begin; cell < sweep->end; cell++)
        sweep->marks[sets_find(sweep->sets, cell)] = false;
    for (cell_t cell = sweep->begin; cell < sweep->end; cell++)
        if (random_next(&carver->random) & 1) carry_down(sweep, cell);
    for (cell_t cell = sweep->begin; cell < sweep->end; cell++)
        if (!sweep->marks[sets_find(sweep->sets, cell)]) carry_down(sweep, cell);
}

const struct algorithm eller = {
    .name = "eller",
    .summary = "Builds a row at a time from sets: an even texture, at any height.",
    .aliases = (const char *const[]){NULL},
    .takes = WORDS("bias", "stairs"),
    .rows = &(const struct row_method){.scratch_per_cell = 2,
                                       .streams = true,
                                       .joins_row_first = true,
                                       .carve_plain = carve_plain,
                                       .carve_swept = carve_swept},
    .carve = carve_by_rows,
};
