/* Recipes drawn at random from the options of levels, grids and masks together. Each must be refused by name,
 * or give a maze that keeps the promise of every option in it. */
#include "base/random.h"
#include "generate/algorithm.h"
#include "grid/areas.h"
#include "option/options.h"

#include "shape/patch/patch.h"
#include "support/ask.h"
#include "support/documents.h"
#include "support/model.h"

#include <signal.h>
#include <unistd.h>

enum { ROUNDS = 10, RECIPES_A_ROUND = 150 };

static struct random dice;
static const char *recipe;

#define PROMISE(condition) ((condition) ? (void)0 : (void)ck_abort_msg("%s breaks %s", recipe, #condition))

/* Check would name only the round. */
static void name_recipe_and_die(int number) {
    if (write(STDERR_FILENO, recipe, strlen(recipe)) < 0 || write(STDERR_FILENO, "\n", 1) < 0) _exit(1);
    signal(number, SIG_DFL);
    raise(number);
}

static bool one_in(uint32_t count) {
    return random_below(&dice, count) == 0;
}

static const char *any_of(const char *const *words) {
    uint32_t count = 1;
    while (words[count]) count++;
    return words[random_below(&dice, count)];
}

static void add(const char *name, const char *value) {
    recipe = context_format(context, "%s&%s=%s", recipe, name, value);
}

#define ADD(name, ...) add(name, any_of(WORDS(__VA_ARGS__)))
#define MAYBE(odds, name, ...) (one_in(odds) && (ADD(name, __VA_ARGS__), true))

#define ROW ".........."
#define PEN ROW "/" ROW "/....%2B%2B..../...gggg.../...gggg.../" ROW "/" ROW "/" ROW
#define HALLS "aa......bb/aa......bb/" ROW "/....xx..../" ROW "/cc......dd/cc......dd"
#define ISLANDS "...xx.../...xx.../xxxxxxxx/...xx.../...xx..."

static void add_size(const struct shape *shape) {
    if (shape->is_round) {
        ADD("rings", "2", "5", "8", "9");
    } else if (shape->net.faces) {
        ADD("w", "1", "4", "7", "8");
    } else {
        ADD("w", "3", "8", "12", "15", "16", "21");
        ADD("h", "2", "9", "12", "13", "16");
    }
}

static void add_grid(bool is_one_path, bool may_be_masked) {
    uint32_t count = 1;
    while (shape_at(count)) count++;
    const struct shape *shape =
        one_in(3) || (is_one_path && !one_in(8)) ? &shape_square : shape_at(random_below(&dice, count));
    add("shape", shape->name);
    bool is_drawn = may_be_masked && MAYBE(6, "mask", PEN, HALLS, ISLANDS);
    bool is_masked = is_drawn || (may_be_masked && (MAYBE(4, "mask", "cave", "cave", "circle", "heart") ||
                                                    MAYBE(20, "text", "I", "O")));
    if (!is_drawn || one_in(2)) add_size(shape);
    if (is_masked) {
        MAYBE(3, "connect", "true");
        MAYBE(6, "aspect", "true");
        MAYBE(12, "invert", "true");
    }
    if (shape->is_square ? !MAYBE(4, "wrap", "mobius", "klein") : entry_takes(shape, "wrap"))
        MAYBE(6, "wrap", "x", "y", "both");
    MAYBE(6, "levels", "2", "3");
}

static void add_tree(void) {
    uint32_t count = 1;
    while (algorithm_at(count)) count++;
    const struct algorithm *algorithm = algorithm_at(random_below(&dice, count));
    add("algo", algorithm->name);
    if (entry_takes(algorithm, "bias")) MAYBE(4, "bias", "0", "0.2", "1");
    if (entry_takes(algorithm, "straight")) MAYBE(4, "straight", "0.5", "1");
    if (entry_takes(algorithm, "weave") && strstr(recipe, "=square")) MAYBE(2, "weave", "0.3", "1");
    MAYBE(5, "trace", "true");
    MAYBE(12, "difficulty", "0", "60", "100", "hard");
}

static void add_layout(void) {
    if (!MAYBE(12, "rooms", "1,1,3,2", "0,0,2,2;5,4,2,3") && MAYBE(2, "rooms", "1", "2", "3", "4"))
        MAYBE(2, "room_size", "2..3", "2", "1..4");
    MAYBE(6, "center", "1", "2", "3", "4");
    if (!MAYBE(strstr(recipe, "=square") ? 2 : 8, "symmetry", "x", "x", "y", "both", "rotate"))
        MAYBE(4, "par", "12..20", "30..31", "40..70");
    if (!MAYBE(4, "ends", "longest", "rooms", "rim", "random", "corners")) {
        MAYBE(6, "start", "top", "left", "center");
        MAYBE(6, "finish", "bottom", "right", "center");
    }
    MAYBE(3, "braid", "0.4", "1");
    MAYBE(6, "erode", "0.2", "1");
}

