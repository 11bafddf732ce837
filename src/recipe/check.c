/* A recipe's defaults, and everything that can be wrong with one before a maze is made. */
#include "base/keyword.h"
#include "base/utf8.h"
#include "grid/mask.h"
#include "recipe/stages.h"

#include <string.h>

enum { DEFAULT_SIDE = 20, DEFAULT_RINGS = 10, MOST_CULL_PASSES = 1000 };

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

bool check_chance(maze_context *context, const char *param, double value) {
    return value == MAZE_UNSET || (value >= 0 && value <= 1) ||
           context_refuse(context, param, "%s is a number from 0 to 1, not %g.", param, value);
}

bool check_at_least(maze_context *context, const char *param, int32_t value, int32_t least) {
    return value == MAZE_UNSET || value >= least ||
           context_refuse(context, param, "%s is a whole number from %d up, not %d.", param, least, value);
}

static bool check_choice(maze_context *context, const char *param, unsigned value, unsigned last) {
    return value <= last || context_refuse(context, param, "%u is no value of %s.", value, param);
}

bool check_seed(maze_context *context, const char *seed) {
    size_t size = seed ? strlen(seed) : 0;
    if (size > MAZE_LONGEST_SEED)
        return context_refuse(context, "seed", "A seed has at most %d bytes, not %zu.", MAZE_LONGEST_SEED,
                              size);
    return utf8_is_valid(seed, size) || context_refuse(context, "seed", "A seed must be text in UTF-8.");
}

bool check_changes(maze_context *context, const maze_changes *changes) {
    if (!check_choice(context, "ends", changes->ends, MAZE_ENDS_LONGEST) ||
        !check_choice(context, "directed", changes->directed, MAZE_TWO_PASS) ||
        !check_at_least(context, "keys", changes->keys, 0) ||
        !check_at_least(context, "treasures", changes->treasures, 0) ||
        !check_chance(context, "braid", changes->braid) || !check_chance(context, "oneway", changes->oneway))
        return false;
    if (changes->cull_passes > MOST_CULL_PASSES)
        return context_refuse(context, "cull", "cull has at most %d passes.", MOST_CULL_PASSES);
    for (size_t i = 0; i < changes->cull_passes; i++)
        if (!(changes->cull[i] >= 0 && changes->cull[i] <= 1))
            return context_refuse(context, "cull", "A rate in cull is from 0 to 1, not %g.",
                                  changes->cull[i]);
    if (changes->root.x != MAZE_UNSET && changes->directed == MAZE_TWO_WAY)
        return context_refuse(context, "root", "root needs directed=to-root, from-root or two-pass.");
    if (changes->algo2 && changes->directed != MAZE_TWO_PASS)
        return context_refuse(context, "algo2",
                              "algo2 makes the second tree, so it needs directed=two-pass.");
    if (changes->algo2 && !algorithm_require(context, "algo2", changes->algo2)) return false;
    if ((changes->keys > 0 || changes->treasures > 0) && (changes->directed || changes->oneway > 0))
        return context_refuse(context, changes->keys > 0 ? "keys" : "treasures",
                              "Keys and treasures cannot go with directed or oneway, where a player could be "
                              "shut out of them.");
    return true;
}

static unsigned options_given(const maze_recipe *recipe) {
    return (recipe->corner ? OPTION_CORNER : 0) | (recipe->bias != MAZE_UNSET ? OPTION_BIAS : 0) |
           (recipe->pick ? OPTION_PICK : 0) | (recipe->room_size != MAZE_UNSET ? OPTION_ROOM_SIZE : 0) |
           (recipe->room_rate != MAZE_UNSET ? OPTION_ROOM_RATE : 0) |
           (recipe->corridor != MAZE_UNSET ? OPTION_CORRIDOR : 0) | (recipe->weave > 0 ? OPTION_WEAVE : 0) |
           (recipe->crossing_count ? OPTION_CROSSINGS : 0) |
           (recipe->stairs != MAZE_UNSET ? OPTION_STAIRS : 0);
}

static bool check_options_apply(maze_context *context, const maze_recipe *recipe,
                                const struct algorithm *algorithm) {
    const struct algorithm *second = recipe->changes.algo2 ? algorithm_find(recipe->changes.algo2) : NULL;
    unsigned usable = algorithm->options | (recipe->changes.directed ? OPTION_CORNER : 0) |
                      (second ? second->options & ~(unsigned)(OPTION_WEAVE | OPTION_CROSSINGS) : 0);
    unsigned unusable = options_given(recipe) & ~usable;
    if (!unusable) return true;
    unsigned option = port_first(unusable);
    struct name_list takers = {0};
    for (size_t i = 0; algorithm_at(i); i++)
        if (algorithm_at(i)->options >> option & 1) name_list_add(&takers, algorithm_at(i)->name);
    const char *name = algorithm_option_names[option];
    return context_refuse(context, name, "%s cannot use %s. It is an option of %s.", algorithm->name, name,
                          takers.text);
}

static chance_t chance_or(double value, double otherwise) {
    return chance_from(value == MAZE_UNSET ? otherwise : value);
}

