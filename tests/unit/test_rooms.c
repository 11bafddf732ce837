/* Rooms, spawns, caves, symmetry and the ways to choose ends. */
#include "generate/algorithm.h"
#include "grid/areas.h"
#include "grid/symmetry.h"

#include "support/ask.h"
#include "support/model.h"

#define MAZE(...) maze_of(context_format(context, __VA_ARGS__))

static const char *const grids[] = {
    "w=24&h=18",           "w=20&levels=2",      "w=24&wrap=both",       "w=25&shape=hex",
    "w=31&shape=triangle", "w=25&shape=upsilon", "rings=14&shape=polar", "w=24&shape=voronoi",
    "w=40&mask=cave"};

static int loops_outside_rooms(const maze_t *maze) {
    int loops = model_census(model_of(maze)).loops;
    for (size_t i = 0; i < maze_area_count(maze); i++) {
        const struct area *room = &maze->areas->list[i];
        int inner_ends = 0;
        for (const cell_t *cell = area_cells(maze, room); cell < area_cells(maze, room) + room->size; cell++)
            inner_ends += (int)port_total(grid_exits(&maze->grid, *cell) & ~area_doorways(maze, *cell));
        loops -= inner_ends / 2 - ((int)room->size - 1);
    }
    return loops;
}

START_TEST(rooms_are_open_apart_and_reached) {
    for (size_t a = 0; algorithm_at(a); a++) {
        maze_t *maze =
            MAZE("%s&algo=%s&rooms=5&room_size=3..5&trace&seed=%zu", grids[_i], algorithm_at(a)->name, a);
        const struct grid *grid = &maze->grid;
        ck_assert_uint_eq(maze_area_count(maze), 5);
        ck_assert_int_eq(model_census(model_of(maze)).parts, 1);
        ck_assert_int_eq(loops_outside_rooms(maze), 0);
        ck_assert_str_eq(area_role(maze, area_at(maze, maze->finish)), "finish");
        for (cell_t cell = 0; cell < grid->count; cell++)
            FOR_EACH_PORT (port, area_at(maze, cell) ? grid->ports[cell] & ~grid_stairs(grid) : 0) {
                const struct area *other = area_at(maze, grid_neighbour(grid, cell, port));
                ck_assert(!other || (other == area_at(maze, cell) && grid->open[cell] & PORT_BIT(port)));
            }
        assert_trace_replays(maze, grids[_i]);
    }
}
END_TEST

START_TEST(items_keep_to_their_places) {
    maze_t *maze = MAZE("w=40&h=30&rooms=9&keys=2&treasures=3&spawns=16&cull=all&seed=%d", _i);
    int spawns[9] = {0};
    for (const struct item *item = maze->items; item < maze->items + maze->item_count; item++) {
        const struct area *room = area_at(maze, item->cell);
        ck_assert((item->type == MAZE_ITEM_DOOR) == !room);
        if (item->type == MAZE_ITEM_SPAWN) spawns[room->id]++;
    }
    for (uint32_t id = 0; id < 9; id++)
        ck_assert_int_eq(spawns[id], id == area_at(maze, maze->start)->id ? 0 : 2);
    ck_assert_int_eq(model_census(model_of(maze)).dead_ends, 0);
    ck_assert_int_gt(loops_outside_rooms(MAZE("w=40&h=30&rooms=9&braid=0.1&cull=all&seed=%d", _i)), 0);
}
END_TEST

