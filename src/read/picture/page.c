/* Where the walls have the tone of the page or window round them, the outer wall has no edge. It is taken to
 * end a wall's width from the floor, and a stub of floor that sticks out of the rest is a gap in it. */
#include "read/picture/survey.h"

enum flank { LEFT, TOP, RIGHT, BOTTOM };

/* The length of passage that is met along one side of a box, so many passages in from it. */
static uint32_t floor_along(const struct survey *survey, struct box box, enum flank side, double passages) {
    bool is_row = side == TOP || side == BOTTOM;
    uint32_t width = box.right - box.left, height = box.bottom - box.top,
             last = (is_row ? height : width) - 1, depth = MIN((uint32_t)(passages * survey->passage), last),
             line = side == LEFT || side == TOP ? depth : last - depth, length = 0;
    for (uint32_t i = 0; i < (is_row ? width : height); i++)
        length += (plane_row(&survey->flags, box.top + (is_row ? line : i))[box.left + (is_row ? i : line)] &
                   ROOMY) != 0;
    return length;
}

/* A point or a curve widens more slowly than this. */
static bool has_stub(const struct survey *survey, struct box floor, enum flank side) {
    uint32_t tip = floor_along(survey, floor, side, 0.4);
    return tip < 2 * survey->passage && floor_along(survey, floor, side, 1.4) > 4 * tip;
}

void trim_page(struct survey *survey, struct box floor, uint64_t area) {
    const struct plane *flags = &survey->flags;
    uint32_t rim = (uint32_t)(fmin(survey->wall, survey->passage) + LEAST_ROOM * survey->passage / 2 + 1),
             rims[4];
    if (survey->wall < survey->passage / 2 || box_overhang(survey->box, floor) < rim + survey->passage / 2)
        return;
    /* Floor that is sparser may be the lines of a drawing, which have stubs too. */
    bool is_dense = 3 * area > box_area(floor);
    for (enum flank side = LEFT; side <= BOTTOM; side++) {
        rims[side] = is_dense && has_stub(survey, floor, side) ? 0 : rim;
        /* The walls were measured with the page, which a gap shows to be no part of them. */
        if (!rims[side]) survey->wall = fmin(survey->wall, survey->passage);
    }
    struct box box = survey->box =
        box_shared(survey->box, (struct box){floor.left - MIN(floor.left, rims[LEFT]),
                                             floor.top - MIN(floor.top, rims[TOP]), floor.right + rims[RIGHT],
                                             floor.bottom + rims[BOTTOM]});
    for (uint32_t y = 0; y < flags->height; y++) {
        uint8_t *row = plane_row(flags, y);
        for (uint32_t x = 0; x < flags->width; x++)
            if (y < box.top || y >= box.bottom || x < box.left || x >= box.right)
                row[x] = (row[x] & PAINT) | OUTSIDE;
    }
}
