/* Mazes of every shape, photographed badly: the answer is the true route or a refusal. */
#include "base/random.h"
#include "read/picture/decode.h"
#include "support/ask.h"
#include "support/photo.h"
#include "support/picture.h"

#include <maze/read.h>

enum { CELL = 28, PHOTOS = 8 };

static const char *const recipes[] = {
    "w=12&h=9",
    "shape=hex&w=9&h=8",
    "shape=triangle&w=15&h=8",
    "shape=polar&rings=5&start=0,4&finish=9,4",
    "shape=upsilon&w=8&h=7",
    "w=14&mask=heart",
};

static double between(struct random *random, double least, double most) {
    return least + (most - least) * random_below(random, 1001) / 1000;
}

static struct camera any_camera(struct random *random) {
    struct camera camera;
    camera.scale = between(random, 0.5, 1.2);
    camera.tilt = between(random, -0.15, 0.15);
    camera.slant.x = between(random, -0.1, 0.1);
    camera.slant.y = between(random, -0.1, 0.1);
    camera.shade = between(random, 0, 0.55);
    camera.blur = between(random, 0.4, 1.4);
    camera.noise = between(random, 0, 9);
    camera.inverts = random_below(random, 3) == 0;
    camera.quality = (int)between(random, 45, 95);
    return camera;
}

static struct bitmap bitmap_of(struct blob file) {
    struct bitmap bitmap;
    ASSERT_OK(picture_decode(context, file.data, file.size, UINT64_MAX, &bitmap));
    return bitmap;
}

static const struct api_reply *post(const char *target, struct sink file) {
    return ASK(target, .body = file.data, .body_size = file.size);
}

static struct point point_at(const json_t *pixels, size_t index) {
    const json_t *pixel = json_array_get(pixels, index);
    return (struct point){json_number_value(json_array_get(pixel, 0)) + 0.5,
                          json_number_value(json_array_get(pixel, 1)) + 0.5};
}

/* In a perfect maze, a line that crosses no wall and passes every cell of the solution is the solution. */
static void assert_true_route(const json_t *pixels, const struct photo *photo, const struct bitmap *clean,
                              const json_t *geometry, const char *what) {
    const json_t *solution = json_object_get(geometry, "solution");
    size_t count = json_array_size(solution);
    bool *passed = context_zalloc(context, count, sizeof *passed);
    struct point *centres = context_alloc(context, count, sizeof *centres);
    for (size_t i = 0; i < count; i++)
        centres[i] = point_in(geometry_cell(geometry, json_array_get(solution, i)), "center");
    for (size_t i = 1; i < json_array_size(pixels); i++) {
        struct point from = point_at(pixels, i - 1), way = point_minus(point_at(pixels, i), from);
        for (int step = 0, steps = (int)(2 * point_length(way)) + 1; step <= steps; step++) {
            struct point at = project(&photo->to_clean, point_step(from, way, (double)step / steps));
            if (bitmap_rgba(clean, (size_t)at.y * clean->width + (size_t)at.x)[1] < 128)
                ck_abort_msg("%s crosses a wall", what);
            for (size_t j = 0; j < count; j++) passed[j] |= point_length(point_minus(at, centres[j])) < CELL;
        }
    }
    ck_assert_msg(count && !memchr(passed, false, count), "%s is not the solution", what);
}

START_TEST(the_route_is_true_or_the_photograph_is_refused) {
    unsigned solved = 0;
    for (unsigned seed = 0; seed < PHOTOS; seed++) {
        const char *query =
            context_format(context, "%s&cell=%d&wall=3&margin=30&seed=%u", recipes[_i], CELL, seed);
        struct random random = random_stream(query, 0);
        struct blob png = fetch_blob(NULL, "/maze?%s&fmt=png", query);
        struct bitmap clean = bitmap_of(png);
        struct camera camera = any_camera(&random);
        struct photo photo = photograph(context, &clean, &camera, seed);
        const struct api_reply *reply = post("/solve", photo.file);
        if (reply->status == 422) continue;
        json_t *answer = json_loads(body_of(reply), 0, NULL),
               *geometry =
                   json_loads(fetch_blob(NULL, "/maze?%s&show=solution&fmt=geometry", query).data, 0, NULL);
        assert_true_route(json_object_get(answer, "pixels"), &photo, &clean, geometry, query);
        json_decref(answer);
        json_decref(geometry);
        if (_i == 0)
            ck_assert_str_eq(member_of(reply, "length"),
                             member_of(ASK("/solve", .body = png.data, .body_size = png.size), "length"));
        solved++;
    }
    ck_assert_msg(solved >= PHOTOS - 1, "%s: only %u solved", recipes[_i], solved);
}
END_TEST

