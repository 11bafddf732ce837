/* Lengths with units, and pictures that keep to them. */
#include "support/ask.h"
#include "support/picture.h"

#include <endian.h>

static const char *const ten_centimetres[] = {
    "cell=10mm&wall=1mm&margin=5mm", "cell=1cm", "cell=10+MM&margin=50&dpi=254", "wall=1mm",
    "cell=100&margin=50&dpi=254",
};

START_TEST(an_svg_is_true_to_size) {
    struct blob svg = fetch_blob(NULL, "/maze?w=10&h=5&seed=1&fmt=svg&%s", ten_centimetres[_i]);
    ck_assert_ptr_nonnull(strstr(svg.data, "width=\"110mm\" height=\"60mm\""));
}

START_TEST(a_png_says_its_resolution) {
    struct blob png = fetch_blob(NULL, "/maze?w=10&seed=1&fmt=png&cell=0.5in&margin=18pt&dpi=100");
    ck_assert_uint_eq(decode_png(png).width, 550);
    const char *chunk = memmem(png.data, png.size, "pHYs", 4);
    ck_assert_ptr_nonnull(chunk);
    uint32_t per_metre;
    memcpy(&per_metre, chunk + 4, sizeof per_metre);
    ck_assert_uint_eq(be32toh(per_metre), 3937);

    png = fetch_blob(NULL, "/maze?w=10&seed=1&fmt=png");
    ck_assert_ptr_null(memmem(png.data, png.size, "pHYs", 4));
}

/* 2 mm is 23.6 px, so rounding each cell would put the far wall 15 px out. */
START_TEST(cells_are_not_rounded_to_pixels) {
    struct pixels pixels = fetch_pixels("w=40&h=3&seed=1&cell=2mm&margin=10mm&openings=0");
    double per_mm = 300 / 25.4;
    ck_assert_uint_eq(pixels.width, 1181);
    ck_assert(is_dark(pixels, (struct point){90 * per_mm, 13 * per_mm}));
    ck_assert(!is_dark(pixels, (struct point){90.3 * per_mm, 13 * per_mm}));
}

START_TEST(only_a_png_is_held_to_the_pixel_limit) {
    ck_assert_ptr_nonnull(
        strstr(fetch_blob(NULL, "/maze?w=4&cell=50cm&margin=0&fmt=svg").data, "\"2000mm\""));
    assert_problem(ASK("/maze?w=4&cell=50cm&fmt=png"), 400, "cell", "Lower dpi");
}

static const char *const refusals[][3] = {
    {"/maze?fmt=svg&cell=8yd", "cell", "mm, cm, in or pt"},
    {"/maze?fmt=svg&cell=8,5mm", "cell", "such as 8mm"},
    {"/maze?fmt=svg&cell=8.5", "cell", "whole number"},
    {"/maze?fmt=svg&wall=0mm", "wall", "from 0.01mm"},
    {"/maze?fmt=svg&margin=-1mm", "margin", "from 0mm"},
    {"/maze?fmt=svg&cell=1e999mm", "cell", "to 10000mm"},
    {"/maze?fmt=svg&cell=5mm&wall=5mm", "wall", "under 5 mm"},
    {"/maze?fmt=png&cell=1mm&dpi=10", "cell", "dpi=10"},
    {"/maze?fmt=pdf&cell=30mm&w=20", "cell", "true size"},
};

START_TEST(bad_lengths_are_refused) {
    assert_problem(ASK(refusals[_i][0]), 400, refusals[_i][1], refusals[_i][2]);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_svg_is_true_to_size, 0, COUNT_OF(ten_centimetres));
    tcase_add_test(tests, a_png_says_its_resolution);
    tcase_add_test(tests, cells_are_not_rounded_to_pixels);
    tcase_add_test(tests, only_a_png_is_held_to_the_pixel_limit);
    tcase_add_loop_test(tests, bad_lengths_are_refused, 0, COUNT_OF(refusals));
}
