/* The 42 school's configs, and the mazes that they make. */
#include "grid/maze.h"
#include "read/read.h"
#include "recipe/config.h"
#include "support/texts.h"

static maze_options *options;

static bool parse(const char *text, int32_t origin) {
    options = options_of(origin == MAZE_UNSET ? "" : context_format(context, "origin=%d", origin));
    return config_parse(options, (struct text){text, strlen(text), 0});
}

static maze_t *make(const char *text) {
    ASSERT_OK(parse(text, MAZE_UNSET));
    maze_t *maze = maze_make(options);
    ASSERT_OK(maze);
    return maze;
}

/* The holes as '#' and the cells as '.'. */
static const char *holes_of(const maze_t *maze) {
    char *text = context_format(context, "%s", maze_as_exits(maze));
    for (char *letter = text; *letter; letter++) *letter = *letter == '/' ? '/' : *letter == ':' ? '#' : '.';
    return text;
}

/* These are released: a change here breaks the promise of a seed. */
static const char *const pinned[][2] = {
    {"WIDTH=11\nHEIGHT=7\nENTRY=0,0\nEXIT=10,6\nPERFECT=True\nSEED=42",
     "D179555553B\n92FA93FFFC2\nAEFC6857F96\n83FFFEFFFC3\nAA93FBFD516\nAC6AFAFFFC3\nC57C5455556\n\n0,0\n10,"
     "6\nESWSSESSENESSEEEEEEE\n"},
    {"WIDTH=11\nHEIGHT=7\nENTRY=0,0\nEXIT=10,6\nPERFECT=False\nSEED=42",
     "91515555513\n82FA93FFFC2\n86FC6857F96\n83FFFAFFFC3\nAA93FAFD516\nAC2AFAFFFC3\nC56C5455556\n\n0,0\n10,"
     "6\nEEESSENESSSSSEEEEE\n"},
    {"WIDTH=12\nHEIGHT=9\nENTRY=4,4\nEXIT=0,8\nPERFECT=False\nSEED=lisbon\nALGORITHM=prim",
     "915115395153\n86968544143A\nAFA96FFFA946\nAFC6957F8053\nAFFFAFFFAA96\n853FAFD50403\nC3AFAFFFC142\n92838"
     "555103A\nC6C445556C46\n\n4,4\n0,8\nSSSSWNWNNWWSESSW\n"},
    {"WIDTH=4\nHEIGHT=3\nPERFECT=False\nSEED=12345678901234", "9113\nA86A\nC456\n\n0,0\n3,2\nEEESS\n"},
};

START_TEST(a_seeded_config_never_changes) {
    ck_assert_str_eq(text_in_format(make(pinned[_i][0]), "hex42", 0), pinned[_i][1]);
}
END_TEST

START_TEST(configs_are_read_as_students_write_them) {
    const maze_t *maze =
        make("A-Maze-ing\n[maze]\n# size\n width = 12  # columns\nHeight=\t9\nENTRY=[0, 8]\nEXIT = (11,0)\n"
             "PERFECT=TRUE\nSEED=\"12345678901234\"\nALGORITHM=HUNT_KILL\nWIDTH=12\nCOLOR=#fff\nFPS=\n");
    ck_assert_str_eq(context_format(context, "%.13s", maze_in_brief(maze)), "12x9 0,8>11,0");
    ck_assert_str_eq(maze_seed(maze), "12345678901234");
    ck_assert_str_eq(entry_of(options->algo).name, "hunt-and-kill");
    ck_assert_str_eq(maze_warnings(maze), "These keys of the config were ignored: COLOR, FPS.\n");

    maze = make("WIDTH=9\nHEIGHT=7\nSEED=\nENTRY=\nPERFECT=false");
    ck_assert(!options->seed && !options->config->perfect && !options->config->download_name &&
              maze_seed(maze));
    ck_assert_str_eq(context_format(context, "%.11s", maze_in_brief(maze)), "9x7 0,0>8,6");
}
END_TEST

START_TEST(counting_from_one_is_inferred_only_when_nothing_else_fits) {
    const maze_t *maze = make("WIDTH=9\nHEIGHT=7\nENTRY=1,1\nEXIT=9,7\n");
    ck_assert(maze_start(maze).x == 0 && maze_finish(maze).y == 6 && strstr(maze_warnings(maze), "origin=1"));
    maze = make("WIDTH=11\nHEIGHT=9\nENTRY=1,1\nEXIT=10,8\n");
    ck_assert(maze_start(maze).x == 1 && !*maze_warnings(maze));
    ASSERT_OK(parse("WIDTH=11\nHEIGHT=9\nENTRY=1,1\n", 1));
    ck_assert(options->start.x == 0 && !options->config->counts_from_one);
    ck_assert(!parse("WIDTH=9\nHEIGHT=7\nENTRY=1,1\nEXIT=9,7\n", 0));
    assert_error(MAZE_BAD_INPUT, "", "from 0,0 to 8,6");
}
END_TEST

