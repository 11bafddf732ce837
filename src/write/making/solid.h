/* A maze as one closed surface of triangles: a floor, and the walls' footprint raised on it. */
#ifndef WRITE_SOLID_H
#define WRITE_SOLID_H

#include "write/making/making.h"

#define SOLID_FORMAT                                                                                         \
    .takes = WORDS("drawing", "wall_height", "floor_height"), .holds = TRAIT_SHAPE | TRAIT_WRAP,             \
    .needs_walls = true, .is_solid = true

/* In millimetres: x to the east, y to the north and z up. Its corners go anticlockwise, seen from outside. */
struct facet {
    float corners[3][3];
    float normal[3];
};

enum solid_part { SOLID_FLOOR, SOLID_WALLS, SOLID_PARTS };

struct solid {
    struct drawing drawing;
    struct facets {
        struct facet *list;
        size_t count, capacity;
    } parts[SOLID_PARTS];
    float heights[SOLID_PARTS + 1]; /* the underside, and the top of each part */
    double north;                   /* the y of the frame's top edge */
};

bool solid_init(struct solid *solid, const struct view *view);
void solid_release(struct solid *solid);
/* The middle of a cell, on the floor. */
void solid_place(const struct solid *solid, cell_t cell, float at[3]);

/* Both formats are little-endian. */
void sink_word(struct sink *sink, uint32_t word);
void sink_floats(struct sink *sink, const float *values, size_t count);

#endif
