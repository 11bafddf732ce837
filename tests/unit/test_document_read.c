#include "support/documents.h"

#include <jansson.h>

#define TMJ(data, objects)                                                                                   \
    "{'width':3,'height':1,'tilewidth':16,'tileheight':16,'layers':[{'name':'walls','data':" data            \
    "},{'objects':[" objects "]}]}"
#define TMX(inside) "<map width='3' height='1' tilewidth='16' tileheight='16'>" inside "</map>"
#define WALLS(data) "<layer name='walls'><data encoding='csv'>" data "</data></layer>"

#define CROSS "[[null,['south'],null],[['east'],['north','south','under-ew'],['west']],[null,['north'],null]]"

/* Each is read as the plain document beside it is. */
static const struct {
    const char *text, *format, *plain;
} readings[] = {
    {" {\r\n 'note': {'grid': '}]\\\\'},\t'gr\\u0069d' : [ [ [ 'EAST' , 'east' ] , ['w\\u0065st'] ] ], "
     "'start': null}\n",
     NULL, "[[['east'],['west']]]"},
    {"{'bits':{'west':1,'east':64,'sky':2},'grid':[[64,1.0,null]]}", NULL, "[[['east'],['west'],null]]"},
    {"{'edges':[[[0,0],[1,0]],[[1,0],[0,0]],[{'x':1,'y':0},[1,1]]]}", NULL,
     "[[['east'],['west','south']],[null,['north']]]"},
    {"{'width':2,'height':1,'edges':[]}", NULL, "[[[],[]]]"},
    {"{'nodes':[[1,0]],'edges':[]}", NULL, "[[null,[]]]"},
    {"[[[0,0],[1,0]]]", "forest", "[[['east'],['west']]]"},
    {"{'edges':[[[0,1],[2,1]],[[1,0],[1,1]],[[1,1],[1,2]]]}", NULL, CROSS},
    {"{'wrap':'x','edges':[[[0,0],[2,0]],[[0,0],[1,0]]]}", NULL,
     "{'wrap':'x','grid':[[['west','east'],['west'],['east']]]}"},
    {"{'rooms':[{'x':0,'y':0,'exits':[{'x':0,'y':0,'z':1}]},{'x':0,'y':0,'z':1,'exits':[[0,0,0]]}]}", NULL,
     "[[[['up']]],[[['down']]]]"},
    {"[[[],['north']],[['west'],[]]]", NULL,
     "{'start':[1,0],'finish':[0,1],'grid':[[[],['north']],[['west'],[]]]}"},
    {"[[1,0,1,1],[1,0,0,1],[0,0,0,1],[1,1,1,1]]", NULL,
     "{'start':[1,0],'finish':[0,2],'tiles':[[1,0,1,1],[1,0,0,1],[0,0,0,1],[1,1,1,1]]}"},
    {"{'edges':[[{'y':0,'x':1,'tag':7},[0.0,0,0]]]}", NULL, "[[['east'],['west']]]"},
    {"{'Entry':[1,0],'end':[0,0],'maze':[[0,0]]}", NULL, "{'start':[1,0],'finish':[0,0],'tiles':[[0,0]]}"},
    {"{'finish':[1,0],'goal':'gold','grid':[[0,0,0]]}", NULL, "{'finish':[1,0],'tiles':[[0,0,0]]}"},
    {"['####','#ES#','####']", NULL,
     "{'start':[2,1],'finish':[1,1],'tiles':[[1,1,1,1],[1,0,0,1],[1,1,1,1]]}"},
    {"{'goal':[1,1],'start':[2,1],'maze':['####','#..#','####']}", NULL,
     "{'start':[2,1],'finish':[1,1],'tiles':[[1,1,1,1],[1,0,0,1],[1,1,1,1]]}"},
    {"[['south'],[]] \r\n\n[['north'],null]\n", NULL, "[[['south'],[]],[['north'],null]]"},
    {"[{'x':0,'y':0}]", NULL, "[[[]]]"},
    {"[[0,0,1],[1]]", NULL, "[[['east'],['west','south'],null],[null,['north','east'],['west']]]"},
    {"{'grid':[[0,0,1]]}", "json", "[[['east'],['west'],null]]"},
    {"{'edges':[[[0,0],[1,0]]]}", "json", "[[['east'],['west']]]"},
    {"{'tiles':[[0]],'edges':[[[0,0],[1,0]]]}", "forest", "[[['east'],['west']]]"},
    {"[[[0,0]],[[0,1]]]", "tiles", "[[[['east'],['west']]],[[[],null]]]"},
    {TMJ("[2147483649,0,2]", "{'name':'tree'},{'class':'Start','x':33.5,'y':2},{'name':'finish','gid':2,'x':"
                             "16,'y':16,'width':16,'height':16}"),
     NULL, "{'start':[2,0],'finish':[1,0],'grid':[[null,['east'],['west']]]}"},
    {"<?xml version='1.0'?><!-- <map> -->" TMX(
         "<tileset><objectgroup><object name='start'/></objectgroup></tileset>" WALLS(
             "1,2,\n2") "<objectgroup><object name = 'key' note='x=>' x='32' y='0'><properties><property "
                        "name='id' type='int' value='4'/></properties></object></objectgroup>"),
     NULL, "{'items':[{'type':'key','id':4,'at':[2,0]}],'grid':[[null,['east'],['west']]]}"},
    {TMX(WALLS("<![CDATA[1,2]]>,<!-- 1, -->&#50;")) "\nwords", NULL, "[[null,['east'],['west']]]"},
    {"<!DOCTYPE map SYSTEM 'map.dtd'>" TMX("<layer name='d\xE9"
                                           "cor'/>" WALLS("1,2,2")),
     "tmx", "[[null,['east'],['west']]]"},
};

