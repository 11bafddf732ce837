/* A byte for each pixel, and the two things that are asked of it: distances, and connected pieces. */
#ifndef READ_PICTURE_PLANE_H
#define READ_PICTURE_PLANE_H

#include "base/context.h"
#include "geometry/edge.h"

struct plane {
    maze_context *context;
    uint32_t width, height;
    uint8_t *at;
};

/* What a plane of flags knows of a pixel. */
enum {
    INK = 1,      /* it has the walls' tone */
    FAINT = 2,    /* partly so: a wall's blurred edge, a faded wall or a watermark */
    PAINT = 4,    /* its colour is neither the walls' nor the floor's */
    WALL = 8,     /* ink that gives the maze its outline */
    SIGN = 16,    /* ink that stands alone and is smaller than a passage: a dot, a letter or a post */
    OUTSIDE = 32, /* beyond the outline */
    ROOMY = 64,   /* the passages: floor that is neither a crack nor shut in */
    SCRATCH = 128,
};

/* Up to but not including `right` and `bottom`. */
struct box {
    uint32_t left, top, right, bottom;
};

#define EMPTY_BOX ((struct box){UINT32_MAX, UINT32_MAX, 0, 0})

static inline void box_add(struct box *box, struct box other) {
    *box = (struct box){MIN(box->left, other.left), MIN(box->top, other.top), MAX(box->right, other.right),
                        MAX(box->bottom, other.bottom)};
}

static inline uint64_t box_area(struct box box) {
    return box.right ? (uint64_t)(box.right - box.left) * (box.bottom - box.top) : 0;
}

static inline uint32_t box_extent(struct box box) {
    return MAX(box.right - box.left, box.bottom - box.top);
}

static inline struct point box_middle(struct box box) {
    return (struct point){(box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0};
}

/* How far `inner` reaches beyond `outer`, on its worst side. Negative if it lies well within. */
static inline double box_overhang(struct box inner, struct box outer) {
    return fmax(fmax((double)outer.left - inner.left, (double)outer.top - inner.top),
                fmax((double)inner.right - outer.right, (double)inner.bottom - outer.bottom));
}

/* The width of the space between two boxes. Negative if they overlap. */
static inline double box_gap(struct box a, struct box b) {
    return fmax(fmax((double)a.left - b.right, (double)b.left - a.right),
                fmax((double)a.top - b.bottom, (double)b.top - a.bottom));
}

static inline struct box box_shared(struct box a, struct box b) {
    return box_gap(a, b) < 0 ? (struct box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                                            MIN(a.bottom, b.bottom)}
                             : EMPTY_BOX;
}

static inline double distance_between(struct point a, struct point b) {
    return point_length(point_minus(a, b));
}

static inline size_t plane_size(const struct plane *plane) {
    return (size_t)plane->width * plane->height;
}

static inline uint8_t *plane_row(const struct plane *plane, size_t y) {
    return plane->at + y * plane->width;
}

static inline bool plane_holds(const struct plane *plane, struct point at) {
    return at.x >= 0 && at.y >= 0 && at.x < plane->width && at.y < plane->height;
}

static inline size_t plane_index(const struct plane *plane, struct point at) {
    return (size_t)at.y * plane->width + (size_t)at.x;
}

/* The middle of a pixel. */
static inline struct point plane_point(const struct plane *plane, size_t index) {
    size_t y = index / plane->width;
    return (struct point){(double)(index % plane->width) + 0.5, (double)y + 0.5};
}

/* Those of the four neighbours of a pixel that is not on the edge. */
static inline unsigned flags_beside(const uint8_t *at, const struct plane *plane) {
    return at[-1] | at[1] | *(at - plane->width) | at[plane->width];
}

static inline bool touches_edge(struct box box, const struct plane *plane) {
    return box_overhang(box, (struct box){0, 0, plane->width, plane->height}) == 0;
}

/* The middle half each way, where people put what they mean to show. */
static inline struct box plane_middle(const struct plane *plane) {
    uint32_t x = plane->width / 4, y = plane->height / 4;
    return (struct box){x, y, plane->width - x, plane->height - y};
}

/* How much a pixel counts toward what is usual in the picture. */
static inline unsigned plane_weight(const struct plane *plane, size_t x, size_t y) {
    struct box middle = plane_middle(plane);
    return x >= middle.left && x < middle.right && y >= middle.top && y < middle.bottom ? 16 : 1;
}

/* All zeros. */
bool plane_init(struct plane *plane, maze_context *context, uint32_t width, uint32_t height);
void plane_release(struct plane *plane);
/* Sets flags on every pixel that has none of `lacking`. */
void plane_flag_lacking(const struct plane *plane, unsigned lacking, unsigned set);
void plane_clear(const struct plane *plane, unsigned flags);
/* The value below which this share of a histogram's weight lies. */
unsigned percentile(const uint64_t *histogram, unsigned count, double share);

/* Distances are in fifths of a pixel, so that a diagonal step is close to a whole number too. */
enum { STEP = 5, DIAGONAL_STEP = 7, FARTHEST = 30000 };

/* For each pixel, the distance to the nearest that has one of the flags. */
uint16_t *plane_distances(const struct plane *plane, unsigned flags);

/* Whether a distance is above 0, and none of the eight round it is greater. */
static inline bool is_peak(const uint16_t *at, ptrdiff_t down) {
    return *at && *at >= at[-1] && *at >= at[1] && *at >= at[-down] && *at >= at[down] &&
           *at >= at[-down - 1] && *at >= at[-down + 1] && *at >= at[down - 1] && *at >= at[down + 1];
}

struct run {
    uint32_t y, from, to, piece;
};

static inline size_t run_start(const struct run *run, const struct plane *plane) {
    return (size_t)run->y * plane->width + run->from;
}

struct piece {
    struct box box;
    uint32_t area, perimeter;
    bool is_chosen, is_spent;
};

/* As if it were a line. */
static inline double piece_thickness(const struct piece *piece) {
    return 2.0 * piece->area / piece->perimeter;
}

/* The connected pieces of the pixels that have some flag, held as runs along the rows. */
struct pieces {
    struct run *runs;
    struct piece *list;
    size_t run_count, count;
};

#define FOR_EACH_RUN(each, pieces)                                                                           \
    for (const struct run *(each) = (pieces)->runs; (each) && (each) < (pieces)->runs + (pieces)->run_count; \
         (each)++)
#define FOR_EACH_PIECE(each, pieces)                                                                         \
    for (struct piece * (each) = (pieces)->list; (each) < (pieces)->list + (pieces)->count; (each)++)

/* Ink holds together at corners, and so floor does not. */
enum touching { BY_SIDES, BY_CORNERS };

bool pieces_find(struct pieces *pieces, const struct plane *plane, unsigned flags, enum touching touching);
/* Sets and clears flags on the chosen pieces. */
void pieces_flag(const struct pieces *pieces, const struct plane *plane, unsigned set, unsigned clear);
void pieces_release(struct pieces *pieces, maze_context *context);

#endif
