/* The rule for tile maps, cells that list their walls, and Tiled maps: one maze, spelt in many ways. */
#include "base/random.h"
#include "base/sink.h"
#include "read/read.h"
#include "support/ask.h"
#include "support/documents.h"
#include "support/texts.h"

static maze_t *try_read(const char *text, const char *query) {
    maze_options *options = maze_options_new(context);
    ASSERT_OK(maze_options_parse(options, query));
    return maze_read_with(options, text, strlen(text));
}

static maze_t *made(int seed) {
    maze_t *maze =
        maze_make(options_of(context_format(context, "w=%d&h=%d&seed=%d", 5 + seed, 4 + seed % 3, seed)));
    ASSERT_OK(maze);
    return maze;
}

// clang-format off
static const struct spelling {
    const char *before, *row, *between, *row_end, *after;
    const char *wall, *floor, *start, *finish;
    bool is_a_guess;
} spellings[] = {
    {"maze = [\n", "  [", ", ", "], # a [row]\n", "]\nprint(maze)", "1", "0", "2", "3", false},
    {"int m[9][9] = {", "{", ",", "},", "};", "1", "0", "'S'", "'E'", false},
    {"int[][] m = {\n", "new int[]{", ",", "}, // it's a row\n", "};", "1", "0", "2", "3", false},
    {"array([", "[", " ", "]\n ", "])", "1.", "0.", "2.", "3.", false},
    {"[", "[", " ", "]\n ", "]", " True", "False", "S", "E", false},
    {"", "[", " ", "]\n", "", "'#'", "' '", "'A'", "'B'", false},
    {"", "[", ", ", "]\n", "", "#", " ", "S", "G", false},
    {"m = (", "(", ", ", "),\n", ")", "'wall'", "'path'", "'start'", "'goal'", false},
    {"m = [", "'", "", "',\n", "]", "#", " ", "S", "E", false},
    {"const m = [\n", "  \"", "", "\",\n", "];", "\\u2588", " ", "S", "E", false},
    {"String m =\n", "  \"", "", "\\n\" +\n", "", "X", ".", "S", "E", false},
    {"m = [\n", "", " ", ";\n", "];", "1", "0", "2", "3", false},
    {"{\"level\": [[\"", "", "\",\"", "\"],[\"", "\"]]}", "\\ud83e\\uddf1", ".", "S", "E", false},
    {"", "", ",", "\n,,,,\n", "", "1", "0", "S", "E", false},
    {"", ",,", ",", ",,\n", "", "1", "0", "S", "E", false},
    {"", "", ";", "\n", "", "TRUE", "FALSE", "S", "E", false},
    {"", "", ",", "\n", "", "wall", "floor", "start", "exit", false},
    {"", "", " ", "\n", "", "-1", "0", "2", "3", false},
    {"", "", "", "\n\n", "", "#", ".", "S", "E", false},
    {"", "", "", "\n", "", "0", " ", "S", "E", false},
    {"", "", "", "\n", "", "＃", "\u3000", "Ｓ", "Ｇ", false},
    {"", "", ",", "\n", "", "１", "0", "２", "３", false},
    {"", "", "", "\n", "", "X", "O", "A", "B", false},
    {"", "", "", "\n", "", "@", ".", "o", "*", false},
    {"", "", "", "\n", "", "%", " ", "P", ".", false},
    {"", "", "", "\n", "", "🌳", "🟫", "🐭", "🧀", false},
    {"", "", "", "\n", "", "🧱", "  ", "🐭", "🧀", false},
    {"", "", "", "\n", "", "⬛\uFE0F", "⬜\uFE0F", "🟢", "🔴", false},
    {"", "", "", "\n", "", "\xDB", " ", "S", "E", false},
    {"\033[2J\033[H\033]0;maze\a", "\033[2K", "", "\033(B\033[m\n", "\033[?25h", "\033[38;5;9m#", " ", "S", "E", false},
    {"", "", " ", "\n", "", "0", "1", "S", "E", true},
    {"", "", "", "\n", "", "⬜", "⬛", "S", "E", true},
    {"", "", "", "\n", "", "#", " ", "M", "C", true},
};
// clang-format on