START_TEST(other_spellings_are_the_same_maze) {
    maze_t *maze = try_document(quoted(readings[_i].text), readings[_i].format);
    ASSERT_OK(maze);
    assert_same_document(maze, read_document(quoted(readings[_i].plain)), readings[_i].text);
}
END_TEST

/* The ^ is taken out, and marks the place that must be blamed. */
static const struct {
    const char *text, *mention;
} faults[] = {
    {"[^", "ends too soon"},
    {"{'grid': [[['east'^", "ends too soon: expected a comma or ]"},
    {"{'grid': [[[]]],\n^}", "a name in double quotes"},
    {"[[[]]] ^[]", "nothing after"},
    {"[[0^1]]", "a comma or ]"},
    {"['é\\^é']", "after a backslash, not 'é'"},
    {"[[],[]]\n[[],[^'way']]", "[1][1][0]: Expected one of"},
    {"[[^'way']]\n[[]]", "Expected one of"},
    {"{'end':[0,0],^'goal':[0,0],'grid':[[0]]}", "Two members give the finish"},
    {"['###',^7]", "a row as a string"},
    {"[^'[[0]]']", "one row of a maze"},
    {"[^'    ','####','#SE#','####']", "blank"},
    {"^{'levels':[{}],'cells':[]}", "fmt=geometry"},
    {"^{'width':40,'height':40,'thickness':2,'unit':'px','walls':[[[0,0],[9,0],[9,9]],[[0,9],[9,9]]]}",
     "fmt=walls"},
    {"^[[0]]\n[[0]]\n", "in=forest or in=tiles"},
    {"^{}", "No maze is here"},
    {"^[]", "at least one cell"},
    {"^[[[0,0],[1,0]]]", "in=forest or in=tiles"},
    {"^{'grid':[[[]]],'edges':[]}", "in=json or in=forest"},
    {"{'grid':[[[]]],^'grid':[[[]]]}", "grid: This is given twice"},
    {"{'version':^3,'grid':[[[]]]}", "version 3"},
    {"{'version':^3,'cells':[]}", "version 3"},
    {"{'shape':^'star','grid':[[[]]]}", "shape: Expected one of the shapes"},
    {"{'wrap':^true,'grid':[[[]]]}", "mobius or klein, not true"},
    {"^{'wrap':'x','grid':[[[]]]}", "3 or more"},
    {"{'directed':^'yes','grid':[[[]]]}", "true or false"},
    {"{'width':^3,'grid':[[[]]]}", "width: This is 3, but the cells make it 1"},
    {"{'levels':^2,'grid':[[[]]]}", "levels: This is 2"},
    {"{'height':^1e0,'grid':[[[]]]}", "whole number"},
    {"{'seed':^'\\u0000','grid':[[[]]]}", "seed: Expected a text"},
    {"{'grid':^'maze'}", "a list of rows"},
    {"{'grid':[\n [[],[]],\n ^[[]]]}", "grid[1]: This row has 1 cells, and should have 2"},
    {"{'shape':'polar','grid':[[[]],^[[]]]}", "should have 6"},
    {"[[[[]]],^[[[]],[[]]]]", "This level has 2 rows"},
    {"{'grid':[[[],[^'up-ish']]]}", "grid[0][1][0]: Expected one of north, east"},
    {"[[[],^true]]", "a cell"},
    {"{'version':1,'grid':[[^2,8]]}", "needs a legend"},
    {"{'bits':{'east':2},'grid':[[2,^8]]}", "the bit 8"},
    {"{'bits':{'east':2,'west':^2},'grid':[[0]]}", "power of two of its own"},
    {"[[^null]]", "only holes"},
    {"[[[],^['west']]]", "[1, 0] leads west to [0, 0], which does not lead back east"},
    {"{'shape':'triangle','grid':[[^['north']]]}", "no north side"},
    {"[[[^['up']]],[[null]]]", "no cell to go up to"},
    {"{'shape':'hex','grid':[[[^'under-ns']]]}", "Expected one of"},
    {"[[['east'],^['under-ew']]]", "a cell at both ends"},
    {"[[['east'],^['under-ew'],null]]", "a cell at both ends"},
    {"[[['east'],^['under-ew','under-ns'],['west']]]", "Two tunnels"},
    {"[[['east'],^['under-ew','west'],['west']]]", "along the tunnel"},
    {"[[[],^['under-ew'],[]]]", "Neither end"},
    {"[[^['east'],['under-ew'],[]]]", "leads east to [2, 0]"},
    {"{'wrap':'x','grid':[[^['under-ew'],['under-ew'],['under-ew']]]}", "right round"},
    {"{'wrap':'x','grid':[[['east','west'],^['under-ew'],['under-ew']]]}", "right round"},
    {"{'start':^[1,0],'grid':[[[]]]}", "start: [1, 0] is off the grid"},
    {"{'finish':^[1,0],'grid':[[[],null]]}", "no cell at [1, 0]"},
    {"{'root':[0,^-1],'grid':[[[]]]}", "root[1]: Expected a whole number"},
    {"{'start':[^4294967296,0],'grid':[[[]]]}", "whole number"},
    {"{'start':^[0,0,0,0],'grid':[[[]]]}", "a position"},
    {"{'items':[{'type':^'sword','at':[0,0]}],'grid':[[[]]]}",
     "items[0].type: Expected key, door, treasure or spawn"},
    {"{'items':[^{'type':'key'}],'grid':[[[]]]}", "\"at\""},
    {"{'items':[{'type':'key','at':[0,0]},^{'type':'door','at':[0,0]}],'grid':[[[]]]}", "Two items"},
    {"{'shape':'hex','chunk':^[0,0],'grid':[[[]]]}", "square cells"},
    {"{'edges':[^[0,1]]}", "an edge such as"},
    {"{'edges':[^[[0,0],[1,1]]]}", "No passage can join [0, 0] and [1, 1]"},
    {"{'edges':[^[[0,0],[0,0]]]}", "No passage"},
    {"{'edges':[[[0,0],[2,0]],^[[0,0],[1,0]]]}", "No passage"},
    {"{'nodes':[[0,0]],'edges':[^[[0,0],[1,0]]]}", "no cell at [1, 0]"},
    {"{'width':1,'height':1,'nodes':[^[1,0]],'edges':[]}", "off the grid"},
    {"{'edges':[[[0,0],[1,0]]],'openings':[{'at':[0,0],'side':^'east'}]}", "outer wall"},
    {"{'shape':'hex','edges':[^[[0,0],[1,0]]],'under_ew':[[1,0]]}", "Only square cells"},
    {"{'rooms':[{'x':0,'y':0},^{'x':1,'y':0,'exits':[[0,0]]}]}", "does not lead back"},
    {"{'rooms':[^{'x':0}]}", "a position"},
    {"{'version':1,'tiles':[[0,^2]]}", "0 for floor or 1 for wall"},
    {"{'version':1,'tiles':^[[1,1]]}", "only holes and walls"},
    {"{'tiles':[[[0]],[^[0,0]]]}", "the first level is 1 wide"},
    {"{'tiles':[[[0]],[[1]]],'stairs':[^[0,0,0]]}", "no floor to go up to"},
    {"^{'layers':[]}", "no tile layer"},
    {TMJ("^'AQAAAA=='", ""), "not the 3 tiles"},
    {TMJ("^[1,2]", ""), "has 2 tiles"},
    {TMJ("[1,2,^-3]", ""), "layers[0].data[2]: A tile must be"},
    {TMJ("[1,2,2]", "^{'name':'start','x':0,'y':0}"), "no cell at [0, 0]"},
    {TMJ("[2,2,2]", "{'name':'start'},^{'name':'start'}"), "more than one start"},
    {"^<maps/>", "not a Tiled map"},
    {TMX("<layer></^group>"), "not valid XML: mismatched tag"},
    {"<!DOCTYPE map ^[<!ENTITY a '2,'><!ENTITY b '&a;&a;&a;'>]>" TMX(WALLS("&b;")), "no entities"},
    {TMX(WALLS("2,<!-- a\nnote --><![CDATA[2,^x]]>")), "A tile must be"},
    {"<map><layer name='walls^", "ends too soon"},
    {TMX("<layer name='walls'><data encoding='base64' compression='lzma'>^AA</data></layer>"),
     "zlib, gzip or zstd"},
    {TMX("^<layer name='walls'/>"), "no data"},
    {TMX("^<layer name='walls-1'><data>2,2,2</data></layer>"), "walls-0"},
    {TMX(WALLS("2,2,2") "^<object name='start' x='left'/>"), "x must be a number"},
};

