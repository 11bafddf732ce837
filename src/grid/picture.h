/* The picture that a maze was read from, and where the maze lies in it, so that a way can be drawn back. */
#ifndef GRID_PICTURE_H
#define GRID_PICTURE_H

#include "geometry/edge.h"
#include "grid/maze.h"
#include "grid/search.h"

/* Upright pixels, row after row with no padding. */
struct bitmap {
    uint32_t width, height;
    unsigned depth; /* bytes a pixel: 1 for an index into the palette, or 4 for RGBA, not premultiplied */
    uint8_t *pixels;
    uint8_t palette[256][4];
    bool is_lossy, is_animated;
};

static inline uint8_t *bitmap_row(const struct bitmap *bitmap, uint32_t y) {
    return bitmap->pixels + (size_t)y * bitmap->width * bitmap->depth;
}

static inline const uint8_t *bitmap_rgba(const struct bitmap *bitmap, size_t index) {
    return bitmap->depth == 1 ? bitmap->palette[bitmap->pixels[index]] : bitmap->pixels + 4 * index;
}

/* A flat sheet as a camera sees it: x' = (ax + by + c) / (gx + hy + 1), y' = (dx + ey + f) / (the same). */
struct projection {
    double a, b, c, d, e, f, g, h;
};

#define NO_PROJECTION ((struct projection){.a = 1, .e = 1})

static inline struct point project(const struct projection *by, struct point at) {
    double scale = 1 / (by->g * at.x + by->h * at.y + 1);
    return (struct point){(by->a * at.x + by->b * at.y + by->c) * scale,
                          (by->d * at.x + by->e * at.y + by->f) * scale};
}

struct source_picture {
    struct bitmap bitmap;
    double passage; /* the usual width, in pixels; 0 if the tiles match the pixels exactly */

    /* For a maze of tiles. Tile x covers the sheet from edge x up to edge x + 1. */
    uint32_t *column_edges, *row_edges;
    struct projection projection; /* from the sheet to the picture */

    /* For a picture with no grid: the way that the reader found. The maze is then one corridor, with a cell
     * for each of these points. */
    struct point *way;
};

static inline bool maze_is_pixels(const maze_t *maze) {
    return maze->picture && maze->picture->way;
}

/* For work that needs cells. Fails on a maze that was read as pixels. */
bool maze_check_has_cells(const maze_t *maze);
/* The middle of a cell, in the picture. */
struct point picture_point(const maze_t *maze, cell_t cell);
/* The next place after `index` at which the path turns or ends. */
size_t picture_next_turn(const maze_t *maze, struct path path, size_t index);
/* The pixel in which a point lies, or the nearest. */
maze_position picture_pixel(const struct source_picture *picture, struct point at);

#endif
