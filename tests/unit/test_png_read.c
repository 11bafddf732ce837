/* Mazes and masks from PNG files of every kind. */
#include "grid/picture.h"
#include "mask/mask.h"
#include "support/texts.h"

#include <png.h>
#include <zlib.h>

struct kind {
    int colour_type, depth, interlace;
};

static const struct kind kinds[] = {
    {PNG_COLOR_TYPE_RGB_ALPHA, 8, PNG_INTERLACE_NONE}, {PNG_COLOR_TYPE_RGB_ALPHA, 16, PNG_INTERLACE_ADAM7},
    {PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_ADAM7},      {PNG_COLOR_TYPE_RGB, 16, PNG_INTERLACE_NONE},
    {PNG_COLOR_TYPE_GRAY, 1, PNG_INTERLACE_ADAM7},     {PNG_COLOR_TYPE_GRAY, 4, PNG_INTERLACE_NONE},
    {PNG_COLOR_TYPE_GRAY, 16, PNG_INTERLACE_NONE},     {PNG_COLOR_TYPE_GRAY_ALPHA, 8, PNG_INTERLACE_NONE},
    {PNG_COLOR_TYPE_PALETTE, 4, PNG_INTERLACE_NONE},   {PNG_COLOR_TYPE_PALETTE, 8, PNG_INTERLACE_ADAM7},
};

/* Black, white, red, navy, cream, grey and clear. */
static const char ink_letters[] = "# rncg_";
static const png_color inks[] = {{0, 0, 0},       {255, 255, 255}, {200, 0, 0}, {0, 0, 120},
                                 {255, 245, 200}, {160, 160, 160}, {0, 0, 0}};
static const png_byte opacities[] = {255, 255, 255, 255, 255, 255, 0};

static void append(png_structp png, png_bytep bytes, size_t size) {
    sink_bytes(png_get_io_ptr(png), bytes, size);
}

static png_byte *put_pixel(png_byte *out, struct kind kind, char letter) {
    size_t ink = (size_t)(strchr(ink_letters, letter) - ink_letters);
    png_byte samples[4] = {inks[ink].red, inks[ink].green, inks[ink].blue};
    size_t count = kind.colour_type & PNG_COLOR_MASK_COLOR ? 3 : 1;
    if (kind.colour_type == PNG_COLOR_TYPE_PALETTE) samples[0] = ink, count = 1;
    if (kind.colour_type == PNG_COLOR_TYPE_GRAY && kind.depth < 8) samples[0] >>= 8 - kind.depth;
    if (kind.colour_type & PNG_COLOR_MASK_ALPHA) samples[count++] = opacities[ink];
    for (size_t i = 0; i < count * (kind.depth == 16 ? 2 : 1); i++)
        *out++ = samples[kind.depth == 16 ? i / 2 : i];
    return out;
}

/* A pixel for each letter of rows that each end in '/'. */
static struct sink encode(const char *rows, struct kind kind) {
    size_t width = strcspn(rows, "/"), height = strlen(rows) / (width + 1);
    struct sink file = sink_in_memory(context);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append, NULL);
    png_set_IHDR(png, info, width, height, kind.depth, kind.colour_type, kind.interlace, 0, 0);
    if (kind.colour_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, inks, COUNT_OF(inks));
        png_set_tRNS(png, info, opacities, COUNT_OF(opacities), NULL);
    }
    png_bytep *lines = context_alloc(context, height, sizeof *lines);
    for (size_t y = 0; y < height; y++) {
        png_byte *out = lines[y] = context_alloc(context, width, 8);
        for (size_t x = 0; x < width; x++) out = put_pixel(out, kind, rows[y * (width + 1) + x]);
    }
    png_set_rows(png, info, lines);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

static maze_t *read_pixels(const char *rows, struct kind kind) {
    struct sink file = encode(rows, kind);
    return maze_read(context, file.data, file.size, NULL);
}

static const char plain[] = "# ###/"
                            "#   #/"
                            "### #/"
                            "#   #/"
                            "# ###/";

START_TEST(every_colour_type_reads_alike) {
    const maze_t *maze = read_pixels(plain, kinds[_i]);
    ASSERT_OK(maze);
    ck_assert_str_eq(maze_in_brief(maze), "5x5 1,0>1,4 in 8");

    bool has_alpha =
        kinds[_i].colour_type & PNG_COLOR_MASK_ALPHA || kinds[_i].colour_type == PNG_COLOR_TYPE_PALETTE;
    struct sink file = encode(has_alpha ? " #_/g  /" : " ##/g  /", kinds[_i]);
    const maze_mask *mask = maze_mask_read(context, file.data, file.size);
    ASSERT_OK(mask);
    ck_assert(mask->width == 3 && mask->height == 2 && memcmp(mask->cells, "\1\0\0\1\1\1", 6) == 0);
}
END_TEST