static char *spell(const char *blocks, const struct spelling *spelling) {
    struct sink text = sink_in_memory(context);
    sink_format(&text, "%s%s", spelling->before, spelling->row);
    for (const char *at = blocks; at[1]; at++) {
        if (*at == '\n') {
            sink_format(&text, "%s%s", spelling->row_end, spelling->row);
            continue;
        }
        sink_text(&text, *at == '#'   ? spelling->wall
                         : *at == 'S' ? spelling->start
                         : *at == 'E' ? spelling->finish
                                      : spelling->floor);
        if (at[1] != '\n') sink_text(&text, spelling->between);
    }
    /* JSON allows no comma after the last row. */
    sink_format(&text, "%s%s%c", *spelling->before == '{' ? "" : spelling->row_end, spelling->after, '\0');
    return text.data;
}

START_TEST(any_spelling_is_the_same_map) {
    for (int seed = 0; seed < 8; seed++) {
        const char *blocks = text_in_format(made(seed), "blocks", MAZE_SHOW_ENDS),
                   *text = spell(blocks, &spellings[_i]);
        maze_t *maze = try_read(text, "");
        ck_assert_msg(maze, "%s: %s", maze_context_error(context)->detail, text);
        assert_same_document(maze, text_read(blocks, NULL), text);
        ck_assert_msg(!maze->warning_count == !spellings[_i].is_a_guess, "%s%s", maze_warnings(maze), text);
        ck_assert_str_eq(maze->reading.as, "tiles");
    }
}
END_TEST

/* With no frame, only custom tells 0 from 1, and a way through the walls must never pass for the solution. */
START_TEST(a_field_of_0_and_1_is_not_turned_inside_out) {
    struct random random = {(uint64_t)_i};
    for (int field = 0; field < 50; field++) {
        uint32_t width = 4 + random_below(&random, 9), height = 4 + random_below(&random, 6);
        char blocks[128] = "", *at = blocks;
        for (uint32_t y = 0; y < height; y++, *at++ = '\n')
            for (uint32_t x = 0; x < width; x++) *at++ = random_below(&random, 3) ? '.' : '#';
        blocks[0] = 'S', at[-2] = 'E';
        const char *bits =
            spell(blocks, &(struct spelling){"", "", ",", "\n", "", "1", "0", "S", "E", false});
        ck_assert_msg(
            strcmp(maze_as_exits(text_read(bits, NULL)), maze_as_exits(text_read(blocks, "blocks"))) == 0,
            "%s", bits);
    }
}
END_TEST

#define TMX(inside) "<map width='4' height='3' tilewidth='10' tileheight='10'>" inside "</map>"
#define LAYER(name, data) "<layer name='" name "'><data encoding='csv'>" data "</data></layer>"
#define WALLS LAYER("Collision", "7,7,8,7, 0,0,0,0, 7,9,7,7")
#define COLLIDES(id)                                                                                         \
    "<tile id='" id "'><properties><property name='collides' value='true'/></properties></tile>"
#define PACKED(how, data)                                                                                    \
    "<layer name='walls'><data encoding='base64' compression='" how "'>\n " data "\n</data></layer>"
#define OBJECTS(inside) "<objectgroup>" inside "</objectgroup>"

