/* Documents as version 1 wrote them must open for ever: add files to tests/unit/documents, and change none.
 */
#include "support/documents.h"

/* A tile map has a cell for each cell and for each passage on a level, and each such passage takes two moves.
 */
static const struct {
    const char *name;
    uint32_t cells, passages;
    int64_t solution_length;
    size_t items;
} stored[] = {
    {"1-square.json", 20, 19, 17, 3},
    {"1-hex-torus.json", 12, 13, 1, 0},
    {"1-triangle-mask.json", 9, 8, 6, 0},
    {"1-upsilon-levels.json", 18, 17, 5, 0},
    {"1-polar-directed.json", 19, 26, 4, 0},
    {"1-weave-bits.json", 36, 35, 9, 0},
    {"1-chunk.json", 9, 8, 8, 0},
    {"1-forest.json", 20, 19, 11, 0},
    {"1-rooms.json", 12, 11, 4, 0},
    {"1-tiles.json", 31, 30, 23, 2},
    {"1-map.tmj", 31, 30, 23, 2},
    {"1-map.tmx", 31, 30, 23, 2},
};

START_TEST(a_stored_document_opens) {
    char text[4096];
    FILE *file = fopen(context_format(context, "tests/unit/documents/%s", stored[_i].name), "rb");
    ck_assert_msg(file, "%s is missing; the tests run from the top of the tree", stored[_i].name);
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    maze_t *maze = maze_read(context, text, size, NULL);
    ASSERT_OK(maze);
    const maze_analysis *analysis = maze_analyze(maze);
    ASSERT_OK(analysis);
    ck_assert_uint_eq(analysis->cells, stored[_i].cells);
    ck_assert_uint_eq(analysis->passages, stored[_i].passages);
    ck_assert_int_eq(analysis->solution_length, stored[_i].solution_length);
    ck_assert_uint_eq(maze->item_count, stored[_i].items);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_stored_document_opens, 0, COUNT_OF(stored));
}
