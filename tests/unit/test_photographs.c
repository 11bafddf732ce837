/* Mazes of every shape, photographed badly: the answer is the true route or a refusal. */
#include "base/random.h"
#include "read/picture/decode.h"
#include "support/ask.h"
#include "support/photo.h"
#include "support/picture.h"

#include <maze/read.h>

enum { CELL = 28, PHOTOS = 8 };

static const struct {
    const char *query;
    bool is_square;
} recipes[] = {
    {"w=12&h=9", true},
    {"w=14&mask=heart", true},
    {"w=9&h=8&style=inset", false},
    {"shape=hex&w=9&h=8", false},
    {"shape=hex&w=8&h=7&style=inset", false},
    {"shape=triangle&w=15&h=8", false},
    {"shape=polar&rings=5&start=0,4&finish=9,4", false},
    {"shape=upsilon&w=8&h=7", false},
    {"shape=voronoi&w=9&h=8", false},
    {"shape=penrose&w=9&h=8", false},
    {"shape=cairo&w=9&h=8", false},
    {"shape=rhombille&w=9&h=8", false},
    {"shape=snub-square&w=9&h=8", false},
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

static struct sink sink_of(struct blob file) {
    return (struct sink){.data = (char *)file.data, .size = file.size};
}

/* False if the reply owns that it found no way. Any answer must be the route of the maze that the query
 * draws. */
static bool is_solved_truly(const struct api_reply *reply, const struct photo *photo, const char *query) {
    if (reply->status == 422 || strstr(reply->body, "No way was found")) return false;
    struct bitmap clean = bitmap_of(fetch_blob(NULL, "/maze?%s&fmt=png", query));
    json_t *answer = json_loads(body_of(reply), 0, NULL),
           *geometry =
               json_loads(fetch_blob(NULL, "/maze?%s&show=solution&fmt=geometry", query).data, 0, NULL);
    assert_true_route(json_object_get(answer, "pixels"), photo, &clean, geometry, query);
    json_decref(answer);
    json_decref(geometry);
    return true;
}

static struct photo any_photo(struct sink png, const char *query) {
    struct random random = random_stream(query, 0);
    struct bitmap clean = bitmap_of((struct blob){png.data, png.size});
    struct camera camera = any_camera(&random);
    return photograph(context, &clean, &camera, random_below(&random, 1000));
}

START_TEST(the_route_is_true_or_the_photograph_is_refused) {
    unsigned solved = 0;
    for (unsigned seed = 0; seed < PHOTOS; seed++) {
        const char *query =
            context_format(context, "%s&cell=%d&wall=3&margin=30&seed=%u", recipes[_i].query, CELL, seed);
        struct sink png = sink_of(fetch_blob(NULL, "/maze?%s&fmt=png", query));
        struct photo photo = any_photo(png, query);
        const struct api_reply *reply = post("/solve", photo.file);
        if (!is_solved_truly(reply, &photo, query)) continue;
        solved++;
        if (!recipes[_i].is_square) continue;
        ck_assert_str_eq(member_of(reply, "read"), "{\"as\":\"png\",\"ends\":\"gaps\"}");
        ck_assert_str_eq(member_of(reply, "path"), member_of(post("/solve", png), "path"));
    }
    ck_assert_msg(solved >= PHOTOS - 1, "%s: only %u solved", recipes[_i].query, solved);
}
END_TEST

/* A way that needs no tunnel or seam may be found. No other may be made up, nor may the maze be called
 * unsolvable with no warning. */
START_TEST(bridges_and_seams_are_never_misread) {
    static const char *const kinds[] = {"w=9&h=8&weave=0.1", "w=9&h=8&weave=1",
                                        "w=9&h=8&weave=0.3&style=bore", "w=5&h=5&weave=0.5",
                                        "shape=cube&w=3"};
    for (unsigned seed = 0; seed < PHOTOS; seed++) {
        const char *query =
            context_format(context, "%s&cell=%d&wall=3&margin=30&seed=%u", kinds[_i], CELL, seed);
        struct photo clean = {sink_of(fetch_blob(NULL, "/maze?%s&fmt=png", query)), NO_PROJECTION},
                     photo = any_photo(clean.file, query);
        is_solved_truly(post("/solve", clean.file), &clean, query);
        is_solved_truly(post("/solve", photo.file), &photo, query);
    }
}
END_TEST

START_TEST(the_floor_of_a_small_closed_maze_is_not_taken_for_its_walls) {
    const char *query =
        context_format(context, "shape=%s&w=%d&h=4&openings=false&seed=%d&cell=%d&wall=%d&margin=90",
                       _i % 2 ? "hex" : "square", 4 + _i % 3, _i, CELL, 3 + _i / 2);
    json_t *geometry =
               json_loads(fetch_blob(NULL, "/maze?%s&show=solution&fmt=geometry", query).data, 0, NULL),
           *way = json_object_get(geometry, "solution");
    struct point start = point_in(geometry_cell(geometry, json_array_get(way, 0)), "center"),
                 finish = point_in(geometry_cell(geometry, json_array_get(way, json_array_size(way) - 1)),
                                   "center");
    json_decref(geometry);
    struct photo clean = {sink_of(fetch_blob(NULL, "/maze?%s&fmt=png", query)), NO_PROJECTION};
    const struct api_reply *reply =
        post(context_format(context, "/solve?start_pixel=%d,%d&finish_pixel=%d,%d", (int)start.x,
                            (int)start.y, (int)finish.x, (int)finish.y),
             clean.file);
    ck_assert_msg(is_solved_truly(reply, &clean, query), "%s is refused", query);
    if (_i % 2) assert_problem(post("/solve", clean.file), 422, NULL, "start_pixel");
}
END_TEST

static struct sink drawn(const char *query) {
    return sink_of(fetch_blob(NULL, "/maze?%s&seed=1&fmt=png", query));
}

static struct sink changed(struct sink file, const char *change) {
    return sink_of(pipe_through((struct blob){file.data, file.size},
                                context_format(context, "convert -seed 1 png:- -type truecolor %s", change)));
}

static void assert_warns(const struct api_reply *reply, const char *mention) {
    ck_assert_msg(strstr(member_of(reply, "warnings"), mention), "%s", member_of(reply, "warnings"));
}

#define LINES "w=10&h=8&cell=24&wall=4&margin=60"
#define BLOCKS "w=10&h=8&cell=24&wall=12&margin=0"
#define MARKED "&openings=false&show=ends"

static const struct {
    const char *what, *maze, *change, *warning;
} settings[] = {
    {"a table", LINES,
     "\\( -size 70x500 xc:gray50 +noise gaussian +noise gaussian -resize '600x500!' +level-colors black,peru "
     "\\) +swap -gravity center -composite jpg:-",
     NULL},
    {"a frame and a rule", LINES,
     "-fill none -stroke black -strokewidth 3 -draw 'rectangle 40,40 324,276 line 0,25 400,25' jpg:-", NULL},
    {"a colour bar", LINES MARKED,
     "-fill none -stroke black -strokewidth 3 -draw 'rectangle 330,20 345,300' jpg:-", NULL},
    {"a drawing at a gap", LINES,
     "-fill none -stroke black -strokewidth 3 -draw 'ellipse 75,25 50,18 0,360 ellipse 75,25 30,9 0,360 line "
     "25,25 125,25' jpg:-",
     NULL},
    {"a window", BLOCKS MARKED,
     "-bordercolor white -border 20 -background gray20 -splice 0x30 -fill lime -draw 'circle 15,15 15,21' "
     "-fill red -draw 'circle 40,15 40,21' -bordercolor black -border 40 jpg:-",
     NULL},
    {"a chart's frame", BLOCKS, "-bordercolor black -border 1 -bordercolor white -border 30 png:-",
     "thinner"},
    {"lines between tiles", BLOCKS, "-fx 'i%12==0||j%12==0?0.3:u' png:-", "thinner"},
    {"graph paper", LINES, "-fx 'i%12==1||j%12==1?u*0.5:u' png:-", "paler"},
    {"a narrow sheet on a dark table", "w=7&h=6&cell=90&wall=4&margin=90",
     "-bordercolor gray15 -border 60 -fill white -draw 'rectangle 0,0 150,100' jpg:-", NULL},
    {"a wide sheet on a dark table", "w=6&h=6&cell=50&wall=25&margin=220",
     "-bordercolor gray15 -border 60 -fill white -draw 'rectangle 0,150 70,400 rectangle 600,0 900,130' "
     "jpg:-",
     NULL},
    {"walls as wide as shadows", "w=4&h=4&cell=120&wall=60&margin=90",
     "+level 25%,80% \\( -size 720x720 gradient:white-gray70 \\) -compose multiply -composite jpg:-", NULL},
    {"white walls on a white page", "w=10&h=8&cell=24&wall=12&margin=6",
     "-negate -bordercolor white -border 70 -resize 130% png:-", NULL},
    {"a plot's default colours", BLOCKS,
     "+level-colors '#fde725,#440154' -bordercolor black -border 1 -bordercolor white -border 70 png:-",
     NULL},
    {"blue on black", LINES, "+level-colors blue,black -resize 130% png:-", NULL},
    {"a drawn solution", LINES MARKED ",solution&path_color=gold", "-resize 130% jpg:-", "Coloured"},
    {"a second maze", LINES, "\\( +clone -flop -resize 80% \\) +append jpg:-", "more than one maze"},
};

START_TEST(what_lies_round_a_maze_or_over_it_changes_nothing) {
    struct sink clean = drawn(settings[_i].maze);
    const struct api_reply *reply = post("/solve", changed(clean, settings[_i].change));
    const char *path = member_of(post("/solve", clean), "path");
    ck_assert_msg(reply->status == 200 && strcmp(member_of(reply, "path"), path) == 0, "%s: %.600s",
                  settings[_i].what, reply->body);
    if (settings[_i].warning) assert_warns(reply, settings[_i].warning);
}
END_TEST

START_TEST(a_coloured_caption_is_no_mark) {
    const struct api_reply *reply =
        post("/solve", changed(drawn(LINES), "-fill red -draw 'rectangle 200,20 220,35' jpg:-"));
    ck_assert_msg(!strstr(body_of(reply), "warnings"), "%s", member_of(reply, "warnings"));
}
END_TEST

START_TEST(walls_that_have_partly_faded_are_still_walls) {
    struct sink clean = drawn("shape=hex&w=12&cell=28&wall=2&margin=40");
    struct sink faded =
        changed(clean, "-fx 'i>w/3&&i<w*0.7&&j>h/3&&j<h*0.7&&(i+j)%14<6?1-(1-u)*0.3:u' jpg:-");
    const struct api_reply *reply = post("/solve", faded);
    double length = strtod(member_of(post("/solve", clean), "length"), NULL);
    ck_assert_double_eq_tol(strtod(member_of(reply, "length"), NULL), length, length / 30);
}
END_TEST

START_TEST(hexagons_seen_askew_are_no_square_grid) {
    static const char *const cases[][2] = {
        {"w=5&h=7&cell=37&wall=4&seed=90", "-shear 1.2x1.9 -rotate -5.8 jpg:-"},
        {"w=8&h=9&cell=24&wall=3&seed=469", "-shear 2x2.1 -rotate -16.2 jpg:-"},
        {"w=11&h=8&cell=39&wall=2&seed=598", "-shear -0.5x-1.8 -rotate 12.6 jpg:-"},
    };
    struct sink clean = sink_of(fetch_blob(NULL, "/maze?shape=hex&margin=40&fmt=png&%s", cases[_i][0]));
    const struct api_reply *reply = post("/solve", changed(clean, cases[_i][1]));
    ck_assert_str_eq(member_of(reply, "read"), "{\"as\":\"pixels\",\"ends\":\"gaps\"}");
}
END_TEST

START_TEST(a_picture_that_takes_too_long_is_told_to_shrink) {
    struct sink file = changed(drawn(LINES), "-resize 300% jpg:-");
    maze_context *late = maze_context_new(NULL);
    late->deadline_ns = 1; /* long past */
    ck_assert(!maze_read(late, file.data, file.size, NULL));
    ck_assert_int_eq(maze_context_error(late)->status, MAZE_TIMED_OUT);
    ck_assert(strstr(maze_context_error(late)->detail, "Crop it"));
    maze_context_free(late);
}
END_TEST

/* The west wall covers x from 58 to 61. */
START_TEST(a_tap_on_a_wall_moves_to_the_nearest_passage) {
    struct sink file = changed(drawn(LINES), _i ? "jpg:-" : "png:-");
    const struct api_reply *reply = post("/solve?start_pixel=60,74", file);
    ck_assert_str_eq(member_of(reply, "start"), "[1,1]");
    assert_warns(reply, "start_pixel is in no passage, so the nearest was taken, at 62,74");
    assert_problem(post("/solve?start_pixel=5,160", file), 422, "start_pixel", "outside");
}
END_TEST

START_TEST(a_middle_that_is_no_room_is_a_guess) {
    struct sink plugged = changed(drawn(LINES), "-draw 'rectangle 60,60 90,63' jpg:-");
    assert_warns(post("/solve", plugged), "nothing marks a goal");
    ck_assert(!strstr(body_of(post("/solve", drawn("shape=polar&rings=6&cell=20"))), "warnings"));
}
END_TEST

START_TEST(a_photograph_of_a_maze_with_no_way_says_so) {
    struct sink maze = sink_of(fetch_blob(NULL, "/maze?" LINES "&seed=1&fmt=png"));
    const struct api_reply *reply =
        post("/solve", changed(maze, "-draw 'rectangle 60,84 87,87 rectangle 84,60 87,87' -rotate 3 jpg:-"));
    ck_assert_msg(reply->status == 422 || strcmp(member_of(reply, "solved"), "false") == 0, "%.600s",
                  reply->body);
}
END_TEST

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

START_TEST(a_blurred_star_is_a_goal_and_no_crack) {
    struct sink clean = drawn("shape=polar&rings=8&cell=22&wall=3&margin=40");
    const struct api_reply *reply =
        post("/solve", changed(clean, "-rotate 1.5 +level 15%,90% -blur 0x1 jpg:-"));
    ck_assert_str_eq(member_of(reply, "solved"), "true");
    ck_assert_msg(!strstr(body_of(reply), "crack"), "%s", member_of(reply, "warnings"));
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

/* Each gives the tiles and the ends that 1.0.0 found. */
static const struct {
    const char *what, *query, *start, *finish, *length;
} crisp_pictures[] = {
    {"a line with no wall", "w=8&h=2&seed=35&cell=10&wall=6", "[1,0]", "[11,4]", "18"},
    {"a small closed maze", "w=8&h=2&seed=48&cell=10&wall=5&openings=false", "[1,1]", "[9,3]", "10"},
    {"no margin", "w=8&h=3&seed=369&cell=30&wall=8&margin=0", "[1,0]", "[14,6]", "23"},
    {"notches", "w=15&h=5&seed=0&cell=30&wall=2&cull=0.5", "[1,0]", "[29,10]", "58"},
    {"a heat map", "w=15&h=30&seed=2279&cell=6&wall=4&margin=1&show=distances", "[1,0]", "[29,60]", "208"},
    {"a stub of a solution", "w=15&h=30&seed=654&wall=6&margin=0&show=solution,ends", "[1,0]", "[29,60]",
     "264"},
};

START_TEST(a_crisp_picture_keeps_its_tiles) {
    const struct api_reply *reply =
        post("/solve", sink_of(fetch_blob(NULL, "/maze?%s&fmt=png", crisp_pictures[_i].query)));
    ck_assert_msg(reply->status == 200, "%s: %s", crisp_pictures[_i].what, reply->body);
    ck_assert_str_eq(member_of(reply, "start"), crisp_pictures[_i].start);
    ck_assert_str_eq(member_of(reply, "finish"), crisp_pictures[_i].finish);
    ck_assert_str_eq(member_of(reply, "length"), crisp_pictures[_i].length);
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
    tcase_add_loop_test(tests, bridges_and_seams_are_never_misread, 0, 5);
    tcase_add_loop_test(tests, the_floor_of_a_small_closed_maze_is_not_taken_for_its_walls, 0, 16);
    tcase_add_loop_test(tests, what_lies_round_a_maze_or_over_it_changes_nothing, 0, COUNT_OF(settings));
    tcase_add_loop_test(tests, a_tap_on_a_wall_moves_to_the_nearest_passage, 0, 2);
    tcase_add_test(tests, a_coloured_caption_is_no_mark);
    tcase_add_test(tests, walls_that_have_partly_faded_are_still_walls);
    tcase_add_loop_test(tests, hexagons_seen_askew_are_no_square_grid, 0, 3);
    tcase_add_test(tests, a_picture_that_takes_too_long_is_told_to_shrink);
    tcase_add_test(tests, a_middle_that_is_no_room_is_a_guess);
    tcase_add_test(tests, a_photograph_of_a_maze_with_no_way_says_so);
    tcase_add_test(tests, pixels_can_only_be_solved);
    tcase_add_loop_test(tests, the_reply_says_where_the_ends_came_from, 0, 4);
    tcase_add_test(tests, a_blurred_star_is_a_goal_and_no_crack);
    tcase_add_loop_test(tests, a_crisp_picture_keeps_its_tiles, 0, COUNT_OF(crisp_pictures));
    tcase_add_test(tests, one_gap_leads_to_the_middle);
    tcase_add_loop_test(tests, fine_mazes_keep_their_walls, 0, 2);
    tcase_add_test(tests, what_cannot_be_solved_says_what_would_help);
}
