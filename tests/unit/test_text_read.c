/* Other people's files, however they were saved; and what is said of those that cannot be read. */
#include "base/sink.h"
#include "base/utf8.h"
#include "mask/mask.h"
#include "read/read.h"
#include "recipe/config.h"
#include "support/ask.h"
#include "support/texts.h"

// clang-format off
static const struct {
    const char *text, *brief;
} files[] = {
    {"+---+---+---+\n|       |   |\n+---+   +   +\n|           |\n+---+---+---+\n", "3x2 0,0>2,1 in 3"},
    {"+--+--+--+\n|     |   \n+--+  +  +\n         |\n+--+--+--+\n", "3x2 2,0>0,1 in 3"},
    {"+-+-+-+\n|E  |S|\n+-+ + +\n|     |\n+-+-+-+\n", "3x2 2,0>0,0 in 4"},
    {"+-----+-----+\n|           |\n|  e        |\n+-----+     +\n|           |\n|  s        |\n+-----+-----+\n",
     "2x2 0,1>0,0 in 3"},
    {"+ - + - +\n|       |\n+ - +   +\n|       |\n+ - + - +\n", "2x2 0,0>1,1 in 2"},
    {"+-------+---+\n|       |   |\n+----   |   |\n|           |\n+-----------+\n", "3x2 0,0>2,1 in 3"},
    {" --- --- \n|       |\n ---     \n|       |\n --- --- \n", "2x2 0,0>1,1 in 2"},
    {"o---o---o---o\n| G |   | G |\no   o   o   o\n|     S   G |\no---o---o---o\n", "3x2 1,1>2,1 in 1"},
    {".---.---.\n|     F |\n.   .---.\n|     S |\n.---.---.\n", "2x2 1,1>1,0 in 3"},
    {"      S\n+---+   +\n|       |\n+   +---+\n|       |\n+   +---+\n  E\n", "2x2 1,0>0,1 in 2"},
    {"  +---+---+\n  |         E\n  +   +---+\nS         |\n  +---+---+\n", "2x2 0,1>1,0 in 2"},
    {"+---+---+---+\n| S |###|   |\n+   +---+   +\n|            \n+---+---+---+\n", "3x2 0,0>2,1 in 3"},
    {"+---+---+\n| 0 | e |\n+   +   +\n| s   g |\n+---+---+\n", "2x2 0,0>1,1 in 2"},
    {"┌───────┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────────┘\n", "3x2 0,0>2,1 in 3"},
    {"╔═════╦══╗\n║S    ║E ║\n╠═══  ║  ║\n║        ║\n╚════════╝\n", "3x2 0,0>2,0 in 4"},
    {"┌───┬─┐\n├─╴ ╵ │\n└─────┘\n", "3x2 0,0>2,1 in 3"},
    {" _____\n|__ | |\n|_____|\n", "3x2 0,0>2,1 in 3"},
    {" _ _ _\n|_  | |\n|_ _ _|\n", "3x2 0,0>2,1 in 3"},
    {" __ __ __\n|__   |  |\n|__ __ __|\n", "3x2 0,0>2,1 in 3"},
    {"-------\n|...|.|\n|--.|.|\n|.....|\n-------\n", "3x2 0,0>2,1 in 3"},
    {"1220\n0320\n0000\n", "4x3 0,0>3,2 in 7"},
    {"#######\n#S  #E#\n### # #\n#     #\n#######\n", "7x5 1,1>5,1 in 8"},
    {"##B#\n#  \n# ##\nA \n", "4x4 0,3>2,0 in 5"},
    {"# ###\n#   #\n###  \n#   #\n#####\n", "5x5 1,0>4,2 in 5"},
    {"######\n#@.#..\n#..#.#\n#....#\n######\n", "6x5 1,1>5,1 in 8"},
    {"....\n.##.\n.#..\n...#\n", "4x4 0,0>2,3 in 5"},
    {"XSXXXEX\nX     X\nXXXXXXX\n", "7x3 1,0>5,0 in 6"},
    {"*****\n*S*G*\n*   *\n*****\n", "5x4 1,1>3,1 in 4"},
    {"██  ██████\n██      ██\n██████  ██\n", "5x3 1,0>3,2 in 4"},
    {"⬛⬜⬛⬛\n⬛⬜⬜⬛\n⬛⬛⬜⬛\n", "4x3 1,0>2,2 in 3"},
    {"\033[31m#####\033[0m\n\033[31m#\033[0mS E#\n#####\n", "5x3 1,1>3,1 in 2"},
    {"# # # #\n# S . #\n# # E #\n", "4x3 1,1>2,2 in 2"},
    {"3 4\nS..#\n.#..\n...G\n", "4x3 0,0>3,2 in 5"},
    {"10111\n10001\n11101\n", "5x3 1,0>3,2 in 4"},
    {"1 0 1 1\n1 0 0 1\n1 1 0 1\n", "4x3 1,0>2,2 in 3"},
    {"1,0,1,1\n1,0,0,1\n1,1,0,1\n", "4x3 1,0>2,2 in 3"},
    {"\"1\";\"S\";\"1\";\n1; 0; 0;\n1;1;E;\n", "3x3 1,0>2,2 in 3"},
    {"0.0\t1E+00\n0.000e+00\t0.0\n", "2x2 0,0>1,1 in 2"},
    {"#,S,#\n#,,\n#,#,E\n", "3x3 1,0>2,2 in 3"},
    {"type octile\nheight 3\nwidth 4\nmap\n.T@.\nGW.S\n....\n", "4x3 0,0>3,2 in 5"},
    {"D3B\nFC6\n\n0,0\n2,0\nESEN\n", "3x2 0,0>2,0 in 4"},
    {"d3b\nfc6\n(2, 1)\n(0, 0)\nWNW\n=== 1 ===\nanything at all\n", "3x2 2,1>0,0 in 3"},
    {"D3B\nFC6\n", "3x2 0,0>2,1 in 3"},
    {"[[1, 0, 1, 1],\n [1, 0, 0, 1],\n [1, 1, 0, 1]]\n", "4x3 1,0>2,2 in 3"},
    {"[[[\"east\"], [\"west\"]]]\n", "2x1 0,0>1,0 in 1"},
    {"{\n\"grid\": [[[\"east\"], [\"west\"]]],\n\"start\": [1, 0], \"finish\": [0, 0]\n}\n", "2x1 1,0>0,0 in 1"},
    {"{\"edges\": [[[0, 0], [0, 1]],\n[[0, 1], [1, 1]]]}\n", "2x2 0,0>1,1 in 2"},
    {"{\"rooms\": [{\"x\": 0, \"y\": 0, \"z\": 0, \"exits\": [{\"x\": 1, \"y\": 0, \"z\": 0}]},\n"
     "{\"x\": 1, \"y\": 0, \"z\": 0, \"exits\": [{\"x\": 0, \"y\": 0, \"z\": 0}]}]}\n", "2x1 0,0>1,0 in 1"},
    {"{\"tiles\": [[0, 1],\n[0, 0]], \"start\": [1, 1], \"finish\": [0, 0]}\n", "2x2 1,1>0,0 in 2"},
};
// clang-format on

