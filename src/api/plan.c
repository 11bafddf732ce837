/* Checking all that can be checked before the work, and adding up what its parts will cost. */
#include "api/call.h"

#include "draw/draw.h"
#include "format/cost.h"
#include "format/document/tile_layout.h"
#include "recipe/cost.h"
#include "solve/cost.h"

enum { NS_PER_CELL_CHANGED = 400 };

/* gzip takes from 1 to 15 ns a byte, and packs at most 1032 bytes into one. */
enum { LEAST_NS_PER_BYTE_PACKED = 1, NS_PER_BYTE_PACKED = 15, BEST_PACKING = 1032 };

const char *const tile_format_names[] = {"tiles", "tmj", "tmx", "blocks", NULL};

bool format_draws(const struct format *format) {
    return format->is_picture || format_is(format, "geometry");
}

unsigned plan_traits(const struct api_call *call) {
    const maze_recipe *recipe = &call->arguments.recipe;
    unsigned traits = call->posted ? maze_traits(call->posted) : 0;
    if (recipe->shape && shape_find(recipe->shape) != &shape_square) traits |= TRAIT_SHAPE;
    if (recipe->levels > 1) traits |= TRAIT_LEVELS;
    if (recipe->wrap != MAZE_WRAP_NONE) traits |= TRAIT_WRAP;
    if (recipe->weave > 0 || recipe->crossing_count) traits |= TRAIT_WEAVE;
    if (recipe->changes.directed != MAZE_TWO_WAY || recipe->changes.oneway > 0) traits |= TRAIT_ONE_WAY;
    return traits;
}

static bool plan_recipe(struct api_call *call) {
    const maze_recipe *recipe = &call->arguments.recipe;
    if (!arguments_pick_seed(&call->arguments) || !recipe_check(call->context, recipe, &call->recipe_plan))
        return false;
    recipe_cost(recipe, &call->recipe_plan, &call->outlook, &call->cost);
    if (!call->config) return true;
    /* A config file cuts holes and opens loops of its own. */
    call->outlook = (struct outlook){.size = call->outlook.size, .cells = call->outlook.cells};
    call->cost.expected_ns += call->outlook.cells * NS_PER_CELL_CHANGED;
    return true;
}

static void plan_posted(struct api_call *call) {
    call->outlook = outlook_of_grid(&call->posted->grid);
    if (!arguments_first_at(&call->arguments, STAGE_CHANGE)) return;
    call->cost.expected_ns += call->outlook.cells * NS_PER_CELL_CHANGED;
    changes_cost(&call->arguments.recipe.changes, algorithm_at(0), &call->outlook, &call->cost);
}

static bool plan_picture(struct api_call *call) {
    /* A solution is drawn on the picture that was posted, whose size is its own. */
    if (call->posted && call->posted->picture) return true;
    maze_output output = call->arguments.output;
    if (call->traits & TRAIT_WEAVE && !output.style) output.style = MAZE_STYLE_INSET;
    return picture_check(call->context, &call->outlook.size, &output, &call->cost);
}

/* The reply is held whole, so its size is memory. */
static void add_reply_cost(struct api_call *call, const struct output_size *size) {
    struct cost *cost = &call->cost;
    need_add(&cost->bytes, call->may_gzip ? size->least / BEST_PACKING : size->least, size->blame);
    if (!call->may_gzip) return;
    cost->expected_ns += size->usual * NS_PER_BYTE_PACKED;
    need_add(&cost->ns, size->least * LEAST_NS_PER_BYTE_PACKED, size->blame);
}

static bool plan_writing(struct api_call *call) {
    const maze_output *output = &call->arguments.output;
    struct output_size size = format_size(call->format, &call->outlook, output, call->arguments.recipe.trace);
    if (keyword_index(call->format->name, tile_format_names) >= 0) {
        uint64_t tiles = tile_layout_count(call->context, &call->outlook.size, output);
        if (!tiles) return false;
        /* A posted tile map may keep its own tiles, which are fewer. */
        output_size_add_tiles(&size, output, (double)tiles, !call->posted);
    }
    if (writes_findings(call)) size.least = 0;
    add_reply_cost(call, &size);
    if (format_draws(call->format)) return plan_picture(call);
    output_cost(&size, &call->cost);
    return true;
}

static void add_solving_cost(struct api_call *call) {
    const struct arguments *arguments = &call->arguments;
    double max_steps = arguments->given[PARAM_MAX_STEPS] ? (double)arguments->solve.max_steps : 0;
    if (call->route->bit == ON_ANALYZE) analysis_cost(&call->outlook, &call->cost);
    if (arguments->output.show & MAZE_SHOW_DISTANCES) search_cost(&call->outlook, &call->cost);
    if (call->solver) solver_cost(call->solver, max_steps, &call->outlook, &call->cost);
    if (arguments->rules.locks && (call->solver || call->route->bit == ON_ANALYZE))
        level_cost(call->posted, arguments->recipe.changes.keys > 0, &call->outlook, &call->cost);
}

static bool plan_solving(struct api_call *call) {
    struct arguments *arguments = &call->arguments;
    const struct solver *solver = solver_check(call->context, &arguments->solve);
    if (!solver) return false;
    bool shows_solution = arguments->output.show & call->format->shows & MAZE_SHOW_SOLUTION;
    if (call->route->bit == ON_ANALYZE || (call->route->bit != ON_SOLVE && !shows_solution)) return true;
    call->solver = solver;
    /* A maze that is made here brings its own seed. */
    if (!solver->uses_seed || !call->posted) return true;
    if (!arguments->recipe.seed) arguments->recipe.seed = call->posted->seed;
    if (!arguments_pick_seed(arguments)) return false;
    arguments->solve.seed = arguments->recipe.seed;
    return true;
}

bool plan_check_cost(const struct api_call *call) {
    struct cost cost = call->cost;
    /* A posted maze holds its grid already. */
    if (!call->posted) grid_cost(&call->outlook, &cost);
    return cost_check(call->context, &cost);
}

bool plan_maze(struct api_call *call) {
    if (call->posted)
        plan_posted(call);
    else if (!plan_recipe(call))
        return false;
    if (!format_check_traits(call->context, call->format, call->traits) || !plan_solving(call) ||
        !plan_writing(call))
        return false;
    add_solving_cost(call);
    return plan_check_cost(call);
}