START_TEST(faults_are_named_and_placed) {
    char *text = quoted(faults[_i].text), *mark = strchr(text, '^');
    uint32_t line = 1, column = 1;
    for (const char *at = text; at < mark; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + ((*at & 0xC0) != 0x80);
    }
    memmove(mark, mark + 1, strlen(mark));
    ck_assert_msg(!try_document(text, NULL), "read: %s", text);
    maze_error error = *maze_context_error(context);
    assert_error(MAZE_BAD_INPUT, "", faults[_i].mention);
    ck_assert_msg(error.line == line && error.column == column, "%s: blamed %u:%u, not %u:%u", text,
                  error.line, error.column, line, column);
}
END_TEST

/* Every text that one changed character makes is JSON to both or to neither. */
START_TEST(the_grammar_agrees_with_jansson) {
    char *text = quoted("{'grid':[[[]]], 'x':[-10.5e+1,0,true,false,null,{'a\\u0041\\n':{}},'']}");
    for (char *at = text; *at; at++) {
        char original = *at;
        for (const char *other = "{}[],:\"\\ 0.-e+utx\n"; *other; other++) {
            *at = *other;
            json_t *tree = json_loads(text, 0, NULL);
            const char *detail = try_document(text, "json") ? "" : maze_context_error(context)->detail;
            ck_assert_msg(!tree == (strstr(detail, "JSON") != NULL), "%s: %s", text, detail);
            json_decref(tree);
            maze_context_clear_error(context);
        }
        *at = original;
    }
}
END_TEST

