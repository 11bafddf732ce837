/* The two sets of tiles that Tiled maps refer to: the plain one, and the dungeon set of `autotile`.
 *
 * Tiles are numbered from 0 in reading order, and those of walls come first. */
#ifndef DRAW_TILESET_H
#define DRAW_TILESET_H

#include "base/sink.h"
#include "draw/canvas.h"

#include <maze/options.h>

/* Both are drawn at this size, and then scaled. */
enum { TILE_PIXELS = 16, TILE_SHADES = 128 };

struct tileset {
    uint32_t count, columns, wall_count;
    const uint32_t *colors; /* 0xRRGGBB for each shade */
    bool first_is_clear;
    /* Draws with its top left at the origin, in shades: see tile_fill. */
    void (*draw)(cairo_t *cairo, unsigned tile);
};

const struct tileset *tileset_for(const maze_options *options);

static inline uint32_t tileset_rows(const struct tileset *tileset) {
    return (tileset->count + tileset->columns - 1) / tileset->columns;
}

/* The image of the set that the options choose, at their `tile_size`. */
bool tileset_write_png(struct sink *sink, const maze_options *options);

/* `shade` is an index into the palette. */
void tile_fill(cairo_t *cairo, unsigned shade, int x, int y, int width, int height);

/* A wall's tile depends on which of the eight round it are walls too. Their bits run clockwise from the
 * north, as Tiled's Wang IDs do. A corner counts only between two sides, which leaves 47 cases: the "blob"
 * set. */
enum {
    BLOB_NORTH = 1,
    BLOB_NORTHEAST = 2,
    BLOB_EAST = 4,
    BLOB_SOUTHEAST = 8,
    BLOB_SOUTH = 16,
    BLOB_SOUTHWEST = 32,
    BLOB_WEST = 64,
    BLOB_NORTHWEST = 128,
    BLOB_DIRECTIONS = 8,
    BLOB_TILES = 47,
};

/* The neighbours that a wall's tile is drawn for. */
unsigned blob_neighbours(unsigned tile);
/* Fills in the tile for each set of neighbours. */
void blob_list_tiles(uint8_t tiles[1 << BLOB_DIRECTIONS]);

/* After the walls, in the dungeon set. */
enum {
    DUNGEON_FLOOR = BLOB_TILES,
    DUNGEON_FLOOR_SHADED, /* south of a wall */
    DUNGEON_FLOOR_CRACKED,
    DUNGEON_FLOOR_MOSSY,
    DUNGEON_FLOOR_PEBBLED,
    DUNGEON_FIRST_OBJECT,
};

/* The tile for an object such as "key" or "up". */
unsigned dungeon_object_tile(const char *name);

extern const struct tileset tileset_plain, tileset_dungeon;

#endif
