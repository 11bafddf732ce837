/* The registry of shapes. */
#include "shape/shape.h"

#define SHAPES(X)                                                                                            \
    X(shape_square)                                                                                          \
    X(shape_hex)                                                                                             \
    X(shape_triangle)                                                                                        \
    X(shape_upsilon)                                                                                         \
    X(shape_polar)                                                                                           \
    X(shape_cube)                                                                                            \
    X(shape_voronoi)                                                                                         \
    X(shape_penrose)                                                                                         \
    X(shape_cairo)                                                                                           \
    X(shape_rhombille)                                                                                       \
    X(shape_snub_square)

#define DECLARE(name) extern const struct shape name;
#define ADDRESS(name) &(name),

SHAPES(DECLARE)
const struct registry shape_registry = {.entries = (const void *const[]){SHAPES(ADDRESS) NULL},
                                        .unlisted = &shape_custom};
