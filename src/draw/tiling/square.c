/* `cell` is the side of a square. */
#include "draw/tiling/tiling.h"

static struct point extent(const struct sheet *sheet) {
    return (struct point){sheet->width * sheet->cell, sheet->height * sheet->cell};
}

static void outline(const struct sheet *sheet, uint32_t x, uint32_t y, struct outline *out) {
    struct point center = point_step(sheet->origin, (struct point){x + 0.5, y + 0.5}, sheet->cell);
    outline_box(out, center, sheet->cell / 2, sheet->cell / 2);
}

static unsigned spans(const struct sheet *sheet, uint32_t y, struct band band, struct span out[MOST_SPANS]) {
    return whole_row(sheet, y * sheet->cell, sheet->cell, band, out);
}

const struct tiling tiling_square = {
    .shape = &shape_square,
    .clearance = 0.5,
    .inset = 0.15,
    .bore = 0.27,
    .jamb = 1,
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
