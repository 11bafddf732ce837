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
    bool is_surface;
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

/* The low four bits as four cells, each 0 or 1. */
static inline uint64_t spread_four(uint64_t bits) {
    static const port_set spread[16][4] = {
        {0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 1, 0},
        {0, 1, 1, 0}, {1, 1, 1, 0}, {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
        {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1},
    };
    uint64_t ones;
    memcpy(&ones, spread[bits & 15], sizeof ones);
    return ones;
}

static inline void open_four(port_set *cells, uint64_t ports) {
    uint64_t four;
    memcpy(&four, cells, sizeof four);
    four |= ports;
    memcpy(cells, &four, sizeof four);
}

/* Opens the walls that sideways_coins chose. */
static inline void open_sideways(port_set *row, uint32_t width, uint32_t first, uint64_t coins) {
    uint32_t x = first, end = MIN(first + 64, width);
    uint64_t east = coins, west = coins << 1;
    for (; x + 4 <= end; x += 4, east >>= 4, west >>= 4)
        open_four(row + x, spread_four(east) << PORT_EAST | spread_four(west) << PORT_WEST);
    for (; x < end; x++, east >>= 1, west >>= 1)
        row[x] |= (port_set)((east & 1) << PORT_EAST | (west & 1) << PORT_WEST);
    if (end < width) row[end] |= (port_set)(coins >> 63 << PORT_WEST);
}

/* Joins to the next row those of `count` cells whose bits are set. */
static inline void open_onward(const struct plain_rows *rows, port_set *row, port_set *next, uint32_t count,
                               uint64_t bits) {
    uint64_t onward = rows->onward, back = rows->back;
    uint32_t x = 0;
    for (; x + 4 <= count; x += 4, bits >>= 4) {
        open_four(row + x, spread_four(bits) * onward);
        open_four(next + x, spread_four(bits) * back);
    }
    for (; x < count; x++, bits >>= 1) {
        row[x] |= (port_set)((bits & 1) * onward);
        next[x] |= (port_set)((bits & 1) * back);
    }
}

#endif