static const char *const same_mazes[] = {
    "#r###/#rrr#/###r#/#rrr#/#r###/",                                   /* solved in red */
    "ncnnn/ncccn/nnncn/ncccn/ncnnn/",                                   /* navy on cream */
    "g ggg/g   g/ggg g/g   g/g ggg/",                                   /* pale walls */
    "#_###/#___#/###_#/#___#/#_###/",                                   /* on a clear ground */
    "       / # ### / #   # / ### # / #   # / # ### /       /   # # /", /* with a caption */
};

START_TEST(colours_and_captions_change_nothing) {
    const maze_t *maze = read_pixels(same_mazes[_i], kinds[0]);
    ASSERT_OK(maze);
    ck_assert_str_eq(maze_as_exits(maze), maze_as_exits(read_pixels(plain, kinds[0])));
}
END_TEST

START_TEST(the_picture_and_its_tile_edges_are_kept) {
    const maze_t *maze = read_pixels("         /"
                                     " #   ### /"
                                     " #     # /"
                                     " #     # /"
                                     " ##### # /",
                                     kinds[2]);
    ASSERT_OK(maze);
    ck_assert_str_eq(maze_in_brief(maze), "5x3 1,0>3,2 in 4");
    const struct source_picture *picture = maze->picture;
    ck_assert(picture->bitmap.width == 9 && picture->bitmap.height == 5 &&
              memcmp(picture->bitmap.pixels + 4 * 9, "\xFF\xFF\xFF\xFF\0\0\0\xFF", 8) == 0);
    static const uint32_t columns[] = {1, 2, 5, 6, 7, 8}, rows[] = {1, 2, 4, 5};
    ck_assert(memcmp(picture->column_edges, columns, sizeof columns) == 0);
    ck_assert(memcmp(picture->row_edges, rows, sizeof rows) == 0);
}
END_TEST

static maze_t *draw_and_read(const maze_t *maze, maze_output output) {
    size_t size;
    output.format = "png";
    const char *file = text_written(maze, output, &size);
    return maze_read(context, file, size, NULL);
}

START_TEST(our_own_pictures_come_back) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.seed = "picture";
    recipe.width = 12;
    const maze_t *maze = maze_generate(context, &recipe);
    maze_output output = maze_output_defaults();
    if (_i == 1) output.cell = 7, output.wall = 3, output.margin = 4;
    if (_i == 2) output.show = MAZE_SHOW_SOLUTION | MAZE_SHOW_ENDS;
    if (_i == 3) output.title = "Find the way through";
    if (_i == 4) output.fg = "darkgreen", output.bg = "transparent";
    if (_i == 5) output.show = MAZE_SHOW_DISTANCES;
    const maze_t *tiles = draw_and_read(maze, output);
    ASSERT_OK(tiles);
    int moves = (int)maze_solution_length(maze_solve(maze, NULL));
    ck_assert_str_eq(maze_in_brief(tiles), context_format(context, "25x25 1,0>23,24 in %d", 2 * moves + 2));
    ck_assert_str_eq(maze_warnings(tiles), "");
}
END_TEST

START_TEST(arrows_bridges_and_black_marks_do_not_pass_in_silence) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.seed = "5";
    recipe.width = 10;
    if (_i == 0) recipe.changes.oneway = 0.5;
    if (_i == 1) recipe.weave = 1;
    if (_i == 2) recipe.changes.start = (maze_position){3, 3, 0};
    const maze_t *tiles = draw_and_read(maze_generate(context, &recipe), maze_output_defaults());
    if (tiles)
        ck_assert_str_ne(maze_warnings(tiles), "");
    else
        assert_error(MAZE_BAD_INPUT, "", "picture");
}
END_TEST

START_TEST(a_straight_corridor_keeps_its_mouths) {
    const maze_t *maze = read_pixels("#  #/#  #/#  #/#  #/", kinds[0]);
    ASSERT_OK(maze);
    ck_assert_str_eq(maze_in_brief(maze), "3x3 1,0>1,2 in 2");
}
END_TEST

