/* A patch is a level given as a list of polygons with whole-number corners.
 *
 * A shape that has no formula only lists its polygons. Its neighbours, rim, rows, centres and the bound for
 * A* are all worked out in this folder, with integers, so that its seeds hold on every machine.
 *
 *        0 +--side 0--+ 1        Corners go clockwise on the page, where y runs down.
 *   side 3 |          | side 1   Side i runs from corner i to the next,
 *        3 +--side 2--+ 2        and the two have one index in `corners` and `across`. */
#ifndef SHAPE_PATCH_PATCH_H
#define SHAPE_PATCH_PATCH_H

#include "geometry/vertex.h"
#include "shape/layout.h"

/* A patch spans no more than PATCH_SPAN, so that products of its lengths fit 64 bits. The built-in tilings
 * have a cell for each square of PATCH_UNIT. */
enum { PATCH_SPAN = 1 << 30, PATCH_UNIT = 1000, PATCH_LONGEST_SIDE = 1000000 };

/* What lies across a side: a polygon's number and its side that leads back, or the rim. */
enum { SIDE_BITS = 4 };
#define ACROSS_RIM UINT32_MAX

/* East, south, and the two diagonals. */
enum { BEARINGS = 4 };

/* One block of a context. */
struct maze_polygons {
    uint32_t count, corner_count;
    uint32_t *first; /* count + 1 indices of corners */
    struct vertex *corners;
    uint32_t *across;
    struct vertex *centers; /* the mean of each polygon's corners */

    /* In the caller's own numbers a corner is at (origin + corner) / 10^decimals. */
    struct int_point origin;
    int decimals;

    /* Set when a layout takes it. The corners then lie from 0, 0 to `extent`. */
    struct vertex extent;
    double unit;                    /* the side of a square with a cell's mean area */
    int32_t row_reach;              /* how far above or below its first centre any row reaches */
    int64_t longest_move[BEARINGS]; /* between the centres of neighbours */
    bool is_connected;
};
typedef struct maze_polygons patch_t;

static inline unsigned patch_sides(const patch_t *patch, uint32_t polygon) {
    return patch->first[polygon + 1] - patch->first[polygon];
}

static inline const struct vertex *patch_corners(const patch_t *patch, uint32_t polygon) {
    return &patch->corners[patch->first[polygon]];
}

static inline uint32_t across_to(uint32_t polygon, unsigned side) {
    return polygon << SIDE_BITS | side;
}

static inline uint32_t across_polygon(uint32_t across) {
    return across >> SIDE_BITS;
}

static inline unsigned across_side(uint32_t across) {
    return across % (1u << SIDE_BITS);
}

/* The index of that side. */
static inline uint32_t patch_index(const patch_t *patch, uint32_t side) {
    return patch->first[across_polygon(side)] + across_side(side);
}

static inline struct vertex patch_side_start(const patch_t *patch, uint32_t side) {
    return patch->corners[patch_index(patch, side)];
}

static inline struct vertex patch_side_end(const patch_t *patch, uint32_t side) {
    uint32_t polygon = across_polygon(side), next = patch_index(patch, side) + 1;
    return patch->corners[next < patch->first[polygon + 1] ? next : patch->first[polygon]];
}

static inline struct edge patch_side_edge(const patch_t *patch, uint32_t side) {
    struct vertex from = patch_side_start(patch, side), to = patch_side_end(patch, side);
    return edge_line((struct point){from.x, from.y}, (struct point){to.x, to.y});
}

/* patch.c */

/* An empty patch with room for so many. */
patch_t *patch_new(maze_context *context, size_t polygons, size_t corners);
/* Every side of the new polygon is on the rim until the sides are paired. */
void patch_add(patch_t *patch, const struct vertex *corners, unsigned count);
/* The same, starting from its highest corner, or the left one of two. */
void patch_add_from_top(patch_t *patch, const struct vertex *corners, unsigned count);
struct vertex polygon_center(const struct vertex *corners, unsigned count);
/* Doubled, and negative if the corners go anticlockwise. */
int64_t polygon_area(const struct vertex *corners, unsigned count);
/* Finds the neighbours in a patch whose polygons are of even size and known not to overlap. */
bool patch_pair_sides(maze_context *context, patch_t *patch);
/* Gives each polygon in `piece` the lowest number of those that it is joined to. Polygons that come in marked
 * ACROSS_RIM are left out, and the others must be 0. Returns the size of the largest piece, which is numbered
 * `*largest`; 0 on failure, or if there is none. */
