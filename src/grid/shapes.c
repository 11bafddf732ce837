/* The registry of shapes. */
#include "grid/shape.h"

const struct registry shape_registry = {
    .entries = ENTRIES(&shape_square, &shape_hex, &shape_triangle, &shape_upsilon, &shape_polar),
};
