/* The tiles of a picture that was read as a maze, each where it was found. `cell` is their mean size. */
#include "draw/frame.h"

static const struct source_picture *picture_of(const struct placement *placement) {
    return placement->layout->data;
}

static struct point extent(const struct placement *placement) {
    return (struct point){picture_of(placement)->width, picture_of(placement)->height};
}

static void outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *out) {
    const uint32_t *columns = picture_of(placement)->column_edges + x,
                   *rows = picture_of(placement)->row_edges + y;
    struct point half = {(columns[1] - columns[0]) / 2.0, (rows[1] - rows[0]) / 2.0};
    outline_box(out, (struct point){columns[0] + half.x, rows[0] + half.y}, half.x, half.y);
    out->radius = MAX(out->radius, placement->cell / 2); /* a mark in a thin wall's gap may overhang it */
}

static unsigned spans(const struct placement *placement, uint32_t y, struct band band, struct span *out) {
    const uint32_t *rows = picture_of(placement)->row_edges + y;
    return whole_row(placement, rows[0], rows[1] - rows[0], band, out);
}

const struct shape source_tiles = {
    .clearance = 0.5,
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
