/* The binary tree: each cell opens either sideways or onward, toward one corner. The quickest of all, with a
 * strong diagonal grain and two unbroken corridors that meet at that corner. */
#include "generate/rows.h"

static void carve_plain(struct plain_rows *rows, port_set *row, port_set *next) {
    uint64_t before = 0;
    for (uint32_t first = 0; first < rows->width; first += 64) {
        uint64_t coins = sideways_coins(rows, first, !next);
        uint64_t going_on = ~(rows->toward_west ? coins << 1 | before >> 63 : coins);
        before = coins;
        open_sideways(row, rows->width, first, coins);
        if (next) open_onward(rows, row + first, next + first, MIN(64, rows->width - first), going_on);
    }
}

static void carve_swept(struct sweep *sweep) {
    struct carver *carver = sweep->carver;
    for (uint32_t i = 0; i < sweep->end - sweep->begin; i++) {
        cell_t cell = carver->toward_west ? sweep->end - 1 - i : sweep->begin + i;
        unsigned sideways = sweep_sideways(sweep, cell), onward = sweep_onward(sweep, cell);
        bool goes_sideways =
            sideways && (!onward || random_chance(&carver->random, chance_from(carver->options->bias)));
        sweep_join(sweep, cell, goes_sideways ? sideways : onward);
    }
}

const struct algorithm binary_tree = {
    .name = "binary-tree",
    .summary = "A coin toss for each cell: a diagonal grain, and two open corridors that meet at a corner.",
    .aliases = WORDS("binary", "btree"),
    .takes = WORDS("corner", "bias", "stairs"),
    .rows = &(const struct row_method){.carve_plain = carve_plain, .carve_swept = carve_swept},
    .carve = carve_by_rows,
};