static struct sink drawn(const char *query) {
    struct blob png = fetch_blob(NULL, "/maze?%s&seed=1&fmt=png", query);
    return (struct sink){.data = (char *)png.data, .size = png.size};
}

START_TEST(pixels_can_only_be_solved) {
    struct sink file = drawn("shape=hex&w=8");
    ck_assert_str_eq(member_of(post("/solve", file), "read"), "{\"as\":\"pixels\",\"ends\":\"gaps\"}");
    static const char *const drawing[] = {"/solve?fmt=png", "/solve?fmt=svg&show=ends",
                                          "/render?fmt=pdf&show=solution"};
    for (size_t i = 0; i < COUNT_OF(drawing); i++) body_of(post(drawing[i], file));
    static const char *const needing_cells[] = {"/analyze",         "/braid",
                                                "/render",          "/solve?fmt=ascii",
                                                "/solve?start=1,0", "/solve?show=distances",
                                                "/solve?from=1,0",  "/verify?moves=E"};
    for (size_t i = 0; i < COUNT_OF(needing_cells); i++)
        assert_problem(post(needing_cells[i], file), 422, NULL, "needs cells");
}
END_TEST

START_TEST(the_reply_says_where_the_ends_came_from) {
    static const char *const cases[][3] = {
        {"w=9&cell=20&margin=20", "/solve?start_pixel=50,50&finish_pixel=90,130", "\"given\""},
        {"shape=polar&rings=5&openings=false&start=0,4&finish=0,2&show=ends", "/solve", "\"marks\""},
        {"w=9&openings=false&show=ends", "/solve", "\"marks\""},
        {"w=9&fg=white&bg=black", "/solve", "\"gaps\""},
    };
    const struct api_reply *reply = post(cases[_i][1], drawn(cases[_i][0]));
    ck_assert_msg(strstr(member_of(reply, "read"), cases[_i][2]), "%s", body_of(reply));
    ck_assert_str_eq(member_of(reply, "solved"), "true");
    if (_i == 0) ck_assert_str_eq(member_of(reply, "finish"), "[7,11]");
}
END_TEST

START_TEST(one_gap_leads_to_the_middle) {
    struct sink file = drawn("shape=polar&rings=6&cell=20&margin=10");
    ck_assert(strstr(member_of(post("/solve", file), "read"), "middle"));
    const maze_t *maze = maze_read(context, file.data, file.size, NULL);
    maze_position finish;
    ck_assert(maze && maze_picture_pixel(maze, grid_position(&maze->grid, maze->finish), &finish));
    double middle = maze->picture->bitmap.width / 2.0;
    ck_assert(hypot(finish.x - middle, finish.y - middle) < 20);
}
END_TEST

START_TEST(fine_mazes_keep_their_walls) {
    static const char *const queries[] = {"/maze?w=20&cell=2&wall=1&margin=0&seed=1&fmt=png",
                                          "/maze?w=16&seed=2&fmt=png"};
    static const char *const changes[] = {"jpg:-", "-rotate 7 -seed 1 -attenuate 0.3 +noise gaussian jpg:-"};
    struct blob clean = fetch_blob(NULL, "%s", queries[_i]),
                poor = pipe_through(clean, context_format(context, "convert png:- %s", changes[_i]));
    ck_assert_str_eq(member_of(ASK("/solve", .body = poor.data, .body_size = poor.size), "path"),
                     member_of(ASK("/solve", .body = clean.data, .body_size = clean.size), "path"));
}
END_TEST

START_TEST(what_cannot_be_solved_says_what_would_help) {
    assert_problem(post("/solve", drawn("shape=hex&w=8&openings=false")), 422, NULL, "start_pixel");
    assert_problem(post("/solve?start_pixel=1,9000", drawn("shape=hex&w=8")), 422, "start_pixel", "outside");
    assert_problem(ASK("/solve?start_pixel=1,1", .body = "# ###\n#   #\n### #\n"), 422, "start_pixel",
                   "picture");
    struct bitmap blank = {300,   300,  1, context_zalloc(context, 300, 300), {{255, 255, 255, 255}},
                           false, false};
    struct camera grainy = {.scale = 1, .shade = 0.5, .noise = 40, .quality = 80};
    assert_problem(post("/solve", photograph(context, &blank, &grainy, 1).file), 422, NULL, "no maze");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_route_is_true_or_the_photograph_is_refused, 0, COUNT_OF(recipes));
    tcase_add_test(tests, pixels_can_only_be_solved);
    tcase_add_loop_test(tests, the_reply_says_where_the_ends_came_from, 0, 4);
    tcase_add_test(tests, one_gap_leads_to_the_middle);
    tcase_add_loop_test(tests, fine_mazes_keep_their_walls, 0, 2);
    tcase_add_test(tests, what_cannot_be_solved_says_what_would_help);
}
