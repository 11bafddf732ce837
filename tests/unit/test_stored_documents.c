/* Documents as each version wrote them must open for ever: add files to tests/unit/documents, and change
 * none.
 *
 * Each is compared with the maze that its recipe makes, in which no reader or writer has a part. */
#include "support/documents.h"

#include <stdlib.h>

enum form { AS_MADE, WITH_OPENINGS, AS_CHUNK, AS_TILES, ON_POLYGONS };

static const struct {
    const char *name, *recipe;
    enum form form;
    /* For the weaves, which are older than their algorithm: a hex digit for the open sides of each cell, or |
     * or = for a crossing with a tunnel that way. */
    const char *cells;
} stored[] = {
    {"1-square.json", "w=5&h=4&keys=1&treasures=1", WITH_OPENINGS, NULL},
    {"1-hex-torus.json", "w=4&h=3&shape=hex&wrap=both&braid=1", AS_MADE, NULL},
    {"1-triangle-mask.json", "w=7&shape=triangle&mask=triangle", AS_MADE, NULL},
    {"1-upsilon-levels.json", "w=3&shape=upsilon&levels=2", AS_MADE, NULL},
    {"1-polar-directed.json", "shape=polar&rings=3&directed=two-pass", AS_MADE, NULL},
    {"1-weave-bits.json", "w=6", AS_MADE, "2ec468/6|f|b8/1153ec/42|c55/7c7|d1/13b938"},
    {"1-chunk.json", "w=3&cx=-4&cy=9", AS_CHUNK, NULL},
    {"1-forest.json", "w=5&h=4&wrap=x", WITH_OPENINGS, "e842a/=e|c6/3|f95/81383"},
    {"1-rooms.json", "w=3&h=2&levels=2", AS_MADE, NULL},
    {"1-tiles.json", "w=3&h=3&levels=2&keys=1", AS_TILES, NULL},
    {"1-map.tmj", "w=3&h=3&levels=2&keys=1", AS_TILES, NULL},
    {"1-map.tmx", "w=3&h=3&levels=2&keys=1", AS_TILES, NULL},
    {"2-cube.json", "shape=cube&w=2&keys=1", AS_MADE, NULL},
    {"2-voronoi.json", "shape=voronoi&w=3&h=2&keys=1", AS_MADE, NULL},
    {"2-penrose.json", "shape=penrose&w=3&braid=1", AS_MADE, NULL},
    {"2-cairo.json", "shape=cairo&w=3&levels=2", AS_MADE, NULL},
    {"2-rhombille.json", "shape=rhombille&w=4&mask=circle", AS_MADE, NULL},
    {"2-snub-square.json", "shape=snub-square&w=3&oneway=0.5", AS_MADE, NULL},
    {"2-custom.json", "algo=kruskal", ON_POLYGONS, NULL},
    {"2-mobius.json", "wrap=mobius&w=5&h=4&braid=1", AS_MADE, NULL},
    {"2-klein-forest.json", "wrap=klein&w=5&h=4&weave=1", AS_MADE, NULL},
};

static cell_t tile_of(const maze_t *tiles, const maze_t *maze, cell_t cell) {
    maze_position at = grid_position(&maze->grid, cell);
    return grid_cell(&tiles->grid, (maze_position){2 * at.x + 1, 2 * at.y + 1, at.z});
}

/* A tile for each cell and for each passage on a level, and holes for the rest. */
static maze_t *as_tiles(const maze_t *maze) {
    const struct grid *cells = &maze->grid;
    maze_t *tiles =
        maze_new(context, &(struct grid_size){&shape_square, 2 * cells->width + 1, 2 * cells->height + 1,
                                              cells->levels, MAZE_WRAP_NONE});
    struct grid *grid = &tiles->grid;
    for (cell_t cell = 0; cell < cells->count; cell++)
        FOR_EACH_PORT (port, grid_exits(cells, cell)) grid_link(grid, tile_of(tiles, maze, cell), port);
    for (cell_t tile = 0; tile < grid->count; tile++)
        if (!grid->open[tile]) grid_remove_cell(grid, tile);
    tiles->start = tile_of(tiles, maze, maze->start);
    tiles->finish = tile_of(tiles, maze, maze->finish);
    for (const struct item *item = maze->items; item < maze->items + maze->item_count; item++)
        ASSERT_OK(maze_add_item(tiles, item->type, item->id, tile_of(tiles, maze, item->cell)));
    return tiles;
}

static maze_t *expected_maze(const char *recipe, enum form form, const char *cells) {
    static const double xy[] = {0, 0, 1, 0, 1,   1, 0,    1, 1, 0, 2,    0.5, 1,
                                1, 1, 1, 2, 0.5, 2, 2.25, 0, 1, 2, 2.25, 1,   1};
    maze_options *options = options_of(context_format(context, "seed=kept&%s", recipe));
    if (form == ON_POLYGONS)
        maze_options_set_polygons(options, maze_polygons_new(context, xy, (const unsigned[]){4, 3, 3, 3}, 4));
    maze_t *maze = form == AS_CHUNK ? maze_chunk_make(options) : maze_make(options);
    ASSERT_OK(maze);
    for (port_set *open = maze->grid.open; cells && *cells; cells++)
        if (*cells != '/')
            *open++ = *cells == '|'   ? CELL_UNDER_NS | MAZE_EAST | MAZE_WEST
                      : *cells == '=' ? CELL_UNDER_EW | MAZE_NORTH | MAZE_SOUTH
                                      : (port_set)ascii_hex_value(*cells);
    if (form == WITH_OPENINGS) {
        maze->grid.open[maze->start] |= MAZE_NORTH;
        maze->grid.open[maze->finish] |= MAZE_SOUTH;
    }
    return form == AS_TILES ? as_tiles(maze) : maze;
}

static int compare_items(const void *a, const void *b) {
    return (int)((const struct item *)a)->cell - (int)((const struct item *)b)->cell;
}

/* A Tiled map does not keep their order. */
static maze_t *with_items_sorted(maze_t *maze) {
    if (maze->items) qsort(maze->items, maze->item_count, sizeof *maze->items, compare_items);
    return maze;
}

START_TEST(a_stored_document_opens_whole) {
    char text[4096];
    FILE *file = fopen(context_format(context, "tests/unit/documents/%s", stored[_i].name), "rb");
    ck_assert_msg(file, "%s is missing; the tests run from the top of the tree", stored[_i].name);
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    maze_t *maze = maze_read(context, text, size, NULL);
    ASSERT_OK(maze);
    assert_same_document(
        with_items_sorted(maze),
        with_items_sorted(expected_maze(stored[_i].recipe, stored[_i].form, stored[_i].cells)),
        stored[_i].name);
    ck_assert_ptr_null(maze_warning_get(maze, 0));
    if (strstr(stored[_i].name, ".json")) ck_assert_str_eq(maze_seed(maze), "kept");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_stored_document_opens_whole, 0, COUNT_OF(stored));
}
