/* What a walking solver knows: the cell that it stands in, and the chalk marks that it left there.
 *
 * No grid appears here, so the same rules walk a maze in memory and rooms that arrive one at a time. */
#ifndef SOLVE_WALKER_H
#define SOLVE_WALKER_H

#include "base/random.h"
#include "shape/shape.h"

#include <maze/solve.h>

enum { NO_PORT = 15 };

/* A cell's marks. All are zero until the walker first leaves it. */
struct chalk {
    port_set walked; /* the exits that count as tried; the rule decides which do */
    bool seen;
    uint8_t retreat; /* for the rule's own use */
};

struct walker {
    struct random random;
    maze_hand hand;
    bool is_mirrored; /* it has passed over a twisted seam an odd number of times */

    port_set exits;
    unsigned came_by;         /* the port behind it, which need not be an exit */
    const uint8_t *clockwise; /* ports in the order that they go round the cell, `came_by` among them */
    unsigned port_count;
    struct chalk *chalk;
};

/* Picks one of the exits, of which there is at least one, and marks the floor. NO_PORT gives up. */
typedef unsigned walker_rule(struct walker *walker);

/* One of a set that is not empty, each as likely as the others. */
unsigned walker_pick(struct walker *walker, unsigned ports);

#endif
