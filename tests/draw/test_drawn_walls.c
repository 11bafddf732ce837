/* The pixels against the grid, for every shape and style. `geometry` says where to look, and `json` what
 * should be there. */
#include "shape/shape.h"
#include "support/picture.h"

#include <stdlib.h>
#include <string.h>

static const char *const styles[] = {"lines", "inset", "bore", "centerline"};
static const char *const twists[] = {"", "&mask=diamond&wall=3", "&levels=2&wall=4", "&wrap=both"};

static int shape_count(void) {
    int count = 0;
    while (shape_at(count)) count++;
    return count;
}

static const char *size_of(const struct shape *shape) {
    return context_format(context, "shape=%s&%s", shape->name,
                          shape->is_round    ? "rings=5"
                          : shape->net.faces ? "w=3"
                                             : "w=8&h=6");
}

static const char *text_in(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static bool grid_lists(const json_t *document, const json_t *at, const char *direction) {
    const json_t *ways = json_object_get(document, "grid");
    for (size_t axis = json_array_size(at); axis-- > 0;)
        ways = json_array_get(ways, json_integer_value(json_array_get(at, axis)));
    for (size_t i = 0; i < json_array_size(ways); i++)
        if (strcmp(json_string_value(json_array_get(ways, i)), direction) == 0) return true;
    return false;
}

static bool is_step(const json_t *path, const json_t *a, const json_t *b) {
    for (size_t i = 1; i < json_array_size(path); i++) {
        const json_t *from = json_array_get(path, i - 1), *to = json_array_get(path, i);
        if ((json_equal(from, a) && json_equal(to, b)) || (json_equal(from, b) && json_equal(to, a)))
            return true;
    }
    return false;
}

/* Whether ink lies on the way from the side's middle toward the centre, short of any mark there. */
static bool is_barred(struct pixels pixels, const json_t *cell, const json_t *side) {
    struct point middle = point_in(side, "middle"), way = point_minus(point_in(cell, "center"), middle);
    for (int step = 2; step < 40; step++)
        if (is_dark(pixels, point_step(middle, way, step / 50.0))) return true;
    return false;
}

/* In a ring, a passage outward is not in line with the centre, so only its mouth is looked at. */
static bool shows_wall(struct pixels pixels, const char *style, const json_t *cell, const json_t *side) {
    struct point middle = point_in(side, "middle");
    if (strcmp(style, "centerline") == 0) return !is_dark(pixels, middle);
    return strcmp(style, "inset") == 0 ? is_barred(pixels, cell, side) : is_dark(pixels, middle);
}

START_TEST(walls_stand_where_the_grid_has_them_and_the_solution_keeps_between) {
    const struct shape *shape = shape_at(_i / 16);
    const char *style = styles[_i / 4 % 4], *twist = twists[_i % 4];
    if (!entry_takes(shape, "wrap") && strstr(twist, "wrap")) twist = "&braid=1";
    const char *query =
        context_format(context, "%s&style=%s&cell=48&openings=false%s", size_of(shape), style, twist);
    const char *solved = context_format(context, "%s&show=solution&fg=transparent&path_color=black", query);
    json_t *document = fetch_drawing_json(solved, "json"), *geometry = fetch_drawing_json(query, "geometry");
    struct pixels walls = fetch_pixels(query), solution = fetch_pixels(solved);
    ck_assert_int_eq(walls.width, json_integer_value(json_object_get(geometry, "width")));
    ck_assert_int_eq(walls.height, json_integer_value(json_object_get(geometry, "height")));

    size_t i, k, sides = 0;
    json_t *cell, *side;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        json_t *at = json_object_get(cell, "at");
        bool has_stair_mark = grid_lists(document, at, "up") || grid_lists(document, at, "down");
        json_array_foreach(json_object_get(cell, "sides"), k, side) {
            const char *direction = text_in(side, "direction");
            bool wall = !grid_lists(document, at, direction);
            bool crossed =
                is_step(json_object_get(document, "solution"), at, json_object_get(side, "across"));
            bool oblique =
                strcmp(style, "inset") == 0 && (has_stair_mark || (!wall && strstr(direction, "outward")));
            if (json_is_true(json_object_get(side, "wall")) != wall ||
                (!oblique && shows_wall(walls, style, cell, side) != wall) ||
                is_dark(solution, point_in(side, "middle")) != crossed)
                ck_abort_msg("%s: %s of cell %zu", query, direction, i);
            sides++;
        }
    }
    ck_assert_uint_gt(sides, 40);
    json_decref(document);
    json_decref(geometry);
}
END_TEST