// clang-format off
static const struct {
    const char *text, *query, *brief, *warning;
} readings[] = {
    /* Which symbol is the wall. */
    {"00000\n01000\n00010\n01000\n00000\n", "", "5x5 0,0>4,4 in 8", ""},
    {"1100\n0100\n0111\n0001\n", "", "4x4 0,0>3,3 in 6", "could be 1"},
    {"1100\n0100\n0111\n0001\n", "legend=wall:0", "4x4 0,0>3,3 in 6", ""},
    {"00000\n11000\n01111\n00000\n00000\n", "", "5x5 0,1>4,2 in 5", "could be 1"},
    {"0000000\n0S10110\n0110010\n0100010\n0111010\n00010E0\n0000000\n", "", "7x7 1,1>5,5 in -1", "could be 1"},
    {"0000000000\n0000000000\n000S110000\n00000E0000\n0000010000\n0000010000\n0000000000\n", "", "10x7 3,2>5,3 in 3", "could be 1"},
    {"S0000\n01110\n00010\n01110\n0000E\n", "", "5x5 0,0>4,4 in 8", ""},
    {"OOOOOOO\nO..O..O\nOOOOOOO\nO..O..O\nOOOOOOO\n", "", "7x5 1,1>2,1 in 1", "no way joins"},
    {"SOXOO\nXOXOX\nXOOOE\n", "", "5x3 0,0>4,2 in 6", ""},
    {"000000\n00E  0\n000  0\n0S   0\n000000\n", "", "6x5 1,3>2,1 in 5", ""},
    {"{\"grid\":[[1,0,0],[1,1,0],[0,0,0]],\"start\":[0,0],\"end\":[1,1]}", "", "3x3 0,0>1,1 in 2", "could be 1"},
    {"111122\n1S02E2\n100202\n100002\n111122\n", "", "6x5 1,1>4,1 in 7", "plain wall: 2"},
    {"#####\n#S~E#\n#   #\n#####\n", "", "5x4 1,1>3,1 in 2", "plain floor: ~"},
    {"#####\n#S~E#\n#   #\n#####\n", "legend=wall:%23,wall:~", "5x4 1,1>3,1 in 4", ""},
    {"+-+-+\n|a,b|\n+-+-+\n", "legend=floor:,,start:b,finish:a,wall:%2B,wall:-,wall:|", "5x3 3,1>1,1 in 2", ""},
    {"000000\n111110\n000000\n011111\n000000\n000000\n", "", "6x6 0,0>5,5 in 20", "could be 0"},
    {"oo###o\n@##o#o\noooo#E\noooo#o\n", "", "6x4 0,1>5,2 in -1", "could be o"},
    {"S010\n1110\n0100\n000E\n", "", "4x4 0,0>3,3 in -1", ""},
    {"A.1..\n1.+.+\n.1.+.\n1++1+\n1+++B\n", "", "5x5 0,0>4,4 in 8", ""},
    {"10\n01\n00\n01\n11\n", "", "2x5 0,1>0,3 in 2", "no way joins"},
    {"█████\n█ ▓ █\n█   █\n█████\n", "", "5x4 1,1>3,2 in 3", ""},
    /* Marks. */
    {"######\n#S  .#\n#    #\n######\n", "", "6x4 1,1>4,1 in 3", "taken for the finish"},
    {"#####\n#..+#\n#...#\n#####\n", "", "5x4 1,1>3,2 in 3", "plain floor: +"},
    {"#####\n#S  #\n#####\n", "", "5x3 1,1>3,1 in 2", "No finish is marked"},
    {"#####\n#S  #\n#####\n", "finish=2,1", "5x3 1,1>3,1 in 2", ""},
    {"..#.\n..#.\n..#.\n", "", "4x3 0,0>1,2 in 3", "no way joins"},
    {"#####\n#o#*#\n#.#.#\n#.#.#\n#####\n", "", "5x5 1,1>3,1 in -1", ""},
    {"######\n#S  E#\n#A   #\n######\n", "", "6x4 1,1>4,1 in 3", "floor: A"},
    {"######\n#SG E#\n#    #\n######\n", "", "6x4 1,1>2,1 in 1", "nearest"},
    {"######\n#SG E#\n#    #\n######\n", "legend=finish:E", "6x4 1,1>4,1 in 3", "floor: G"},
    {"+--+--+\n|p    |\n+--+--+\n", "", "2x1 0,0>1,0 in 1", "passed over: p"},
    {"Start: 2,1\n#####\n#   #\n#####\n", "", "5x3 1,1>3,1 in 2", "speak of its ends"},
    {"{\"maze\":[[1,1,1,1],[0,0,0,0]],\"start\":[1,3],\"end\":[1,0]}", "", "4x2 3,1>0,1 in 3", "[row, column]"},
    {".####\n....#\n###.#\n#....\n####.\n", "", "5x5 0,0>4,4 in 8", ""},
    /* What stands round the rows. */
    {"3\n###\nS.E\n###\n", "", "3x3 0,1>2,1 in 2", ""},
    {"5 3\n3 1\n1 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n", "", "5x3 3,1>1,1 in 2", "x, y"},
    {"3 5\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n1 3\n1 1\n", "", "5x3 3,1>1,1 in 2", "row, column"},
    {"5 9\n#####\n#S.E#\n#####\n", "", "5x3 1,1>3,1 in 2", "not just its size"},
    {",0,1,2,3\n0,1,0,1,1\n1,1,0,0,1\n2,1,1,0,1\n3,1,1,0,1\n", "", "4x4 1,0>2,3 in 4", ""},
    {"11111\n100\n11111\n", "", "5x3 1,1>4,1 in 3", "Row 2 has 3"},
    {"art = ['+--+--+',\n'|E   S|',\n'+--+--+']\n", "", "2x1 1,0>0,0 in 1", ""},
    {"Sales report,,,\n,,,\n1,1,1,1\n,,,\n1,S,E,1\n1,0,0,1\n", "", "4x3 1,1>2,1 in 1", ""},
    {"1,0,1,1\n\n1,0,0,1\n1,1,0,1\n", "", "4x3 1,0>2,2 in 3", "Line 2 is blank"},
    /* Cells with walls. */
    {"S,N,W,E,cell,note\n0,0,0,1E+00,\"(1, 1)\",checked\n0,0,1,0,\"(1, 2)\",checked\n", "", "2x1 0,0>1,0 in 1", ""},
    {"0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n", "", "3x2 0,1>1,0 in 2", ""},
    {"x,y,top,right,bottom,left\n0,0,1,0,1,1\n1,0,1,1,1,1\n", "", "2x1 0,0>1,0 in -1", "disagree"},
    {"[[{\"n\":0,\"e\":1,\"s\":0,\"w\":0},{\"n\":0,\"e\":0,\"s\":0,\"w\":1}]]", "", "2x1 0,0>1,0 in 1", "a way through"},
    {"{\"width\":2,\"cells\":[{\"right\":0,\"bottom\":1,\"isEnd\":true},{\"right\":1,\"bottom\":1}]}", "", "2x1 1,0>0,0 in 1", "No start is marked"},
    /* Tiled. */
    {TMX(PACKED("", "BwAAAAcAAAAIAAAABwAAAAAAAAAAAAAAAAAAAAAAAAAHAAAACQAAAAcAAAAHAAAA")), "", "4x3 0,1>3,1 in 3", ""},
    {TMX(PACKED("zlib", "eJxjZ2BgYAdiDiiNDkBinFAahAEGIAA8")), "", "4x3 0,1>3,1 in 3", ""},
    {TMX(PACKED("gzip", "H4sIAAAAAAACA2NnYGBgB2IOKI0OQGKcUBqEAX3NxEUwAAAA")), "", "4x3 0,1>3,1 in 3", ""},
    {TMX(PACKED("zstd", "KLUv/QBY5QAAkAcAAAAHAAAACAcAAAAJBwAAAAMAPzMFKCwrRw==")), "", "4x3 0,1>3,1 in 3", ""},
    {TMX(LAYER("Ground", "1,1,1,1, 1,1,1,1, 1,1,1,1") WALLS), "", "4x3 0,1>3,1 in 3", ""},
    {TMX("<tileset firstgid='1'/><tileset firstgid='5'>" COLLIDES("0") "</tileset>" LAYER("a", "1,1,1,1, 1,1,1,1, 1,1,1,1")
         LAYER("b", "0,2147483653,6,0, 0,5,0,0, 0,0,0,5")), "", "4x3 0,0>2,2 in 4", ""},
    {TMX("<tileset firstgid='1' source='a.tsx'/>" LAYER("a", "4,4,4,4, 3,3,3,3, 4,4,4,4")), "", "4x3 0,1>3,1 in 3", "another file"},
    {TMX(LAYER("a", "4,4,4,4, 3,3,3,3, 4,4,4,4")), "legend=wall:3", "4x3 0,0>3,0 in 3", "no way joins"},
    {TMX(WALLS "<group offsetx='10'><objectgroup offsetx='10' offsety='10'><object name='start' x='5' y='5'/></objectgroup></group>"
         OBJECTS("<object name='Exit' x='10' y='10' width='10' height='10' rotation='90'/>")), "", "4x3 2,1>0,1 in 2", ""},
    {TMX("<tileset firstgid='1' objectalignment='topright'><tile id='0' class='start'/></tileset>" WALLS
         OBJECTS("<object gid='1' x='40' y='10' width='10' height='10'/>")), "", "4x3 3,1>0,1 in 3", ""},
    {TMX(WALLS OBJECTS("<object name='PlayerSpawn' x='35' y='15'/>")), "", "4x3 3,1>0,1 in 3", "taken for the start"},
    {TMX(LAYER("a", "4,4,4,4, 5,5,9,5, 4,4,4,4") OBJECTS("<object name='Start Point' x='35' y='15'/><object name='goal' x='5' y='15'/>")),
     "", "4x3 3,1>0,1 in 3", "plain floor: 9"},
    {TMX(WALLS OBJECTS("<object template='flag.tx' x='35' y='15'/>")), "", "4x3 0,1>3,1 in 3", "template"},
    {TMX("<layer name='walls'><data><tile gid='3'/><tile/><tile/><tile/><tile/><tile/><tile/><tile/><tile/><tile/><tile/><tile/></data></layer>"),
     "", "4x3 1,0>3,2 in 4", ""},
};
// clang-format on

