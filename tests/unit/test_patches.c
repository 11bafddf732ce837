/* The tilings that only list their polygons. */
#include "generate/algorithm.h"
#include "read/read.h"
#include "shape/patch/import.h"
#include "solve/solver.h"
#include "write/document/members.h"

#include "support/ask.h"
#include "support/documents.h"
#include "support/model.h"

static const char *const tilings[] = {"voronoi", "penrose", "cairo", "rhombille", "snub-square"};

static maze_t *tiling_with(int index, const char *query) {
    return maze_of(context_format(context, "shape=%s&%s", tilings[index], query));
}

static const patch_t *patch_of(const maze_t *maze) {
    return maze->grid.layout->data;
}

static double side_length(const patch_t *patch, uint32_t side) {
    struct edge edge = patch_side_edge(patch, side);
    return edge_span(&edge);
}

/* Corners less sides plus cells is 1 for one piece with no gap in it. The checks that posted polygons get
 * must pass too, and find the same neighbours. */
static void assert_tiles_a_disc(const patch_t *patch, const char *what) {
    size_t bytes = patch->corner_count * sizeof *patch->across;
    patch_t *copy = patch_new(context, patch->count, patch->corner_count);
    for (uint32_t i = 0; i < patch->count; i++)
        patch_add(copy, &patch->corners[patch->first[i]], patch_sides(patch, i));
    ASSERT_OK(patch_check_and_pair(context, copy, 1, &(uint32_t){0}));
    ck_assert_msg(memcmp(copy->across, patch->across, bytes) == 0, "%s: other neighbours", what);
    int doubled = 2 * (int)patch->count;
    for (uint32_t i = 0; i < patch->corner_count; i++) {
        uint32_t first = 0;
        while (!vertex_equals(patch->corners[first], patch->corners[i])) first++;
        doubled += 2 * (first == i) - (patch->across[i] == ACROSS_RIM ? 2 : 1);
    }
    ck_assert_msg(doubled == 2 && patch->is_connected, "%s has a gap, or is in pieces", what);
}

static bool is_on_rim(const maze_t *maze, cell_t cell) {
    return grid_stencil(&maze->grid, cell)->sides != maze->grid.ports[cell];
}

START_TEST(every_size_is_one_piece_of_about_that_many_cells_with_its_ends_on_the_rim) {
    static const int sides[] = {1, 2, 3, 4, 5, 6, 7, 9, 12, 17, 24};
    for (size_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        int w = sides[i / COUNT_OF(sides)], h = sides[i % COUNT_OF(sides)];
        const char *what = context_format(context, "w=%d&h=%d&seed=%zu", w, h, i);
        const maze_t *maze = tiling_with(_i, what);
        assert_tiles_a_disc(patch_of(maze), what);
        int cells = (int)maze->grid.count;
        ck_assert_msg(cells >= MAX((w - 2) * (h - 2), MAX(w, h) - 2) && cells <= (w + 2) * (h + 2),
                      "%s has %d cells", what, cells);
        ck_assert_msg(is_on_rim(maze, maze->start) && is_on_rim(maze, maze->finish), "%s: an end is inside",
                      what);
    }
}
END_TEST

START_TEST(voronoi_cells_are_even_and_no_side_is_short) {
    const patch_t *patch = patch_of(maze_of("shape=voronoi&w=200&h=150&seed=1&algo=binary-tree"));
    double shortest = INFINITY, least = INFINITY, most = 0, total = 0;
    unsigned counts = 0;
    for (uint32_t i = 0; i < patch->count; i++) {
        double area = (double)polygon_area(&patch->corners[patch->first[i]], patch_sides(patch, i)) / 2e6;
        least = fmin(least, area), most = fmax(most, area), total += area;
        counts |= 1u << patch_sides(patch, i);
        for (unsigned side = 0; side < patch_sides(patch, i); side++)
            shortest = fmin(shortest, side_length(patch, across_to(i, side)));
    }
    ck_assert_uint_eq(patch->count, 30000);
    ck_assert_double_eq_tol(total, 30000, 1e-6);
    ck_assert_msg(shortest >= 395 && least > 0.3 && most < 2, "%g, %g to %g", shortest, least, most);
    ck_assert_uint_eq(counts, 0x1F0);
    ck_assert(
        !patch_equals(patch_of(maze_of("shape=voronoi&seed=1")), patch_of(maze_of("shape=voronoi&seed=2"))));
}
END_TEST

/* In Penrose's pattern, thick rhombs outnumber thin ones by the golden ratio. Far from the centre too. */
START_TEST(penrose_has_its_two_rhombs_in_the_golden_ratio) {
    const patch_t *patch =
        patch_of(maze_of(_i ? "shape=penrose&w=20000&h=5&algo=binary-tree" : "shape=penrose&w=300"));
    double thick = 0, thin = 0;
    for (uint32_t i = 0; i < patch->count; i++) {
        double sine = (double)polygon_area(&patch->corners[patch->first[i]], 4) / 2 / 1110 / 1110;
        thick += fabs(sine - sin(2 * M_PI / 5)) < 0.002;
        thin += fabs(sine - sin(M_PI / 5)) < 0.002;
    }
    ck_assert(thick + thin == patch->count && patch->count > 85000);
    ck_assert_double_eq_tol(thick / thin, 1.618, _i ? 0.15 : 0.01);
}
END_TEST

