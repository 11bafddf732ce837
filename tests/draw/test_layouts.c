/* What every shape must get right, and the walls that come from it. */
#include "grid/maze.h"
#include "option/options.h"

#include "support/suite.h"

#include <string.h>

static const char *const twists[] = {"",
                                     "&levels=2",
                                     "&mask=heart",
                                     "&oneway=0.5",
                                     "&wrap=both",
                                     "&weave=1&algo=kruskal&wrap=x",
                                     "&weave=1&algo=kruskal&cull=0.3"};

/* A shape that does not take the twist is braided instead. */
static maze_t *twisted(int index) {
    const struct shape *shape = shape_at(index / COUNT_OF(twists));
    const char *twist = twists[index % COUNT_OF(twists)];
    if ((strstr(twist, "wrap") && !entry_takes(shape, "wrap")) ||
        (strstr(twist, "weave") && !entry_takes(shape, "weave")))
        twist = "&braid=1";
    return maze_of(context_format(context, "seed=1&shape=%s&%s=12%s", shape->name,
                                  shape->size_param ? shape->size_param : "w", twist));
}

static struct outline outline_of(const struct grid *grid, cell_t cell) {
    struct outline outline;
    maze_position at = grid_position(grid, cell);
    placement_outline(&(struct placement){grid->layout, .cell = 1}, at.x, at.y, &outline);
    return outline;
}

START_TEST(neighbours_share_a_side_except_across_a_seam) {
    const struct grid *grid = &twisted(_i)->grid;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        struct outline here = outline_of(grid, cell);
        ck_assert_uint_eq(here.count, port_total(grid_stencil(grid, cell)->sides));
        ck_assert_uint_ge(here.count, grid->shape->least_sides);
        FOR_EACH_PORT (port, grid->ports[cell] & ~grid_stairs(grid)) {
            struct outline there = outline_of(grid, grid_neighbour(grid, cell, port));
            struct edge out = outline_side(&here, port)->edge,
                        in = outline_side(&there, grid_back(grid, cell, port))->edge;
            ck_assert_int_eq(point_touches(out.from, in.to) && point_touches(out.to, in.from),
                             !(grid_seams(grid, cell) & PORT_BIT(port)));
        }
    }
}
END_TEST

static double length_of(const struct edge *edge) {
    return edge->sweep == 0 ? point_length(point_minus(edge->to, edge->from))
                            : fabs(edge->sweep) * point_length(point_minus(edge->from, edge->hub));
}

static bool is_closed(const struct grid *grid, cell_t cell, unsigned port) {
    return !(grid_passages(grid, cell) & PORT_BIT(port));
}

/* Walks all the polylines. Gives their length, and how near they come to a point. */
static double survey(const maze_walls *walls, struct point near, double *distance) {
    double length = 0;
    size_t points;
    *distance = INFINITY;
    for (size_t i = 0; maze_walls_polyline(walls, i, &points); i++) {
        const double *xy = maze_walls_polyline(walls, i, &points);
        for (size_t k = 1; k < points; k++, xy += 2) {
            struct point from = {xy[0], xy[1]}, way = point_minus((struct point){xy[2], xy[3]}, from);
            double along = fmin(fmax(point_dot(point_minus(near, from), way) / point_dot(way, way), 0), 1);
            *distance = fmin(*distance, point_length(point_minus(near, point_step(from, way, along))));
            length += point_length(way);
        }
    }
    return length;
}

/* A wall that two cells both have counts half for each, so one given twice would show in the length. */
START_TEST(the_polylines_hold_each_wall_once) {
    const maze_t *maze = twisted(_i);
    const struct grid *grid = &maze->grid;
    maze_walls *walls = maze_walls_new(maze, grid->levels - 1);
    ASSERT_OK(walls);
    double wanted = 0, found = 0, distance;
    for (cell_t cell = grid->count - grid->level_size; cell < grid->count; cell++) {
        struct outline outline = outline_of(grid, cell);
        for (unsigned i = 0; i < outline.count && !grid_is_hole(grid, cell); i++) {
            unsigned port = outline.sides[i].port;
            bool here = is_closed(grid, cell, port);
            bool there = grid->ports[cell] & ~grid_seams(grid, cell) & PORT_BIT(port) &&
                         is_closed(grid, grid_neighbour(grid, cell, port), grid_back(grid, cell, port));
            struct point middle = edge_middle(&outline.sides[i].edge);
            found = survey(walls, middle, &distance);
            ck_assert_int_eq(distance <= 1 / 200.0, here || there);
            ck_assert(middle.x < maze_walls_width(walls) + 1e-9 &&
                      middle.y < maze_walls_height(walls) + 1e-9);
            wanted += here * length_of(&outline.sides[i].edge) / (1 + there);
        }
    }
    ck_assert_double_eq_tol(found, wanted, grid->shape->is_round ? 0.5 : 1e-6);
}
END_TEST

