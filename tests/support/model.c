#include "support/model.h"

#include "grid/maze.h"
#include "shape/patch/patch.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Check logs every passing assertion to a pipe, which is too slow for one a cell. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

static const char *const direction_names[] = {"north",
                                              "east",
                                              "south",
                                              "west",
                                              "northeast",
                                              "southeast",
                                              "southwest",
                                              "northwest",
                                              "up",
                                              "down",
                                              "inward",
                                              "clockwise",
                                              "counter-clockwise",
                                              "outward-0",
                                              "outward-1",
                                              "outward-2",
                                              "outward-3",
                                              "outward-4",
                                              "outward-5",
                                              "side-0",
                                              "side-1",
                                              "side-2",
                                              "side-3",
                                              "side-4",
                                              "side-5",
                                              "side-6",
                                              "side-7",
                                              "side-8"};

static void *zeroed(size_t count, size_t size) {
    void *memory = context_zalloc(context, count, size);
    if (!memory) abort();
    return memory;
}

static int row_length(const struct model *model, int y) {
    return model->row_starts[y + 1] - model->row_starts[y];
}

int model_index(const struct model *model, maze_position at) {
    if (at.z < 0 || at.z >= model->levels || at.y < 0 || at.y >= model->rows) return MODEL_NONE;
    if (at.x < 0 || at.x >= row_length(model, at.y)) return MODEL_NONE;
    return at.z * model->row_starts[model->rows] + model->row_starts[at.y] + at.x;
}

static int beside_in_rings(const struct model *model, maze_position at, const char *direction) {
    int length = row_length(model, at.y);
    if (strncmp(direction, "outward-", 8) == 0 && at.y + 1 < model->rows) {
        int children = row_length(model, at.y + 1) / length, child = direction[8] - '0';
        return child < children ? model_index(model, (maze_position){at.x * children + child, at.y + 1, at.z})
                                : MODEL_NONE;
    }
    if (at.y == 0) return MODEL_NONE;
    if (strcmp(direction, "inward") == 0)
        return model_index(model,
                           (maze_position){at.x * row_length(model, at.y - 1) / length, at.y - 1, at.z});
    if (!strstr(direction, "clockwise")) return MODEL_NONE;
    at.x = (at.x + length + (strstr(direction, "counter") ? -1 : 1)) % length;
    return model_index(model, at);
}

/* A face of the folded cube: where it lies in the net, the way that it looks, and the page's east
 * and south. */