static char *repeated(const char *before, const char *piece, size_t count, const char *after) {
    struct sink sink = sink_in_memory(context);
    sink_text(&sink, before);
    while (count-- > 0) sink_text(&sink, piece);
    sink_bytes(&sink, after, strlen(after) + 1);
    return quoted(sink.data);
}

START_TEST(sizes_are_bounded) {
    ck_assert_ptr_null(try_document(repeated("", "[", 5000, ""), NULL));
    assert_error(MAZE_BAD_INPUT, "", "nested");
    ck_assert_ptr_null(try_document(repeated("[[['east'],", "['under-ew'],", 1025, "['west']]]"), NULL));
    assert_error(MAZE_BAD_INPUT, "", "more than 1024");
    ck_assert_ptr_null(try_document(quoted("{'edges':[[[0,0],[2147483647,2147483647,2147483647]]]}"), NULL));
    assert_error(MAZE_INPUT_TOO_LARGE, "", "limit");
}
END_TEST

START_TEST(what_is_passed_over_costs_no_memory) {
    const char *text = repeated("{'grid':[[[]]],'junk':[", "{},", 1000000, "{}]}");
    maze_context_options options = maze_context_defaults();
    options.budget = maze_budget_new(1 << 14);
    maze_context *small = maze_context_new(&options);
    ck_assert_ptr_nonnull(maze_read(small, text, strlen(text), NULL));
    maze_context_free(small);
    maze_budget_free(options.budget);
}
END_TEST

