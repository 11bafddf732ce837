/* Hints from where a player stands, and replays of their moves. */
#include "support/ask.h"
#include "support/model.h"

/* A corridor with a key behind the start: key, start, treasure, door, finish. */
#define LEVEL                                                                                                \
    "\"grid\":[[[\"east\"],[\"east\",\"west\"],[\"east\",\"west\"],[\"east\",\"west\"],[\"west\"]]],"        \
    "\"start\":[1,0],\"finish\":[4,0],\"items\":[{\"type\":\"key\",\"id\":7,\"at\":[0,0]},"                  \
    "{\"type\":\"door\",\"id\":7,\"at\":[3,0]},{\"type\":\"treasure\",\"at\":[2,0]}]"
static const char level[] = "{" LEVEL "}";

static const char *const verdicts[][2] = {
    {"moves=WEEEE", "{'valid':true,'finished':true,'steps':5,'at':[4,0],'held':[7],'treasures':1,'par':5"},
    {"moves=West,+e%0AEAST+ee", "{'valid':true,'finished':true,'steps':5,"},
    {"moves=", "{'valid':true,'finished':false,'steps':0,'at':[1,0],'held':[],'treasures':0,'par':5"},
    {"moves=EWEW", "{'valid':true,'finished':false,'steps':4,'at':[1,0],'held':[],'treasures':1,"},
    {"moves=EEE", "{'valid':false,'finished':false,'steps':1,'at':[2,0],'held':[],'treasures':1,'par':5,"
                  "'illegal':{'index':1,'reason':'Door 7 is locked.'}"},
    {"moves=N", "'illegal':{'index':0,'reason':'A wall is in the way.'}"},
    {"moves=up", "'reason':'No stairs lead that way.'"},
    {"moves=WEEEEE", "{'valid':false,'finished':false,'steps':5,'at':[4,0]"},
    {"moves=EEE&locks=false",
     "{'valid':true,'finished':true,'steps':3,'at':[4,0],'held':[],'treasures':1,'par':3"},
    {"moves=EE&from=2,0&held=7,7", "'finished':true,'steps':2,'at':[4,0],'held':[7],'treasures':1,'par':2"},
};

START_TEST(a_run_gets_its_verdict) {
    char *wanted = context_format(context, "%s", verdicts[_i][1]);
    for (char *quote; (quote = strchr(wanted, '\''));) *quote = '"';
    const char *body = body_of(ASK(context_format(context, "/verify?%s", verdicts[_i][0]), .body = level));
    ck_assert_msg(strstr(body, wanted), "%s gave %s", verdicts[_i][0], body);
}
END_TEST

START_TEST(moves_may_come_in_the_document_or_a_form) {
    const struct api_reply *wanted = ASK("/verify?moves=WEE", .body = level);
    assert_same_body(ASK("/verify", .body = "{\"moves\":\"WEE\"," LEVEL "}"), wanted);
    assert_same_body(ASK("/verify", .body = "\xEF\xBB\xBF{" LEVEL ",\"moves\":[\"west\",\"E\",\"east\"]}"),
                     wanted);
    assert_same_body(ASK("/verify?moves=WEE", .body = "{\"moves\":\"N\"," LEVEL "}"), wanted);
    assert_same_body(ASK("/verify", .content_type = "multipart/form-data; boundary=b",
                         .body =
                             "--b\r\nContent-Disposition: form-data; name=\"maze\"\r\n\r\n{" LEVEL "}\r\n"
                             "--b\r\nContent-Disposition: form-data; name=\"moves\"\r\n\r\nWEE\r\n--b--\r\n"),
                     wanted);
    ck_assert_str_eq(member_of(ASK("/verify", .body = "{\"moves\":[]," LEVEL "}"), "steps"), "0");
    assert_problem(ASK("/verify", .body = "{\"moves\":[1]," LEVEL "}"), 422, NULL, "a direction in quotes");
    assert_problem(ASK("/verify", .body = level), 400, "moves", "Give the player's moves");
}
END_TEST

