/* The caller's own polygons, by the C API and posted. */
#include "generate/algorithm.h"
#include "read/read.h"
#include "shape/patch/patch.h"
#include "write/document/members.h"

#include "support/ask.h"
#include "support/documents.h"
#include "support/model.h"

#define SQUARE "[[0,0],[1,0],[1,1],[0,1]]"

static const struct api_reply *post(const char *query, const char *polygons) {
    return ASK(context_format(context, "/maze?seed=1&%s", query),
               .body = context_format(context, "{\"polygons\": [%s]}", polygons));
}

static const char *const refusals[][2] = {
    {"", "no polygons"},
    {SQUARE ",[[5,5],[6,6]]", "polygons[1] has 2 different corners"},
    {SQUARE ",[[5,5],[6,6],[6,6],[5,5]]", "polygons[1] has 2 different corners"},
    {"[[0,0],[1,0],[2,0],[3,0],[4,0],[4,1],[3,1],[2,1],[1,1],[0,1]]", "polygons[0] has 10 different corners"},
    {SQUARE ",[[2,0],[3,1],[3,0],[2,1]]", "polygons[1] crosses or touches itself"},
    {"[[0,0],[1,1],[2,2]]", "polygons[0] crosses or touches itself"},
    {"[[0,0],[4,0],[4,2],[2,0],[0,2]]", "polygons[0] crosses or touches itself"},
    {SQUARE ",[[0.5,0.5],[2,0.5],[2,2]]", "polygons[1] overlaps polygons[0]"},
    {"[[0,0],[3,0],[0,1]],[[1,0.66666],[3,0],[3,1]]", "polygons[1] overlaps polygons[0]"},
    {SQUARE "," SQUARE, "polygons[1] overlaps polygons[0]"},
    {"[[0.2,0.2],[0.4,0.2],[0.3,0.4]],[[7,7],[8,7],[8,8]]," SQUARE, "polygons[2] overlaps polygons[0]"},
    {"[[0,0],[1e9,0],[0,1e9]],[[5,9],[6,9],[6,10]]", "polygons[1] overlaps polygons[0]"},
    {"[[0,0],[1e9,0],[0,1e9]],[[-9,99],[1e9,99],[1e9,100]]", "polygons[1] overlaps polygons[0]"},
    {"[[0,0],[3,0],[0,1]],[[5,0],[6,1e-9],[7,0]]", "Corners are rounded to steps of 1e-06."},
    {SQUARE ",[[1,0],[2,0],[1,1]],[[1,0],[3,1],[1,1]]",
     "polygons[2] has a side that polygons[0] and polygons[1]"},
    {SQUARE ",[[1,0],[1e999,0],[1,1]]", "polygons[1] has a number that is not finite"},
    {SQUARE ",[[1,0],[NaN,0],[1,1]]", "polygons[1] has a number that is not finite"},
    {SQUARE "," SQUARE ",[[1,0],[2,-Infinity],[1,1]]", "polygons[2] has a number that is not finite"},
    {SQUARE ",[[1,0],[2,null],[1,1]]", "polygons[1][1][1]: Expected a finite number"},
    {SQUARE ",[[1,0],[2,0,0],[1,1]]", "polygons[1][1]: Expected a corner"},
    {SQUARE ",7", "polygons[1]: Expected a polygon"},
};

START_TEST(a_bad_polygon_is_named) {
    assert_problem(post("", refusals[_i][0]), 422, NULL, refusals[_i][1]);
}
END_TEST

START_TEST(polygons_and_other_grids_exclude_each_other) {
    assert_problem(ASK("/maze?shape=custom"), 400, "shape", "needs \"polygons\"");
    assert_problem(post("shape=hex", SQUARE), 400, "shape", "cells of its own");
    assert_problem(post("w=3", SQUARE), 400, "w", "shape=custom cannot use w");
    assert_problem(post("wrap=x", SQUARE), 400, "wrap", "shape=custom");
    assert_same_body(ASK("/maze", .body = "{\"seed\": 1, \"polygons\": [" SQUARE "], \"shape\": \"custom\"}"),
                     post("", SQUARE));
}
END_TEST

/* What is posted, and the polygons of its document, which must then be read back as they are. */
static const char *const echoes[][2] = {
    {"[[1,0],[2,0.5],[1,1]]," SQUARE, SQUARE ",[[1,0],[2,0.5],[1,1]]"},
    {"[[0,0],[0,1],[1,1],[1,0],[0,0]]", SQUARE},
    {"[[-0.003,-1e-3],[0.002,-0.001],[0,0.0045]]", "[[-0.003,-0.001],[0.002,-0.001],[0,0.0045]]"},
    {"[[500000.25,4e6],[500010,4e6],[500000,4000010.5]]",
     "[[500000.25,4000000],[500010,4000000],[500000,4000010.5]]"},
    {"[[0,0],[3e12,0],[0,1e12]]", "[[0,0],[3000000000000,0],[0,1000000000000]]"},
    {"[[0,0],[0.30000000000000004,0],[0,1]],[[0.3,0],[1,1],[1e-17,1]]",
     "[[0,0],[0.3,0],[0,1]],[[0.3,0],[1,1],[0,1]]"},
};