static const struct cube_face {
    int column, row, outward[3], east[3], south[3];
} cube_faces[] = {
    {0, 1, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}},   {1, 1, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
    {2, 1, {0, 0, -1}, {-1, 0, 0}, {0, 1, 0}}, {3, 1, {-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {0, 0, {0, -1, 0}, {1, 0, 0}, {0, 0, 1}},  {0, 2, {0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
};

static int dot(const int a[3], const int b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* Steps in space, in half squares from the cube's middle. A step past an edge drops onto the next face. */
static int beside_on_cube(const struct model *model, maze_position at, int dx, int dy) {
    int w = model->rows / 3, east = 2 * (at.x % w + dx) + 1 - w, south = 2 * (at.y % w + dy) + 1 - w,
        point[3];
    bool drops = abs(east) > w || abs(south) > w;
    const struct cube_face *face = cube_faces;
    while (face->column != at.x / w || face->row != at.y / w) face++;
    for (int i = 0; i < 3; i++)
        point[i] = (w - drops) * face->outward[i] + (east - drops * dx) * face->east[i] +
                   (south - drops * dy) * face->south[i];
    for (face = cube_faces; dot(point, face->outward) != w;) face++;
    return model_index(model, (maze_position){face->column * w + (dot(point, face->east) + w) / 2,
                                              face->row * w + (dot(point, face->south) + w) / 2, at.z});
}

static bool has_side(const patch_t *patch, int polygon, struct vertex from, struct vertex to) {
    const struct vertex *corners = &patch->corners[patch->first[polygon]];
    for (unsigned i = 0, count = patch_sides(patch, polygon); i < count; i++)
        if (vertex_equals(corners[i], from) && vertex_equals(corners[(i + 1) % count], to)) return true;
    return false;
}

/* From the corners alone: the polygon that has the same side the other way round. */
static int beside_in_polygons(const struct model *model, maze_position at, const char *direction) {
    const patch_t *patch = model->polygons;
    int polygon = model->row_starts[at.y] + at.x, count = (int)patch->count;
    unsigned sides = patch_sides(patch, polygon),
             side = strncmp(direction, "side-", 5) == 0 ? (unsigned)direction[5] - '0' : sides;
    const struct vertex *corners = &patch->corners[patch->first[polygon]];
    for (int tried = 1; side < sides && tried < 2 * count; tried++) {
        int other = polygon + (tried % 2 ? (tried + 1) / 2 : -tried / 2);
        if (other >= 0 && other < count && has_side(patch, other, corners[(side + 1) % sides], corners[side]))
            return at.z * count + other;
    }
    return MODEL_NONE;
}

static int beside(const struct model *model, maze_position at, const char *direction) {
    int dz = (strcmp(direction, "up") == 0) - (strcmp(direction, "down") == 0);
    if (dz) return model_index(model, (maze_position){at.x, at.y, at.z + dz});
    if (model->polygons) return beside_in_polygons(model, at, direction);
    if (strcmp(model->shape, "polar") == 0) return beside_in_rings(model, at, direction);

    int dx = !!strstr(direction, "east") - !!strstr(direction, "west");
    int dy = !!strstr(direction, "south") - !!strstr(direction, "north");
    bool even = (at.x + at.y) % 2 == 0;
    if (!dx && !dy) return MODEL_NONE;
    if (strcmp(model->shape, "hex") == 0) {
        if (!dy) return MODEL_NONE;
        if (dx) dy = (dy > 0) - (at.x % 2 == 0);
    } else if (dx && dy) {
        if (strcmp(model->shape, "upsilon") != 0 || !even) return MODEL_NONE;
    } else if (strcmp(model->shape, "triangle") == 0 && dy == (even ? -1 : 1)) {
        return MODEL_NONE;
    }
    if (strcmp(model->shape, "cube") == 0) return beside_on_cube(model, at, dx, dy);
    at.x += dx;
    at.y += dy;
    maze_wrap wrap = model->wrap;
    int width = row_length(model, 0);
    if ((wrap == MAZE_WRAP_MOBIUS || wrap == MAZE_WRAP_KLEIN) && (at.x < 0 || at.x == width))
        at.y = model->rows - 1 - at.y;
    if (wrap != MAZE_WRAP_NONE && wrap != MAZE_WRAP_Y) at.x = (at.x + width) % width;
    if (wrap == MAZE_WRAP_Y || wrap == MAZE_WRAP_BOTH || wrap == MAZE_WRAP_KLEIN)
        at.y = (at.y + model->rows) % model->rows;
    return model_index(model, at);
}

static int axis_of(const char *direction) {
    if (strcmp(direction, "north") == 0 || strcmp(direction, "south") == 0) return 'n';
    return strcmp(direction, "east") == 0 || strcmp(direction, "west") == 0 ? 'e' : '?';
}

static void connect_cell(const struct model *model, const maze_t *maze, struct model_cell *cell) {
    for (size_t i = 0; i < COUNT_OF(direction_names); i++) {
        int other = beside(model, cell->at, direction_names[i]);
        if (other != MODEL_NONE && model->cells[other].exists) cell->touching[cell->touching_count++] = other;
    }
    maze_exit exits[MAZE_MOST_EXITS];
    cell->exit_count = (int)maze_cell_exits(maze, cell->at, exits);
    for (int i = 0; i < cell->exit_count; i++) {
        const char *direction = cell->directions[i] = exits[i].direction;
        int to = beside(model, cell->at, direction);
        while (to != MODEL_NONE && model->cells[to].tunnel == axis_of(direction))
            to = beside(model, model->cells[to].at, direction);
        REQUIRE(to != MODEL_NONE && model->cells[to].exists && to == model_index(model, exits[i].to),
                "%d,%d,%d opens %s onto the wrong place", cell->at.x, cell->at.y, cell->at.z, direction);
        REQUIRE(cell->tunnel != axis_of(direction), "%d,%d opens along its own tunnel", cell->at.x,
                cell->at.y);
        cell->exits[i] = to;
    }
}

const struct model *model_of(const maze_t *maze) {
    maze_position size = maze_size(maze);
    struct model *model = zeroed(1, sizeof *model);
    *model = (struct model){
        .shape = maze_shape_name(maze), .wrap = maze->grid.wrap, .rows = size.y, .levels = size.z};
    if (maze->grid.shape->is_patch) model->polygons = maze->grid.layout->data;
    model->row_starts = zeroed(size.y + 1, sizeof(int));
    for (int y = 0, length = size.x; y < size.y; y++) {
        if (strcmp(model->shape, "polar") == 0) length = y ? length * (int)lround(2 * M_PI * y / length) : 1;
        if (strcmp(model->shape, "cube") == 0) length = size.y / 3 * (3 * y / size.y == 1 ? 4 : 1);
        if (model->polygons) length = maze_row_length(maze, y);
        REQUIRE(length == maze_row_length(maze, y), "row %d has the wrong length", y);
        model->row_starts[y + 1] = model->row_starts[y] + length;
    }
    model->cells = zeroed((size_t)size.z * model->row_starts[size.y], sizeof *model->cells);
    for (maze_position at = {0}; at.z < size.z; at.z++) {
        for (at.y = 0; at.y < size.y; at.y++) {
            for (at.x = 0; at.x < row_length(model, at.y); at.x++) {
                port_set flags = maze->grid.open[model->count];
                char tunnel = flags & CELL_UNDER_NS ? 'n' : flags & CELL_UNDER_EW ? 'e' : 0;
                model->cells[model->count++] =
                    (struct model_cell){.at = at, .exists = maze_cell_exists(maze, at), .tunnel = tunnel};
            }
        }
    }
    for (int i = 0; i < model->count; i++)
        if (model->cells[i].exists) connect_cell(model, maze, &model->cells[i]);
    model->start = model_index(model, maze_start(maze));
    model->finish = model_index(model, maze_finish(maze));
    return model;
}

bool model_leads(const struct model *model, int from, int to) {
    for (int i = 0; i < model->cells[from].exit_count; i++)
        if (model->cells[from].exits[i] == to) return true;
    return false;
}

int model_degree(const struct model *model, int cell) {
    int degree = 0;
    for (int other = 0; other < model->count; other++)
        degree += model_leads(model, cell, other) || model_leads(model, other, cell);
    return degree;
}

const int *model_distances(const struct model *model, int origin, int barred) {
    int *distances = zeroed(model->count, sizeof(int)), *queue = zeroed(model->count, sizeof(int)),
        queued = 0;
    for (int i = 0; i < model->count; i++) distances[i] = MODEL_NONE;
    distances[queue[queued++] = origin] = 0;
    for (int next = 0; next < queued; next++) {
        const struct model_cell *cell = &model->cells[queue[next]];
        for (int i = 0; i < cell->exit_count; i++)
            if (cell->exits[i] != barred && distances[cell->exits[i]] == MODEL_NONE)
                distances[queue[queued++] = cell->exits[i]] = distances[queue[next]] + 1;
    }
    context_release(context, queue);
    return distances;
}

/* Each cell's label is 0, or 1 + a cell of its group that is nearer the group's first. Gives 1 for
 * a merger. */
static int merge(int *labels, int a, int b) {
    while (labels[a]) a = labels[a] - 1;
    while (labels[b]) b = labels[b] - 1;
    if (a != b) labels[MAX(a, b)] = MIN(a, b) + 1;
    return a != b;
}

struct census model_census(const struct model *model) {
    struct census census = {0};
    int *regions = zeroed(model->count, sizeof(int)), *parts = zeroed(model->count, sizeof(int));
    int *degrees = zeroed(model->count, sizeof(int));
    for (int i = 0; i < model->count; i++) {
        const struct model_cell *cell = &model->cells[i];
        census.cells += cell->exists;
        census.crossings += cell->tunnel != 0;
        for (int j = 0; j < cell->touching_count; j++) census.regions -= merge(regions, i, cell->touching[j]);
        for (int j = 0; j < cell->exit_count; j++) {
            bool one_way = !model_leads(model, cell->exits[j], i);
            census.parts -= merge(parts, i, cell->exits[j]);
            census.arcs++;
            census.one_way += one_way;
            degrees[i]++;
            degrees[cell->exits[j]] += one_way;
        }
    }
    for (int i = 0; i < model->count; i++) census.dead_ends += degrees[i] == 1;
    census.regions += census.cells;
    census.parts += census.cells;
    census.passages = (census.arcs + census.one_way) / 2;
    census.loops = census.passages - census.cells + census.parts;
    return census;
}

bool model_within(const struct model *part, const struct model *whole) {
    for (int i = 0; i < part->count; i++)
        for (int j = 0; j < part->cells[i].exit_count; j++)
            if (!model_leads(whole, i, part->cells[i].exits[j])) return false;
    return true;
}

bool model_same(const struct model *a, const struct model *b) {
    return a->count == b->count && model_within(a, b) && model_within(b, a);
}

void assert_perfect(const maze_t *maze, const char *what) {
    const struct model *model = model_of(maze);
    struct census census = model_census(model);
    ck_assert_msg(census.parts == census.regions && census.loops == 0 && census.one_way == 0,
                  "%s: %d parts in %d regions, %d loops, %d one-way", what, census.parts, census.regions,
                  census.loops, census.one_way);
    for (int i = 0; i < model->count; i++) {
        const struct model_cell *cell = &model->cells[i];
        REQUIRE(!cell->tunnel || (cell->exit_count == 2 && axis_of(cell->directions[0]) != '?' &&
                                  axis_of(cell->directions[1]) != '?'),
                "%s: the crossing at %d,%d does not go straight over", what, cell->at.x, cell->at.y);
    }
}

maze_recipe recipe_of(const char *algo, int width, int height, int seed) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.algo = algo;
    recipe.width = width;
    recipe.height = height;
    recipe.seed = context_format(context, "%d", seed);
    return recipe;
}

maze_t *make_maze(const maze_recipe *recipe) {
    maze_t *maze = maze_generate(context, recipe);
    REQUIRE(maze, "%s could not be made: %s", recipe->algo, maze_context_error(context)->detail);
    return maze;
}

void assert_trace_replays(const maze_t *maze, const char *what) {
    const struct model *model = model_of(maze);
    int count = model->count;
    bool *open = context_zalloc(context, (size_t)count * count, sizeof *open), agrees = true;
    for (int a = 0; maze->trace->from_open && a < count; a++)
        for (int i = 0; i < model->cells[a].touching_count; i++)
            open[a * count + model->cells[a].touching[i]] = true;
    for (size_t i = 0; i < maze->trace->count; i++) {
        cell_t a = maze->trace->steps[i][0], b = maze->trace->steps[i][1];
        open[a * count + b] = open[b * count + a] = !open[a * count + b];
    }
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++) agrees &= open[a * count + b] == model_leads(model, a, b);
    ck_assert_msg(agrees, "%s: the trace does not replay", what);
    context_release(context, open);
}