static const char *const refusals[][3] = {
    {"/verify?moves=NNXN", "moves", "index 2, \"X\""},
    {"/verify?moves=north,north,sout", "moves", "index 2, \"sout\""},
    {"/verify?moves=northeast", "moves", "north, east, south, west; or give the letters"},
    {"/verify?moves=UD", "moves", "\"U\""},
    {"/verify?shape=hex&moves=SE", "moves", "north, northeast"},
    {"/verify?shape=upsilon&moves=SE,S", "moves", "one move or two"},
    {"/verify?shape=upsilon&moves=SE+S", "moves", "one move or two"},
    {"/verify?moves=E&keys=2&held=2", "held", "keys are 0, 1"},
    {"/solve?held=0", "held", "has no keys"},
    {"/solve?held=a", "held", "whole number"},
    {"/solve?from=20,0", "from", "off the grid"},
    {"/solve?mask=circle&from=0,0", "from", "hole"},
    {"/solve?moves=E", "moves", "/verify"},
};

START_TEST(bad_input_is_named) {
    assert_problem(ASK(refusals[_i][0]), 400, refusals[_i][1], refusals[_i][2]);
}
END_TEST

static const char *const recipes[] = {
    "w=7&algo=kruskal&weave=1&keys=2", "w=4&levels=3&keys=1",    "w=6&wrap=both&braid=1",
    "w=6&wrap=klein&ends=longest",     "w=6&braid=1&oneway=0.5", "w=6&directed=two-pass",
    "shape=hex&w=6&keys=2&braid=0.5",  "shape=triangle&w=8",     "shape=upsilon&w=6&keys=1",
    "shape=polar&rings=4&keys=1",      "shape=cube&w=3&keys=1",
};

/* Each move is tried in every cell, and is legal just where the model has such an exit. */
START_TEST(a_move_is_legal_where_there_is_a_passage) {
    const char *recipe = context_format(context, "seed=1&%s&locks=false", recipes[_i]);
    const maze_t *maze = maze_of(recipe);
    const struct model *model = model_of(maze);
    maze_options *options = options_of(recipe);
    for (int from = 0; from < model->count; from++) {
        const struct model_cell *cell = &model->cells[from],
                                *other = &model->cells[(from + 5) % model->count];
        if (!cell->exists) continue;
        ASSERT_OK(maze_options_set(options, "from",
                                   context_format(context, "%d,%d,%d", cell->at.x, cell->at.y, cell->at.z)));
        for (int i = 0; i < cell->exit_count + other->exit_count; i++) {
            const char *move =
                i < cell->exit_count ? cell->directions[i] : other->directions[i - cell->exit_count];
            int to = from;
            for (int j = 0; j < cell->exit_count; j++)
                if (strcmp(cell->directions[j], move) == 0) to = cell->exits[j];
            ASSERT_OK(maze_options_set(options, "moves", move));
            maze_replay *replay = maze_verify_with(maze, options);
            ck_assert_int_eq(model_index(model, maze_replay_position(replay)), to);
            ck_assert(!maze_replay_illegal(replay) == (to != from));
            ck_assert_int_eq(maze_replay_par(replay),
                             model_distances(model, from, MODEL_NONE)[model->finish]);
            maze_replay_free(replay);
        }
    }
}
END_TEST

/* Part of the way along a shortest solution, the hint is as long as the rest of it. */
START_TEST(a_solution_verifies_and_a_hint_completes_any_part_of_it) {
    const char *recipe = context_format(context, "seed=1&%s", recipes[_i]), *moves = "";
    const maze_t *maze = maze_of(recipe);
    json_t *solution = json_loads(body_of(ASK(context_format(context, "/solve?%s", recipe))), 0, NULL), *move;
    size_t par = json_array_size(json_object_get(solution, "moves")), index;
    ck_assert_uint_gt(par, 0);
    json_array_foreach(json_object_get(solution, "moves"), index, move) {
        moves = context_format(context, "%s,%s", moves, json_string_value(move));
        const maze_replay *replay = maze_verify(maze, moves);
        ck_assert(!maze_replay_illegal(replay) && maze_replay_steps(replay) == index + 1);
        ck_assert(maze_replay_finished(replay) == (index + 1 == par) &&
                  maze_replay_par(replay) == (int64_t)par);
        maze_position at = maze_replay_position(replay);
        const char *hint = context_format(context, "/solve?%s&from=%d,%d,%d&held=", recipe, at.x, at.y, at.z);
        for (size_t i = 0; maze_replay_key(replay, i) >= 0; i++)
            hint = context_format(context, "%s%s%d", hint, i ? "," : "", (int)maze_replay_key(replay, i));
        ck_assert_int_eq(strtol(member_of(ASK(hint), "length"), NULL, 10), par - index - 1);
    }
    json_decref(solution);
}
END_TEST