START_TEST(a_document_gives_back_the_callers_numbers) {
    const char *document = body_of(post("", echoes[_i][0]));
    ck_assert_msg(strstr(document, context_format(context, "\"polygons\":[%s]", echoes[_i][1])), "%s",
                  document);
    ck_assert_ptr_null(strstr(document, "warnings"));
    ck_assert_ptr_nonnull(strstr(written_as(read_document(document), "json"), echoes[_i][1]));
    assert_same_body(ASK("/render?fmt=svg", .body = document), post("fmt=svg", echoes[_i][0]));
}
END_TEST

START_TEST(only_a_whole_side_makes_neighbours_and_two_cells_have_one_passage) {
    const char *brick = body_of(post("", SQUARE ",[[1,0],[2,0],[2,2],[1,2]]"));
    ck_assert_ptr_nonnull(strstr(brick, "2 separate regions"));
    const maze_t *hugging = read_document(
        body_of(post("braid=1", "[[0,0],[1,0],[1,2],[0,2]],[[1,0],[2,0],[2,3],[0,3],[0,2],[1,2]]")));
    ck_assert_uint_eq(hugging->grid.ports[0], PORT_BIT(1));
}
END_TEST

/* Two triangles meet at each of many points along the slanting side of a third. */
START_TEST(a_corner_along_a_slanting_side_is_no_overlap) {
    for (int i = 1; i < 21; i++) {
        double x = i / 7.0, y = 1 - x / 3;
        const char *polygons = context_format(
            context, "[[0,0],[3,0],[0,1]],[[%.17g,%.17g],[3,0],[3,1]],[[%.17g,%.17g],[3,1],[0,1]]", x, y, x,
            y);
        const char *document = body_of(post("", polygons));
        ck_assert_msg(strstr(document, "2 separate regions"), "%s", document);
        assert_same_body(ASK("/render?fmt=svg", .body = document), post("fmt=svg", polygons));
    }
}
END_TEST

/* Squares cap the arms of a U, so each path goes down one arm or up the other. */
START_TEST(geometry_bends_a_passage_through_a_concave_cell) {
    const char *body =
        body_of(post("fmt=geometry&cell=100", "[[0,0],[1,0],[1,1],[0,1]],[[2,0],[3,0],[3,1],[2,1]],"
                                              "[[0,1],[1,1],[1,5],[2,5],[2,1],[3,1],[3,6],[0,6]]"));
    size_t most_legs = 0;
    for (const char *at = body; (at = strstr(at, "\"path\":\"M"));) {
        size_t legs = 0;
        for (at = strchr(at, 'M'); *at != '"'; at++) legs += *at == 'L';
        most_legs = MAX(most_legs, legs);
    }
    ck_assert_uint_gt(most_legs, 2);
    ck_assert_ptr_null(strstr(body, "warnings"));
}
END_TEST

static const char *const bad_documents[][2] = {
    {"'shape':'cairo','grid':[[[]]]", "needs its \"polygons\""},
    {"'shape':'cairo','row_lengths':[1],'polygons':[" SQUARE "],'grid':[[[]]]",
     "polygons[0]: No cairo cell has 4 sides"},
    {"'shape':'custom','row_lengths':[1,1],'polygons':[" SQUARE "],'grid':[[[]]]",
     "have 2 cells, and there are 1"},
    {"'shape':'custom','row_lengths':[1],'polygons':[" SQUARE "],'grid':[[[],[]]]",
     "has 2 cells, and should have 1"},
    {"'shape':'custom','row_lengths':[1],'polygons':[" SQUARE "],'grid':[[[]],[[]]]", "2 rows"},
    {"'shape':'custom','row_lengths':[1],'polygons':[" SQUARE "],'grid':[[['side-4']]]", "side-4"},
};

START_TEST(a_document_must_agree_with_its_polygons) {
    ck_assert_ptr_null(
        try_document(quoted(context_format(context, "{'version':2,%s}", bad_documents[_i][0])), NULL));
    assert_error(MAZE_BAD_INPUT, "", bad_documents[_i][1]);
}
END_TEST

