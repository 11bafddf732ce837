#include "write/tile_layout.h"

#include "option/options.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

/* The most that a maze with bands of one tile can need, which a single cell does. */
enum { MOST_TILES_PER_CELL = 9 };

static bool measure(struct tile_layout *layout, maze_context *context, const struct grid_size *size,
                    const maze_options *options) {
    layout->wall = (uint32_t)options->wall_tiles;
    layout->path = (uint32_t)options->path_tiles;
    uint64_t pitch = layout->wall + layout->path;
    uint64_t width = size->width * pitch + layout->wall, height = size->height * pitch + layout->wall;
    uint64_t limit = MIN((uint64_t)context->options.max_cells * MOST_TILES_PER_CELL, INT32_MAX);
    if (width * height * size->levels > limit)
        return context_fail(context, MAZE_OVER_LIMIT,
                            layout->wall > layout->path ? "wall_tiles" : "path_tiles",
                            "The map would have %" PRIu64 " tiles, and the limit is %" PRIu64
                            ". Ask for thinner walls and paths, or for a smaller maze.",
                            width * height * size->levels, limit);
    layout->width = (uint32_t)width;
    layout->height = (uint32_t)height;
    return true;
}

uint64_t tile_layout_count(maze_context *context, const struct grid_size *size, const maze_options *options) {
    struct tile_layout layout = {0};
    if (!measure(&layout, context, size, options)) return 0;
    return (uint64_t)layout.width * layout.height * size->levels;
}

/* Whether each cell and hole is written as one tile. */
static bool keeps_own_tiles(const struct view *view) {
    const struct grid *grid = view->grid;
    if (!view->maze->is_tiles || view->options->given.wall_tiles || view->options->given.path_tiles)
        return false;
    /* A wall between two floor tiles would need a tile of its own. */
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (grid->ports[cell] & ~grid->open[cell] & ~grid_stairs(grid)) return false;
    return true;
}

bool tile_layout_init(struct tile_layout *layout, const struct view *view) {
    const struct grid *grid = view->grid;
    struct grid_size size = {grid->shape, grid->width, grid->height, grid->levels, grid->wrap};
    *layout = (struct tile_layout){
        .view = view, .path = 1, .width = grid->width, .height = grid->height, .band = UINT32_MAX};
    if (!keeps_own_tiles(view) && !measure(layout, grid->context, &size, view->options)) return false;
    layout->walls = context_alloc(grid->context, layout->width, 1);
    return layout->walls;
}

void tile_layout_release(struct tile_layout *layout) {
    context_release(layout->view->grid->context, layout->walls);
}

/* A row of cells; `first` is NO_CELL beyond the rim. */
struct cell_row {
    const struct view *view;
    cell_t first;
};

static struct cell_row row_at(const struct view *view, int64_t y, uint32_t z) {
    const struct grid *grid = view->grid;
    if (wrap_edges(grid->wrap) & MAZE_WRAP_Y) y = (y + grid->height) % grid->height;
    return (struct cell_row){view,
                             y < 0 || y >= grid->height ? NO_CELL : grid_row_start(grid, (uint32_t)y, z)};
}

/* The cell that lies beyond a twisted seam, as it looks from this side: upside down. */
static unsigned open_beyond_twist(struct cell_row row, uint32_t x) {
    const struct grid *grid = row.view->grid;
    maze_position at = grid_position(grid, row.first);
    unsigned open =
        view_open(row.view, grid_row_start(grid, grid->height - 1 - (uint32_t)at.y, (uint32_t)at.z) + x);
    unsigned upright = PORT_BIT(PORT_NORTH) | PORT_BIT(PORT_SOUTH);
    return port_total(open & upright) == 1 ? open ^ upright : open;
}

/* Takes x from -1 to the width. Beyond the rim there is no hole and nothing is open. */
static inline unsigned open_at(struct cell_row row, int64_t x) {
    const struct grid *grid = row.view->grid;
    if (row.first == NO_CELL) return 0;
    if (UNLIKELY(x < 0 || x >= grid->width)) {
        if (!(wrap_edges(grid->wrap) & MAZE_WRAP_X)) return 0;
        x = x < 0 ? grid->width - 1 : 0;
        if (wrap_is_twisted(grid->wrap)) return open_beyond_twist(row, (uint32_t)x);
    }
    return view_open(row.view, row.first + (cell_t)x);
}

static inline bool wall_beside(unsigned west, unsigned east) {
    return !((west & PORT_BIT(PORT_EAST)) | (east & PORT_BIT(PORT_WEST)));
}

static inline bool wall_between(unsigned north, unsigned south) {
    return !((north & PORT_BIT(PORT_SOUTH)) | (south & PORT_BIT(PORT_NORTH)));
}

