/* The binary tree: each cell opens either sideways or onward, toward one corner. The quickest of all, with a
 * strong diagonal grain and two unbroken corridors that meet at that corner. */
#include "generate/rows.h"

static void carve_plain(struct plain_rows *rows, port_set *row, port_set *next) {
    for (uint32_t first = 0; first < rows->width; first += 64)
        open_sideways(row, rows->width, first, sideways_coins(rows, first, !next));
    if (!next) return;
    const port_set sideways = PORT_BIT(rows->toward_west ? PORT_WEST : PORT_EAST);
    const port_set onward = rows->onward, back = rows->back;
    for (uint32_t x = 0; x < rows->width; x++) {
        port_set goes_on = (port_set) - !(row[x] & sideways);
        row[x] |= goes_on & onward;
        next[x] = goes_on & back;
    }
}

static void carve_swept(struct sweep *sweep) {
    struct carver *carver = sweep->carver;
    for (uint32_t i = 0; i < sweep->end - sweep->begin; i++) {
        cell_t cell = carver->options.toward_west ? sweep->end - 1 - i : sweep->begin + i;
        unsigned sideways = sweep_sideways(sweep, cell), onward = sweep_onward(sweep, cell);
        bool goes_sideways = sideways && (!onward || random_chance(&carver->random, carver->options.bias));
        sweep_join(sweep, cell, goes_sideways ? sideways : onward);
    }
}

const struct algorithm binary_tree = {
    .name = "binary-tree",
    .summary = "A coin toss for each cell: a diagonal grain, and two open corridors that meet at a corner.",
    .aliases = (const char *const[]){"binary", "btree", NULL},
    .options = OPTION_CORNER | OPTION_BIAS | OPTION_STAIRS,
    .rows = &(const struct row_method){.carve_plain = carve_plain, .carve_swept = carve_swept},
    .carve = carve_by_rows,
};
