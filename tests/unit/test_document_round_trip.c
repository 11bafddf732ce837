/* Whatever is generated and written can be read back as the same maze. */
#include "base/random.h"

#include "generate/algorithm.h"
#include "support/documents.h"

#include <string.h>

enum { BATCHES = 6, TRIES = 400 };

static struct random dice;

static int roll(int sides) {
    return (int)random_below(&dice, (uint32_t)sides);
}

static bool one_in(int sides) {
    return roll(sides) == 0;
}

static void choose_grid(maze_recipe *recipe, bool for_tiles) {
    static const char *const masks[] = {"circle", "heart", "..x./..../x...", "..x../..x../..x.."};
    recipe->shape = for_tiles || one_in(3) ? "square" : shape_at((size_t)roll(5))->name;
    if (strcmp(recipe->shape, "polar") == 0) {
        recipe->rings = 1 + roll(7);
    } else {
        recipe->width = 1 + roll(9);
        recipe->height = 1 + roll(9);
        if (one_in(3)) recipe->wrap = (maze_wrap)roll(4);
    }
    if (one_in(3)) recipe->levels = 2 + roll(3);
    if (one_in(3)) recipe->mask = masks[roll(COUNT_OF(masks))];
    if (!for_tiles && strcmp(recipe->shape, "square") == 0 && one_in(2)) {
        recipe->algo = one_in(2) ? "kruskal" : "backtracker";
        recipe->weave = 1;
    }
}

/* NULL for a recipe that is refused, as one with too many keys is. */
static maze_t *random_maze(bool for_tiles) {
    static const double rates[] = {0.6, 0.6};
    maze_recipe recipe = maze_recipe_defaults();
    recipe.seed = context_format(context, "é\"<\\\t%d", roll(1000000));
    recipe.algo = algorithm_at((size_t)roll(11))->name;
    choose_grid(&recipe, for_tiles);
    if (one_in(3)) recipe.changes.braid = 0.7;
    if (one_in(4)) {
        recipe.changes.cull = rates;
        recipe.changes.cull_passes = COUNT_OF(rates);
    }
    if (one_in(4)) {
        recipe.changes.keys = 1;
        recipe.changes.treasures = 2;
    } else if (!for_tiles && one_in(2)) {
        recipe.changes.directed = (maze_directed)roll(4);
        if (one_in(2)) recipe.changes.oneway = 0.5;
    }
    maze_t *maze = maze_generate(context, &recipe);
    if (!maze) ck_assert_int_eq(maze_context_error(context)->status, MAZE_BAD_PARAMETER);
    maze_context_clear_error(context);
    return maze;
}

static void assert_round_trip(const maze_t *maze, maze_output output) {
    char *text = written_with(maze, output);
    maze_t *copy = read_document(text);
    assert_same_document(maze, copy, context_format(context, "%.700s", text));
    ck_assert_pstr_eq(copy->seed, maze->seed);
}

/* Round a narrow cylinder two passages can join the same cells, and with arrows a graph cannot tell which
 * runs which way. */
static bool has_one_way_twins(const struct grid *grid) {
    for (cell_t cell = 0; grid->directed && grid->woven && cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid_passages(grid, cell) & (PORT_BIT(PORT_NORTH) | PORT_BIT(PORT_EAST)))
            if (grid_passages(grid, cell) & PORT_BIT(port ^ 2) &&
                grid_move(grid, cell, port) == grid_move(grid, cell, port ^ 2))
                return true;
    return false;
}

static void assert_every_round_trip(const maze_t *maze) {
    maze_output bits = output_as("json");
    bits.cell_bits = true;
    assert_round_trip(maze, bits);
    assert_round_trip(maze, output_as("json"));
    if (has_one_way_twins(&maze->grid)) return;
    assert_round_trip(maze, output_as("forest"));
    assert_round_trip(maze, output_as("rooms"));
}

/* What `openings` shows is in the maze once it is read. */
static maze_t *with_openings(const maze_t *maze) {
    maze_output output = output_as("json");
    output.openings = 1;
    maze_t *opened = read_document(written_with(maze, output));
    for (cell_t cell = 0; cell < maze->grid.count; cell++)
        if (grid_exits(&opened->grid, cell) != grid_exits(&maze->grid, cell))
            ck_abort_msg("an opening is a passage");
    return opened;
}

START_TEST(documents_come_back_the_same) {
    dice = (struct random){(uint64_t)_i};
    int made = 0;
    for (int i = 0; i < TRIES; i++) {
        maze_t *maze = random_maze(false);
        if (!maze) continue;
        assert_every_round_trip(maze);
        assert_every_round_trip(with_openings(maze));
        made++;
    }
    ck_assert_int_gt(made, TRIES / 2);
}
END_TEST

START_TEST(chunks_and_combinations_come_back_the_same) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.seed = "world";
    recipe.width = 1 + _i;
    maze_t *chunk = maze_chunk_generate(context, &recipe, INT32_MIN + _i, 7, 1);
    ASSERT_OK(chunk);
    assert_every_round_trip(chunk);

    recipe.width = 12;
    recipe.weave = 1;
    maze_t *weave = maze_generate(context, &recipe);
    ASSERT_OK(weave);
    maze_operation operation = (maze_operation)(_i % 4);
    maze_t *combined = maze_combine(operation, weave, operation == MAZE_COMPLEMENT ? NULL : weave);
    ASSERT_OK(combined);
    assert_every_round_trip(combined);
}
END_TEST