static const struct saving {
    const char *before, *indent, *line_end, *after;
    bool trims;
    uint8_t unit; /* bytes in a unit of the encoding */
    bool big_endian;
} savings[] = {
    {"", "", "\n", "\n", false, 1, false},
    {"", "", "\n", "", true, 1, false},
    {"\uFEFF", "", "\r\n", "\r\n", false, 1, false},
    {"", "", "\r", "\r", false, 1, false},
    {"", "", "\r\r\n", "\r\n\x1A", false, 1, false},
    {"\uFEFF", "", "\r\n", "\r\n", false, 2, false},
    {"\uFEFF", "", "\n", "\n", false, 2, true},
    {"\n\n", "", "\n", "\n", false, 2, false},
    {"", "", "\n", "\n", false, 2, true},
    {"\uFEFF", "", "\n", "\n", false, 4, false},
    {"", "    ", "\n", "\n", false, 1, false},
    {"", "\t", "\n", "\n", true, 1, false},
    {"", "", "   \n", " \t\n", false, 1, false},
    {"\n  \n\n", "", "\n", "\n\n \n", false, 1, false},
    {"My first maze\n", "", "\n", "\n", false, 1, false},
    {"Maze\n", "", "\n", "\n", false, 1, false},
    {"# Level 3 - 10 x 10\n#\n# easy\n\n", "  ", "\n", "\n", false, 1, false},
    {"Labyrinthe n\xB0 1\n====\n", "", "\n", "\n", false, 1, false},
    {"迷路\n", "", "\n", "\n", false, 1, false},
    {"```text\n", "", "\n", "\n```\n", false, 1, false},
    {"### Maze ###\n", "", "\n", "\n", false, 1, false},
    {"20x10\n", "", "\n", "\n", false, 1, false},
    {"\uFEFF\r\n[draft] Maze 😀\r\n\r\n", "   ", "  \r\n", "\r\n\r\n", false, 2, false},
};