START_TEST(a_dark_logo_on_a_clear_ground_is_its_own_shape) {
    struct sink file = encode("#n/#_/", kinds[0]);
    const maze_mask *mask = maze_mask_read(context, file.data, file.size);
    ASSERT_OK(mask);
    ck_assert_mem_eq(mask->cells, "\1\1\1\0", 4);
}
END_TEST

START_TEST(blank_and_damaged_files_are_refused) {
    ck_assert(!read_pixels("  /  /", kinds[0]));
    assert_error(MAZE_BAD_INPUT, "", "no maze");
    struct sink file = encode("##/##/", kinds[0]);
    ck_assert(!maze_mask_read(context, file.data, file.size));
    assert_error(MAZE_BAD_INPUT, "", "no cells");

    enum { SIGNATURE = 8, TRAILER = 20 };
    file = encode(plain, kinds[0]);
    for (size_t size = SIGNATURE; size < file.size - TRAILER; size++) {
        ck_assert(!maze_read(context, file.data, size, NULL));
        assert_error(MAZE_BAD_INPUT, "", "damaged");
    }
}
END_TEST

static void claim_size(struct sink file, uint32_t side) {
    enum { CHUNK_NAME = 12, WIDTH = 16, HEIGHT = 20, CHECKSUM = 29 };
    png_byte *bytes = (png_byte *)file.data;
    png_save_uint_32(bytes + WIDTH, side);
    png_save_uint_32(bytes + HEIGHT, side);
    png_save_uint_32(bytes + CHECKSUM, crc32(0, bytes + CHUNK_NAME, CHECKSUM - CHUNK_NAME));
}

/* The budget is far too small for the pixels, so its own error would show if they were asked for. */
START_TEST(a_huge_claim_is_refused_before_allocating) {
    static const struct {
        uint32_t side;
        bool is_mask;
        maze_status status;
        const char *mention;
    } claims[] = {
        {2000000000, false, MAZE_INPUT_TOO_LARGE, "16384 a side"},
        {32768, true, MAZE_INPUT_TOO_LARGE, "16384 a side"},
        {10000, true, MAZE_INPUT_TOO_LARGE, "3333 by 3333 would fit"},
        {10000, false, MAZE_BAD_INPUT, "too short"},
    };
    struct sink file = encode(plain, kinds[0]);
    maze_context_options options = maze_context_defaults();
    options.budget = maze_budget_new(1 << 17);
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        maze_context *small = maze_context_new(&options);
        claim_size(file, claims[i].side);
        ck_assert(claims[i].is_mask ? !maze_mask_read(small, file.data, file.size)
                                    : !maze_read(small, file.data, file.size, NULL));
        const maze_error *error = maze_context_error(small);
        ck_assert_msg(error->status == claims[i].status && strstr(error->detail, claims[i].mention), "%s",
                      error->detail);
        maze_context_free(small);
    }
    maze_budget_free(options.budget);
}
END_TEST

/* Each allocation fails in turn, libpng's among them. */
START_TEST(a_small_budget_fails_cleanly) {
    struct sink file = encode(plain, kinds[1]);
    bool was_read = false;
    for (size_t bytes = 0; !was_read; bytes += 64) {
        maze_context_options options = maze_context_defaults();
        options.budget = maze_budget_new(bytes);
        maze_context *small = maze_context_new(&options);
        was_read = maze_read(small, file.data, file.size, NULL);
        ck_assert_int_eq(maze_context_error(small)->status, was_read ? MAZE_OK : MAZE_INPUT_TOO_LARGE);
        maze_context_free(small);
        maze_budget_free(options.budget);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_colour_type_reads_alike, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, colours_and_captions_change_nothing, 0, COUNT_OF(same_mazes));
    tcase_add_test(tests, the_picture_and_its_tile_edges_are_kept);
    tcase_add_loop_test(tests, our_own_pictures_come_back, 0, 6);
    tcase_add_loop_test(tests, arrows_bridges_and_black_marks_do_not_pass_in_silence, 0, 3);
    tcase_add_test(tests, a_straight_corridor_keeps_its_mouths);
    tcase_add_test(tests, a_dark_logo_on_a_clear_ground_is_its_own_shape);
    tcase_add_test(tests, blank_and_damaged_files_are_refused);
    tcase_add_test(tests, a_huge_claim_is_refused_before_allocating);
    tcase_add_test(tests, a_small_budget_fails_cleanly);
}