START_TEST(a_file_is_read_with_the_warning_that_it_needs) {
    const maze_t *maze = try_read(readings[_i].text, readings[_i].query);
    ASSERT_OK(maze);
    const char *warnings = maze_warnings(maze), *wanted = readings[_i].warning;
    ck_assert_str_eq(maze_in_brief(maze), readings[_i].brief);
    ck_assert_msg(*wanted ? strstr(warnings, wanted) != NULL : !*warnings, "%s", warnings);
}
END_TEST

static const char *const refusals[][3] = {
    {"m = [[1, 0, 1],\n[1, 0, 1],\n[1, 0, 1],\n[1, 0", "", "ends too soon"},
    {"[[1 1 ... 1 1]\n [1 0 ... 0 1]\n [1 1 ... 1 1]]\n", "", "left out"},
    {"9,12,5,3\n10,6,11,14\n13,7,2,8\n", "", "no maze"},
    {"12 10\n0 1\n1 2\n1 3\n3 2\n2 4\n3 5\n4 5\n4 7\n5 6\n7 8\n6 8\n8 9\n", "", "no maze"},
    {"###\nS.E\n###\n", "legend=wall:0", "no such tile"},
    {"###\nS.E\n###\n", "legend=wall:.,floor:.", "another role"},
    {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 2)\",0,1,0,0\n", "", "span 2 by 2"},
    {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0\n", "", "Line 3"},
    {"x,y,top,right,left\n0,0,1,0,1\n1,0,1,1,0\n", "", "four sides"},
    {"[[{\"top\":true,\"left\":true},{}]]", "", "a cell with walls"},
    {TMX(PACKED("zlib", "eJxjYAAA")), "", "damaged"},
    {TMX(PACKED("zstd", "KLUv/QBY5QAAkAcAAAAHAAAACAcAAAAJBwAAAAMAPzMFKA==")), "", "damaged"},
};

