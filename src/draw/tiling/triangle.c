/* `cell` is the side of a triangle. */
#include "draw/tiling/tiling.h"

static double row_pitch(const struct sheet *sheet) {
    return snapped(sheet->cell, sqrt(3) / 2);
}

static struct point extent(const struct sheet *sheet) {
    return (struct point){(sheet->width + 1.0) * sheet->cell / 2, sheet->height * row_pitch(sheet)};
}

static void outline(const struct sheet *sheet, uint32_t x, uint32_t y, struct outline *out) {
    double half = sheet->cell / 2, pitch = row_pitch(sheet), base = pitch / 3, tip = 2 * base;
    const struct corner up[] = {{0, -tip, PORT_EAST}, {half, base, PORT_SOUTH}, {-half, base, PORT_WEST}};
    const struct corner down[] = {{-half, -base, PORT_NORTH}, {half, -base, PORT_EAST}, {0, tip, PORT_WEST}};
    bool points_up = (x + y) % 2 == 0;
    struct point center = {sheet->origin.x + (x + 1) * half,
                           sheet->origin.y + y * pitch + (points_up ? tip : base)};
    outline_polygon(out, center, base, points_up ? up : down, COUNT_OF(up));
}

static unsigned spans(const struct sheet *sheet, uint32_t y, struct band band, struct span out[MOST_SPANS]) {
    return whole_row(sheet, y * row_pitch(sheet), row_pitch(sheet), band, out);
}

const struct tiling tiling_triangle = {
    .shape = &shape_triangle,
    .clearance = 0.28,
    .inset = 0.06,
    .bore = 0.17,
    .jamb = 0, /* sharp corners would leave every room a knob on its corridors */
    .extent = extent,
    .outline = outline,
    .spans = spans,
};
