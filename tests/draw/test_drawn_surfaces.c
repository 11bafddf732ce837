/* What a picture of a surface needs, unasked, to be folded and played. */
#include "support/ask.h"
#include "support/picture.h"

#include <string.h>

static const char *const surfaces[] = {"shape=cube&w=4", "wrap=mobius&w=8", "wrap=klein&w=8"};

static bool has_ink_near(struct pixels pixels, struct point at, int reach) {
    bool found = false;
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++)
            found |= is_dark(pixels, (struct point){at.x + dx, at.y + dy});
    return found;
}

START_TEST(each_passage_over_a_seam_has_a_letter_and_each_fold_a_faint_line) {
    enum { CELL = 40, WHITE = 0xFF };
    const char *query = context_format(context, "%s&cell=%d", surfaces[_i], CELL);
    json_t *geometry = fetch_drawing_json(query, "geometry"), *cell, *side;
    struct pixels pixels = fetch_pixels(query);
    size_t i, k, lettered = 0;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        struct point center = point_in(cell, "center");
        const json_t *at = json_object_get(cell, "at");
        if (!json_equal(at, json_object_get(geometry, "start")) &&
            !json_equal(at, json_object_get(geometry, "finish")))
            ck_assert(!is_dark(pixels, center));
        json_array_foreach(json_object_get(cell, "sides"), k, side) {
            if (!json_object_get(side, "seam") || json_is_true(json_object_get(side, "wall"))) continue;
            struct point middle = point_in(side, "middle");
            ck_assert(has_ink_near(pixels, point_step(middle, point_minus(middle, center), 0.7), CELL / 5));
            ck_assert(!is_dark(pixels, middle));
            ck_assert_int_eq(pixel_at(pixels, middle) >> 24 != WHITE, strstr(query, "cube") != NULL);
            lettered++;
        }
    }
    ck_assert_uint_gt(lettered, 0);
    json_decref(geometry);
}
END_TEST

START_TEST(a_format_of_tiles_says_why_it_cannot_hold_a_cube) {
    assert_problem(ASK("/maze?shape=cube&fmt=tiles"), 400, "fmt",
                   "cannot express faces that fold into a solid");
    assert_problem(ASK("/maze?shape=cairo&fmt=tiles"), 400, "fmt",
                   "cannot express cells that are not square");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_format_of_tiles_says_why_it_cannot_hold_a_cube);
    tcase_add_loop_test(tests, each_passage_over_a_seam_has_a_letter_and_each_fold_a_faint_line, 0,
                        COUNT_OF(surfaces));
}