START_TEST(silhouettes_are_one_region_of_their_usual_area) {
    static const char *const names[] = {"circle", "heart", "diamond", "triangle", "hexagon"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (int w = 1; w < 45; w += 3) {
            const char *query = context_format(context, "w=%d&mask=%s&seed=%d", w, names[i], w);
            const struct grid *squares = &maze_of(query)->grid;
            const maze_analysis *analysis = maze_analyze(tiling_with(_i, query));
            ck_assert_msg(maze_analysis_is_perfect(analysis), "%s", query);
            if (w > 30)
                ck_assert_double_eq_tol(
                    maze_analysis_cells(analysis) / (double)(squares->count - squares->holes), 1, 0.15);
        }
}
END_TEST

START_TEST(astar_agrees_with_breadth_first_search) {
    static const char *const twists[] = {"braid=1", "braid=0.5&levels=3", "mask=heart&braid=1",
                                         "oneway=0.2&braid=1"};
    for (int seed = 0; seed < 40; seed++) {
        maze_t *maze =
            tiling_with(_i, context_format(context, "w=14&h=11&%s&seed=%d", twists[seed % 4], seed));
        const struct model *model = model_of(maze);
        const int *distances = model_distances(model, model->start, MODEL_NONE);
        for (int goal = seed; goal < model->count; goal += 17) {
            if (!model->cells[goal].exists) continue;
            maze->finish = (cell_t)goal;
            const maze_solution *solution = maze_solve_with(maze, options_of("solver=astar"));
            ck_assert_int_eq((int)solution->path.count - 1, distances[goal]);
        }
    }
}
END_TEST

/* By Kirchhoff's theorem: the determinant of the neighbours' matrix, less one cell. */
static int count_trees(const struct model *model) {
    enum { MOST = 16 };
    double matrix[MOST][MOST] = {{0}}, trees = 1;
    ck_assert_int_le(model->count, MOST);
    for (int a = 0; a < model->count; a++) {
        matrix[a][a] = model->cells[a].touching_count;
        for (int i = 0; i < model->cells[a].touching_count; i++) matrix[a][model->cells[a].touching[i]] = -1;
    }
    for (int pivot = 1; pivot < model->count; pivot++) {
        trees *= matrix[pivot][pivot];
        for (int row = pivot + 1; row < model->count; row++)
            for (int column = model->count - 1; column >= pivot; column--)
                matrix[row][column] -= matrix[row][pivot] * matrix[pivot][column] / matrix[pivot][pivot];
    }
    return (int)lround(trees);
}

/* The seed also draws Voronoi cells, so one set of them is kept and given as polygons. */
START_TEST(the_random_walks_are_uniform_among_irregular_cells) {
    enum { EACH = 40, MOST_TREES = 200 };
    const maze_t *cells = maze_of("shape=voronoi&w=3&h=2&seed=4"), *kinds[MOST_TREES];
    maze_options *options = options_of(_i ? "algo=aldous-broder" : "algo=wilson");
    maze_options_set_polygons(options, patch_of(cells));
    int trees = count_trees(model_of(cells)), found = 0, counts[MOST_TREES] = {0};
    ck_assert_int_gt(trees, 15); /* which six squares have */
    for (int seed = 0; seed < EACH * trees && found < MOST_TREES; seed++) {
        maze_options_set(options, "seed", context_format(context, "%d", seed));
        const maze_t *maze = maze_make(options);
        int kind = 0;
        while (kind < found && memcmp(kinds[kind]->grid.open, maze->grid.open, 6 * sizeof(port_set)) != 0)
            kind++;
        counts[kind]++;
        if (kind == found) kinds[found++] = maze;
    }
    ck_assert_int_eq(found, trees);
    double chi_square = 0;
    for (int kind = 0; kind < trees; kind++) chi_square += pow(counts[kind] - EACH, 2) / EACH;
    ck_assert_double_eq_tol(chi_square, trees - 1, 4 * sqrt(2 * (trees - 1)));
}
END_TEST

START_TEST(documents_hold_their_polygons_and_draw_the_same) {
    static const char *const formats[] = {"json", "forest", "rooms"};
    const char *recipe =
        context_format(context, "shape=%s&w=9&h=7&levels=2&mask=circle&keys=1&braid=0.4&seed=5", tilings[_i]);
    const struct api_reply *picture =
        ASK(context_format(context, "/render?%s&fmt=svg&show=solution", recipe));
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const struct api_reply *document =
            ASK(context_format(context, "/maze?%s&fmt=%s", recipe, formats[i]));
        ck_assert_str_eq(member_of(document, "version"), "2");
        const maze_t *read = read_document(body_of(document)), *made = maze_of(recipe);
        assert_same_document(read, made, formats[i]);
        assert_same_body(ASK("/render?fmt=svg&show=solution", .body = body_of(document)), picture);
    }
}
END_TEST