static void add_changes(void) {
    if (!MAYBE(10, "directed", "to-root", "from-root", "two-pass") && !MAYBE(10, "oneway", "0.3", "1")) {
        MAYBE(3, "keys", "1", "2", "3");
        MAYBE(4, "treasures", "1", "4");
    }
    MAYBE(4, "spawns", "1", "5");
    MAYBE(3, "cull", "all", "all", "0.5,1");
}

static void draw_recipe(void) {
    recipe = context_format(context, "seed=%u", random_below(&dice, 1000));
    bool has_route = MAYBE(16, "route", "heart", "cave", "..x/x../..x", ISLANDS, HALLS);
    bool is_one_path = has_route || MAYBE(16, "unicursal", "true");
    if (has_route) MAYBE(2, "connect", "true");
    add_grid(is_one_path, !has_route);
    add_tree();
    if (!is_one_path || one_in(8)) add_layout();
    add_changes();
}

static int place_of(const maze_t *maze, maze_item_type type, uint32_t id) {
    for (const struct item *item = maze->items; item && item < maze->items + maze->item_count; item++)
        if (item->type == type && item->id == id) return (int)item->cell;
    return MODEL_NONE;
}

/* Each door must bar the finish, and leave its own key in reach. Gives the moves, by the keys in order. */
static int moves_to_finish(const maze_t *maze, const struct model *model) {
    int moves = 0, at = model->start, door;
    for (uint32_t id = 0; (door = place_of(maze, MAZE_ITEM_DOOR, id)) != MODEL_NONE; id++) {
        int key = place_of(maze, MAZE_ITEM_KEY, id);
        const int *before_door = model_distances(model, at, door);
        PROMISE(key != MODEL_NONE && before_door[key] != MODEL_NONE);
        PROMISE(before_door[model->finish] == MODEL_NONE);
        moves += before_door[key];
        at = key;
    }
    int rest = model_distances(model, at, MODEL_NONE)[model->finish];
    return rest == MODEL_NONE ? MODEL_NONE : moves + rest;
}

static void check_play(const maze_options *options, const maze_t *maze, const struct model *model) {
    struct census census = model_census(model);
    int moves = moves_to_finish(maze, model);
    PROMISE(moves != MODEL_NONE);
    PROMISE(model->start != model->finish || census.cells == census.parts || options->given.start ||
            options->given.finish);
    if (options->given.par) PROMISE(moves >= (int)options->par.least && moves <= (int)options->par.most);
}

static void check_items(const maze_options *options, const maze_t *maze, const struct model *model) {
    const int *from_start = model_distances(model, model->start, MODEL_NONE);
    int counts[ITEM_TYPES] = {0};
    for (size_t i = 0; i < maze->item_count; i++) {
        const struct item *item = &maze->items[i];
        const struct area *room = area_at(maze, item->cell);
        counts[item->type]++;
        PROMISE(item->cell != maze->start && item->cell != maze->finish);
        for (size_t j = 0; j < i; j++) PROMISE(maze->items[j].cell != item->cell);
        PROMISE(from_start[item->cell] != MODEL_NONE || options->directed || options->oneway > 0);
        if (item->type == MAZE_ITEM_DOOR) PROMISE(!room);
        if (item->type != MAZE_ITEM_SPAWN) continue;
        PROMISE(!room || room != area_at(maze, maze->start));
        PROMISE(from_start[item->cell] == MODEL_NONE || from_start[item->cell] > 3);
    }
    PROMISE(counts[MAZE_ITEM_KEY] == options->keys && counts[MAZE_ITEM_DOOR] == options->keys);
    PROMISE(counts[MAZE_ITEM_TREASURE] == options->treasures && counts[MAZE_ITEM_SPAWN] == options->spawns);
}

static bool are_joined(const struct model *model, int a, int b) {
    return model_leads(model, a, b) || model_leads(model, b, a);
}

static void check_rooms(const maze_options *options, const maze_t *maze, const struct model *model) {
    for (int i = 0; i < model->count; i++) {
        const struct area *room = area_at(maze, i);
        if (!room) continue;
        const struct model_cell *cell = &model->cells[i];
        PROMISE(cell->exists && !cell->tunnel);
        unsigned doorways = 0;
        for (int j = 0; j < model->count; j++)
            doorways += area_at(maze, j) != room && are_joined(model, i, j);
        PROMISE(doorways == port_total(area_doorways(maze, i)));
        for (int j = 0; j < cell->touching_count; j++)
            if (area_at(maze, cell->touching[j]) == room) PROMISE(model_leads(model, i, cell->touching[j]));
    }
    if (options->rooms.count) PROMISE(maze_area_count(maze) >= options->rooms.count);
    if (options->center && !options->given.finish)
        PROMISE(area_at(maze, maze->finish) || (options->given.start && area_at(maze, maze->start)));
    if (options->ends == MAZE_ENDS_ROOMS && maze_area_count(maze) > 1 && model_census(model).parts == 1)
        PROMISE(area_at(maze, maze->start) && area_at(maze, maze->finish));
}

