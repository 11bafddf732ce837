/* `cell` is the distance from an octagon's centre to that of the square beside it. */
#include "draw/tiling/tiling.h"

/* Half a square; half an octagon is the rest of `cell`. */
static double half_square(const struct sheet *sheet) {
    return snapped(sheet->cell, 1 - sqrt(0.5));
}

static struct point extent(const struct sheet *sheet) {
    double overhang = sheet->cell - 2 * half_square(sheet);
    return (struct point){sheet->width * sheet->cell + overhang, sheet->height * sheet->cell + overhang};
}

static void outline(const struct sheet *sheet, uint32_t x, uint32_t y, struct outline *out) {
    double near = half_square(sheet), far = sheet->cell - near;
    struct point center = {sheet->origin.x + x * sheet->cell + far, sheet->origin.y + y * sheet->cell + far};
    const struct corner octagon[] = {
        {-near, -far, PORT_NORTH}, {near, -far, PORT_NE}, {far, -near, PORT_EAST}, {far, near, PORT_SE},
        {near, far, PORT_SOUTH},   {-near, far, PORT_SW}, {-far, near, PORT_WEST}, {-far, -near, PORT_NW}};
    if ((x + y) % 2)
        outline_box(out, center, near, near);
    else
        outline_polygon(out, center, far, octagon, COUNT_OF(octagon));
}

static unsigned spans(const struct sheet *sheet, uint32_t y, struct band band, struct span out[MOST_SPANS]) {
    return whole_row(sheet, y * sheet->cell, 1.5 * sheet->cell, band, out);
}

const struct tiling tiling_upsilon = {
    .shape = &shape_upsilon,
    .clearance = 0.28,
    .inset = 0.06,
    .bore = 0.2,
    .jamb = 0, /* a square's doorways and an octagon's would not line up */
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