static void put_unit(struct sink *file, uint32_t value, const struct saving *saving) {
    for (size_t i = 0; i < saving->unit; i++)
        sink_char(file, (char)(value >> 8 * (saving->big_endian ? saving->unit - 1 - i : i)));
}

static struct sink save(const char *text, const struct saving *saving) {
    struct sink plain = sink_in_memory(context), file = sink_in_memory(context);
    sink_text(&plain, saving->before);
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        size_t size = (size_t)(end - text);
        while (saving->trims && size && text[size - 1] == ' ') size--;
        sink_format(&plain, "%s%.*s%s", saving->indent, (int)size, text,
                    end[1] ? saving->line_end : saving->after);
    }
    if (saving->unit == 1) return plain;
    for (size_t at = 0; at < plain.size;) {
        uint32_t letter;
        at += utf8_decode(plain.data + at, plain.size - at, &letter);
        if (letter > 0xFFFF && saving->unit == 2) {
            put_unit(&file, 0xD7C0 + (letter >> 10), saving);
            letter = 0xDC00 + (letter & 0x3FF);
        }
        put_unit(&file, letter, saving);
    }
    return file;
}

START_TEST(a_maze_reads_the_same_however_it_was_saved) {
    const maze_t *plain = text_read(files[_i].text, NULL);
    ck_assert_str_eq(maze_in_brief(plain), files[_i].brief);
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        struct sink file = save(files[_i].text, &savings[i]);
        const maze_t *maze = maze_read(context, file.data, file.size, NULL);
        ck_assert_msg(maze, "saving %zu: %s", i, maze_context_error(context)->detail);
        ck_assert_msg(strcmp(maze_in_brief(maze), files[_i].brief) == 0, "saving %zu: %s", i,
                      maze_in_brief(maze));
        ck_assert_str_eq(maze_as_exits(maze), maze_as_exits(plain));
        ck_assert_str_eq(maze_warnings(maze), "");
    }
}
END_TEST

START_TEST(a_flattened_maze_gets_the_hint) {
    char *flat = context_format(context, "%s", files[_i].text), *out = flat;
    bool is_json = *flat == '{' || *flat == '[';
    for (const char *in = flat; *in; in++)
        if (*in != '\n') *out++ = *in;
    const maze_t *maze = maze_read(context, flat, (size_t)(out - flat), NULL);
    if (is_json)
        ck_assert_str_eq(maze_in_brief(maze), files[_i].brief);
    else
        ck_assert_msg(!maze && strstr(maze_context_error(context)->detail, "line ends"), "%s",
                      maze_context_error(context)->detail);
}
END_TEST