START_TEST(a_hint_leaves_the_maze_and_its_url_alone) {
    const struct api_reply *hint = ASK("/solve?w=5&seed=1&from=2,3");
    ck_assert_str_eq(member_of(hint, "start"), "[0,0]");
    ck_assert_str_eq(member_of(hint, "url"), "\"/maze?w=5&seed=1\"");
    ck_assert(strncmp(member_of(hint, "path"), "[[2,3]", 6) == 0);
    ck_assert_ptr_nonnull(strstr(ASK("/solve?w=5&seed=1&from=2,3&fmt=hex42")->body, "\n2,3\n4,4\n"));
    ck_assert_str_eq(member_of(ASK("/solve?from=4,0&finish=0,0&keys=0", .body = level), "length"), "4");
}
END_TEST

static const char *const searches[][2] = {
    {"bfs", "[[1,0],[2,0],[0,0],[3,0]]"},
    {"astar", "[[1,0],[2,0],[3,0]]"},
    {"dead-end-fill", "[[0,0],[4,0]]"},
    {"wall-follower", "[[1,0],[2,0],[3,0]]"},
};

START_TEST(a_solver_tells_the_order_of_its_search_if_asked) {
    const char *target =
        context_format(context, "/solve?w=5&h=1&start=1,0&finish=3,0&solver=%s", searches[_i][0]);
    ck_assert_str_eq(member_of(ASK(target), "searched"), "absent");
    ck_assert_str_eq(member_of(ASK(context_format(context, "%s&show=searched", target)), "searched"),
                     searches[_i][1]);
}
END_TEST

START_TEST(among_doors_the_search_spares_the_keys) {
    ck_assert_str_eq(member_of(ASK("/solve?show=searched", .body = level), "searched"), "[]");
    ck_assert_str_eq(
        member_of(ASK("/solve?show=searched&locks=false&solver=dead-end-fill", .body = level), "searched"),
        "[[0,0]]");
}
END_TEST

START_TEST(any_of_several_marked_goals_finishes_a_run) {
    const char *art = "+---+---+---+---+\n| G   S       G |\n+---+---+---+---+\n";
    ck_assert_str_eq(member_of(ASK("/verify?moves=EE", .body = art), "finished"), "true");
    ck_assert_str_eq(member_of(ASK("/verify?moves=EE", .body = art), "par"), "1");
    ck_assert_str_eq(member_of(ASK("/verify?moves=EE&finish=0,0", .body = art), "finished"), "false");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_run_gets_its_verdict, 0, COUNT_OF(verdicts));
    tcase_add_test(tests, moves_may_come_in_the_document_or_a_form);
    tcase_add_loop_test(tests, bad_input_is_named, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, a_move_is_legal_where_there_is_a_passage, 0, COUNT_OF(recipes));
    tcase_add_loop_test(tests, a_solution_verifies_and_a_hint_completes_any_part_of_it, 0, COUNT_OF(recipes));
    tcase_add_test(tests, a_hint_leaves_the_maze_and_its_url_alone);
    tcase_add_loop_test(tests, a_solver_tells_the_order_of_its_search_if_asked, 0, COUNT_OF(searches));
    tcase_add_test(tests, among_doors_the_search_spares_the_keys);
    tcase_add_test(tests, any_of_several_marked_goals_finishes_a_run);
}
