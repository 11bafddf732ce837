#include "base/context.h"
#include "grid/maze.h"
#include "grid/search.h"
#include "mask/mask.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static maze_recipe recipe_of(const char *mask, const char *text, int32_t width, int32_t height) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.seed = "1";
    recipe.mask = mask;
    recipe.text = text;
    recipe.width = width ? width : MAZE_UNSET;
    recipe.height = height ? height : MAZE_UNSET;
    return recipe;
}

static maze_recipe on_shape(const char *shape, const char *mask, const char *text, int32_t size) {
    bool polar = strcmp(shape, "polar") == 0;
    maze_recipe recipe = recipe_of(mask, text, polar ? 0 : size, 0);
    recipe.shape = shape;
    if (polar && size) recipe.rings = size;
    return recipe;
}

static const struct grid *grid_of(maze_recipe recipe) {
    maze_t *maze = maze_generate(context, &recipe);
    ASSERT_OK(maze);
    return &maze->grid;
}

/* As an inline mask; levels follow one another. */
static const char *picture_of(maze_recipe recipe) {
    const struct grid *grid = grid_of(recipe);
    char *picture = context_alloc(context, grid->count, 2), *end = picture;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (cell > 0 && grid_position(grid, cell).x == 0) *end++ = '/';
        *end++ = grid_is_hole(grid, cell) ? 'x' : '.';
    }
    *end = '\0';
    return picture;
}

static unsigned regions_of(const struct grid *grid) {
    struct search search;
    ASSERT_OK(search_init(&search, grid));
    unsigned regions = 0;
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (!grid_is_hole(grid, cell) && !search_has_reached(&search, cell))
            regions += search_run(&search, SEARCH_TOUCHING, cell, NO_CELL);
    search_release(&search);
    return regions;
}

static const struct {
    const char *mask, *text;
    int32_t width, height;
    const char *picture;
} pictures[] = {
    {"..x/X.#", NULL, 0, 0, "..x/x.x"},
    {".../.", NULL, 0, 0, ".../.xx"},
    {". .  //../", NULL, 0, 0, ".x./xxx/..x"},
    {"# #/###", NULL, 0, 0, ".x./..."},
    {"█ █/ x", NULL, 0, 0, ".x./x.x"},
    {".x/..", NULL, 4, 2, "..xx/...."},
    {".x", NULL, 4, 0, "..xx/..xx"},
    {".x", NULL, 0, 2, "..xx/..xx"},
    {"x.xxxx/x.xxxx", NULL, 2, 1, ".x"},
    {"diamond", NULL, 5, 0, "xx.xx/x...x/...../x...x/xx.xx"},
    {"CIRCLE", NULL, 6, 4, "xx..xx/x....x/x....x/xx..xx"},
    {"42", NULL, 9, 7, "........./.x...xxx./.x.....x./.xxx.xxx./...x.x.../...x.xxx./........."},
    {NULL, "i!", 7, 9, "......./.xxx.x./..x..x./..x..x./..x..x./..x..x./..x..../.xxx.x./......."},
};

START_TEST(masks_give_these_pictures) {
    ck_assert_str_eq(
        picture_of(recipe_of(pictures[_i].mask, pictures[_i].text, pictures[_i].width, pictures[_i].height)),
        pictures[_i].picture);
}
END_TEST

START_TEST(inverting_swaps_cells_and_holes_on_every_level) {
    maze_recipe recipe = recipe_of("..x/x..", NULL, 0, 0);
    recipe.invert = true;
    recipe.levels = 2;
    ck_assert_str_eq(picture_of(recipe), "xx./.xx/xx./.xx");
}
END_TEST

START_TEST(a_polar_grid_looks_under_each_centre) {
    ck_assert_str_eq(picture_of(on_shape("polar", "../x.", NULL, 3)), "./..x.../...xxx......");
    ck_assert_uint_eq(grid_of(on_shape("polar", "circle", NULL, 60))->holes, 0);
}
END_TEST

START_TEST(outlines_are_one_region_at_every_size) {
    for (size_t i = 0; strcmp(mask_silhouette_name(NULL, i), "42") != 0; i++)
        for (int32_t size = 1; size <= 40; size++) {
            maze_recipe recipe = on_shape(shape_at(_i)->name, mask_silhouette_name(NULL, i), NULL, size);
            ck_assert_msg(regions_of(grid_of(recipe)) == 1, "%s at %d", recipe.mask, size);
            if (shape_at(_i)->is_round) continue;
            recipe.height = 1 + size * 7 % 23;
            ck_assert_msg(regions_of(grid_of(recipe)) == 1, "%s at %d by %d", recipe.mask, size,
                          recipe.height);
        }
}
END_TEST

/* The area, as a share of the square on the outline's width, shows any stretching. */
START_TEST(outlines_keep_their_proportions) {
    static const struct {
        const char *name;
        double area;
    } outlines[] = {
        {"circle", 0.785}, {"diamond", 0.5}, {"triangle", 0.433}, {"hexagon", 0.650}, {"heart", 0.584}};
    const struct shape *shape = shape_at(_i);
    for (size_t i = 0; i < COUNT_OF(outlines); i++) {
        maze_recipe recipe = on_shape(shape->name, outlines[i].name, NULL, 150);
        recipe.height = 300;
        const struct grid *grid = grid_of(recipe);
        double cells_in_square = 150.0 * 150 * shape->column_pitch / shape->row_pitch;
        ck_assert_double_eq_tol((grid->count - grid->holes) / cells_in_square, outlines[i].area, 0.015);
    }
}
END_TEST