static const char *summary_of_body(struct sink file) {
    enum recipe_file kind = RECIPE_FILE_UNKNOWN;
    struct text text;
    ASSERT_OK(recipe_file_classify(context, file.data, file.size, &kind, &text));
    if (kind == RECIPE_FILE_MASK) {
        const maze_mask *mask = maze_mask_read(context, file.data, file.size);
        ASSERT_OK(mask);
        char *cells =
            context_copy_text(context, (const char *)mask->cells, (size_t)mask->width * mask->height);
        for (size_t i = 0; i < (size_t)mask->width * mask->height; i++) cells[i] += '0';
        return context_format(context, "mask %u %s", mask->width, cells);
    }
    if (kind != RECIPE_FILE_CONFIG)
        return context_format(context, "%s %.*s", text_is_json(text) ? "json" : "form", (int)text.size,
                              text.bytes);
    maze_options *options = options_of("");
    ASSERT_OK(config_parse(options, text));
    return context_format(context, "config %d %d %s%s", options->w, options->h, options->seed,
                          options->config->unknown_keys);
}

static const char *const bodies[][2] = {
    {"..x\n.X\n#..\n", "mask 3 110100011"},
    {" x \nxxx\n", "mask 3 010111"},
    {"█ \n██\n", "mask 2 1011"},
    {"..x/.x.\n", "mask 3 110101"},
    {"{\"w\": 5}\n", "json {\"w\": 5}"},
    {"w=5\n", "form w=5"},
    {"width=5&height=4&seed=words\n", "form width=5&height=4&seed=words"},
    {"WIDTH=12\n# size\nHEIGHT = 8\nSEED=some word\n", "config 12 8 some word"},
};

START_TEST(a_recipe_reads_the_same_however_it_was_saved) {
    for (size_t i = 0; i < COUNT_OF(savings); i++)
        ck_assert_str_eq(summary_of_body(save(bodies[_i][0], &savings[i])), bodies[_i][1]);
}
END_TEST

