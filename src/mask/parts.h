/* What the mask files share. Seeded mazes depend on every figure in them, so none may change. */
#ifndef MASK_PARTS_H
#define MASK_PARTS_H

#include "base/random.h"
#include "mask/mask.h"
#include "option/values.h"

/* A level as a picture of whole columns and rows. A round one lies on a square with two for each ring. */
struct pixel_grid {
    const struct shape *shape;
    uint32_t columns, rows;
};

static inline struct pixel_grid pixel_grid_of(const struct shape *shape, uint32_t width, uint32_t height) {
    return shape->is_round ? (struct pixel_grid){shape, 2 * height, 2 * height}
                           : (struct pixel_grid){shape, width, height};
}

static inline struct pixel_grid level_pixels(const struct grid *grid) {
    return pixel_grid_of(grid->shape, grid->layout->size.width, grid->layout->size.height);
}

/* The level's south-east corner. */
static inline struct int_point level_corner(const struct grid *grid) {
    struct pixel_grid pixels = level_pixels(grid);
    return (struct int_point){((int64_t)pixels.columns + grid->shape->extra_columns) *
                                  grid->shape->column_pitch,
                              (int64_t)pixels.rows * grid->shape->row_pitch};
}

struct pixel {
    uint32_t column, row;
};

/* What lies under a cell's centre, when a picture of this size is stretched over the level. */
static inline struct pixel pixel_under(const struct grid *grid, uint32_t x, uint32_t y, uint32_t columns,
                                       uint32_t rows) {
    struct int_point center = layout_center(grid->layout, x, y), corner = level_corner(grid);
    return (struct pixel){(uint32_t)((center.x + corner.x) * columns / (2 * corner.x)),
                          (uint32_t)((center.y + corner.y) * rows / (2 * corner.y))};
}

/* Below, `kept` has a byte for each position of one level: 1 for a cell, 0 for a hole. */

/* Lays the picture in the middle of the level, as large as its proportions allow. */
bool picture_fit(const struct grid *grid, const maze_mask *picture, bool invert, uint8_t *kept);

/* Half the width of a silhouette, in the units of its `contains`. */
enum { SILHOUETTE_RADIUS = 1000000 };

struct silhouette {
    const char *name;
    int64_t half_height;
    int64_t disc_y, disc_radius; /* of the smallest circle round it */
    /* Silhouettes are symmetric, so x is never negative. NULL for the 42, which is lettering, and for the
     * cave. */
    bool (*contains)(int64_t x, int64_t y);
};

/* NULL if there is none. */
const struct silhouette *silhouette_find(const char *name);
/* Keeps the cells within the silhouette, made as large as its proportions allow. They are one region. */
bool silhouette_fill(const struct grid *grid, const struct silhouette *silhouette, uint8_t *kept);
/* At a sharp tip a cell can lie inside a silhouette and yet touch no other. This keeps only what `middle` is
 * joined to. */
bool trim_crumbs(const struct grid *grid, cell_t middle, uint8_t *kept);

/* Keeps the cells of a random cave. They are one region, with the symmetry and the floor for `center` that
 * the options ask for. */
bool cave_fill(const struct grid *grid, struct random random, const maze_options *options, uint8_t *kept);

enum { GLYPH_HEIGHT = 7, LONGEST_LETTERING = 120 };

/* Its ink is each '#' in `width` characters from `column` of the rows. */
struct glyph {
    const char *const *rows; /* NULL for a space, and for a new line, which has no width */
    uint32_t column, width;
};

struct lettering {
    const char *param; /* to blame */
    bool in_blocks;    /* each cell of the grid is to become 2×2, so a message must ask for twice the size */
    uint32_t height;
    size_t count;
    struct glyph glyphs[LONGEST_LETTERING];
};

/* Fails on `text` for what the font lacks. */
bool font_spell(maze_context *context, const char *text, struct lettering *lettering);
void font_spell_42(struct lettering *lettering);

/* A level on which the lettering reads well: in long lines, or else in a block. */
struct pixel_grid lettering_room(const struct lettering *lettering, const struct shape *shape, bool as_block);
/* Cuts it out of the middle, as large as will leave cells all round it. */
bool lettering_cut(const struct grid *grid, const struct lettering *lettering, uint8_t *kept);

#endif
