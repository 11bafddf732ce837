/* The text formats, letter for letter, and what comes back when they are read. */
#include "support/texts.h"
#include "write/text/text.h"

/* Three by two, with a hole in the south-west. */
static maze_t *small_maze(void) {
    return text_read("{\"grid\": [[[\"east\"], [\"west\", \"south\"], [\"south\"]],"
                     "[null, [\"north\", \"east\"], [\"west\", \"north\"]]]}",
                     NULL);
}

static const struct {
    const char *format;
    unsigned show;
    bool openings;
    const char *text;
} figures[] = {
    {"ascii", 0, false,
     "+---+---+---+\n"
     "|       |   |\n"
     "+---+   +   +\n"
     "::::|       |\n"
     "::::+---+---+\n"},
    {"ascii", MAZE_SHOW_SOLUTION, true,
     "+   +---+---+\n"
     "| *   * |   |\n"
     "+---+   +   +\n"
     "::::| *   * |\n"
     "::::+---+   +\n"},
    {"ascii", MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES | MAZE_SHOW_ENDS, false,
     "+---+---+---+\n"
     "| S * 1 | 4 |\n"
     "+---+ * +   +\n"
     "::::| 2 * E |\n"
     "::::+---+---+\n"},
    {"unicode", MAZE_SHOW_DISTANCES, false,
     "┌───────┬───┐\n"
     "│ 0   1 │ 4 │\n"
     "└───┐   ╵   │\n"
     "░░░░│ 2   3 │\n"
     "░░░░└───────┘\n"},
    {"compact", 0, true,
     "_ _____\n"
     "|_  | |\n"
     "::|_  |\n"},
    {"nethack-room", MAZE_SHOW_SOLUTION, false,
     "-------\n"
     "|***|.|\n"
     "|--*|.|\n"
     "| |***|\n"
     "-------\n"},
    {"nethack-corridor", MAZE_SHOW_ENDS, false,
     "S## #\n"
     "  # #\n"
     "  ##E\n"},
    {"blocks", MAZE_SHOW_SOLUTION | MAZE_SHOW_ENDS, false,
     "#######\n"
     "#S**# #\n"
     "###*# #\n"
     "###**E#\n"
     "#######\n"},
    {"digits", 0, true, "120\n:00\n"},
    {"hex42", 0, false, "D3B\nFC6\n\n0,0\n2,1\nESE\n"},
    {"hex42", 0, true, "C3B\nFC2\n\n0,0\n2,1\nESE\n"},
};

START_TEST(each_format_has_its_figure) {
    maze_output output = maze_output_defaults();
    output.format = figures[_i].format;
    output.show = figures[_i].show;
    output.openings = figures[_i].openings;
    ck_assert_str_eq(text_written(small_maze(), output, NULL), figures[_i].text);
}
END_TEST

START_TEST(thick_blocks_carry_the_solution_down_the_middle) {
    maze_output output = maze_output_defaults();
    output.format = "blocks";
    output.show = MAZE_SHOW_SOLUTION;
    output.path_tiles = 3;
    ck_assert_str_eq(text_written(text_read("10\n00\n", "digits"), output, NULL), "#########\n"
                                                                                  "#       #\n"
                                                                                  "# ***** #\n"
                                                                                  "#     * #\n"
                                                                                  "##### * #\n"
                                                                                  "#     * #\n"
                                                                                  "#     * #\n"
                                                                                  "#       #\n"
                                                                                  "#########\n");
}
END_TEST

static maze_t *generate(int32_t width, int32_t height, unsigned variety) {
    static const char *const algos[] = {"backtracker", "binary-tree", "kruskal", "division", "sidewinder"};
    static const double cull[] = {0.7, 0.7};
    maze_recipe recipe = maze_recipe_defaults();
    recipe.width = width;
    recipe.height = height;
    recipe.seed = context_format(context, "%u", variety);
    recipe.algo = algos[variety % 5];
    if (variety % 5 == 3) recipe.corridor = 1 + variety / 5 % 3;
    if (variety % 3 == 1) recipe.changes.braid = 1;
    if (variety % 4 == 2) recipe.changes.cull = cull, recipe.changes.cull_passes = 2;
    if (variety % 7 == 3 && width > 4 && height > 4) recipe.mask = "xxxxx/x..../x.x../x..../xx.x.";
    if (variety % 2) recipe.changes.ends = MAZE_ENDS_LONGEST;
    maze_t *maze = maze_generate(context, &recipe);
    ASSERT_OK(maze);
    return maze;
}

static const int32_t sides[] = {1, 2, 3, 4, 6, 17};
enum { VARIETIES = 30, SIZES = COUNT_OF(sides) * COUNT_OF(sides) };

static const struct {
    const char *format;
    bool needs_name, shows_ends;
} cell_formats[] = {
    {"ascii", false, true},        {"unicode", false, true}, {"compact", false, false},
    {"nethack-room", false, true}, {"digits", true, false},  {"hex42", false, true},
};

