/* A layout is one level of a shape at a size, with any data that the shape needs. It never changes once
 * built, so a grid and its copies share one. A placement is a layout put on a page at a scale. */
#ifndef SHAPE_LAYOUT_H
#define SHAPE_LAYOUT_H

#include "shape/shape.h"

struct grid_size {
    const struct shape *shape;
    uint32_t width, height, levels; /* a shape with a `size_param` has only the height */
    maze_wrap wrap;
};

/* The edges that are joined: MAZE_WRAP_X, MAZE_WRAP_Y, both or neither. */
static inline unsigned wrap_edges(maze_wrap wrap) {
    return wrap == MAZE_WRAP_MOBIUS ? MAZE_WRAP_X : wrap == MAZE_WRAP_KLEIN ? MAZE_WRAP_BOTH : wrap;
}

/* Whether the east edge meets the west upside down. */
static inline bool wrap_is_twisted(maze_wrap wrap) {
    return wrap == MAZE_WRAP_MOBIUS || wrap == MAZE_WRAP_KLEIN;
}

/* Whether it is a solid or has a twist. Its cells are then squares, and its seams join rows far apart. */
static inline bool size_is_surface(const struct grid_size *size) {
    return size->shape->net.faces || wrap_is_twisted(size->wrap);
}

static inline uint32_t net_face_width(const struct grid_size *size) {
    return size->height / size->shape->net.down;
}

static inline void net_set_face_width(struct grid_size *size, uint32_t width) {
    size->width = (uint32_t)MIN((uint64_t)width * size->shape->net.across, INT32_MAX);
    size->height = (uint32_t)MIN((uint64_t)width * size->shape->net.down, INT32_MAX);
}

/* Before it is built, only `size` is set. */
struct layout {
    struct grid_size size; /* as it was asked for */
    maze_context *context;
    uint32_t width, height, count; /* the longest row, the rows, and the cells */
    uint32_t *row_starts;          /* height + 1 indices; NULL where every row is `width` long */
    void *data;                    /* the shape's own: one block of the context, freed with the layout */
    unsigned users;
};

/* The size must have passed grid_measure. The caller is its first user. */
struct layout *layout_new(maze_context *context, const struct grid_size *size, const char *seed);
/* Or in two steps, between which the caller does what a shape's `build` would. */
struct layout *layout_begin(maze_context *context, const struct grid_size *size);
struct layout *layout_end(struct layout *layout);
/* Frees it when the last user lets go. */
void layout_release(struct layout *layout);
/* The cells of a level, without building it. Only about right for a shape that has a `build`. */
uint64_t layout_count(const struct grid_size *size);

/* The parameter to blame for a level that is too wide, or else too high. */
static inline const char *layout_size_param(const struct grid_size *size, bool too_wide) {
    return size->shape->size_param ? size->shape->size_param : too_wide ? "w" : "h";
}

static inline uint32_t layout_row_length(const struct layout *layout, uint32_t y) {
    return layout->row_starts ? layout->row_starts[y + 1] - layout->row_starts[y] : layout->width;
}

/* Whether a level without holes is one piece. */
static inline bool layout_is_connected(const struct layout *layout) {
    return !layout->size.shape->is_connected || layout->size.shape->is_connected(layout);
}

/* The shape's `across`, after wrapping. */
bool layout_across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there);
/* Where `at` would be if the level were repeated beyond these wrapped edges, on the far side of `toward`. */
maze_position layout_unwrap(const struct layout *layout, maze_position at, maze_position toward,
                            unsigned edges);

/* The centre of a cell on the plain lattice, moved `lower` to the south. */
static inline struct int_point lattice_center(const struct layout *layout, uint32_t x, uint32_t y,
                                              int64_t lower) {
    return (struct int_point){(2 * (int64_t)x + 1 - layout->width) * layout->size.shape->column_pitch,
                              (2 * (int64_t)y + 1 - layout->height) * layout->size.shape->row_pitch + lower};
}

static inline struct int_point layout_center(const struct layout *layout, uint32_t x, uint32_t y) {
    const struct shape *shape = layout->size.shape;
    return shape->center ? shape->center(layout, x, y) : lattice_center(layout, x, y, 0);
}

struct placement {
    const struct layout *layout;
    struct point origin; /* the top left corner */
    double cell;         /* each shape says what this measures */
    bool is_exact;       /* no length is rounded to whole pixels */
};

static inline struct point placement_extent(const struct placement *placement) {
    return placement->layout->size.shape->extent(placement);
}

static inline void placement_outline(const struct placement *placement, uint32_t x, uint32_t y,
                                     struct outline *outline) {
    placement->layout->size.shape->outline(placement, x, y, outline);
}

static inline unsigned placement_spans(const struct placement *placement, uint32_t y, struct band band,
                                       struct span spans[MOST_SPANS]) {
    return placement->layout->size.shape->spans(placement, y, band, spans);
}

/* A fraction of `cell`, in whole pixels so that every wall of a kind looks alike. Tiny cells are not
 * rounded, since they would lose their shape. */
static inline double snapped(const struct placement *placement, double fraction) {
    double length = placement->cell * fraction;
    return placement->cell >= 8 && !placement->is_exact ? round(length) : length;
}

/* `spans` for a straight row that lies `depth` deep from `top`, which is measured from the origin. */
static inline unsigned whole_row(const struct placement *placement, double top, double depth,
                                 struct band band, struct span *spans) {
    spans[0] = (struct span){0, placement->layout->width};
    return placement->origin.y + top < band.bottom && placement->origin.y + top + depth > band.top;
}

#endif
