/* 42 configs, and the mazes that they ask for. */
#include "fuzz/harness.h"
#include "read/read.h"
#include "recipe/config.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    maze_context *context = fuzz_begin();
    maze_options options;
    options_init(&options, context);
    struct text text;
    const maze_t *maze = NULL;
    if (recipe_file_classify(context, data, size, &(enum recipe_file){RECIPE_FILE_CONFIG}, &text) &&
        config_parse(&options, text)) {
        REQUIRE(!options.config->download_name || !strpbrk(options.config->download_name, "/\\\"; \n"));
        if (!options.seed) options.seed = "1";
        maze = maze_make(&options);
    }
    if (maze) {
        uint32_t *distances = grid_distances(&maze->grid, maze->start);
        require_sound(maze);
        for (cell_t cell = 0; distances && cell < maze->grid.count; cell++)
            REQUIRE(grid_is_hole(&maze->grid, cell) || distances[cell] != UNREACHABLE);
        if (!distances) maze = NULL;
    }
    fuzz_end(context, maze);
    return 0;
}