START_TEST(symmetry_survives_every_change) {
    for (const char *const *name = WORDS("x", "y", "both", "rotate"); *name; name++)
        for (const char *const *extra =
                 WORDS("", "&braid=1", "&cull=0.5,0.5", "&erode=0.3&keys=1&ends=longest",
                       "&rooms=4&cull=all&braid=0.5", "&mask=cave", "&weave=0.5", "&levels=2",
                       "&rooms=5&room_size=3..4");
             *extra; extra++) {
            maze_t *maze = MAZE("w=%d&h=%d&symmetry=%s&seed=1%s", 22 + _i % 2, 18 + _i / 2, *name, *extra);
            const struct model *model = model_of(maze);
            ck_assert_int_eq(model_census(model).parts, 1);
            bool flips_x = **name != 'y', flips_y = **name == 'y' || **name == 'r';
            for (int i = 0; i < model->count; i++)
                for (int e = 0; e < model->cells[i].exit_count; e++) {
                    maze_position ends[] = {model->cells[i].at, model->cells[model->cells[i].exits[e]].at};
                    for (size_t k = 0; k < 2; k++) {
                        if (flips_x) ends[k].x = (int32_t)maze->grid.width - 1 - ends[k].x;
                        if (flips_y) ends[k].y = (int32_t)maze->grid.height - 1 - ends[k].y;
                    }
                    if (!model_leads(model, model_index(model, ends[0]), model_index(model, ends[1])))
                        ck_abort_msg("symmetry=%s%s", *name, *extra);
                }
        }
    assert_perfect(MAZE("w=12&h=9&symmetry=x&seed=%d", _i), "a mirror between cells");
    assert_perfect(MAZE("w=11&h=9&symmetry=rotate&seed=%d", _i), "a half turn about a cell");
}
END_TEST

START_TEST(a_lettered_room_has_only_its_ways_in) {
    const struct api_reply *reply =
        ASK("/maze?mask=......./...%2B.../..ggg../..ggg../.......&erode=1&seed=1");
    ck_assert_ptr_nonnull(strstr(
        body_of(reply), "\"role\":\"g\",\"box\":[2,2,3,2],\"sealed\":true,\"doorways\":[[[3,2],[3,1]]]"));
}
END_TEST

START_TEST(areas_are_read_back_whole) {
    const char *recipe = "/maze?mask=........../.%2B......../.gg......./.g......../........../"
                         "..........&rooms=5,2,3,2&spawns=2&seed=1";
    const char *tiles = member_of(ASK(context_format(context, "%s&path_tiles=2&fmt=tiles", recipe)), "areas");
    const char *cells = member_of(ASK(recipe), "areas");
    ck_assert_ptr_nonnull(strstr(cells, "[[1,2],[2,2],[1,3]]"));
    for (const char *const *format = WORDS("json", "forest", "rooms", "tiles", "tmj", "tmx"); *format;
         format++) {
        bool in_tiles = **format == 't';
        const char *body = body_of(
            ASK(context_format(context, "%s&fmt=%s%s", recipe, *format, in_tiles ? "&path_tiles=2" : "")));
        const struct api_reply *again =
            ASK(in_tiles ? "/render?fmt=tiles" : "/render?fmt=json", .body = body);
        ck_assert_str_eq(member_of(again, "areas"), in_tiles ? tiles : cells);
        ck_assert_ptr_nonnull(strstr(member_of(again, "items"), "spawn"));
    }
}
END_TEST

START_TEST(ends_go_where_they_are_named) {
    const struct api_reply *reply = ASK("/maze?w=11&start=left&finish=bottom&seed=1");
    ck_assert_str_eq(member_of(reply, "start"), "[0,5]");
    ck_assert_str_eq(member_of(reply, "finish"), "[5,10]");
    ck_assert_str_eq(member_of(ASK("/maze?w=11&center=3&seed=1"), "finish"), "[5,5]");
    maze_t *polar = MAZE("shape=polar&rings=6&start=center&seed=1");
    ck_assert(polar->start == 0 && maze_finish(polar).y == 5);
    for (int seed = 0; seed < 20; seed++) {
        maze_t *pair = MAZE("w=2&h=1&ends=random&seed=%d", seed);
        ck_assert_uint_ne(pair->start, pair->finish);
    }
}
END_TEST

