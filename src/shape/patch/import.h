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

/* A copy, measured in those steps, with each side further in than rounding can have moved it out. */
patch_t *patch_shrunk(maze_context *context, const patch_t *patch, int32_t steps_per_unit);

/* No two sides cross, and no corner lies on a side but its own two. */
bool polygon_is_simple(const struct vertex *corners, unsigned count);

/* Whether c and d lie strictly on opposite sides of the line through a and b. */
static inline bool line_parts(struct vertex a, struct vertex b, struct vertex c, struct vertex d) {
    int64_t one = vertex_turn(a, b, c), other = vertex_turn(a, b, d);
    return (one < 0 && other > 0) || (one > 0 && other < 0);
}

/* At one point that is the end of neither. */
static inline bool segments_cross(struct vertex a, struct vertex b, struct vertex c, struct vertex d) {
    return line_parts(a, b, c, d) && line_parts(c, d, a, b);
}

#endif
