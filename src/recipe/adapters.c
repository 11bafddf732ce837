/* The functions that make, change and solve with the structs of 1.0.0. */
#include "grid/maze.h"
#include "option/adapter.h"
#include "solve/solver.h"

maze_changes maze_changes_defaults(void) {
    const maze_position nowhere = {MAZE_UNSET, MAZE_UNSET, MAZE_UNSET};
    return (maze_changes){.start = nowhere,
                          .finish = nowhere,
                          .root = nowhere,
                          .keys = MAZE_UNSET,
                          .treasures = MAZE_UNSET,
                          .braid = MAZE_UNSET,
                          .oneway = MAZE_UNSET,
                          .solvable = true};
}

maze_recipe maze_recipe_defaults(void) {
    return (maze_recipe){.width = MAZE_UNSET,
                         .height = MAZE_UNSET,
                         .rings = MAZE_UNSET,
                         .levels = MAZE_UNSET,
                         .stairs = MAZE_UNSET,
                         .weave = MAZE_UNSET,
                         .bias = MAZE_UNSET,
                         .room_rate = MAZE_UNSET,
                         .room_size = MAZE_UNSET,
                         .corridor = MAZE_UNSET,
                         .changes = maze_changes_defaults()};
}

maze_solve_options maze_solve_defaults(void) {
    return (maze_solve_options){.max_steps = MAZE_UNSET};
}

static bool lend_position(maze_options *options, enum option_id id, maze_position at) {
    at = position_with_level(at);
    return at.x == MAZE_UNSET || option_lend(options, id, &at);
}

static bool lend_changes(maze_options *options, const maze_changes *changes) {
#define SAME(name) FIELD(maze_changes, name, name)
    const struct field *fields = FIELDS(SAME(ends), SAME(directed), SAME(algo2), SAME(keys), SAME(treasures),
                                        SAME(braid), SAME(oneway), SAME(solvable));
#undef SAME
    maze_changes defaults = maze_changes_defaults();
    struct list cull = {changes->cull, changes->cull_passes};
    return options_lend_fields(options, fields, changes, &defaults) &&
           lend_position(options, OPTION_start, changes->start) &&
           lend_position(options, OPTION_finish, changes->finish) &&
           lend_position(options, OPTION_root, changes->root) &&
           (!cull.count || option_lend(options, OPTION_cull, &cull));
}

static bool lend_recipe(maze_options *options, maze_context *context, const maze_recipe *recipe) {
#define SAME(name) FIELD(maze_recipe, name, name)
    const struct field *fields = FIELDS(SAME(algo), SAME(seed), SAME(shape), FIELD(maze_recipe, width, w),
                                        FIELD(maze_recipe, height, h), SAME(rings), SAME(levels), SAME(wrap),
                                        SAME(invert), SAME(stairs), SAME(weave), SAME(bias), SAME(room_rate),
                                        SAME(corner), SAME(corridor), SAME(difficulty), SAME(trace));
#undef SAME
    maze_recipe defaults = maze_recipe_defaults();
    options_init(options, context);
    LEND_TEXT(options, mask, recipe->mask);
    LEND_TEXT(options, text, recipe->text);
    LEND_TEXT(options, pick, recipe->pick);
    if (recipe->mask_image) OPTION_SET(options, mask_file, recipe->mask_image);
    if (recipe->crossing_count)
        OPTION_SET(options, crossings, ((struct list){recipe->crossings, recipe->crossing_count}));
    struct sides room_size = {recipe->room_size, recipe->room_size};
    return options_lend_fields(options, fields, recipe, &defaults) &&
           (recipe->room_size == MAZE_UNSET || option_lend(options, OPTION_room_size, &room_size)) &&
           lend_changes(options, &recipe->changes);
}

maze_t *maze_generate(maze_context *context, const maze_recipe *recipe) {
    maze_options options;
    return lend_recipe(&options, context, recipe) ? maze_make(&options) : NULL;
}

bool maze_change(maze_t *maze, const maze_changes *changes, const char *seed) {
    maze_options options;
    options_init(&options, maze_context_of(maze));
    return (!seed || option_lend(&options, OPTION_seed, &seed)) && lend_changes(&options, changes) &&
           maze_change_with(maze, &options);
}

maze_t *maze_chunk_generate(maze_context *context, const maze_recipe *recipe, int32_t cx, int32_t cy,
                            double doors) {
    maze_options options;
    if (!lend_recipe(&options, context, recipe) ||
        (doors != MAZE_UNSET && !option_lend(&options, OPTION_doors, &doors)))
        return NULL;
    OPTION_SET(&options, cx, cx);
    OPTION_SET(&options, cy, cy);
    return maze_chunk_make(&options);
}

maze_series *maze_series_begin(maze_context *context, const maze_recipe *recipe, uint32_t count) {
    maze_options options;
    int32_t signed_count = (int32_t)MIN(count, INT32_MAX); /* either is over every limit on cells */
    bool is_sound =
        lend_recipe(&options, context, recipe) && option_lend(&options, OPTION_count, &signed_count);
    return is_sound ? maze_series_begin_with(&options) : NULL;
}

maze_rows *maze_rows_begin(maze_context *context, const maze_recipe *recipe) {
    maze_options options;
    return lend_recipe(&options, context, recipe) ? maze_rows_begin_with(&options) : NULL;
}

maze_solution *maze_solve(const maze_t *maze, const maze_solve_options *given) {
#define SAME(name) FIELD(maze_solve_options, name, name)
    const struct field *fields = FIELDS(SAME(solver), SAME(hand), SAME(max_steps), SAME(seed));
#undef SAME
    maze_solve_options defaults = maze_solve_defaults();
    maze_options options;
    options_init(&options, maze_context_of(maze));
    if (given && !options_lend_fields(&options, fields, given, &defaults)) return NULL;
    if (!options.seed || options.solver->uses_seed) return maze_solve_with(maze, &options);
    context_refuse(options.context, "seed",
                   "%s leaves nothing to chance, so it takes no seed. tremaux and random-walk do.",
                   options.solver->name);
    return NULL;
}
