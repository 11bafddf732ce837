#include "solve/estimate.h"

#include <stdlib.h>

static int32_t across_squares(const struct estimate *estimate, maze_position from) {
    return abs(from.x - estimate->goal.x) + abs(from.y - estimate->goal.y);
}

static int32_t across_weave(const struct estimate *estimate, maze_position from) {
    return (abs(from.x - estimate->goal.x) + estimate->stride_x - 1) / estimate->stride_x +
           (abs(from.y - estimate->goal.y) + estimate->stride_y - 1) / estimate->stride_y;
}

/* A move to the next column also gains half a row. */
static int32_t across_hexagons(const struct estimate *estimate, maze_position from) {
    maze_position goal = estimate->goal;
    int32_t columns = abs(from.x - goal.x),
            half_rows = abs(2 * (from.y - goal.y) + (from.x & 1) - (goal.x & 1));
    return MAX(columns, (columns + half_rows) / 2);
}

static int32_t half_down(int32_t value) {
    return (value - (value & 1)) / 2;
}

/* Three families of parallel lines make the tiling, and each move crosses one line. */
static int32_t across_triangles(const struct estimate *estimate, maze_position from) {
    maze_position goal = estimate->goal;
    return abs(from.y - goal.y) + abs(half_down(from.x + from.y) - half_down(goal.x + goal.y)) +
           abs(half_down(from.x - from.y + 1) - half_down(goal.x - goal.y + 1));
}

/* Right for any tiling whose moves change x and y by at most 1 each. */
static int32_t across_with_diagonals(const struct estimate *estimate, maze_position from) {
    return MAX(abs(from.x - estimate->goal.x), abs(from.y - estimate->goal.y));
}

/* In to some ring, round it, and out again. Of rings with equal lengths only the outermost can be best. */
static int32_t across_rings(const struct estimate *estimate, maze_position from) {
    const struct grid *grid = estimate->grid;
    maze_position goal = estimate->goal;
    int32_t from_length = (int32_t)grid_row_length(grid, (uint32_t)from.y);
    int32_t goal_length = (int32_t)grid_row_length(grid, (uint32_t)goal.y);
    int32_t best = from.y + goal.y; /* through the centre */
    for (int32_t ring = MIN(from.y, goal.y); from.y + goal.y - 2 * ring < best;
         ring = estimate->shorter_ring[ring]) {
        int32_t length = (int32_t)grid_row_length(grid, (uint32_t)ring);
        int32_t apart = abs(from.x * length / from_length - goal.x * length / goal_length);
        best = MIN(best, from.y + goal.y - 2 * ring + MIN(apart, length - apart));
    }
    return best;
}

static bool measure_rings(struct estimate *estimate) {
    const struct grid *grid = estimate->grid;
    uint16_t *shorter = context_zalloc(grid->context, grid->height, sizeof *shorter);
    for (uint32_t y = 1; shorter && y < grid->height; y++)
        shorter[y] =
            grid_row_length(grid, y) > grid_row_length(grid, y - 1) ? (uint16_t)(y - 1) : shorter[y - 1];
    estimate->shorter_ring = shorter;
    return shorter;
}

static bool measure_tunnels(struct estimate *estimate) {
    const struct grid *grid = estimate->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port, grid_exits(grid, cell) & ~(unsigned)grid_stairs(grid)) {
            int32_t stride = 1, *longest = port & 1 ? &estimate->stride_x : &estimate->stride_y;
            for (cell_t over = grid_neighbour(grid, cell, port); grid->open[over] & tunnel_flag(port);
                 stride++)
                over = grid_neighbour(grid, over, port);
            *longest = MAX(*longest, stride);
        }
        if (!context_work(grid->context, 1)) return false;
    }
    return true;
}

bool estimate_init(struct estimate *estimate, const struct grid *grid, cell_t goal) {
    *estimate = (struct estimate){grid, grid_position(grid, goal), across_with_diagonals, 1, 1, NULL};
    if (grid->shape == &shape_square) estimate->across_level = grid->woven ? across_weave : across_squares;
    if (grid->shape == &shape_hex) estimate->across_level = across_hexagons;
    if (grid->shape == &shape_triangle) estimate->across_level = across_triangles;
    if (grid->shape == &shape_polar) estimate->across_level = across_rings;
    return (!grid->ring_starts || measure_rings(estimate)) && (!grid->woven || measure_tunnels(estimate));
}

/* Where the grid wraps, the cell has a copy across the seam, on the goal's other side. */
int32_t estimate_moves(const struct estimate *estimate, cell_t from) {
    const struct grid *grid = estimate->grid;
    maze_position at = grid_position(grid, from), goal = estimate->goal;
    int32_t best = estimate->across_level(estimate, at);
    for (unsigned seams = grid->wrap; seams; seams = (seams - 1) & grid->wrap) {
        maze_position copy = at;
        if (seams & MAZE_WRAP_X) copy.x += at.x < goal.x ? (int32_t)grid->width : -(int32_t)grid->width;
        if (seams & MAZE_WRAP_Y) copy.y += at.y < goal.y ? (int32_t)grid->height : -(int32_t)grid->height;
        int32_t moves = estimate->across_level(estimate, copy);
        best = MIN(best, moves);
    }
    return best + abs(at.z - goal.z);
}

void estimate_release(struct estimate *estimate) {
    context_release(estimate->grid->context, estimate->shorter_ring);
}