START_TEST(what_cannot_be_is_refused) {
    static const char *const cases[][3] = {
        {"w=11&rooms=10", "rooms", "At most 9"},
        {"rooms=1,1,4,4;3,3,4,4", "rooms", "overlaps"},
        {"rooms=18,1,4,4", "rooms", "off the grid"},
        {"mask=circle&rooms=0,0,3,3", "rooms", "a hole"},
        {"rooms=1,2", "rooms", "x,y,w,h"},
        {"rooms=2&room_size=5..3", "room_size", "3..5"},
        {"algo=division&room_size=3..5", "room_size", "Add rooms"},
        {"w=5&center=6", "center", "at most 5"},
        {"mask=heart&symmetry=y", "symmetry", "a hole"},
        {"shape=hex&w=9&symmetry=y", "symmetry", "It has: x"},
        {"mask=..%2B../ggggg/.....", "mask", "shuts"},
        {"mask=..+../.ggg./.....", "mask", "%2B"},
        {"ends=rooms", "ends", "needs a maze with rooms"},
        {"wrap=both&ends=rim", "ends", "no rim"},
        {"w=3&spawns=9", "spawns", "at most"},
        {"start=middle", "start", "center"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_problem(ASK(context_format(context, "/maze?seed=1&%s", cases[i][0])), 400, cases[i][1],
                       cases[i][2]);
    ck_assert_uint_eq(maze_area_count(MAZE("w=11&rooms=9&seed=1")), 9);
}
END_TEST

START_TEST(rooms_with_even_sides_fit_on_a_cube) {
    const struct areas *areas =
        maze_of(context_format(context, "shape=cube&w=8&rooms=6&room_size=2..2&seed=%d", _i))->areas;
    ck_assert_uint_eq(areas->count, 6);
    ck_assert_uint_ge(areas->cell_count, 6 * 3);
}
END_TEST

START_TEST(a_c_program_can_list_the_areas) {
    const maze_t *maze =
        MAZE("mask=......./.gg%%2B.../.g...../.......&levels=2&rooms=5,2,2,2,1&finish=5,3,1&seed=1");
    maze_area area;
    ck_assert(maze_area_get(maze, 0, &area) && area.is_sealed);
    ck_assert_str_eq(area.role, "g");
    ck_assert(area.corner.x == 1 && area.corner.y == 1 && area.width == 2 && area.cell_count == 3);
    ck_assert(maze_area_get(maze, 2, &area) && area.id == 2 && area.corner.z == 1 && !area.is_sealed);
    ck_assert_str_eq(area.role, "finish");
    ck_assert(!maze_area_get(maze, 3, &area) && !maze_area_get(MAZE("w=3"), 0, &area));
    ck_assert_int_eq(maze_area_index(maze, (maze_position){1, 2, 1}), 1);
    ck_assert_int_eq(maze_area_index(maze, (maze_position){2, 2, 1}), -1);
    ck_assert_int_eq(maze_area_index(maze, (maze_position){9, 0, 0}), -1);
    ck_assert_int_eq(maze_area_index(MAZE("w=3"), (maze_position){0}), -1);
}
END_TEST

START_TEST(a_doorway_in_tiles_is_as_wide_as_its_gap) {
    const char *target = context_format(context,
                                        "/maze?w=9&rooms=1,1,3,3&center=1&levels=2&erode=0.6&seed=%d"
                                        "&wall_tiles=%d&path_tiles=%d&fmt=tiles",
                                        _i, 1 + _i % 2, 1 + _i % 3);
    /* Read back, each tile is a cell, whose doorways need no geometry. */
    const struct api_reply *tiles = ASK(target);
    ck_assert_str_eq(member_of(tiles, "areas"),
                     member_of(ASK("/render?fmt=tiles", .body = body_of(tiles)), "areas"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, rooms_with_even_sides_fit_on_a_cube, 0, 5);
    tcase_add_loop_test(tests, rooms_are_open_apart_and_reached, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, items_keep_to_their_places, 0, 5);
    tcase_add_loop_test(tests, symmetry_survives_every_change, 0, 4);
    tcase_add_test(tests, a_lettered_room_has_only_its_ways_in);
    tcase_add_test(tests, areas_are_read_back_whole);
    tcase_add_test(tests, ends_go_where_they_are_named);
    tcase_add_test(tests, what_cannot_be_is_refused);
    tcase_add_test(tests, a_c_program_can_list_the_areas);
    tcase_add_loop_test(tests, a_doorway_in_tiles_is_as_wide_as_its_gap, 0, 6);
}