/* A gap at any joint of the rim would let the water out, and a blocked passage would keep it from a cell. */
START_TEST(water_reaches_every_cell_and_escapes_only_by_the_openings) {
    if (shape_at(_i / 6)->net.faces) return; /* it is open at every cut edge */
    const char *query = context_format(context, "%s&style=%s&openings=%d", size_of(shape_at(_i / 6)),
                                       styles[_i / 2 % 3], _i % 2);
    json_t *geometry = fetch_drawing_json(query, "geometry");
    struct pixels pixels = fetch_pixels(query);
    const uint8_t *wet =
        flood(pixels, point_in(geometry_cell(geometry, json_object_get(geometry, "start")), "center"));
    ck_assert_msg(wet[0] == _i % 2, "%s", query);
    size_t i;
    json_t *cell;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        struct point center = point_in(cell, "center");
        bool starred = _i % 2 && json_equal(json_object_get(cell, "at"), json_object_get(geometry, "finish"));
        ck_assert_msg(starred || wet[(size_t)center.y * pixels.width + (size_t)center.x], "%s: cell %zu",
                      query, i);
    }
    json_decref(geometry);
}
END_TEST

/* No post stands at a corner of the cell in the middle, nor anything else between there and its centre. */
START_TEST(a_room_is_one_open_floor) {
    const struct shape *shape = shape_at(_i / 4);
    const char *query = context_format(context, "shape=%s&%s&center=5&cell=30&style=%s&openings=false",
                                       shape->name, shape->is_round ? "rings=7" : "w=9", styles[1 + _i % 2]);
    json_t *geometry = fetch_drawing_json(query, "geometry"), *side;
    struct pixels pixels =
        _i / 2 % 2
            ? fetch_pixels(query)
            : decode_png(pipe_through(fetch_blob(NULL, "/maze?fmt=svg&seed=1&%s", query), "rsvg-convert"));
    ck_assert_str_eq(text_in(json_array_get(json_object_get(geometry, "areas"), 0), "role"), "finish");
    const json_t *middle = geometry_cell(geometry, json_object_get(geometry, "finish"));
    size_t i;
    json_array_foreach(json_object_get(middle, "sides"), i, side) {
        char *rest;
        struct point corner = {strtod(text_in(side, "path") + 1, &rest), 0};
        corner.y = strtod(rest, NULL);
        struct point way = point_minus(point_in(middle, "center"), corner);
        for (int step = 0; step < 30; step++)
            ck_assert_msg(!is_dark(pixels, point_step(corner, way, step / 30.0)), "%s", query);
    }
    json_decref(geometry);
}
END_TEST

START_TEST(a_square_maze_has_exactly_the_promised_pixels) {
    static const struct {
        int cell, wall, margin, width, height;
    } sizes[] = {
        {20, 2, 10, 25, 8}, {9, 3, 4, 70, 60}, {2, 1, 1, 600, 300}, {7, 1, 0, 5, 4}, {120, 6, 3, 3, 12}};
    int cell = sizes[_i].cell, wall = sizes[_i].wall, margin = sizes[_i].margin;
    int width = sizes[_i].width, height = sizes[_i].height;
    const char *query = context_format(context, "w=%d&h=%d&cell=%d&wall=%d&margin=%d&openings=false", width,
                                       height, cell, wall, margin);
    struct pixels drawn = fetch_pixels(query);
    struct pixels wanted = {width * cell + 2 * margin, height * cell + 2 * margin, NULL};
    uint8_t *rgba = context_alloc(context, (size_t)wanted.width * wanted.height, 4);
    wanted.rgba = memset(rgba, 255, (size_t)wanted.width * wanted.height * 4);
    const char *digits = fetch_blob(NULL, "/maze?fmt=digits&seed=1&%s", query).data;
    for (int y = -1; y < height; y++) {
        for (int x = -1; x < width; x++) {
            int digit = x < 0 || y < 0 ? 0 : digits[y * (width + 1) + x] - '0';
            bool has[] = {x >= 0 && (digit & 1 || y < 0 || y == height - 1),
                          y >= 0 && (digit & 2 || x < 0 || x == width - 1)};
            int right = MIN(margin + (x + 1) * cell - wall / 2, (int)wanted.width - 1);
            int bottom = MIN(margin + (y + 1) * cell - wall / 2, (int)wanted.height - 1);
            for (int upright = 0; upright < 2; upright++)
                for (int v = upright ? margin + y * cell - wall / 2 : bottom;
                     has[upright] && v < bottom + wall; v++)
                    for (int u = upright ? right : margin + x * cell - wall / 2; u < right + wall; u++)
                        memset(rgba + ((size_t)v * wanted.width + u) * 4, 0, 3);
        }
    }
    ck_assert_uint_eq(count_differences(drawn, wanted, 0), 0);
}
END_TEST

