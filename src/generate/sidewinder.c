/* Sidewinder: cut each row into runs, and open one cell of each run onward. The last row is one corridor, and
 * the way to it never turns back. */
#include "generate/rows.h"

static void carve_plain(struct plain_rows *rows, port_set *row, port_set *next) {
    for (uint32_t first = 0, run = 0; first < rows->width; first += 64) {
        uint64_t coins = sideways_coins(rows, first, !next);
        open_sideways(row, rows->width, first, coins);
        uint64_t run_ends =
            rows->width - first < 64 ? ~coins & ((UINT64_C(1) << (rows->width - first)) - 1) : ~coins;
        for (; next && run_ends; run_ends &= run_ends - 1) {
            uint32_t after = first + (uint32_t)__builtin_ctzll(run_ends) + 1;
            uint32_t chosen = run + random_below(&rows->random, after - run);
            row[chosen] |= rows->onward;
            next[chosen] = rows->back;
            run = after;
        }
    }
}

static void carve_swept(struct sweep *sweep) {
    struct carver *carver = sweep->carver;
    uint32_t ways_on = 0; /* cells of this run that could open onward */
    cell_t chosen = NO_CELL;
    for (uint32_t i = 0; i < sweep->end - sweep->begin; i++) {
        cell_t cell = carver->toward_west ? sweep->end - 1 - i : sweep->begin + i;
        if (sweep_onward(sweep, cell) && random_below(&carver->random, ++ways_on) == 0) chosen = cell;
        unsigned sideways = sweep_sideways(sweep, cell);
        if (sideways && (!ways_on || random_chance(&carver->random, chance_from(carver->options->bias)))) {
            sweep_join(sweep, cell, sideways);
        } else if (ways_on) {
            sweep_join(sweep, chosen, sweep_onward(sweep, chosen));
            ways_on = 0;
        }
    }
}

const struct algorithm sidewinder = {
    .name = "sidewinder",
    .summary = "Runs along each row with one way on: an upright grain, and one open corridor along an edge.",
    .aliases = (const char *const[]){NULL},
    .takes = WORDS("corner", "bias", "stairs"),
    .rows =
        &(const struct row_method){.streams = true, .carve_plain = carve_plain, .carve_swept = carve_swept},
    .carve = carve_by_rows,
};