static const char *const logos[][3] = {
    {"WIDTH=9\nHEIGHT=7", "........./.#...###./.#.....#./.###.###./...#.#.../...#.###./........./", ""},
    {"WIDTH=10\nHEIGHT=7\nENTRY=1,1",
     "........../..#...###./..#.....#./..###.###./....#.#.../....#.###./........../", "moved"},
    {"WIDTH=9\nHEIGHT=7\nEXIT=1,1", "........./#...###../#.....#../###.###../..#.#..../..#.###../........./",
     "moved"},
    {"WIDTH=8\nHEIGHT=2", "......../......../", "at least 9 by 7"},
    {"WIDTH=9\nHEIGHT=2\nFT_LOGO=False", "........./........./", ""},
    {"WIDTH=9\nHEIGHT=7\nFT_LOGO_SCALE=2",
     "........./........./........./........./........./........./........./", "16 by 12"},
};

START_TEST(the_logo_is_centred_moved_or_left_out) {
    const maze_t *maze = make(logos[_i][0]);
    ck_assert_str_eq(holes_of(maze), logos[_i][1]);
    ck_assert(strstr(maze_warnings(maze), logos[_i][2]) && !*logos[_i][2] == !*maze_warnings(maze));
}
END_TEST

START_TEST(the_logo_scales) {
    enum { LOGO_CELLS = 18 };
    ck_assert_int_eq(make("WIDTH=23\nHEIGHT=17\nFT_LOGO_SCALE=3")->grid.holes, 9 * LOGO_CELLS);
    ck_assert_int_eq(make("WIDTH=30\nHEIGHT=30\nFT_LOGO_SCALE=True")->grid.holes, 4 * LOGO_CELLS);
    ck_assert_int_eq(make("WIDTH=30\nHEIGHT=30\nFT_LOGO_SCALE=False")->grid.holes, LOGO_CELLS);
}
END_TEST

struct counts {
    int cells, passages, open_areas, needless_dead_ends;
};

static struct counts count(const maze_t *maze) {
    const char *exits = maze_as_exits(maze);
    maze_position size = maze_size(maze);
    int stride = size.x + 1;
    struct counts counts = {0};
    for (int i = 0; exits[i]; i++) {
        int x = i % stride, y = i / stride, sides = ascii_hex_value(exits[i]), inner = 0;
        if (sides < 0) continue;
        int neighbours = maze_cell_exists(maze, (maze_position){x - 1, y, 0}) +
                         maze_cell_exists(maze, (maze_position){x + 1, y, 0}) +
                         maze_cell_exists(maze, (maze_position){x, y - 1, 0}) +
                         maze_cell_exists(maze, (maze_position){x, y + 1, 0});
        for (int j = 0; j < 9 && x + 2 < size.x && y + 2 < size.y; j++) {
            int other = MAX(ascii_hex_value(exits[i + j / 3 * stride + j % 3]), 0);
            inner += (j % 3 < 2 && other & MAZE_EAST) + (j / 3 < 2 && other & MAZE_SOUTH);
        }
        counts.cells++;
        counts.passages += !!(sides & MAZE_EAST) + !!(sides & MAZE_SOUTH);
        counts.open_areas += inner == 12;
        counts.needless_dead_ends += __builtin_popcount(sides) == 1 && neighbours > 1;
    }
    return counts;
}

START_TEST(an_end_anywhere_leaves_one_perfect_maze) {
    for (int at = 0; at < 9 * 7 * 9 * 7; at += 5) {
        const maze_t *maze =
            make(context_format(context, "WIDTH=9\nHEIGHT=7\nSEED=1\nENTRY=%d,%d\nEXIT=%d,%d", at % 9,
                                at / 9 % 7, at / 63 % 9, at / 567));
        struct counts counts = count(maze);
        ck_assert_int_eq(counts.passages, counts.cells - 1);
        ck_assert(maze_start(maze).x == at % 9 && maze_finish(maze).y == at / 567);
        ck_assert(counts.cells == 9 * 7 - 18 || strstr(maze_warnings(maze), "left out"));
    }
}
END_TEST