uint32_t patch_find_pieces(maze_context *context, const patch_t *patch, uint32_t *piece, uint32_t *largest);
bool patch_equals(const patch_t *a, const patch_t *b);

/* rows.c: each completes a layout from a patch whose sides are paired. */

/* The polygons are in the order of the layout's `row_starts`, which with `height` is set. It takes
 * the patch. */
bool patch_settle(struct layout *layout, patch_t *patch);
/* Sorts a copy of the polygons into rows: those whose `piece` is `chosen`, or with no `piece` all. */
bool patch_arrange(struct layout *layout, const patch_t *patch, const uint32_t *piece, uint32_t chosen);
/* Sets a width and a height in the patch's proportions, whose product is at most its count. */
void patch_choose_size(const patch_t *patch, struct grid_size *size);

/* rim.c: `kept` is 1 for each polygon that is kept, and else 0. */

/* Removes the tiles that stick out, in so many rounds since one may expose another, and then
 * fills notches. */
void patch_tidy_rim(const patch_t *patch, unsigned rounds, uint8_t *kept);
/* A shape's `smooth`. */
void patch_smooth(const struct layout *layout, bool spare_corners, uint8_t *kept);

/* cut.c: a level cut out of an endless tiling. */

/* Gathers the tiles whose centres lie within `half` of 0, 0. */
struct cut {
    patch_t *patch;
    struct vertex half;
};

/* Refuses a side that is longer than a patch can span. */
bool patch_check_size(const struct layout *layout);
/* No tile may have under two thirds of the mean area, or reach over 1.5 units from its centre. */
bool cut_begin(struct cut *cut, const struct layout *layout);
void cut_offer(struct cut *cut, const struct vertex *corners, unsigned count);
/* Tidies the rim, and completes the layout. */
bool cut_finish(struct cut *cut, struct layout *layout);

/* Tiles that repeat at every (i × step.x, j × step.y) where i + j is even, like the black squares of a
 * chessboard. Their centres lie within two steps of 0, 0. */
struct motif {
    struct vertex step;
    struct tile {
        unsigned count;
        struct vertex corners[5];
    } tiles[7]; /* ends with one that has no corners */
};
bool cut_periodic(struct layout *layout, const struct motif *motif);

/* shape.c and flip.c: a `struct shape`'s functions, for any patch. */

bool patch_is_connected(const struct layout *layout);
bool patch_across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there);
int32_t patch_least_moves(const struct layout *layout, maze_position from, maze_position to);
bool patch_flip(const struct layout *layout, unsigned flip, maze_position *at);
struct int_point patch_center(const struct layout *layout, uint32_t x, uint32_t y);
struct point patch_extent(const struct placement *placement);
void patch_outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *outline);
unsigned patch_spans(const struct placement *placement, uint32_t y, struct band band, struct span *spans);

/* How far one lies along a bearing from the other. */
static inline int64_t vertex_gap(struct vertex from, struct vertex to, unsigned bearing) {
    static const int8_t east[BEARINGS] = {1, 0, 1, 1}, south[BEARINGS] = {0, 1, 1, -1};
    int64_t gap = (int64_t)(to.x - from.x) * east[bearing] + (int64_t)(to.y - from.y) * south[bearing];
    return gap < 0 ? -gap : gap;
}

#define SIDE_NAMES_4 "side-0", "side-1", "side-2", "side-3"
#define SIDE_NAMES_5 SIDE_NAMES_4, "side-4"
#define SIDE_NAMES_8 SIDE_NAMES_5, "side-5", "side-6", "side-7"
#define SIDE_NAMES_9 SIDE_NAMES_8, "side-8"

/* The fields that all such shapes share. `cell` is the side of a square with a cell's mean area. */
#define PATCH_SHAPE(fewest_sides, most_sides)                                                                \
    .is_patch = true, .document_version = 2, .is_irregular = true, .least_sides = (fewest_sides),            \
    .side_count = (most_sides), .side_names = {SIDE_NAMES_##most_sides},                                     \
    .clockwise = {0, 1, 2, 3, 4, 5, 6, 7, 8}, .column_pitch = 1000, .row_pitch = 1000,                       \
    .is_connected = patch_is_connected, .across = patch_across, .least_moves = patch_least_moves,            \
    .flip = patch_flip, .center = patch_center, .extent = patch_extent, .outline = patch_outline,            \
    .spans = patch_spans

#endif