START_TEST(a_maze_comes_back_as_it_was_written) {
    for (unsigned n = 0; n < SIZES * VARIETIES; n++) {
        maze_t *maze = generate(sides[n % COUNT_OF(sides)], sides[n % SIZES / COUNT_OF(sides)], n / SIZES);
        maze_output output = maze_output_defaults();
        output.format = cell_formats[_i].format;
        output.show = (n / 3 % 2 ? MAZE_SHOW_SOLUTION : 0) | (n % 5 ? 0 : MAZE_SHOW_DISTANCES) |
                      (n % 7 < 3 ? MAZE_SHOW_ENDS : 0);
        output.openings = n % 11 < 4;
        const char *text = text_written(maze, output, NULL);
        maze_t *again = text_read(text, cell_formats[_i].needs_name ? output.format : NULL);
        /* Only compact has a second reading, and says so when it takes it. */
        if (strstr(maze_warnings(again), "in=compact")) again = text_read(text, "compact");
        if (strcmp(maze_as_exits(again), maze_as_exits(maze)) != 0)
            ck_abort_msg("%s became %s:\n%.1000s", maze_in_brief(maze), maze_in_brief(again), text);
        if (output.show & MAZE_SHOW_ENDS && cell_formats[_i].shows_ends &&
            !strstr(maze_in_brief(maze), " in 0"))
            ck_assert_str_eq(maze_in_brief(again), maze_in_brief(maze));
    }
}
END_TEST

/* With no name a perfect maze may be refused, but it must never be taken for another maze. */
START_TEST(formats_that_may_need_a_name_are_never_misread) {
    const char *format = _i ? "digits" : "nethack-corridor";
    /* Corridors do not show a margin of holes, and with loops they can be the very text of a tile map. */
    static const unsigned perfect[] = {0, 5, 9, 11, 12, 15, 21, 27};
    for (unsigned n = 0; n < SIZES * COUNT_OF(perfect); n++) {
        maze_t *maze =
            generate(sides[n % COUNT_OF(sides)], sides[n % SIZES / COUNT_OF(sides)], perfect[n / SIZES]);
        const char *text = text_in_format(maze, format, 0);
        ck_assert_str_eq(maze_as_exits(text_read(text, format)), maze_as_exits(maze));
        maze_t *guessed = maze_read(context, text, strlen(text), NULL);
        if (guessed)
            ck_assert_msg(strcmp(maze_as_exits(guessed), maze_as_exits(maze)) == 0, "misread:\n%s", text);
        else
            ck_assert_msg(strstr(maze_context_error(context)->detail, "in="), "%s",
                          maze_context_error(context)->detail);
        maze_context_clear_error(context);
    }
}
END_TEST