START_TEST(bad_recipes_are_refused) {
    static const char *const cases[][3] = {
        {"WIDTH=20HEIGHT=15ENTRY=0,0", NULL, "line ends"},
        {"# sizeWIDTH=20HEIGHT=15", NULL, "line ends"},
        {"....xx......xx..", NULL, "in=mask"},
        {"..\n..\n", "params", "w=20&h=10"},
        {"%PDF-1.4", NULL, "PDF"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        enum recipe_file kind = cases[i][1] ? RECIPE_FILE_OPTIONS : RECIPE_FILE_UNKNOWN;
        ck_assert(!recipe_file_classify(context, cases[i][0], strlen(cases[i][0]), &kind, &(struct text){0}));
        assert_error(MAZE_BAD_INPUT, "", cases[i][2]);
    }
    ck_assert(!maze_mask_read(context, "Title\n  ..\n  .?\n", 16));
    assert_error(MAZE_BAD_INPUT, "", "Line 3, column 4");
}
END_TEST

// clang-format off
static const struct {
    const char *text, *format;
    uint32_t line, column;
    const char *mention;
} faults[] = {
    {"", NULL, 0, 0, "empty"},
    {"\u00A0\n\u00A0\n", NULL, 0, 0, "nothing"},
    {"Dear reader,\nhere is no maze.\n", NULL, 0, 0, "words"},
    {"maze.txt", NULL, 0, 0, "name of a file"},
    {"WIDTH=20\nHEIGHT=15\n", NULL, 0, 0, "42 config"},
    {"#######\n# Size\n#######\nWIDTH=20\nHEIGHT=15\n", NULL, 0, 0, "42 config"},
    {"\xFF\xD8\xFF\xE0", NULL, 0, 0, "JPEG"},
    {"GIF89a", NULL, 0, 0, "GIF"},
    {"%PDF-1.7\n", NULL, 0, 0, "PDF"},
    {"PK\3\4", NULL, 0, 0, "ZIP"},
    {"\x1F\x8B\x08", NULL, 0, 0, "gzip"},
    {"<?xml version=\"1.0\"?>\n<svg/>", NULL, 0, 0, "SVG"},
    {"<!DOCTYPE html>\n<map>", NULL, 0, 0, "HTML"},
    {"\x89PNG\x1A", NULL, 0, 0, "line ends"},
    {"\xFF\xFE#", NULL, 0, 0, "UTF-16"},
    {"##\n..\n", "png", 0, 0, "in=png"},
    {"?? ??\n!! !!\n", NULL, 1, 1, "no maze"},
    {"###\n###\n", NULL, 0, 0, "no cells"},
    /* Two readings. */
    {"# ###\n#   #\n#####\n", NULL, 0, 0, "in=nethack-corridor"},
    {"101\n000\n", NULL, 0, 0, "in=digits"},
    {"211111\n000001\n101101\n100030\n111110\n000000\n", NULL, 0, 0, "in=digits"},
    /* Art with a slip in it. */
    {"+---+---+\n|    |  |\n+---+---+\n", NULL, 2, 6, "out of step"},
    {"+---+---+\n|     | |\n+---+---+\n", NULL, 2, 7, "out of step"},
    {"┌───────────┐\n│ │         │\n│   ╶───┐   │\n│       │   │\n└───────┴───┘\n", NULL, 2, 3, "out of step"},
    {"Title\n\n  +---+---+\n  |       |\n  +-- +   +\n  |       |\n  +---+---+\n", NULL, 5, 6, "whole or absent"},
    {"+---+---+\n|       |\n+-?-+   +\n|       |\n+---+---+\n", NULL, 3, 3, "'?'"},
    {"+-wal---+\n|       |\n+---+---+\n", NULL, 1, 3, "'w'"},
    {"+---+---+\n|   !   |\n+---+---+\n", NULL, 2, 5, "'!'"},
    {"+---+---+\n|       |   |\n+---+---+\n", NULL, 2, 13, "outside the frame"},
    {"+---+---+\n|       |\n+---+   +\n|       |\n", NULL, 4, 1, "bottom wall"},
    {"+---+---+\n|       |\n+---+   +\n+   +---+\n|       |\n+---+---+\n", NULL, 4, 6, "out of step"},
    {"+---+---+--\n|       |\n+---+---+\n", NULL, 1, 11, "middle of a cell"},
    {"+---+---+\n|\t|\n+---+---+\n", NULL, 2, 2, "tab"},
    {"+---+---+\n| S | S |\n+---+---+\n", NULL, 2, 7, "second start"},
    {" ___\n|S| |\n|___|\n", NULL, 2, 2, "'S'"},
    {"-----\n|. .|\n-----\n", NULL, 2, 3, "space"},
    /* Tiles. */
    {"#####\n#S SE\n#####\n", NULL, 2, 4, "second start"},
    {"####\n#  #\n####\n\n####\n#  #\n####\n", NULL, 4, 1, "one maze at a time"},
    {"1,0,1\n1,,1\n1,0,1\n", NULL, 2, 3, "empty"},
    {"10 10\n1 1\n1 0 1\n1 0 1\n", NULL, 1, 3, "space"},
    {"type octile\nheight 2\nwidth 2\nmap\n..\n.\n", NULL, 6, 2, "header says 2"},
    {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", NULL, 7, 1, "2 rows"},
    {"type octile\nheight 2\nwidth x\nmap\n..\n..\n", NULL, 3, 1, "width N"},
    {"type octile\nheight 2\nwidth 2\nmap\n..\n.#\n", NULL, 6, 2, "'#'"},
    {"# #\n ##\n", "nethack-corridor", 2, 2, "every second"},
    {"220\n02\n000\n", "digits", 2, 3, "2 digits"},
    {"222\n000\n", "digits", 1, 3, "outer wall"},
    /* 42 files. */
    {"D3B\nFZ6\n\n0,0\n2,0\n", NULL, 2, 2, "'Z'"},
    {"DZB\nFC6\n\n0,0\n2,0\n", NULL, 1, 2, "'Z'"},
    {"D3B\nFC\n\n0,0\n2,0\n", NULL, 2, 3, "2 cells"},
    {"D7B\nFC6\n\n0,0\n2,0\n", NULL, 2, 2, "north"},
    {"F3B\nFC6\n\n0,0\n2,0\n", NULL, 1, 2, "west"},
    {"D3B\nFC6\n\n0,0\n3,0\n", NULL, 5, 1, "exit 3,0"},
    {"D3B\nFC6\n\n0,0\nESEN\n", NULL, 5, 1, "exit"},
    /* The place in JSON counts the title. */
    {"Title\n\n[[0, 1],\n[0, []]]\n", NULL, 4, 5, "0 for floor"},
};
// clang-format on

START_TEST(a_fault_is_named_with_its_place) {
    assert_unreadable(faults[_i].text, faults[_i].format, faults[_i].line, faults[_i].column,
                      faults[_i].mention);
}
END_TEST

static const struct {
    const char *text, *format, *brief, *warning;
} remarks[] = {
    {"D3B\nFC6\n\n1,1\n3,2\n", NULL, "3x2 0,0>2,1 in 3", "origin=1"},
    {"D3B\nFC6\n\n1,1\n2,1\nE\n", NULL, "3x2 1,1>2,1 in 1", ""},
    {"D3B\nFC6\n\n2,1\n1,1\nW\n", NULL, "3x2 2,1>1,1 in 1", ""},
    {"D3B\nBAA\nC46\n\n1,1\n2,2\nES\n", NULL, "3x3 0,0>1,1 in 2", "origin=1"},
    {"D3B\nFC6\n\n0,0\n2,0\nEE\n", NULL, "3x2 0,0>2,0 in 4", "path on line 6"},
    {"#####\n#S E#\n#####\n\nSolved in two moves\n", NULL, "5x3 1,1>3,1 in 2", "after line 3"},
    {"+   +   +\n|       |\n+   +---+\n", NULL, "2x1 0,0>1,0 in 1", "3 gaps"},
    {"00000\n01110\n01010\n01110\n00000\n", NULL, "5x5 0,0>4,4 in 8", "swap"},
    {"_____________\n|   |___    |\n|___________|\n", NULL, "3x2 0,0>2,1 in 3", "in=compact"},
    {"# ###\n#   #\n#####\n", "blocks", "5x3 1,0>3,1 in 3", ""},
    {"# ###\n#   #\n#####\n", "nethack-corridor", "3x2 0,0>2,1 in 3", ""},
    {"1111\n1301\n1021\n1111\n", "blocks", "4x4 2,2>1,1 in 2", ""},
    {"width=5 height=3\n#####\n#S E#\n#####\n", NULL, "5x3 1,1>3,1 in 2", ""},
    {"A  \n## \nB  \n", NULL, "2x3 0,0>0,2 in -1", "as dots"},
    {"#####\n#SKE#\n#####\n", NULL, "5x3 1,1>3,1 in 2", "items"},
    {"S..E", "tiles", "4x1 0,0>3,0 in 3", ""},
};

START_TEST(a_doubtful_reading_comes_with_a_warning) {
    const maze_t *maze = text_read(remarks[_i].text, remarks[_i].format);
    const char *warnings = maze_warnings(maze);
    ck_assert_str_eq(maze_in_brief(maze), remarks[_i].brief);
    ck_assert_msg(*remarks[_i].warning ? strstr(warnings, remarks[_i].warning) != NULL : !*warnings, "%s",
                  warnings);
}
END_TEST

START_TEST(options_are_checked_and_obeyed) {
    const char file[] = "D3B\nFC6\n\n1,1\n2,1\n";
    maze_read_options options = maze_read_defaults();
    options.origin = 1;
    ck_assert_str_eq(maze_in_brief(maze_read(context, file, strlen(file), &options)), "3x2 0,0>1,0 in 1");
    options.origin = 2;
    ck_assert(!maze_read(context, file, strlen(file), &options));
    assert_error(MAZE_BAD_PARAMETER, "origin", "0 to 1");
    options = (maze_read_options){"asci", MAZE_UNSET};
    ck_assert(!maze_read(context, file, strlen(file), &options));
    assert_error(MAZE_BAD_PARAMETER, "in", "ascii");
}
END_TEST

START_TEST(sizes_are_checked_before_anything_is_made) {
    const char huge[] = "type octile\nheight 99999\nwidth 99999\nmap\n.\n";
    ck_assert(!maze_read(context, huge, strlen(huge), NULL));
    assert_error(MAZE_INPUT_TOO_LARGE, "", "limit");
    struct sink comb = sink_in_memory(context);
    for (int i = 0; i < 4000; i++) sink_char(&comb, '.');
    for (int i = 0; i < 4000; i++) sink_text(&comb, "\n.");
    sink_char(&comb, '\0');
    assert_unreadable(comb.data, NULL, 1, 1, "about one length");
}
END_TEST

START_TEST(a_bad_unit_of_utf16_is_harmless_in_a_title_and_refused_in_a_row) {
    static const uint16_t titled[] = {0xFEFF, 'M', 'a', 'p', 0xD83D, '\n', 'S', '#', '\n', '.', 'E', '\n'};
    static const uint16_t spoilt[] = {0xFEFF, 'S', '#', '#', '\n', '.', 0xDC00, 'E', '\n'};
    ck_assert_str_eq(maze_in_brief(maze_read(context, titled, sizeof titled, NULL)), "2x2 0,0>1,1 in 2");
    ck_assert_ptr_null(maze_read(context, spoilt, sizeof spoilt, NULL));
    assert_error(MAZE_BAD_INPUT, "", "Line 2, column 2");
}
END_TEST

START_TEST(only_the_api_speaks_of_http) {
    static const char *const cases[][3] = {
        {"/solve", "+--+--+|     |+--+--+", "--data-binary"},
        {"/solve", "maze.txt", "@FILE"},
        {"/solve", "WIDTH=9\nHEIGHT=9\n", "/maze"},
        {"/maze", "+--+\n|  |\n+--+\n", "/solve"},
        {"/maze", "WIDTH=9\nHEIGHT=9\nALGORITHM=zigzag\n", "/catalog"},
        {"/maze", "w=9\nh=9\n", "joined by &"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *file = cases[i][1], *advice = cases[i][2];
        assert_problem(ASK(cases[i][0], .body = file), 422, NULL, advice);
        ck_assert(!maze_read(context, file, strlen(file), NULL) ||
                  !maze_mask_read(context, file, strlen(file)));
        ck_assert_ptr_null(strstr(maze_context_error(context)->detail, advice));
        maze_context_clear_error(context);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_bad_unit_of_utf16_is_harmless_in_a_title_and_refused_in_a_row);
    tcase_add_test(tests, only_the_api_speaks_of_http);
    tcase_add_loop_test(tests, a_maze_reads_the_same_however_it_was_saved, 0, COUNT_OF(files));
    tcase_add_loop_test(tests, a_flattened_maze_gets_the_hint, 0, COUNT_OF(files));
    tcase_add_loop_test(tests, a_recipe_reads_the_same_however_it_was_saved, 0, COUNT_OF(bodies));
    tcase_add_test(tests, bad_recipes_are_refused);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_place, 0, COUNT_OF(faults));
    tcase_add_loop_test(tests, a_doubtful_reading_comes_with_a_warning, 0, COUNT_OF(remarks));
    tcase_add_test(tests, options_are_checked_and_obeyed);
    tcase_add_test(tests, sizes_are_checked_before_anything_is_made);
}