/* The PNG is stamped in bands and indexed, while the SVG is one path drawn by another program. A cube
 * is kept too small for letters, which a PNG sets on whole pixels. */
START_TEST(the_svg_shows_what_the_png_shows) {
    static const char *const overlays[] = {"show=solution", "show=distances,solution&oneway=0.3"};
    const struct shape *shape = shape_at(_i / 4);
    const char *query = context_format(context, "shape=%s&%s&style=%s&%s", shape->name,
                                       shape->is_round    ? "rings=14"
                                       : shape->net.faces ? "w=9&cell=7"
                                                          : "w=36&h=24",
                                       styles[_i % 4], overlays[(_i + _i / 4) % 3 == 0]);
    struct pixels png = fetch_pixels(query);
    struct pixels svg =
        decode_png(pipe_through(fetch_blob(NULL, "/maze?fmt=svg&seed=1&%s", query), "rsvg-convert"));
    /* The PNG's heat map fills whole pixels, so where no wall hides its edge it may be half a pixel out.
     * Its rings are smoothed on a grid of quarter pixels. */
    int tolerance = strstr(query, "distances") ? 150 : shape->is_round ? 128 : 110;
    size_t differences = count_differences(png, svg, tolerance);
    ck_assert_msg(differences < 5, "%s: %zu pixels differ", query, differences);
}
END_TEST

START_TEST(a_square_svg_counts_its_walls_in_whole_cells) {
    const char *svg = fetch_blob(NULL, "/maze?fmt=svg&seed=1&w=40&cell=7&margin=3").data;
    const char *path = strstr(svg, " d=\"") + strlen(" d=\"");
    ck_assert_uint_eq(strspn(path, "ML 0123456789"), strcspn(path, "\""));
    /* Some versions of cairo put a space after each comma, which the format lets through. */
    const char *matrix = strstr(path, "matrix(");
    int matched = 0;
    ck_assert_ptr_nonnull(matrix);
    (void)sscanf(matrix, "matrix(7, 0, 0, 7, -4, -4)%n", &matched);
    ck_assert_msg(matched, "%.40s", matrix);
}
END_TEST

/* At a crossing the bridge is clear along its length, and the tunnel is open at both mouths but barred by the
 * bridge's sides. A centre line is the reverse. */
START_TEST(a_tunnel_passes_under_its_bridge) {
    const char *query =
        context_format(context, "w=7&h=7&algo=kruskal&crossings=3,3&cell=40&style=%s", styles[_i]);
    json_t *geometry = fetch_drawing_json(query, "geometry");
    const json_t *crossing = json_array_get(json_object_get(geometry, "cells"), 3 * 7 + 3);
    struct point center = point_in(crossing, "center");
    struct point under =
        strcmp(text_in(crossing, "under"), "ns") == 0 ? (struct point){0, 1} : (struct point){1, 0};
    struct pixels pixels = fetch_pixels(query);
    bool inverted = strcmp(styles[_i], "centerline") == 0;
    for (int way = -1; way <= 1; way += 2) {
        bool broken = false;
        for (int step = 0; step <= 20; step++) {
            ck_assert(is_dark(pixels, point_step(center, point_right(under), way * step)) == inverted);
            broken |= is_dark(pixels, point_step(center, under, way * step)) != inverted;
        }
        ck_assert(broken && is_dark(pixels, point_step(center, under, way * 19)) == inverted);
    }
    json_decref(geometry);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, walls_stand_where_the_grid_has_them_and_the_solution_keeps_between, 0,
                        16 * shape_count());
    tcase_add_loop_test(tests, water_reaches_every_cell_and_escapes_only_by_the_openings, 0,
                        6 * shape_count());
    tcase_add_loop_test(tests, a_room_is_one_open_floor, 0, 4 * shape_count());
    tcase_add_loop_test(tests, a_square_maze_has_exactly_the_promised_pixels, 0, 5);
    tcase_add_test(tests, a_square_svg_counts_its_walls_in_whole_cells);
    tcase_add_loop_test(tests, the_svg_shows_what_the_png_shows, 0, 4 * shape_count());
    tcase_add_loop_test(tests, a_tunnel_passes_under_its_bridge, 0, COUNT_OF(styles));
}
