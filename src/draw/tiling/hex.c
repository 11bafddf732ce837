/* `cell` is a hexagon's height, from flat side to flat side. */
#include "draw/tiling/tiling.h"

/* One and a half sides. */
static double column_pitch(const struct sheet *sheet) {
    return snapped(sheet->cell, sqrt(3) / 2);
}

static struct point extent(const struct sheet *sheet) {
    return (struct point){(sheet->width + 1.0 / 3) * column_pitch(sheet),
                          (sheet->height + (sheet->width > 1 ? 0.5 : 0)) * sheet->cell};
}

static void outline(const struct sheet *sheet, uint32_t x, uint32_t y, struct outline *out) {
    double pitch = column_pitch(sheet), near = pitch / 3, far = 2 * near, half = sheet->cell / 2;
    struct point center = {sheet->origin.x + x * pitch + far, sheet->origin.y + (2 * y + 1 + x % 2) * half};
    const struct corner corners[] = {{-near, -half, HEX_NORTH}, {near, -half, HEX_NE}, {far, 0, HEX_SE},
                                     {near, half, HEX_SOUTH},   {-near, half, HEX_SW}, {-far, 0, HEX_NW}};
    outline_polygon(out, center, half, corners, COUNT_OF(corners));
}

static unsigned spans(const struct sheet *sheet, uint32_t y, struct band band, struct span out[MOST_SPANS]) {
    return whole_row(sheet, y * sheet->cell, 1.5 * sheet->cell, band, out);
}

const struct tiling tiling_hex = {
    .shape = &shape_hex,
    .clearance = 0.28,
    .inset = 0.1,
    .bore = 0.22,
    .jamb = 0.5774, /* tan 30° */
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
