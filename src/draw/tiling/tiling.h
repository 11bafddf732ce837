/* Where a shape's cells lie on the page. This is all that the painter knows of any shape. */
#ifndef DRAW_TILING_TILING_H
#define DRAW_TILING_TILING_H

#include "draw/edge.h"
#include "grid/maze.h"

enum { MOST_SIDES = PORT_LIMIT - 2, MOST_SPANS = 3 };

struct side {
    struct edge edge;
    unsigned port;
};

/* The sides run clockwise, so the inside is on their right. */
struct outline {
    struct point center;
    double radius; /* of the circle about the centre that fits inside */
    bool curved;   /* passages bend with it, round the hub of its first side */
    unsigned count;
    struct side sides[MOST_SIDES];
};

/* One level on the page. */
struct sheet {
    struct point origin; /* its top left corner */
    double cell;
    uint32_t width, height; /* in cells */
    const struct source_picture *picture;
};

/* Heights on the page. */
struct band {
    double top, bottom;
};

/* Cells in a row: `from` up to but not including `to`. */
struct span {
    uint32_t from, to;
};

struct tiling {
    const struct shape *shape;
    /* These three are fractions of `cell`. */
    double clearance; /* half the width of the narrowest room or doorway */
    double inset;     /* the default */
    double bore;      /* half the width of a bored passage */
    double jamb;      /* how far a doorway stands from its corner, for each pixel of inset; 0: no rooms */

    struct point (*extent)(const struct sheet *sheet);
    void (*outline)(const struct sheet *sheet, uint32_t x, uint32_t y, struct outline *outline);
    /* The parts of row y that may reach into the band. Returns how many. */
    unsigned (*spans)(const struct sheet *sheet, uint32_t y, struct band band, struct span spans[MOST_SPANS]);
};

extern const struct tiling tiling_square, tiling_hex, tiling_triangle, tiling_upsilon, tiling_polar;
/* The uneven tiles of the picture that a maze was read from. */
extern const struct tiling tiling_source;

const struct tiling *tiling_of(const struct shape *shape);

/* A corner, as an offset from the centre, and the side that runs clockwise from it. */
struct corner {
    double x, y;
    unsigned port;
};

void outline_polygon(struct outline *outline, struct point center, double radius,
                     const struct corner *corners, unsigned count);
void outline_box(struct outline *outline, struct point center, double half_width, double half_height);
/* NULL for a port that is no side of this cell. */
const struct side *outline_side(const struct outline *outline, unsigned port);
/* A passage runs from the centre along this edge, and then straight to the middle of the side. It is a
 * mere point unless the cell is curved. */
struct edge outline_spine(const struct outline *outline, const struct side *side);

/* `spans` for a straight row that lies `depth` deep from `top`, which is measured from the sheet's origin. */
unsigned whole_row(const struct sheet *sheet, double top, double depth, struct band band, struct span *spans);

/* Whole pixels make every wall of a kind look alike. Tiny cells would lose their shape by it. */
static inline double snapped(double cell, double fraction) {
    return cell >= 8 ? round(cell * fraction) : cell * fraction;
}

#endif