START_TEST(more_cells_than_stencils_can_be_numbered_are_one_tree) {
    const maze_t *maze = maze_of(
        context_format(context, "shape=penrose&w=190&levels=2&seed=1&algo=%s", algorithm_at(_i)->name));
    const maze_analysis *analysis = maze_analyze(maze);
    ck_assert(maze->grid.count > 1 << 16 && maze_analysis_passages(analysis) == maze->grid.count - 1 &&
              maze_analysis_is_perfect(analysis));
}
END_TEST

START_TEST(mazes_are_combined_only_on_the_same_polygons) {
    const maze_t *a = maze_of("shape=voronoi&w=5&seed=1");
    ASSERT_OK(maze_combine(MAZE_JOIN, a, maze_of("shape=voronoi&w=5&seed=1&algo=prim")));
    ck_assert_ptr_null(maze_combine(MAZE_JOIN, a, maze_of("shape=voronoi&w=5&seed=2")));
    assert_error(MAZE_BAD_INPUT, "", "differ in their polygons");
}
END_TEST

static const char *const symmetric_tilings[] = {"penrose&symmetry=x", "rhombille&symmetry=x",
                                                "cairo&symmetry=rotate", "snub-square&symmetry=rotate"};

static bool has_wall_at(const maze_t *maze, struct point middle) {
    for (cell_t cell = 0; cell < maze->grid.count; cell++)
        for (unsigned i = 0; i < patch_sides(patch_of(maze), cell); i++) {
            struct edge side = patch_side_edge(patch_of(maze), across_to(cell, i));
            if (!(maze->grid.open[cell] & PORT_BIT(i)) && point_touches(edge_middle(&side), middle))
                return true;
        }
    return false;
}

START_TEST(a_tiling_takes_the_symmetry_that_it_has) {
    for (int i = 0; algorithm_at(i); i++) {
        const char *query = context_format(context, "shape=%s&algo=%s&w=%d&h=%d&seed=1",
                                           symmetric_tilings[_i], algorithm_at(i)->name, 2 + i, 12 - i / 2);
        const maze_t *maze = maze_of(query);
        const patch_t *patch = patch_of(maze);
        ck_assert_int_eq(maze_analysis_components(maze_analyze(maze)), 1);
        for (cell_t cell = 0; cell < maze->grid.count; cell++)
            FOR_EACH_PORT (port, maze->grid.ports[cell]) {
                struct edge side = patch_side_edge(patch, across_to(cell, port));
                struct point at = edge_middle(&side),
                             image = {patch->extent.x - at.x,
                                      strstr(query, "rotate") ? patch->extent.y - at.y : at.y};
                ck_assert_msg(has_wall_at(maze, image) == !(maze->grid.open[cell] & PORT_BIT(port)), "%s",
                              query);
            }
    }
    assert_problem(ASK("/maze?shape=cairo&symmetry=x"), 400, "symmetry", "It has: rotate");
}
END_TEST

START_TEST(a_side_too_long_for_whole_numbers_is_refused) {
    ck_assert_ptr_null(maze_make(options_of(context_format(context, "shape=%s&w=1&h=1000001", tilings[_i]))));
    assert_error(MAZE_OVER_LIMIT, "h", "at most 1000000 cells a side");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_tiling_takes_the_symmetry_that_it_has, 0, COUNT_OF(symmetric_tilings));
    int algorithms = 0;
    while (algorithm_at(algorithms)) algorithms++;
    tcase_add_loop_test(tests, every_size_is_one_piece_of_about_that_many_cells_with_its_ends_on_the_rim, 0,
                        COUNT_OF(tilings));
    tcase_add_test(tests, voronoi_cells_are_even_and_no_side_is_short);
    tcase_add_loop_test(tests, penrose_has_its_two_rhombs_in_the_golden_ratio, 0, 2);
    tcase_add_loop_test(tests, astar_agrees_with_breadth_first_search, 0, COUNT_OF(tilings));
    tcase_add_loop_test(tests, documents_hold_their_polygons_and_draw_the_same, 0, COUNT_OF(tilings));
    tcase_add_loop_test(tests, more_cells_than_stencils_can_be_numbered_are_one_tree, 0, algorithms);
    tcase_add_loop_test(tests, the_random_walks_are_uniform_among_irregular_cells, 0, 2);
    tcase_add_loop_test(tests, silhouettes_are_one_region_of_their_usual_area, 0, COUNT_OF(tilings));
    tcase_add_test(tests, mazes_are_combined_only_on_the_same_polygons);
    tcase_add_loop_test(tests, a_side_too_long_for_whole_numbers_is_refused, 0, COUNT_OF(tilings));
}