static bool leads_to(const maze_t *maze, maze_position from, const char *direction) {
    maze_exit exits[MAZE_MOST_EXITS];
    for (size_t i = maze_cell_exits(maze, from, exits); i-- > 0;)
        if (strcmp(exits[i].direction, direction) == 0) return true;
    return false;
}

static maze_position middle_tile(maze_position at, int wall, int path) {
    int first = wall + (path - 1) / 2;
    return (maze_position){first + at.x * (wall + path), first + at.y * (wall + path), at.z};
}

static void assert_cell_in_tiles(const maze_t *maze, const maze_t *tiles, maze_position at, int wall,
                                 int path) {
    maze_position tile = middle_tile(at, wall, path), east = tile, south = tile, west = tile, north = tile;
    east.x += path / 2 + 1;
    south.y += path / 2 + 1;
    west.x -= (path + 1) / 2;
    north.y -= (path + 1) / 2;
    if (maze_cell_exists(tiles, tile) != maze_cell_exists(maze, at) ||
        maze_cell_exists(tiles, east) != leads_to(maze, at, "east") ||
        maze_cell_exists(tiles, south) != leads_to(maze, at, "south") ||
        maze_cell_exists(tiles, west) != leads_to(maze, at, "west") ||
        maze_cell_exists(tiles, north) != leads_to(maze, at, "north") ||
        leads_to(tiles, tile, "up") != leads_to(maze, at, "up"))
        ck_abort_msg("the tiles of %d,%d,%d are not as the cell is", at.x, at.y, at.z);
}

static void assert_tiles_show(const maze_t *maze, const maze_t *tiles, int wall, int path) {
    const struct grid *grid = &maze->grid;
    ck_assert_int_eq(tiles->grid.wrap, grid->wrap);
    ck_assert_uint_eq(tiles->grid.width, grid->width * (wall + path) + wall);
    for (cell_t cell = 0; cell < grid->count; cell++)
        assert_cell_in_tiles(maze, tiles, grid_position(grid, cell), wall, path);
    ck_assert_uint_eq(tiles->start, grid_cell(&tiles->grid, middle_tile(maze_start(maze), wall, path)));
    ck_assert_uint_eq(tiles->finish, grid_cell(&tiles->grid, middle_tile(maze_finish(maze), wall, path)));
    ck_assert_uint_eq(tiles->item_count, maze->item_count);
    size_t matches = 0;
    maze_item item;
    for (size_t i = 0; maze_item_get(maze, i, &item); i++)
        for (size_t j = 0; j < tiles->item_count; j++)
            matches += tiles->items[j].type == item.type && tiles->items[j].id == item.id &&
                       tiles->items[j].cell == grid_cell(&tiles->grid, middle_tile(item.at, wall, path));
    ck_assert_uint_eq(matches, maze->item_count);
}

START_TEST(tile_maps_come_back_a_cell_for_each_tile) {
    static const char *const formats[] = {"tiles", "tmj", "tmx"};
    dice = (struct random){(uint64_t)_i};
    int made = 0;
    for (int i = 0; i < TRIES; i++) {
        maze_t *maze = random_maze(true);
        if (!maze) continue;
        maze_output output = output_as(formats[_i]);
        output.wall_tiles = 1 + roll(3);
        output.path_tiles = 1 + roll(4);
        assert_tiles_show(maze, read_document(written_with(maze, output)), output.wall_tiles,
                          output.path_tiles);
        made++;
    }
    ck_assert_int_gt(made, TRIES / 2);
}
END_TEST

static bool append(void *user, const void *bytes, size_t size) {
    char **end = user;
    *end = mempcpy(*end, bytes, size);
    return true;
}

/* A callback's buffer is emptied many times on the way, between any two items. */
START_TEST(a_callback_gets_the_same_bytes) {
    static const char *const formats[] = {"json", "forest", "rooms", "tiles", "tmj", "tmx"};
    maze_recipe recipe = maze_recipe_defaults();
    recipe.seed = "wide";
    recipe.width = 5000;
    recipe.height = 3;
    recipe.levels = 2;
    recipe.trace = true;
    maze_t *maze = maze_generate(context, &recipe);
    ASSERT_OK(maze);
    maze_output output = output_as(formats[_i]);
    output.show = MAZE_SHOW_SOLUTION | MAZE_SHOW_DISTANCES;
    char *whole = written_with(maze, output), *pieces = context_zalloc(context, 2, strlen(whole)),
         *end = pieces;
    ASSERT_OK(maze_write(maze, &output, append, &end));
    ck_assert(strcmp(pieces, whole) == 0);
    ck_assert_uint_eq(read_document(whole)->grid.levels, 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, documents_come_back_the_same, 0, BATCHES);
    tcase_add_loop_test(tests, chunks_and_combinations_come_back_the_same, 0, 8);
    tcase_add_loop_test(tests, tile_maps_come_back_a_cell_for_each_tile, 0, 3);
    tcase_add_loop_test(tests, a_callback_gets_the_same_bytes, 0, 6);
}
