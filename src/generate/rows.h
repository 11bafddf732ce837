/* The algorithms that finish one row before they begin the next.
 *
 * Each comes in two forms. On a plain rectangle of squares it needs only the row in hand, so it is very quick
 * and can stream for ever. On any other grid it sweeps the rows with a set for each piece, and whatever
 * holes, seams or levels leave apart is joined afterwards. */
#ifndef GENERATE_ROWS_H
#define GENERATE_ROWS_H

#include "generate/joining.h"

#include <string.h>

struct plain_rows {
    uint32_t width;
    chance_t bias;
    struct random random;
    bool toward_west;
    bool begun;            /* for the algorithm to set */
    port_set onward, back; /* the side toward the next row, and its opposite */
    uint32_t *scratch;     /* scratch_per_cell numbers for each cell of a row */
};

struct sweep {
    struct carver *carver;
    set_link *sets;
    uint8_t *marks;              /* scratch, a byte for each cell of the grid */
    cell_t begin, end;           /* this row */
    cell_t next_begin, next_end; /* the next one; empty after the last */
    bool is_ring;                /* its two ends touch */
};

struct row_method {
    uint32_t scratch_per_cell;
    bool streams;
    bool joins_row_first; /* for the trace: the whole row sideways, and only then onward */
    /* `row` holds what the row before opened. `next` is all closed, or NULL for the last row. */
    void (*carve_plain)(struct plain_rows *rows, port_set *row, port_set *next);
    void (*carve_swept)(struct sweep *sweep);
};

bool plain_rows_init(struct plain_rows *rows, maze_context *context, const struct carver *carver,
                     uint32_t width);
/* The `carve` of every algorithm that has a row_method. */
bool carve_by_rows(struct carver *carver);

/* The cell's port to the next cell along the row, as a set; empty if there is none or they are connected. */
unsigned sweep_sideways(const struct sweep *sweep, cell_t cell);
/* Its ports to cells of the next row that it is not connected with. */
unsigned sweep_onward(const struct sweep *sweep, cell_t cell);
/* Opens one of these ports, if there are any. */
void sweep_join(struct sweep *sweep, cell_t cell, unsigned ports);

/* Coins for the 64 cells from `first`. Each says whether a cell is joined to the one east of it. */
static inline uint64_t sideways_coins(struct plain_rows *rows, uint32_t first, bool is_last_row) {
    uint32_t walls = rows->width - 1 - first;
    uint64_t coins = is_last_row ? UINT64_MAX : random_coins(&rows->random, rows->bias);
    return walls >= 64 ? coins : coins & ((UINT64_C(1) << walls) - 1);
}

/* Opens a side of those of `count` cells whose bits are set, four cells at a time. */
static inline void open_where(port_set *cells, uint32_t count, uint64_t bits, unsigned port) {
    static const port_set spread[16][4] = {
        {0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 1, 0},
        {0, 1, 1, 0}, {1, 1, 1, 0}, {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
        {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1},
    };
    for (; count >= 4; count -= 4, cells += 4, bits >>= 4) {
        uint64_t four, ones;
        memcpy(&four, cells, sizeof four);
        memcpy(&ones, spread[bits & 15], sizeof ones);
        four |= ones << port;
        memcpy(cells, &four, sizeof four);
    }
    for (; count > 0; count--, bits >>= 1) *cells++ |= (port_set)((bits & 1) << port);
}

/* Opens the walls that sideways_coins chose. */
static inline void open_sideways(port_set *row, uint32_t width, uint32_t first, uint64_t coins) {
    uint32_t count = MIN(64, width - first);
    open_where(row + first, count, coins, PORT_EAST);
    open_where(row + first, count, coins << 1, PORT_WEST);
    if (first + count < width) row[first + count] |= (port_set)(coins >> 63 << PORT_WEST);
}

#endif
