/* The tiles of a picture that was read as a maze, each where it was found. `cell` is their mean size. */
#include "draw/frame.h"
#include "grid/picture.h"

static const struct source_picture *picture_of(const struct placement *placement) {
    return placement->layout->data;
}

static struct point extent(const struct placement *placement) {
    return (struct point){picture_of(placement)->bitmap.width, picture_of(placement)->bitmap.height};
}

static void outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *out) {
    const struct source_picture *picture = picture_of(placement);
    if (picture->way) {
        outline_box(out, picture->way[x], placement->cell / 2, placement->cell / 2);
        return;
    }
    const uint32_t *columns = picture->column_edges + x, *rows = picture->row_edges + y;
    struct point half = {(columns[1] - columns[0]) / 2.0, (rows[1] - rows[0]) / 2.0};
    outline_box(out, (struct point){columns[0] + half.x, rows[0] + half.y}, half.x, half.y);
    out->center = project(&picture->projection, out->center);
    for (struct side *side = out->sides; side < out->sides + out->count; side++)
        side->edge = edge_line(project(&picture->projection, side->edge.from),
                               project(&picture->projection, side->edge.to));
    out->radius = MAX(out->radius, placement->cell / 2); /* a mark in a thin wall's gap may overhang it */
}

static unsigned spans(const struct placement *placement, uint32_t y, struct band band, struct span *out) {
    const struct source_picture *picture = picture_of(placement);
    double top = picture->way ? 0 : INFINITY, bottom = picture->way ? picture->bitmap.height : 0;
    for (uint32_t corner = 0; !picture->way && corner < 4; corner++) {
        struct point at = {corner % 2 ? picture->column_edges[placement->layout->size.width] : 0,
                           picture->row_edges[y + (corner > 1)]};
        top = fmin(top, project(&picture->projection, at).y);
        bottom = fmax(bottom, project(&picture->projection, at).y);
    }
    return whole_row(placement, top, bottom - top, band, out);
}

const struct shape source_tiles = {
    .clearance = 0.5,
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
