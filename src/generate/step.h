/* Looking round and stepping, for inner loops.
 *
 * Each loop is written once and compiled for a few forms of grid, its last argument being a constant: FLAT,
 * or a number of ports. Every form makes the same maze. */
#ifndef GENERATE_STEP_H
#define GENERATE_STEP_H

#include "generate/carver.h"

/* grid_is_flat_square, where no stencil need be read; one round level, where only the centre has more than
 * five sides; and the form that suits every grid, and alone suits one whose cells have their own stencils. A
 * loop that never looks round a cell needs no number of ports, and has SHARED for the grids in between. */
enum { FLAT = 0, SHARED = 1, RINGS = 5, ANY_FORM = PORT_LIMIT };

#define IN_BEST_STEPPING_FORM(grid, function, ...)                                                           \
    (grid_is_flat_square(grid) ? function(__VA_ARGS__, FLAT)                                                 \
     : (grid)->own_stencils    ? function(__VA_ARGS__, ANY_FORM)                                             \
                               : function(__VA_ARGS__, SHARED))

#define IN_BEST_FORM(grid, function, ...)                                                                    \
    (grid_is_flat_square(grid)                        ? function(__VA_ARGS__, FLAT)                          \
     : (grid)->own_stencils                           ? function(__VA_ARGS__, ANY_FORM)                      \
     : (grid)->port_count <= 6                        ? function(__VA_ARGS__, 6)                             \
     : (grid)->port_count == 8                        ? function(__VA_ARGS__, 8)                             \
     : (grid)->port_count == 10                       ? function(__VA_ARGS__, 10)                            \
     : (grid)->shape->is_round && (grid)->levels == 1 ? function(__VA_ARGS__, RINGS)                         \
                                                      : function(__VA_ARGS__, ANY_FORM))

SPECIALISED const struct stencil *stencil_in_form(const struct grid *grid, cell_t cell, unsigned form) {
    return form == ANY_FORM ? grid_stencil(grid, cell) : &grid->stencils[grid->stencil_of[cell]];
}

SPECIALISED int32_t offset_toward(const struct grid *grid, cell_t cell, unsigned port, unsigned form) {
    if (form != FLAT) return stencil_in_form(grid, cell, form)->offset[port];
    const int32_t offsets[] = {-(int32_t)grid->width, 1, (int32_t)grid->width, -1};
    return offsets[port];
}

/* The ports whose neighbour has no passage yet. It unrolls, and has no branch. */
SPECIALISED unsigned unvisited_ports(const struct grid *grid, cell_t cell, unsigned form) {
    const port_set *here = &grid->open[cell];
    const unsigned port_count = form == FLAT ? 4 : form;
    unsigned unvisited = 0;
#pragma GCC unroll 11
    for (unsigned port = port_count; port-- > 0;) /* a compare and an add with carry */
        unvisited += unvisited + (here[offset_toward(grid, cell, port, form)] < 1);
    if (form == RINGS && UNLIKELY(cell == 0))
        FOR_EACH_PORT (port, grid->ports[cell])
            unvisited |= (unsigned)(here[offset_toward(grid, cell, port, form)] == 0) << port;
    return unvisited & grid->ports[cell];
}

/* carver_link where no tunnel can begin. */
SPECIALISED cell_t step_through(const struct grid *grid, struct trace *trace, cell_t cell, unsigned port,
                                unsigned form) {
    cell_t next = cell + (cell_t)offset_toward(grid, cell, port, form);
    unsigned back = form == FLAT ? port ^ 2 : stencil_in_form(grid, cell, form)->back[port];
    grid->open[cell] |= PORT_BIT(port);
    grid->open[next] |= PORT_BIT(back);
    trace_step(trace, cell, next);
    return next;
}

#endif
