#include "read/tiles.h"

#include <assert.h>
#include <stdlib.h>

enum { TILES_AT_ONCE = 16 };

/* At the rim a row or a tile is given as its own neighbour. That is harmless, as it has no port that way. */
struct tile_row {
    const uint8_t *above, *walls, *below;
};

static inline port_set join_tile(struct tile_row row, size_t x, size_t west, size_t east, port_set ports) {
    uint8_t shut = (uint8_t)(row.above[x] * MAZE_NORTH | row.walls[east] * MAZE_EAST |
                             row.below[x] * MAZE_SOUTH | row.walls[west] * MAZE_WEST);
    return row.walls[x] ? CELL_HOLE : ports & (port_set)~shut;
}

/* Returns the holes. The inner loop has a fixed length so that compilers make vector code of it at -O2. */
static uint32_t join_row(struct tile_row row, size_t width, port_set *restrict ports,
                         port_set *restrict open) {
    uint32_t holes = 0;
    for (size_t x = 0; x < width;) {
        if (x > 0 && x + TILES_AT_ONCE < width) {
            for (size_t i = 0; i < TILES_AT_ONCE; i++, x++) {
                open[x] = join_tile(row, x, x - 1, x + 1, ports[x]);
                ports[x] = open[x] & CELL_SIDES;
                holes += row.walls[x];
            }
            continue;
        }
        open[x] = join_tile(row, x, x - (x > 0), x + (x + 1 < width), ports[x]);
        ports[x] = open[x] & CELL_SIDES;
        holes += row.walls[x++];
    }
    return holes;
}

maze_t *tile_maze_new(maze_context *context, uint32_t width, uint32_t height, const uint8_t *walls) {
    maze_t *maze = flat_maze_new(context, width, height);
    if (!maze) return NULL;
    maze->is_tiles = true;
    struct grid *grid = &maze->grid;
    for (cell_t first = 0; first < grid->count; first += width) {
        const uint8_t *here = walls + first;
        struct tile_row row = {first ? here - width : here, here,
                               first + width < grid->count ? here + width : here};
        grid->holes += join_row(row, width, grid->ports + first, grid->open + first);
        if (!context_work(context, width)) return NULL;
    }
    return maze;
}

static uint32_t rim_length(const struct grid *grid) {
    return grid->width < 3 || grid->height < 3 ? 0 : 2 * (grid->width + grid->height - 2);
}

/* Clockwise from the north-west corner, and on round again. */
static cell_t rim_cell(const struct grid *grid, uint32_t step) {
    uint32_t across = grid->width - 1, down = grid->height - 1;
    step %= 2 * (across + down);
    if (step < across) return step;
    if (step < across + down) return (step - across) * grid->width + across;
    if (step < 2 * across + down) return grid->level_size - 1 - (step - across - down);
    return (2 * (across + down) - step) * grid->width;
}

static uint32_t rim_walls(const struct grid *grid) {
    uint32_t walls = 0;
    for (uint32_t step = 0; step < rim_length(grid); step++)
        walls += grid_is_hole(grid, rim_cell(grid, step));
    return walls;
}

bool tile_maze_is_walled(const maze_t *maze) {
    return rim_length(&maze->grid) && 2 * rim_walls(&maze->grid) >= rim_length(&maze->grid);
}

/* A chipped corner is floor on the rim, but no way in. */
static bool leads_inward(const struct grid *grid, cell_t cell) {
    FOR_EACH_PORT (port, grid->ports[cell])
        if (port_total(grid_stencil(grid, grid_neighbour(grid, cell, port))->ports) == 4) return true;
    return false;
}

bool tile_maze_find_gaps(const maze_t *maze, struct gaps *gaps) {
    const struct grid *grid = &maze->grid;
    uint32_t length = rim_length(grid), first_wall = 0;
    if (!length || 3 * (uint64_t)rim_walls(grid) < 2 * (uint64_t)length) return false;
    assert(grid_is_flat_square(grid));
    while (!grid_is_hole(grid, rim_cell(grid, first_wall))) first_wall++;
    /* A gap stands for its middle tile. But one that takes in the first or last tile was left for that. */
    bool is_way_in = false;
    cell_t corner = NO_CELL;
    for (uint32_t step = first_wall + 1, run = 0; step <= first_wall + length; step++) {
        cell_t cell = rim_cell(grid, step);
        if (!grid_is_hole(grid, cell)) {
            run++;
            is_way_in |= leads_inward(grid, cell);
            if (cell == 0 || cell + 1 == grid->level_size) corner = cell;
            continue;
        }
        if (is_way_in) gaps_add(gaps, corner != NO_CELL ? corner : rim_cell(grid, step - 1 - run / 2));
        run = 0;
        corner = NO_CELL;
        is_way_in = false;
    }
    return true;
}

bool tile_maze_use_gaps(maze_t *maze) {
    struct gaps gaps = {0};
    return !tile_maze_find_gaps(maze, &gaps) || gaps_make_ends(maze, &gaps);
}

static unsigned steps_between(const struct grid *grid, cell_t a, cell_t b) {
    maze_position from = grid_position(grid, a), to = grid_position(grid, b);
    return (unsigned)(abs(from.x - to.x) + abs(from.y - to.y));
}

/* The gap that is the unmarked end: the only gap, or the farther of two if the mark is at or beside the
 * nearer. */
static cell_t other_gap(const struct grid *grid, const struct gaps *gaps, cell_t marked) {
    if (gaps->count == 1) return gaps->cells[0] == marked ? NO_CELL : gaps->cells[0];
    if (gaps->count != 2) return NO_CELL;
    unsigned first = steps_between(grid, gaps->cells[0], marked),
             second = steps_between(grid, gaps->cells[1], marked);
    return MIN(first, second) > 1 ? NO_CELL : gaps->cells[first <= second];
}

bool gaps_make_ends(maze_t *maze, const struct gaps *gaps) {
    cell_t finish = maze->goal_count ? maze->goals[0] : maze->finish;
    if (maze->start != NO_CELL && finish != NO_CELL) return true;
    if (maze->start == NO_CELL && finish == NO_CELL && gaps->count == 2) {
        maze->start = MIN(gaps->cells[0], gaps->cells[1]);
        maze->finish = MAX(gaps->cells[0], gaps->cells[1]);
        maze->reading.start = maze->reading.finish = END_GAP;
        return true;
    }
    if (maze->start != NO_CELL) {
        maze->finish = finish = other_gap(&maze->grid, gaps, maze->start);
        if (finish != NO_CELL) maze->reading.finish = END_GAP;
    } else if (finish != NO_CELL) {
        maze->start = other_gap(&maze->grid, gaps, finish);
        if (maze->start != NO_CELL) maze->reading.start = END_GAP;
    }
    return gaps->count < 2 || (maze->start != NO_CELL && finish != NO_CELL) ||
           maze_warn(maze,
                     "The outer wall has %zu gaps, which do not tell where the ends are. Mark them S and "
                     "E, or give start and finish.",
                     gaps->count);
}

bool open_sides_make_ends(maze_t *maze) {
    const struct grid *grid = &maze->grid;
    struct gaps gaps = {0};
    for (cell_t cell = 0; cell < grid->count; cell++)
        for (unsigned sides = grid->open[cell] & ~grid->ports[cell] & CELL_SIDES; sides; sides &= sides - 1)
            gaps_add(&gaps, cell);
    return gaps_make_ends(maze, &gaps);
}
