/* `bias` and `straight`, for the algorithms that choose among a cell's sides or put walls in order.
 *
 * A move's direction comes from the layout's integer centres, so this suits any shape. On a round grid,
 * "sideways" is round the ring and "straight" keeps to a ring or to a spoke. */
#ifndef GENERATE_GRAIN_H
#define GENERATE_GRAIN_H

#include "generate/carver.h"

/* A direction on the page, of no set length. Stairs have none. */
struct heading {
    int8_t east, south;
};

struct grain {
    uint32_t bias; /* of GRAIN_WHOLE */
    chance_t straight;
    struct heading *headings; /* with `straight`: of the run that reached each cell */
};
enum { GRAIN_WHOLE = 1 << 12, GRAIN_NS_PER_CELL = 400 };

/* Whether the options give this carver's algorithm any grain. */
bool grain_is_wanted(const struct carver *carver);
bool grain_init(struct grain *grain, const struct carver *carver);

/* One of the ports, for a walk that then goes through it. */
unsigned grain_pick(const struct carver *carver, struct random *random, cell_t cell, unsigned ports);
/* The same for a loop that is compiled twice, so that without a grain it pays nothing for one. */
SPECIALISED unsigned carver_pick(struct carver *carver, cell_t cell, unsigned ports, bool has_grain) {
    return has_grain ? grain_pick(carver, &carver->random, cell, ports) : pick_port(&carver->random, ports);
}

/* Takes a wall's random weight, which is below `limit`, and makes it lighter if it is with the grain. */
unsigned grain_weigh(const struct carver *carver, wall_t wall, unsigned weight, unsigned limit);

#endif
