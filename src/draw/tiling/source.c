/* The tiles of a picture that was read as a maze, each where it was found. `cell` is their mean size. */
#include "draw/tiling/tiling.h"

static struct point extent(const struct sheet *sheet) {
    return (struct point){sheet->picture->width, sheet->picture->height};
}

static void outline(const struct sheet *sheet, uint32_t x, uint32_t y, struct outline *out) {
    const uint32_t *columns = sheet->picture->column_edges + x, *rows = sheet->picture->row_edges + y;
    struct point half = {(columns[1] - columns[0]) / 2.0, (rows[1] - rows[0]) / 2.0};
    outline_box(out, (struct point){columns[0] + half.x, rows[0] + half.y}, half.x, half.y);
    out->radius = MAX(out->radius, sheet->cell / 2); /* a mark in a thin wall's gap may overhang it */
}

static unsigned spans(const struct sheet *sheet, uint32_t y, struct band band, struct span out[MOST_SPANS]) {
    const uint32_t *rows = sheet->picture->row_edges + y;
    return whole_row(sheet, rows[0], rows[1] - rows[0], band, out);
}

const struct tiling tiling_source = {
    .shape = &shape_square,
    .clearance = 0.5,
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