START_TEST(what_cannot_be_read_is_refused) {
    ck_assert_ptr_null(try_read(refusals[_i][0], refusals[_i][1]));
    assert_error(MAZE_BAD_INPUT, *refusals[_i][1] ? "legend" : "", refusals[_i][2]);
}
END_TEST

START_TEST(cells_are_found_whichever_way_they_count) {
    enum { OBJECTS_BY_COLUMN, OBJECTS_FROM_THE_SOUTH, PYAMAZE, NUM };
    static const char *const heads[] = {"{\"cells\":[", "[", "  cell  ,E,W,N,S\n", ""};
    const maze_t *maze = made(3);
    int width = (int)maze->grid.width, height = (int)maze->grid.height;
    struct sink text = sink_in_memory(context);
    sink_text(&text, heads[_i]);
    for (int i = 0; i < width * height; i++) {
        int x = i / height, up = i % height, y = height - 1 - up, open = maze->grid.open[y * width + x];
        int north = !(open & MAZE_NORTH), east = !(open & MAZE_EAST), south = !(open & MAZE_SOUTH),
            west = !(open & MAZE_WEST);
        const char *comma = i ? "," : "";
        if (_i == OBJECTS_BY_COLUMN)
            sink_format(&text, "%s{\"x\":%d,\"y\":%d,\"walls\":[%d,%d,%d,%d]}", comma, y + 1, x + 1, north,
                        east, south, west);
        if (_i == OBJECTS_FROM_THE_SOUTH)
            sink_format(&text,
                        "%s{\"x\":%d,\"y\":%d,\"hasNorthWall\":%d,\"wall_right\":%d,\"S\":%d,\"left\":%d}",
                        comma, x, up, north, east, south, west);
        if (_i == PYAMAZE)
            sink_format(&text, "\"(%d, %d)\",%d,%d,%d,%d\n", y + 1, x + 1, !east, !west, !north, !south);
        if (_i == NUM) sink_format(&text, "%d %d %d %d %d %d\n", x, up, north, east, south, west);
    }
    sink_format(&text, "%s%c",
                _i == OBJECTS_BY_COLUMN        ? "]}"
                : _i == OBJECTS_FROM_THE_SOUTH ? "]"
                                               : "",
                '\0');
    const maze_t *again = text_read(text.data, NULL);
    ck_assert_str_eq(maze_as_exits(again), maze_as_exits(maze));
    ck_assert_str_eq(maze_warnings(again), "");
}
END_TEST