START_TEST(the_xml_parser_is_held_to_the_budget) {
    const char *text = repeated("<map>", "<other>", 20000, "");
    maze_context_options options = maze_context_defaults();
    options.budget = maze_budget_new(1 << 20);
    maze_context *small = maze_context_new(&options);
    ck_assert_ptr_null(maze_read(small, text, strlen(text), NULL));
    ck_assert_int_eq(maze_context_error(small)->status, MAZE_INPUT_TOO_LARGE);
    ck_assert_uint_eq(maze_budget_used(options.budget), 0);
    maze_context_free(small);
    maze_budget_free(options.budget);
}
END_TEST

START_TEST(a_member_that_may_be_an_end_is_not_dropped_in_silence) {
    maze_t *maze = read_document(quoted("{'startPos':[1,0],'legend':1,'grid':[[0,0]]}"));
    ck_assert_ptr_nonnull(strstr(maze_warning_get(maze, 0), "\"startPos\" was passed over"));
    ck_assert_ptr_null(maze_warning_get(maze, 1));
    ck_assert(maze->is_tiles);
}
END_TEST

START_TEST(lines_before_the_document_count) {
    ck_assert_ptr_null(try_document("My maze\n\n\n\n\n[\n?", NULL));
    ck_assert_uint_eq(maze_context_error(context)->line, 7);
}
END_TEST

static bool try_pair(const char *text, maze_t **a, maze_t **b) {
    return read_pair(maze_options_new(context), quoted(text), strlen(text), a, b);
}

START_TEST(a_pair_holds_any_two_kinds) {
    maze_t *a, *b;
    ASSERT_OK(try_pair("{'b':{'edges':[[[0,0],[1,0]]]},'a':[[['east'],['west']]]}", &a, &b));
    assert_same_document(a, b, "the pair");
    ck_assert_uint_eq(a->finish, 1);
    ASSERT_OK(try_pair("{'a':[[[]]]}", &a, &b));
    ck_assert_ptr_null(b);
    ck_assert(!try_pair("{'a':[[[]]],'b':{'grid':[[['way']]]}}", &a, &b));
    assert_error(MAZE_BAD_INPUT, "", "b.grid[0][0][0]: Expected");
    ck_assert(!try_pair("[[[]]]", &a, &b));
    assert_error(MAZE_BAD_INPUT, "", "no \"a\"");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, other_spellings_are_the_same_maze, 0, COUNT_OF(readings));
    tcase_add_loop_test(tests, faults_are_named_and_placed, 0, COUNT_OF(faults));
    tcase_add_test(tests, the_grammar_agrees_with_jansson);
    tcase_add_test(tests, sizes_are_bounded);
    tcase_add_test(tests, the_xml_parser_is_held_to_the_budget);
    tcase_add_test(tests, what_is_passed_over_costs_no_memory);
    tcase_add_test(tests, a_member_that_may_be_an_end_is_not_dropped_in_silence);
    tcase_add_test(tests, lines_before_the_document_count);
    tcase_add_test(tests, a_pair_holds_any_two_kinds);
}
