/* Polygons from outside: any numbers, and not to be trusted. */
#ifndef SHAPE_PATCH_IMPORT_H
#define SHAPE_PATCH_IMPORT_H

#include "shape/patch/patch.h"

/* maze_polygons_new, which on a failure also gives the polygon to blame, if one is. */
patch_t *patch_import(maze_context *context, const double *xy, const unsigned *sides, size_t count,
                      uint32_t *culprit);

/* Fails with "polygons[N] " and the complaint. Returns false. */
bool patch_refuse(maze_context *context, uint32_t polygon, uint32_t *culprit, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Finds the neighbours among simple clockwise polygons, or two that overlap, in n log n time. The corners
 * were rounded to steps, of which `steps_per_unit` make 1, and an overlap that this can explain is none. */
bool patch_check_and_pair(maze_context *context, patch_t *patch, int32_t steps_per_unit, uint32_t *culprit);

/* Triangles that fill a simple clockwise polygon, each drawn in further than rounding can have moved a side
 * out. Returns how many: none for a speck or a needle, and at most `count` less 2. */
unsigned polygon_shrink(const struct vertex *corners, unsigned count, struct vertex triangles[][3]);

/* No two sides cross, and no corner lies on a side but its own two. */
bool polygon_is_simple(const struct vertex *corners, unsigned count);

#endif