START_TEST(a_maz_runs_from_the_south_west_to_the_middle) {
    const maze_t *maze = maze_make(options_of("w=16&seed=5"));
    uint8_t bytes[256];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = ~maze->grid.open[(15 - i % 16) * 16 + i / 16] & 15;
    const maze_t *again = maze_read(context, bytes, sizeof bytes, NULL);
    ASSERT_OK(again);
    ck_assert_str_eq(maze_as_exits(again), maze_as_exits(maze));
    ck_assert_uint_eq(again->start, 240);
    ck_assert(again->finish % 16 - 7 < 2 && again->finish / 16 - 7 < 2);
    ck_assert_ptr_nonnull(
        strstr(written_as(again, "json"), "\"read\":{\"as\":\"micromouse\",\"ends\":\"middle\"}"));
}
END_TEST

START_TEST(a_reply_says_how_the_file_was_read) {
    static const char *const cases[][3] = {
        {"#####\n#S E#\n#####\n", "",
         "{'as':'tiles','ends':'marks','legend':{'wall':'#','floor':' ','start':'S','finish':'E'}}"},
        {"1011\n1001\n1101\n", "", "{'as':'tiles','ends':'gaps','legend':{'wall':'1','floor':'0'}}"},
        {"+--+--+\n|S    |\n+--+--+\n", "", "{'as':'ascii','ends':'guessed'}"},
        {"+--+--+\n|     |\n+--+--+\n", "start=0,0&finish=1,0", "{'as':'ascii','ends':'given'}"},
        {"{\"edges\":[[[0,0],[1,0]]],\"start\":[1,0],\"finish\":[0,0]}", "",
         "{'as':'forest','ends':'given'}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (const char *const *format = WORDS("json", "forest", "rooms", "tiles", "tmj", "geometry");
             *format; format++) {
            const char *reply = written_as(try_read(cases[i][0], cases[i][1]), *format);
            ck_assert_msg(strstr(reply, quoted(cases[i][2])), "%s", reply);
        }
    }
    ck_assert_ptr_null(strstr(written_as(made(0), "json"), "\"read\""));
    assert_problem(ASK("/solve?legend=door:D", .body = cases[0][0]), 400, "legend", "wall:0");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, any_spelling_is_the_same_map, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_field_of_0_and_1_is_not_turned_inside_out, 0, 8);
    tcase_add_loop_test(tests, a_file_is_read_with_the_warning_that_it_needs, 0, COUNT_OF(readings));
    tcase_add_loop_test(tests, what_cannot_be_read_is_refused, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, cells_are_found_whichever_way_they_count, 0, 4);
    tcase_add_test(tests, a_maz_runs_from_the_south_west_to_the_middle);
    tcase_add_test(tests, a_reply_says_how_the_file_was_read);
}