/* Hexagons as a program would work them out, so that shared corners differ by rounding errors. */
static maze_polygons *honeycomb(int side) {
    size_t count = (size_t)side * side;
    double *xy = context_alloc(context, count, 12 * sizeof *xy), *at = xy;
    unsigned *sides = context_alloc(context, count, sizeof *sides);
    for (int i = 0; i < side * side; i++) {
        int row = i / side;
        sides[i] = 6;
        for (int corner = 0; corner < 6; corner++) {
            *at++ = sqrt(3) * (i % side + row % 2 / 2.0) + sin(corner * M_PI / 3);
            *at++ = 1.5 * row + cos(corner * M_PI / 3);
        }
    }
    return maze_polygons_new(context, xy, sides, count);
}

START_TEST(every_algorithm_carves_the_callers_polygons) {
    maze_options *options =
        options_of(context_format(context, "algo=%s&levels=2&seed=1", algorithm_at(_i)->name));
    maze_polygons *polygons = honeycomb(7);
    ASSERT_OK(polygons);
    maze_options_set_polygons(options, polygons);
    const maze_t *maze = maze_make(options);
    ASSERT_OK(maze);
    maze_options_set_polygons(options, NULL);
    maze_polygons_free(context, polygons);
    assert_perfect(maze, algorithm_at(_i)->name);
    ck_assert_str_eq(maze_shape_name(maze), "custom");
    ck_assert(maze->grid.width == 7 && maze->grid.height == 7 && model_census(model_of(maze)).regions == 1);
    ck_assert_uint_eq(port_total(maze->grid.ports[24]), 6 + 1);
    ck_assert_str_eq(maze_shape_name(maze_make(options)), "square");
}
END_TEST

/* Five rings of sixteen, worked out with sines, so that corners and their images differ by rounding. */
static const char *rings(void) {
    const char *list = "";
    for (int i = 0; i < 5 * 16; i++) {
        int inner = 1 + i / 16;
        for (int k = 0; k < 4; k++) {
            int radius = inner + (k == 1 || k == 2), spoke = i + k / 2;
            list = context_format(context, "%s%s[%.17g,%.17g]", list,
                                  k   ? ","
                                  : i ? "],["
                                      : "[",
                                  radius * cos(spoke * M_PI / 8), radius * sin(spoke * M_PI / 8));
        }
    }
    return context_format(context, "%s]", list);
}

START_TEST(round_polygons_take_two_mirrors_and_a_round_mask) {
    const maze_t *maze = read_document(body_of(post("symmetry=both&mask=circle", rings())));
    ck_assert_uint_eq(maze->grid.count, 5 * 16);
    ck_assert_uint_eq(maze->grid.holes, 0);
}
END_TEST

/* All meet at one corner, and the sweep cuts them all at once. Trying pairs would take minutes. */
START_TEST(a_fan_of_many_slivers_is_a_corridor) {
    enum { COUNT = 100000 };
    double(*xy)[6] = context_zalloc(context, COUNT, sizeof *xy);
    unsigned *sides = context_alloc(context, COUNT, sizeof *sides);
    for (int i = 0; i < COUNT; i++) {
        sides[i] = 3;
        xy[i][2] = xy[i][4] = COUNT;
        xy[i][5] = 1 + (xy[i][3] = i);
    }
    maze_options *options = options_of("seed=1");
    maze_options_set_polygons(options, maze_polygons_new(context, (const double *)xy, sides, COUNT));
    const maze_t *maze = maze_make(options);
    ASSERT_OK(maze);
    ck_assert_int_eq(maze_analysis_longest_length(maze_analyze(maze)), COUNT - 1);
}
END_TEST

void add_tests(TCase *tests) {
    int algorithms = 0;
    while (algorithm_at(algorithms)) algorithms++;
    tcase_add_loop_test(tests, a_bad_polygon_is_named, 0, COUNT_OF(refusals));
    tcase_add_test(tests, polygons_and_other_grids_exclude_each_other);
    tcase_add_loop_test(tests, a_document_gives_back_the_callers_numbers, 0, COUNT_OF(echoes));
    tcase_add_test(tests, only_a_whole_side_makes_neighbours_and_two_cells_have_one_passage);
    tcase_add_loop_test(tests, a_document_must_agree_with_its_polygons, 0, COUNT_OF(bad_documents));
    tcase_add_loop_test(tests, every_algorithm_carves_the_callers_polygons, 0, algorithms);
    tcase_add_test(tests, a_corner_along_a_slanting_side_is_no_overlap);
    tcase_add_test(tests, geometry_bends_a_passage_through_a_concave_cell);
    tcase_add_test(tests, round_polygons_take_two_mirrors_and_a_round_mask);
    tcase_add_test(tests, a_fan_of_many_slivers_is_a_corridor);
}