/* What maze_as_exits would give for the maze that these are the tiles of. */
static const char *tiles_as_exits(const maze_t *tiles) {
    static const int32_t steps[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    maze_position size = maze_size(tiles);
    char *text = context_zalloc(context, size.x, size.y), *out = text;
    for (int32_t y = 1; y < size.y; y += 2) {
        for (int32_t x = 1; x < size.x; x += 2) {
            unsigned exits = 0;
            for (unsigned side = 0; side < COUNT_OF(steps); side++) {
                int32_t dx = steps[side][0], dy = steps[side][1];
                if (maze_cell_exists(tiles, (maze_position){x + dx, y + dy, 0}) &&
                    maze_cell_exists(tiles, (maze_position){x + 2 * dx, y + 2 * dy, 0}))
                    exits |= 1u << side;
            }
            *out++ = maze_cell_exists(tiles, (maze_position){x, y, 0}) ? "0123456789ABCDEF"[exits] : ':';
        }
        *out++ = '/';
    }
    return text;
}

START_TEST(blocks_come_back_a_cell_per_tile) {
    for (unsigned n = 0; n < SIZES * VARIETIES; n++) {
        maze_t *maze = generate(sides[n % COUNT_OF(sides)], sides[n % SIZES / COUNT_OF(sides)], n / SIZES);
        maze_output output = maze_output_defaults();
        output.format = "blocks";
        output.openings = n % 5 < 2;
        output.show = n % 7 < 2 ? MAZE_SHOW_SOLUTION : 0;
        const char *text = text_written(maze, output, NULL);
        ck_assert_msg(strcmp(tiles_as_exits(text_read(text, NULL)), maze_as_exits(maze)) == 0, "%s", text);
    }
}
END_TEST

START_TEST(cells_widen_for_long_distances) {
    enum { FIRST_OF_FOUR_DIGITS = 36 * 36 * 36 };
    const maze_t *maze = generate(1, FIRST_OF_FOUR_DIGITS + 1, 0);
    const char *text = text_in_format(maze, "ascii", MAZE_SHOW_DISTANCES),
               *end = "| zzz |\n+     +\n|1000 |\n+-----+\n";
    ck_assert_str_eq(text + strlen(text) - strlen(end), end);
    ck_assert_str_eq(maze_in_brief(text_read(text, NULL)), maze_in_brief(maze));
}
END_TEST

START_TEST(items_and_inner_ends_are_marked) {
    const maze_t *maze = text_read(
        "{\"grid\": [[6, 10, 12], [5, 2, 9], [3, 10, 8]], \"start\": [1, 1], \"finish\": [2, 2],"
        "\"bits\": {\"north\": 1, \"east\": 2, \"south\": 4, \"west\": 8}, \"items\": ["
        "{\"type\": \"key\", \"id\": 0, \"at\": [2, 0]}, {\"type\": \"door\", \"id\": 0, \"at\": [0, 1]},"
        "{\"type\": \"treasure\", \"id\": 0, \"at\": [1, 2]}]}",
        NULL);
    maze_output output = maze_output_defaults();
    output.format = "ascii";
    output.show = MAZE_SHOW_ITEMS;
    output.openings = true;
    const char *text = text_written(maze, output, NULL);
    ck_assert_str_eq(text, "+---+---+---+\n"
                           "|        K0 |\n"
                           "+   +---+   +\n"
                           "|D0 | S     |\n"
                           "+   +---+---+\n"
                           "|     $     |\n"
                           "+---+---+   +\n");
    ck_assert_str_eq(maze_in_brief(text_read(text, NULL)), "3x3 1,1>2,2 in 8");
}
END_TEST

START_TEST(a_corner_between_two_gaps_keeps_its_post) {
    const char art[] = "+---+\n|    \n+   +\n";
    ck_assert_str_eq(text_in_format(text_read(art, NULL), "ascii", 0), art);
}
END_TEST

START_TEST(a_tile_map_is_solved_on_its_own_tiles) {
    const maze_t *maze = text_read("#####\n#S#E#\n#   #\n#####\n", NULL);
    ck_assert_str_eq(text_in_format(maze, "blocks", MAZE_SHOW_SOLUTION | MAZE_SHOW_ENDS),
                     "#####\n#S#E#\n#***#\n#####\n");
}
END_TEST

START_TEST(a_room_of_one_marked_cell_keeps_its_holes) {
    const char *room = text_in_format(text_read(":0\n::\n", "digits"), "nethack-room", MAZE_SHOW_ENDS);
    ck_assert_str_eq(maze_as_exits(text_read(room, NULL)), ":0/::/");
}
END_TEST

START_TEST(streamed_rows_are_the_ascii_of_the_maze) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.algo = "eller";
    recipe.seed = "rows";
    recipe.width = 7;
    recipe.height = 4;
    maze_rows *rows = maze_rows_begin(context, &recipe);
    struct sink text = sink_in_memory(context);
    for (const uint16_t *row; (row = maze_rows_next(rows));) ascii_write_row(&text, row, 7, text.size == 0);
    sink_char(&text, '\0');
    ck_assert_str_eq(text.data, text_in_format(maze_generate(context, &recipe), "ascii", 0));
}
END_TEST

START_TEST(no_text_format_drops_a_passage) {
    maze_recipe recipes[5];
    for (size_t i = 0; i < COUNT_OF(recipes); i++) recipes[i] = maze_recipe_defaults(), recipes[i].seed = "1";
    recipes[0].shape = "hex";
    recipes[1].levels = 2;
    recipes[2].wrap = MAZE_WRAP_X;
    recipes[3].weave = 1;
    recipes[4].changes.oneway = 0.5;
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        maze_output output = maze_output_defaults();
        output.format = figures[_i].format;
        ck_assert(!maze_write_file(maze_generate(context, &recipes[i]), &output, stdout));
        assert_error(MAZE_BAD_PARAMETER, "fmt", "svg");
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_format_has_its_figure, 0, COUNT_OF(figures));
    tcase_add_test(tests, thick_blocks_carry_the_solution_down_the_middle);
    tcase_add_loop_test(tests, a_maze_comes_back_as_it_was_written, 0, COUNT_OF(cell_formats));
    tcase_add_loop_test(tests, formats_that_may_need_a_name_are_never_misread, 0, 2);
    tcase_add_test(tests, blocks_come_back_a_cell_per_tile);
    tcase_add_test(tests, cells_widen_for_long_distances);
    tcase_add_test(tests, items_and_inner_ends_are_marked);
    tcase_add_test(tests, a_corner_between_two_gaps_keeps_its_post);
    tcase_add_test(tests, a_tile_map_is_solved_on_its_own_tiles);
    tcase_add_test(tests, a_room_of_one_marked_cell_keeps_its_holes);
    tcase_add_test(tests, streamed_rows_are_the_ascii_of_the_maze);
    tcase_add_loop_test(tests, no_text_format_drops_a_passage, 0, COUNT_OF(figures));
}
