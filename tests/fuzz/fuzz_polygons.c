/* Posted polygons: as JSON, or else as bytes that are corners on a small lattice, where they often touch. */
#include "fuzz/harness.h"
#include "read/polygons.h"

static bool take_lattice(maze_options *options, const uint8_t *data, size_t size) {
    enum { MOST = 256 };
    double xy[2 * MOST];
    unsigned sides[MOST];
    size_t count = 0, numbers = 0;
    for (const uint8_t *end = data + MIN(size, MOST); data < end && end - data > *data % 8 + 3; count++) {
        sides[count] = *data++ % 8 + 3;
        for (unsigned i = 0; i < sides[count]; i++, data++) {
            xy[numbers++] = *data % 16;
            xy[numbers++] = *data >> 4;
        }
    }
    maze_options_set_polygons(options, maze_polygons_new(options->context, xy, sides, count));
    return options->polygons;
}

/* What was accepted can be drawn, and its document gives the same polygons. */
static bool write_and_read(const maze_t *maze, maze_options *options) {
    struct sink document = sink_in_memory(options->context), drawing = sink_in_memory(options->context);
    if (!format_write(&document, maze, options, NULL)) return false;
    const maze_t *again = maze_read(options->context, document.data, document.size, NULL);
    REQUIRE(again || options->context->error.status != MAZE_BAD_INPUT);
    REQUIRE(!again || patch_equals(again->grid.layout->data, maze->grid.layout->data));
    return again &&
           maze_options_parse(options, document.size % 2 ? "fmt=png&style=inset" : "fmt=png&style=bore") &&
           format_write(&drawing, maze, options, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    maze_context *context = fuzz_begin();
    maze_options *options = maze_options_new(context);
    struct text text = {.bytes = (const char *)data, .size = size};
    bool taken = size && *data == '{' ? polygons_take(options, &text) : take_lattice(options, data, size);
    const maze_t *maze = taken && maze_options_parse(options, "seed=1") ? maze_make(options) : NULL;
    if (maze) require_sound(maze);
    fuzz_end(context, maze && (!options->polygons || write_and_read(maze, options)));
    return 0;
}
