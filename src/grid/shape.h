/* A shape is a tiling: which sides a cell has and what lies across each. */
#ifndef GRID_SHAPE_H
#define GRID_SHAPE_H

#include "base/registry.h"

/* A port is a side of a cell, numbered within its shape. The two after the shape's own are up and down. */
typedef uint16_t port_set;
enum { PORT_LIMIT = 11 };
#define PORT_BIT(port) ((port_set)(1u << (port)))

/* Square, triangle and upsilon share the first four. */
enum { PORT_NORTH, PORT_EAST, PORT_SOUTH, PORT_WEST, PORT_NE, PORT_SE, PORT_SW, PORT_NW };
enum { HEX_NORTH, HEX_NE, HEX_SE, HEX_SOUTH, HEX_SW, HEX_NW };
enum { POLAR_INWARD, POLAR_CLOCKWISE, POLAR_COUNTER, POLAR_OUTWARD /* and five more */ };

/* The place across a side, before any wrapping, and the port there that leads back. */
struct across {
    int32_t x, y;
    unsigned back;
};

struct shape {
    ENTRY_FIELDS;
    unsigned side_count;
    const char *side_names[PORT_LIMIT];
    uint8_t clockwise[PORT_LIMIT];          /* the sides in the order that they go round a cell */
    bool columns_alternate, rows_alternate; /* cells are of two kinds that way, so it wraps only when even */
    uint32_t column_pitch, row_pitch;       /* between cell centres, in thousandths of the same unit */
    /* Cells in ring y. NULL where the rows are straight and all as long as the width. */
    uint32_t (*ring_length)(uint32_t y);
    /* False if the cell at x,y has no such side. It knows nothing of the grid's edges. */
    bool (*across)(int32_t x, int32_t y, unsigned side, struct across *there);
};

extern const struct shape shape_square, shape_hex, shape_triangle, shape_upsilon, shape_polar;

/* Past this the stencils of a polar grid would not fit their 16-bit numbers. */
enum { MOST_RINGS = 2900 };

extern const struct registry shape_registry;

/* NULL past the last. */
static inline const struct shape *shape_at(size_t index) {
    return shape_registry.entries[index];
}

#endif
