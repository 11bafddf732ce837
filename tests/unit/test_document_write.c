#include "support/documents.h"

#include <jansson.h>

/* +---+---+
 * | S     |
 * +   +---+
 * |     E |
 * +---+---+ */
#define SMALL "'grid':[[['east','south'],['west']],[['north','east'],['west']]]"
#define HEAD(width, height, levels, wrap, directed)                                                          \
    "{'version':1,'shape':'square','width':" #width ",'height':" #height ",'levels':" #levels                \
    ",'wrap':'" #wrap "','directed':" #directed

static const struct {
    const char *maze, *format;
    unsigned show;
    bool bits, openings;
    const char *text;
} cases[] = {
    {"{'seed':42,'algo':'eller'," SMALL "}", "json",
     .text =
         HEAD(2, 2, 1, none, false) ",'algo':'eller','seed':'42','start':[0,0],'finish':[1,1]," SMALL "}\n"},
    {"{'finish':[2,0],'grid':[[['east'],['west'],[],null]]}", "json",
     MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES, .bits = true,
     .text = HEAD(4, 1, 1, none,
                  false) ",'start':[0,0],'finish':[2,0],'bits':{'north':1,'east':2,'south':4,'west':8},"
                         "'grid':[[2,8,0,null]],'solution':[],'distances':[[0,1,null,null]]}\n"},
    {"[[[['up']]],[[['down']]]]", "json", MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES, .openings = true,
     .text = HEAD(1, 1, 2, none,
                  false) ",'start':[0,0,0],'finish':[0,0,1],'grid':[[[['north','up']]],[[['south','down']]]],"
                         "'solution':[[0,0,0],[0,0,1]],'distances':[[[0]],[[1]]]}\n"},
    {"{" SMALL "}", "forest", .openings = true,
     .text = HEAD(2, 2, 1, none,
                  false) ",'start':[0,0],'finish':[1,1],'nodes':[[0,0],[1,0],[0,1],[1,1]],"
                         "'edges':[[[0,0],[1,0]],[[0,0],[0,1]],[[0,1],[1,1]]],"
                         "'openings':[{'side':'north','at':[0,0]},{'side':'south','at':[1,1]}]}\n"},
    {"{'directed':true,'root':[1,0],'grid':[[['east'],[]]]}", "rooms",
     .text =
         HEAD(2, 1, 1, none, true) ",'start':{'x':0,'y':0,'z':0},'finish':{'x':1,'y':0,'z':0},'root':[1,0],"
                                   "'rooms':[{'x':0,'y':0,'z':0,'exits':[{'x':1,'y':0,'z':0}]},{'x':1,'y':0,'"
                                   "z':0,'exits':[]}]}\n"},
    {"{'items':[{'type':'key','at':[1,0]}]," SMALL "}", "tiles", MAZE_SHOW_SOLUTION, .openings = true,
     .text = "{'version':1,'width':5,'height':5,'start':[1,1],'finish':[3,3],'items':[{'type':'key','id':0,'"
             "at':[3,1]}],"
             "'tiles':[[1,0,1,1,1],[1,0,0,0,1],[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]],"
             "'solution':[[1,1],[1,2],[1,3],[2,3],[3,3]]}\n"},
    /* No wall touches the middle post, and a hole is solid. */
    {"[[['east','south'],['west','south'],null],[['north','east'],['north','west'],null]]", "tiles",
     .text = "{'version':1,'width':7,'height':5,'start':[1,1],'finish':[3,3],'tiles':[[1,1,1,1,1,1,1],[1,0,0,"
             "0,1,1,1],"
             "[1,0,0,0,1,1,1],[1,0,0,0,1,1,1],[1,1,1,1,1,1,1]]}\n"},
    {"{'wrap':'x','grid':[[['west'],[],['east']]]}", "tiles", MAZE_SHOW_SOLUTION,
     .text =
         "{'version':1,'width':7,'height':3,'wrap':'x','start':[1,1],'finish':[5,1],"
         "'tiles':[[1,1,1,1,1,1,1],[0,0,1,0,1,0,0],[1,1,1,1,1,1,1]],'solution':[[1,1],[0,1],[6,1],[5,1]]}\n"},
};

/* As if it had been made here, so that no reply says how it was read. */
static maze_t *maze_from(const char *document) {
    maze_t *maze = read_document(quoted(document));
    maze->reading.as = NULL;
    return maze;
}

START_TEST(documents_are_spelt_so) {
    maze_output output = output_as(cases[_i].format);
    output.show = cases[_i].show;
    output.cell_bits = cases[_i].bits;
    output.openings = cases[_i].openings;
    ck_assert_str_eq(written_with(maze_from(cases[_i].maze), output), quoted(cases[_i].text));
}
END_TEST

