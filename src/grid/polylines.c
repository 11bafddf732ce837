/* The public form of the merged walls. */
#include "grid/maze.h"
#include "grid/walls.h"

#include <maze/walls.h>

/* The merger's tolerances suit pixels, so the walls are traced this large and then scaled down. */
enum { TRACED_CELL = 16 };
static const double ARC_TOLERANCE = TRACED_CELL / 200.0;

struct maze_walls {
    maze_context *context;
    struct point extent;
    double *numbers; /* x and y of each point, polyline after polyline */
    size_t *ends;    /* for each polyline, the points up to its end */
    size_t points, point_capacity, count, capacity;
    bool failed;
};

static void add_point(maze_walls *walls, struct point point) {
    double *numbers = context_grow(walls->context, walls->numbers, walls->points, &walls->point_capacity,
                                   2 * sizeof *numbers);
    walls->failed |= !numbers;
    if (!numbers) return;
    walls->numbers = numbers;
    numbers[2 * walls->points] = point.x / TRACED_CELL;
    numbers[2 * walls->points++ + 1] = point.y / TRACED_CELL;
}

static void add_run(void *user, const struct edge *run, bool is_first, bool is_last) {
    maze_walls *walls = user;
    if (walls->failed) return;
    if (is_first) add_point(walls, run->from);
    for (unsigned i = 1, count = edge_chords(run, ARC_TOLERANCE); i < count; i++)
        add_point(walls, point_turned(run->from, run->hub, run->sweep * i / count));
    add_point(walls, run->to);
    if (!is_last) return;
    size_t *ends = context_grow(walls->context, walls->ends, walls->count, &walls->capacity, sizeof *ends);
    walls->failed |= !ends;
    if (!ends) return;
    walls->ends = ends;
    ends[walls->count++] = walls->points;
}

maze_walls *maze_walls_new(const maze_t *maze, int32_t level) {
    const struct grid *grid = &maze->grid;
    if ((uint32_t)level >= grid->levels) {
        context_refuse(grid->context, "level", "level must be from 0 to %u, not %d.", grid->levels - 1,
                       level);
        return NULL;
    }
    maze_walls *walls = context_alloc(grid->context, 1, sizeof *walls);
    if (!walls) return NULL;
    struct placement placement = {grid->layout, .cell = TRACED_CELL, .is_exact = true};
    *walls = (maze_walls){.context = grid->context, .extent = placement_extent(&placement)};
    struct merger merger;
    bool traced = merger_init(&merger, grid->context, 4 * (size_t)grid->level_size,
                              (struct chain_sink){.take = add_run, .user = walls}) &&
                  walls_trace(&(struct walls){grid, {NO_CELL, 0}, {NO_CELL, 0}}, &placement, (uint32_t)level,
                              (struct band){0, walls->extent.y}, &merger);
    if (traced) merger_empty(&merger);
    merger_release(&merger, grid->context);
    if (traced && !walls->failed) return walls;
    maze_walls_free(walls);
    return NULL;
}

double maze_walls_width(const maze_walls *walls) {
    return walls->extent.x / TRACED_CELL;
}

double maze_walls_height(const maze_walls *walls) {
    return walls->extent.y / TRACED_CELL;
}

const double *maze_walls_polyline(const maze_walls *walls, size_t index, size_t *points) {
    if (index >= walls->count) return NULL;
    size_t begin = index ? walls->ends[index - 1] : 0;
    *points = walls->ends[index] - begin;
    return walls->numbers + 2 * begin;
}

void maze_walls_free(maze_walls *walls) {
    if (!walls) return;
    context_release(walls->context, walls->numbers);
    context_release(walls->context, walls->ends);
    context_release(walls->context, walls);
}
