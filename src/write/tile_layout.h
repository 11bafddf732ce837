/* A square maze as tiles of wall and floor, for every format that is made of them.
 *
 * Bands of wall and of path take turns both ways, beginning and ending with a wall. A hole is solid. A post,
 * where two wall bands cross, is wall when a wall touches it.
 *
 * A maze that was read from tiles keeps them: its holes are the walls, so its wall bands have
 * no thickness. */
#ifndef WRITE_TILE_LAYOUT_H
#define WRITE_TILE_LAYOUT_H

#include "draw/view.h"

struct tile_layout {
    const struct view *view;
    uint32_t wall, path;    /* the thickness of each kind of band */
    uint32_t width, height; /* of one level, in tiles */
    uint8_t *walls;         /* the row that was last asked for */
    uint32_t band, level;   /* and where it lies */
};

/* The tiles for a size that grid_measure has passed, or 0 where tile_layout_init would refuse it. */
uint64_t tile_layout_count(maze_context *context, const struct grid_size *size, const maze_options *options);

/* Checks the size against the limits. */
bool tile_layout_init(struct tile_layout *layout, const struct view *view);
void tile_layout_release(struct tile_layout *layout);

/* Row y of level z: `width` bytes, 1 for wall and 0 for floor. Valid until the next call. */
const uint8_t *tile_row(struct tile_layout *layout, uint32_t y, uint32_t z);

/* One tile of such a row, which must be on the map, in a layout whose walls have a thickness. */
bool tile_is_wall(const struct tile_layout *layout, maze_position tile);

/* The north-west tile of a cell. */
maze_position tile_corner_of_cell(const struct tile_layout *layout, cell_t cell);
/* Its middle tile; of two middles, the first. */
maze_position tile_of_cell(const struct tile_layout *layout, cell_t cell);

#endif