static void assert_written(struct sink *sink, const char *expected) {
    sink_char(sink, '\0');
    ck_assert_str_eq(sink->data, quoted(expected));
    sink->size = 0;
}

START_TEST(replies_are_spelt_so) {
    struct sink sink = sink_in_memory(context);
    maze_t *maze = maze_from("[[['east'],['west']]]");
    ASSERT_OK(document_write_solution(&sink, maze_solve(maze, NULL), MAZE_SHOW_DISTANCES));
    assert_written(
        &sink, "{'solver':'bfs','start':[0,0],'finish':[1,0],'solved':true,'length':1,'path':[[0,0],[1,0]],"
               "'moves':['east'],'visited':2,'distances':[[0,1]]}\n");
    maze = maze_from("{'directed':true,'grid':[[[],['west']]]}");
    ASSERT_OK(maze_warn(maze, "Mind the gap."));
    ASSERT_OK(document_write_solution(&sink, maze_solve(maze, NULL), 0));
    assert_written(&sink,
                   "{'solver':'bfs','start':[0,0],'finish':[1,0],'solved':false,'length':null,'path':[],"
                   "'moves':[],'visited':1,'warnings':['Mind the gap.']}\n");
    maze_analysis analysis = {.maze = maze,
                              .cells = 2,
                              .passages = 3,
                              .components = 4,
                              .loops = 5,
                              .junctions = 6,
                              .dead_ends = (cell_t[]){1},
                              .dead_end_count = 1,
                              .longest = {(cell_t[]){1, 0}, 2},
                              .longest_is_exact = true,
                              .solution_length = -1,
                              .difficulty = 7};
    ASSERT_OK(document_write_analysis(&sink, &analysis, 0));
    assert_written(&sink,
                   "{'cells':2,'passages':3,'components':4,'loops':5,'perfect':false,'dead_ends':[[1,0]],"
                   "'junctions':6,'start':[0,0],'finish':[1,0],'farthest':[0,0],'longest_path':{'length':1,"
                   "'path':[[1,0],[0,0]],'exact':true},'solution_length':null,'difficulty':7,"
                   "'warnings':['Mind the gap.']}\n");
}
END_TEST

START_TEST(a_stream_row_is_spelt_as_a_grid_row_is) {
    maze_t *maze = maze_new(context, &(struct grid_size){&shape_square, 16, 1, 1, MAZE_WRAP_NONE});
    maze->start = maze->finish = 0;
    for (port_set open = 0; open < 16; open++) maze->grid.open[open] = open;
    struct sink sink = sink_in_memory(context);
    document_write_row(&sink, maze->grid.open, 16);
    const char *row = strstr(written_as(maze, "json"), "\"grid\":[") + strlen("\"grid\":[");
    assert_written(&sink, context_format(context, "%.*s\n", (int)(strlen(row) - strlen("]}\n")), row));
}
END_TEST

/* Every side and both stairs open makes the longest cells that there are. */
START_TEST(the_fullest_cells_are_valid_json) {
    maze_t *maze = maze_new(context, &(struct grid_size){shape_at(_i), 300, 4, 3, MAZE_WRAP_NONE});
    struct grid *grid = &maze->grid;
    maze->start = maze->finish = 0;
    for (cell_t cell = 0; cell < grid->count; cell++)
        grid->open[cell] = grid->ports[cell] | grid_stencil(grid, cell)->sides;
    char *text = written_as(maze, "json");
    json_t *tree = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    ck_assert_uint_eq(json_array_size(json_object_get(tree, "grid")), 3);
    json_decref(tree);
    assert_same_document(maze, read_document(text), shape_at(_i)->name);
}
END_TEST

static maze_t *tiles_of_chunk(int32_t cx, int32_t cy) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.seed = "world";
    recipe.width = 3;
    recipe.changes.braid = 1;
    maze_t *chunk = maze_chunk_generate(context, &recipe, cx, cy, 1);
    ASSERT_OK(chunk);
    maze_output output = output_as("tiles");
    output.wall_tiles = 2;
    output.openings = 1;
    return read_document(written_with(chunk, output));
}

