/* What the mask files share. Seeded mazes depend on every figure in them, so none may change. */
#ifndef MASK_PARTS_H
#define MASK_PARTS_H

#include "mask/mask.h"

/* From the middle of a level, x to the east and y to the south. A square cell is CELL_SPAN across. */
struct point {
    int64_t x, y;
};
enum { CELL_SPAN = 2000 };

/* A level as a picture of whole columns and rows. A polar one lies on a square with two for each ring. */
struct canvas {
    const struct shape *shape;
    uint32_t columns, rows;
};

struct spot {
    uint32_t column, row;
};

struct canvas canvas_of(const struct shape *shape, uint32_t width, uint32_t height);
/* The south-east corner. */
struct point canvas_corner(struct canvas canvas);
struct point polar_centre(const struct grid *grid, uint32_t x, uint32_t y);

static inline struct point cell_centre(const struct grid *grid, uint32_t x, uint32_t y) {
    if (grid->ring_starts) return polar_centre(grid, x, y);
    int64_t pitch = grid->shape->row_pitch, lower = 0;
    if (grid->shape == &shape_hex) lower = x % 2 ? pitch / 2 : -pitch / 2;
    if (grid->shape == &shape_triangle) lower = (x + y) % 2 ? -pitch / 3 : pitch / 3;
    return (struct point){(2 * (int64_t)x + 1 - grid->width) * grid->shape->column_pitch,
                          (2 * (int64_t)y + 1 - grid->height) * pitch + lower};
}

static inline struct spot cell_spot(const struct grid *grid, uint32_t x, uint32_t y) {
    if (!grid->ring_starts) return (struct spot){x, y};
    struct point centre = polar_centre(grid, x, y);
    return (struct spot){(uint32_t)((centre.x + grid->height * CELL_SPAN) / CELL_SPAN),
                         (uint32_t)((centre.y + grid->height * CELL_SPAN) / CELL_SPAN)};
}

/* Below, `kept` has a byte for each position of one level: 1 for a cell, 0 for a hole. */

/* Half the width of an outline, in the units of its `contains`. */
enum { OUTLINE_RADIUS = 1000000 };

struct outline {
    const char *name;
    int64_t half_height;
    int64_t disc_y, disc_radius; /* of the smallest circle round it */
    /* Outlines are symmetric, so x is never negative. NULL for the 42, which is lettering. */
    bool (*contains)(int64_t x, int64_t y);
};

/* NULL if there is none. */
const struct outline *outline_find(const char *name);
/* Keeps the cells within the outline, made as large as its proportions allow. They are one region. */
bool outline_fill(const struct grid *grid, const struct outline *outline, uint8_t *kept);
/* An edge that runs with a grid's triangles comes out straight or as a saw, by the luck of the size. This
 * makes it straight. */
void trim_teeth(const struct grid *grid, bool spare_corners, uint8_t *kept);
/* At a sharp tip a cell can lie inside an outline and yet touch no other. This keeps only what `middle` is
 * joined to. */
bool trim_crumbs(const struct grid *grid, cell_t middle, uint8_t *kept);

enum { GLYPH_HEIGHT = 7, LONGEST_LETTERING = 120 };

/* Its ink is each '#' in `width` characters from `column` of the rows. */
struct glyph {
    const char *const *rows; /* NULL for a space, and for a new line, which has no width */
    uint32_t column, width;
};

struct lettering {
    const char *param; /* to blame */
    uint32_t height;
    size_t count;
    struct glyph glyphs[LONGEST_LETTERING];
};

/* Fails on `text` for what the font lacks. */
bool font_spell(maze_context *context, const char *text, struct lettering *lettering);
void font_spell_42(struct lettering *lettering);

/* A canvas on which the lettering reads well: in long lines, or else in a block. */
struct canvas lettering_canvas(const struct lettering *lettering, const struct shape *shape, bool as_block);
/* Cuts it out of the middle, as large as will leave cells all round it. */
bool lettering_cut(const struct grid *grid, const struct lettering *lettering, uint8_t *kept);

#endif