START_TEST(a_corridor_is_one_closed_polyline_of_four_runs) {
    maze_t *maze = maze_of("w=50&h=1");
    maze_walls *walls = maze_walls_new(maze, 0);
    size_t points;
    const double *xy = maze_walls_polyline(walls, 0, &points);
    ck_assert(points == 5 && xy[0] == xy[8] && xy[1] == xy[9]);
    ck_assert(maze_walls_width(walls) == 50 && maze_walls_height(walls) == 1);
    ck_assert_ptr_null(maze_walls_polyline(walls, 1, &points));
    maze_walls_free(walls);
    ck_assert_ptr_null(maze_walls_new(maze, 1));
    assert_error(MAZE_BAD_PARAMETER, "level", "from 0 to 0, not 1");
}
END_TEST

/* Rows of squares that are longer than was asked, by one for each + in front of the seed. */
static bool build_rows(struct layout *layout, const char *seed) {
    layout->row_starts = context_zalloc(layout->context, layout->height + 1, sizeof *layout->row_starts);
    for (uint32_t y = 1; y <= layout->height; y++)
        layout->row_starts[y] = y * (layout->size.width + strspn(seed, "+"));
    return true;
}

START_TEST(a_built_layout_is_counted_afterward_and_shared) {
    struct shape shape = shape_square;
    shape.build = build_rows;
    struct grid grid, copy;
    struct grid_size size = {&shape, 4, 3, 2, MAZE_WRAP_NONE};
    ASSERT_OK(grid_init(&grid, context, &size, "++") && grid_copy(&copy, &grid));
    ck_assert(grid.count == 36 && grid.width == 6 && copy.layout == grid.layout);
    grid_release(&grid);
    ck_assert_int_eq(grid_position(&copy, 17).x, 5);
    context->options.max_cells = 30;
    ck_assert(!grid_init(&grid, context, &size, "++"));
    assert_error(MAZE_OVER_LIMIT, "levels", "2 levels of 18 cells");
}
END_TEST

START_TEST(masks_sample_a_built_layout_at_its_centres) {
    static const char *const masks[] = {"mask=heart", "mask=x../.x./...", "text=A"};
    struct shape shape = shape_square;
    shape.build = build_rows;
    shape.is_irregular = true;
    maze_options *options = options_of(context_format(context, "w=21&seed=ab&%s", masks[_i]));
    options->shape = &shape;
    const maze_t *built = maze_make(options),
                 *plain = maze_of(context_format(context, "w=21&seed=ab&%s", masks[_i]));
    ASSERT_OK(built);
    ck_assert(built->grid.count == plain->grid.count && built->grid.holes > 0);
    ck_assert_mem_eq(built->grid.ports, plain->grid.ports, plain->grid.count * sizeof(port_set));
}
END_TEST

START_TEST(more_stencils_than_can_be_numbered_are_refused) {
    struct shape shape = shape_square;
    shape.is_irregular = true;
    maze_t *maze = maze_new(context, &(struct grid_size){&shape, 256, 256, 1, MAZE_WRAP_NONE});
    ASSERT_OK(maze);
    grid_validate(&maze->grid);
    ck_assert_ptr_null(maze_new(context, &(struct grid_size){&shape, 256, 257, 1, MAZE_WRAP_NONE}));
    assert_error(MAZE_OVER_LIMIT, "", "too large");
}
END_TEST

void add_tests(TCase *tests) {
    int count = 0;
    while (shape_at(count)) count++;
    tcase_add_loop_test(tests, neighbours_share_a_side_except_across_a_seam, 0, count * COUNT_OF(twists));
    tcase_add_loop_test(tests, the_polylines_hold_each_wall_once, 0, count * COUNT_OF(twists));
    tcase_add_test(tests, a_corridor_is_one_closed_polyline_of_four_runs);
    tcase_add_test(tests, a_built_layout_is_counted_afterward_and_shared);
    tcase_add_loop_test(tests, masks_sample_a_built_layout_at_its_centres, 0, 3);
    tcase_add_test(tests, more_stencils_than_can_be_numbered_are_refused);
}
