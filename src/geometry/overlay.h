/* Overlapping closed loops, reduced to the borders between the areas that they cover.
 *
 * Loops lie on numbered sheets, and a place's height is 1 + the highest sheet that covers it, or 0. Points
 * are rounded to a fine lattice, so that every test is exact, and no rounding can leave a gap or
 * a crossing. */
#ifndef GEOMETRY_OVERLAY_H
#define GEOMETRY_OVERLAY_H

#include "base/context.h"
#include "geometry/vertex.h"

/* A float holds every coordinate up to LATTICE_REACH exactly. */
enum { SHEETS = 2, LATTICE_REACH = 1 << 23 };

/* It runs toward greater x, or else greater y. Its left is therefore the north, or else the east. */
struct border {
    struct vertex from, to;
    int16_t winding[SHEETS]; /* how many more loops cover its right than its left */
    uint8_t left, right;     /* the heights, once the overlay is resolved */
};

struct overlay {
    maze_context *context;
    double step;  /* of the lattice, in the units of the points that are added */
    int32_t tile; /* the side of the squares that it is searched in: about half a cell, in steps */
    struct border *borders;
    size_t count, capacity;
    bool failed;
};

static inline struct point overlay_point(const struct overlay *overlay, struct vertex vertex) {
    return (struct point){vertex.x * overlay->step, vertex.y * overlay->step};
}

/* One line of a loop, which covers what lies on its right. A failure is kept for overlay_resolve. */
void overlay_add(struct overlay *overlay, unsigned sheet, struct point from, struct point to);
/* The same on the lattice. */
void overlay_add_vertices(struct overlay *overlay, unsigned sheet, struct vertex from, struct vertex to);
/* Leaves only the borders where the height changes. They meet at their ends alone, and are in the order that
 * a sweep takes them. */
bool overlay_resolve(struct overlay *overlay);
/* The part of that which cuts borders wherever they meet. */
bool overlay_cut(struct overlay *overlay);
void overlay_release(struct overlay *overlay);

/* Closed loops that have the inside on their right. */
struct loops {
    struct vertex *vertices; /* loop after loop; the first of each is not repeated */
    size_t *ends;            /* for each loop, the vertices up to its end */
    size_t count;
    size_t pieces; /* the loops that are no holes */
};

/* Round all that is at least this high. */
bool overlay_loops(const struct overlay *overlay, unsigned height, struct loops *loops);
void loops_release(struct loops *loops, maze_context *context);

static inline size_t loop_begin(const struct loops *loops, size_t index) {
    return index ? loops->ends[index - 1] : 0;
}

/* Its corners go clockwise, with y running down. */
typedef void triangle_fn(void *user, struct vertex a, struct vertex b, struct vertex c);
/* Tiles all that is from `lowest` to `highest` high. The corners are the ends of its borders, none of which
 * is left out, and no triangle is flat. */
bool overlay_triangles(const struct overlay *overlay, unsigned lowest, unsigned highest, triangle_fn *take,
                       void *user);

#endif
