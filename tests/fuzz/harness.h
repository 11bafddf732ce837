/* What every reader owes, whatever it is given: a sound maze or a clear error, and no memory left charged. */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "base/utf8.h"
#include "grid/picture.h"
#include "recipe/recipe.h"
#include "write/format.h"

#include <maze/maze.h>

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                                   \
    ((condition) ? (void)0                                                                                   \
                 : (fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition), abort()))

/* Small limits keep the runs quick, and are easy to pass. */
static inline maze_context *fuzz_begin(void) {
    stages_are_validated = true;
    maze_context_options options = maze_context_defaults();
    options.max_cells = 1 << 14;
    options.max_pixels = 1 << 9;
    options.time_limit_ms = 1000;
    options.budget = maze_budget_new(1 << 24);
    maze_context *context = maze_context_new(&options);
    REQUIRE(options.budget && context);
    return context;
}

static inline void fuzz_end(maze_context *context, bool succeeded) {
    const maze_error *error = maze_context_error(context);
    REQUIRE(succeeded == (error->status == MAZE_OK));
    REQUIRE(succeeded || (*error->detail && utf8_is_valid(error->detail, strlen(error->detail))));
    maze_budget *budget = context->options.budget;
    maze_context_free(context);
    REQUIRE(maze_budget_used(budget) == 0);
    maze_budget_free(budget);
}

static inline void require_sound(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    uint32_t holes = 0;
    REQUIRE(maze->start < grid->count && !grid_is_hole(grid, maze->start));
    REQUIRE(maze->finish < grid->count && !grid_is_hole(grid, maze->finish));
    for (size_t i = 0; i < maze->goal_count; i++) REQUIRE(!grid_is_hole(grid, maze->goals[i]));
    for (cell_t cell = 0; cell < grid->count; cell++) {
        holes += grid_is_hole(grid, cell);
        REQUIRE(!grid_is_hole(grid, cell) || (grid->open[cell] == CELL_HOLE && !grid->ports[cell]));
        REQUIRE(grid->directed || grid_exits(grid, cell) == grid_entrances(grid, cell));
    }
    REQUIRE(holes == grid->holes);
}

/* False if a limit stopped it. The gaps are shut first, as art that is nearly all gaps has no frame. */
static inline bool require_round_trip(maze_t *maze, const char *format) {
    for (cell_t cell = 0; cell < maze->grid.count; cell++)
        maze->grid.open[cell] &= maze->grid.ports[cell] | CELL_HOLE;
    maze_context *context = maze_context_of(maze);
    struct sink text = sink_in_memory(context);
    maze_options output = default_options;
    maze_read_options options = maze_read_defaults();
    options.format = format;
    output.fmt = registry_find(&format_registry, format);
    output.show = MAZE_SHOW_SOLUTION;
    if (!format_write(&text, maze, &output, NULL)) return false;
    const maze_t *again = maze_read(context, text.data, text.size, &options);
    REQUIRE(again || context->error.status == MAZE_TIMED_OUT);
    if (!again) return false;
    REQUIRE(again->grid.width == maze->grid.width && again->grid.height == maze->grid.height);
    for (cell_t cell = 0; cell < maze->grid.count; cell++)
        REQUIRE(grid_exits(&again->grid, cell) == grid_exits(&maze->grid, cell));
    return true;
}

/* A NULL format is told from the content. Whatever is read must then survive the text formats. */
static inline int fuzz_reader(const char *format, const uint8_t *data, size_t size) {
    static const char *const exact[] = {"ascii", "compact", "nethack-room", "digits", "hex42"};
    maze_context *context = fuzz_begin();
    maze_read_options options = maze_read_defaults();
    options.format = format;
    maze_t *maze = maze_read(context, data, size, &options);
    if (maze) require_sound(maze);
    fuzz_end(context, maze && (maze_traits(maze) || maze_is_pixels(maze) ||
                               require_round_trip(maze, exact[size % COUNT_OF(exact)])));
    return 0;
}

#endif
