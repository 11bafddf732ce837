/* The caller's own polygons, by the C API and posted. */
#include "base/random.h"
#include "generate/algorithm.h"
#include "geometry/detour.h"
#include "geometry/polygon.h"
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

START_TEST(a_bore_warns_of_a_polygon_that_hides_a_side_from_its_centre) {
    const char *u = "[[0,3],[3,3],[3,4],[0,4]],[[0,0],[1,0],[1,2],[2,2],[2,0],[3,0],[3,3],[0,3]]";
    const char *l = "[[0,3],[3,3],[3,4],[0,4]],[[0,0],[2,0],[2,1],[3,1],[3,3],[0,3]]";
    ck_assert_ptr_nonnull(
        strstr(body_of(post("fmt=geometry&style=bore", u)), "polygons[1] has a side that is out of sight"));
    ck_assert_ptr_null(strstr(body_of(post("fmt=geometry&style=bore", l)), "warnings"));
    const char *document = body_of(post("", u));
    ck_assert_ptr_null(strstr(document, "warnings"));
    ck_assert_ptr_nonnull(
        strstr(body_of(ASK("/render?fmt=geometry&style=bore", .body = document)), "polygons[0] has a side"));
}
END_TEST

/* Squares cap the arms of a U, so each path goes down one arm or up the other. */
START_TEST(a_passage_stays_inside_a_concave_cell) {
    const char *body =
        body_of(post("fmt=geometry&cell=100", "[[0,0],[1,0],[1,1],[0,1]],[[2,0],[3,0],[3,1],[2,1]],"
                                              "[[0,1],[1,1],[1,5],[2,5],[2,1],[3,1],[3,6],[0,6]]"));
    const struct point corners[] = {{0, 1}, {1, 1}, {1, 5}, {2, 5}, {2, 1}, {3, 1}, {3, 6}, {0, 6}};
    struct outline outline;
    outline_any_polygon(&outline, corners, COUNT_OF(corners));
    for (unsigned side = 0; side < outline.count; side++) {
        struct detour way;
        detour_to_side(&outline, &outline.sides[side], &way);
        ck_assert(point_touches(way.points[0], outline.center));
        ck_assert(point_touches(way.points[way.count - 1], edge_middle(&outline.sides[side].edge)));
        for (unsigned i = 0; i < 100 * (way.count - 1); i++) {
            const struct point *leg = &way.points[i / 100];
            struct point at = point_step(leg[0], point_minus(leg[1], leg[0]), i % 100 / 100.0);
            ck_assert(at.x > 0 && at.x < 3 && at.y > 1 && at.y < 6 && (at.x < 1 || at.x > 2 || at.y > 5));
        }
    }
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

/* Two triangles are apart if a side of one has all of the other beyond it. */
static bool has_parting_side(const double *a, const double *b) {
    struct point corners[] = {{a[0], a[1]}, {a[2], a[3]}, {a[4], a[5]}};
    for (int i = 0; i < 3; i++) {
        struct point way = point_minus(corners[(i + 1) % 3], corners[i]);
        double inside = point_cross(way, point_minus(corners[(i + 2) % 3], corners[i]));
        int beyond = 0;
        for (size_t k = 0; k < 6; k += 2)
            beyond += inside * point_cross(way, point_minus((struct point){b[k], b[k + 1]}, corners[i])) <= 0;
        if (beyond == 3) return true;
    }
    return false;
}

/* On a lattice this small, nearly every pair touches in some awkward way. */
START_TEST(the_sweep_finds_exactly_the_overlaps_that_trying_every_pair_does) {
    enum { MOST = 14 };
    struct random random = {(uint64_t)_i};
    double xy[MOST][6];
    unsigned sides[MOST];
    int verdicts[2] = {0};
    for (size_t count = 0, tries = 0; tries < 30000; tries++) {
        if (count == MOST || tries % 300 == 0) count = 0;
        double *fresh = xy[count];
        sides[count] = 3;
        for (int i = 0; i < 6; i++) fresh[i] = random_below(&random, 3 + (uint32_t)_i);
        if ((fresh[2] - fresh[0]) * (fresh[5] - fresh[1]) == (fresh[4] - fresh[0]) * (fresh[3] - fresh[1]))
            continue;
        bool is_apart = true;
        for (size_t i = 0; i < count; i++)
            is_apart &= has_parting_side(fresh, xy[i]) || has_parting_side(xy[i], fresh);
        maze_polygons *polygons = maze_polygons_new(context, (const double *)xy, sides, count + 1);
        if (is_apart != (polygons != NULL)) ck_abort_msg("try %zu: %s", tries, context->error.detail);
        maze_polygons_free(context, polygons);
        maze_context_clear_error(context);
        verdicts[is_apart]++;
        count += is_apart;
    }
    ck_assert(verdicts[0] > 300 && verdicts[1] > 300);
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
    tcase_add_loop_test(tests, the_sweep_finds_exactly_the_overlaps_that_trying_every_pair_does, 0, 5);
    tcase_add_test(tests, a_corner_along_a_slanting_side_is_no_overlap);
    tcase_add_test(tests, a_bore_warns_of_a_polygon_that_hides_a_side_from_its_centre);
    tcase_add_test(tests, a_passage_stays_inside_a_concave_cell);
    tcase_add_test(tests, a_fan_of_many_slivers_is_a_corridor);
}