START_TEST(neighbouring_chunks_share_their_wall) {
    enum { SIDE = 11, WALL = 2 };
    for (int32_t c = -20; c < 20; c++) {
        maze_t *here = tiles_of_chunk(c, -c), *east = tiles_of_chunk(c + 1, -c),
               *south = tiles_of_chunk(c, 1 - c);
        int gaps = 0;
        for (int32_t i = 0; i < SIDE * WALL; i++) {
            int32_t along = i % SIDE, near = i / SIDE, far = SIDE - WALL + near;
            bool floor = maze_cell_exists(here, (maze_position){far, along, 0});
            ck_assert(floor == maze_cell_exists(east, (maze_position){near, along, 0}));
            ck_assert(maze_cell_exists(here, (maze_position){along, far, 0}) ==
                      maze_cell_exists(south, (maze_position){along, near, 0}));
            gaps += floor;
        }
        ck_assert_int_gt(gaps, 0);
    }
}
END_TEST

START_TEST(a_seed_stays_text_in_xml) {
    maze_t *maze = read_document(quoted("{'seed':'<\\'&\\n\\u0001é'," SMALL "}"));
    ck_assert_ptr_nonnull(strstr(written_as(maze, "tmx"), "value=\"&#60;&#34;&#38;&#10;\uFFFDé\"/>"));
}
END_TEST

START_TEST(tile_maps_keep_to_the_limits) {
    maze_t *maze = read_document(quoted("{" SMALL "}"));
    maze_output output = output_as("tmj");
    output.wall_tiles = 0;
    ck_assert(!maze_write_file(maze, &output, stdout));
    assert_error(MAZE_BAD_PARAMETER, "wall_tiles", "from 1 to 64");
    output.wall_tiles = 1;
    output.path_tiles = 64;
    context->options.max_cells = 1000;
    ck_assert(!maze_write_file(maze, &output, stdout));
    assert_error(MAZE_OVER_LIMIT, "path_tiles", "17161 tiles");
}
END_TEST

START_TEST(a_tile_map_keeps_its_own_tiles) {
    static const char *const formats[] = {"tiles", "tmj", "tmx"};
    maze_recipe recipe = maze_recipe_defaults();
    recipe.seed = "7", recipe.width = 6, recipe.changes.keys = 1, recipe.changes.treasures = 2;
    maze_output tiles = output_as("tiles");
    if (_i == 1) recipe.levels = 2;
    if (_i == 2) recipe.wrap = MAZE_WRAP_BOTH, recipe.changes.ends = MAZE_ENDS_LONGEST;
    if (_i == 3) tiles.wall_tiles = 2, tiles.path_tiles = 3;
    maze_t *map = read_document(written_with(maze_generate(context, &recipe), tiles));
    maze_changes changes = maze_changes_defaults();
    changes.braid = 1;
    ASSERT_OK(maze_change(map, &changes, "1"));
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        maze_t *again = read_document(written_as(map, formats[i]));
        ck_assert_mem_eq(again->grid.open, map->grid.open, map->grid.count * sizeof *map->grid.open);
        ck_assert(again->grid.width == map->grid.width && again->start == map->start &&
                  again->finish == map->finish && again->item_count == 4);
        for (size_t a = 0; a < 4; a++)
            for (size_t b = 0; b < 4; b++)
                if (again->items[a].type == map->items[b].type && again->items[a].id == map->items[b].id)
                    ck_assert_uint_eq(again->items[a].cell, map->items[b].cell);
        maze_output thick = output_as(formats[i]);
        thick.wall_tiles = 1;
        ck_assert_uint_eq(read_document(written_with(map, thick))->grid.width, 2 * map->grid.width + 1);
    }
    const maze_t *joined = maze_combine(MAZE_JOIN, map, map);
    ck_assert_uint_eq(read_document(written_as(joined, "tiles"))->grid.width, map->grid.width);
}
END_TEST

START_TEST(a_tile_map_is_solved_on_its_own_tiles) {
    maze_t *map =
        read_document(quoted("{'tiles':[[0,1,0],[0,1,0],[1,1,0]],'wrap':'x','start':[0,1],'finish':[2,2]}"));
    maze_output output = output_as("tiles");
    output.show = MAZE_SHOW_SOLUTION;
    ck_assert_ptr_nonnull(strstr(written_with(map, output), "\"solution\":[[0,1],[2,1],[2,2]]"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, documents_are_spelt_so, 0, COUNT_OF(cases));
    tcase_add_test(tests, replies_are_spelt_so);
    tcase_add_test(tests, a_stream_row_is_spelt_as_a_grid_row_is);
    tcase_add_loop_test(tests, the_fullest_cells_are_valid_json, 0, 5);
    tcase_add_test(tests, neighbouring_chunks_share_their_wall);
    tcase_add_test(tests, a_seed_stays_text_in_xml);
    tcase_add_test(tests, tile_maps_keep_to_the_limits);
    tcase_add_loop_test(tests, a_tile_map_keeps_its_own_tiles, 0, 4);
    tcase_add_test(tests, a_tile_map_is_solved_on_its_own_tiles);
}
