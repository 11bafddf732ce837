/* 42 configs, and the mazes that they ask for. */
#include "format/read.h"
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    maze_context *context = fuzz_begin();
    maze_recipe recipe = maze_recipe_defaults();
    struct body body;
    struct config config;
    const maze_t *maze = NULL;
    if (body_classify(context, data, size, "config", &body) &&
        config_parse(context, body.text, MAZE_UNSET, &recipe, &config)) {
        REQUIRE(!config.download_name || !strpbrk(config.download_name, "/\\\"; \n"));
        if (!recipe.seed) recipe.seed = "1";
        maze = config_generate(context, &config, &recipe);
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
