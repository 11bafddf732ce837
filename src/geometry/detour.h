/* The way from a cell's centre to a side, round whatever corners jut in between. */
#ifndef GEOMETRY_DETOUR_H
#define GEOMETRY_DETOUR_H

#include "geometry/outline.h"

enum { MOST_DIAGONALS = MOST_SIDES * (MOST_SIDES - 3) / 2 };

/* The centre, any bends, and the middle of the side. */
struct detour {
    unsigned count;
    struct point points[MOST_DIAGONALS + 2];
};

/* For a cell with straight sides. The ways to two sides never meet again once they have parted. */
void detour_to_side(const struct outline *outline, const struct side *side, struct detour *detour);

#endif