/* The pen is the first room. What comes after the tree must leave it the ways in that it had. */
static void check_seal(const maze_t *maze) {
    const struct area *pen = maze->areas ? maze->areas->list : NULL;
    if (!pen || !pen->is_sealed) return;
    const char *plain = context_format(context, "%.*s", (int)(strstr(recipe, "&algo=") - recipe), recipe);
    const maze_t *bare = maze_of(plain);
    for (const cell_t *cell = area_cells(maze, pen); cell < area_cells(maze, pen) + pen->size; cell++)
        PROMISE(!(area_doorways(maze, *cell) & ~area_doorways(bare, *cell)));
}

/* The rows of a tiling need not mirror one another, so a polygon's image is found by its centre. */
static int polygon_image(const patch_t *patch, int polygon, bool flips_x, bool flips_y) {
    struct vertex at = patch->centers[polygon];
    if (flips_x) at.x = patch->extent.x - at.x;
    if (flips_y) at.y = patch->extent.y - at.y;
    int image = 0;
    while (image < (int)patch->count &&
           point_length(vertex_way(at, patch->centers[image])) > patch->unit / 100.0)
        image++;
    PROMISE(image < (int)patch->count);
    return image;
}

static int image_of(const struct model *model, int cell, bool flips_x, bool flips_y) {
    maze_position at = model->cells[cell].at;
    int level = at.z * model->row_starts[model->rows];
    if (model->polygons) return level + polygon_image(model->polygons, cell - level, flips_x, flips_y);
    if (flips_x) at.x = model->row_starts[at.y + 1] - model->row_starts[at.y] - 1 - at.x;
    if (flips_y) at.y = model->rows - 1 - at.y;
    return model_index(model, at);
}

static void check_images(const struct model *model, bool flips_x, bool flips_y) {
    for (int i = 0; i < model->count; i++) {
        const struct model_cell *cell = &model->cells[i];
        int image = image_of(model, i, flips_x, flips_y);
        PROMISE(cell->exists == model->cells[image].exists && cell->tunnel == model->cells[image].tunnel);
        for (int j = 0; j < cell->exit_count; j++)
            PROMISE(are_joined(model, image, image_of(model, cell->exits[j], flips_x, flips_y)));
    }
}

static void check_symmetry(enum symmetry symmetry, const struct model *model) {
    if (symmetry == SYMMETRY_X || symmetry == SYMMETRY_BOTH) check_images(model, true, false);
    if (symmetry == SYMMETRY_Y || symmetry == SYMMETRY_BOTH) check_images(model, false, true);
    if (symmetry == SYMMETRY_ROTATE) check_images(model, true, true);
}

/* Those that the rooms' open floors do not account for. */
static int loops_outside_rooms(const maze_t *maze, const struct model *model) {
    int loops = model_census(model).loops - (int)maze_area_count(maze);
    for (int i = 0; i < model->count; i++) {
        if (!area_at(maze, i)) continue;
        loops++;
        for (int j = 0; j < model->cells[i].exit_count; j++)
            loops -=
                model->cells[i].exits[j] > i && area_at(maze, model->cells[i].exits[j]) == area_at(maze, i);
    }
    return loops;
}

static void check_culled(const maze_t *maze, const struct model *model) {
    for (int i = 0; i < model->count; i++) {
        bool is_needed = area_at(maze, i) || i == model->start || i == model->finish;
        for (size_t j = 0; j < maze->item_count; j++) is_needed |= (int)maze->items[j].cell == i;
        PROMISE(is_needed || model_degree(model, i) != 1);
    }
}

static void check_passages(const maze_options *options, const maze_t *maze, const struct model *model) {
    struct census census = model_census(model);
    bool has_pen = maze->areas && maze->areas->any_sealed;
    bool has_loops = has_pen || options->braid > 0 || options->erode > 0 || options->symmetry ||
                     options->directed == MAZE_TWO_PASS;
    if (!has_loops) PROMISE(loops_outside_rooms(maze, model) == 0);
    if (options->cull.count == ALL_PASSES && !options->symmetry && !census.crossings)
        check_culled(maze, model);
    if (!options->cull.count) PROMISE(census.parts == census.regions);
    bool is_cave = options->mask && strcmp(options->mask, "cave") == 0 && !options->invert && !options->text;
    if (options->connect || is_cave || !(options->mask || options->text || options->route))
        PROMISE(census.parts == 1);
    if (options->unicursal && !options->directed)
        for (int i = 0; i < model->count; i++) PROMISE(model->cells[i].exit_count <= 2);
    if (options->symmetry && !maze->grid.shape->is_round) check_symmetry(options->symmetry, model);
    if (options->trace && !maze->grid.directed && !options->cull.count) assert_trace_replays(maze, recipe);
}

