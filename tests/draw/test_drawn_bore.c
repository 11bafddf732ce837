/* The cut in style=bore: its width, and the loops round it in an SVG. */
#include "base/sink.h"
#include "shape/shape.h"
#include "support/ask.h"
#include "support/picture.h"

static struct pixels bored(const char *query) {
    return decode_png(fetch_blob(NULL, "/maze?fmt=png&style=bore&seed=1&cell=40&openings=false&%s", query));
}

static size_t count_light(struct pixels pixels) {
    size_t light = 0;
    for (uint32_t y = 0; y < pixels.height; y++)
        for (uint32_t x = 0; x < pixels.width; x++) light += !is_dark(pixels, (struct point){x, y});
    return light;
}

START_TEST(a_square_cut_is_the_cell_less_the_wall_and_twice_the_inset) {
    static const struct {
        const char *query;
        int width;
    } cuts[] = {{"", 22}, {"wall=2", 38}, {"wall=7", 33}, {"inset=3", 34}, {"wall=4&inset=15", 6}};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        struct pixels corridor = bored(context_format(context, "w=3&h=1&%s", cuts[i].query));
        int white = 0;
        for (int y = 10; y < 50; y++) white += pixel_at(corridor, (struct point){70, y}) == 0xFFFFFFFF;
        ck_assert_msg(white == cuts[i].width, "%s cuts %d px", cuts[i].query, white);
    }
}
END_TEST

START_TEST(more_wall_or_inset_narrows_the_cut_on_every_shape) {
    static const char *const narrowing[] = {"wall=2", "inset=3", "wall=10", "wall=4&inset=5"};
    for (size_t i = 0; shape_at(i); i++) {
        size_t wider = SIZE_MAX;
        for (size_t k = 0; k < COUNT_OF(narrowing); k++) {
            size_t light =
                count_light(bored(context_format(context, "shape=%s&%s=4&margin=0&%s", shape_at(i)->name,
                                                 shape_at(i)->is_round ? "rings" : "w", narrowing[k])));
            ck_assert_msg(light < wider, "%s with %s", shape_at(i)->name, narrowing[k]);
            wider = light;
        }
    }
}
END_TEST

START_TEST(a_cut_of_no_width_is_refused) {
    assert_problem(ASK("/maze?fmt=png&style=bore&inset=10"), 400, "inset", "under 20 px");
    assert_problem(ASK("/maze?fmt=png&style=bore&wall=20"), 400, "wall", "under 20 px");
}
END_TEST

/* The PNG is made of a stamp for each cell. */
START_TEST(an_svg_of_whole_loops_shows_what_the_png_shows) {
    static const char *const queries[] = {"w=1",
                                          "w=14&weave=1",
                                          "w=12&wrap=x&braid=1",
                                          "w=20&text=HI",
                                          "w=14&shape=hex&mask=heart",
                                          "w=24&shape=upsilon&braid=0.5",
                                          "w=6&cell=120"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const char *target = context_format(context, "/maze?style=bore&seed=1&%s", queries[i]);
        struct pixels png = decode_png(fetch_blob(NULL, "%s&fmt=png", target));
        struct pixels svg = decode_png(pipe_through(fetch_blob(NULL, "%s&fmt=svg", target), "rsvg-convert"));
        size_t differences = count_differences(png, svg, 110);
        ck_assert_msg(differences < 5, "%s: %zu pixels differ", queries[i], differences);
    }
}
END_TEST

START_TEST(a_perfect_maze_is_one_loop_within_another) {
    const char *svg = fetch_blob(NULL, "/maze?fmt=svg&style=bore&seed=1&w=30&margin=0").data;
    size_t loops = 0;
    for (const char *at = strstr(svg, "evenodd"); (at = strstr(at + 1, " Z"));) loops++;
    ck_assert_uint_eq(loops, 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_svg_of_whole_loops_shows_what_the_png_shows);
    tcase_add_test(tests, a_perfect_maze_is_one_loop_within_another);
    tcase_add_test(tests, a_square_cut_is_the_cell_less_the_wall_and_twice_the_inset);
    tcase_add_test(tests, more_wall_or_inset_narrows_the_cut_on_every_shape);
    tcase_add_test(tests, a_cut_of_no_width_is_refused);
}
