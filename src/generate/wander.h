/* The random walk under Aldous-Broder and Wilson, at a few cycles a step on any grid.
 *
 * Five random bits choose one of a stencil's 32 strides. Each port has the same number of strides, and those
 * left over stand still, as does a stride into a hole. Standing still changes nothing about where the walk
 * goes next, so it stays exactly uniform with no division or rejection.
 *
 * Each stride also remembers the stencil that it last arrived on. The next step goes ahead on that guess, and
 * one well-predicted comparison with the cell's tag both checks it and finds the cells to stop on. Among flat
 * squares the guess is simply that the stencil stays the same.
 *
 * Where each cell has its own stencil, strides would take 512 bytes a cell, so the walk picks among ports. */
#ifndef GENERATE_WANDER_H
#define GENERATE_WANDER_H

#include "generate/step.h"

enum { STRIDE_BITS = 5, STRIDES = 1 << STRIDE_BITS, STRIDES_IN_A_DRAW = 64 / STRIDE_BITS };
enum { TAG_STOP = UINT16_MAX, DRAWS_BETWEEN_POLLS = 1 << 15 };

struct stride {
    struct stride *then; /* the strides of `arrives_on` */
    int32_t offset;
    uint16_t arrives_on;
    uint8_t port;
};

struct wanderer {
    const struct grid *grid;
    struct stride *strides;
    uint16_t *tags; /* per cell: its stencil's number, or TAG_STOP; holes are always TAG_STOP */
    struct random random;
    uint32_t draws;
};

/* Every cell begins as a stop, or none does. */
bool wanderer_init(struct wanderer *wanderer, const struct carver *carver, bool stop_everywhere);
void wanderer_release(struct wanderer *wanderer);

bool wander_by_ports(struct wanderer *wanderer, cell_t cell, uint8_t *exits, wall_t *last_step);

/* Walks from a cell until it steps onto a stop, and gives that last step; false if time ran out. `exits`, if
 * not NULL, gets the port by which each cell was last left. */
SPECIALISED bool wander(struct wanderer *wanderer, cell_t from, uint8_t *exits, wall_t *last_step,
                        unsigned form) {
    if (form == ANY_FORM) return wander_by_ports(wanderer, from, exits, last_step);
    const struct grid *grid = wanderer->grid;
    const uint16_t *tags = wanderer->tags;
    ptrdiff_t cell = from;
    uint16_t stencil = tags[cell];
    struct stride *strides = &wanderer->strides[STRIDES * stencil];
    for (;;) {
        if (UNLIKELY(++wanderer->draws % DRAWS_BETWEEN_POLLS == 0) && !context_poll(grid->context))
            return false;
        uint64_t bits = random_next(&wanderer->random);
#pragma GCC unroll 12
        for (int i = 0; i < STRIDES_IN_A_DRAW; i++, bits >>= STRIDE_BITS) {
            struct stride *stride = &strides[bits % STRIDES];
            ptrdiff_t next = cell + stride->offset;
            if (exits) exits[cell] = stride->port;
            if (UNLIKELY(tags[next] != (form == FLAT ? stencil : stride->arrives_on))) {
                if (tags[next] == TAG_STOP) {
                    if (grid->holes && grid_is_hole(grid, (cell_t)next)) continue;
                    *last_step = wall_at((cell_t)cell, stride->port);
                    return true;
                }
                stride->arrives_on = stencil = tags[next];
                stride->then = strides = &wanderer->strides[STRIDES * stencil];
            }
            if (form != FLAT) strides = stride->then;
            cell = next;
        }
    }
}

#endif