START_TEST(an_imperfect_maze_has_loops_and_no_open_area) {
    static const char *const algorithms[] = {"dfs", "prim", "kruskal", "binary_tree"};
    for (int n = 0; n < 2400; n++) {
        int width = 1 + n % 12, height = 1 + n / 12 % 10;
        const maze_t *maze =
            make(context_format(context, "WIDTH=%d\nHEIGHT=%d\nPERFECT=False\nSEED=%d\nALGORITHM=%s", width,
                                height, n, algorithms[n / 120 % 4]));
        struct counts counts = count(maze);
        int loops = counts.passages - counts.cells + 1, room = (width - 1) * (height - 1);
        ck_assert_msg(loops >= MIN(room, 2) && !counts.open_areas && !counts.needless_dead_ends, "%s",
                      text_in_format(maze, "ascii", 0));
        ck_assert_int_eq(room < 2, strstr(maze_warnings(maze), "no room") != NULL);
    }
}
END_TEST

START_TEST(a_recipe_may_override_the_config) {
    ASSERT_OK(parse("WIDTH=12\nHEIGHT=10\nPERFECT=False\nSEED=1", MAZE_UNSET));
    ASSERT_OK(maze_options_parse(options, "weave=0.8") && maze_make(options));
    ASSERT_OK(maze_options_parse(options, "weave=0&shape=hex"));
    const maze_t *maze = maze_make(options);
    ck_assert(maze && strcmp(maze_shape_name(maze), "hex") == 0 && strstr(maze_warnings(maze), "left out"));
}
END_TEST

START_TEST(the_download_name_is_made_safe) {
    static const char *const names[][2] = {
        {"maze.txt", "maze.txt"},
        {"../../out/.maze.txt", "maze.txt"},
        {"C:\\mazes\\a b.txt", "a_b.txt"},
        {"a\";x=é", "a__x___"},
        {"out/..", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ASSERT_OK(parse(context_format(context, "WIDTH=2\nHEIGHT=2\nOUTPUT_FILE=%s", names[i][0]), 0));
        ck_assert_pstr_eq(options->config->download_name, names[i][1]);
    }
}
END_TEST

static const struct {
    const char *text;
    uint32_t line, column;
    const char *mention;
} faults[] = {
    {"WIDTH=ten\nHEIGHT=5", 1, 7, "WIDTH must be"},
    {"WIDTH=5\nHEIGHT = 0", 2, 10, "HEIGHT must be"},
    {"WIDTH=99999999999999999999\nHEIGHT=5", 1, 7, "WIDTH must be"},
    {"WIDTH=5", 0, 0, "no HEIGHT"},
    {"WIDTH: 5\nHEIGHT=5", 1, 1, "KEY=VALUE"},
    {"WIDTH=5\nHEIGHT=5\nPERFECT", 3, 1, "KEY=VALUE"},
    {"WIDTH=5\nHEIGHT=5\nWIDTH=6", 3, 7, "line 1"},
    {"WIDTH=5\nHEIGHT=5\nENTRY=-1,0", 3, 7, "x,y"},
    {"WIDTH=5\nHEIGHT=5\nENTRY=0,0\nEXIT=5,5", 4, 6, "to 4,4"},
    {"WIDTH=5\nHEIGHT=5\nPERFECT=maybe", 3, 9, "True or False"},
    {"WIDTH=5\nHEIGHT=5\nALGORITHM=magic", 3, 11, "known algorithm"},
    {"WIDTH=5\nHEIGHT=5\nFT_LOGO_SCALE=big", 3, 15, "whole number"},
    {"WIDTH=5\nHEIGHT=5\nSEED=caf\xE9", 3, 6, "UTF-8"},
};

START_TEST(a_fault_is_named_with_its_place) {
    ck_assert(!parse(faults[_i].text, MAZE_UNSET));
    ck_assert_int_eq(maze_context_error(context)->line, faults[_i].line);
    ck_assert_int_eq(maze_context_error(context)->column, faults[_i].column);
    assert_error(MAZE_BAD_INPUT, "", faults[_i].mention);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_seeded_config_never_changes, 0, COUNT_OF(pinned));
    tcase_add_test(tests, configs_are_read_as_students_write_them);
    tcase_add_test(tests, counting_from_one_is_inferred_only_when_nothing_else_fits);
    tcase_add_loop_test(tests, the_logo_is_centred_moved_or_left_out, 0, COUNT_OF(logos));
    tcase_add_test(tests, the_logo_scales);
    tcase_add_test(tests, an_end_anywhere_leaves_one_perfect_maze);
    tcase_add_test(tests, an_imperfect_maze_has_loops_and_no_open_area);
    tcase_add_test(tests, a_recipe_may_override_the_config);
    tcase_add_test(tests, the_download_name_is_made_safe);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_place, 0, COUNT_OF(faults));
}