static void fill_own_tiles(struct cell_row row, uint8_t *walls) {
    const struct grid *grid = row.view->grid;
    for (uint32_t x = 0; x < grid->width; x++) walls[x] = grid_is_hole(grid, row.first + x);
}

/* This and fill_wall_band write one tile for each band of columns. `thicken` widens them afterwards. */
static void fill_path_band(struct cell_row row, uint8_t *walls) {
    uint32_t width = row.view->grid->width;
    unsigned west = open_at(row, -1);
    for (uint32_t x = 0; x <= width; x++) {
        unsigned east = open_at(row, x);
        *walls++ = wall_beside(west, east);
        if (x < width) *walls++ = (east & CELL_HOLE) != 0;
        west = east;
    }
}

/* A post on the rim always touches a wall: the one that would lie beyond it. So a chunk's rim does not depend
 * on what is inside, and equals its neighbour's. */
static void fill_wall_band(struct cell_row north, struct cell_row south, uint8_t *walls) {
    uint32_t width = north.view->grid->width;
    unsigned north_west = open_at(north, -1), south_west = open_at(south, -1);
    for (uint32_t x = 0; x <= width; x++) {
        unsigned north_east = open_at(north, x), south_east = open_at(south, x);
        unsigned side = wall_between(north_east, south_east);
        *walls++ = (uint8_t)(side | wall_between(north_west, south_west) |
                             wall_beside(north_west, north_east) | wall_beside(south_west, south_east));
        if (x < width) *walls++ = (uint8_t)side;
        north_west = north_east;
        south_west = south_east;
    }
}

/* In place, from the east, so that no band is overwritten before it is read. */
static void thicken(const struct tile_layout *layout) {
    uint32_t end = layout->width;
    for (uint32_t band = 2 * layout->view->grid->width + 1; band-- > 0;) {
        uint32_t thickness = band % 2 ? layout->path : layout->wall;
        end -= thickness;
        memset(layout->walls + end, layout->walls[band], thickness);
    }
}

/* Even for a band of wall and odd for one of path. */
static uint32_t band_of(const struct tile_layout *layout, uint32_t tile) {
    uint32_t pitch = layout->wall + layout->path;
    return 2 * (tile / pitch) + (tile % pitch >= layout->wall);
}

bool tile_is_wall(const struct tile_layout *layout, maze_position tile) {
    int64_t column = band_of(layout, (uint32_t)tile.x), row = band_of(layout, (uint32_t)tile.y);
    /* The four cells round a post. In a band of path, two or all of them are the same. */
    int64_t west = (column + 1) / 2 - 1, east = column / 2;
    struct cell_row north = row_at(layout->view, (row + 1) / 2 - 1, (uint32_t)tile.z),
                    south = row_at(layout->view, row / 2, (uint32_t)tile.z);
    unsigned north_west = open_at(north, west), north_east = open_at(north, east);
    unsigned south_west = open_at(south, west), south_east = open_at(south, east);
    return south_east & CELL_HOLE ||
           (west != east && (wall_beside(north_west, north_east) || wall_beside(south_west, south_east))) ||
           (row % 2 == 0 && (wall_between(north_west, south_west) || wall_between(north_east, south_east)));
}

const uint8_t *tile_row(struct tile_layout *layout, uint32_t y, uint32_t z) {
    assert(y < layout->height && z < layout->view->grid->levels);
    uint32_t band = band_of(layout, y);
    if (band == layout->band && z == layout->level) return layout->walls;
    layout->band = band;
    layout->level = z;
    struct cell_row row = row_at(layout->view, band / 2, z);
    if (layout->wall == 0)
        fill_own_tiles(row, layout->walls);
    else if (band % 2)
        fill_path_band(row, layout->walls);
    else
        fill_wall_band(row_at(layout->view, (int64_t)(band / 2) - 1, z), row, layout->walls);
    if (layout->wall + layout->path > 2) thicken(layout);
    return layout->walls;
}

maze_position tile_corner_of_cell(const struct tile_layout *layout, cell_t cell) {
    maze_position at = grid_position(layout->view->grid, cell);
    int32_t wall = (int32_t)layout->wall, pitch = wall + (int32_t)layout->path;
    return (maze_position){at.x * pitch + wall, at.y * pitch + wall, at.z};
}

maze_position tile_of_cell(const struct tile_layout *layout, cell_t cell) {
    maze_position corner = tile_corner_of_cell(layout, cell);
    int32_t inward = ((int32_t)layout->path - 1) / 2;
    return (maze_position){corner.x + inward, corner.y + inward, corner.z};
}