static void check_document(const maze_t *maze) {
    const char *document = written_as(maze, "json");
    const maze_t *again = try_document(document, NULL);
    if (!again) ck_abort_msg("%s is not read back: %s", recipe, maze_context_error(context)->detail);
    assert_same_document(maze, again, recipe);
    PROMISE(maze_area_count(again) == maze_area_count(maze));
    for (cell_t cell = 0; maze->areas && cell < maze->grid.count; cell++)
        PROMISE(again->areas->numbers[cell] == maze->areas->numbers[cell]);
}

/* The maze's own url must repeat it, in any format that has room for it. */
static void check_replies(void) {
    const struct api_reply *reply = ASK(context_format(context, "/maze?%s", recipe));
    PROMISE(reply->status == 200);
    json_t *document = json_loads(body_of(reply), 0, NULL);
    const char *url = context_format(context, "%s", json_string_value(json_object_get(document, "url")));
    json_decref(document);
    const struct api_reply *again = ASK(url);
    PROMISE(again->status == 200 && strcmp(body_of(again), body_of(reply)) == 0);
    add("fmt", any_of(WORDS("forest", "rooms", "tiles", "tmj&autotile", "tmx", "png&cell=8", "svg",
                            "geometry", "svg&show=solution,arrows", "svg&style=outline", "unicode", "walls",
                            "dxf", "stl", "glb")));
    reply = ASK(context_format(context, "/maze?%s", recipe));
    PROMISE(reply->status == 200 || (reply->status == 400 && strstr(reply->body, "\"param\"")));
}

static void check_refusal(void) {
    const maze_error *error = maze_context_error(context);
    if (error->status != MAZE_BAD_PARAMETER || !*error->param)
        ck_abort_msg("%s is refused for no parameter: %s", recipe, error->detail);
    /* Nobody can tell where a cave will have floor, so it must make way. */
    if (strstr(recipe, "mask=cave") && !strstr(recipe, "invert") && strcmp(error->param, "center") == 0)
        PROMISE(!strstr(error->detail, "a hole"));
    maze_context_clear_error(context);
}

/* Gives whether it made a maze. */
static bool check_recipe(void) {
    signal(SIGABRT, name_recipe_and_die);
    const maze_options *options = options_of(recipe);
    const maze_t *maze = maze_make(options);
    if (!maze) {
        check_refusal();
        return false;
    }
    const struct model *model = model_of(maze);
    check_passages(options, maze, model);
    check_rooms(options, maze, model);
    check_seal(maze);
    check_play(options, maze, model);
    check_items(options, maze, model);
    check_document(maze);
    return true;
}

START_TEST(a_recipe_is_refused_by_name_or_keeps_every_promise) {
    dice = random_fork(random_stream("promises", STREAM_TREE), _i);
    int made = 0;
    for (int i = 0; i < RECIPES_A_ROUND; i++) {
        draw_recipe();
        if (!check_recipe()) continue;
        made++;
        if (one_in(3)) check_replies();
    }
    ck_assert_int_gt(made, RECIPES_A_ROUND / 4);
}
END_TEST

/* The dice seldom bring these together. */
static const char *const rare_meetings[] = {
    "w=8&h=13&wrap=x&algo=kruskal&weave=1&rooms=2",
    "mask=" PEN "&algo=kruskal&weave=0.3&directed=two-pass",
    "shape=cube&w=7&mask=cave&center=2",
    "shape=voronoi&w=16&mask=cave&center=5",
};

START_TEST(rare_meetings_keep_their_promises) {
    for (int seed = 0; seed < 30; seed++) {
        recipe = context_format(context, "seed=%d&%s", seed, rare_meetings[_i]);
        PROMISE(check_recipe());
    }
}
END_TEST

START_TEST(a_central_room_on_an_island_needs_a_bridge) {
    assert_problem(ASK("/maze?text=O&w=21&h=13&center=1&seed=1"), 400, "center", "Add connect");
    recipe = "text=O&w=21&h=13&center=1&seed=1&connect";
    PROMISE(check_recipe());
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_recipe_is_refused_by_name_or_keeps_every_promise, 0, ROUNDS);
    tcase_add_loop_test(tests, rare_meetings_keep_their_promises, 0, COUNT_OF(rare_meetings));
    tcase_add_test(tests, a_central_room_on_an_island_needs_a_bridge);
}
