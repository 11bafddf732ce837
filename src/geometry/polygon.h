/* The outline of a polygon whose centre no formula gives. */
#ifndef GEOMETRY_POLYGON_H
#define GEOMETRY_POLYGON_H

#include "geometry/outline.h"

/* The corners go clockwise, and the side that leaves corner i is port i. The polygon may be concave. */
void outline_any_polygon(struct outline *outline, const struct point *corners, unsigned count);
/* Whether every side of such an outline is in sight of its centre. */
bool outline_is_in_sight(const struct outline *outline);
/* The distance from the nearest side; negative outside. */
double outline_room_at(const struct outline *outline, struct point at);
/* From the nearest point of a straight edge. */
double line_distance(const struct edge *line, struct point at);

#endif
