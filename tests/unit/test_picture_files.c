/* Picture files of every kind, as ImageMagick saves them. */
#include "mask/mask.h"
#include "read/picture/decode.h"
#include "support/ask.h"
#include "support/picture.h"

#include <maze/read.h>

static const char *const kinds[] = {
    "jpg:-",
    "-interlace plane -type truecolor jpg:-",
    "-colorspace cmyk jpg:-",
    "gif:-",
    "-interlace line gif:-",
    "webp:-",
    "-define webp:lossless=true webp:-",
    "bmp:-",
    "bmp2:-",
    "-type truecolor bmp3:-",
    "-type truecoloralpha bmp:-",
    "-type truecolor -define bmp:subtype=RGB565 bmp:-",
    "-blur 0x0.5 -type palette -compress rle bmp3:-",
};

static struct blob maze_picture(void) {
    return fetch_blob(NULL, "/maze?w=7&h=5&seed=3&fmt=png");
}

static struct blob convert(struct blob png, const char *options) {
    return pipe_through(png, context_format(context, "convert png:- %s", options));
}

static const struct api_reply *solve(struct blob file) {
    return ASK("/solve", .body = file.data, .body_size = file.size);
}

START_TEST(every_kind_gives_the_same_tiles_and_is_refused_when_cut_off) {
    struct blob file = convert(maze_picture(), kinds[_i]);
    ck_assert_str_eq(member_of(solve(file), "path"), member_of(solve(maze_picture()), "path"));
    for (size_t tenths = 3; tenths < 10; tenths++)
        assert_problem(solve((struct blob){file.data, file.size * tenths / 10}), 422, NULL, "damaged");
}
END_TEST

START_TEST(a_small_budget_fails_cleanly_at_every_stage) {
    struct blob file = convert(maze_picture(), kinds[_i]);
    bool was_read = false;
    for (size_t bytes = 0; !was_read; bytes += 8 << 10) {
        maze_context_options options = maze_context_defaults();
        options.budget = maze_budget_new(bytes);
        maze_context *small = maze_context_new(&options);
        was_read = maze_read(small, file.data, file.size, NULL);
        ck_assert_int_eq(maze_context_error(small)->status, was_read ? MAZE_OK : MAZE_INPUT_TOO_LARGE);
        maze_context_free(small);
        ck_assert_uint_eq(maze_budget_used(options.budget), 0);
        maze_budget_free(options.budget);
    }
}
END_TEST

static bool always(void *user) {
    (void)user;
    return true;
}

START_TEST(decoding_stops_at_the_deadline_and_when_cancelled) {
    static const char *const formats[] = {"png:-", "jpg:-", "gif:-", "bmp:-", "webp:-"};
    struct blob file = convert(maze_picture(), formats[_i / 2]);
    bool is_late = _i % 2;
    maze_context_options options = maze_context_defaults();
    options.cancelled = is_late ? NULL : always;
    maze_context *stopped = maze_context_new(&options);
    stopped->deadline_ns = is_late; /* long past, or none */
    stopped->next_check_ns = 0;
    stopped->credit = 4096; /* enough for the header, and not for the pixels */
    struct bitmap bitmap;
    ck_assert(!picture_decode(stopped, file.data, file.size, UINT64_MAX, &bitmap));
    ck_assert_int_eq(maze_context_error(stopped)->status, is_late ? MAZE_TIMED_OUT : MAZE_CANCELLED);
    maze_context_free(stopped);
}
END_TEST

START_TEST(a_jpeg_is_turned_as_its_exif_says) {
    /* What makes the stored picture from the upright one, for orientations 1 to 8. */
    static const char *const stored[] = {"",           "-flop",       "-rotate 180", "-flip",
                                         "-transpose", "-rotate 270", "-transverse", "-rotate 90"};
    char exif[] = "\xFF\xD8\xFF\xE1\0\x1E"
                  "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0";
    exif[sizeof exif - 4] = (char)(_i + 1);
    struct blob plain = convert(maze_picture(), context_format(context, "%s jpg:-", stored[_i]));
    struct sink file = sink_in_memory(context);
    sink_bytes(&file, exif, sizeof exif - 1);
    sink_bytes(&file, plain.data + 2, plain.size - 2);
    ck_assert_str_eq(member_of(solve((struct blob){file.data, file.size}), "path"),
                     member_of(solve(maze_picture()), "path"));
}
END_TEST

START_TEST(animations_and_huge_claims_are_refused) {
    assert_problem(solve(convert(maze_picture(), "\\( +clone -negate \\) gif:-")), 422, NULL, "animation");
    static const struct {
        const char *kind;
        size_t width_at;
    } claims[] = {{"gif:-", 0}, {"bmp3:-", 18}};
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        struct blob file = convert(maze_picture(), claims[i].kind);
        char *frame = memmem(file.data, file.size, ",\0\0\0\0", 5);
        memset(claims[i].width_at ? (char *)file.data + claims[i].width_at : frame + 5, 0x7F, 2);
        assert_problem(solve(file), 413, NULL, "a side");
    }
}
END_TEST

START_TEST(no_picture_is_decoded_before_the_hand_over) {
    struct blob file = convert(maze_picture(), "gif:-");
    struct api_settings settings = api_default_settings();
    struct api_request request =
        completed((struct api_request){.target = "/solve", .body = file.data, .body_size = file.size});
    struct api_reply reply;
    struct api_call *call = api_begin(context, &settings, &request, &reply);
    ck_assert(call);
    api_finish(call);
    ck_assert_int_eq(reply.status, 200);
}
END_TEST

START_TEST(an_orange_logo_on_white_is_its_own_shape_and_a_black_one_a_hole) {
    static const char *const formats[] = {"png", "jpg", "gif", "bmp", "webp"};
    for (int is_orange = 0; is_orange < 2; is_orange++) {
        struct blob file = convert(
            maze_picture(),
            context_format(context, "+delete -size 40x40 xc:white -fill %s -draw 'circle 20,20 20,8' %s:-",
                           is_orange ? "orange" : "black", formats[_i]));
        const maze_mask *mask = maze_mask_read(context, file.data, file.size);
        ASSERT_OK(mask);
        ck_assert(mask->cells[20 * 40 + 20] == is_orange && mask->cells[0] == !is_orange);
    }
}
END_TEST

void add_tests(TCase *tests) {

    tcase_add_loop_test(tests, every_kind_gives_the_same_tiles_and_is_refused_when_cut_off, 0,
                        COUNT_OF(kinds));
    tcase_add_loop_test(tests, a_small_budget_fails_cleanly_at_every_stage, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, decoding_stops_at_the_deadline_and_when_cancelled, 0, 10);
    tcase_add_loop_test(tests, a_jpeg_is_turned_as_its_exif_says, 0, 8);
    tcase_add_test(tests, animations_and_huge_claims_are_refused);
    tcase_add_test(tests, no_picture_is_decoded_before_the_hand_over);
    tcase_add_loop_test(tests, an_orange_logo_on_white_is_its_own_shape_and_a_black_one_a_hole, 0, 5);
}
