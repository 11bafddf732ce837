/* Which holes are filled in, in every shape, style and format. */
#include "shape/shape.h"
#include "support/picture.h"

#include <string.h>

enum { INK = 0x000000FF, TINT = 0x777777FF };
static const uint32_t paper = 0xFFFFFFFF;
static const char *const styles[] = {"lines", "inset", "bore", "centerline"};

/* An `o` is a hole that the maze encloses, and an `x` one that is open to the outside. */
static const char plan[] = "xx......./x......../...ooo.../...ooo.../........./....x..../....x....";

static const char *mask_of(const char *rows) {
    char *mask = context_copy_text(context, rows, strlen(rows));
    for (char *hole; (hole = strchr(mask, 'o'));) *hole = 'x';
    return mask;
}

START_TEST(enclosed_holes_are_filled_and_the_ground_outside_is_not) {
    static const char *const shapes[] = {"square", "hex", "triangle", "upsilon", "square&levels=2"};
    const char *style = styles[_i % 4];
    const char *whole = context_format(context, "shape=%s&w=9&h=7&cell=30&style=%s", shapes[_i / 4], style);
    const char *query = context_format(context, "%s&mask=%s", whole, mask_of(plan));
    json_t *geometry = fetch_drawing_json(whole, "geometry"), *cell;
    struct pixels png = fetch_pixels(query);
    struct pixels svg =
        decode_png(pipe_through(fetch_blob(NULL, "/maze?fmt=svg&seed=1&%s", query), "rsvg-convert"));
    size_t i, filled = 0;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        char kind = plan[i / 9 % 7 * 10 + i % 9];
        /* As triangles, the two holes at the foot meet only at a point. */
        if (kind == 'x' && strcmp(shapes[_i / 4], "triangle") == 0 && i / 9 == 5) kind = 'o';
        if (kind == '.') continue;
        uint32_t wanted = kind == 'x' ? paper : strcmp(style, "bore") == 0 ? TINT : INK;
        struct point center = point_in(cell, "center");
        ck_assert_msg(pixel_at(png, center) == wanted, "%s: cell %zu", query, i);
        ck_assert_msg(is_dark(svg, center) == is_dark(png, center), "%s: cell %zu", query, i);
        filled += kind == 'o';
    }
    ck_assert_uint_ge(filled, 6);
    /* A level's label lies on whole pixels only in the PNG. */
    if (!strstr(query, "levels")) ck_assert_uint_lt(count_differences(png, svg, 110), 5);
    json_decref(geometry);
}
END_TEST

/* A block of holes has no seam in it, and paint that shows through goes on in one coat. */
START_TEST(a_block_of_holes_is_one_flat_colour) {
    static const char *const queries[] = {"wall=3", "wall=3&style=inset&start=2,1", "fg=00000080&show=ends",
                                          "wrap=both", "style=bore"};
    struct pixels pixels = fetch_pixels(context_format(context, "mask=%s&%s", mask_of(plan), queries[_i]));
    uint32_t first = pixel_at(pixels, (struct point){100, 60});
    ck_assert_uint_ne(first, paper);
    for (int y = 53; y < 87; y++)
        for (int x = 73; x < 127; x++)
            if (pixel_at(pixels, (struct point){x, y}) != first) ck_abort_msg("%s: %d,%d", queries[_i], x, y);
    ck_assert_uint_eq(pixel_at(pixels, (struct point){20, 20}), paper);
}
END_TEST

START_TEST(culled_rings_are_filled_only_within) {
    json_t *whole = fetch_drawing_json("shape=polar&rings=7", "geometry"), *cell;
    const char *query = "shape=polar&rings=7&algo=kruskal&cull=0.5";
    json_t *culled = fetch_drawing_json(query, "geometry");
    struct pixels pixels = fetch_pixels(query);
    size_t i, kept = 0, filled = 0, clear = 0;
    json_array_foreach(json_object_get(whole, "cells"), i, cell) {
        json_t *at = json_object_get(cell, "at");
        if (json_equal(at, json_object_get(json_array_get(json_object_get(culled, "cells"), kept), "at"))) {
            kept++;
            continue;
        }
        bool dark = is_dark(pixels, point_in(cell, "center"));
        ck_assert(!dark || json_integer_value(json_array_get(at, 1)) < 6);
        ++*(dark ? &filled : &clear);
    }
    ck_assert(filled > 0 && clear > 0);
    json_decref(whole);
    json_decref(culled);
}
END_TEST

START_TEST(a_page_has_its_holes_filled) {
    struct blob pdf = fetch_blob(NULL, "/maze?fmt=pdf&seed=1&mask=.../.x./...");
    struct pixels page = decode_png(pipe_through(pdf, "pdftoppm -png -r 72"));
    ck_assert(is_dark(page, (struct point){297, 407}) && !is_dark(page, (struct point){297 - 160, 407}));
}
END_TEST

START_TEST(every_wall_of_a_tile_map_is_filled) {
    static const char map[] = "[[1,0,1,1,1,1,1],[1,0,0,0,1,0,1],[1,1,1,0,0,0,1],[1,1,1,1,1,0,1]]";
    struct blob body = {map, strlen(map)};
    struct pixels pixels = decode_png(fetch_blob(&body, "/render?fmt=png&style=%s", styles[_i]));
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 7; x++)
            ck_assert_uint_eq(pixel_at(pixels, (struct point){23 + 20 * x, 23 + 20 * y}),
                              map[2 + 16 * y + 2 * x] == '1' ? INK : paper);
}
END_TEST

/* An opening into a filled hole could not be seen. */
START_TEST(an_end_beside_a_filled_hole_gets_a_mark) {
    const char *query = context_format(context, "mask=%s&start=4,1", mask_of(plan));
    ck_assert(is_dark(fetch_pixels(query), (struct point){100, 40}));
    json_t *geometry = fetch_drawing_json(query, "geometry");
    json_t *sides = json_object_get(geometry_cell(geometry, json_object_get(geometry, "start")), "sides");
    ck_assert(json_is_true(json_object_get(json_array_get(sides, PORT_SOUTH), "wall")));
    json_decref(geometry);
}
END_TEST

START_TEST(a_picture_with_filled_holes_reads_back) {
    static const char *const queries[] = {"mask=42&w=15&h=11", "text=HI&w=18&h=12&wall=3"};
    struct blob png = fetch_blob(NULL, "/maze?fmt=png&seed=2&%s", queries[_i]);
    json_t *answer = json_loads(fetch_blob(&png, "/solve").data, 0, NULL);
    ck_assert(json_is_true(json_object_get(answer, "solved")));
    ck_assert_ptr_null(json_object_get(answer, "warnings"));
    json_decref(answer);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, enclosed_holes_are_filled_and_the_ground_outside_is_not, 0, 20);
    tcase_add_loop_test(tests, a_block_of_holes_is_one_flat_colour, 0, 5);
    tcase_add_test(tests, culled_rings_are_filled_only_within);
    tcase_add_test(tests, a_page_has_its_holes_filled);
    tcase_add_loop_test(tests, every_wall_of_a_tile_map_is_filled, 0, COUNT_OF(styles));
    tcase_add_test(tests, an_end_beside_a_filled_hole_gets_a_mark);
    tcase_add_loop_test(tests, a_picture_with_filled_holes_reads_back, 0, 2);
}