START_TEST(an_inverted_letter_is_one_region) {
    for (const char *letter = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#&@+-/()"; *letter; letter++) {
        maze_recipe recipe = on_shape(shape_at(_i)->name, NULL, (char[]){*letter, '\0'}, 0);
        recipe.invert = true;
        ck_assert_msg(regions_of(grid_of(recipe)) == 1, "%c", *letter);
    }
}
END_TEST

START_TEST(lettering_with_no_size_fits_and_is_repeated_by_that_size) {
    static const char *const masks[] = {NULL, "circle", "heart", "diamond", "triangle", "hexagon"};
    static const char *const texts[] = {"I", "HI", "MMMMMMMMMMMM", "will you ♥ me?", "1\n2\n3"};
    for (size_t i = 0; i < COUNT_OF(masks) * COUNT_OF(texts); i++) {
        maze_recipe recipe =
            on_shape(shape_at(_i)->name, masks[i % COUNT_OF(masks)], texts[i / COUNT_OF(masks)], 0);
        const struct grid *grid = grid_of(recipe);
        maze_recipe sized = recipe;
        *(grid->row_starts ? &sized.rings : &sized.height) = (int32_t)grid->height;
        if (!grid->row_starts) sized.width = (int32_t)grid->width;
        ck_assert(strcmp(picture_of(sized), picture_of(recipe)) == 0);
    }
    ck_assert_uint_eq(regions_of(grid_of(on_shape(shape_at(_i)->name, "42", NULL, 0))), 1);
}
END_TEST

START_TEST(long_text_breaks_at_spaces) {
    ck_assert_str_eq(picture_of(recipe_of(NULL, "AB  CD", 13, 18)),
                     picture_of(recipe_of(NULL, " ab\r\ncd\n", 13, 18)));
}
END_TEST

static const struct {
    const char *mask, *text;
    int32_t width;
    const char *param, *mention;
} refusals[] = {
    {"cirlce", NULL, 0, "mask", "circle"},
    {"../.O", NULL, 0, "mask", "Row 2 has \"O\" at column 2"},
    {"/ /", NULL, 0, "mask", "no cells"},
    {".xx", NULL, 1, "mask", "no cells"},
    {"42", NULL, 8, "mask", "w=9 and h=8"},
    {"42", "A", 0, "text", "mask=42"},
    {NULL, "HELLO", 20, "text", "w=31 and h=20"},
    {"diamond", "HI", 14, "text", "middle of the mask"},
    {NULL, "Zoë", 0, "text", "\"ë\" (U+00EB)"},
    {NULL, "\xFF", 0, "text", "UTF-8"},
    {NULL, "  ", 0, "text", "blank"},
};

START_TEST(bad_masks_are_refused) {
    maze_recipe recipe = recipe_of(refusals[_i].mask, refusals[_i].text, refusals[_i].width, 0);
    ck_assert_ptr_null(maze_generate(context, &recipe));
    assert_error(MAZE_BAD_PARAMETER, refusals[_i].param, refusals[_i].mention);
}
END_TEST

START_TEST(the_size_that_a_refusal_offers_does_fit) {
    maze_recipe recipe = on_shape("polar", NULL, "HI", 10);
    ck_assert_ptr_null(maze_generate(context, &recipe));
    recipe.rings = (int32_t)strtol(strrchr(maze_context_error(context)->detail, '=') + 1, NULL, 10);
    assert_error(MAZE_BAD_PARAMETER, "text", "rings=");
    ck_assert_uint_gt(grid_of(recipe)->holes, 0);
}
END_TEST

START_TEST(inverting_needs_holes) {
    maze_recipe recipe = recipe_of(NULL, NULL, 0, 0);
    recipe.invert = true;
    ck_assert_ptr_null(maze_generate(context, &recipe));
    assert_error(MAZE_BAD_PARAMETER, "invert", "needs one of these: mask");
    recipe.mask = "../..";
    ck_assert_ptr_null(maze_generate(context, &recipe));
    assert_error(MAZE_BAD_PARAMETER, "invert", "no cells");
}
END_TEST

START_TEST(a_file_is_blamed_by_line_and_column) {
    ck_assert_ptr_null(mask_from_text(context, "..\n█.?\n", strlen("..\n█.?\n"), '\n'));
    ck_assert_uint_eq(maze_context_error(context)->line, 2);
    ck_assert_uint_eq(maze_context_error(context)->column, 3);
    assert_error(MAZE_BAD_INPUT, "", "\"?\"");
    ck_assert_ptr_null(mask_new(context, 65536, 65536));
    assert_error(MAZE_OVER_LIMIT, "mask", "limit");
}
END_TEST

void add_tests(TCase *tests) {
    enum { STRAIGHT_SHAPES = 4, SHAPES = 5 };
    tcase_add_loop_test(tests, masks_give_these_pictures, 0, COUNT_OF(pictures));
    tcase_add_test(tests, inverting_swaps_cells_and_holes_on_every_level);
    tcase_add_test(tests, a_polar_grid_looks_under_each_centre);
    tcase_add_loop_test(tests, outlines_are_one_region_at_every_size, 0, SHAPES);
    tcase_add_loop_test(tests, outlines_keep_their_proportions, 0, STRAIGHT_SHAPES);
    tcase_add_loop_test(tests, an_inverted_letter_is_one_region, 0, STRAIGHT_SHAPES);
    tcase_add_loop_test(tests, lettering_with_no_size_fits_and_is_repeated_by_that_size, 0, SHAPES);
    tcase_add_test(tests, long_text_breaks_at_spaces);
    tcase_add_loop_test(tests, bad_masks_are_refused, 0, COUNT_OF(refusals));
    tcase_add_test(tests, the_size_that_a_refusal_offers_does_fit);
    tcase_add_test(tests, inverting_needs_holes);
    tcase_add_test(tests, a_file_is_blamed_by_line_and_column);
}