bool check_algorithm(maze_context *context, const maze_recipe *recipe, struct recipe_plan *plan) {
    plan->algorithm = algorithm_require(context, "algo", recipe->algo);
    if (!plan->algorithm || !check_choice(context, "corner", recipe->corner, MAZE_CORNER_SW) ||
        !check_chance(context, "bias", recipe->bias) || !check_chance(context, "weave", recipe->weave) ||
        !check_chance(context, "stairs", recipe->stairs) ||
        !check_chance(context, "room_rate", recipe->room_rate) ||
        !check_at_least(context, "room_size", recipe->room_size, 1) ||
        !check_at_least(context, "corridor", recipe->corridor, 1) ||
        !check_options_apply(context, recipe, plan->algorithm))
        return false;
    if (recipe->stairs == 0)
        return context_refuse(context, "stairs",
                              "stairs must be above 0, or the levels could not be joined.");
    if (recipe->room_rate != MAZE_UNSET && recipe->room_size == MAZE_UNSET)
        return context_refuse(context, "room_rate", "room_rate needs a room_size, such as 4.");
    plan->options = (struct carve_options){
        .bias = chance_or(recipe->bias, 0.5),
        .stairs = chance_or(recipe->stairs, 0.1),
        .weave = chance_or(recipe->weave, 0),
        .room_rate = chance_or(recipe->room_rate, 1),
        .toward_north = recipe->corner == MAZE_CORNER_NE || recipe->corner == MAZE_CORNER_NW,
        .toward_west = recipe->corner == MAZE_CORNER_NW || recipe->corner == MAZE_CORNER_SW,
        .room_size = (uint32_t)MAX(recipe->room_size, 0),
        .corridor = (uint32_t)MAX(recipe->corridor, 1),
        .pick_weights = {[PICK_NEWEST] = 1, [PICK_RANDOM] = 1},
        .crossings = recipe->crossings,
        .crossing_count = recipe->crossing_count,
    };
    return !recipe->pick || pick_parse(context, recipe->pick, plan->options.pick_weights);
}

bool check_only(maze_context *context, const maze_recipe *recipe, const char *what,
                const char *const *allowed) {
    const maze_changes *changes = &recipe->changes;
    const struct {
        const char *param;
        bool given;
    } parts[] = {
        {"shape", recipe->shape && shape_find(recipe->shape) != &shape_square},
        {"rings", recipe->rings != MAZE_UNSET},
        {"levels", recipe->levels > 1},
        {"stairs", recipe->stairs != MAZE_UNSET},
        {"wrap", recipe->wrap},
        {"mask", recipe->mask || recipe->mask_image},
        {"text", recipe->text},
        {"invert", recipe->invert},
        {"weave", recipe->weave > 0},
        {"crossings", recipe->crossing_count},
        {"corner", recipe->corner},
        {"difficulty", recipe->difficulty},
        {"trace", recipe->trace},
        {"ends", changes->ends},
        {"start", changes->start.x != MAZE_UNSET},
        {"finish", changes->finish.x != MAZE_UNSET},
        {"directed", changes->directed},
        {"keys", changes->keys > 0},
        {"treasures", changes->treasures > 0},
        {"braid", changes->braid > 0},
        {"cull", changes->cull_passes},
        {"oneway", changes->oneway > 0},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].given && keyword_index(parts[i].param, allowed) < 0)
            return context_refuse(context, parts[i].param, "%s cannot take %s.", what, parts[i].param);
    return true;
}

static bool check_size(maze_context *context, const maze_recipe *recipe, struct grid_size *size) {
    const struct shape *shape = shape_require(context, recipe->shape);
    if (!shape || !check_at_least(context, "w", recipe->width, 1) ||
        !check_at_least(context, "h", recipe->height, 1) ||
        !check_at_least(context, "rings", recipe->rings, 1) ||
        !check_at_least(context, "levels", recipe->levels, 1) ||
        !check_choice(context, "wrap", recipe->wrap, MAZE_WRAP_BOTH))
        return false;
    if (shape->ring_length && (recipe->width != MAZE_UNSET || recipe->height != MAZE_UNSET))
        return context_refuse(context, recipe->width != MAZE_UNSET ? "w" : "h",
                              "The size of a polar maze is its rings, not w and h.");
    if (!shape->ring_length && recipe->rings != MAZE_UNSET)
        return context_refuse(context, "rings", "rings needs shape=polar. shape=%s takes w and h.",
                              shape->name);
    if (shape != &shape_square && (recipe->weave > 0 || recipe->crossing_count))
        return context_refuse(context, recipe->crossing_count ? "crossings" : "weave",
                              "Passages can cross only on a square grid, not with shape=%s.", shape->name);

    int32_t width = recipe->width == MAZE_UNSET ? DEFAULT_SIDE : recipe->width;
    int32_t height = recipe->height == MAZE_UNSET ? width : recipe->height;
    if (shape->ring_length) height = recipe->rings == MAZE_UNSET ? DEFAULT_RINGS : recipe->rings;
    *size = (struct grid_size){shape, (uint32_t)width, (uint32_t)height, (uint32_t)MAX(recipe->levels, 1),
                               recipe->wrap};
    return mask_choose_size(context, recipe, size);
}

bool recipe_check(maze_context *context, const maze_recipe *recipe, struct recipe_plan *plan) {
    if (!check_seed(context, recipe->seed) || !check_changes(context, &recipe->changes) ||
        !check_algorithm(context, recipe, plan) || !check_size(context, recipe, &plan->size) ||
        !check_choice(context, "difficulty", recipe->difficulty, MAZE_HARD))
        return false;
    plan->cells = grid_measure(context, &plan->size);
    return plan->cells;
}
